"""Faults in a scenario's data that its shape alone does not show.

A record's scenario must pass these too, so a new check belongs in inspector.py.
"""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from sandtable.engine import limits
from sandtable.engine.errors import quoted, unknown
from sandtable.engine.hexes import OFF_MAP, Grid, column_name
from sandtable.engine.sides import SIDES
from sandtable.engine.validation import MOST_FAULTS, expand
from sandtable.games.gazala.schema import Group, Line, TableData, most_units


def faults_in(data: TableData) -> list[str]:
    faults = chain(map_faults(data), force_faults(data))
    return list(size_faults(data)) or list(islice(faults, MOST_FAULTS))


def size_faults(data: TableData) -> Iterator[str]:
    if len(data.map.grid.split()) > limits.HEXES:
        yield f"map.grid: a map may have at most {limits.HEXES:,} hexes"
    for n, group in enumerate(data.groups):
        if most_units(group) > limits.PIECES // 2:
            yield f"groups[{n}]: a game may have at most {limits.PIECES:,} pieces, half a side"


def grid_of(data: TableData) -> Grid:
    """Return the map's grid, as wide as most of its rows."""
    widths = sorted([len(row) for row in data.map.symbols])
    return Grid(widths[len(widths) // 2], len(widths))


def map_faults(data: TableData) -> Iterator[str]:
    rows = data.map.symbols
    if len(rows) < 2 or len([row for row in rows if len(row) < 2]) * 2 >= len(rows):
        yield "map.grid: needs at least two rows of two symbols, with spaces between them"
        return
    grid, symbols = grid_of(data), [terrain.symbol for terrain in data.terrain.values()]
    known = set(symbols)
    for number, row in enumerate(rows, 1):
        if len(row) != grid.columns:
            yield f"map.grid: row {number} has {len(row)} hexes, but others have {grid.columns}"
        for symbol in sorted(set(row) - known):
            yield f"map.grid: row {number}: {unknown('terrain', symbol, symbols)}"
    yield from _hex_faults(data, grid)


def _nearest_hex(grid: Grid, name: str) -> str:
    """Return a hint at the hex that is nearest to one beyond the edge."""
    letters, digits = re.sub("[^A-Z]", "", name.upper()), re.sub("[^0-9]", "", name)
    if not letters or not digits:
        return "A hex is a column's letter and a row's number, such as B2."
    last = column_name(grid.columns - 1)
    column = letters if grid.find(f"{letters}1") != OFF_MAP else last
    return f"The nearest hex is {column}{min(max(int(digits[:9]), 1), grid.rows)}."


def _hex_faults(data: TableData, grid: Grid) -> Iterator[str]:
    named = [(f"map.abrupt.{name}", name) for name in data.map.abrupt]
    named += [(f"map.labels[{n}].hex", label.hex) for n, label in enumerate(data.map.labels)]
    chains = [(f"map.roads[{n}]", road) for n, road in enumerate(data.map.roads)]
    objectives = enumerate(data.victory.objectives)
    lists = chains + [(f"victory.objectives[{n}].hexes", each.hexes) for n, each in objectives]
    named += [(f"{key}[{n}]", name) for key, names in lists for n, name in enumerate(names)]
    for key, name in named:
        if grid.find(name) == OFF_MAP:
            shown = name if name.isalnum() and len(name) < 20 else quoted(name)
            cause = f"{shown} is not on the map, which ends at {grid.names[-1]}"
            yield f"{key}: {cause}. {_nearest_hex(grid, name)}"
    for key, road in chains:
        for n, (start, end) in enumerate(pairwise([grid.find(name) for name in road]), 1):
            if OFF_MAP not in (start, end) and grid.distance(start, end) != 1:
                yield f"{key}[{n}]: {grid.names[start]} and {grid.names[end]} are not adjacent"
    for key, plan in (("north", data.north), ("south", data.south)):
        for n, place in enumerate(plan.deploy):
            if max(place.rows) > grid.rows:
                yield f"{key}.deploy[{n}].rows: the map has only {grid.rows} rows"
    if data.north.holds_boxes and data.south.holds_boxes:
        yield "south.holds_boxes: only one side can hold the boxes"


def force_faults(data: TableData) -> Iterator[str]:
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
    if sum(line.count for line in group.units if line.reece) != 1:
        yield ": a group needs exactly one Reece unit (rule 19.2)"
    choices = [s.choice for line in group.units for s in (*line.stands, *line.pool) if s.choice]
    if len(set(choices)) < len(choices):
        yield ": two choices have the same name"
    for index, line in enumerate(group.units):
        for fault in _line_faults(data, line):
            yield f".units[{index}]{fault}"


def _line_faults(data: TableData, line: Line) -> Iterator[str]:
    if not line.coy and (line.pool or line.shares_pool or not line.stands):
        yield ": a unit that is not a Coy needs stands, and takes no pool"
    for name, slots in (("stands", line.stands), ("pool", line.pool)):
        for n, slot in enumerate(slots):
            if len(slot.of) > 1 and not slot.choice:
                yield f".{name}[{n}]: a list of options needs a `choice` to name it"
            for key in sorted({key for stands in slot.of for key in expand(stands)}):
                if key not in data.equipment:
                    yield f".{name}[{n}]: {unknown('equipment', key, data.equipment)}"
