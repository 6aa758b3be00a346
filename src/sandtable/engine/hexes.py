"""A grid of hexes with a point at the top and even rows half a hex to the east.

A hex is an integer, counted row by row. A set of hexes is an *area*: an integer
with the bit `1 << hex` set for each, so that areas meet and join in one operation.
A map of flat-topped hexes is this grid on its side, with names of its own.
"""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64

OFF_MAP: Final = -1
DIRECTIONS: Final = ("NE", "E", "SE", "SW", "W", "NW")
# Cube x and z. A list, since compiled code builds a tuple anew to index it.
STEPS: Final = [(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)]
WORD: Final = 60  # Compiled code works on integers of this many bits without allocating.


def area_of(hexes: Iterable[int]) -> int:
    area = 0
    for hex in hexes:
        area |= 1 << hex
    return area


def hexes_in(area: int) -> list[int]:
    hexes = []
    while area:
        first = max(area.bit_length() - WORD, 0)
        word = area >> first
        area ^= word << first
        while word:
            last = word.bit_length() - 1
            word ^= 1 << last
            hexes.append(first + last)
    hexes.reverse()
    return hexes


def column_name(column: int) -> str:
    """Return A to Z, then AA and so on."""
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


class Grid:
    def __init__(self, columns: int, rows: int, names: list[str] | None = None) -> None:
        self.columns = columns
        self.rows = rows
        self.size = columns * rows
        self.everywhere = (1 << self.size) - 1
        letters = [column_name(column) for column in range(columns)]
        self.names = names or [f"{letter}{row + 1}" for row in range(rows) for letter in letters]
        self.row = [hex // columns for hex in range(self.size)]
        self._x = [hex % columns - hex // columns // 2 for hex in range(self.size)]
        self._by_name = {name: hex for hex, name in enumerate(self.names)}
        self._has_west = self.everywhere & ~self.column_area(0)
        self._has_east = self.everywhere & ~self.column_area(columns - 1)
        self._shifted_rows = sum([self.row_area(row) for row in range(1, rows, 2)])
        self._plain_rows = self.everywhere & ~self._shifted_rows
        self.areas_kept = min(32768, 40_000_000 // self.size)  # By any one cache.
        self._discs: list[list[int]] = [[] for _ in range(self.size)]  # By hex, then radius.
        self._room = self.areas_kept

    def find(self, name: str) -> int:
        """Return the hex of a name such as F6, or OFF_MAP."""
        return self._by_name.get(name.upper(), OFF_MAP)

    def named(self, area: int) -> list[str]:
        return [self.names[hex] for hex in hexes_in(area)]

    def area(self, names: Iterable[str]) -> int:
        return area_of([self._by_name[name.upper()] for name in names])

    def offset(self, start: int, end: int) -> tuple[int, int]:
        """Return the change in cube x and z from one hex to another."""
        return self._x[end] - self._x[start], self.row[end] - self.row[start]

    def shifted(self, hex: int, dx: int, dz: int) -> int:
        row = self.row[hex] + dz
        column = self._x[hex] + dx + row // 2
        if 0 <= row < self.rows and 0 <= column < self.columns:
            return row * self.columns + column
        return OFF_MAP

    def neighbour(self, hex: int, direction: int) -> int:
        dx, dz = STEPS[direction]
        return self.shifted(hex, dx, dz)

    def direction(self, start: int, end: int) -> int:
        """Return the direction from a hex to an adjacent one."""
        return STEPS.index(self.offset(start, end))

    def distance(self, start: int, end: int) -> int:
        dx: i64 = self._x[end] - self._x[start]
        dz: i64 = self.row[end] - self.row[start]
        dy = dx + dz
        return ((dx if dx > 0 else -dx) + (dy if dy > 0 else -dy) + (dz if dz > 0 else -dz)) >> 1

    def around(self, area: int) -> int:
        """Return an area with every hex adjacent to it."""
        west, east = (area & self._has_west) >> 1, (area & self._has_east) << 1
        span = area | west & self._plain_rows | east & self._shifted_rows
        return (area | west | east | span >> self.columns | span << self.columns) & self.everywhere

    def row_area(self, row: int) -> int:
        return ((1 << self.columns) - 1) << (row * self.columns)

    def column_area(self, column: int) -> int:
        return area_of(range(column, self.size, self.columns))

    def within(self, hex: int, radius: int) -> int:
        """Return the area at most `radius` from a hex, which includes the hex."""
        discs = self._discs[hex]
        if 0 <= radius < len(discs):
            return discs[radius]
        if radius < 0 or radius >= self._room:
            return self._disc(hex, radius)
        more = [self._disc(hex, each) for each in range(len(discs), radius + 1)]
        self._discs[hex] = discs + more
        self._room -= len(more)
        return more[-1]

    def _disc(self, hex: int, radius: int) -> int:
        area, x, z = 0, self._x[hex], self.row[hex]
        for row in range(max(z - radius, 0), min(z + radius + 1, self.rows)):
            middle = x + row // 2
            first = max(middle - radius + max(z - row, 0), 0)
            last = min(middle + radius - max(row - z, 0), self.columns - 1)
            area |= ((1 << (last - first + 1)) - 1) << (row * self.columns + first)
        return area
