"""The dash: in the last turns, every platoon that can count at its objective makes for it.

One order cannot send several platoons to one point, so a dash is a run of orders. Each has the
switch `keep`, which the scripted player does not use, and which so shows that one has begun.
"""

from typing import Final

from sandtable.games.kasserine import orders
from sandtable.games.kasserine.orders import Order
from sandtable.games.kasserine.scripted import exchange, moves, options, strategy
from sandtable.games.kasserine.scripted.forces import LINE, Unit, inches
from sandtable.games.kasserine.scripted.survey import Survey
from sandtable.games.kasserine.state import State

TURNS: Final = 3
DOUBLE_PACE: Final = 2


def is_time(state: State) -> bool:
    return state.turn > 0 and strategy.time_left(state) <= TURNS


def has_begun(state: State) -> bool:
    platoons = state.army().platoons
    return is_time(state) and any(p.went and orders.KEEP in p.order.switches for p in platoons)


def onto_objective(seen: Survey, unit: Unit, switches: list[str]) -> Order:
    state, post = seen.state, seen.posts[unit.id]
    to = state.grid.nearest(post.goal & ~state.taken() or post.goal, post.front.at)
    short = inches(state, unit.at, to) - state.figures.objective_distance
    wanted = [*switches, *[orders.DISMOUNT] * unit.mounted]
    wanted += [orders.EXTRA] * bool(unit.company.nation.extra_move)
    wanted += [orders.DOUBLE] * (short > unit.pace * strategy.time_left(state))
    return options.ordered(orders.MOVE, wanted, to, exchange.facing(state, unit, to, seen.enemies))


def _joins(seen: Survey, unit: Unit) -> bool:
    state, post = seen.state, seen.posts[unit.id]
    if not (unit.holds and unit.arm in LINE and unit.active) or (unit.kind.gun and unit.dug_in):
        return False
    there = [team for team in unit.active if post.goal >> team.at & 1]
    short = inches(state, unit.at, post.front.at) - state.figures.objective_distance
    if 2 * len(there) > len(unit.active) or (unit.dug_in and short <= 1):
        return False
    return short <= DOUBLE_PACE * unit.pace * strategy.time_left(state)


def remaining(state: State, seen: Survey) -> dict[str, Order]:
    """Return the order for each platoon that has yet to join the dash in this turn."""
    units = [unit for unit in seen.units if moves.heeds(state, unit) and _joins(seen, unit)]
    return {unit.id: onto_objective(seen, unit, [orders.KEEP]) for unit in units}
