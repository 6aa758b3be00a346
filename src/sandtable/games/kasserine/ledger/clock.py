"""The timetable and its arrivals (12.2, 12.5)."""

from sandtable.engine.sides import AXIS
from sandtable.games.kasserine.ledger import exhaustion
from sandtable.games.kasserine.ledger.book import NEVER
from sandtable.games.kasserine.ledger.entries import WAITING, Company, Ledger


def is_last_turn(ledger: Ledger) -> bool:
    return ledger.book.after(ledger.turn) == NEVER


def advance(ledger: Ledger) -> None:
    """Begin the next turn, and with it perhaps a day or a night."""
    first = not ledger.turn
    ledger.turn, ledger.side = ledger.book.after(ledger.turn), AXIS
    now = ledger.now()
    ledger.night = now.night
    light = "night" if now.night else "wet weather" if now.wet else "day"
    when = f"{now.time()} on {now.day} {ledger.book.data.timetable.month}"
    ledger.tell("turn", "", f"Turn {now.number}: {when}, {light}.", "12.5")
    for company in ledger.companies:
        company.tested = company.organised = False
        if now.opens_period and not first:
            company.night, company.failures = WAITING, 0
            exhaustion.close_period(ledger, company)


def to_come(ledger: Ledger, side: str) -> list[Company]:
    return [each for each in ledger.companies if each.type.side == side and not each.arrived]


def due(ledger: Ledger, side: str) -> list[Company]:
    """Return the companies that deploy before the first turn, or arrive in this one (12.5)."""
    return [each for each in to_come(ledger, side) if each.type.force.turn <= ledger.turn]


def arrive(ledger: Ledger, company: Company) -> None:
    company.arrived = True
    if company.type.force.turn:
        entry = company.type.data.entry
        where = "edge" if ledger.book.data.map.entries[entry].open else "arrow"
        text = f"*{company.type.title}* is due at the {entry} {where}."
        ledger.tell("due", company.type.side, text, "12.2")


def is_confined(ledger: Ledger, company: Company) -> bool:
    """Say whether a company must still stay in the zone where it deployed (12.3)."""
    return ledger.turn < company.type.force.released
