"""The housekeeping of a turn and of an Operations Segment (5.1, 16.1)."""

from typing import Final

from sandtable.engine.actions import NONE
from sandtable.engine.sides import AXIS
from sandtable.games.levant import reinforcements
from sandtable.games.levant.orders import Stage
from sandtable.games.levant.pieces import ARTILLERY, SPENT
from sandtable.games.levant.state import State


def turn_name(state: State) -> str:
    """1.2"""
    return state.setting.data.turns[state.turn - 1]


def _advance(state: State) -> None:
    """5.1"""
    state.turn += 1
    state.withheld = NONE
    state.tell("heading", "", f"Turn {state.turn}, {turn_name(state)}", "5.1")


def _open_segment(state: State) -> None:
    if state.side == AXIS:
        reinforcements.release_alarmed(state)


def _rearm(state: State) -> None:
    for unit in state.ground[state.side]:
        if unit.type.kind == ARTILLERY and unit.marks & SPENT and not unit.oos:
            unit.marks &= ~SPENT
            state.tell("rearm", unit.side, f"{unit.ref} is active again.", "16.1")


def _renew(state: State) -> None:
    """16.1"""
    state.railed = state.pooled = 0
    state.stopping = False


TURN_RECORD: Final[Stage] = Stage("5.1", begin=_advance)
SEGMENT: Final[Stage] = Stage("5.5", begin=_open_segment)
REARM: Final[Stage] = Stage("16.1", begin=_rearm)
RENEWAL: Final[Stage] = Stage("16.1", begin=_renew)
