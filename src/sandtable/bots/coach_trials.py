"""What would have happened on other dice, or after another choice."""

from contextlib import suppress
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, Final

from sandtable.bots.search import axis_chance
from sandtable.engine.actions import Action
from sandtable.engine.dice import SECRET_BYTES, Dice
from sandtable.engine.errors import NeedDice
from sandtable.engine.judge import Judge
from sandtable.engine.parts import part
from sandtable.engine.rules import Position, Scenario
from sandtable.engine.tutor import Tutor

LONGEST_AFTERMATH: Final = 20  # Actions.


def fresh_dice(random: Random) -> Dice:
    return Dice(random.randbytes(SECRET_BYTES))


def mean_and_error(values: list[float]) -> tuple[float, float]:
    return fmean(values), stdev(values) / sqrt(len(values))


def standing(scenario: Scenario[Any], position: Position) -> float:
    """Return the Axis's chance once the last roll has had its effect on the board."""
    tutor = part(scenario, Tutor)
    with suppress(NeedDice):
        for _ in range(LONGEST_AFTERMATH):
            if position.to_act is None or not tutor.is_pending(position):
                break
            after = position.copy(Dice(b""))
            scenario.play(after, scenario.scripted(after, Random(0)))
            position = after
    return axis_chance(part(scenario, Judge), position)


def throw_again(scenario: Scenario[Any], before: Position, action: Action, dice: Dice) -> float:
    """Return the Axis's chance after an action on other dice."""
    after = before.copy(dice)
    scenario.play(after, action)
    return standing(scenario, after)
