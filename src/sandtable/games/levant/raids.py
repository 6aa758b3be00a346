"""Amphibious raids (10.6)."""

from typing import Final

from sandtable.games.levant import control, notation, ports, transport
from sandtable.games.levant.orders import Bar, PlaceOrder, Stage, optional
from sandtable.games.levant.pieces import MOVED, RAIDED, TRANSPORTED, Piece
from sandtable.games.levant.state import State


def _raider_bar(state: State, piece: Piece) -> Bar | None:
    """10.61"""
    if not piece.type.commando:
        return "is not a commando", "10.61"
    if bar := transport.cargo_bar(piece, "10.61"):
        return bar
    if piece.oos:
        return "is Out of Supply", "6.4"
    if ports.harbour_bar(state, piece.side, piece.at, "10.61"):
        return "is not in a friendly port that is open to ships", "10.61"
    return None


def _coast(state: State, unit: Piece) -> int:
    return state.theatre.coastal


def _range_bar(state: State, unit: Piece, hex: int, rule: str) -> Bar | None:
    if state.theatre.distance(unit.at, hex) > state.setting.figures.raid_range:
        return "is too far away", rule
    return control.entry_bar(state, unit, hex)


def _beach_bar(state: State, unit: Piece, at: int) -> Bar | None:
    if at == unit.at or not state.theatre.coastal >> at & 1:
        return "is not another coastal hex", "10.61"
    if (state.theatre.cities & state.places(state.enemy)) >> at & 1:
        return "is an enemy city", "10.61"
    return _range_bar(state, unit, at, "10.61")


def _raid(state: State, unit: Piece, hex: int) -> None:
    """10.62, and 10.63 for a commando that lands."""
    text = f"{unit.ref} sets out to *raid {state.theatre.title(hex)}*."
    state.tell("raid", unit.side, text, "10.61", piece=unit.type.id)
    unit.marks |= TRANSPORTED
    if transport.cross(state, unit, hex, 0, "10.62"):
        unit.marks |= RAIDED | MOVED


def _return_bar(state: State, piece: Piece) -> Bar | None:
    """10.65"""
    if not piece.marks & RAIDED:
        return "did not land in a raid in this segment", "10.65"
    return None if state.theatre.coastal >> piece.at & 1 else ("is not on the coast", "10.65")


def _haven_bar(state: State, unit: Piece, at: int) -> Bar | None:
    if at == unit.at:
        return "is where it is", "10.65"
    return ports.harbour_bar(state, unit.side, at, "10.65") or _range_bar(state, unit, at, "10.65")


def _embark(state: State, unit: Piece, port: int) -> None:
    text = f"{unit.ref} re-embarks for *{state.theatre.title(port)}*."
    state.tell("embark", unit.side, text, "10.65", piece=unit.type.id)
    unit.marks &= ~RAIDED
    control.enter(state, unit, [port])


RAID: Final[Stage] = optional(
    "10.61", PlaceOrder(notation.RAID, _raider_bar, _coast, _beach_bar, _raid)
)
EMBARK: Final[Stage] = optional(
    "10.65", PlaceOrder(notation.EMBARK, _return_bar, transport.own_ports, _haven_bar, _embark)
)
