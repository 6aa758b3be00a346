"""An assault, from the charge to the winner's move (section 8)."""

from sandtable.engine.events import Roll
from sandtable.games.kasserine import (
    casualties,
    charge,
    command,
    formation,
    march,
    orders,
    profiles,
    shooting,
    sight,
    stages,
)
from sandtable.games.kasserine.ledger import attacks, exhaustion, going, gunnery, morale
from sandtable.games.kasserine.ledger.attacks import Shot, Volley
from sandtable.games.kasserine.state import Fight, State
from sandtable.games.kasserine.units import Platoon, Team


def declared(state: State) -> list[Platoon]:
    return [platoon for platoon in state.army().platoons if platoon.assault]


def striker(state: State) -> Platoon:
    return state.platoons[state.fight.striker]


def struck(state: State) -> Platoon:
    return state.platoons[state.fight.struck]


def resolve_next(state: State) -> None:
    if waiting := declared(state):
        launch(state, waiting[0])
    else:
        state.go_to(stages.EXTRA)


def launch(state: State, platoon: Platoon) -> None:
    target, platoon.assault = state.platoons.get(platoon.assault), ""
    if target is None or platoon.company.resting or not charge.could_reach(state, platoon, target):
        state.tell("assault", platoon.side, f"The assault of {platoon.named()} lapses.", "8.2")
        return
    teams = _daring(state, platoon, target)
    legs = charge.plan(state, teams, target)
    if not charge.connects(state, legs, target):
        return
    state.fight = Fight(platoon.id, target.id, tuple([(team.id, team.at) for team in teams]))
    _charge(state, platoon, legs, f"*charges* {target.named()}", "8.2")
    casualties.alarm(state, target)
    state.queue = tuple([each.id for each in state.enemy(platoon.side).platoons])
    _next_defender(state)


def _daring(state: State, platoon: Platoon, target: Platoon) -> list[Team]:
    """Return the teams that charge, after the infantry's test to close with armour (8.1)."""
    teams = charge.chargers(platoon)
    armour = any(team.kind.armoured and team.kind.fighting for team in target.active())
    if armour and any(team.kind.infantry for team in teams):
        test = morale.motivation(platoon.company, command.is_near_hq(state, platoon))
        passes, fails = "*dares* to close with armour", "*will not* close with armour"
        if not state.test(test, "8.1", platoon.side, platoon.named(), passes, fails):
            return [team for team in teams if not team.kind.infantry]
    return teams


def _charge(
    state: State, platoon: Platoon, legs: list[formation.Leg], deed: str, rule: str
) -> None:
    platoon.charged = True
    exhaustion.use(state, platoon.company)
    for leg in legs:
        leg.team.assaulted = True
    march.carry_out(state, platoon, legs, deed, rule)


def _charging(state: State) -> list[Team]:
    starts = dict(state.fight.starts)
    return [team for team in striker(state).on_table() if team.id in starts]


def defensive_fire(state: State, platoon: Platoon) -> list[shooting.Aim]:
    """Return what a platoon can fire at the charging teams (8.3)."""
    chargers = _charging(state)
    teams = charge.near(state, platoon.active(), chargers, state.figures.defensive_fire)
    found = shooting.aims(state, teams, charge.held(chargers), defensive=True) if teams else {}
    return found.get(state.fight.striker, [])


def _next_defender(state: State) -> None:
    while state.queue and not defensive_fire(state, state.platoons[state.queue[0]]):
        state.queue = state.queue[1:]
    if state.queue:
        state.go_to(stages.DEFEND)
        return
    fight, figures, platoon = state.fight, state.figures, striker(state)
    able = [team for team in _charging(state) if team.is_active()]
    if fight.hits >= figures.stopping_hits or len(fight.stopped) >= figures.stopping_vehicles:
        charge.fall_back(state, platoon)
        end(state)
    elif charge.near(state, able, struck(state).on_table(), figures.strike_distance):
        _strike(state)
    else:
        state.tell("assault", platoon.side, f"The charge of {platoon.named()} falls short.", "8.3")
        end(state)


def defend(state: State, fires: bool = True) -> None:
    platoon, state.queue = state.platoons[state.queue[0]], state.queue[1:]
    if fires:
        sight.look(state, platoon)
        if aims := defensive_fire(state, platoon):
            hit, harmed = shooting.fire(state, platoon, aims, "8.3")
            fight = state.fight
            stopped = {*fight.stopped, *[team.id for team in harmed if team.kind.vehicle]}
            hits = fight.hits + len([team for team in hit if team.kind.infantry])
            state.fight = fight._replace(hits=hits, stopped=tuple(sorted(stopped)))
    _next_defender(state)


def strike_volley(state: State, platoon: Platoon, target: Platoon) -> Volley:
    """Return the blows of a platoon where it stands. The slots are the target's teams (8.4)."""
    victims, shots = target.on_table(), []
    for team in platoon.active():
        close = [
            (profiles.preference(state, team, victim), slot)
            for slot, victim in enumerate(victims)
            if state.grid.within(team.at, victim.at, state.figures.strike_distance)
        ]
        if close and team.kind.strikes:
            saves = [(n, gunnery.strike_save(team.kind, victims[n].kind)) for _, n in sorted(close)]
            shots.append(Shot(1, going.skill(platoon.company), tuple(saves)))
    return Volley(tuple(shots), profiles.targets(state, victims))


def _strike(state: State) -> None:
    platoon, target = striker(state), struck(state)
    volley, victims = strike_volley(state, platoon, target), target.on_table()
    rolls: list[Roll] = []
    hits = attacks.roll_hits(state.dice, "8.4", volley, rolls)
    effects = attacks.roll_saves(state.dice, hits, volley.targets, rolls)
    text = f"{platoon.named()} strikes at {target.named()}: {casualties.toll(len(hits), effects)}."
    state.tell("strike", platoon.side, text, "8.4", *rolls, piece=platoon.id, target=target.id)
    if hits:
        casualties.alarm(state, target)
    casualties.suffer(state, victims, effects)
    inches = state.figures.counterattack_distance
    if not charge.near(state, target.on_table(), platoon.on_table(), inches):
        _win(state)
    elif any(team.kind.strikes for team in target.on_table()):
        state.go_to(stages.COUNTER)
    else:
        counter(state, False)


def counter(state: State, tries: bool = True) -> None:
    """Let the platoon that was struck counterattack or break off (8.5, 8.6)."""
    platoon, foe = struck(state), striker(state)
    test = morale.counterattack(platoon.company, command.is_near_hq(state, platoon))
    who = platoon.named()
    if tries and state.test(test, "8.5", platoon.side, who, "*counterattacks*", "gives way"):
        state.fight = Fight(platoon.id, foe.id)
        for team in platoon.on_table():
            team.assaulted = True
        legs = charge.plan(state, charge.counterchargers(platoon), foe)
        _charge(state, platoon, legs, "closes in", "8.5")
        _strike(state)
    else:
        charge.break_off(state, platoon, foe)
        _win(state)


def _win(state: State) -> None:
    if striker(state).active():
        state.go_to(stages.CONSOLIDATE)
    else:
        end(state)


def consolidate(state: State, order: orders.Order) -> None:
    platoon = striker(state)
    plan = formation.plan(state, platoon.active(), order, most=state.figures.consolidation)
    march.carry_out(state, platoon, plan.legs, "consolidates", "8.6")
    end(state)


def end(state: State) -> None:
    state.fight = Fight()
    state.go_to(stages.ASSAULT)
