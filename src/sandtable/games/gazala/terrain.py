"""The map: what each hex is, what it costs to enter and what it hides (1.1, 4.2, SR8)."""

from functools import partial
from typing import Final

from sandtable.engine.hex_moves import Network
from sandtable.engine.hex_sight import Sight
from sandtable.engine.hexes import DIRECTIONS, Grid, area_of, hexes_in
from sandtable.games.gazala.schema import TableData
from sandtable.games.gazala.units import FOOT, TRACKED, WHEELED

BOX: Final = "box"


class Ground:
    def __init__(self, data: TableData) -> None:
        rows = data.map.symbols
        grid = Grid(len(rows[0]), len(rows))
        by_symbol = {terrain.symbol: name for name, terrain in data.terrain.items()}
        self.grid = grid
        self.names = [by_symbol[symbol] for row in rows for symbol in row]
        self.terrain = [data.terrain[name] for name in self.names]
        self.cover = [terrain.cover or "" for terrain in self.terrain]
        self.abrupt = {
            grid.find(name): frozenset([DIRECTIONS.index(side) for side in sides])
            for name, sides in data.map.abrupt.items()
        }
        self.roads = grid.area([name for road in data.map.roads for name in road])
        self.road = [self.roads >> hex & 1 == 1 for hex in range(grid.size)]
        self.boxes = area_of([hex for hex, name in enumerate(self.names) if name == BOX])
        self.box_order = sorted(hexes_in(self.boxes), key=lambda hex: hex % grid.columns)
        self.concealing = self._where("conceals")
        self.can_dig = [terrain.dig_in for terrain in self.terrain]
        self.close_ambush = self._where("close_ambush")
        self.flanks = grid.column_area(0) | grid.column_area(grid.columns - 1)
        self.edges = self.flanks | grid.row_area(0) | grid.row_area(grid.rows - 1)
        self.sight = Sight(grid, self._where("blocks_sight"))
        self.networks = {
            mobility: Network(grid, partial(self._step_cost, mobility))
            for mobility in (FOOT, TRACKED, WHEELED)
        }

    def _where(self, feature: str) -> int:
        return area_of([hex for hex, each in enumerate(self.terrain) if getattr(each, feature)])

    def is_abrupt(self, hex: int, side: int) -> bool:
        return hex in self.abrupt and side in self.abrupt[hex]

    def _step_cost(self, mobility: str, start: int, end: int, direction: int) -> int:
        abrupt = self.is_abrupt(start, direction) or self.is_abrupt(end, (direction + 3) % 6)
        if abrupt and mobility != FOOT:  # SR8
            return 0
        if self.road[start] and self.road[end]:
            return 1
        cost: int = getattr(self.terrain[end], mobility)
        return cost
