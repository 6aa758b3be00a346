"""The air phase on screen, ground attacks and anti-aircraft fire (section 10, 16.7)."""

from sandtable.engine.events import Roll
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.kasserine import fire, shooting, stages
from sandtable.games.kasserine.ledger import air, attacks, gunnery, odds
from sandtable.games.kasserine.ledger.attacks import Flak, Ranging
from sandtable.games.kasserine.ledger.entries import Flight
from sandtable.games.kasserine.state import Raid, State
from sandtable.games.kasserine.templates import Shell
from sandtable.games.kasserine.units import Platoon, Team


def continue_air_phase(state: State) -> None:
    if air.must_pair(state):
        state.go_to(stages.NAME_FLIGHT)
    elif air.spares(state):
        state.go_to(stages.SPARE_FLIGHT)
    else:
        state.go_to(stages.START if air.next_attacker(state) is None else stages.DOGFIGHT)


def name_flight(state: State, flight: Flight | None = None) -> None:
    state.raid = Raid((flight or air.unpaired(state, AXIS)[0]).type.id)
    state.go_to(stages.MATCH_FLIGHT)


def match_flight(state: State, flight: Flight | None = None) -> None:
    air.pair(state, state.flight(state.raid.flight), flight or air.unpaired(state, ALLIES)[0])
    state.raid = Raid()
    continue_air_phase(state)


def place_spare(state: State, fight: int = 0) -> None:
    spare = air.spares(state)[0]
    air.join(state, spare, fight or air.default_fight(spare))
    continue_air_phase(state)


def attacker(state: State) -> Flight:
    flight = air.next_attacker(state)
    assert flight is not None
    return flight


def dogfight(state: State, target: Flight | None = None) -> None:
    air.attack(state, attacker(state), target or air.targets(state, attacker(state))[0])
    continue_air_phase(state)


def shell(state: State, flight: Flight, weapon: str) -> Shell:
    arm = flight.type.aircraft.weapons[weapon]
    face = gunnery.TOP if arm.armour == "top" else gunnery.SIDE
    return Shell(state, flight.type.side, arm.anti_tank, arm.firepower, face)


def ranging(state: State, flight: Flight, weapon: str, team: Team) -> Ranging:
    arm, hidden = flight.type.aircraft.weapons[weapon], state.ground.terrain(team.at).hides_from_air
    return gunnery.air_attack(state.figures, arm, flight.planes, team.platoon.company.type, hidden)


def aim_points(state: State, side: str) -> list[Team]:
    """10.4"""
    unsafe = state.grid.around(state.armies[side].held, state.figures.air_safety)
    enemies = [team for platoon in state.enemy(side).platoons for team in platoon.on_table()]
    return [team for team in enemies if not unsafe >> team.at & 1]


def raids(state: State, flight: Flight) -> list[tuple[float, Raid]]:
    """Return a flight's ground attacks with their values, the best first."""
    shells = {weapon: shell(state, flight, weapon) for weapon in flight.type.aircraft.weapons}
    found = [
        (
            each.worth(team.at) * odds.accuracy(ranging(state, flight, weapon, team)),
            Raid(flight.type.id, team.id, weapon),
        )
        for team in aim_points(state, flight.type.side)
        for weapon, each in shells.items()
    ]
    return sorted([raid for raid in found if raid[0]], key=lambda raid: -raid[0])


def raider(state: State) -> Flight | None:
    """Return the flight whose ground attack is next."""
    flights = air.aloft(state, state.side)
    return flights[0] if flights else None


def raid_best(state: State) -> None:
    flight = raider(state)
    if flight is None:
        fire.begin_scouting(state)
    elif found := raids(state, flight):
        raid(state, found[0][1])
    else:
        call_off(state)


def call_off(state: State) -> None:
    air.aloft(state, state.side)[0].aloft = False


def raid(state: State, chosen: Raid) -> None:
    state.raid, state.opened_fire = chosen, True
    state.queue = tuple([platoon.id for platoon in state.enemy(state.side).platoons])
    _next_gunners(state)


def aim_of(state: State) -> Team:
    team = state.team(state.raid.team)
    assert team is not None
    return team


def gunners(state: State, platoon: Platoon, aim: Team) -> list[Team]:
    """Return a platoon's teams that may fire at a flight that attacks some team (10.5)."""
    found = []
    for team in platoon.active():
        if "aa" in team.kind.traits:
            near = state.grid.within(team.at, aim.at, team.kind.range + state.figures.flak_reach)
            found += [team] if near and not team.is_pinned() and not team.flak else []
        elif "machine_gun" in team.kind.traits and platoon is aim.platoon:
            found.append(team)
    return found


def flak(state: State, teams: list[Team]) -> list[Flak]:
    return [gunnery.flak(state.figures, team.platoon.company.type, team.kind) for team in teams]


def fire_flak(state: State, fires: bool = True) -> None:
    platoon, state.queue = state.platoons[state.queue[0]], state.queue[1:]
    if fires:
        flight, teams = state.flight(state.raid.flight), gunners(state, platoon, aim_of(state))
        rolls: list[Roll] = []
        downed = min(attacks.roll_flak(state.dice, flak(state, teams), rolls), flight.planes)
        text = f"{platoon.named()} fires at {flight.type.title}: *{downed or 'none'} shot down*."
        state.tell("flak", platoon.side, text, "10.5", *rolls, piece=platoon.id)
        shooting.give_away(state, platoon, teams)
        for team in teams:
            team.flak = True
        air.lose_planes(state, flight, downed)
    _next_gunners(state)


def _next_gunners(state: State) -> None:
    flight, aim, weapon = state.flight(state.raid.flight), aim_of(state), state.raid.weapon
    while state.queue and not (
        flight.planes and gunners(state, state.platoons[state.queue[0]], aim)
    ):
        state.queue = state.queue[1:]
    if state.queue:
        state.go_to(stages.FLAK)
        return
    if flight.planes:
        deed = f"{flight.type.title} attacks {aim.platoon.named()} with {weapon}"
        shown = {"flight": flight.type.id, "target": aim.platoon.id}
        aimed = ranging(state, flight, weapon, aim)
        shell(state, flight, weapon).fall(aim.at, aimed, deed, ("10.6", "10.6"), shown)
    flight.aloft, state.raid = False, Raid()
    state.go_to(stages.AIR_ATTACK)
