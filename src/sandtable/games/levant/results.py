"""The results of a combat: losses, retreats and the advance (11)."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.hexes import area_of
from sandtable.games.levant import combat, control, losses, notation, sequence
from sandtable.games.levant.orders import Bar, PieceOrder, PlaceOrder, PlainOrder, Stage, optional
from sandtable.games.levant.pieces import EXPOSED, LINE, Piece
from sandtable.games.levant.state import State
from sandtable.games.levant.theatre import BY_MOTOR, ON_FOOT


def _standing(state: State) -> list[Piece]:
    """Return the defenders that are still in the hex."""
    return state.stack(state.target, state.enemy)


def _survivors(state: State) -> list[Piece]:
    return [unit for unit in state.pieces(state.party) if unit.steps]


def _loss_bar(state: State, piece: Piece) -> Bar | None:
    """11.2"""
    attacking = piece.side == state.side
    if not state.losses[not attacking]:
        return "has no loss to take", "11.2"
    units = _survivors(state) if attacking else _standing(state)
    if piece not in units:
        return "is not among the ground units that fought", "11.2"
    if piece.type.kind != LINE and any(unit.type.kind == LINE for unit in units):
        return "is a support unit, and a line unit is left in its hex", "11.2"
    return None


def _lose(state: State, unit: Piece) -> None:
    attacker, defender = state.losses
    state.losses = (attacker - 1, defender) if unit.side == state.side else (attacker, defender - 1)
    losses.lose_step(state, unit, "11.2")


class LossOrder(PieceOrder):
    def listed(self, state: State, pieces: list[Piece]) -> list[Action]:
        """There is nothing to choose when every unit that can take a loss is doomed."""
        units = [piece for piece in pieces if not self.bar(state, piece)]
        owed = state.losses[state.stage != sequence.ATTACK_LOSSES]
        doomed = sum([unit.steps for unit in units]) <= owed
        return super().listed(state, units[:1] if doomed else units)


def _after_attacker(state: State) -> None:
    state.losses = (0, state.losses[1])
    state.stage = sequence.DEFENCE_LOSSES


def _after_losses(state: State) -> None:
    state.losses = (0, 0)
    steps = sum([unit.steps for unit in _standing(state)])
    if not state.retreating:
        state.stage = sequence.ADVANCE
    elif steps >= 2 and state.theatre.strongholds >> state.target & 1:
        state.stage = sequence.STAND
    else:
        state.stage = sequence.RETREAT


def _hold(state: State) -> None:
    """11.3"""
    text = f"The defenders *hold {state.theatre.title(state.target)}*, at the cost of a step."
    state.tell("hold", state.enemy, text, "11.3")
    state.losses, state.retreating = (0, 1), False
    state.stage = sequence.DEFENCE_LOSSES


def _withdraw(state: State) -> None:
    state.stage = sequence.RETREAT


def _danger(state: State, side: str) -> int:
    """11.4: units that retreat from this combat do not make a hex safe."""
    others = [u.at for u in state.ground[side] if u.at >= 0 and u.type.index not in state.defenders]
    return control.enemy_zoc(state, side) & ~area_of(others)


def retreats(state: State, unit: Piece) -> dict[int, tuple[bool, list[int]]]:
    """Return for each hex where a retreat can end whether it must run a ZOC, and its path."""
    theatre, start = state.theatre, unit.at
    steps = theatre.steps[BY_MOTOR if unit.motor else ON_FOOT]
    danger, closed = _danger(state, unit.side), control.closed(state, unit.side)
    no_rest = danger | control.full(state, unit)
    ends: dict[int, tuple[bool, list[int]]] = {}
    paths: dict[int, tuple[bool, list[int]]] = {start: (False, [])}
    for distance in range(1, state.setting.figures.retreat + 1):
        further: dict[int, tuple[bool, list[int]]] = {}
        for hex, (exposed, path) in sorted(paths.items(), key=lambda item: item[1][0]):
            for to in steps[hex]:
                if theatre.grid.distance(start, to) == distance and not closed >> to & 1:
                    further.setdefault(to, (exposed or danger >> to & 1 == 1, [*path, to]))
        paths = {hex: way for hex, way in further.items() if no_rest >> hex & 1}
        ends.update({hex: way for hex, way in further.items() if hex not in paths})
    return ends


def _retreat_bar(state: State, piece: Piece) -> Bar | None:
    waiting = piece.type.ground and piece.at == state.target
    return None if waiting else ("is not a defender that has yet to retreat", "11.4")


def _refuges(state: State, unit: Piece) -> int:
    return area_of(retreats(state, unit))


def _no_refuge(state: State, unit: Piece, at: int) -> Bar | None:
    if bar := control.entry_bar(state, unit, at):
        return bar
    if _danger(state, unit.side) >> at & 1:
        return "is unsafe, so a retreat cannot end there", "11.4"
    return "is not the first safe hex with room on any path of retreat", "11.4"


def _retreat(state: State, unit: Piece, hex: int) -> None:
    (exposed, path), theatre = retreats(state, unit)[hex], state.theatre
    text = (
        f"{unit.ref} retreats to {theatre.title(hex)}{', through an enemy ZOC' if exposed else ''}."
    )
    names = [theatre.names[each] for each in (unit.at, *path)]
    state.tell("retreat", unit.side, text, "11.4", piece=unit.type.id, path=names)
    unit.marks |= EXPOSED if exposed else 0
    losses.lose_marker(state, unit)
    control.enter(state, unit, path)


def _after_retreats(state: State) -> None:
    for unit in _standing(state):
        losses.eliminate(state, unit, "11.4", trapped=True)
    state.stage = sequence.STRAGGLERS


def _straggler_bar(state: State, piece: Piece) -> Bar | None:
    return None if piece.marks & EXPOSED else ("did not retreat through an unsafe hex", "11.5")


def _straggle(state: State, unit: Piece) -> None:
    """11.5"""
    for defender in state.pieces(state.defenders):
        defender.marks &= ~EXPOSED
    losses.lose_step(state, unit, "11.5")


def _open_the_way(state: State) -> None:
    state.stage = sequence.ADVANCE


def _advance_bar(state: State, piece: Piece) -> Bar | None:
    """11.6"""
    if piece not in _survivors(state) or piece.at == state.target:
        return "is not an attacker that has yet to advance", "11.6"
    if bar := control.entry_bar(state, piece, state.target):
        return f"cannot advance, because the hex {bar[0]}", bar[1]
    return None


def _advance(state: State, unit: Piece) -> None:
    theatre, hex = state.theatre, state.target
    text, path = f"{unit.ref} advances into {theatre.title(hex)}.", [unit.at, hex]
    names = [theatre.names[each] for each in path]
    state.tell("advance", unit.side, text, "11.6", piece=unit.type.id, path=names)
    control.enter(state, unit, [hex])


LOSS: Final[LossOrder] = LossOrder(notation.LOSE, _loss_bar, _lose)

ATTACK_LOSSES: Final[Stage] = Stage("11.2", [LOSS], then=_after_attacker)
DEFENCE_LOSSES: Final[Stage] = Stage("11.2", [LOSS], then=_after_losses, reply=True)
STAND: Final[Stage] = Stage(
    "11.3", [PlainOrder(notation.HOLD, _hold), PlainOrder(notation.WITHDRAW, _withdraw)], reply=True
)
RETREAT: Final[Stage] = Stage(
    "11.4",
    [PlaceOrder(notation.RETREAT, _retreat_bar, _refuges, _no_refuge, _retreat, exact=True)],
    then=_after_retreats,
    reply=True,
)
STRAGGLERS: Final[Stage] = Stage(
    "11.5", [PieceOrder(notation.LOSE, _straggler_bar, _straggle)], then=_open_the_way, reply=True
)
ADVANCE: Final[Stage] = optional(
    "11.6", PieceOrder(notation.ADVANCE, _advance_bar, _advance), then=combat.conclude
)
