"""The rulebook's tables, made from the data that the game plays by."""

import json
from collections.abc import Sequence
from typing import Final

from sandtable.engine import catalogue, markdown
from sandtable.engine.errors import ScenarioError
from sandtable.engine.sides import NAMES, SIDES
from sandtable.engine.validation import checked, expand
from sandtable.games.kasserine.ledger.book import PLATOON, Book, CompanyType, Kind
from sandtable.games.kasserine.schema import BattleData

TRAITS: Final = {
    "aa": "AA", "forward": "forward", "machine_gun": "machine gun", "no_he": "no HE",
    "recce": "recce", "shield": "shield", "smoke": "smoke", "stabiliser": "stabiliser",
    "transport": "transport",
}  # fmt: skip


def tables(book: Book) -> dict[str, str]:
    battle = _shipped("battle")
    return {
        "ratings": _ratings(book),
        "mobility": _mobility(book),
        "air_combat": _air_combat(book),
        "infantry": _teams(book, "infantry"),
        "guns": _teams(book, "gun"),
        "vehicles": _teams(book, "vehicle"),
        "aircraft": _aircraft(book),
        "timetable": _timetable(battle),
        "companies": _companies(battle),
        "battle": _set_up(battle, False),
        "gap": _set_up(_shipped("gap"), True),
        "thala": _set_up(_shipped("thala"), True),
    }


def _shipped(name: str) -> Book:
    source = catalogue.shipped(f"kasserine/{name}").source
    return Book(checked(BattleData, json.loads(source), ScenarioError))


def _figures(figures: Sequence[int]) -> str:
    return "/".join([str(figure) for figure in figures])


def _ratings(book: Book) -> str:
    rows = [
        [name.capitalize(), f"{each.skill}+", f"{each.base_score}+", f"{each.command}″"]
        for name, each in sorted(book.data.training.items(), key=lambda item: item[1].skill)
    ]
    return markdown.table(
        ["Training", "Skill test", "Base score to hit them", "Command distance"], rows
    )


def _mobility(book: Book) -> str:
    ordered = sorted(book.data.mobility.items(), key=lambda m: (not m[1].on_foot, m[1].rates))
    rows = [
        [name.replace("_", "-").capitalize(), *[f"{rate}″" for rate in each.rates]]
        for name, each in ordered
    ]
    return markdown.table(["Mobility", "Road", "Open", "Rough"], rows)


def _team(kind: Kind) -> list[str]:
    gun, shell = kind.weapons[0] if kind.weapons else None, kind.bombardment
    armed = gun is not None and gun.name == "main"
    return [
        kind.name,
        kind.mobility.replace("_", "-"),
        _figures(kind.armour),
        _figures([gun.range, gun.rate, gun.anti_tank, gun.firepower]) if gun and armed else "",
        _figures([shell.range, shell.anti_tank, shell.firepower]) if shell else "",
        ", ".join([name for trait, name in TRAITS.items() if trait in kind.traits]),
    ]


def _teams(book: Book, sort: str) -> str:
    kinds = [book.kinds[key] for key, item in book.data.teams.items() if item.kind == sort]
    header = ["Team", "Mobility", "Armour", "Weapon", "Bombardment", "Notes"]
    rows = sorted([_team(kind) for kind in kinds])
    used = [n for n in range(len(header)) if any(row[n] for row in rows)]
    return markdown.table([header[n] for n in used], [[row[n] for n in used] for row in rows])


def _air_combat(book: Book) -> str:
    types = sorted(book.data.aircraft.items(), key=lambda item: item[1].order)
    rows = [
        [each.name, *[f"{each.destroys[key]}+" if key in each.destroys else "" for key, _ in types]]
        for _, each in types
    ]
    return markdown.table(["Attacker", *[f"Against {each.name}" for _, each in types]], rows)


def _aircraft(book: Book) -> str:
    rows = [
        [each.name, name, f"{arm.hit}+", str(arm.anti_tank), f"{arm.firepower}+", arm.armour]
        for each in sorted(book.data.aircraft.values(), key=lambda each: each.order)
        for name, arm in each.weapons.items()
    ]
    return markdown.table(
        ["Aircraft", "Weapon", "To hit", "Anti-tank", "Firepower", "Armour hit"], rows
    )


def news(book: Book, turn: int, side: str) -> str:
    companies = [company for company in book.companies if company.side == side]
    found = [company.title for company in companies if company.force.turn == turn]
    found += [
        f"{company.id} is released" for company in companies if company.force.released == turn
    ]
    found += [f"{f.id} {f.title}" for f in book.flights if f.side == side and f.turn == turn]
    return "; ".join(found)


def _timetable(book: Book) -> str:
    rows = [
        [
            str(turn.number),
            f"{turn.day} Feb, {turn.time()}",
            "Night" if turn.night else "Wet" if turn.wet else "Day",
            *[news(book, turn.number, side) for side in SIDES],
        ]
        for turn in book.turns.values()
    ]
    end = book.data.timetable.scoring
    rows.append([str(end.turn), f"{end.day} Feb, {end.hour:02}00", "Scoring", "", ""])
    return markdown.table(["Turn", "Time", "Light", *[NAMES[side] for side in SIDES]], rows)


def _contents(book: Book, teams: str) -> str:
    keys = expand(teams)
    return ", ".join([f"{keys.count(k)} × {book.kinds[k].name}" for k in dict.fromkeys(keys)])


def _companies(book: Book) -> str:
    rows = [
        [
            f"**{each.id}** {each.name}",
            f"{book.data.nations[each.nation].name}, {each.motivation.capitalize()}"
            f" {each.training.capitalize()}{', Green' if each.green else ''}",
            _contents(book, each.hq),
            "; ".join([f"**{n}** {_contents(book, teams)}" for n, teams in each.platoons.items()]),
        ]
        for each in book.data.companies
    ]
    return markdown.table(["Company", "Rating", "HQ", "Platoons"], rows)


def start(book: Book, company: CompanyType) -> str:
    force = company.force
    if not force.zone:
        return f"Arrives in turn {force.turn} at the {company.data.entry} entry"
    zone = book.data.map.zones[force.zone]
    place = f"Within {zone.radius}″ of {zone.centre[0]},{zone.centre[1]}" if zone.centre else ""
    if zone.rect:
        place = f"Between {zone.rect[0]},{zone.rect[1]} and {zone.rect[2]},{zone.rect[3]}"
    used = f", already used for {force.used} periods" if force.used else ""
    return f"{place}{', dug in' if force.dug_in else ''}{used}"


def _set_up(book: Book, arrivals: bool) -> str:
    rows = [
        [
            company.title,
            ", ".join([each.id for each in company.platoons if each.role == PLATOON]),
            start(book, company),
        ]
        for company in book.companies
        if arrivals or company.force.zone
    ]
    if arrivals:
        rows += [[f"{f.id} {f.title}", "", f"Available from turn {f.turn}"] for f in book.flights]
    return markdown.table(["Force", "Platoons", "Start"], rows)
