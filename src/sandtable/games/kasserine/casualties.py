"""What befalls teams: hits, pinning, bailing and destruction (2.3, 5.6, 6.6 to 6.8)."""

from collections.abc import Sequence

from sandtable.engine.words import counted
from sandtable.games.kasserine.ledger.attacks import BAILED, DESTROYED, Effect
from sandtable.games.kasserine.ledger.book import DEMOLITION, HQ
from sandtable.games.kasserine.ledger.rolls import Check
from sandtable.games.kasserine.reach import nearest_free
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import GONE, Platoon, Team


def name(team: Team) -> str:
    return f"{team.kind.name} {team.id}"


def toll(hits: int, effects: Sequence[Effect]) -> str:
    """Return the outcome of an attack in the words of the log."""
    if not hits:
        return "*no hits*"
    fates = list(dict(effects).values())
    parts = [f"{fates.count(fate)} {fate}" for fate in (DESTROYED, BAILED) if fate in fates]
    return f"{counted(hits, 'hit')}, *{' and '.join(parts) or 'no harm'}*"


def alarm(state: State, platoon: Platoon) -> None:
    state.armies[platoon.side].alert(f"{platoon.id} was hit")


def stir(state: State, team: Team) -> None:
    """Note that a team has moved."""
    team.moved, team.dug_in = True, False
    if team.platoon.type.role == DEMOLITION:  # 13.4
        state.demolition = False


def pin(state: State, platoon: Platoon, rule: str) -> None:
    if not platoon.pinned and any(not team.kind.armoured for team in platoon.teams):
        platoon.pinned = True
        text = f"{platoon.named()} is *pinned*."
        state.tell("pinned", platoon.side, text, rule, piece=platoon.id)


def suffer(state: State, teams: Sequence[Team], effects: Sequence[Effect]) -> None:
    for slot, fate in effects:
        team = teams[slot]
        if team.place == GONE:
            continue
        if fate == DESTROYED:
            destroy(state, team)
        else:
            team.bailed = True
            team.platoon.shaken = team.platoon.shaken or team.kind.fighting
            _tell(state, team, BAILED, "*bails out*")
            _spill(state, team.platoon.passengers(team), False)


def destroy(state: State, team: Team) -> None:
    platoon, kind = team.platoon, team.kind
    leads = team is platoon.leader() and not kind.vehicle
    passengers = platoon.passengers(team)
    _tell(state, team, DESTROYED, "is *destroyed*")
    withdraw(state, team)
    if kind.fighting:
        platoon.destroyed += 1
        platoon.shaken = True
    if leads and not platoon.company.type.nation.replaces_leaders:
        pin(state, platoon, "2.3")
    _spill(state, passengers, True)


def withdraw(state: State, team: Team) -> None:
    """Take a team out of the game."""
    role = team.platoon.type.role
    if role == HQ and team.kind.fighting:
        team.platoon.company.hq -= 1
    if role == DEMOLITION:
        state.demolition = False
    state.remove(team)
    state.gone = (*state.gone, team.id)


def _tell(state: State, team: Team, kind: str, deed: str) -> None:
    if state.watched:
        shown = {"piece": team.platoon.id, "team": team.id, "at": state.grid.xy(team.at)}
        rule = "6.5" if team.kind.armoured else "6.7"
        state.tell(kind, team.platoon.side, f"{name(team)} {deed}.", rule, **shown)


def _spill(state: State, passengers: list[Team], wrecked: bool) -> None:
    test = Check(state.figures.passenger_save)
    for team in passengers:
        side = team.platoon.side
        if wrecked and not state.test(test, "5.6", side, name(team), "gets clear", "is caught"):
            destroy(state, team)
        else:
            state.put(team, nearest_free(state, team, team.at))
            stir(state, team)
    if passengers:
        pin(state, passengers[0].platoon, "5.6")
