"""A battle's set-up, timetable and victory, and each side's companies."""

from collections import Counter

from sandtable.engine.sheets import Chart
from sandtable.engine.sides import NAMES, SIDES
from sandtable.games.kasserine.ledger.book import Book, CompanyType
from sandtable.games.kasserine.screen import reference


def _point(at: tuple[int, int]) -> str:
    return f"{at[0]},{at[1]}"


def _zone(book: Book, name: str) -> str:
    zone = book.data.map.zones[name]
    if zone.rect:
        return f"between {_point(zone.rect[:2])} and {_point(zone.rect[2:])}"
    return f"within {zone.radius}″ of {_point(zone.centre or (0, 0))}"


def briefing(book: Book) -> list[Chart]:
    data, figures = book.data, book.figures
    notes = [
        data.summary,
        f"The table is {data.map.length}″ by {data.map.width}″. A point is x,y in inches from the"
        " bottom left corner of the plan. The Allies deploy first, and everyone starts gone to"
        " ground. The plan suggests a point for each platoon's first team.",
    ]
    if data.minefield:
        mines = (
            f"{figures.mine_sections} sections of mines, each {figures.mine_section_size}″ square"
        )
        notes.append(f"The Allies may lay {mines}, {_zone(book, data.minefield.zone)} (5.8).")
    if data.demolition:
        at = _point(data.demolition.at)
        notes.append(
            f"A team of {data.demolition.platoon} may wait at {at} to blow the bridge (13.4)."
        )
    turns = [
        [
            str(turn.number),
            f"{turn.day} {data.timetable.month[:3]}, {turn.time()}",
            "Night" if turn.night else "Wet" if turn.wet else "Day",
            *[reference.news(book, turn.number, side) for side in SIDES],
        ]
        for turn in [book.turns[n] for n in book.played]
    ]
    goals = ", ".join([f"{name} ({_point(data.map.objectives[name])})" for name in data.objectives])
    victory = (
        f"Objectives: {goals}. A side with a fighting team within {figures.objective_distance}″"
        f" holds one, for {figures.held_points} points. If both are there, each has"
        f" {figures.contested_points}. With neither, the last holder keeps it, at first the Allies."
        " The higher score after the last turn wins."
    )
    return [
        Chart("Setting up", "12.1", notes=notes),
        Chart("Victory", "12.4", notes=[victory]),
        Chart("Timetable", "12.5", ["Turn", "Time", "Light", *[NAMES[s] for s in SIDES]], turns),
    ]


def _company(book: Book, company: CompanyType) -> Chart:
    item, force, rows = company.data, company.force, []
    for platoon in company.platoons:
        kinds = Counter([team.kind.name for team in platoon.teams])
        teams = ", ".join([f"{count} × {name}" for name, count in kinds.items()])
        at = book.data.setup.get(platoon.id)
        rows.append([platoon.id, teams, f"at {_point(at)}" if at else "", "○" * len(platoon.teams)])
    notes = [
        f"{company.nation.name}, {item.motivation.title()} ({company.motivation}+)"
        f" {item.training.title()} ({company.skill}+){', Green' * item.green}."
        f" Command {company.command}″. {reference.start(book, company)}."
        + f" It stays there until turn {force.released}." * bool(force.released)
        + (f" It may never be {_zone(book, force.barred)}." if force.barred else "")
    ]
    return Chart(company.title, rows=rows, notes=notes)


def roster(book: Book, side: str) -> list[Chart]:
    flights = [
        [each.id, each.title, f"from turn {each.turn}", "○" * book.figures.planes]
        for each in book.flights
        if each.side == side
    ]
    companies = [_company(book, each) for each in book.companies if each.side == side]
    return [*companies, Chart("Flights", "10.1", rows=flights)]
