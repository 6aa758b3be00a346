"""The moves of an assault: charging, falling back and breaking off (8.1 to 8.3, 8.6)."""

from collections.abc import Sequence

from sandtable.engine.lattice import points_in, set_of
from sandtable.games.kasserine import casualties, march
from sandtable.games.kasserine.formation import Leg
from sandtable.games.kasserine.reach import Going, Reach, nearest_free
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import DUE, Platoon, Team


def held(teams: Sequence[Team]) -> int:
    return set_of([team.at for team in teams])


def near(state: State, teams: Sequence[Team], others: Sequence[Team], inches: int) -> list[Team]:
    """Return those of the teams that are within a distance of any of the others."""
    points = state.grid.around(held(others), inches)
    return [team for team in teams if points >> team.at & 1]


def chargers(platoon: Platoon) -> list[Team]:
    """Return the teams that take part in a platoon's own assault (8.1)."""
    return [
        team
        for team in platoon.active()
        if team.kind.strikes and not team.kind.gun and not team.is_pinned() and not team.spent
    ]


def counterchargers(platoon: Platoon) -> list[Team]:
    return [t for t in platoon.active() if t.kind.strikes and (t.kind.on_foot or t.kind.vehicle)]


def plan(state: State, teams: Sequence[Team], target: Platoon) -> list[Leg]:
    """Return each team's charge to the free point nearest to any team of the target (8.2)."""
    if not teams:
        return []
    grid, prey = state.grid, [team.at for team in target.on_table()]
    going = Going(state, teams[0].platoon, True, most=state.figures.charge, close=True, charge=True)
    taken, legs = state.taken(), []
    for team in teams:
        taken ^= 1 << team.at
        reach = Reach(going, team)
        ends = [(grid.nearest(reach.points & ~taken, point), point) for point in prey]
        _, end, foe = min([(grid.gap(end, point), end, point) for end, point in ends])
        legs.append(Leg(team, end, grid.bearing(end, foe), reach))
        taken |= 1 << end
    return legs


def connects(state: State, legs: Sequence[Leg], target: Platoon) -> bool:
    close = state.grid.around(held(target.on_table()), state.figures.strike_distance)
    return set_of([leg.end for leg in legs]) & close != 0


def could_reach(state: State, platoon: Platoon, target: Platoon) -> bool:
    teams, figures = chargers(platoon), state.figures
    if not near(state, teams, target.on_table(), figures.charge + figures.strike_distance):
        return False
    return connects(state, plan(state, teams, target), target)


def declare(state: State, platoon: Platoon, target: Platoon) -> None:
    if could_reach(state, platoon, target):
        platoon.assault = target.id
        text = f"{platoon.named()} *declares an assault* on {target.named()}."
        state.tell("declare", platoon.side, text, "8.1", piece=platoon.id, target=target.id)


def fall_back(state: State, platoon: Platoon) -> None:
    """Return the active chargers to where they began (8.3)."""
    starts = dict(state.fight.starts)
    teams = [team for team in platoon.active() if team.id in starts]
    for team in teams:
        state.lift(team, DUE)
        team.free_to_cross()  # It goes back the way it came.
    paths = {}
    for team in teams:
        start, before = starts[team.id], team.at
        state.put(team, nearest_free(state, team, start) if state.taken() >> start & 1 else start)
        paths[team.id] = [state.grid.xy(before), state.grid.xy(team.at)]
    shown = {"piece": platoon.id, "paths": paths}
    state.tell("move", platoon.side, f"{platoon.named()} is *driven back*.", "8.3", **shown)
    casualties.pin(state, platoon, "8.3")


def break_off(state: State, platoon: Platoon, winner: Platoon) -> None:
    grid, going = state.grid, Going(state, platoon, close=True)
    taken, legs = state.taken(), []
    for team in platoon.active():
        taken ^= 1 << team.at
        reach = Reach(going, team)
        points, inches = reach.points & ~taken, 1
        # Only the outermost ring of points need be measured one by one.
        while going.enemy and (farther := points & ~grid.around(going.enemy, inches)):
            points, inches = farther, inches + 1
        end = -max([(grid.gap_to(going.enemy, point), -point) for point in points_in(points)])[1]
        legs.append(
            Leg(team, end, grid.bearing(team.at, end) if end != team.at else team.facing, reach)
        )
        taken |= 1 << end
    march.carry_out(state, platoon, legs, "*breaks off*", "8.6")
    casualties.pin(state, platoon, "8.6")
    inches = state.figures.break_off_distance
    while caught := near(state, platoon.on_table(), winner.active(), inches):
        casualties.destroy(state, caught[0])
