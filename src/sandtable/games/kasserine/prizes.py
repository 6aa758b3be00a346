"""Abandoned and captured vehicles on the table (13.5)."""

from collections.abc import Sequence

from sandtable.games.kasserine.ledger import captures
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import TABLE, Team


def abandon(state: State, team: Team) -> None:
    state.abandoned[team.id] = (team.at, team.facing)
    state.remove(team)
    captures.abandon(state, team.id)


def seize(state: State, movers: Sequence[Team]) -> None:
    """13.5: capture each abandoned vehicle that one of these teams touches as it ends its move."""
    for vehicle, (point, _) in sorted(state.abandoned.items()):
        for team in movers:
            if (
                team.place == TABLE
                and state.grid.gap(team.at, point) <= state.figures.capture_distance**2
                and captures.may_capture(state, team.platoon.company, vehicle)
            ):
                captures.capture(state, vehicle, team.platoon.id)


def crew(state: State) -> None:
    """13.5: put the vehicles captured since the last Axis player turn into service."""
    for vehicle, captor in captures.crew(state, state.platoons).items():
        point, facing = state.abandoned.pop(vehicle)
        if not captor:
            state.gone = (*state.gone, vehicle)
            continue
        platoon, type = state.platoons[captor], state.book.teams[vehicle]
        if not type.kind.transport:
            state.detached = (*state.detached, vehicle)
            detachment = state.book.platoons[f"K{len(state.detached)}"]
            platoon = state.muster(detachment, platoon.company, [])
        team = Team(type, platoon)
        team.facing = facing
        platoon.teams.append(team)
        state.put(team, point)


def sink(state: State, points: int) -> None:
    """Remove the abandoned vehicles on some points."""
    for vehicle, (point, _) in sorted(state.abandoned.items()):
        if points >> point & 1:
            del state.abandoned[vehicle], state.prizes[vehicle]
            state.gone = (*state.gone, vehicle)
