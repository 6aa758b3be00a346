"""Chapter 7: ambush at will, for units that wait off the map (7.1)."""

from sandtable.engine.actions import Action
from sandtable.games.gazala import report
from sandtable.games.gazala.notation import AMBUSH as AMBUSH_VERB
from sandtable.games.gazala.state import AMBUSH, Army, State, Unit


def eligible_area(state: State, army: Army) -> int:
    """7.2: return the hexes where this army may place a unit, if it has any in ambush."""
    if not army.in_ambush:
        return 0
    table, enemy = state.table, army.enemy
    close = table.ground.close_ambush
    too_near = _nearer_than(state, enemy.held, table.figures.ambush_distance) & ~close
    too_near |= _nearer_than(state, enemy.held, table.figures.close_ambush_distance) & close
    return army.end.ambush_rows & ~(too_near | army.full | army.barred | enemy.entered)


def _nearer_than(state: State, area: int, distance: int) -> int:
    for _ in range(distance - 1):
        area = state.table.grid.around(area)
    return area


def placements(state: State, army: Army, area: int) -> list[Action]:
    actions: list[Action] = []
    for unit in army.waiting(AMBUSH):
        actions += unit.type.orders.over(AMBUSH_VERB, area)
    return actions


def place(state: State, action: Action) -> Unit:
    """7.3: a placed unit arrives Ready and has not moved."""
    unit = state.army.units[action.piece]
    state.army.put(unit, action.place)
    if state.watched:
        report.placed(state, unit, report.AMBUSHING)
    return unit
