"""The beginnings and ends of turns and steps (4.1, 4.2, 12.4, 16.8)."""

from sandtable.engine.lattice import points_in
from sandtable.engine.sides import ADJECTIVES, ALLIES, AXIS
from sandtable.games.kasserine import (
    aircraft,
    arrivals,
    breaking,
    casualties,
    command,
    movement,
    orders,
    prizes,
    sight,
    stages,
    works,
)
from sandtable.games.kasserine.ledger import air, clock, going, morale, victory
from sandtable.games.kasserine.ledger.book import HQ
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import Platoon


def begin_turn(state: State) -> None:
    first = not state.turn
    state.tell("heading", "", f"Turn {state.book.after(state.turn)}", "4.1")
    clock.advance(state)
    if first or state.now().opens_period:
        for army in state.armies.values():
            army.alert("Night falls" if state.night else "The day begins")
    for flight in air.available(state):
        air.call(state, flight)
    aircraft.continue_air_phase(state)


def start(state: State) -> None:
    """4.2: play the Starting step, and decide whether the turn stops for its player."""
    army = state.army()
    state.tell("player_turn", army.side, f"The {ADJECTIVES[army.side]} turn.", "4.1")
    army.smoke = frozenset()
    for platoon in state.platoons.values():
        _refresh(platoon, platoon.side == army.side)
    if army.side == AXIS:
        prizes.crew(state)
    breaking.test_companies(state)
    breaking.test_sole_survivors(state)
    _recover(state)
    arrivals.muster(state, army.side)
    for company in state.companies:
        if company.type.side == army.side and company.type.force.released == state.turn:
            army.alert(f"{company.type.title} is free to move")
    for flight in air.aloft(state, army.side):
        army.alert(f"{flight.type.title} is overhead")
    for platoon in army.platoons:
        had, platoon.contact = platoon.contact, sight.has_contact(state, platoon)
        if platoon.contact and not had:
            army.alert(f"{platoon.id} has the enemy in sight")
    state.reasons, army.alerts = army.alerts, ()
    state.halt = bool(state.reasons) or "turn" in army.asks
    breaking.end_step(state, stages.MOVE)


def _refresh(platoon: Platoon, own_turn: bool) -> None:
    platoon.vision = 0
    for team in platoon.teams:
        team.flak = team.spent = False
    if own_turn:
        platoon.went = platoon.doubled = platoon.laboured = False
        platoon.charged = platoon.fired = platoon.hurried = False
        for team in platoon.teams:
            team.moved = team.dug = team.shot = team.assaulted = False


def _recover(state: State) -> None:
    platoons = state.army().platoons
    for platoon in platoons:
        if platoon.pinned:
            near_hq = command.is_near_hq(state, platoon)
            platoon.pinned = not morale.rally(state, platoon.company, platoon.named(), near_hq)
    teams = [team for platoon in platoons for team in platoon.teams if not team.is_active()]
    for team in teams:
        if team.bailed:
            company, near_hq = team.platoon.company, command.is_near_hq(state, team.platoon)
            team.bailed = not morale.remount(state, company, casualties.name(team), near_hq)
    for team in teams:
        if team.bogged:
            test, who = going.skill(team.platoon.company), casualties.name(team)
            team.bogged = not state.test(test, "5.4", state.side, who, "is *freed*", "stays bogged")


def finish_movement(state: State) -> None:
    movement.move_all(state)
    state.opened_fire = state.past_smoke = False
    breaking.end_step(state, stages.BRIDGE)


def try_bridge(state: State, tries: bool) -> None:
    if tries and works.may_blow(state):
        works.blow(state)
    state.go_to(stages.AIR_ATTACK)


def try_bridge_if_ordered(state: State) -> None:
    sappers = state.platoons.get(state.book.demolition)
    try_bridge(state, sappers is not None and sappers.fire.kind == orders.BLOW)


def sides_at(state: State, objective: str) -> list[str]:
    """Return the sides that have enough teams near enough to hold or contest an objective."""
    near = state.grid.disc(state.ground.objectives[objective], state.figures.objective_distance)
    teams = [state.at[point] for point in points_in(near & state.taken()) if point in state.at]
    sides = [
        team.platoon.side
        for team in teams
        if team.kind.fighting and not team.bailed and team.platoon.type.role != HQ
    ]
    return victory.counting(state, objective, sides)


def finish_player_turn(state: State) -> None:
    movement.extra_moves(state)
    breaking.end_step(state, stages.START)
    for objective in state.ground.objectives:
        if victory.update(state, objective, sides_at(state, objective)):
            for army in state.armies.values():
                army.alert(f"{objective} is now {victory.fate(state, objective)}")
    for platoon in state.platoons.values():
        fire = platoon.fire
        spent = fire.kind == orders.BLOW and not state.demolition
        if spent or (fire.target and fire.target not in state.platoons):
            platoon.fire = orders.FIRING_FREELY
    if state.stage == stages.OVER:
        return
    if state.side == AXIS:
        state.side = ALLIES
    else:
        air.land(state)
        state.go_to(stages.OVER if clock.is_last_turn(state) else stages.NEW_TURN)
