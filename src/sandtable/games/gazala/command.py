"""HQs: their order points, their reach and their transfers (2.3 to 2.5, 12.1)."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.gazala import report, stages
from sandtable.games.gazala.state import CAPTURED, NO_CARRIER, State

GHQ: Final = 0
FOO: Final = 2


def begin_impulse(state: State, impulse: int) -> None:
    state.impulse = impulse
    if impulse == len(state.impulses):
        state.ask(stages.END_TURN, state.army)
        return
    side, hq = state.impulses[impulse]
    army = state.side(side)
    state.points = army.force.ratings[hq]
    state.may_transfer = True
    state.ask(stages.IMPULSE, army)


def rank(state: State) -> int:
    """Return which of its side's HQs has the impulse."""
    return state.impulses[state.impulse][1]


def command_area(state: State) -> int:
    """2.4: return the hexes where an order costs 1 point."""
    army, table = state.side(state.impulses[state.impulse][0]), state.table
    carrier = army.hqs[rank(state)]
    return 0 if carrier < 0 else table.grid.within(army.units[carrier].hex, table.command_range)


def transfers(state: State) -> list[Action]:
    army, hq = state.army, rank(state)
    carrier = army.hqs[hq]
    if carrier == CAPTURED:
        return []
    if carrier == NO_CARRIER:
        units = army.on_map
    else:
        hex, grid = army.units[carrier].hex, state.table.grid
        units = [u for u in army.on_map if grid.distance(hex, u.hex) <= state.table.transfer_range]
    return [unit.type.orders.join[hq] for unit in units if unit.type.slot != carrier]


def join(state: State, action: Action) -> None:
    state.army.hqs[action.detail] = action.piece
    if state.watched:
        report.joined(state, state.army.units[action.piece], action.detail)
