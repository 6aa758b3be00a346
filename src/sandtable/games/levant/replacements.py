"""Replacements and the return of cadres (15.1, 15.2, 15.3)."""

from typing import Final

from sandtable.engine.hexes import area_of
from sandtable.games.levant import control, notation, stores, supply
from sandtable.games.levant.orders import Bar, PlaceOrder, Stage, optional
from sandtable.games.levant.pieces import CADRE, CHOSEN, MSU, REPL, REPLACING, Piece
from sandtable.games.levant.state import STEPS_GAINED, State


def _need_bar(state: State, piece: Piece, rule: str) -> Bar | None:
    if piece.at != CADRE and not (piece.type.ground and piece.reduced):
        return "is neither a reduced unit nor a cadre", rule
    return ("is Out of Supply", "6.4") if piece.oos else None


def _raise(state: State, unit: Piece, at: int, rule: str) -> None:
    """A cadre returns at a location, in General Supply and with no fuel (15.3)."""
    unit.steps += 1
    state.ledger[STEPS_GAINED] += 1
    text = f"{unit.ref} is back to *full strength*."
    if unit.at == CADRE:
        text = f"{unit.ref} *returns* from the Cadre Box to {state.theatre.title(at)}."
        control.enter(state, unit, [at])
    state.tell("replacement", unit.side, text, rule, piece=unit.type.id)


def _repls(state: State) -> list[Piece]:
    return [s for s in state.stores if s.type.kind == REPL and s.side == state.side and s.at >= 0]


def _repl_bar(state: State, piece: Piece) -> Bar | None:
    if piece.marks & CHOSEN:
        return "has gained a step in this phase", "15.1"
    return _need_bar(state, piece, "15.1")


def _depots(state: State, unit: Piece) -> int:
    return area_of([repl.at for repl in _repls(state)])


def _depot_bar(state: State, unit: Piece, at: int) -> Bar | None:
    if not (_depots(state, unit) & state.theatre.land) >> at & 1:
        return "is not a hex with a REPL", "15.1"
    if unit.at != CADRE:
        return None if at == unit.at else ("is not the unit's hex", "15.1")
    cities = state.theatre.cities & state.places(unit.side) & ~control.enemy_zoc(state, unit.side)
    if not cities >> at & 1:
        return "is not a friendly city that is free of enemy ZOC", "15.1"
    return control.entry_bar(state, unit, at)


def _use_repl(state: State, unit: Piece, hex: int) -> None:
    stores.remove(state, next(repl for repl in _repls(state) if repl.at == hex))
    unit.marks |= CHOSEN
    _raise(state, unit, hex, "15.1")


def _home(state: State, side: str) -> int:
    """Return the side's first box, in which its cadres are paid for and return."""
    return min([at for at, box in state.theatre.boxes.items() if box.side == side], default=-1)


def _marker_bar(state: State, piece: Piece) -> Bar | None:
    """15.2"""
    if bar := _need_bar(state, piece, "15.2"):
        return bar
    if piece.marks & REPLACING:
        return "has a marker already", "15.2"
    marked = [unit for unit in state.ground[piece.side] if unit.marks & REPLACING]
    if len(marked) >= state.setting.figures.replacement_markers:
        return "can have no marker, for all of this turn's are placed", "15.2"
    if piece.at >= 0 and control.enemy_zoc(state, piece.side) >> piece.at & 1:
        return "is in an enemy ZOC", "15.2"
    return None


def _stocks(state: State, unit: Piece) -> int:
    return area_of([sp.at for sp in stores.sps(state, unit.side)])


def _payer(state: State, side: str, at: int) -> Piece | None:
    """Return an SP of a location, from its dump if it has one."""
    here = [sp for sp in stores.sps(state, side) if sp.at == at]
    return min(here, key=lambda sp: sp.marks & MSU) if here else None


def _stock_bar(state: State, unit: Piece, at: int) -> Bar | None:
    sp = _payer(state, unit.side, at)
    if sp is None:
        return "holds no friendly SP", "15.2"
    if unit.at == CADRE:
        return None if at == _home(state, unit.side) else ("cannot pay for a cadre", "15.2")
    return None if unit in supply.in_line(state, sp) else ("is not on a Supply Line", "6.21")


def _mark(state: State, unit: Piece, at: int) -> None:
    if sp := _payer(state, unit.side, at):
        stores.remove(state, sp)
    unit.marks |= REPLACING
    text = f"{unit.ref} is *receiving replacements*, for an SP at {state.theatre.title(at)}."
    state.tell("marker", unit.side, text, "15.2", piece=unit.type.id)


def _complete(state: State) -> None:
    for unit in state.ground[state.side]:
        if unit.marks & REPLACING:
            unit.marks &= ~REPLACING
            _raise(state, unit, _home(state, unit.side), "15.2")


MARKERS: Final[Stage] = optional(
    "15.2", PlaceOrder(notation.REFIT, _marker_bar, _stocks, _stock_bar, _mark), part="replacements"
)
REPLACEMENTS: Final[Stage] = optional(
    "15.1",
    PlaceOrder(notation.REFIT, _repl_bar, _depots, _depot_bar, _use_repl),
    begin=_complete,
    part="replacements",
)
