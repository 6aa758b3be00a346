"""Chapter 18: one table's map and its rules for each side, in the form that play reads."""

from collections.abc import Callable
from functools import lru_cache

from sandtable.engine.options import NO, YES, Chooser, Options
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.gazala.groups import Builder, Establishment, Force
from sandtable.games.gazala.notation import Notation
from sandtable.games.gazala.schema import Plan, TableData, most_units
from sandtable.games.gazala.terrain import Ground


class Place:
    """Room for `count` units of one kind at deployment (14.3)."""

    def __init__(self, units: str, area: int, count: int, optional: bool) -> None:
        self.units = units
        self.area = area
        self.count = count
        self.optional = optional


class End:
    """North's or South's end of the table."""

    def __init__(self, ground: Ground, plan: Plan, north: bool) -> None:
        self._grid = ground.grid
        self.plan = plan
        self.north = north
        self.name = "north" if north else "south"
        self.holds_boxes = plan.holds_boxes
        self.baseline = self._rows([1])
        self.ambush_rows = self._rows(list(range(1, min(plan.ambush_rows, self._grid.rows) + 1)))
        self.places = [
            Place(place.units, self._rows(place.rows), place.count, place.optional)
            for place in plan.deploy
        ]
        self.kinds: dict[frozenset[str], int] = {}  # The places that fit each set of tags.
        if plan.holds_boxes:  # M5.2
            for box in ground.box_order:
                self.places += [Place("coy", 1 << box, 1, True), Place("gun", 1 << box, 1, True)]

    def _rows(self, rows: list[int]) -> int:
        """Return the area of some rows, counted from this end's baseline."""
        grid = self._grid
        return sum({grid.row_area(row - 1 if self.north else grid.rows - row) for row in rows})


class Table:
    def __init__(self, data: TableData) -> None:
        self.data = data
        self.figures = data.figures
        # The figures that are read most, which a pydantic model gives slowly.
        self.turns = data.turns
        self.stacking = data.figures.stacking
        self.command_range = data.figures.command_range
        self.transfer_range = data.figures.transfer_range
        self.spotting_range = data.figures.spotting_range
        self.reveal_range = data.figures.reveal_range
        self.ground = Ground(data)
        self.grid = self.ground.grid
        self.longest_range = max(
            [max(item.gun.range, item.gun.indirect_range) for item in data.equipment.values()]
        )
        self.notation = Notation(self.grid, max([most_units(group) for group in data.groups]))
        self._establishment = Establishment(data.figures, self.notation)
        self.ends = (End(self.ground, data.north, True), End(self.ground, data.south, False))
        self.objectives = [(each, self.grid.area(each.hexes)) for each in data.victory.objectives]
        self.force: Callable[[Options, str, bool], Force] = lru_cache(256)(self._force)

    def choose(self, chooser: Chooser) -> list[Force]:
        """Ask for every option of a game (14.1)."""
        norths = [("rule", "As the rules decide"), (AXIS, "Axis"), (ALLIES, "Allies")]
        chooser.pick("north", "Who is North", norths, drawn=False)
        detaching = [(NO, "Only where the list allows"), (YES, "Any group may")]
        detach_any = chooser.pick("detach_any", "Detach support weapons", detaching, drawn=False)
        return [
            Builder(self.data, side, chooser, detach_any == YES).build(self._establishment, False)
            for side in (AXIS, ALLIES)
        ]

    def _force(self, options: Options, side: str, attach_all: bool) -> Force:
        builder = Builder(self.data, side, Chooser(options), ("detach_any", YES) in options)
        return builder.build(self._establishment, attach_all)
