"""Companies coming into play, and artillery that stays off the table (7.7, 12.2)."""

from sandtable.engine.lattice import NOWHERE, points_in
from sandtable.games.kasserine import transport
from sandtable.games.kasserine.ledger import clock
from sandtable.games.kasserine.reach import enterable
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import DUE, OFF, Platoon, Team


def muster(state: State, side: str) -> None:
    for company in clock.due(state, side):
        clock.arrive(state, company)
        for platoon in company.type.platoons:
            state.muster(platoon, company, platoon.teams)
        if state.turn:
            state.armies[side].alert(f"{company.type.title} is due")


def arrow(state: State, platoon: Platoon) -> int:
    x, y = state.book.data.map.entries[platoon.company.type.data.entry].arrow
    return state.grid.point(x, y)


def _edge(state: State, point: int) -> tuple[int, int]:
    """Return the table edge that a point lies on, and the facing into the table from it."""
    grid = state.grid
    x, y = grid.xy(point)
    if x in (0, grid.length):
        return grid.rect(x, 0, x, grid.width), 4 if x else 0
    return grid.rect(0, y, grid.length, y), 6 if y else 2


def entries(state: State, platoon: Platoon) -> int:
    """12.2: return the points at which a platoon may arrive."""
    near = state.grid.around(state.enemy(platoon.side).held, state.figures.enemy_distance)
    points = state.grid.all & ~(near | state.mines)
    for team in platoon.teams:
        points &= enterable(state, team)
    stretch = points & state.ground.stretches[platoon.company.type.data.entry]
    edge = points & _edge(state, arrow(state, platoon))[0]
    if stretch or not edge:
        return stretch
    return 1 << state.grid.nearest(edge, arrow(state, platoon))


def line_up(state: State, platoon: Platoon, to: int) -> list[Team]:
    """Mount a platoon at its entry point, and return the teams that move on from there.

    Unless its player chose a point, it takes the nearest to where it is going, on that bank.
    With nowhere to go, it takes the nearest to its arrow that best keeps clear of its friends.
    """
    wishes = [each for each in (platoon.entry, to, arrow(state, platoon)) if each != NOWHERE]
    points = entries(state, platoon)
    points = points & state.ground.bank(wishes[0]) or points
    if platoon.entry == NOWHERE and to == NOWHERE:
        for room in range(1, state.figures.gather_spacing + 1):
            points = points & ~state.grid.around(state.armies[platoon.side].held, room) or points
    point = state.grid.nearest(points, wishes[0])
    if point == NOWHERE:
        return []
    for team in platoon.teams:
        team.at, team.facing = point, _edge(state, arrow(state, platoon))[1]
    for team, carrier in transport.seats(state, platoon.teams, anywhere=True):
        transport.board(state, team, carrier)
    return platoon.placed(DUE)


def gun_lines(state: State, platoon: Platoon) -> int:
    """7.7: return the points that a battery off the table may measure from."""
    grid, company = state.grid, platoon.company.type
    if state.book.data.map.entries[company.data.entry].open:
        return state.ground.stretches[company.data.entry]
    if not company.force.zone:
        return 1 << arrow(state, platoon)
    zone = points_in(state.ground.zones[company.force.zone])
    first, last = grid.xs[zone[0]], grid.xs[zone[-1]]
    return grid.rect(first, 0, last, 0) | grid.rect(first, grid.width, last, grid.width)


def stay_off(state: State, platoon: Platoon, point: int) -> None:
    for team in platoon.teams:
        state.lift(team, OFF)
        team.at, team.dug_in = point, False
    text = f"{platoon.named()} stays *off the table*, firing from {state.grid.name(point)}."
    state.tell("off", platoon.side, text, "7.7", piece=platoon.id)
