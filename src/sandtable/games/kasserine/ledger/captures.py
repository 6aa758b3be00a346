"""Captured Vehicles (13.5). A vehicle is known by its team's id, and a captor by its platoon's."""

from collections.abc import Collection

from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.kasserine.ledger.book import Kind
from sandtable.games.kasserine.ledger.entries import Company, Ledger


def is_left_behind(company: Company, kind: Kind, bailed: bool, loaded: bool) -> bool:
    """13.5: say whether a team of a platoon that breaks is abandoned."""
    return company.type.side == ALLIES and (bailed or (kind.transport and not loaded))


def name(ledger: Ledger, vehicle: str) -> str:
    return f"{ledger.book.teams[vehicle].kind.name} {vehicle}"


def abandon(ledger: Ledger, vehicle: str) -> None:
    ledger.prizes[vehicle] = ""
    ledger.tell("abandoned", ALLIES, f"{name(ledger, vehicle)} is *abandoned*.", "13.5")


def may_capture(ledger: Ledger, company: Company, vehicle: str) -> bool:
    return company.type.nation.captures and ledger.prizes.get(vehicle) == ""


def capture(ledger: Ledger, vehicle: str, captor: str) -> None:
    ledger.prizes[vehicle] = captor
    ledger.tell("captured", AXIS, f"{{{captor}}} *captures* {name(ledger, vehicle)}.", "13.5")


def crew(ledger: Ledger, surviving: Collection[str]) -> dict[str, str]:
    """Begin an Axis player turn: return each captured vehicle's captor, or "" if that is gone."""
    taken = {vehicle: captor for vehicle, captor in sorted(ledger.prizes.items()) if captor}
    for vehicle, captor in taken.items():
        del ledger.prizes[vehicle]
        fate = "*joins the Germans*" if captor in surviving else "has no crew, and is removed"
        ledger.tell("crewed", AXIS, f"{name(ledger, vehicle)} {fate}.", "13.5")
    return {vehicle: captor if captor in surviving else "" for vehicle, captor in taken.items()}
