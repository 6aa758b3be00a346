"""Air and naval missions, landing and transfer (12.1, 13.1, 13.4, 13.5)."""

from typing import Final

from sandtable.engine.actions import NONE
from sandtable.games.levant import notation
from sandtable.games.levant.orders import Bar, PlaceOrder, Stage
from sandtable.games.levant.pieces import AT_SEA, DISPLACED, LANDING, OUT, SPENT, Piece
from sandtable.games.levant.state import State


def active_bar(piece: Piece) -> Bar | None:
    """Say what keeps a piece from flying or sailing."""
    if piece.at == AT_SEA:
        return ("has Sailed", "12.1") if piece.marks & SPENT else None
    if not piece.type.air or piece.at < 0:
        return "is not an air or naval unit in play", "13.1"
    return ("is Flown", "13.1") if piece.marks & SPENT else None


def covers(state: State, piece: Piece, hex: int) -> bool:
    """Say whether an air or naval unit has a hex in range."""
    return piece.at == AT_SEA or state.theatre.distance(piece.at, hex) <= piece.type.range


def mission_bar(state: State, piece: Piece, hex: int) -> Bar | None:
    if bar := active_bar(piece):
        return bar
    return None if covers(state, piece, hex) else ("is out of range", "13.1")


def commit(piece: Piece, hex: int) -> None:
    """Make a unit Fired, Flown or Sailed."""
    piece.marks |= SPENT
    if piece.type.air:
        piece.aim = hex


def recall(state: State) -> None:
    """End every mission, so that its air units must land."""
    for unit in state.units:
        if unit.type.air and unit.at >= 0 and unit.aim != NONE:
            unit.marks |= LANDING


def lander(state: State) -> Piece | None:
    """Return the next air unit that must pick a base."""
    for unit in state.units:
        if unit.marks & LANDING:
            return unit
    return None


def bases(state: State, side: str) -> int:
    return state.theatre.airfields & state.places(side) | state.theatre.boxes_of[side]


def _landing_bar(state: State, piece: Piece) -> Bar | None:
    return None if piece is lander(state) else ("is not the air unit that is landing", "13.1")


def _landing_grounds(state: State, unit: Piece) -> int:
    reach = unit.type.range * (2 if unit.marks & DISPLACED else 1)
    return state.theatre.in_range(unit.aim, reach, bases(state, unit.side))


def _no_base(state: State, unit: Piece, at: int) -> Bar | None:
    rule = "13.5" if unit.marks & DISPLACED else "13.1" if unit.marks & LANDING else "13.4"
    if not bases(state, unit.side) >> at & 1:
        return "is not a friendly airfield or box", rule
    if at == unit.at and not unit.marks & LANDING:
        return "is its base already", rule
    if at in state.theatre.boxes and unit.at in state.theatre.boxes and not unit.marks & LANDING:
        return "is a box, and the unit is in another", rule
    return "is out of range", rule


def _land(state: State, unit: Piece, at: int) -> None:
    where = state.theatre.title(at)
    if unit.marks & DISPLACED:
        state.tell("fly", unit.side, f"{unit.ref} escapes to *{where}*.", "13.5")
    else:
        state.tell("land", unit.side, f"{unit.ref} lands at {where}.", "13.1")
    unit.at, unit.aim = at, NONE
    unit.marks &= ~(LANDING | DISPLACED)


def _stranded(state: State) -> None:
    unit = lander(state)
    if unit and unit.marks & DISPLACED:
        unit.at, unit.aim, unit.marks = OUT, NONE, 0
        state.tell("lost", unit.side, f"{unit.ref} has no base, and is *eliminated*.", "13.5")
    elif unit:
        unit.marks |= DISPLACED


def _transfer_bar(state: State, piece: Piece) -> Bar | None:
    return active_bar(piece) if piece.type.air else ("is not an air unit", "13.4")


def _transfer_grounds(state: State, unit: Piece) -> int:
    """13.4"""
    others = bases(state, unit.side) & ~(1 << unit.at)
    return state.theatre.in_range(unit.at, 2 * unit.type.range, others)


def _transfer(state: State, unit: Piece, at: int) -> None:
    unit.at = at
    unit.marks |= SPENT
    text = f"{unit.ref} transfers to *{state.theatre.title(at)}*."
    state.tell("fly", unit.side, text, "13.4", piece=unit.type.id)


TRANSFER: Final[PlaceOrder] = PlaceOrder(
    notation.FLY, _transfer_bar, _transfer_grounds, _no_base, _transfer, True
)
LAND: Final[Stage] = Stage(
    "13.1",
    [PlaceOrder(notation.FLY, _landing_bar, _landing_grounds, _no_base, _land, exact=True)],
    then=_stranded,
)
