"""What each figure of the aid may be, and how a scenario fills them in (17.2).

A key is ENTRY.PART, such as `company.x1.used`. Each function names the parts of one kind of
entry, and puts `whose` before their labels.
"""

from functools import lru_cache
from typing import Final

from sandtable.engine.aid_figures import YES_OR_NO, Choice, Figure, Number, Numbers
from sandtable.engine.jsonish import Json
from sandtable.engine.options import NO, YES
from sandtable.engine.sides import ALLIES, AXIS, NAMES
from sandtable.games.kasserine.ledger.book import (
    NEVER,
    OBSERVER,
    Book,
    CompanyType,
    PlatoonType,
)
from sandtable.games.kasserine.ledger.entries import KEPT_OUT, MOVING, STOPPED, WAITING

Parts = dict[str, Figure]

NONE: Final = "-"
BOTH: Final = "both"
SIDE_CHOICES: Final = ((AXIS, NAMES[AXIS]), (ALLIES, NAMES[ALLIES]))
NEAR: Final = ((AXIS, NAMES[AXIS]), (BOTH, "Both"), (ALLIES, NAMES[ALLIES]), (NONE, "None"))
NIGHTS: Final = ((WAITING, "Not started"), (MOVING, "Moving"), (STOPPED, "Stopped"))
MOST_TEAMS: Final = 20
TIMED_TURNS: Final = 5
LONGEST_TURN: Final = 180  # Minutes. A turn that takes longer had a break in it.


def flag(label: str) -> Choice:
    return Choice(label, YES_OR_NO)


def written(value: object) -> object:
    return (YES if value else NO) if isinstance(value, bool) else value


def company_state(whose: str, losses: bool) -> Parts:
    """These are attributes of a `Company`. With losses kept, its HQ is one of its platoons."""
    hq: Parts = {} if losses else {"hq": Number(f"{whose}HQ teams left", 0, MOST_TEAMS)}
    return {
        "broken": flag(f"{whose}Broken"),
        **hq,
        "arrived": flag(f"{whose}Arrived"),
        "used": flag(f"{whose}Used in this period"),
        "run": Number(f"{whose}Periods in a row before"),
        "exhausted": flag(f"{whose}Exhausted"),
        "night": Choice(f"{whose}Tonight", NIGHTS),
        "failures": Number(f"{whose}Night tests failed"),
        "tested": flag(f"{whose}Tested this turn"),
        "organised": flag(f"{whose}May move this night turn"),
    }


def company_setup(whose: str, book: Book) -> Parts:
    def ratings(names: list[str]) -> list[tuple[str, str]]:
        return [(name.lower(), name.title()) for name in names]

    return {
        "name": Figure(f"{whose}Name"),
        "present": flag(f"{whose}Takes part"),
        "turn": Number(f"{whose}Arrives in turn (0 deploys)", 0, max(book.turns)),
        "motivation": Choice(f"{whose}Motivation", ratings(list(book.data.motivation))),
        "training": Choice(f"{whose}Training", ratings(list(book.data.training))),
        "green": flag(f"{whose}Green"),
    }


def platoon_parts(whose: str) -> Parts:
    return {
        "teams": Number(f"{whose}Fighting teams at first", 1, MOST_TEAMS),
        "destroyed": Number(f"{whose}Destroyed", 0, MOST_TEAMS),
        "bailed": Number(f"{whose}Bailed out", 0, MOST_TEAMS),
        "bogged": Number(f"{whose}Bogged", 0, MOST_TEAMS),
        "pinned": flag(f"{whose}Pinned"),
        "dug": flag(f"{whose}Dug in"),
        "off": flag(f"{whose}Off the table"),
        "broken": flag(f"{whose}Broken"),
        "hits": Number(f"{whose}Hits in this step", 0, 999),
        "shaken": flag(f"{whose}Lost a team in this step"),
        "leaving": flag(f"{whose}Transports to account for"),
    }


