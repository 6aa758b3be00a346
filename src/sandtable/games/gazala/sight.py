"""What can be seen, and what shelters it (chapter 6, 8.12, 8.13, SR8)."""

from typing import Final

from sandtable.games.gazala.state import Army, State, Unit

# Why a unit is harder to hit. At most one counts (8.12).
TERRAIN: Final = "terrain"
SMOKE: Final = "smoke"
RIDGE_EDGE: Final = "ridge"
HULL_DOWN: Final = "hull down"  # 13.5


def seen(state: State, origin: int, area: int) -> int:
    """6.1: return the part of an area that is in sight from a hex."""
    return state.table.ground.sight.seen(origin, area, state.smoke)


def sees(state: State, origin: int, hex: int) -> bool:
    """6.1"""
    return state.table.ground.sight.sees(origin, hex, state.smoke)


def is_ahead(army: Army, own: int, other: int) -> bool:
    """1.8: say whether a hex is ahead of this army's unit in `own`."""
    row = army.table.grid.row
    return row[other] > row[own] if army.end.north else row[other] < row[own]


def is_spotted(state: State, unit: Unit) -> bool:
    return unit.spotted_until >= max(state.turn, 1)


def is_concealed(state: State, unit: Unit) -> bool:
    """6.2"""
    if unit.type.vehicle or is_spotted(state, unit):
        return False
    return unit.dug_in or unit.bit & state.table.ground.concealing != 0


def shelter(state: State, unit: Unit, enemy_hex: int) -> str:
    """Return why a unit has cover or is hull down against a hex, or "" if it is in the open."""
    if unit.exposed:  # 5.2
        return ""
    if state.table.ground.cover[unit.hex] in unit.type.tags:
        return TERRAIN
    if unit.bit & state.smoke:  # 15.1
        return SMOKE
    if (unit.type.armoured or not unit.type.vehicle) and is_across_edge(state, enemy_hex, unit.hex):
        return HULL_DOWN if unit.type.armoured else RIDGE_EDGE  # SR8, 13.5
    return ""


def is_across_edge(state: State, start: int, end: int) -> bool:
    """SR8: every clear line enters the ridge hex through an abrupt side."""
    ground = state.table.ground
    if end not in ground.abrupt:
        return False
    lines = ground.sight.clear_lines(start, end, state.smoke)
    return all(ground.is_abrupt(end, line.entry) for line in lines)


def is_entrenched(state: State, unit: Unit) -> bool:
    """8.13: a Coy or gun unit in a box, garrison or not."""
    in_box = unit.bit & state.table.ground.boxes != 0
    return in_box and not unit.exposed and (unit.type.coy or unit.type.gun)


def is_close_topped(state: State, unit: Unit) -> bool:
    return unit.type.armoured or is_entrenched(state, unit)


def save_number(state: State, unit: Unit) -> int:
    """8.13: return the face that saves a stand, or 0 for no save."""
    figures = state.table.figures
    if is_entrenched(state, unit):
        return figures.garrison_save if unit.garrison else figures.box_save
    return figures.dug_in_save if unit.dug_in and not unit.exposed else 0
