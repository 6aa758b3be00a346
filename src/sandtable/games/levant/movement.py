"""Movement and exploitation (8)."""

from collections.abc import Callable
from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.sides import opponent
from sandtable.games.levant import control, notation, sequence, stores, supply
from sandtable.games.levant.notation import MOVE, RAIL, STRATEGIC, Detour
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
    EXPLOITED,
    FOOT,
    FUELLED,
    LINE,
    MOTOR,
    MOVED,
    POOLED,
    RAIDED,
    RAILED,
    RUSHED,
    Piece,
)
from sandtable.games.levant.reach import UNLIMITED, Going, Reach, spread
from sandtable.games.levant.state import State
from sandtable.games.levant.theatre import BY_MOTOR, BY_RAIL, BY_ROAD, ON_FOOT

RULES: Final = {MOVE: "8.1", STRATEGIC: "8.5", RAIL: "8.6"}


def rule_of(state: State, verb: str) -> str:
    return "8.4" if state.stage == sequence.EXPLOITATION else RULES[verb]


def allowance(state: State, piece: Piece) -> int:
    """Return the MA in half points, halved once at most for want of supply (6.4, 6.51)."""
    points = state.setting.allowance[MOTOR if piece.motor else piece.type.mobility]
    wanting = piece.type.ground and (piece.oos or (piece.motor and not piece.marks & FUELLED))
    return points if wanting else 2 * points


def going(state: State, piece: Piece, verb: str) -> Going:
    theatre, side = state.theatre, piece.side
    enemy, barred = state.presence(opponent(side)), control.closed(state, side)
    if verb == RAIL:
        barred |= enemy.zoc | state.places(opponent(side))
        return Going(BY_RAIL, UNLIMITED, barred | theatre.off_the_rails[side], 0, 0)
    if piece.type.store:  # 6.12
        barred |= control.unsafe(state, side) | state.places(opponent(side))
    budget = allowance(state, piece)
    if verb == STRATEGIC:
        return Going(BY_ROAD, 2 * budget, barred | enemy.contact, 0, 0)
    if state.stage == sequence.EXPLOITATION:
        budget //= 2  # 8.4
    friends = 0
    if enemy.zoc >> piece.at & 1:
        friends = state.presence(side).occupied & theatre.next_to(piece.at)
    return Going(BY_MOTOR if piece.motor else ON_FOOT, budget, barred, enemy.zoc, friends)


def reach(state: State, piece: Piece, verb: str) -> Reach:
    return spread(state.theatre, piece.at, going(state, piece, verb))


def _mover_bar(state: State, piece: Piece) -> Bar | None:
    if not (piece.type.ground or piece.type.store):
        return "is not a ground unit, an SP or a REPL", "8.1"
    if piece.marks & MOVED:
        return ("landed in a raid", "10.63") if piece.marks & RAIDED else ("has moved", "8.1")
    if piece.at in state.theatre.boxes and not state.theatre.entries[piece.at]:
        return "can leave its box only by transport", "8.8"
    return control.duty_bar(piece)


def _move_bar(state: State, piece: Piece) -> Bar | None:
    """8.1 and 6.12"""
    if bar := _mover_bar(state, piece):
        return bar
    if piece.dump:
        return "is in a dump, which moves only by rail, sea or air", "6.12"
    return None


def _supplies_bar(piece: Piece, rule: str) -> Bar | None:
    if piece.oos:
        return "is Out of Supply", "6.4"
    return None if piece.marks & FUELLED else ("has no Movement Supply", rule)


def _strategic_bar(state: State, piece: Piece) -> Bar | None:
    """8.5"""
    if bar := _move_bar(state, piece):
        return bar
    if state.presence(state.enemy).contact >> piece.at & 1:
        return "is next to an enemy ground unit", "8.5"
    return _supplies_bar(piece, "6.51") if piece.type.ground else None


def _rail_bar(state: State, piece: Piece) -> Bar | None:
    """8.6"""
    if bar := _mover_bar(state, piece):
        return bar
    theatre = state.theatre
    if not (theatre.entries.get(piece.at) or theatre.steps[BY_RAIL].get(piece.at)):
        return "is not on a railway", "8.6"
    if state.railed >= state.setting.figures.rail_pieces:
        return "has no train, for all of this segment's are used", "8.6"
    if piece.marks & POOLED:
        return "has taken the motor pool for its move", "8.7"
    if theatre.off_the_rails[piece.side] >> piece.at & 1:
        return "is outside the countries in which its side runs trains", "8.6"
    return (
        ("is in an enemy ZOC", "8.6") if state.presence(state.enemy).zoc >> piece.at & 1 else None
    )


def _exploit_bar(state: State, piece: Piece) -> Bar | None:
    """8.4"""
    if piece.type.kind != LINE or piece.type.mobility == FOOT:
        return "is not a horse or motor line unit", "8.4"
    if bar := control.duty_bar(piece):
        return bar
    if not state.theatre.is_hex(piece.at):
        return "is not on the map", "8.4"
    if piece.marks & EXPLOITED:
        return "has exploited", "8.4"
    if piece.marks & (RUSHED | RAIDED):
        return "used rail, strategic movement or a raid in this segment", "8.4"
    if state.presence(state.enemy).zoc >> piece.at & 1:
        return "is in an enemy ZOC", "8.4"
    return _supplies_bar(piece, "8.4") if piece.motor or piece.oos else None


