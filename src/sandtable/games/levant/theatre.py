"""The map (2.4), its boxes (2.3) and its ways (8.1).

A *location* is a hex, or a box numbered after the last hex. An area may hold both.
Movement costs are in half points.
"""

from functools import lru_cache
from itertools import pairwise
from typing import Final

from sandtable.engine.hexes import OFF_MAP, Grid, area_of, hexes_in
from sandtable.engine.sides import ALLIES, AXIS, SIDES
from sandtable.games.levant.schema import Box, Map, ScenarioData

SEA: Final = "~"
TERRAIN: Final = {".": "clear", ":": "desert", "n": "rough", "^": "mountain"}

# How a piece gets from hex to hex.
ON_FOOT: Final = "foot"
BY_MOTOR: Final = "motor"
BY_ROAD: Final = "road"  # Roads and tracks alone.
BY_RAIL: Final = "rail"
BY_ANY_WAY: Final = "way"

Steps = dict[int, dict[int, int]]  # The cost from each hex to each neighbour that is open.


def grid_of(data: Map) -> Grid:
    """Return the engine's grid turned on its side, so that its rows are the map's columns."""
    return _grid(len(data.terrain), len(data.terrain[0]))


@lru_cache(4)
def _grid(rows: int, columns: int) -> Grid:
    names = [f"{c:02}{r:02}" for c in range(1, columns + 1) for r in range(rows, 0, -1)]
    return Grid(rows, columns, names)


def by_hex(rows: list[str]) -> str:
    """Return the letters of a map's rows in the order of its hexes."""
    return "".join([row[column] for column in range(len(rows[0])) for row in rows])


class Theatre:
    def __init__(self, data: ScenarioData) -> None:
        self.data = data
        sheet, part = data.map, data.in_play
        self.grid = grid = grid_of(sheet)
        self.terrain = [TERRAIN.get(letter, "sea") for letter in by_hex(sheet.terrain)]
        self.country = by_hex(sheet.lands)
        self.lands = {
            letter: area_of([hex for hex, land in enumerate(self.country) if land == letter])
            for letter in sheet.countries
        }
        countries = sheet.countries.items()
        self.homeland = {
            side: sum([self.lands[letter] for letter, land in countries if land.side == side])
            for side in SIDES
        }
        self.land = sum(self.homeland.values())  # The hexes in play.
        if part:
            self.land &= sum([self.lands[letter] for letter in set(part.countries)])
            self.land &= (1 << part.last_column * grid.columns) - 1

        self.boxes = {} if part else dict(enumerate(data.boxes, grid.size))
        self.names = grid.names + [box.id for box in self.boxes.values()]
        self._by_name = {name.lower(): location for location, name in enumerate(self.names)}
        self.boxes_of = {
            side: area_of([at for at, box in self.boxes.items() if box.side == side])
            for side in SIDES
        }
        self.entries = {at: grid.area(box.entries) for at, box in self.boxes.items()}
        self.open_to = {side: self.land & ~self._closed_to(side) for side in SIDES}
        self.off_the_rails = {AXIS: self.homeland[ALLIES] & self.land, ALLIES: 0}  # 8.6

        self.places = {
            hex: place for place in sheet.places if self.land >> (hex := grid.find(place.hex)) & 1
        }
        self.towns = area_of(self.places)  # Cities too.
        self.cities = area_of([hex for hex, place in self.places.items() if place.city])
        self.airfields = area_of([hex for hex, place in self.places.items() if place.airfield])
        self.strongholds = self.cities | area_of([h for h, p in self.places.items() if p.fort])
        self.coastal = grid.area(sheet.coastal) & self.land
        self.sources = {
            hex: source
            for source in data.sources
            if self.land >> (hex := grid.find(source.hex)) & 1
        }
        self.ports = [hex for hex, source in self.sources.items() if source.side is None]
        self.rivers = {
            pair: name
            for name, sides in sheet.rivers.items()
            for a, b in [[grid.find(hex) for hex in side.split("-")] for side in sides]
            for pair in ((a, b), (b, a))
        }
        self._steps: dict[str, Steps] = {}

    def _closed_to(self, side: str) -> int:
        """3.1: the other side's closed countries and entry hexes."""
        area = 0
        for letter, land in self.data.map.countries.items():
            if land.closed and land.side != side:
                area |= self.lands[letter]
        for at, box in self.boxes.items():
            if box.side != side:
                area |= self.entries[at]
        return area

    def find(self, name: str) -> int:
        """Return the location of a name such as 1213 or ME, or OFF_MAP."""
        return self._by_name.get(name.lower(), OFF_MAP)

    def title(self, at: int) -> str:
        """Return what a player calls a location."""
        if at in self.boxes:
            return self.boxes[at].name
        return self.places[at].name if at in self.places else self.names[at]

    def is_hex(self, at: int) -> bool:
        return 0 <= at < self.grid.size

    def next_to(self, hex: int) -> int:
        return self.grid.within(hex, 1) & ~(1 << hex) & self.land

    def distance(self, start: int, end: int) -> int:
        """Return the distance between two locations, of which one at most is a box."""
        if end in self.boxes:
            start, end = end, start
        box: Box | None = self.boxes.get(start)
        if box is None:
            return self.grid.distance(start, end)
        return box.distance + self.grid.distance(self.grid.find(box.anchor), end)

    def in_range(self, start: int, reach: int, area: int) -> int:
        """Return the part of an area within reach of a location. No box reaches another."""
        if start in self.boxes:
            area &= self.grid.everywhere
        return area_of([at for at in hexes_in(area) if self.distance(start, at) <= reach])

    @property
    def steps(self) -> dict[str, Steps]:
        # Under mypyc, cached_property keeps nothing.
        if not self._steps:
            self._steps = self._all_steps()
        return self._steps

    def _all_steps(self) -> dict[str, Steps]:
        sheet, ways = self.data.map, self.data.ways
        roads = [(sheet.roads, ways["road"]), (sheet.tracks, ways["track"])]
        rails = [(sheet.railways, ways["railway"])]
        along = self._along(roads + rails)
        return {
            ON_FOOT: self._across(False, along),
            BY_MOTOR: self._across(True, along),
            BY_ROAD: self._along(roads),
            BY_RAIL: self._along(rails),
            BY_ANY_WAY: along,
        }

    def _along(self, ways: list[tuple[list[list[str]], float]]) -> Steps:
        steps: Steps = {hex: {} for hex in hexes_in(self.land)}
        for chains, points in sorted(ways, key=lambda way: -way[1]):
            for chain in chains:
                for a, b in pairwise([self.grid.find(name) for name in chain]):
                    if a in steps and b in steps:
                        steps[a][b] = steps[b][a] = round(points * 2)
        return steps

    def _across(self, motor: bool, along: Steps) -> Steps:
        costs: dict[str, int] = {}
        for name, terrain in self.data.terrain.items():
            if points := terrain.motor if motor else terrain.foot:
                costs[name] = round(points * 2)
        steps: Steps = {}
        for hex, ways in along.items():
            steps[hex] = {}
            for direction in range(6 if self.terrain[hex] in costs else 0):
                to = self.grid.neighbour(hex, direction)
                if to in along and self.terrain[to] in costs:
                    if (hex, to) not in self.rivers:
                        steps[hex][to] = costs[self.terrain[to]]
                    elif "river" in costs:
                        steps[hex][to] = costs[self.terrain[to]] + costs["river"]
            steps[hex].update(ways)  # 8.2
        return steps
