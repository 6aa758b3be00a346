"""The tests of a night (11.1, 11.3, 11.4)."""

from typing import Final

from sandtable.engine.events import Roll
from sandtable.games.kasserine.ledger.entries import MOVING, STOPPED, Company, Ledger
from sandtable.games.kasserine.ledger.rolls import FACES, Check

AFTER_START: Final = "after_start"
SECOND_FAILURE: Final = "second_failure"
NIGHT_STOPS: Final = (
    (AFTER_START, "Its first failure after a success"),
    (SECOND_FAILURE, "Its second failure of the night"),
)


def may_move(ledger: Ledger, company: Company) -> bool:
    """11.3"""
    return not ledger.night or (company.organised and company.hq > 0)


def may_test(ledger: Ledger, company: Company) -> bool:
    return ledger.night and company.hq > 0 and company.night != STOPPED and not company.tested


def organise(ledger: Ledger, company: Company) -> bool:
    """11.3: take any test due of a company that wishes to move, and say whether it may."""
    if may_test(ledger, company):
        started, kind = company.night == MOVING, company.type
        stops = started if ledger.night_stop == AFTER_START else company.failures > 0
        goes_on = started and not stops
        fails = "*stops for the night*" if stops else "*goes on*" if goes_on else "*cannot start*"
        passed = ledger.test(
            Check(kind.skill), "11.3", kind.side, kind.title, "*may move*", f"fails, and {fails}"
        )
        company.tested, company.organised = True, passed or goes_on
        if passed:
            company.night = MOVING
        else:
            company.failures += 1
            company.night = STOPPED if stops else company.night
    return may_move(ledger, company)


def stray(ledger: Ledger, company: Company, who: str) -> int:
    """11.4: test a platoon that leaves the road. Return the inches that it strays to its left."""
    side = company.type.side
    if ledger.test(Check(company.type.skill), "11.4", side, who, "keeps its way", "is *lost*"):
        return 0
    way, inches = ledger.dice.throw("11.4", 2)
    left = way <= FACES // 2
    rolls = [Roll("Side", [way], [True]), Roll("Inches", [inches], [True])]
    text = f"{who} strays *{inches}″ {'left' if left else 'right'}*."
    ledger.tell("lost", side, text, "11.4", *rolls)
    return inches if left else -inches


def look(ledger: Ledger, company: Company, who: str) -> int:
    """11.1: return how many inches a platoon sees in this player turn."""
    face = ledger.dice.roll("11.1")
    inches: int = face * ledger.figures.night_sight
    rolls = [Roll("Sight", [face], [True])]
    ledger.tell("sight", company.type.side, f"{who} sees *{inches}″*.", "11.1", *rolls)
    return inches
