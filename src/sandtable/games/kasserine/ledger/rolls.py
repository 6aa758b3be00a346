"""One die against one score, with its re-roll: how it is thrown, and its exact chance."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Final, NamedTuple

from sandtable.engine.dice import Dice
from sandtable.engine.events import Roll, Trial
from sandtable.engine.odds import at_least
from sandtable.engine.sides import opponent

ONCE: Final = 0
FAILURES: Final = 1
SUCCESSES: Final = -1
FACES: Final = 6
# What the dice page calls each kind of roll. A success at the first three is the target's.
KINDS: Final = {
    "Save": "Saves",
    "Armour": "Armour saves",
    "Bailed again": "Bailed crews' tests",
    "Hit": "Hits",
    "Firepower": "Firepower tests",
    "Range in": "Ranging in",
    "Test": "Skill and motivation tests",
}
DEFENSIVE: Final = tuple(KINDS.values())[:3]


class Check(NamedTuple):
    need: int
    reroll: int = ONCE


def check(need: int, failures: bool = False, successes: bool = False) -> Check:
    """Return a check that re-rolls failures or successes. The two cancel out (1.3)."""
    return Check(need, int(failures) - int(successes))


@cache
def chance(test: Check) -> Fraction:
    once = at_least(test.need)
    if test.reroll == FAILURES:
        return once + (1 - once) * once
    return once * once if test.reroll == SUCCESSES else once


@cache
def rough_chance(test: Check) -> float:
    return float(chance(test))


def throw(dice: Dice, rule: str, test: Check, count: int, label: str, rolls: list[Roll]) -> int:
    """Return how many dice succeed. None is thrown for a score that is certain or impossible."""
    if not count or not 1 < test.need <= FACES:
        return count if test.need <= 1 else 0
    passed = _throw(dice, rule, test.need, count, label, f"{label} {test.need}+", rolls)
    if test.reroll == FAILURES and passed < count:
        passed += _throw(dice, rule, test.need, count - passed, label, "Failures again", rolls)
    elif test.reroll == SUCCESSES and passed:
        passed = _throw(dice, rule, test.need, passed, label, "Successes again", rolls)
    return passed


def _throw(
    dice: Dice, rule: str, need: int, count: int, kind: str, label: str, rolls: list[Roll]
) -> int:
    faces = dice.throw(rule, count)
    successes = [face >= need for face in faces]
    rolls.append(Roll(label, faces, successes, trial(kind, need)))
    return sum(successes)


@cache
def trial(kind: str, need: int) -> Trial:
    """Its side is filled in by `credit`."""
    return Trial(KINDS.get(kind, kind), "", at_least(need))


def credit(rolls: Sequence[Roll], attacker: str) -> None:
    """Give each roll of an attack or a test to the side that its success favours."""
    for roll in rolls:
        if roll.trial is not None:
            side = opponent(attacker) if roll.trial.kind in DEFENSIVE else attacker
            roll.trial = Trial(roll.trial.kind, side, roll.trial.chance)
