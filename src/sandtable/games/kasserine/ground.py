"""The table's points (3.1), its terrain (3.2), and what that does to going and sight (3.4).

All games of a scenario share one `Ground`, which is made when the first of them starts.
"""

from typing import Final

from sandtable.engine.lattice import Lattice, points_in
from sandtable.engine.lattice_paths import Router
from sandtable.games.kasserine.schema import BattleData, Terrain, Zone

# What lies between two points.
BLOCKED: Final = 0
CLEAR: Final = 1
SCREENED: Final = 2  # An area conceals each from the other.
SMOKED: Final = 3
OPEN: Final = Terrain()
KEPT_SIGHTS: Final = 200_000


class Ground:
    def __init__(self, data: BattleData) -> None:
        table = data.map
        self.grid = grid = Lattice(table.length, table.width)
        self.road = 0
        for road in table.roads:
            self.road |= grid.band(road.line, road.half_width)
        self.river = grid.band(table.river.line, table.river.half_width)
        self.bridge = self.river & self.road
        self.area = [0] * grid.size  # Each point's area, from 1, or 0 for open ground.
        self.terrains = [OPEN, *[data.terrain[area.kind] for area in table.areas]]
        self.names = ["open ground", *[area.kind for area in table.areas]]
        self.areas = self.very_difficult = 0
        self._enterable = dict.fromkeys(data.mobility, grid.all & ~self.river)
        for n, area in enumerate(table.areas, 1):
            points, terrain = grid.polygon(area.polygon) & ~self.areas, self.terrains[n]
            self.areas |= points
            for point in points_in(points):
                self.area[point] = n
            if terrain.very_difficult:
                self.very_difficult |= points & ~self.road
            for mobility in data.mobility:
                if terrain.only is not None and mobility not in terrain.only:
                    self._enterable[mobility] &= ~points | self.road
        self.rough = self.areas & ~self.road
        self.router = Router(grid, self.road, self.rough)
        self.zones = {name: self._zone(zone) for name, zone in table.zones.items()}
        self.stretches = {name: grid.rect(*entry.stretch) for name, entry in table.entries.items()}
        self.objectives = {name: grid.point(*table.objectives[name]) for name in data.objectives}
        self._sights: dict[int, int] = {}
        self._banks: list[int] = []
        dry = grid.all & ~self.river
        while dry:
            self._banks.append(grid.joined(dry.bit_length() - 1, dry))
            dry ^= self._banks[-1]

    def _zone(self, zone: Zone) -> int:
        if zone.rect is not None:
            return self.grid.rect(*zone.rect)
        return self.grid.disc(self.grid.point(*zone.centre), zone.radius) if zone.centre else 0

    def terrain(self, point: int) -> Terrain:
        return self.terrains[self.area[point]]

    def describe(self, point: int) -> str:
        return "river" if self.river >> point & 1 else self.names[self.area[point]]

    def enterable(self, mobility: str, bridge: bool) -> int:
        """3.2"""
        return self._enterable[mobility] | self.bridge if bridge else self._enterable[mobility]

    def bank_number(self, point: int) -> int:
        """Return which bank a point is on, from 1, or 0 for the river and the bridge."""
        for n, bank in enumerate(self._banks, 1):
            if bank >> point & 1:
                return n
        return 0

    def bank(self, point: int) -> int:
        """Return the points on the same bank. The bridge belongs to both (5.6)."""
        n = self.bank_number(point)
        return self._banks[n - 1] | self.bridge if n else self.grid.all

    def sight(self, a: int, b: int) -> int:
        """Return BLOCKED, CLEAR or SCREENED (3.4, 3.6)."""
        key = a << 16 | b if a < b else b << 16 | a
        seen = self._sights.get(key)
        if seen is None:
            if len(self._sights) > KEPT_SIGHTS:
                self._sights.clear()
            seen = self._sights[key] = self._trace(a, b)
        return seen

    def _trace(self, a: int, b: int) -> int:
        """Look along the trace between two points (3.3)."""
        grid, area, terrains = self.grid, self.area, self.terrains
        offsets = grid.offsets(grid.xs[b] - grid.xs[a], grid.ys[b] - grid.ys[a])
        crossed = [area[a + offset] for offset in offsets]
        eye, seen = max(terrains[area[a]].level, terrains[area[b]].level), CLEAR
        for n in set(crossed):
            terrain, ends = terrains[n], int(area[a] == n) + int(area[b] == n)
            if not n or (not ends and terrain.level < eye):
                continue
            most = (
                len(crossed)
                if terrain.depth is None
                else terrain.depth * (ends if terrain.level else 1)
            )
            if crossed.count(n) > most and not grid.within(a, b, terrain.sight):
                return BLOCKED
            if not ends:
                seen = SCREENED
        return seen