def flight_parts(whose: str, book: Book) -> Parts:
    """These are attributes of a `Flight`."""
    return {
        "planes": Number(f"{whose}Planes", 0, book.figures.planes),
        "ready": Number(f"{whose}Next available in turn", 0, NEVER),
        "aloft": flag(f"{whose}Over the table"),
        "fight": Number(f"{whose}In fight number", KEPT_OUT, 30),
        "fired": Number(f"{whose}Planes that have fought", 0, book.figures.planes),
    }


def objective_parts(whose: str) -> Parts:
    return {
        "holder": Choice(f"{whose}Last held by", SIDE_CHOICES),
        "contested": flag(f"{whose}Contested"),
        "near": Choice(f"{whose}Sides in reach", NEAR),
    }


def table_parts(book: Book) -> Parts:
    turns = [("0", "Set-up"), *[(str(n), f"Turn {n}") for n in book.played]]
    return {
        "turn": Choice("The turn", turns),
        "bridge": flag("The bridge stands"),
        "demolition": flag("A demolition team is in place"),
        "detached": flag("A demolition team was deployed"),
        "tried": Number("The turn of its last try", 0, max(book.turns)),
        "mines": Number("Sections of mines", 0, book.figures.mine_sections),
    }


def pace_parts() -> Parts:
    return {
        "day": Numbers("Minutes for the latest day turns", TIMED_TURNS, LONGEST_TURN),
        "night": Numbers("Minutes for the latest night turns", TIMED_TURNS, LONGEST_TURN),
        "began": Number("The minute at which this turn began", 0, 999_999_999),
    }


def kept(company: CompanyType) -> list[PlatoonType]:
    return [platoon for platoon in company.platoons if platoon.role != OBSERVER]


def keyed(entry: str, parts: Json) -> Json:
    return {f"{entry.lower()}.{part}": value for part, value in parts.items()}


@lru_cache(8)
def describe(book: Book, losses: bool) -> Parts:
    """Return the figures that every ledger of a scenario has."""
    found = {**keyed("table", table_parts(book)), **keyed("pace", pace_parts())}
    for name in book.data.objectives:
        found |= keyed(f"objective.{name}", objective_parts(f"{name}: "))
    for flight in book.flights:
        found |= keyed(f"flight.{flight.id}", flight_parts(f"{flight.title}: ", book))
    for company in book.companies:
        whose = f"{company.id}: "
        parts = {**company_state(whose, losses), **company_setup(whose, book)}
        found |= keyed(f"company.{company.id}", parts)
        for platoon in kept(company) if losses else []:
            found |= keyed(f"platoon.{platoon.id}", platoon_parts(f"{platoon.title}: "))
    return found


def opening(book: Book, losses: bool) -> Json:
    """Return the figures that the rules' own ledger does not hold."""
    data = book.data
    mines = book.figures.mine_sections if data.minefield else 0
    found = keyed("table", {"mines": mines, "detached": written(data.demolition is not None)})
    found |= keyed("pace", {"day": [30], "night": [15], "began": 0})
    for name in data.objectives:
        found |= keyed(f"objective.{name}", {"near": NONE})
    for company in book.companies:
        item = company.data
        setup = {"name": item.name, "present": YES, "turn": company.force.turn, "commander": NONE}
        ratings = {"motivation": item.motivation.lower(), "training": item.training.lower()}
        found |= keyed(f"company.{company.id}", {**setup, **ratings, "green": written(item.green)})
        for platoon in kept(company) if losses else []:
            kinds = [team.kind for team in platoon.teams if team.kind.fighting]
            dug = company.force.dug_in and any(not kind.vehicle for kind in kinds)
            fresh = {k: 0 if isinstance(f, Number) else NO for k, f in platoon_parts("").items()}
            parts = {**fresh, "teams": len(kinds), "dug": written(dug)}
            found |= keyed(f"platoon.{platoon.id}", parts)
    return found
