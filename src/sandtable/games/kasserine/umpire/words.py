"""The battle in a few words, for the steps, the pages, the hall and the printed sheets."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from sandtable.engine.sides import NAMES
from sandtable.engine.words import counted
from sandtable.games.kasserine.ledger import clock, exhaustion, victory
from sandtable.games.kasserine.ledger.book import NEVER, Book, CompanyType, PlatoonType, Turn
from sandtable.games.kasserine.ledger.entries import CONTESTED, STOPPED, Company, Flight
from sandtable.games.kasserine.umpire.battle import Battle, Platoon

PASS: Final = "pass"  # This zone's far limit is designed, and binds only on screen (12.1).


def joined(parts: Iterable[str]) -> str:
    return " · ".join([part for part in parts if part])


def unbroken(words: str) -> str:
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def titles(companies: Iterable[Company]) -> str:
    return ", ".join([f"*{company.type.title}*" for company in companies])


def when(book: Book, day: int, hour: int) -> str:
    return unbroken(f"{hour:02}00, {day} {book.data.timetable.month[:3]}")


def flight_name(flight: Flight) -> str:
    """The aircraft comes first, since that is what the umpire sees on the table."""
    kind = flight.type
    return f"{unbroken(kind.aircraft.name)}, {kind.title.partition(' Flight')[0]}"


def light(turn: Turn) -> str:
    return "Night" if turn.night else "Wet" if turn.wet else "Day"


def tone(turn: Turn) -> str:
    return "dark" if turn.night else "dim" if turn.wet else ""


def scoring(book: Book) -> tuple[int, str]:
    """Return the number and the time of the turn after the last, which is only the scoring."""
    last, end = book.played[-1], book.data.timetable.scoring
    later = [turn for turn in book.turns.values() if turn.number > last]
    if later:
        return later[0].number, when(book, later[0].day, later[0].hour)
    return end.turn, when(book, end.day, end.hour)


def events(battle: Battle, turn: int) -> list[str]:
    """Return what the timetable has for a turn."""
    freed = [c.type.id for c in battle.companies if c.type.force.released == turn]
    return [
        *[f"*{c.type.title}*" for c in battle.companies if c.type.force.turn == turn],
        *[f"{' and '.join(freed)} released"] * bool(freed),
        *[flight_name(flight) for flight in battle.flights if flight.type.turn == turn],
    ]


def rating(company: CompanyType) -> str:
    data = company.data
    return f"{data.motivation.title()} {data.training.title()}{', Green' * data.green}"


def zone(book: Book, name: str) -> str:
    area = book.data.map.zones[name]
    if area.rect is None:
        named = [key for key, point in book.data.map.objectives.items() if point == area.centre]
        return f"within {area.radius}″ of {named[0] if named else area.centre}"
    near, low, far, high = area.rect
    if name == PASS:
        return f"in the pass, over {near - 1}″ from the Axis edge"
    along = f"{near}″ to {far}″ from" if near else f"within {far}″ of"
    along = f"over {near - 1}″ from" if far == book.data.map.length else along
    across = f", {low}″ to {high}″ across" if high - low < book.data.map.width else ""
    return f"{along} the Axis edge{across}"


def entrance(book: Book, company: CompanyType) -> str:
    force, entry = company.force, company.data.entry
    if force.turn or not force.zone:
        return f"at the {entry} {'edge' if book.data.map.entries[entry].open else 'arrow'}"
    return f"{zone(book, force.zone)}{', dug in' * force.dug_in}"


def limits(book: Book, company: CompanyType) -> str:
    force = company.force
    held = f"Stays there until turn {force.released}" if force.released else ""
    return joined([held, f"Never {zone(book, force.barred)}" if force.barred else ""])


def teams(platoon: PlatoonType) -> str:
    kinds = Counter([team.kind.name for team in platoon.teams])
    return ", ".join([unbroken(f"{count} × {name}") for name, count in kinds.items()])


def fatigue(battle: Battle, company: Company) -> str:
    if company.exhausted:
        return "Exhausted"
    return "Exhausted if used" if exhaustion.would_exhaust(battle, company) else ""


def exhaustion_rule(battle: Battle) -> str:
    periods = battle.figures.tireless_periods + 1
    return (
        "Each day and each night is a period. A company that is used, by moving or shooting, in "
        f"{periods} periods running is *exhausted* until it rests for one."
    )


def company_state(battle: Battle, company: Company) -> list[str]:
    """Return the facts about a company, the weightiest first."""
    turn, run = company.type.force.turn, company.run + company.used
    if company.broken or not company.arrived:
        return ["Broken" if company.broken else f"Due in turn {turn}" if turn else "Deploys"]
    tonight = "May move" if company.organised else "Stopped" * (company.night == STOPPED)
    facts = [
        fatigue(battle, company),
        tonight if battle.night else "",
        "Held back" * clock.is_confined(battle, company),
        "No HQ" * (not company.hq),
        f"{company.lost} of {company.type.strength} broken" if company.lost else "",
        f"Used {counted(run, 'period')}" if run else "",
    ]
    return [fact for fact in facts if fact] or ["Fresh"]


def platoon_state(platoon: Platoon) -> str:
    if platoon.has("broken"):
        return "Broken"
    counts = [f"{platoon.count(p)} {p}" for p in ("bailed", "bogged") if platoon.count(p)]
    flags = {"pinned": "pinned", "dug": "dug in", "off": "off the table"}
    left = f"{platoon.standing()} of {counted(platoon.count('teams') - platoon.detached, 'team')}"
    return joined([left, *counts, *[word for part, word in flags.items() if platoon.has(part)]])


def flight_state(battle: Battle, flight: Flight) -> str:
    if not flight.planes:
        return "Wiped out"
    turns = battle.book.turns
    fair = [n for n in battle.book.played if not turns[n].night and not turns[n].wet]
    due = min([n for n in fair if n >= max(flight.ready, battle.turn)], default=NEVER)
    if due == NEVER and not flight.aloft:
        return "Flies no more"
    state = "ready" if due == battle.turn else f"from turn {due}"
    return joined([counted(flight.planes, "plane"), "overhead" if flight.aloft else state])


def objective_state(battle: Battle, name: str) -> str:
    standing = victory.standing(battle, name)
    return "Contested" if standing == CONTESTED else f"{NAMES[standing]} hold"


def bridge_state(battle: Battle) -> str:
    return "Blown" if not battle.bridge else "Ready to blow" if battle.demolition else "Standing"
