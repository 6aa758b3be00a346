"""The Supply Status Phase (6.3 to 6.52), and spending SPs in an emergency (6.6)."""

from typing import Final

from sandtable.engine.actions import NONE, Action
from sandtable.engine.sides import ADJECTIVES
from sandtable.games.levant import notation, sequence, stores, supply_lines
from sandtable.games.levant.orders import Bar, PieceOrder, Stage, optional
from sandtable.games.levant.pieces import (
    AT_SEA,
    CUT_OFF,
    FROM_SP,
    FUELLED,
    SHORT,
    SPENT,
    UNASKED,
    Piece,
)
from sandtable.games.levant.rations import Rations, mouths
from sandtable.games.levant.state import State


def rations(state: State) -> Rations:
    """Return how the units that have not gone short can be fed."""
    return Rations(state, state.side, [unit for unit in mouths(state, state.side) if not unit.oos])


def _trace(state: State) -> None:
    for unit in state.ground[state.side]:
        unit.fed = UNASKED
    shared = rations(state)
    for unit in shared.unfed:
        if not shared.sources[unit]:
            unit.fed = CUT_OFF
            text = f"{unit.ref} has no Supply Route, and is *Out of Supply*."
            state.tell("oos", unit.side, text, "6.3", piece=unit.type.id)
        elif not any(shared.capacity[hex] for hex in shared.sources[unit]):
            _go_short(state, unit)


def _short_bar(state: State, piece: Piece) -> Bar | None:
    if piece not in mouths(state, piece.side):
        return "needs no capacity", "6.3"
    if piece.oos:
        return "is Out of Supply already", "6.3"
    if piece not in rations(state).dispensable():
        return "must be supplied, since no other unit could use its share", "6.3"
    return None


def _go_short(state: State, unit: Piece) -> None:
    unit.fed = SHORT
    text = f"{unit.ref} goes short, and is *Out of Supply*."
    state.tell("oos", unit.side, text, "6.3", piece=unit.type.id)


class ShortOrder(PieceOrder):
    def listed(self, state: State, pieces: list[Piece]) -> list[Action]:
        # One sharing-out answers for every unit.
        indices = sorted([unit.type.index for unit in rations(state).dispensable()])
        return [notation.action(state.setting.notation, self.verb, i, NONE) for i in indices]


def _feed(state: State) -> None:
    shared, side = rations(state), state.side
    for hex, units in shared.served.items():
        for unit in units:
            unit.fed = hex
    total, needed = sum(shared.capacity.values()), len(mouths(state, side))
    text = (
        f"{ADJECTIVES[side]} capacity is {total}. It supplies *{len(shared.sources)} of {needed}*"
    )
    state.tell("supply", side, f"{text} units.", "6.3")
    state.stage = sequence.SUPPLY_SPS


def in_line(state: State, sp: Piece) -> list[Piece]:
    """Return the ground and air units that have a Supply Line to an SP."""
    area = supply_lines.line_area(state.theatre, sp.at, supply_lines.clear_hexes(state, sp.side))
    return [u for u in state.units if u.side == sp.side and u.at >= 0 and area >> u.at & 1]


def hungry(state: State, sp: Piece) -> list[Piece]:
    return [unit for unit in in_line(state, sp) if unit.oos]


def thirsty(state: State, sp: Piece) -> list[Piece]:
    """Return the units that an SP would fuel. Emergency Supply does nothing for air units."""
    air = state.stage == sequence.MOVEMENT_SUPPLY
    return [
        unit
        for unit in in_line(state, sp)
        if not unit.marks & FUELLED and (unit.type.ground or (air and unit.marks & SPENT))
    ]


def _rule(state: State, usual: str) -> str:
    """Outside the Supply Status Phase, an SP is spent as Emergency Supply (6.6)."""
    return usual if state.stage in (sequence.SUPPLY_SPS, sequence.MOVEMENT_SUPPLY) else "6.6"


def _supply_bar(state: State, sp: Piece) -> Bar | None:
    if bar := stores.sp_bar(sp):
        return bar
    return None if hungry(state, sp) else ("has no OoS unit on a Supply Line to it", "6.21")


def _fuel_bar(state: State, sp: Piece) -> Bar | None:
    if bar := stores.sp_bar(sp):
        return bar
    return None if thirsty(state, sp) else ("has no unfuelled unit on a Supply Line to it", "6.21")


def _spend(state: State, sp: Piece, units: list[Piece], kind: str, rule: str) -> None:
    who = stores.counted(len(units), "unit")
    if len(units) <= 3:
        who = ", ".join([unit.ref for unit in units])
    text = f"An SP at {state.theatre.title(sp.at)} gives *{kind} Supply* to {who}."
    state.tell(kind.lower(), sp.side, text, _rule(state, rule))
    stores.remove(state, sp)


def _supply(state: State, sp: Piece) -> None:
    units = hungry(state, sp)
    for unit in units:
        unit.fed = FROM_SP
    _spend(state, sp, units, "General", "6.3")


def _fuel(state: State, sp: Piece) -> None:
    """6.5"""
    units = thirsty(state, sp)
    for unit in units:
        unit.marks |= FUELLED
    _spend(state, sp, units, "Movement", "6.5")


def _lapse(state: State) -> None:
    for unit in state.units:
        if unit.side == state.side:
            unit.marks &= ~FUELLED
            if unit.type.air and unit.at in state.theatre.boxes:  # 6.52
                unit.marks |= FUELLED


def _make_ready(state: State) -> None:
    """6.52"""
    for unit in state.units:
        if unit.marks & SPENT and (unit.at == AT_SEA or (unit.type.air and unit.marks & FUELLED)):
            unit.marks &= ~SPENT
            state.tell("ready", unit.side, f"{unit.ref} is Active again.", "6.52")
        if unit.type.air:
            unit.marks &= ~FUELLED


SUPPLY: Final[PieceOrder] = PieceOrder(notation.SUPPLY, _supply_bar, _supply)
FUEL: Final[PieceOrder] = PieceOrder(notation.FUEL, _fuel_bar, _fuel)

GENERAL_SUPPLY: Final[Stage] = Stage(
    "6.3", [ShortOrder(notation.SHORT, _short_bar, _go_short)], begin=_trace, then=_feed
)
SUPPLY_SPS: Final[Stage] = optional("6.3", SUPPLY)
MOVEMENT_SUPPLY: Final[Stage] = optional("6.5", FUEL, begin=_lapse)
READY: Final[Stage] = Stage("6.52", begin=_make_ready)
