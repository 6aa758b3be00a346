"""Mounting, dismounting and the rear (5.6, 5.7, 16.7)."""

from sandtable.engine.lattice import NOWHERE
from sandtable.games.kasserine import casualties, orders, prizes
from sandtable.games.kasserine.reach import nearest_free
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import CARRIED, REAR, Platoon, Team


def _bulk(state: State, team: Team) -> int:
    return 1 if team.kind.on_foot else state.figures.transport_room


def _is_at_hand(state: State, team: Team, transport: Team) -> bool:
    near = state.grid.within(team.at, transport.at, state.figures.mount_distance)
    return near and state.ground.bank(team.at) >> transport.at & 1 == 1


def seats(state: State, teams: list[Team], anywhere: bool = False) -> list[tuple[Team, Team]]:
    """Return which transport each of a platoon's teams would board."""
    grid, figures = state.grid, state.figures
    room = {
        team: figures.transport_room - sum([_bulk(state, t) for t in team.platoon.passengers(team)])
        for team in teams
        if team.kind.transport
    }
    found = []
    for team in [team for team in teams if not team.kind.vehicle]:
        near = [
            transport
            for transport in room
            if room[transport] >= _bulk(state, team)
            and (anywhere or _is_at_hand(state, team, transport))
        ]
        if near:
            gaps = [0 if anywhere else grid.gap(team.at, transport.at) for transport in near]
            transport = near[gaps.index(min(gaps))]
            room[transport] -= _bulk(state, team)
            found.append((team, transport))
    return found


def board(state: State, team: Team, transport: Team) -> None:
    state.lift(team, CARRIED)
    team.carrier, team.at, team.dug_in = transport.id, transport.at, False
    if not transport.bank:
        team.free_to_cross()


def mount(state: State, platoon: Platoon) -> bool:
    boarding = seats(state, platoon.active())
    for team, transport in boarding:
        board(state, team, transport)
        casualties.stir(state, team)
    if boarding:
        _tell(state, platoon, "mounts", "5.6")
    return bool(boarding)


def dismount(state: State, platoon: Platoon) -> bool:
    passengers = platoon.placed(CARRIED)
    for team in passengers:
        team.facing = state.at[team.at].facing
        state.put(team, nearest_free(state, team, team.at))
        casualties.stir(state, team)
    if passengers:
        _tell(state, platoon, "dismounts", "5.6")
        prizes.seize(state, passengers)
    return bool(passengers)


def send_to_rear(state: State, platoon: Platoon, switches: tuple[str, ...]) -> None:
    """Send away the empty trucks, and the half-tracks too if so ordered."""
    wanted = orders.KEEP in switches or orders.MOUNT in switches or orders.RECALL in switches
    if wanted or platoon.company.type.nation.keeps_transport:  # 13.9
        return
    empty = [
        team
        for team in platoon.active()
        if team.kind.transport
        and not platoon.passengers(team)
        and (orders.REAR in switches or not team.kind.armoured)
    ]
    for team in empty:
        state.lift(team, REAR)
        team.at = NOWHERE
        team.free_to_cross()
    if empty:
        _tell(state, platoon, "sends its transport to the rear", "5.7")


def may_recall(state: State, platoon: Platoon) -> bool:
    leader = platoon.leader()
    if leader is None or not platoon.placed(REAR):
        return False
    near = state.grid.disc(leader.at, state.figures.recall_distance)
    return not near & state.enemy(platoon.side).held


def recall(state: State, platoon: Platoon) -> None:
    leader = platoon.leader()
    if leader is not None and may_recall(state, platoon):
        for team in platoon.placed(REAR):
            team.facing = leader.facing
            state.put(team, nearest_free(state, team, leader.at))
        _tell(state, platoon, "recalls its transport", "5.7")


def _tell(state: State, platoon: Platoon, deed: str, rule: str) -> None:
    text = f"{platoon.named()} {deed}."
    state.tell("transport", platoon.side, text, rule, piece=platoon.id)
