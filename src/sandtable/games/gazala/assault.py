"""Chapter 10: close assault and retreat."""

from functools import lru_cache
from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.hexes import hexes_in
from sandtable.games.gazala import firepower, morale, movement, obstacles, report, sight, stages
from sandtable.games.gazala.notation import PASS, PRESS, RETREAT
from sandtable.games.gazala.shots import SHELTERS, Modifier
from sandtable.games.gazala.state import Army, State, Unit
from sandtable.games.gazala.units import UnitType
from sandtable.games.gazala.volley import CERTAIN, Group, Volley, roll

# How an assault ends for the attacker (10.4).
WON: Final = "won"
HELD: Final = "held"
REPULSED: Final = "repulsed"
WIPED_OUT: Final = "wiped out"


class Melee:
    """The profile of an assault: each side's volley, and the reasons for its hit number."""

    def __init__(self, state: State, attacker: Unit, start: int, defender: Unit) -> None:
        self.attack_modifiers = [_skill(attacker)]
        flame = any(stand.flame for stand in attacker.type.stands[: attacker.stands])
        if not flame and (shelter := sight.shelter(state, defender, start)):
            self.attack_modifiers.append(SHELTERS[shelter])
        self.defence_modifiers = [_skill(defender)]
        self.attack = _strike(attacker, defender, self.attack_modifiers)
        self.defence = _strike(defender, attacker, self.defence_modifiers)

    def outcome(self, attacker_lost: int, defender_lost: int) -> str:
        """10.4"""
        if attacker_lost == self.defence.stands:
            return WIPED_OUT
        if defender_lost == self.attack.stands or defender_lost > attacker_lost:
            return WON
        return REPULSED if attacker_lost > defender_lost else HELD


def _skill(unit: Unit) -> Modifier:
    """10.2"""
    figures = unit.type.figures
    if unit.type.assaults and not unit.pinned:
        return Modifier("One die a stand, for a Coy or tanks", figures.assault_hit, "10.2")
    return Modifier(
        "Pinned" if unit.pinned else "Not Coy or tanks", figures.assault_hit_weak, "10.2"
    )


def _strike(striker: Unit, target: Unit, modifiers: list[Modifier]) -> Volley:
    hits_on = sum([modifier.amount for modifier in modifiers])
    return _volley(striker.type, striker.stands, target.type, target.stands, hits_on)


@lru_cache(16384)
def _volley(striker: UnitType, dice: int, target: UnitType, stands: int, hits_on: int) -> Volley:
    """10.3"""
    figures = striker.figures
    guns = [gun for stand in striker.stands[:dice] for gun in stand.guns]
    best = max([figures.assault_penetration] + [gun.penetration or 0 for gun in guns])
    kills = [
        min(firepower.kill_number(figures, best, stand.side), 6) if target.armoured else CERTAIN
        for stand in reversed(target.stands[:stands])
    ]
    return Volley((Group(dice, tuple(kills)),), hits_on)


def defender_in(army: Army, hex: int) -> Unit:
    """10.1: the unit with the most stands, and the earlier of equals."""
    return max(army.within(1 << hex), key=lambda unit: unit.stands)


def orders(state: State, unit: Unit, advance_area: int) -> list[Action]:
    """3.4: each hex that the unit can be in, with each adjacent enemy hex."""
    enemy, exits = unit.army.enemy, state.table.ground.networks[unit.type.mobility].exits
    return [
        unit.type.orders.assault(hex, start)
        for start in hexes_in((advance_area | unit.bit) & enemy.zone)
        for hex in exits[start]
        if enemy.count(hex) and not movement.is_wired_off(state, unit, start, hex)
    ]


def begin(state: State, unit: Unit, action: Action) -> None:
    state.aim = action.place
    state.then = stages.ASSAULT
    if action.detail != unit.hex:
        hexes = movement.advance_route(state, unit, action.detail)
        journey = movement.travel(state, unit, hexes, report.ADVANCING)
        if len(journey.path) == 1:
            state.end_order()
            return
        if journey.held_by_wire:
            state.then = stages.IMPULSE
        elif journey.mined:
            state.then = stages.PRESS_ON
    if state.watched and state.then == stages.ASSAULT:
        report.assault_declared(state, unit, state.aim)
    state.ask(stages.REACT, unit.army.enemy)


def press_on_choices(state: State) -> list[Action]:
    """15.5: a survivor of mines may still assault the declared hex, if it is adjacent."""
    unit = state.active()
    return [PRESS, PASS] if movement.can_cross(state, unit, unit.hex, state.aim) else [PASS]


def press_on(state: State, action: Action) -> None:
    if action is PRESS:
        state.ask(stages.ASSAULT, state.army)
    else:
        state.end_order()


def fight(state: State, action: Action) -> None:
    attacker = state.active()
    if not obstacles.cross_wire(state, attacker, attacker.hex, state.aim):
        state.end_order()
        return
    defender = defender_in(attacker.army.enemy, state.aim)
    melee = Melee(state, attacker, attacker.hex, defender)
    attack = roll(melee.attack, state.dice, "10.2")
    defence = roll(melee.defence, state.dice, "10.2")
    outcome = melee.outcome(defence.lost, attack.lost)
    if state.watched:
        report.assault(state, attacker, defender, attack, defence)
    state.spot(attacker)
    state.spot(defender)
    morale.lose_stands(state, defender, attack.lost, True)
    morale.lose_stands(state, attacker, defence.lost, True)
    if outcome == WON:
        state.ask(stages.RETREAT, defender.army)
        return
    if outcome == REPULSED:
        morale.pin(attacker)
    if state.watched and outcome != WIPED_OUT:
        report.assault_failed(state, attacker)
    state.end_order()


def never_retreats(unit: Unit) -> bool:
    """10.5 and M5.2"""
    return unit.type.gun or unit.garrison


def retreat_area(state: State, unit: Unit) -> int:
    """10.5"""
    if never_retreats(unit):
        return 0
    army, grid = unit.army, state.table.grid
    area = grid.within(unit.hex, 1) & ~grid.within(state.active().hex, 1)
    area &= ~(army.enemy.held | army.full | state.mined | movement.relief_area(state, unit))
    for hex in hexes_in(area):
        if (unit.hex, hex) in state.wire or not movement.can_cross(state, unit, unit.hex, hex):
            area ^= 1 << hex
    return area


def retreat_choices(state: State) -> list[Action]:
    actions: list[Action] = []
    for unit in state.army.within(1 << state.aim):
        actions += unit.type.orders.over(RETREAT, retreat_area(state, unit))
    return actions or [PASS]


def retreat(state: State, action: Action) -> None:
    """Pull back one unit or, when no more can go, destroy the rest and take the hex."""
    if action is not PASS:
        unit = state.army.units[action.piece]
        morale.pin(unit)
        movement.travel(state, unit, (action.place,), report.RETREATING)
        return
    for unit in state.army.within(1 << state.aim):
        if state.watched:
            report.no_retreat(state, unit)
        morale.lose_stands(state, unit, unit.stands, True)
    movement.travel(state, state.active(), (state.aim,), report.CAPTURING)
    state.end_order()
