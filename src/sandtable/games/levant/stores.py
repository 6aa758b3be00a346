"""Supply points and REPLs as pieces: arriving, converting and leaving play (6.11 to 6.16)."""

from bisect import insort
from typing import Final

from sandtable.engine import words
from sandtable.engine.sides import opponent
from sandtable.games.levant import notation
from sandtable.games.levant.orders import Bar, PieceOrder, Stage, finish, optional
from sandtable.games.levant.pieces import CHOSEN, MSU, OUT, SP, Piece, fresh
from sandtable.games.levant.state import SPS_GONE, State


def issue(state: State, kind: str, side: str, at: int) -> Piece:
    store = fresh(state.setting.stock[kind][state.issued[kind]], side, at)
    state.issued[kind] += 1
    insort(state.stores, store, key=lambda each: each.type.index)  # As a loaded game has them.
    return store


def remove(state: State, store: Piece) -> None:
    state.stores.remove(store)
    state.ledger[SPS_GONE] += store.type.kind == SP
    store.at = OUT


def sps(state: State, side: str) -> list[Piece]:
    """Return a side's SPs that are on the map or in a box."""
    return [sp for sp in state.stores if sp.type.kind == SP and sp.side == side and sp.at >= 0]


def counted(count: int, name: str = "SP") -> str:
    return words.counted(count, name)


def sp_bar(piece: Piece) -> Bar | None:
    return None if piece.type.kind == SP and piece.at >= 0 else ("is not an SP in play", "6.11")


def overrun(state: State, unit: Piece, hex: int) -> None:
    """6.15: a ground unit enters a hex that may hold enemy SPs and REPLs."""
    found = [store for store in state.stores if store.at == hex and store.side != unit.side]
    if not found:
        return
    points = [store for store in found if store.type.kind == SP]
    kept = points[: len(points) // 2]
    for store in found:
        if store in kept:
            store.side, store.marks = unit.side, 0
        else:
            remove(state, store)
    where, text = state.theatre.title(hex), ""
    if points:
        text = f" It *captures {len(kept)} of {counted(len(points))}*, and the rest are destroyed."
    if len(found) > len(points):
        text += f" It *destroys {counted(len(found) - len(points), 'REPL')}*."
    state.tell("overrun", unit.side, f"{unit.ref} overruns the stores at {where}.{text}", "6.15")


def _conversion_bar(state: State, sp: Piece) -> Bar | None:
    if bar := sp_bar(sp):
        return bar
    if sp.marks & CHOSEN:
        return "has been converted in this phase", "6.13"
    mobile = [other for other in sps(state, sp.side) if other.marks & MSU]
    if sp.dump and len(mobile) >= state.setting.msus[sp.side]:
        return "cannot become an MSU, because all of them are in use", "6.13"
    return None


def _convert(state: State, sp: Piece) -> None:
    """6.13"""
    sp.marks ^= MSU | CHOSEN
    change = "unloads into a *dump*" if sp.dump else "is loaded onto an *MSU*"
    text = f"An SP at {state.theatre.title(sp.at)} {change}."
    state.tell("convert", sp.side, text, "6.13", piece=sp.type.id)


def _check_danger(state: State) -> None:
    """16.2: ask about destruction only when it could matter."""
    grid, alarm = state.theatre.grid, state.setting.figures.destruction_alarm
    enemy = state.presence(opponent(state.side)).occupied
    hexes = [sp.at for sp in sps(state, state.side) if state.theatre.is_hex(sp.at)]
    if not state.stopping and not any(grid.within(hex, alarm) & enemy for hex in hexes):
        finish(state)


def _destruction_bar(state: State, sp: Piece) -> Bar | None:
    return sp_bar(sp)


def _destroy(state: State, sp: Piece) -> None:
    state.tell("destroy", sp.side, f"An SP at {state.theatre.title(sp.at)} is *destroyed*.", "6.16")
    remove(state, sp)


CONVERSION: Final[Stage] = optional("6.13", PieceOrder(notation.CONVERT, _conversion_bar, _convert))
DESTRUCTION: Final[Stage] = optional(
    "6.16", PieceOrder(notation.DESTROY, _destruction_bar, _destroy), begin=_check_danger
)
