"""Chapter 8: who may shoot at whom, and the shot itself."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.gazala import firepower, morale, report, shots, sight, volley
from sandtable.games.gazala.notation import FIRE, SHELL, SMOKE
from sandtable.games.gazala.state import State, Unit
from sandtable.games.gazala.units import MTR

# Why a shot is not allowed. refusals.py has the words.
NO_DIRECT_FIRE: Final = "no direct fire"
NO_INDIRECT_FIRE: Final = "no indirect fire"
NOT_READY_FIRE: Final = "not ready fire"
TOO_NEAR: Final = "too near"
TOO_FAR: Final = "too far"
BEYOND_BARRAGE: Final = "beyond barrage"
OUT_OF_SIGHT: Final = "out of sight"
UNOBSERVED: Final = "unobserved"
CONCEALED: Final = "concealed"
HARMLESS: Final = "harmless"


def direct_bar(state: State, firer: Unit, hex: int, target: Unit) -> str:
    """Return what bars direct fire from a hex, or "" if nothing does (8.1, 8.2)."""
    distance = state.table.grid.distance(hex, target.hex)
    if distance > firer.type.range:
        return TOO_FAR if firer.type.range else NO_DIRECT_FIRE
    if not sight.sees(state, hex, target.hex):
        return OUT_OF_SIGHT
    if distance > state.table.spotting_range and sight.is_concealed(state, target):
        return CONCEALED
    if shots.direct_power(firer, hex, target, distance).bears:
        return ""
    in_range = firepower.direct(firer.type, firer.stands, distance, True, firepower.SOFT).shares
    return HARMLESS if in_range else TOO_FAR


def indirect_bar(state: State, firer: Unit, target: Unit) -> str:
    """Return what bars indirect fire, or "" if nothing does (8.9, 13.3)."""
    if not firer.type.indirect_range:
        return NO_INDIRECT_FIRE
    if firer.moved:
        return NOT_READY_FIRE
    grid, figures = state.table.grid, state.table.figures
    distance = grid.distance(firer.hex, target.hex)
    if distance < figures.indirect_minimum:
        return TOO_NEAR
    shares = firepower.indirect(firer.type, firer.stands, distance, target.type.armoured).shares
    if not shares:
        return BEYOND_BARRAGE
    battery = (target.type.gun or target.type.kind == MTR) and sight.is_spotted(state, target)
    if battery and all("CB" in share.gun.traits for share in shares):
        return ""
    watching = [unit for unit in observers(firer) if sight.sees(state, unit.hex, target.hex)]
    if not watching:
        return UNOBSERVED
    if sight.is_concealed(state, target):
        near = grid.within(target.hex, figures.spotting_range)
        if not any(unit.bit & near for unit in (firer, *watching)):
            return CONCEALED
    return ""


def observers(firer: Unit) -> list[Unit]:
    """8.9"""
    army = firer.army
    return [
        unit
        for unit in army.on_map
        if (unit is firer or unit.type.reece or unit.type.slot in army.hqs) and not unit.pinned
    ]


def barrage_area(state: State, firer: Unit) -> int:
    """Return the hexes within a unit's indirect range."""
    grid = state.table.grid
    reach = max([stand.indirect_range for stand in firer.type.stands[: firer.stands]])
    too_near = grid.within(firer.hex, state.table.figures.indirect_minimum - 1)
    return grid.within(firer.hex, reach) & ~too_near


def direct_orders(state: State, firer: Unit) -> list[Action]:
    enemy = firer.army.enemy
    if not state.table.grid.within(firer.hex, firer.type.range) & enemy.held:
        return []
    return [
        firer.type.orders.shot(FIRE, target.type.orders)
        for target in enemy.on_map
        if not direct_bar(state, firer, firer.hex, target)
    ]


def shell_orders(state: State, firer: Unit) -> list[Action]:
    return [
        firer.type.orders.shot(SHELL, target.type.orders)
        for target in firer.army.enemy.within(barrage_area(state, firer))
        if not indirect_bar(state, firer, target)
    ]


def smoke_orders(state: State, firer: Unit) -> list[Action]:
    """15.2"""
    if firer.moved:
        return []
    wanted = barrage_area(state, firer) & ~state.smoke
    unseen = wanted
    for observer in observers(firer):
        unseen ^= sight.seen(state, observer.hex, unseen)
        if not unseen:
            break
    return firer.type.orders.by_verb[SMOKE].each(wanted ^ unseen)


def aim(state: State, firer: Unit, action: Action) -> tuple[Unit, shots.Shot]:
    """Return the target and the shot of a `fire` or `shell` action."""
    target = firer.army.enemy.units[action.detail]
    if action.verb == SHELL:
        return target, shots.indirect(state, firer, target)
    return target, shots.direct(state, firer, firer.hex, target)


def shoot(state: State, firer: Unit, target: Unit, shot: shots.Shot) -> None:
    result = volley.roll(shot.volley, state.dice, "8.10" if shot.indirect else "8.4")
    firer.ready = False
    state.spot(firer)
    if state.watched:
        report.shot(state, firer, target, shot.indirect, result)
    morale.suffer(state, target, result.lost)


def lay_smoke(state: State, firer: Unit, hex: int) -> None:
    """15.1 and 15.2"""
    state.smoke |= 1 << hex
    state.spot(firer)
    if state.watched:
        report.smoke(state, firer, hex)
