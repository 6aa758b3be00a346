"""The quick reference sheets. They list only the teams and aircraft that take part."""

from statistics import mode

from sandtable.engine.sheets import Chart, bare, from_rulebook, pairs
from sandtable.games.kasserine.ledger.book import Book
from sandtable.games.kasserine.schema import Figures, Terrain
from sandtable.games.kasserine.screen import reference


def _effects(ground: Terrain) -> str:
    deep, high = ground.depth is not None, ground.level > 0  # 3.4
    effects = {
        "bulletproof": ground.bulletproof,
        f"blocks sight, but for {ground.depth}″ at an end that stands on it": deep and high,
        f"over {ground.depth}″ of it blocks sight beyond {ground.sight}″": deep and not high,
        "skill test or bog": ground.very_difficult,
        "hides from the air": ground.hides_from_air,
        "no bombarding from it": ground.stops_bombarding,
        f"only {', '.join(ground.only or [])}": ground.only is not None,
    }
    return "; ".join([text for text, holds in effects.items() if holds]).capitalize()


def _shooting(figures: Figures) -> list[Chart]:
    gun = figures.machine_gun
    return [
        pairs(
            "Shooting: the target's base score, plus",
            "6.3",
            (f"Over {figures.long_range}″ away", "+1"),
            ("Concealed: in or behind an area, dug in, still on foot, or at night", "+1"),
            ("Concealed and gone to ground", "+1"),
            notes=[
                "Roll the rate of fire. A team that moved or is pinned has one die, at +1 if its"
                f" rate is 1. A pinned HMG has {figures.pinned_hmg_dice}, and a heavy gun that"
                " moved"
                f" none. A vehicle's machine gun is {gun.range}/{gun.rate}/{gun.anti_tank}/"
                f"{gun.firepower}, even on the move (6.2). {figures.pinning_hits} hits in a step"
                " pin a platoon (6.8)."
            ],
        ),
        pairs(
            "Armour: a die plus armour, +1 at long range",
            "6.5",
            ("Over the anti-tank figure", "No effect."),
            ("Equal", "Bailed if firepower passes."),
            ("Under", "Destroyed if firepower passes, or else bailed."),
            ("Bailed again", "Destroyed unless it passes a motivation test."),
        ),
        pairs(
            "Other saves",
            "6.7",
            ("Infantry", f"{figures.infantry_save}+"),
            ("A gun", f"{figures.gun_save}+"),
            ("A gun gone to ground", f"{figures.hidden_gun_save}+"),
            ("A soft vehicle", f"{figures.vehicle_save}+"),
            notes=["In bulletproof cover, a failed save kills only if firepower passes."],
        ),
        pairs(
            "Artillery",
            "7.3",
            (
                "Range in",
                f"{figures.ranging_attempts} attempts at the base score, +1 each for concealed,"
                " also gone to ground, an HQ spotting, and night. Never worse than 6.",
            ),
            (
                "Hit",
                f"A skill test for each team within {figures.template}″, +1 for each failed"
                f" attempt. Up to {figures.small_battery} guns re-roll hits, and one gun is +1.",
            ),
            ("Effect", "Top armour. Any hit pins."),
            (
                "Limits",
                f"Over {figures.least_bombardment}″ from the guns, and {figures.danger_close}″"
                " from friends.",
            ),
        ),
    ]


def _fighting(figures: Figures) -> list[Chart]:
    return [
        pairs(
            "Assault",
            "8.1",
            (
                "Charge",
                f"{figures.charge}″. Infantry needs a motivation test to close with armour.",
            ),
            (
                "Defence",
                f"Teams within {figures.defensive_fire}″ fire, at side armour."
                f" {figures.stopping_hits} hits on infantry, or {figures.stopping_vehicles}"
                " vehicles stopped, drive it back.",
            ),
            (
                "Strike",
                f"A skill test for each team within {figures.strike_distance}″. Only armour"
                " saves: a die plus top armour against the assault figure.",
            ),
            ("Then", "Counterattack on a motivation test, or break off."),
        ),
        pairs(
            "Morale: a motivation test",
            "9.1",
            ("Platoon", "After a loss, if more teams are destroyed than are left unbailed."),
            ("Company", "Each turn, if more platoons are broken than survive."),
            notes=["A platoon near its HQ re-rolls a failure. Green troops re-roll a pass (13.1)."],
        ),
    ]


def _night(figures: Figures) -> Chart:
    return pairs(
        "Night and exhaustion",
        "11.1",
        ("Sight", f"One die × {figures.night_sight}″. A team that has just shot is seen anywhere."),
        (
            "Moving",
            f"At most {figures.night_rate}″, after the company's skill test (11.3). Off the"
            " road, a skill test or stray (11.4). Re-roll passed bogging checks.",
        ),
        (
            "Exhausted",
            f"Once used in more than {figures.tireless_periods} periods running: re-roll passed"
            " motivation tests and the first ranging success (11.5).",
        ),
    )


