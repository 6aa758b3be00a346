"""Reinforcements, optional groups and the release of garrisons (5.3 to 5.5)."""

from typing import Final

from sandtable.engine.actions import NONE
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.levant import notation, stores
from sandtable.games.levant.orders import (
    Bar,
    PieceOrder,
    PlaceOrder,
    PlainOrder,
    Stage,
    finish,
    optional,
)
from sandtable.games.levant.pieces import (
    ABSENT,
    AT_SEA,
    CHOSEN,
    DUE,
    GARRISON,
    HELD,
    NAVAL,
    OUT,
    REPL,
    SP,
    Piece,
)
from sandtable.games.levant.state import State


def _on_turn(schedule: list[int], turn: int) -> int:
    return schedule[turn - 1] if turn <= len(schedule) else 0


def _fall_due(state: State) -> None:
    """5.3 and 19.4"""
    setting, theatre, side = state.setting, state.theatre, state.side
    for unit in state.units:
        start = setting.setup.pieces.get(unit.type.id)
        if start and start.turn == state.turn and unit.side == side and unit.at == ABSENT:
            unit.at, unit.aim = DUE, theatre.find(start.at)
    for at, box in theatre.boxes.items():
        count = _on_turn(setting.data.arrivals.sps.get(box.id, []), state.turn)
        for _ in range(count - (at == state.withheld) if box.side == side else 0):
            stores.issue(state, SP, side, DUE).aim = at
    for _ in range(_on_turn(setting.data.arrivals.repls, state.turn) if side == AXIS else 0):
        stores.issue(state, REPL, side, DUE)


def _due_bar(state: State, piece: Piece) -> Bar | None:
    if piece.at != DUE:
        return "is not due to arrive", "5.3"
    return ("has been delayed for this turn", "5.3") if piece.marks & CHOSEN else None


def _delay(state: State, piece: Piece) -> None:
    piece.marks |= CHOSEN
    state.tell("delay", piece.side, f"{piece.ref} is *delayed*.", "5.3")


def _repl_bar(state: State, piece: Piece) -> Bar | None:
    if piece.type.kind != REPL:
        return "arrives in its box, and is not placed", "5.3"
    return _due_bar(state, piece)


def own_cities(state: State, piece: Piece) -> int:
    return state.theatre.cities & state.places(piece.side)


def _not_a_city(state: State, piece: Piece, at: int) -> Bar | None:
    return "is not a friendly city", "19.4"


def _place(state: State, repl: Piece, hex: int) -> None:
    repl.at = hex
    text = f"A REPL arrives at *{state.theatre.title(hex)}*."
    state.tell("arrival", repl.side, text, "5.3", piece=repl.type.id)


def _coming(state: State) -> list[Piece]:
    return [piece for piece in state.own(state.side) if not _due_bar(state, piece)]


def _unplaced_bar(state: State) -> Bar | None:
    waiting = any(piece.aim == NONE for piece in _coming(state))
    return ("Place or delay the REPL first", "5.3") if waiting else None


def _accept(state: State) -> None:
    coming = _coming(state)
    for box in state.theatre.boxes:
        _arrive(state, [piece for piece in coming if piece.aim == box], box, "5.3")
    finish(state)


def _arrive(state: State, pieces: list[Piece], box: int, rule: str) -> None:
    for piece in pieces:
        piece.aim = NONE
        state.put(piece, AT_SEA if piece.type.kind == NAVAL else box)
    names = [piece.ref for piece in pieces if not piece.type.store]
    for kind in (SP, REPL):
        if count := len([piece for piece in pieces if piece.type.kind == kind]):
            names.append(stores.counted(count, kind.upper()))
    if names:
        text = f"Arriving in *{state.theatre.title(box)}*: {', '.join(names)}."
        state.tell("arrival", state.side, text, rule)


def _group_bar(state: State, piece: Piece) -> Bar | None:
    return None if piece.at == HELD else ("is not a group marker that you hold", "5.4")


def _play_group(state: State, group: Piece) -> None:
    """5.4"""
    setting, side = state.setting, group.side
    marker = setting.markers[side][group.type.id]
    group.at = OUT
    state.tell("group", side, f"{group.ref} is *played*, at a cost of 1 point.", "5.4")
    units = state.pieces([setting.by_id[id.lower()].index for id in marker.units])
    pieces = [unit for unit in units if unit.at == ABSENT]
    kinds = [SP] * marker.sps + [REPL] * marker.repls
    pieces += [stores.issue(state, kind, side, DUE) for kind in kinds]
    _arrive(state, pieces, state.theatre.find(marker.at or ""), "5.4")


def _garrison_bar(state: State, piece: Piece) -> Bar | None:
    return None if piece.marks & GARRISON else ("is not in garrison", "5.5")


def release(state: State, unit: Piece, cause: str = "") -> None:
    """5.5"""
    if unit.marks & GARRISON:
        unit.marks &= ~GARRISON
        text = f"{unit.ref} is *released* from garrison{cause}."
        state.tell("release", unit.side, text, "5.5", piece=unit.type.id)


def _release_one(state: State, unit: Piece) -> None:
    release(state, unit)
    finish(state)


def release_alarmed(state: State) -> None:
    allied, alarm = state.presence(ALLIES).occupied, state.setting.figures.garrison_alarm
    for unit in state.ground[AXIS]:
        if unit.marks & GARRISON and state.theatre.grid.within(unit.at, alarm) & allied:
            release(state, unit, " by the enemy's approach")


ARRIVALS: Final[Stage] = Stage(
    "5.3",
    [
        PlaceOrder(notation.PLACE, _repl_bar, own_cities, _not_a_city, _place, exact=True),
        PieceOrder(notation.DELAY, _due_bar, _delay),
    ],
    [PlainOrder(notation.DONE, _accept, _unplaced_bar)],
    begin=_fall_due,
    part="reinforcements",
)
GROUPS: Final[Stage] = optional("5.4", PieceOrder(notation.PLAY, _group_bar, _play_group))
RELEASE: Final[Stage] = Stage("5.5", [PieceOrder(notation.RELEASE, _garrison_bar, _release_one)])
