"""What the policy and the evaluation have said. Playouts meet the same positions many times."""

from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.gazala.judge import outlook, policy
from sandtable.games.gazala.judge.weights import fitted
from sandtable.games.gazala.state import AMBUSH, DESTROYED, RESERVE, Army, State

MOST_KEPT: Final = 4096

_choices: Final[dict[object, Action]] = {}
_chances: Final[dict[object, float]] = {}


def _army_key(army: Army) -> object:
    numbers = army.hqs.copy()
    for unit in army.units:
        number = (unit.spotted_until * 256 + unit.stands) * 65536 + unit.hex + 1
        if unit.bit:
            flags = int(unit.ready) + 2 * int(unit.moved) + 4 * int(unit.pinned)
            flags += 8 * int(unit.exposed) + 16 * int(unit.dug_in) + 32 * int(unit.garrison)
        else:
            flags = 64 + int(unit.place == RESERVE) + 2 * int(unit.place == AMBUSH)
            flags += 4 * int(unit.place == DESTROYED) + 8 * int(unit.tried)
        numbers.append(number * 128 + flags)
    closed = (army.enemy.entered, army.barred) if army.in_ambush else None
    return army.force, closed, tuple(numbers)


def _key(state: State) -> object:
    """Return all that the two can read, once the set-up is over."""
    mover = -1 if state.mover is None else state.mover.type.slot
    return (
        _army_key(state.north),
        _army_key(state.south),
        (state.turn, state.stage, state.to_act, state.impulses, state.ties, state.impulse),
        (state.points, state.may_transfer, mover, state.then, state.aim, state.allowance),
        (state.smoke, state.wire, state.mined, state.mined_boxes),
    )


def choice(state: State, random: Random) -> Action:
    """Return the policy's best action within an impulse, where it draws nothing from `random`."""
    key = _key(state)
    known = _choices.get(key)
    if known is None:
        if len(_choices) >= MOST_KEPT:
            _choices.clear()
        known = _choices[key] = policy.tallies(state, fitted(), random)[0].action
    return known


def chance(state: State) -> float:
    key = _key(state)
    known = _chances.get(key)
    if known is None:
        if len(_chances) >= MOST_KEPT:
            _chances.clear()
        levels, leads = outlook.figures(state)
        known = _chances[key] = fitted().chance(levels, leads)
    return known
