"""Faults in a scenario's data that its shape alone does not show."""

from collections.abc import Iterator
from itertools import pairwise

from sandtable.engine import limits
from sandtable.engine.errors import unknown
from sandtable.engine.hexes import OFF_MAP, Grid
from sandtable.engine.sides import SIDES
from sandtable.games.gazala.schema import Group, TableData, expand, most_units


def faults_in(data: TableData) -> list[str]:
    return [*_map_faults(data), *_force_faults(data)]


def _map_faults(data: TableData) -> Iterator[str]:
    rows = data.map.symbols
    if sum(len(row) for row in rows) > limits.HEXES:
        yield f"map.grid: a map may have at most {limits.HEXES:,} hexes"
        return
    if len(rows) < 2 or len(rows[0]) < 2:
        yield "map.grid: needs at least two rows of two symbols, with spaces between them"
        return
    symbols = [terrain.symbol for terrain in data.terrain.values()]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            yield f"map.grid: row {number} has {len(row)} hexes, but row 1 has {len(rows[0])}"
        for symbol in sorted(set(row) - set(symbols)):
            yield f"map.grid: row {number}: {unknown('terrain', symbol, symbols)}"
    yield from _hex_faults(data, Grid(len(rows[0]), len(rows)))


def _hex_faults(data: TableData, grid: Grid) -> Iterator[str]:
    named = {
        "map.abrupt": list(data.map.abrupt),
        "map.labels": [label.hex for label in data.map.labels],
        "map.roads": [name for road in data.map.roads for name in road],
        "victory.objectives": [name for each in data.victory.objectives for name in each.hexes],
    }
    for key, names in named.items():
        for name in names:
            if grid.find(name) == OFF_MAP:
                yield f"{key}: {name[:20]} is not on the map, which ends at {grid.names[-1]}"
    for road in data.map.roads:
        for start, end in pairwise([grid.find(name) for name in road]):
            if OFF_MAP not in (start, end) and grid.distance(start, end) != 1:
                yield f"map.roads: {grid.names[start]} and {grid.names[end]} are not adjacent"
    for key, plan in (("north", data.north), ("south", data.south)):
        if any(row > grid.rows for place in plan.deploy for row in place.rows):
            yield f"{key}.deploy: the map has only {grid.rows} rows"
    if data.north.holds_boxes and data.south.holds_boxes:
        yield "south.holds_boxes: only one side can hold the boxes"


def _force_faults(data: TableData) -> Iterator[str]:
    for side in SIDES:
        ids = [group.id for group in data.groups if group.side == side]
        default = getattr(data.default_groups, side)
        if default not in ids:
            yield f"default_groups.{side}: {unknown('group', default, ids)}"
    for key, item in data.equipment.items():
        if item.attached_as is not None and item.attached_as not in data.equipment:
            cause = unknown("equipment", item.attached_as, data.equipment)
            yield f"equipment.{key}.attached_as: {cause}"
    for index, group in enumerate(data.groups):
        for fault in _group_faults(data, group):
            yield f"groups[{index}]{fault}"


def _group_faults(data: TableData, group: Group) -> Iterator[str]:
    if most_units(group) > limits.PIECES // 2:
        yield f": a game may have at most {limits.PIECES:,} pieces, half for each side"
    if sum(line.count for line in group.units if line.reece) != 1:
        yield ": a group needs exactly one Reece unit (rule 19.2)"
    choices = [s.choice for line in group.units for s in (*line.stands, *line.pool) if s.choice]
    if len(set(choices)) < len(choices):
        yield ": two choices have the same name"
    for index, line in enumerate(group.units):
        if not line.coy and (line.pool or line.shares_pool or not line.stands):
            yield f".units[{index}]: a unit that is not a Coy needs stands, and takes no pool"
        for slot in (*line.stands, *line.pool):
            if len(slot.of) > 1 and not slot.choice:
                yield f".units[{index}]: a list of options needs a `choice` to name it"
            for key in sorted({key for stands in slot.of for key in expand(stands)}):
                if key not in data.equipment:
                    yield f".units[{index}]: {unknown('equipment', key, data.equipment)}"
