"""The movement orders that a platoon considers."""

from math import atan2, cos, sin
from typing import Final

from sandtable.engine.lattice import FACINGS, NOWHERE
from sandtable.games.kasserine import orders, reach, route, transport
from sandtable.games.kasserine.orders import ANY_FACING, HOLDING, Order
from sandtable.games.kasserine.scripted import exchange
from sandtable.games.kasserine.scripted.exchange import Enemy
from sandtable.games.kasserine.scripted.forces import LINE, OBSERVER, Unit, inches
from sandtable.games.kasserine.scripted.posts import Post
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import REAR

RIDE: Final = 30  # Infantry mount for a journey longer than this,
TOW: Final = 12  # and guns for one longer than this.
LOOKOUT: Final = 36  # An observer looks for a view of enemies this near.
LANES: Final = (-0.8, -0.35, 0.35, 0.8)  # Radians to either side of the line of march.
LANE_TURNS: Final = 3
PREY: Final = 3


def ordered(kind: str, switches: list[str], to: int = NOWHERE, facing: int = ANY_FACING) -> Order:
    """Return an order just as the notation would give it. Every order holds good at night."""
    return Order(kind, to, facing=facing, switches=orders.switches_of([*switches, orders.NIGHT]))


def listed(state: State, unit: Unit, post: Post, start: int, enemies: list[Enemy]) -> list[Order]:
    """Return the orders, the best of equals first. `start` is where the platoon is or comes on."""
    if unit.platoon.is_due():
        return _marches(state, unit, post, start)
    found = [HOLDING, ordered(orders.DIG, [])]
    if post.away(start) > post.slack:
        found += _marches(state, unit, post, start)
    if "pioneer" in unit.kind.traits and state.mines:
        found.append(ordered(orders.GAP, []))
    ken = LOOKOUT if unit.arm == OBSERVER else unit.arms.range + unit.pace
    near = [e.unit for e in enemies if state.grid.within(e.unit.at, start, max(e.reach, ken))]
    if near or post.is_crowded(unit.at):
        found += _steps(state, unit, post, enemies if near else [])
    if unit.arm in LINE:
        near.sort(key=lambda foe: state.grid.gap(foe.at, start))
        found += [ordered(orders.ASSAULT, [])._replace(target=foe.id) for foe in near[:PREY]]
    return found


def _marches(state: State, unit: Unit, post: Post, start: int) -> list[Order]:
    """Return the ways of making for the post: riding or on foot, straight or in a lane beside."""
    platoon, journey = unit.platoon, post.away(start) - post.slack
    plain = [orders.EXTRA] if unit.company.nation.extra_move and unit.arm in LINE else []
    ways = [plain]
    if unit.mounted and not platoon.is_due():
        ways.append([*plain, orders.DISMOUNT])
    elif not unit.mounted and unit.transports and not platoon.pinned:
        at_hand = not platoon.placed(REAR) or transport.may_recall(state, platoon)
        if at_hand and journey > (TOW if unit.kind.gun else RIDE):
            ways.append([*plain, orders.MOUNT])
    if journey > unit.pace:
        ways = [[*way, orders.DOUBLE] for way in ways] + ways
    end = [] if unit.kind.vehicle else [orders.ENTRENCH if post.front.held else orders.UNLOAD]
    found = [ordered(orders.MOVE, way + end, post.at) for way in ways]
    if journey > 2 * unit.pace and (unit.mounted or not unit.kind.gun):
        lanes = _lanes(state, unit, post, start, journey)
        simple = [way for way in ways if orders.MOUNT not in way and orders.DISMOUNT not in way]
        found += [ordered(orders.MOVE, way, to) for to in lanes for way in simple]
    return found


def _lanes(state: State, unit: Unit, post: Post, start: int, journey: float) -> list[int]:
    """Return the far ends of some stretches of good going that fan out towards the post."""
    grid, lead = state.grid, unit.transports[0] if unit.mounted else unit.lead
    good = reach.enterable(state, lead) & ~(state.ground.rough | state.mines)
    (x, y), (far_x, far_y) = grid.xy(start), grid.xy(post.at)
    ahead, pace = atan2(far_y - y, far_x - x), lead.kind.rates[1]
    length, found = min(journey, 2 * LANE_TURNS * pace), []
    for turn in LANES:
        dx, dy = round(length * cos(ahead + turn)), round(length * sin(ahead + turn))
        end = start
        for point in grid.trace(start, grid.point(x + dx, y + dy)):
            if not good >> point & 1:
                break
            end = point
        if inches(state, start, end) >= pace:
            found.append(end)
    return found


def _steps(state: State, unit: Unit, post: Post, enemies: list[Enemy]) -> list[Order]:
    """Return moves of one turn, in each direction and into cover, and a turn on the spot."""
    grid, figures = state.grid, state.figures
    pace = min(unit.pace, figures.night_rate if state.night else figures.stride)
    ground = reach.enterable(state, unit.lead) & state.ground.bank(unit.at)
    ground &= ~(state.mines | state.ground.river | 1 << unit.at)
    ground &= ~grid.around(state.enemy(state.side).held, figures.enemy_distance)
    strides = [pace - 1, pace // 2] if pace > 8 and unit.arm in LINE else [pace - 1]
    (x, y), points = grid.xy(unit.at), []
    for facing in [] if unit.kind.heavy else range(len(FACINGS)):
        dx, dy = route.unit(facing)
        points += [grid.point(x + dx * each // 10, y + dy * each // 10) for each in strides]
    if cover := ground & state.ground.areas & grid.disc(unit.at, unit.kind.rates[2]):
        points += [grid.nearest(cover, at) for at in (unit.at, post.at)]
    if post.prize and (goal := ground & post.goal & ~state.taken()):
        points += [grid.nearest(goal, at) for at in (unit.at, post.front.at)]
    switches = [orders.DISMOUNT] if unit.mounted and enemies else []
    found = [
        ordered(orders.MOVE, switches, point, exchange.facing(state, unit, point, enemies))
        for point in dict.fromkeys(points)
        if ground >> point & 1
    ]
    if unit.kind.armoured and enemies:
        facing = exchange.facing(state, unit, unit.at, enemies)
        found.append(ordered(orders.HOLD, [], facing=facing))
    return found
