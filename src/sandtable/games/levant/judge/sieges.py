"""The chance that the Allies will hold one place when the game ends."""

from math import log1p
from typing import Final

from sandtable.engine.logistic import Features, logistic
from sandtable.engine.sides import ALLIES, AXIS, opponent
from sandtable.games.levant import sequence
from sandtable.games.levant.judge import assaults, weights
from sandtable.games.levant.pieces import GARRISON, LINE, Piece
from sandtable.games.levant.scripted import roads, worth
from sandtable.games.levant.state import State

PACE: Final = 10  # Half points of movement in a segment, on the whole.
CALL: Final = 16  # Troops this near a place can be called back to it.
MOPPING_UP: Final = 0.1  # What is left of a segment after its attacks.


def time_left(state: State, side: str, hex: int) -> float:
    """Return the segments in which a side can still fight for a hex."""
    pending = assaults.is_pending(state, side, state.theatre.grid.within(hex, 2))
    exploiting = state.stage == sequence.EXPLOITATION and state.side == side
    open_door = exploiting and not state.presence(opponent(side)).occupied >> hex & 1
    return worth.segments_left(state, side) + (1.0 if pending else MOPPING_UP * open_door)


def _assault(state: State, side: str, hex: int) -> Features:
    """An attack means most when it is imminent, and when there is no time to make it good."""
    odds, haste = assaults.clearing(state, side, hex), 1 / (worth.segments_left(state, ALLIES) + 1)
    now = assaults.is_pending(state, side, 1 << hex)
    odds *= 1 if side == ALLIES else -1
    return {
        "assault now": odds * now,
        "assault now, late": odds * now * haste,
        "assault next": odds * (not now),
        "assault next, late": odds * (not now) * haste,
    }


def _near(units: list[Piece], field: list[int], reach: float) -> float:
    """Return the fighting power within reach, which counts the less the further off it is."""
    total = 0.0
    for unit in units:
        if unit.at >= 0 and field[unit.at] < reach and not unit.marks & GARRISON:
            power = unit.strength + unit.steps + unit.type.support
            total += power * (1 - field[unit.at] / reach) * (0.7 if unit.oos else 1.0)
    return total


def _screen(state: State, hex: int, van: int) -> list[Piece]:
    """Return the Vichy units that stand between a place and the nearest Allied hex."""
    theatre, field = state.theatre, roads.distances(state.theatre, hex)
    whole = theatre.distance(van, hex)
    return [
        unit
        for unit in state.ground[AXIS]
        if theatre.is_hex(unit.at)
        and 0 < field[unit.at] < field[van]
        and theatre.distance(van, unit.at) + theatre.distance(unit.at, hex) <= whole + 1
    ]


def taking(state: State, hex: int) -> Features:
    """Describe a Vichy place. There is nothing to say of one that cannot fall."""
    theatre, field = state.theatre, roads.distances(state.theatre, hex)
    left = time_left(state, ALLIES, hex)
    lines = [unit for unit in state.ground[ALLIES] if unit.at >= 0 and unit.type.kind == LINE]
    if not left or not lines:
        return {}
    van = min(lines, key=lambda unit: field[unit.at]).at
    garrison, screen = state.stack(hex, AXIS), _screen(state, hex, van)
    steps, haste = sum([unit.steps for unit in garrison]), 1 / (left + 0.5)
    attack = log1p(_near(state.ground[ALLIES], field, PACE * (1 + 1.5 * left)))
    return _assault(state, ALLIES, hex) | {
        "base": 1.0,
        "base, in haste": haste,
        "base, with time": log1p(left),
        "attack": attack,
        "attack in haste": attack * haste,
        "march": -min(field[van] / PACE * haste, 3.0),
        "garrison": -log1p(worth.strength(garrison)),
        "garrison's steps": -steps * haste,
        "walls": -log1p(steps) * (theatre.strongholds >> hex & 1),
        "reserves": -log1p(_near(state.ground[AXIS], field, CALL)),
        "screen": -log1p(worth.strength(screen)),
        "lines to break": -len({unit.at for unit in screen}) * haste,
        "points": -log1p(state.setting.data.victory.points.get(theatre.names[hex], 0)),
    }


def keeping(state: State, hex: int) -> Features:
    """Describe an Allied place. There is nothing to say of one that cannot be retaken."""
    field, left = roads.distances(state.theatre, hex), time_left(state, AXIS, hex)
    if not left:
        return {}
    return _assault(state, AXIS, hex) | {
        "base": 1.0,
        "base, with time": log1p(left),
        "friends": log1p(_near(state.ground[ALLIES], field, CALL)),
        "enemies": -log1p(_near(state.ground[AXIS], field, CALL)),
    }


def is_last_chance(state: State, hex: int) -> bool:
    """Say whether the Allies' last attack on a hex is at hand, so that only its odds count."""
    fighting = state.program[state.step].stage in (sequence.TRANSFER, sequence.COMBAT)
    last = fighting and not worth.segments_left(state, ALLIES)
    return last and assaults.is_pending(state, ALLIES, 1 << hex)


def allied_at_end(state: State, hex: int) -> float:
    held = state.allied_places >> hex & 1
    if not held and is_last_chance(state, hex):
        return assaults.clearing(state, ALLIES, hex)
    features = keeping(state, hex) if held else taking(state, hex)
    if not features:
        return float(held)
    if held:
        return logistic(weights.KEEPING, features)
    # A place that decides the game alone is fought for in another way than one of many.
    return logistic(
        weights.STORMING if state.setting.data.victory.hold else weights.TAKING, features
    )