def _special(book: Book) -> Chart:
    """Return the rules of those nations and works that the scenario has."""
    figures = book.figures
    nations = {each.nation.name: each.nation for each in book.companies}

    def rule(label: str, trait: str, text: str) -> list[tuple[str, str]]:
        names = [name for name, nation in nations.items() if getattr(nation, trait)]
        return [(label, f"{', '.join(names)}: {text}")] if names else []

    mines = (
        "Each team takes a skill test, and Pioneers re-roll. A failure stops it and pins its"
        f" platoon: anti-tank {figures.mine_anti_tank} against top armour (5.8). Infantry within"
        f" {figures.gap_distance}″ gaps on a skill test, and all but Pioneers re-roll a pass."
    )
    gaps = "Pioneers re-roll a failure, and others keep a pass (13.6)."
    bridge = "Its team takes a skill test once a turn. If pinned, re-roll a pass (13.4)."
    captures = f"end a move within {figures.capture_distance:g}″ of an abandoned vehicle (13.5)."
    extra = f"{figures.extra_move}″ in the Assault step, on a test (13.8)."
    return pairs(
        "Special rules",
        "",
        *rule(
            "Dug in", "slit_trenches", "if that is all its cover, re-roll failed firepower (13.3)."
        ),
        *[("Mines", mines), *rule("Gapping", "gaps_well", gaps)] * bool(book.data.minefield),
        *[("Bridge", bridge)] * bool(book.demolition),
        *rule("Capture", "captures", captures),
        *rule("Extra move", "extra_move", extra),
        *rule("Stubborn", "stubborn", "re-roll a failed test to counterattack."),
        *rule("Stabiliser", "stabilisers", "full rate of fire on the move, at +1."),
    )


def _assault_figures(book: Book) -> str:
    figures = {team.kind.name: team.kind.assault for team in book.teams.values()}
    usual = mode(figures.values())
    others = [f"{name} {figure}" for name, figure in sorted(figures.items()) if figure != usual]
    return f"Assault figure: {', '.join([*others, f'any other {usual}'])}."


def _teams(book: Book, title: str, markdown: str, notes: list[str]) -> Chart:
    chart = from_rulebook(title, "14.1", markdown)
    used = {bare(team.kind.name) for team in book.teams.values()}
    header = [name.replace("Bombardment", "Shell") for name in chart.header]
    rows = [list(row) for row in chart.rows if row[0] in used]
    kept = [n for n in range(len(header)) if any(row[n] for row in rows)]
    header, *rows = [[row[n] for n in kept] for row in (header, *rows)]
    return chart._replace(header=header, rows=rows, notes=notes if rows else [])


def charts(book: Book) -> list[Chart]:
    figures, tables = book.figures, reference.tables(book)
    wills = ", ".join([f"{name.title()} {need}+" for name, need in book.data.motivation.items()])
    moving = [
        f"At the double: × {figures.double_multiple}, on easy ground over"
        f" {figures.double_distance}″"
        f" from the enemy, with no fire. Shots at it have × {figures.double_dice} dice (5.3)."
        f" A vehicle in rough ground bogs unless it rolls {figures.bogging}+ (5.4). Digging in is a"
        " skill test (5.5)."
    ]
    grounds = [(name.title(), _effects(each)) for name, each in book.data.terrain.items()]
    found = [
        pairs(
            "A turn: air phase, Axis, Allies",
            "4.2",
            ("Starting", "Clear smoke. Company morale, sole survivors, rally, remount, get free."),
            ("Movement", "Move or arrive, and declare assaults."),
            ("Shooting", "The bridge, aircraft, scouting, smoke, then all other fire."),
            ("Assault", "Assaults, extra moves, then objectives."),
        ),
        from_rulebook("Ratings", "1.2", tables["ratings"], [f"Motivation: {wills}."]),
        from_rulebook("Movement", "5.1", tables["mobility"], moving),
        pairs("Areas: all are rough, and conceal", "3.2", *grounds),
        *_shooting(figures),
        *_fighting(figures),
        *[_night(figures)] * any(book.turns[n].night for n in book.played),
    ]
    if book.flights:
        appears = (
            f"A flight appears on {figures.flight_appears}+, by dry daylight, and then refuels for"
            f" {figures.refuelling} turns. Each plane attacks once, in this order."
        )
        attack = (
            "Flak first: a skill test, then firepower. One attempt to range in, +1 in an orchard or"
            f" the town. {figures.planes} planes re-roll misses, and one re-rolls hits."
        )
        found.append(from_rulebook("Air combat", "10.3", tables["air_combat"], [appears]))
        found.append(from_rulebook("Air attacks", "10.6", tables["aircraft"], [attack]))
    key = (
        "Weapon: range/rate/anti-tank/firepower. Shell: range/anti-tank/firepower. Armour:"
        " front/side/top."
    )
    return [
        *found,
        _teams(book, "Infantry", tables["infantry"], [key, _assault_figures(book)]),
        _teams(book, "Guns", tables["guns"], []),
        _teams(book, "Vehicles", tables["vehicles"], []),
        _special(book),
    ]
