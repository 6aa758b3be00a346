"""Air and naval transport (7.1 to 7.23)."""

from typing import Final

from sandtable.engine.events import Roll, Trial
from sandtable.engine.odds import share
from sandtable.games.levant import air, control, losses, notation, ports, sequence, stores, tables
from sandtable.games.levant.orders import Bar, PieceOrder, PlaceOrder, Stage, finish, optional
from sandtable.games.levant.pieces import FOOT, GROUP, LINE, MSU, OUT, SP, TRANSPORTED, Piece
from sandtable.games.levant.state import State


def cargo_bar(piece: Piece, rule: str) -> Bar | None:
    if not (piece.type.ground or piece.type.store) or piece.marks & MSU:
        return "is not a ground unit, a REPL or an SP in a dump", rule
    if piece.marks & TRANSPORTED:
        return "has been transported in this segment", "7.23"
    return control.duty_bar(piece)


def has_air_transport(state: State, side: str) -> bool:
    markers = state.setting.markers[side]
    played = [u for u in state.units if u.type.kind == GROUP and u.side == side and u.at == OUT]
    return any(markers[group.type.id].air_transport for group in played)


def _check_marker(state: State) -> None:
    if not has_air_transport(state, state.side):
        finish(state)


def _airfields(state: State, piece: Piece) -> int:
    return air.bases(state, piece.side) & ~control.enemy_zoc(state, piece.side)


def _airlift_bar(state: State, piece: Piece) -> Bar | None:
    if bar := cargo_bar(piece, "7.1"):
        return bar
    if piece.type.ground and (piece.type.kind != LINE or piece.type.mobility != FOOT):
        return "is not a foot line unit", "7.1"
    if not _airfields(state, piece) >> piece.at & 1:
        return "is not in a box, or at a friendly airfield that is free of enemy ZOC", "7.1"
    return None


def _airfield_bar(state: State, piece: Piece, at: int) -> Bar | None:
    if at == piece.at or not (_airfields(state, piece) & state.theatre.airfields) >> at & 1:
        return "is not another friendly airfield that is free of enemy ZOC", "7.1"
    return control.entry_bar(state, piece, at)


def _airlift(state: State, piece: Piece, hex: int) -> None:
    theatre = state.theatre
    text = f"{piece.ref} is flown from {theatre.title(piece.at)} to *{theatre.title(hex)}*."
    state.tell("airlift", piece.side, text, "7.1", piece=piece.type.id)
    piece.marks |= TRANSPORTED
    control.enter(state, piece, [hex])
    finish(state)


def quay_bar(state: State, side: str, hex: int) -> Bar | None:
    if bar := ports.harbour_bar(state, side, hex, "7.2"):
        return bar
    return ("is in an enemy ZOC", "7.2") if control.enemy_zoc(state, side) >> hex & 1 else None


def _shipping_bar(state: State, piece: Piece) -> Bar | None:
    """7.2"""
    if bar := cargo_bar(piece, "7.2"):
        return bar
    box, figures = state.theatre.boxes.get(piece.at), state.setting.figures
    if not (box.sea if box else not quay_bar(state, piece.side, piece.at)):
        return "is not in a port or a box that a convoy can leave", "7.2"
    cargo, points = state.pieces(state.party), piece.type.kind == SP
    if cargo and cargo[0].at != piece.at:
        return "is not where the convoy is loading", "7.2"
    like = [other for other in cargo if (other.type.kind == SP) == points]
    if len(like) >= (figures.convoy_sps if points else figures.convoy_units):
        return "does not fit, for the convoy has all of its kind that it can carry", "7.2"
    return None


def own_ports(state: State, piece: Piece) -> int:
    return ports.friendly_ports(state, piece.side)


