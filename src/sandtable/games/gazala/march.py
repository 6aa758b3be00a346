"""The March order (3.3, chapter 5, 13.3, SR1, SR5)."""

from sandtable.engine.actions import Action
from sandtable.games.gazala import morale, movement, report, stages
from sandtable.games.gazala.notation import PASS, PRESS, TO
from sandtable.games.gazala.state import State, Unit
from sandtable.games.gazala.units import FOOT, TANK, UnitType


def number(unit: UnitType) -> int:
    """Return the DRv for a March, which SR5 lowers."""
    return morale.dr_number(unit.drv - int(unit.defective))


def full_allowance(unit: UnitType) -> int:
    """3.3 and 13.3"""
    figures = unit.figures
    doubled = unit.speed * figures.march_multiple
    return min(figures.low_speed_march, doubled) if unit.low_speed else doubled


def begin(state: State, unit: Unit) -> None:
    needed = number(unit.type)
    face = state.dice.roll("SR5" if unit.type.defective else "3.3")
    state.allowance = full_allowance(unit.type) if face <= needed else unit.type.speed
    if not unit.type.defective or face < needed:
        state.ask(stages.MARCH, unit.army)
    elif face == needed and unit.stands > 1:
        state.ask(stages.BREAKDOWN, unit.army)
    else:
        state.end_order()
    if state.watched:
        report.march_roll(state, unit, face, needed)


def breakdown_choices(state: State) -> list[Action]:
    return [PASS, PRESS]


def break_down(state: State, action: Action) -> None:
    """SR5: stay, or lose a vehicle and march as on a pass."""
    unit = state.active()
    if state.watched:
        report.breakdown(state, unit, action is PRESS)
    if action is PRESS:
        unit.stands -= 1
        state.ask(stages.MARCH, unit.army)
    else:
        state.end_order()


def area(state: State, unit: Unit, allowance: int) -> int:
    """Return the other hexes that a March with this allowance can end in."""
    mobility, roads = unit.type.march_mobility, state.table.ground.roads
    reached = movement.reach(state, unit, mobility, allowance)
    if state.table.ground.road[unit.hex]:
        bonus = state.table.figures.road_bonus
        reached |= movement.reach(state, unit, mobility, allowance + bonus) & roads
    return reached


def route(state: State, unit: Unit, end: int, allowance: int) -> tuple[int, ...]:
    road = state.table.ground.road
    if road[unit.hex] and road[end]:
        allowance += state.table.figures.road_bonus
    return movement.route(state, unit, end, unit.type.march_mobility, allowance)


def choices(state: State) -> list[Action]:
    unit = state.active()
    actions = unit.type.orders.by_verb[TO].each(area(state, unit, state.allowance))
    actions.append(PASS)
    return actions


def go(state: State, action: Action) -> None:
    unit = state.active()
    if action is PASS:
        if state.watched:
            report.stay(state, unit)
        state.end_order()
        return
    hexes = route(state, unit, action.place, state.allowance)
    left = movement.travel(state, unit, hexes, report.MARCHING).path[:-1]
    if not left:
        state.end_order()
        return
    if unit.type.march_mobility != FOOT:  # SR1
        dusty = left[-2:] if unit.type.kind == TANK else left[-1:]
        for hex in dusty:
            state.smoke |= state.table.grid.within(hex, 0)
        if state.watched:
            report.dust(state, unit, dusty)
    if unit.bit and is_exposed_by_marching(unit.type):
        unit.exposed = True
    state.ask(stages.REACT, unit.army.enemy)


def is_exposed_by_marching(unit: UnitType) -> bool:
    """5.2"""
    return not unit.vehicle and not (unit.coy and unit.transport == "AIF")
