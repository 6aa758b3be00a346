"""Foxholes, the minefield and the bridge (5.5, 5.8, 5.9, 13.4)."""

from sandtable.engine.lattice import points_in
from sandtable.games.kasserine import casualties, prizes
from sandtable.games.kasserine.ledger import bridge, going
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import Platoon, Team


def diggers(platoon: Platoon) -> list[Team]:
    return [team for team in platoon.on_table() if not team.kind.vehicle and not team.dug_in]


def dig(state: State, platoon: Platoon) -> bool:
    teams, test = diggers(platoon), going.skill(platoon.company)
    done = state.test(test, "5.5", platoon.side, platoon.named(), "*digs in*", "fails to dig in")
    platoon.laboured = True
    for team in teams:
        team.dug, team.dug_in = True, done
    return done


def section(state: State, corner: int) -> int:
    x, y = state.grid.xy(corner)
    more = state.figures.mine_section_size - 1
    return state.grid.rect(x, y, x + more, y + more)


def set_mines(state: State, sections: tuple[int, ...]) -> None:
    state.sections, state.mines = sections, 0
    for corner in sections:
        state.mines |= section(state, corner)


def gappers(state: State, platoon: Platoon) -> list[Team]:
    """Return the infantry teams that are near enough to mines to gap them."""
    near = state.grid.around(state.mines, state.figures.gap_distance)
    return [team for team in platoon.on_table() if team.kind.infantry and near >> team.at & 1]


def gap(state: State, platoon: Platoon) -> None:
    """Let each team try to lift the section nearest to it."""
    for team in [] if platoon.pinned else gappers(state, platoon):
        if team in gappers(state, platoon):  # An earlier team may have lifted its section.
            team.spent = platoon.laboured = True
            test = going.gapping(platoon.company, "pioneer" in team.kind.traits)
            who = casualties.name(team)
            if state.test(test, "5.9", platoon.side, who, "*lifts the mines*", "fails to gap"):
                point = state.grid.nearest(state.mines, team.at)
                left = [each for each in state.sections if not section(state, each) >> point & 1]
                set_mines(state, tuple(left))


def may_blow(state: State) -> bool:
    sappers = state.platoons.get(state.book.demolition)
    if sappers is None or not sappers.teams or not bridge.may_try(state):
        return False
    return not sappers.teams[0].spent or state.side != sappers.side


def blow(state: State) -> None:
    """13.4"""
    sappers = state.platoons[state.book.demolition]
    if not bridge.attempt(state, sappers.company, sappers.pinned):
        return
    for point in points_in(state.ground.bridge):
        if point in state.at:
            team = state.at[point]
            casualties.alarm(state, team.platoon)
            for victim in team.with_passengers():
                casualties.destroy(state, victim)
    prizes.sink(state, state.ground.bridge)
    for army in state.armies.values():
        army.alert("The bridge is down")
