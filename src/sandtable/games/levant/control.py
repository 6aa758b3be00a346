"""Stacking, zones of control, and the capture of places (3.1, 3.2, 3.3)."""

from sandtable.engine.actions import NONE
from sandtable.engine.sides import opponent
from sandtable.games.levant import ports, stores
from sandtable.games.levant.orders import Bar
from sandtable.games.levant.pieces import (
    AT_SEA,
    DISPLACED,
    GARRISON,
    LANDING,
    LINE,
    OUT,
    REPLACING,
    SPENT,
    Piece,
)
from sandtable.games.levant.state import State


def enemy_zoc(state: State, side: str) -> int:
    return state.presence(opponent(side)).zoc


def unsafe(state: State, side: str) -> int:
    """3.2"""
    return enemy_zoc(state, side) & ~state.presence(side).occupied


def closed(state: State, side: str) -> int:
    """3.1: the hexes in play that no piece of a side may enter."""
    theatre = state.theatre
    return theatre.land & ~theatre.open_to[side] | state.presence(opponent(side)).occupied


def full(state: State, piece: Piece) -> int:
    """3.1: the hexes that have no room for a piece."""
    if not piece.type.ground:
        return 0
    presence = state.presence(piece.side)
    return presence.full_of_lines if piece.type.kind == LINE else presence.full_of_supports


def entry_bar(state: State, piece: Piece, at: int) -> Bar | None:
    """Say what keeps a piece from ending in a location, however it gets there."""
    if not state.theatre.land >> at & 1:
        return "is not a land hex in play", "2.4"
    if state.presence(opponent(piece.side)).occupied >> at & 1:
        return "holds an enemy ground unit", "3.1"
    if closed(state, piece.side) >> at & 1:
        return "is closed to your side", "3.1"
    if full(state, piece) >> at & 1 and at != piece.at:
        return "has no stacking room", "3.1"
    return None


def duty_bar(piece: Piece) -> Bar | None:
    """Say what keeps a piece from moving, attacking or being transported at all."""
    if piece.at < 0:
        return "is not on the map or in a holding box", "2.3"
    if piece.marks & GARRISON:
        return "is in garrison until it is released", "5.5"
    if piece.marks & REPLACING:
        return "is receiving replacements", "15.2"
    return None


def enter(state: State, piece: Piece, hexes: list[int]) -> None:
    """Take a piece through some hexes to the last. A ground unit captures what lies in them."""
    state.put(piece, hexes[-1])
    if not piece.type.ground:
        return
    for hex in hexes:
        if state.places(opponent(piece.side)) >> hex & 1:
            _capture(state, piece, hex)
        stores.overrun(state, piece, hex)


def _capture(state: State, unit: Piece, hex: int) -> None:
    """3.3"""
    enemy, theatre = opponent(unit.side), state.theatre
    state.allied_places ^= 1 << hex
    text = f"{unit.ref} *takes {theatre.title(hex)}*."
    state.tell("capture", unit.side, text, "3.3", hex=theatre.names[hex])
    if hex in state.levels:
        ports.change_level(state, hex, -1, unit.side, "changes hands and falls to", "7.33")
    for other in state.units:
        if other.side != enemy:
            continue
        if other.type.air and other.at == hex and other.aim == NONE:  # 13.5
            other.aim = hex
            other.marks |= LANDING | DISPLACED | SPENT
        elif other.at == AT_SEA and other.type.ports and not other.type.ports & state.places(enemy):
            other.at = OUT
            state.tell("lost", enemy, f"{other.ref} has no port left, and *is removed*.", "12.1")
