"""Chapter 3: the orders of an impulse, and the shot or move that can follow one."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.gazala import (
    ambush,
    assault,
    command,
    fire,
    march,
    movement,
    reece,
    report,
    stages,
)
from sandtable.games.gazala.army import Moves
from sandtable.games.gazala.notation import (
    ADVANCE,
    AMBUSH,
    ASSAULT,
    DIG,
    DONE,
    JOIN,
    MARCH,
    PASS,
    REVEAL,
    SMOKE,
)
from sandtable.games.gazala.state import State, Unit
from sandtable.games.gazala.units import ART, MTR

OUT_OF_COMMAND: Final = 2


def cost(unit: Unit, command_area: int) -> int:
    """2.4"""
    return 1 if unit.type.reece or unit.bit & command_area else OUT_OF_COMMAND


def obeys(unit: Unit, hq: int) -> bool:
    """2.5: a FOO orders only artillery and mortars."""
    return hq != command.FOO or unit.type.kind in (ART, MTR)


def can_dig_in(state: State, unit: Unit) -> bool:
    """SR2"""
    return unit.type.infantry and not unit.dug_in and state.table.ground.can_dig[unit.hex]


def choices(state: State) -> list[Action]:
    if not state.points:
        return [DONE]
    army, hq = state.army, command.rank(state)
    in_command, rich = command.command_area(state), state.points >= OUT_OF_COMMAND
    actions: list[Action] = []
    for unit in army.on_map:
        if unit.ready and obeys(unit, hq) and (rich or cost(unit, in_command) <= state.points):
            _add_orders(state, unit, actions)
    if army.in_ambush and hq != command.FOO:
        actions += ambush.placements(state, army, ambush.eligible_area(state, army))
    if state.may_transfer:
        actions += command.transfers(state)
    actions.append(DONE)
    return actions


def _add_orders(state: State, unit: Unit, actions: list[Action]) -> None:
    kind = unit.type
    actions += _shots(state, unit)
    if kind.indirect_range:
        actions += fire.shell_orders(state, unit)
        actions += fire.smoke_orders(state, unit)
    if not unit.garrison:  # M5.2
        _add_moves(state, unit, actions)
    if can_dig_in(state, unit):
        actions.append(kind.orders.dig)


def _add_moves(state: State, unit: Unit, actions: list[Action]) -> None:
    kind, moves = unit.type, unit.moves
    if moves is None or not moves.still_hold(unit, state.mined, state.wire):
        area, enemy = movement.advance_area(state, unit), unit.army.enemy
        near = kind.assaults and state.table.grid.within(unit.hex, kind.allowance + 1) & enemy.held
        assaults = assault.orders(state, unit, area) if near else None
        advances = kind.orders.advances.over(area)
        moves = unit.moves = Moves(unit, state.mined, state.wire, advances, assaults)
    actions += moves.advances
    if moves.assaults is not None:
        actions += moves.assaults
    actions.append(kind.orders.march)


def _shots(state: State, unit: Unit) -> list[Action]:
    """Return the unit's direct fire and, for Reece, the reveals that can replace it (V6)."""
    shots = fire.direct_orders(state, unit)
    return shots + reece.reveal_orders(state, unit) if unit.type.reece else shots


def give(state: State, action: Action) -> None:
    """3.1 to 3.5"""
    verb = action.verb
    state.may_transfer = False
    if action is DONE:
        command.begin_impulse(state, state.impulse + 1)
        return
    if verb == JOIN:
        command.join(state, action)
        return
    if verb == AMBUSH:
        state.points -= 1
        state.mover = ambush.place(state, action)
        state.ask(stages.SPRING, state.army)
        return

    unit = state.army.units[action.piece]
    state.points -= cost(unit, command.command_area(state))
    state.mover = unit
    unit.ready = False
    if verb == ADVANCE:
        _advance(state, unit, action.place, stages.SHOOT)
    elif verb == MARCH:
        march.begin(state, unit)
    elif verb == ASSAULT:
        assault.begin(state, unit, action)
    elif verb == SMOKE:
        fire.lay_smoke(state, unit, action.place)
        state.end_order()
    elif verb == DIG:
        unit.dug_in = True
        if state.watched:
            report.dug_in(state, unit)
        state.end_order()
    else:
        _fire(state, unit, action, stages.SCOOT if unit.type.reece else stages.IMPULSE)


def _advance(state: State, unit: Unit, end: int, then: str) -> None:
    hexes = movement.advance_route(state, unit, end)
    journey = movement.travel(state, unit, hexes, report.ADVANCING)
    if len(journey.path) == 1:
        state.end_order()
    else:
        state.then = stages.IMPULSE if journey.held_by_wire else then
        state.ask(stages.REACT, unit.army.enemy)


def _fire(state: State, unit: Unit, action: Action, then: str) -> None:
    state.then = then
    if action.verb == REVEAL:
        reece.reveal(state, unit, action.place)
    else:
        target, shot = fire.aim(state, unit, action)
        fire.shoot(state, unit, target, shot)
        state.resume()


def shot_choices(state: State) -> list[Action]:
    """3.2: the shot after an Advance."""
    return [*_shots(state, state.active()), PASS]


def spring_choices(state: State) -> list[Action]:
    """7.3: the free Fire order of a unit just placed, which may be indirect."""
    unit = state.active()
    shells = fire.shell_orders(state, unit) if unit.type.indirect_range else []
    return [*_shots(state, unit), *shells, PASS]


def shoot(state: State, action: Action) -> None:
    if action is PASS:
        state.end_order()
    else:
        _fire(state, state.active(), action, stages.IMPULSE)


def scoot_choices(state: State) -> list[Action]:
    """SR9: a Reece unit that has fired may still make its Advance."""
    unit = state.active()
    area = movement.advance_area(state, unit)
    return [*unit.type.orders.advances.over(area), PASS]


def scoot(state: State, action: Action) -> None:
    if action is PASS:
        state.end_order()
    else:
        _advance(state, state.active(), action.place, stages.IMPULSE)
