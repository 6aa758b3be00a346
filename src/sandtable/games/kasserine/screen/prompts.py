"""What can be done while no unit is chosen, in the form that `menus.py` describes."""

from typing import Final

from sandtable.engine.dice import Dice
from sandtable.engine.jsonish import Json
from sandtable.engine.lattice import NOWHERE, points_in
from sandtable.engine.sides import opponent
from sandtable.games.kasserine import (
    aircraft,
    assault,
    command,
    defaults,
    deployment,
    fire,
    orders,
    stages,
)
from sandtable.games.kasserine.commands.reading import is_legal
from sandtable.games.kasserine.fire import Direct
from sandtable.games.kasserine.ledger import air, bridge, exhaustion, going, morale
from sandtable.games.kasserine.ledger.entries import Flight
from sandtable.games.kasserine.screen import odds
from sandtable.games.kasserine.screen.menus import BADGES, FIRE_ORDERS, lines, short_reach
from sandtable.games.kasserine.screen.ruler import runs
from sandtable.games.kasserine.state import State

REFRAINING: Final = {"mines none": "Lay no mines", "demolition none": "Post no team"}


def enemy_flights(state: State) -> list[Flight]:
    """Return the flights that the present choice in the air phase could lead to a fight with."""
    enemy = opponent(state.to_act or state.side)
    if state.stage == stages.NAME_FLIGHT:
        return air.unpaired(state, enemy)
    if state.stage == stages.MATCH_FLIGHT:
        return [state.flight(state.raid.flight)]
    if state.stage == stages.DOGFIGHT:
        return air.targets(state, aircraft.attacker(state))
    return [each for each in air.aloft(state, enemy) if each.fight > 0]


def _air_scores(state: State) -> Json:
    """Return what each type of plane needs to shoot the other down (10.3)."""
    if state.stage == stages.DOGFIGHT:
        ours = [aircraft.attacker(state)]
    elif state.stage == stages.SPARE_FLIGHT:
        ours = air.spares(state)[:1]
    else:
        ours = air.unpaired(state, state.to_act or state.side)
    scores = [
        f"Your {own.type.aircraft.name} needs {air.to_destroy(own, enemy).need}+ against a "
        f"{enemy.type.aircraft.name}, which needs {air.to_destroy(enemy, own).need}+."
        for own in ours
        for enemy in enemy_flights(state)
    ]
    return {"scores": list(dict.fromkeys(scores))}


def _raids(state: State) -> Json:
    flight, found = air.aloft(state, state.side)[0], {}
    for _, raid in aircraft.raids(state, flight):
        team = state.team(raid.team)
        if team is not None and team.platoon.id not in found:
            target: Json = {"mode": raid.weapon.capitalize(), "team": team.id}
            found[team.platoon.id] = target
            if len(found) <= BADGES:
                card = odds.raid_card(state, flight, team, raid.weapon)
                target["chance"] = card["headline"]["chance"]
    aims = [
        {"mode": weapon.capitalize(), "text": f"strike {{}} {weapon}", "teams": True}
        for weapon in flight.type.aircraft.weapons
    ]
    return {"aims": aims, "targets": found}


def _setting_up(state: State) -> Json:
    """Return where the mines or the demolition team may go, and where they go by default."""
    twin, field = state.copy(Dice(b"")), state.book.data.minefield
    defaults.DEFAULTS[state.stage](twin)
    if state.stage == stages.MINES and field is not None:
        area, mines = state.ground.zones[field.zone], [state.grid.xy(n) for n in twin.sections]
        shown: Json = {"area": runs(state, points_in(area)), "mines": mines}
        return {"ground": "mines {}", "orders": [_refrain("mines none")], **shown}
    sappers = twin.platoons.get(state.book.demolition)
    post = sappers.point() if sappers else NOWHERE
    area = deployment.demolition_posts(state)
    shown = {"area": runs(state, points_in(area)), **posted(state, post)}
    return {"ground": "demolition {}", "orders": [_refrain("demolition none")], **shown}


def _refrain(text: str) -> Json:
    return {"text": text, "label": REFRAINING[text]}


def posted(state: State, point: int) -> Json:
    return {} if point == NOWHERE else {"post": state.grid.xy(point)}


def _rests(state: State) -> list[Json]:
    """Return the orders that rest several companies at once."""
    companies = [
        each for each in state.companies if each.type.side == state.side and state.of(each)
    ]
    awake = [each for each in companies if not each.resting]
    tired = [each for each in awake if each.exhausted or exhaustion.would_exhaust(state, each)]
    groups = {
        "Rest the tired": ("rest", tired),
        "Rest everyone": ("rest", awake if state.night and awake != tired else []),
        "End every rest": ("resume", [each for each in companies if each.resting]),
    }
    return [
        {"text": f"{'+'.join([each.type.id for each in group])} {verb}", "label": label}
        for label, (verb, group) in groups.items()
        if group
    ]


def of_prompt(state: State) -> Json:
    stage, platoon = state.stage, defaults.asked(state)
    if stage in (stages.MINES, stages.DEMOLITION):
        return _setting_up(state)
    if stage in stages.AIR_PHASE:
        return _air_scores(state)
    if stage == stages.AIR_ATTACK:
        return _raids(state)
    if stage == stages.MOVE:
        blow = f"{state.book.demolition} fire {orders.BLOW}"
        sappers = state.platoons.get(state.book.demolition)
        waiting = sappers is not None and sappers.fire.kind != orders.BLOW and is_legal(state, blow)
        offers = [{"text": blow, "label": FIRE_ORDERS[orders.BLOW]}] if waiting else []
        return {"orders": [*_rests(state), *offers]}
    if platoon is None:
        return {}
    if stage == stages.SCOUT:
        found = {each.id: {"mode": "Scout"} for each in fire.scoutable(state, platoon)}
        card = odds.check_card(f"{platoon.id} scouts", going.skill(platoon.company), "13.7")
        return {"aims": [{"mode": "Scout", "text": "scout {}"}], "targets": found, "odds": card}
    if stage == stages.CONSOLIDATE:
        area = short_reach(state, platoon, state.figures.consolidation)
        return {"ground": "advance {}", "area": area}
    if stage == stages.FLAK:
        aim = state.grid.xy(aircraft.aim_of(state).at)
        return {"odds": odds.flak_card(state, platoon), "template": aim}
    if stage == stages.DEFEND:
        shot = Direct(assault.defensive_fire(state, platoon))
        return {"odds": odds.attack_card(state, shot), "lines": lines(state, shot)}
    if stage == stages.COUNTER:
        test = morale.counterattack(platoon.company, command.is_near_hq(state, platoon))
        return {"odds": odds.check_card(f"{platoon.id} counterattacks", test, "8.5")}
    test = bridge.demolition(platoon.company, platoon.pinned)
    return {"odds": odds.check_card("Blowing the bridge", test, "13.4")}
