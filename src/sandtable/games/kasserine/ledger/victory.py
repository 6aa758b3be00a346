"""Objectives and the score (12.4)."""

from collections.abc import Sequence

from sandtable.engine.sides import NAMES, SIDES, opponent
from sandtable.games.kasserine.ledger import clock
from sandtable.games.kasserine.ledger.entries import CONTESTED, Ledger


def standing(ledger: Ledger, objective: str) -> str:
    """Return the side that an objective belongs to, or CONTESTED."""
    return CONTESTED if objective in ledger.contested else ledger.holders[objective]


def fate(ledger: Ledger, objective: str) -> str:
    owner = standing(ledger, objective)
    return "contested" if owner == CONTESTED else f"held by the {NAMES[owner]}"


def counting(ledger: Ledger, objective: str, teams: Sequence[str]) -> list[str]:
    """Return the sides that count on screen, given the side of each team at an objective.

    At a real table the umpire decides this instead (17.3).
    """
    holder = standing(ledger, objective)
    if holder in teams and clock.is_last_turn(ledger):
        return [holder]  # It is too late to begin a contest.
    odds: int = ledger.figures.outnumbering
    return [side for side in SIDES if odds * teams.count(side) > teams.count(opponent(side))]


def update(ledger: Ledger, objective: str, near: Sequence[str]) -> bool:
    """End a player turn with these sides at an objective, and say whether its standing changed."""
    before = standing(ledger, objective)
    ledger.contested = [name for name in ledger.contested if name != objective]
    if len(near) > 1:
        ledger.contested = sorted([*ledger.contested, objective])
    elif near:
        ledger.holders[objective] = near[0]
    after = standing(ledger, objective)
    if after != before:
        text = f"{objective} is *{fate(ledger, objective)}*."
        ledger.tell("objective", "", text, "12.4", objective=objective)
    return after != before


def check_survival(ledger: Ledger, side: str, on_table: bool) -> None:
    if not on_table and not clock.to_come(ledger, side) and side not in ledger.beaten:
        ledger.beaten.append(side)
        ledger.tell("beaten", side, f"The {NAMES[side]} have *nothing left*.", "12.4")


def points(ledger: Ledger, objective: str, side: str) -> int:
    """12.4"""
    held: int = ledger.figures.held_points
    if ledger.beaten:
        return 0 if side in ledger.beaten else held
    owner = standing(ledger, objective)
    return ledger.figures.contested_points if owner == CONTESTED else held if owner == side else 0


def scores(ledger: Ledger) -> dict[str, int]:
    return {side: sum([points(ledger, name, side) for name in ledger.holders]) for side in SIDES}