def _destination_bar(state: State, piece: Piece, at: int) -> Bar | None:
    if bar := quay_bar(state, piece.side, at):
        return bar
    if at == piece.at:
        return "is where the piece is", "7.2"
    if state.party and at != state.target:
        return "is not where the convoy is bound", "7.2"
    if len(state.party) >= ports.capacity(state, at):
        return "has no capacity for another piece", "7.2"
    line, figures = piece.type.kind == LINE, state.setting.figures
    landed = state.stack(at, piece.side) + state.pieces(state.party)
    like = [other for other in landed if other.type.ground and (other.type.kind == LINE) == line]
    if piece.type.ground and len(like) >= (figures.line_stack if line else figures.support_stack):
        return "has no stacking room", "3.1"
    return None


def _load(state: State, piece: Piece, port: int) -> None:
    piece.marks |= TRANSPORTED
    state.target, state.party = port, (*state.party, piece.type.index)
    theatre = state.theatre
    text = f"{piece.ref} embarks at {theatre.title(piece.at)} for {theatre.title(port)}."
    state.tell("cargo", piece.side, text, "7.21")


def _sail(state: State) -> None:
    if state.party:
        state.stage = sequence.INTERDICTION
    else:
        finish(state)


def _interdictor_bar(state: State, piece: Piece) -> Bar | None:
    if len(state.backing) >= state.setting.figures.interdictors:
        return "cannot join, for no more units may interdict", "7.21"
    return air.mission_bar(state, piece, state.target)


def _interdict(state: State, piece: Piece) -> None:
    """7.21"""
    air.commit(piece, state.target)
    state.backing = (*state.backing, piece.type.index)
    state.tell("interdict", piece.side, f"{piece.ref} *interdicts* the convoy.", "7.21")


def cross(state: State, piece: Piece, hex: int, modifier: int, rule: str) -> bool:
    """7.22: roll for one piece, and say whether it arrived."""
    die, theatre = state.dice.roll(rule), state.theatre
    results = [tables.passage(state.setting.data.tables, face, modifier) for face in tables.FACES]
    result = results[die - 1]
    origin = theatre.title(piece.at)
    outcomes = {
        tables.ARRIVES: f"*Arrives* at {theatre.title(hex)}",
        tables.DELAYED: f"is *Delayed*, and returns to {origin}",
        tables.SUNK: "is *sunk*" if piece.type.store else f"is *hit*, and returns to {origin}",
    }
    label = f"Naval transport, +{modifier}" if modifier else "Naval transport"
    trial = Trial(
        "Safe crossings by sea", piece.side, share([r == tables.ARRIVES for r in results])
    )
    roll = Roll(label, [die], [result == tables.ARRIVES], trial)
    text = f"{piece.ref} {outcomes[result]}."
    state.tell("passage", piece.side, text, rule, roll, hex=theatre.names[hex])
    if result == tables.ARRIVES:
        control.enter(state, piece, [hex])
    elif result == tables.SUNK and piece.type.store:
        stores.remove(state, piece)
    elif result == tables.SUNK:
        losses.lose_step(state, piece, rule)
    return result == tables.ARRIVES


def _roll(state: State) -> None:
    cargo = state.pieces(state.party)
    for piece in sorted(cargo, key=lambda p: (p.type.store, p.type.kind == SP, p.type.id)):
        cross(state, piece, state.target, len(state.backing), "7.22")
    air.recall(state)
    finish(state)


AIRLIFT: Final[Stage] = optional(
    "7.1",
    PlaceOrder(notation.AIRLIFT, _airlift_bar, _airfields, _airfield_bar, _airlift),
    begin=_check_marker,
)
CONVOY: Final[Stage] = optional(
    "7.2",
    PlaceOrder(notation.SHIP, _shipping_bar, own_ports, _destination_bar, _load),
    then=_sail,
    part="naval transport",
)
INTERDICTION: Final[Stage] = optional(
    "7.21", PieceOrder(notation.INTERDICT, _interdictor_bar, _interdict), then=_roll, reply=True
)
