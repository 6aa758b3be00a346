"""A plain drawing of a scenario's terrain, for a report that runs no script."""

from collections.abc import Sequence
from math import cos, pi, sin, sqrt
from typing import Final, NamedTuple

Point = tuple[float, float]  # Rightward and downward.

HEX_RADIUS: Final = 1 / sqrt(3)  # Of hexes whose middles are 1 apart.
HEX_PITCH: Final = 1.5 * HEX_RADIUS  # From one row of them to the next.


class Sketch(NamedTuple):
    """Each shape has a kind, such as `ridge` or `road`, which the report colours and names."""

    corner: Point
    size: Point
    cell: float  # The distance between neighbouring places of death.
    areas: list[tuple[str, list[Point]]]
    lines: list[tuple[str, list[Point]]]
    objectives: list[Point]
    labels: list[tuple[str, Point]]


def hexagon(middle: Point, flat_top: bool = False) -> list[Point]:
    """Return a hex's corners clockwise, from the top or the first to the right of it."""
    bearings = [(corner + (0.5 if flat_top else 0.0)) * pi / 3 for corner in range(6)]
    return [(middle[0] + HEX_RADIUS * sin(b), middle[1] - HEX_RADIUS * cos(b)) for b in bearings]


def hexside(first: Point, second: Point) -> list[Point]:
    """Return the ends of the side between the middles of two adjacent hexes."""
    x, y = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
    dx, dy = (second[0] - first[0]) * HEX_RADIUS / 2, (second[1] - first[1]) * HEX_RADIUS / 2
    return [(x - dy, y + dx), (x + dy, y - dx)]


def bounds(points: Sequence[Point]) -> tuple[Point, Point]:
    """Return the corner and the size of the box around some points."""
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return (min(xs), min(ys)), (max(xs) - min(xs), max(ys) - min(ys))
