"""The plan of a platoon's move: every team's end point, before any die is rolled (16.3 to 16.5)."""

from collections.abc import Sequence

from sandtable.engine.errors import IllegalAction
from sandtable.engine.lattice import NOWHERE
from sandtable.games.kasserine import command, orders, refusals, route
from sandtable.games.kasserine.orders import ANY_FACING, Adjustment, Order
from sandtable.games.kasserine.reach import Going, Reach, nearest_free
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import DUE, Team


class Leg:
    """One team's part in a move. Its path is worked out only if somebody needs it."""

    def __init__(
        self, team: Team, end: int, facing: int, reach: Reach | None, path: Sequence[int] = ()
    ) -> None:
        self.team = team
        self.start = team.at
        self.end = end
        self.facing = facing
        self.reach = reach
        self._path = list(path)

    def path(self) -> list[int]:
        if not self._path:
            self._path = self.reach.path(self.end) if self.reach else [self.end]
        return self._path

    def is_safe(self) -> bool:
        """Say whether it is known without a path that the team can neither bog nor meet mines."""
        reach = self.reach
        if reach is None or reach.going.mines:
            return False
        return not self.team.kind.vehicle or reach.smooth >> self.end & 1 == 1


class Plan:
    """`goal` is where the route ends, if the platoon is following one."""

    def __init__(self, going: Going, legs: list[Leg], goal: int) -> None:
        self.going = going
        self.legs = legs
        self.goal = goal


def slot(state: State, guide: Team, at: int, facing: int, shape: str, k: int) -> tuple[int, int]:
    """16.4: return where team k belongs when the guide is at a point, in tenths of an inch."""
    figures = state.figures
    space = min(figures.spacing, guide.command_distance(figures.vehicle_command))
    file, back = (k // 2, space * (k % 2)) if shape == orders.BLOCK else (k, 0)
    if shape == orders.COLUMN:
        file, back = 0, figures.column_spacing * k
    left = space * alternate(file)
    x, y = route.unit(facing)
    xs, ys = state.grid.xs, state.grid.ys
    return xs[at] * 10 - left * y - back * x, ys[at] * 10 + left * x - back * y


def alternate(n: int) -> int:
    """Return 0, 1, -1, 2, -2 and so on."""
    return (n + 1) // 2 if n % 2 else -(n // 2)


def choose(
    state: State, team: Team, points: int, placed: dict[Team, int], place: tuple[int, int]
) -> int:
    """Return the point nearest a team's slot, in command if it can be. The guide is first."""
    chain = command.linked(state, next(iter(placed)), placed)
    points = (
        points & command.area(state, team, chain)
        or points & command.area(state, team, placed)
        or points
    )
    return state.grid.nearest_tenths(points, place[0], place[1])


def plan(
    state: State,
    teams: list[Team],
    order: Order,
    fixed: Sequence[Adjustment] = (),
    most: int = 0,
) -> Plan:
    """Return the move of a platoon's active teams. A fixed end point may be refused."""
    platoon, guide = teams[0].platoon, teams[0]
    mines, double = orders.MINES in order.switches, orders.DOUBLE in order.switches
    going = Going(state, platoon, mines, most=most)
    if order.to == NOWHERE:
        return form(going, teams, order, [guide.at], NOWHERE, fixed)
    hasty = going
    if double and not most and not state.night and not any(team.is_pinned() for team in teams):
        hasty = Going(state, platoon, double=True)
    way, goal = route.find(state, teams, order.to, mines, double, route.longest(hasty, teams))
    taken = state.taken()
    for each in fixed:
        taken |= 1 << each.to
    path = route.follow(going, teams, way, taken)
    if hasty is not going and not any(hasty.barred >> team.at & 1 for team in teams):
        farther = route.follow(hasty, teams, way, taken)
        if len(farther) > len(path):
            going, path = hasty, farther
    return form(going, teams, order, path, goal, fixed)


def form(
    going: Going,
    teams: list[Team],
    order: Order,
    path: list[int],
    goal: int,
    fixed: Sequence[Adjustment] = (),
) -> Plan:
    """Return the plan in which the guide takes this path and the others form on it."""
    state, guide = going.state, teams[0]
    chosen = {each.team: each for each in fixed}
    taken, kept = state.taken(), 0
    for each in fixed:
        kept |= 1 << each.to
    forming = order.to != NOWHERE or guide.place == DUE
    facing, shape = order.facing, order.formation
    placed: dict[Team, int] = {}
    legs: list[Leg] = []
    for k, team in enumerate(teams):
        if team.place != DUE:
            taken &= ~(1 << team.at)
        reach, own, end = None, chosen.get(team.id), team.at
        if own is not None:
            reach, end = Reach(going, team), own.to
            refusals.check_end(reach, team, end, taken)
            path = path if k else reach.path(end)
        elif k == 0:
            end = path[-1]
        elif forming:
            rough = not team.kind.vehicle or route.is_rough(state, path)
            reach = Reach(going, team, rough)
            free = reach.points & ~(taken | kept)
            place = slot(state, guide, placed[guide], facing, shape, k)
            end = choose(state, team, free, placed, place) if free else end
        if taken >> end & 1:  # An arriving team with nowhere to stand (12.2).
            reach, end = None, nearest_free(state, team, team.at, taken | kept)
        if k == 0 and forming:
            if facing == ANY_FACING:
                facing = state.grid.bearing(team.at, path[-1]) if len(path) > 1 else team.facing
            if state.night and len(path) > 1 and route.is_by_road(state, path):
                shape = orders.COLUMN  # 11.4
        turned = _facing(state, team, end, facing, own)
        legs.append(Leg(team, end, turned, reach, path if k == 0 and end == path[-1] else ()))
        placed[team] = end
        taken |= 1 << end
    if fixed:
        _check_command(state, [leg for leg in legs[1:] if leg.team.id in chosen], placed)
    return Plan(going, legs, goal)


def _facing(state: State, team: Team, end: int, facing: int, own: Adjustment | None) -> int:
    if own is not None and own.facing != ANY_FACING:
        return own.facing
    if facing != ANY_FACING:
        return facing
    return team.facing if end == team.at else state.grid.bearing(team.at, end)


def _check_command(state: State, legs: list[Leg], placed: dict[Team, int]) -> None:
    guide = next(iter(placed))
    everyone = {**{team: team.at for team in guide.platoon.on_table()}, **placed}
    chain = command.linked(state, guide, everyone)
    others = state.enemy(guide.platoon.side).held
    for point in [*everyone.values(), *[p for p, t in state.at.items() if t not in everyone]]:
        others |= 1 << point
    for leg in legs:
        strays = leg.team not in chain and leg.end != leg.start
        if (
            strays
            and leg.reach
            and leg.reach.points & command.area(state, leg.team, chain) & ~others
        ):
            raise IllegalAction(refusals.out_of_command(state, leg.team, leg.end), "2.4")
