"""The minefield, the demolition team and the armies before turn 1 (12.1)."""

from sandtable.engine.errors import IllegalAction
from sandtable.engine.lattice import NOWHERE
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.kasserine import arrivals, formation, stages, transport, works
from sandtable.games.kasserine.ledger.book import DEMOLITION
from sandtable.games.kasserine.orders import ANY_FACING, BLOCK
from sandtable.games.kasserine.reach import enterable
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import DUE, Platoon, Team


def minefield(state: State, corner: int, along: str) -> tuple[int, ...]:
    """Return the sections of a minefield with this lowest corner, or refuse it."""
    grid, figures, field = state.grid, state.figures, state.book.data.minefield
    size, (x, y) = figures.mine_section_size, grid.xy(corner)
    offsets = range(0, figures.mine_sections * size, size)
    corners = [(x + n, y) if along == "x" else (x, y + n) for n in offsets]
    far_x, far_y = corners[-1][0] + size - 1, corners[-1][1] + size - 1
    if far_x > grid.length or far_y > grid.width:
        raise IllegalAction("Part of that minefield would be off the table.", "5.8")
    if field is None or grid.rect(x, y, far_x, far_y) & ~state.ground.zones[field.zone]:
        raise IllegalAction("That minefield is too near the Axis edge.", "12.1")
    return tuple([grid.point(x, y) for x, y in corners])


def lay_mines(state: State, sections: tuple[int, ...]) -> None:
    works.set_mines(state, sections)
    if sections:
        text = f"The Allies lay *mines* from {state.grid.name(sections[0])}."
        state.tell("mines", ALLIES, text, "12.1")
    arrivals.muster(state, ALLIES)
    state.go_to(stages.DEMOLITION)


def lay_default_mines(state: State) -> None:
    field = state.book.data.minefield
    if field is None:
        lay_mines(state, ())
    else:
        corner = state.grid.point(field.corner[0], field.corner[1])
        lay_mines(state, minefield(state, corner, field.along))


def demolition_posts(state: State) -> int:
    near = state.grid.around(state.ground.bridge, state.figures.demolition_distance)
    return near & ~state.mines & ~(state.ground.river & ~state.ground.bridge)


def post_demolition(state: State, point: int) -> None:
    """Detach the demolition team to a point, or to NOWHERE to do without it (13.4)."""
    plan = state.book.data.demolition
    if plan is not None and point != NOWHERE:
        parent = state.platoons[plan.platoon]
        type = state.book.platoons[state.book.demolition]
        place(state, state.muster(type, parent.company, [parent.teams.pop().type]), point)
        state.demolition = True
    _begin(state, ALLIES)


def post_default_demolition(state: State) -> None:
    plan, point = state.book.data.demolition, NOWHERE
    if plan is not None:
        point = state.grid.point(plan.at[0], plan.at[1])
        point = state.grid.nearest(demolition_posts(state), point)
    post_demolition(state, point)


def _begin(state: State, side: str) -> None:
    """Set out an army as the scenario suggests. Its player may then change anything."""
    state.side = side
    arrivals.muster(state, side)
    for platoon in state.army().platoons:
        if platoon.is_due():
            place(state, platoon, default_point(state, platoon))
    state.go_to(stages.DEPLOY)


def finish(state: State) -> None:
    if state.side == ALLIES:
        _begin(state, AXIS)
    else:
        state.go_to(stages.NEW_TURN)


def default_point(state: State, platoon: Platoon) -> int:
    x, y = state.book.data.setup[platoon.id]
    return state.grid.point(x, y)


def zone(state: State, team: Team) -> int:
    """12.1: return the points on which a team may deploy, whether free or not."""
    platoon = team.platoon
    if platoon.type.role == DEMOLITION:
        return demolition_posts(state) & enterable(state, team)
    points = state.ground.zones[platoon.company.type.force.zone]
    return points & enterable(state, team) & ~state.mines


def place(
    state: State,
    platoon: Platoon,
    point: int,
    shape: str = BLOCK,
    facing: int = ANY_FACING,
    mounted: bool = False,
) -> None:
    """12.1: set a platoon out in formation, with its first team at or near a point."""
    if facing == ANY_FACING:
        facing = 0 if platoon.side == AXIS else 4
    for team in platoon.teams:
        state.lift(team, DUE)
        team.free_to_cross()
        team.facing = facing
    for team, carrier in transport.seats(state, platoon.teams, anywhere=True) if mounted else []:
        transport.board(state, team, carrier)
    teams = platoon.placed(DUE)
    placed: dict[Team, int] = {}
    for k, team in enumerate(teams):
        free = zone(state, team) & ~state.taken()
        if k:
            slot = formation.slot(state, teams[0], teams[0].at, facing, shape, k)
            placed[team] = formation.choose(state, team, free, placed, slot)
        else:
            placed[team] = state.grid.nearest(free, point)
        state.put(team, placed[team])
        team.dug_in = platoon.company.type.force.dug_in and not team.kind.vehicle
