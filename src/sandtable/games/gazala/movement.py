"""Chapter 4: where a unit can go, its route, and what it meets on the way."""

from sandtable.engine.hex_moves import NO_SIDES, Sides
from sandtable.engine.hexes import area_of
from sandtable.games.gazala import morale, obstacles, report
from sandtable.games.gazala.state import RELIEVED, State, Unit
from sandtable.games.gazala.units import WHEELED


def relief_area(state: State, unit: Unit) -> int:
    """M5.4: return the boxes in which this unit would relieve another Coy."""
    if not (unit.army.end.holds_boxes and unit.type.coy):
        return 0
    others = unit.army.within(state.table.ground.boxes & ~unit.bit)
    return area_of([other.hex for other in others if other.type.coy])


def _limits(state: State, unit: Unit, mobility: str, allowance: int) -> tuple[int, int, Sides]:
    """4.1: return the nearby hexes it cannot enter, those it stops in, and sides closed to it."""
    army = unit.army
    barred = army.enemy.held | army.full
    stops = army.enemy.zone | state.mined
    if army.end.holds_boxes:
        relief = relief_area(state, unit)
        barred &= ~relief
        stops |= relief
    within = state.table.grid.within
    near = within(unit.hex, allowance) ^ unit.bit
    closed = _wire_within(state, near) if state.wire and mobility == WHEELED else NO_SIDES
    return barred & near, stops & near, closed


def _wire_within(state: State, area: int) -> Sides:
    return frozenset([side for side in state.wire if area >> side[1] & 1])


def reach(state: State, unit: Unit, mobility: str, allowance: int) -> int:
    """Return the other hexes that a move can end in."""
    if unit.garrison or not allowance:  # M5.2
        return 0
    barred, stops, closed = _limits(state, unit, mobility, allowance)
    return state.table.ground.networks[mobility].reach(unit.hex, allowance, barred, stops, closed)


def advance_area(state: State, unit: Unit) -> int:
    return reach(state, unit, unit.type.mobility, unit.type.allowance)


def route(state: State, unit: Unit, end: int, mobility: str, allowance: int) -> tuple[int, ...]:
    """4.3: return the hexes entered on the way to one in reach."""
    barred, stops, closed = _limits(state, unit, mobility, allowance)
    risky, wire = 0, NO_SIDES
    if state.mined_boxes or state.mined or state.wire:
        near = state.table.grid.within(unit.hex, allowance)
        risky = (state.mined | obstacles.suspect_area(state, unit)) & near
        wire = _wire_within(state, near)
    network = state.table.ground.networks[mobility]
    return network.route(unit.hex, end, allowance, barred, stops, closed, risky, wire)


def advance_route(state: State, unit: Unit, end: int) -> tuple[int, ...]:
    return route(state, unit, end, unit.type.mobility, unit.type.allowance)


def can_cross(state: State, unit: Unit, start: int, end: int) -> bool:
    """Say whether the side between two hexes is open to the unit in an Advance."""
    mobility = unit.type.mobility
    if mobility == WHEELED and (start, end) in state.wire:
        return False
    return state.table.ground.networks[mobility].joins(start, end)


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
        if state.wire and not obstacles.cross_wire(state, unit, path[-1], hex):
            journey.held_by_wire = True
            break
        path.append(hex)
        bit = 1 << hex
        army.entered |= bit
        if bit & suspect:
            obstacles.search_for_mines(state, unit, hex)
        if bit & state.mined:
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
    if journey.mined:
        obstacles.strike_mines(state, unit)
    return journey


def _relieve(state: State, unit: Unit, box: int) -> None:
    for other in unit.army.within(1 << box):
        if other.type.coy:
            if state.watched:
                report.relief(state, unit, other)
            morale.take_off(other, RELIEVED, False)
