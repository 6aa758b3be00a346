"""A free-measure table as whole-inch points.

A point is an integer that orders by x and then y, and a set of points is the bits of an integer,
just as an area of hexes is. Distances are compared by their squares, which are called gaps here.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, isqrt, pi
from typing import Final

from sandtable.engine.hexes import area_of as set_of
from sandtable.engine.hexes import hexes_in as points_in

__all__ = [
    "COMPASS", "DIAGONAL", "FACINGS", "INCH", "NOWHERE", "Lattice", "points_in", "set_of",
]  # fmt: skip

NOWHERE: Final = -1
# Paths are measured in fifths of an inch, so that a diagonal step of 1.4 inches is whole.
INCH: Final = 5
DIAGONAL: Final = 7
FACINGS: Final = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
COMPASS: Final = (
    "east", "northeast", "north", "northwest", "west", "southwest", "south", "southeast",
)  # fmt: skip


class Lattice:
    def __init__(self, length: int, width: int) -> None:
        self.length = length
        self.width = width
        # Each column has a spare bit, so that a step off the table lands on no point.
        self.stride = stride = width + 2
        self.size = (length + 1) * stride
        self.xs = [point // stride for point in range(self.size)]
        self.ys = [point % stride for point in range(self.size)]
        self.all = self.rect(0, 0, length, width)
        self.steps = sorted([(x * stride + y, DIAGONAL if x and y else INCH) for x, y in FACINGS])
        self._shape: Callable[[int, int, bool], int] = lru_cache(4096)(self._make_shape)
        self.offsets: Callable[[int, int], list[int]] = lru_cache(8192)(self._make_offsets)

    def point(self, x: int, y: int) -> int:
        """Return the point at these coordinates, or the nearest one on the table."""
        return min(max(x, 0), self.length) * self.stride + min(max(y, 0), self.width)

    def holds(self, point: int) -> bool:
        return 0 <= point < self.size and self.ys[point] <= self.width

    def xy(self, point: int) -> list[int]:
        return [self.xs[point], self.ys[point]]

    def name(self, point: int) -> str:
        return f"{self.xs[point]},{self.ys[point]}"

    def gap(self, a: int, b: int) -> int:
        dx, dy = self.xs[a] - self.xs[b], self.ys[a] - self.ys[b]
        return dx * dx + dy * dy

    def within(self, a: int, b: int, inches: int) -> bool:
        return self.gap(a, b) <= inches * inches

    def bearing(self, a: int, b: int) -> int:
        """Return the facing nearest to the direction from one point to another."""
        return round(atan2(self.ys[b] - self.ys[a], self.xs[b] - self.xs[a]) * 4 / pi) % 8

    def in_front(self, a: int, facing: int, b: int) -> bool:
        x, y = FACINGS[facing]
        return x * (self.xs[b] - self.xs[a]) + y * (self.ys[b] - self.ys[a]) > 0

    def rect(self, x0: int, y0: int, x1: int, y1: int) -> int:
        column = (2 << y1) - (1 << y0)
        return sum([column << x * self.stride for x in range(x0, x1 + 1)])

    def disc(self, centre: int, inches: int) -> int:
        return self.inside(centre, inches * inches)

    def inside(self, centre: int, gap: int, square: bool = False) -> int:
        """Return the points no more than this gap away, or that far in both x and y."""
        shape = self._shape(gap, self.ys[centre], square)
        shift = (self.xs[centre] - isqrt(gap)) * self.stride
        return (shape << shift if shift >= 0 else shape >> -shift) & self.all

    def _make_shape(self, gap: int, y: int, square: bool) -> int:
        radius, shape = isqrt(gap), 0
        for dx in range(-radius, radius + 1):
            half = radius if square else isqrt(gap - dx * dx)
            column = (2 << min(y + half, self.width)) - (1 << max(y - half, 0))
            shape |= column << (dx + radius) * self.stride
        return shape

    def around(self, points: int, inches: int, square: bool = False) -> int:
        """Return the points within a distance of any of these, or that far in both x and y."""
        grown, half, result = points, 0, 0
        for dx in range(inches, -1, -1):
            while half < (inches if square else isqrt(inches * inches - dx * dx)):
                grown = (grown | grown << 1 | grown >> 1) & self.all
                half += 1
            result |= grown << dx * self.stride | grown >> dx * self.stride
        return result & self.all

    def joined(self, start: int, points: int) -> int:
        """Return the points that steps through these points can reach from the start."""
        found, before = 1 << start, 0
        while found != before:
            before = found
            found |= found << 1 | found >> 1
            found = (found | found << self.stride | found >> self.stride) & points | before
        return found

    def nearest(self, points: int, to: int) -> int:
        return self.nearest_tenths(points, self.xs[to] * 10, self.ys[to] * 10)

    def nearest_tenths(self, points: int, tx: int, ty: int) -> int:
        """Return the lowest of the points nearest to a place given in tenths of an inch."""
        if not points:
            return NOWHERE
        stride = self.stride
        first = ((points & -points).bit_length() - 1) // stride
        last = (points.bit_length() - 1) // stride
        middle = min(max((tx + 5) // 10, first), last)
        split = min(max(ty // 10 + 1, 0), stride)
        whole, lower = (1 << stride) - 1, (1 << split) - 1
        best, least = NOWHERE, 1 << 40
        for step in (-1, 1):
            x = middle if step < 0 else middle + 1
            while first <= x <= last and (across := (x * 10 - tx) * (x * 10 - tx)) <= least:
                if column := points >> x * stride & whole:
                    above = column >> split
                    up = split + (above & -above).bit_length() - 1 if above else -1
                    for y in ((column & lower).bit_length() - 1, up):
                        gap, point = across + (y * 10 - ty) * (y * 10 - ty), x * stride + y
                        if y >= 0 and (gap < least or (gap == least and point < best)):
                            best, least = point, gap
                x += step
        return best

    def gap_to(self, points: int, to: int) -> int:
        """Return the gap to the nearest of some points, or more than any gap if there are none."""
        return self.gap(self.nearest(points, to), to) if points else 1 << 30

    def trace(self, a: int, b: int) -> list[int]:
        """Return the points between two others, one for each inch along the longer axis."""
        offsets = self.offsets(self.xs[b] - self.xs[a], self.ys[b] - self.ys[a])
        return [a + offset for offset in offsets]

    def _make_offsets(self, dx: int, dy: int) -> list[int]:
        n = max(abs(dx), abs(dy))
        return [
            (2 * i * dx + n) // (2 * n) * self.stride + (2 * i * dy + n) // (2 * n)
            for i in range(1, n)
        ]

    def step(self, a: int, b: int) -> int:
        return INCH if abs(a - b) in (1, self.stride) else DIAGONAL

    def measure(self, path: Sequence[int]) -> int:
        return sum([self.step(a, b) for a, b in pairwise(path)])

    def off_line(self, a: int, b: int, point: int) -> int:
        """Return a number that grows with a point's distance from the line through two others."""
        xs, ys = self.xs, self.ys
        return abs((xs[b] - xs[a]) * (ys[point] - ys[a]) - (ys[b] - ys[a]) * (xs[point] - xs[a]))

    def polygon(self, corners: Sequence[tuple[int, int]]) -> int:
        """Return the points in a polygon or on its boundary."""
        edges = list(pairwise([*corners, corners[0]]))
        found = []
        for x in range(min([x for x, _ in corners]), max([x for x, _ in corners]) + 1):
            crossings = [
                y0 + (x - x0) * (y1 - y0) / (x1 - x0)
                for (x0, y0), (x1, y1) in edges
                if (x0 > x) != (x1 > x)
            ]
            inner = [y for y in range(self.width + 1) if sum([c > y for c in crossings]) % 2]
            found += [self.point(x, y) for y in inner]
        return set_of(found) | self.band([*corners, corners[0]], 0)

    def band(self, line: Sequence[tuple[int, int]], half_width: int) -> int:
        """Return the points within a distance of a line of straight pieces."""
        found, most = 0, half_width * half_width
        for (x0, y0), (x1, y1) in pairwise(line):
            a, b = self.point(x0, y0), self.point(x1, y1)
            found |= self.inside(a, most) | self.inside(b, most)
            span = self.gap(a, b)
            for point in points_in(self.around(set_of([a, *self.trace(a, b)]), half_width + 1)):
                along = (self.xs[point] - x0) * (x1 - x0) + (self.ys[point] - y0) * (y1 - y0)
                if 0 < along < span and self.off_line(a, b, point) ** 2 <= most * span:
                    found |= 1 << point
        return found
