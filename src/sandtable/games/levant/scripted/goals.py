"""Where each unit is bound: a prize to take, or one of its own side's that needs help."""

from typing import Final

from sandtable.engine.hexes import hexes_in
from sandtable.engine.sides import ALLIES, opponent
from sandtable.games.levant import movement, sequence
from sandtable.games.levant.pieces import FOOT, FUELLED, LINE, Piece
from sandtable.games.levant.scripted import raiding, roads, worth
from sandtable.games.levant.scripted.guard import Guard
from sandtable.games.levant.scripted.picking import placed
from sandtable.games.levant.state import State
from sandtable.games.levant.theatre import BY_MOTOR

LATER: Final = 0.75  # What is left of a prize that is one segment further off.
HOLDERS: Final = 2  # Enemy units this near to a prize defend it.
ODDS: Final = 2.5
FRONT: Final = 7  # The strength that can be brought to bear on a prize from each open side.
HELP: Final = 0.18  # The share of a friendly prize's peril that a segment's march towards it saves.
RAID: Final = 0.12  # Likewise for Vichy, of a weakly held prize.
PUSH: Final = 0.2  # What a segment's advance is worth to the Allies, for each point of strength.
KEEP: Final = 0.05  # And each half point nearer to a place that they must hold.


class Goal:
    """`rate` is the worth of each half point gained, until the goal is `near` enough."""

    def __init__(self, distances: list[int], rate: float, near: int) -> None:
        self.distances = distances
        self.rate = rate
        self.near = near


def _pace(state: State, unit: Piece) -> int:
    return movement.allowance(state, placed(unit, unit.at, FUELLED))


def _holders(state: State, hex: int, side: str) -> int:
    near = state.theatre.grid.within(hex, HOLDERS)
    return worth.strength([u for u in state.ground[side] if u.at >= 0 and near >> u.at & 1])


def _host(state: State, hex: int) -> int:
    """Return the most strength that is of use against a prize. The rest would only queue."""
    return FRONT * max(len(state.theatre.steps[BY_MOTOR][hex]), 2)


def wanted(state: State, side: str) -> dict[int, float]:
    """Return the worth of each prize that the enemy holds, and of each of his raiders."""
    enemy = opponent(side)
    theirs = state.places(enemy)
    found = {hex: value for hex, value in worth.prizes(state).items() if theirs >> hex & 1}
    for hex in hexes_in(state.presence(enemy).occupied):
        if value := raiding.intrusion(state, side, hex):
            found[hex] = found.get(hex, 0.0) + value
    return found


def _conquest(state: State, unit: Piece, guard: Guard) -> Goal | None:
    """Each prize draws units until those nearer to it are enough for its defenders."""
    theatre, enemy, pace = state.theatre, guard.outlook.enemy, _pace(state, unit)
    prizes = wanted(state, unit.side)
    fields = {hex: roads.distances(theatre, hex) for hex in prizes}
    if not fields:
        return None
    friends = [u for u in state.ground[unit.side] if u.at >= 0 and u.type.kind == LINE]
    nearest = [min([field[friend.at] for field in fields.values()]) for friend in friends]
    left, invading = worth.segments_left(state, unit.side) + 1, unit.side == ALLIES
    chosen, most = 0, 0.0
    for hex, field in fields.items():
        holders, distance = _holders(state, hex, enemy), field[unit.at]
        if not invading and (holders >= unit.strength + 1 or unit.type.kind != LINE):
            continue
        ahead = 0.0
        for friend, least in zip(friends, nearest, strict=True):
            if field[friend.at] < distance:
                ahead += friend.strength * (1.0 if field[friend.at] <= least + 4 else 0.3)
        crowding = (
            ahead / min(3 + ODDS * holders, _host(state, hex)) if unit.type.kind == LINE else 0.0
        )
        time = distance / pace
        draw = prizes[hex] ** 0.7 * LATER**time / (1 + crowding**2)
        draw *= (0.2 if time > 1.5 * left else 1.0) * (1.0 if unit.type.kind == LINE else ahead + 1)
        if draw > most:
            chosen, most = hex, draw
    if not most:
        return None
    rate = PUSH * (2 + unit.strength + unit.type.support) if invading else RAID * most
    return Goal(fields[chosen], rate / min(pace, 10), 0)


def _rescue(state: State, unit: Piece, guard: Guard) -> Goal | None:
    chosen, most, pace = 0, 0.0, _pace(state, unit)
    for hex in guard.totals:
        draw = guard.peril(hex) * LATER ** (roads.distances(state.theatre, hex)[unit.at] / pace)
        if draw > most:
            chosen, most = hex, draw
    return Goal(roads.distances(state.theatre, chosen), HELP * most / pace, 4) if most else None


def goal(state: State, unit: Piece, guard: Guard) -> Goal | None:
    if (hex := worth.winning_hex(state, unit.side)) >= 0:
        return Goal(roads.distances(state.theatre, hex), KEEP * (2 + unit.strength), 0)
    may_exploit = unit.type.mobility != FOOT and state.stage != sequence.EXPLOITATION
    if not may_exploit and not worth.segments_left(state, unit.side):
        return None
    goals = [
        found for found in (_conquest(state, unit, guard), _rescue(state, unit, guard)) if found
    ]
    return max(goals, key=lambda each: each.rate) if goals else None
