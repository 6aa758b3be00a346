"""Scripted play from a candidate, until both sides have had their say."""

from random import Random
from typing import Final

from sandtable.engine.paired_dice import PairedDice
from sandtable.engine.sides import ALLIES
from sandtable.games.levant import flow, scripted
from sandtable.games.levant.scripted import worth
from sandtable.games.levant.state import State

SKIRMISH: Final = 24  # A game with no more ground units than this is cheap to look further into.
AHEAD: Final = 1  # Allied segments,
AHEAD_IN_A_SKIRMISH: Final = 3


def _allied_segments(state: State) -> int:
    """Return those that are not yet over."""
    step = state.program[state.step]
    return worth.segments_left(state, ALLIES) + (step.segment in "CF")


def play_out(state: State, root: State, random: Random) -> None:
    units = [unit for unit in root.units if unit.type.ground and unit.at >= 0]
    ahead = AHEAD_IN_A_SKIRMISH if len(units) <= SKIRMISH else AHEAD
    dice, end = PairedDice(random), _allied_segments(root) - ahead
    while state.to_act is not None and (end <= 0 or _allied_segments(state) > end):
        dice.deal(state, f"{state.turn} {state.step} {state.target}")
        flow.play(state, scripted.choose(state, random))
