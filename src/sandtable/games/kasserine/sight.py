"""Sight, concealment and cover among teams (3.6, 3.7, 3.8, 7.6, 11.1)."""

from sandtable.engine.lattice import points_in
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.kasserine.ground import BLOCKED, CLEAR, SMOKED
from sandtable.games.kasserine.ledger import night
from sandtable.games.kasserine.ledger.rolls import FACES
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import Platoon, Team


def between(state: State, a: int, b: int) -> int:
    """Return BLOCKED, CLEAR, SCREENED or SMOKED."""
    seen = state.ground.sight(a, b)
    ours, theirs = state.armies[AXIS].smoke, state.armies[ALLIES].smoke
    if seen != BLOCKED and (ours or theirs):
        line = [a, b, *state.grid.trace(a, b)]
        if not (ours.isdisjoint(line) and theirs.isdisjoint(line)):
            return SMOKED if state.grid.within(a, b, state.figures.smoke_sight) else BLOCKED
    return seen


def vision(state: State, platoon: Platoon) -> int:
    """Return how far a platoon sees at night or, until it has rolled, how far it might."""
    return platoon.vision or FACES * state.figures.night_sight


def must_look(state: State, platoon: Platoon) -> bool:
    return state.night and not platoon.vision


def look(state: State, platoon: Platoon) -> None:
    if must_look(state, platoon):
        platoon.vision = night.look(state, platoon.company, platoon.named())


def view(state: State, team: Team, point: int) -> int:
    """11.1: return what lies between a team and a point, which darkness may block as well."""
    if state.night and not state.grid.within(team.at, point, vision(state, team.platoon)):
        there = state.at.get(point)
        if there is None or there.flash < state.player_turn() - 1:
            return BLOCKED
    return between(state, team.at, point)


def is_concealed(state: State, target: Team, seen: int = CLEAR) -> bool:
    """3.6"""
    return (
        seen != CLEAR
        or state.night
        or target.dug_in
        or state.ground.area[target.at] != 0
        or (target.kind.on_foot and not target.moved)
    )


def is_gone_to_ground(target: Team, seen: int = CLEAR) -> bool:
    """3.7"""
    if seen == SMOKED:
        return True
    if target.shot or target.assaulted or target.platoon.scouted:
        return False
    if target.kind.recce:
        return not target.platoon.doubled  # 13.7
    return not target.moved and not target.dug


def is_sheltered(state: State, target: Team, shooter: Team | None = None) -> bool:
    """Say whether terrain, or a shield against this shooter, gives bulletproof cover."""
    if target.kind.vehicle:
        return False
    if state.ground.terrain(target.at).bulletproof:
        return True
    return (
        shooter is not None
        and target.kind.shield
        and state.grid.in_front(target.at, target.facing, shooter.at)
    )


def enemies_near(state: State, team: Team, inches: int) -> list[Team]:
    near = state.grid.disc(team.at, inches) & state.enemy(team.platoon.side).held
    return [state.at[point] for point in points_in(near)]


def has_contact(state: State, platoon: Platoon) -> bool:
    """Say whether a platoon has an enemy in sight nearby, whatever the light (16.8)."""
    for team in platoon.on_table():
        for enemy in enemies_near(state, team, state.figures.alert_distance):
            if state.ground.sight(team.at, enemy.at) != BLOCKED:
                return True
    return False
