"""Chapter 4: where a unit can go, its route, and what it meets on the way."""

from mypy_extensions import mypyc_attr

from sandtable.engine.hex_moves import NO_SIDES, Sides
from sandtable.games.gazala import morale, obstacles, report
from sandtable.games.gazala.state import RELIEVED, State, Unit
from sandtable.games.gazala.terrain import BOX
from sandtable.games.gazala.units import WHEELED


def relief_area(state: State, unit: Unit) -> int:
    """M5.4: return the boxes in which this unit would relieve another Coy."""
    if not (unit.army.end.holds_boxes and unit.type.coy):
        return 0
    area = 0
    for other in unit.army.on_map:
        if other.type.coy and other.hex != unit.hex and state.table.ground.names[other.hex] == BOX:
            area |= other.bit
    return area


def _halts(state: State, unit: Unit) -> int:
    """4.1: return the hexes that the unit cannot pass through."""
    halts = unit.army.halts()
    if state.mined:
        halts |= state.mined
    return halts | relief_area(state, unit) if unit.army.end.holds_boxes else halts


def _closed_sides(state: State, mobility: str) -> Sides:
    return state.wire if mobility == WHEELED else NO_SIDES


def reach(state: State, unit: Unit, mobility: str, allowance: int) -> int:
    """Return the other hexes that a move can end in."""
    if unit.garrison or not allowance:  # M5.2
        return 0
    barred = unit.army.closed()
    if unit.army.end.holds_boxes:
        barred ^= barred & relief_area(state, unit)
    network = state.table.ground.networks[mobility]
    closed = _closed_sides(state, mobility)
    return network.reach(unit.hex, allowance, barred, _halts(state, unit), closed)


def advance_area(state: State, unit: Unit) -> int:
    return reach(state, unit, unit.type.mobility, unit.type.allowance)


def route(state: State, unit: Unit, end: int, mobility: str, allowance: int) -> tuple[int, ...]:
    """4.3: return the hexes entered on the way to one in reach."""
    network = state.table.ground.networks[mobility]
    halts, closed = _halts(state, unit), _closed_sides(state, mobility)
    risky = state.mined | obstacles.suspect_area(state, unit)
    return network.route(unit.hex, end, allowance, halts, closed, risky, state.wire)


def advance_route(state: State, unit: Unit, end: int) -> tuple[int, ...]:
    return route(state, unit, end, unit.type.mobility, unit.type.allowance)


def is_wired_off(state: State, unit: Unit, start: int, end: int) -> bool:
    closed = _closed_sides(state, unit.type.mobility)
    return closed is not NO_SIDES and (start, end) in closed


def can_cross(state: State, unit: Unit, start: int, end: int) -> bool:
    """Say whether the side between two hexes is open to the unit in an Advance."""
    network = state.table.ground.networks[unit.type.mobility]
    return network.joins(start, end) and not is_wired_off(state, unit, start, end)


@mypyc_attr(acyclic=True)
class Journey:
    def __init__(self, start: int) -> None:
        self.path = [start]
        self.held_by_wire = False
        self.mined = False


def travel(state: State, unit: Unit, hexes: tuple[int, ...], manner: str) -> Journey:
    """Move a unit along a route until wire or mines stop it. `manner` is for the log."""
    journey = Journey(unit.hex)
    path, army = journey.path, unit.army
    first_event = len(state.events)
    suspect = obstacles.suspect_area(state, unit)
    for hex in hexes:
        if state.wire is not NO_SIDES and not obstacles.cross_wire(state, unit, path[-1], hex):
            journey.held_by_wire = True
            break
        path.append(hex)
        bit = state.table.grid.within(hex, 0)
        army.entered |= bit
        if suspect and bit & suspect:
            obstacles.search_for_mines(state, unit, hex)
        if state.mined and bit & state.mined:
            journey.mined = True
            break
    if len(path) == 1:
        return journey

    if state.watched:
        report.move(state, unit, path, manner, first_event)
    if army.end.holds_boxes and relief_area(state, unit) >> path[-1] & 1:
        _relieve(state, unit, path[-1])
    army.put(unit, path[-1])
    unit.moved = True
    state.spot(unit)
    if journey.mined:  # 15.5
        obstacles.strike_mines(state, unit)
    return journey


def _relieve(state: State, unit: Unit, box: int) -> None:
    """M5.4"""
    for other in unit.army.within(1 << box):
        if other.type.coy:
            if state.watched:
                report.relief(state, unit, other)
            morale.take_off(other, RELIEVED, False)