def unreached(state: State, piece: Piece, verb: str, at: int) -> Bar:
    """Explain why a move cannot end in a location."""
    if at == piece.at:
        return "is where the piece is", "8.1"
    if at in state.theatre.boxes:
        return "is a box, which ground pieces never move into", "8.8"
    if bar := control.entry_bar(state, piece, at):
        return bar
    how = going(state, piece, verb)
    if verb == RAIL:
        return "has no railway to it that is clear of enemy ZOCs and places", "8.6"
    if verb == STRATEGIC and state.presence(state.enemy).contact >> at & 1:
        return "is next to an enemy ground unit", "8.5"
    if how.barred >> at & 1:
        return "is unsafe or an enemy place, which no MSU or REPL enters", "6.12"
    theatre, rule = state.theatre, rule_of(state, verb)
    if at in spread(theatre, piece.at, Going(how.gait, how.budget, how.barred, 0, 0)).costs:
        return "is out of reach because of an enemy ZOC", "8.3"
    cost = spread(theatre, piece.at, how._replace(budget=UNLIMITED)).costs.get(at)
    if cost:
        return f"costs {cost / 2:g} movement points, and the piece has {how.budget / 2:g}", rule
    if verb == STRATEGIC:
        return "has no road or track to it that keeps clear of the enemy", "8.5"
    if not theatre.steps[how.gait][at] or (piece.motor and theatre.terrain[at] == "mountain"):
        return "is mountain, which a motor unit enters only along a road, track or railway", "8.2"
    return "has no way to it past the enemy and the terrain", "8.3"


def travel(state: State, piece: Piece, verb: str, path: list[int]) -> None:
    theatre, exploiting = state.theatre, state.stage == sequence.EXPLOITATION
    how = {MOVE: "moves", STRATEGIC: "moves strategically", RAIL: "goes by rail"}[verb]
    origin = [piece.at] if theatre.is_hex(piece.at) else []
    state.tell(
        "move",
        piece.side,
        f"{piece.ref} {'exploits' if exploiting else how} to {theatre.title(path[-1])}.",
        rule_of(state, verb),
        piece=piece.type.id,
        path=[theatre.names[hex] for hex in origin + path],
    )
    piece.marks &= ~POOLED
    piece.marks |= EXPLOITED if exploiting else MOVED if verb == MOVE else MOVED | RUSHED
    if verb == RAIL:
        piece.marks |= RAILED
        state.railed += 1
    control.enter(state, piece, path)


class MoveOrder(PlaceOrder):
    def carry_out(self, state: State, chosen: Action) -> None:
        if isinstance(chosen, Detour):
            travel(state, state.pieces([chosen.piece])[0], self.verb, chosen.path)
        else:
            super().carry_out(state, chosen)


def _move_order(verb: str, bar: Callable[[State, Piece], Bar | None]) -> MoveOrder:
    def where(state: State, piece: Piece) -> int:
        return reach(state, piece, verb).area & ~control.full(state, piece)

    def why_not(state: State, piece: Piece, at: int) -> Bar | None:
        return unreached(state, piece, verb, at)

    def play(state: State, piece: Piece, hex: int) -> None:
        travel(state, piece, verb, reach(state, piece, verb).path(hex))

    return MoveOrder(verb, bar, where, why_not, play, exact=True)


def _pool_bar(state: State, piece: Piece) -> Bar | None:
    """8.7"""
    if not piece.type.ground or piece.motor or piece.type.mobility != FOOT:
        return "is not a unit on foot", "8.7"
    if state.pooled >= state.setting.motor_pool[piece.side]:
        return "has no motor pool marker left to take", "8.7"
    return _move_bar(state, piece) or _supplies_bar(piece, "8.7")


def _pool(state: State, unit: Piece) -> None:
    unit.marks |= POOLED
    state.pooled += 1
    state.tell("pool", unit.side, f"{unit.ref} takes the *motor pool*.", "8.7", piece=unit.type.id)


def _stop_bar(state: State) -> Bar | None:
    if state.stopping:
        return "You have asked to stop already", "16.2"
    return None if stores.sps(state, state.side) else ("You have no SP to destroy", "16.2")


def _ask_to_stop(state: State) -> None:
    state.stopping = True


def _halt(state: State) -> None:
    for unit in state.ground[state.side]:
        unit.marks &= ~POOLED
    finish(state)


MOVEMENT: Final[Stage] = optional(
    "8.1",
    _move_order(MOVE, _move_bar),
    _move_order(STRATEGIC, _strategic_bar),
    _move_order(RAIL, _rail_bar),
    PieceOrder(notation.POOL, _pool_bar, _pool),
    supply.SUPPLY,
    supply.FUEL,
    extras=[PlainOrder(notation.STOP, _ask_to_stop, _stop_bar)],
    then=_halt,
)
EXPLOITATION: Final[Stage] = optional("8.4", _move_order(MOVE, _exploit_bar))
