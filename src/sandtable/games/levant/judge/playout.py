"""Scripted play from a candidate, until both sides have had their say.

The scripted player makes the same choices whenever it meets a position, and a die has few
results. So the play between one roll and the next is kept, and most playouts only look it up.
"""

from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.dice import Dice
from sandtable.engine.paired_dice import PairedDice
from sandtable.engine.sides import ALLIES
from sandtable.games.levant import flow, scripted, sequence
from sandtable.games.levant.judge import sieges
from sandtable.games.levant.scripted import worth
from sandtable.games.levant.state import State

SKIRMISH: Final = 24  # A game with no more ground units than this is cheap to look further into.
LAST: Final = 2  # With so few Allied segments left, a playout goes to the end.
LAST_IN_A_SKIRMISH: Final = 4
KEPT_ACTIONS: Final = 400_000  # What is kept, with a piece counted as `PIECE` listed actions.
PIECE: Final = 4

# A position, and the action that rolls from it, or None if an Allied segment has just ended.
Pause = tuple[State, Action | None]


def _allied_segments(state: State) -> int:
    """Return those that are not yet over."""
    theirs = sequence.OPERATIONS.get(state.program[state.step].segment) == ALLIES
    return worth.segments_left(state, ALLIES) + theirs


def segments_unseen(root: State) -> int:
    """Return the Allied segments that are still to come when a playout stops."""
    units = [unit for unit in root.units if unit.type.ground and unit.at >= 0]
    left = _allied_segments(root)
    return 0 if left <= (LAST_IN_A_SKIRMISH if len(units) <= SKIRMISH else LAST) else left - 1


def _facts(state: State) -> tuple[object, ...]:
    pieces = state.units + state.stores
    return (
        *(state.turn, state.step, state.stage, state.allied_places, state.marked, state.target),
        *(state.party, state.backing, state.losses, state.retreating, state.defenders),
        *(state.railed, state.pooled, state.stopping, state.withheld, state.threatened),
        *(state.to_the_finish, id(state.program), *state.levels.values(), *state.issued.values()),
        *[tuple(cup) for cup in state.cups.values()],
        *[n for p in pieces for n in (p.type.index, p.at, p.steps, p.marks, p.fed, p.aim)],
        *[store.side for store in state.stores],
    )


def _to_the_next_roll(start: State, random: Random) -> Pause:
    state, segments = start, _allied_segments(start)
    while state.to_act is not None and _allied_segments(state) == segments:
        action, after = scripted.choose(state, random), state.copy(Dice(b"trial"))
        flow.play(after, action)
        if after.dice.trail:
            return state, action
        state = after
    return state, None


class Playouts:
    def __init__(self) -> None:
        self._pauses: dict[tuple[object, ...], Pause] = {}
        self._size = 0

    def _pause(self, state: State, random: Random) -> Pause:
        facts = _facts(state)
        found = self._pauses.get(facts)
        if found is None:
            if self._size > KEPT_ACTIONS:
                self._pauses, self._size = {}, 0
            found = self._pauses[facts] = _to_the_next_roll(state.copy(Dice(b"")), random)
            self._size += len(found[0].legal) + PIECE * len(state.units)
        return found

    def play(self, position: State, root: State, random: Random) -> None:
        end = segments_unseen(root)
        hold = root.theatre.find(root.setting.data.victory.hold or "")
        state, dice = position, PairedDice(random)
        while state.to_act is not None and (not end or _allied_segments(state) > end):
            state, action = self._pause(state, random)
            if action is None:
                continue
            if state.target == hold >= 0 and sieges.is_last_chance(state, hold):
                break  # The odds of the deciding roll say more than one throw of it.
            state = state.copy(position.dice)
            dice.deal(state, f"{state.turn} {state.step} {state.target}")
            flow.play(state, action)
        if state is not position:
            position.become(state)
