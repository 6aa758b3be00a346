"""Straight lines between hexes, and which hexes they leave in sight."""

from functools import lru_cache
from threading import Lock
from typing import Final

from mypy_extensions import mypyc_attr

from sandtable.engine.hexes import OFF_MAP, STEPS, Grid, area_of, hexes_in

NUDGE: Final = 1e-6
OUTLOOKS_KEPT: Final = 512
GAPS_KEPT: Final = 2_000_000


class Line:
    """The hexes strictly between two others, and the side of the last that the line enters by."""

    def __init__(self, between: list[int], entry: int) -> None:
        self.between = between
        self.entry = entry


@lru_cache(4096)
def _trace(dx: int, dz: int, sign: int) -> list[tuple[int, int]]:
    """Return cube offsets along a line, nudged so that it never runs exactly along a side."""
    length = (abs(dx) + abs(dz) + abs(dx + dz)) // 2
    offsets = []
    for i in range(1, length):
        x = dx * i / length + sign * NUDGE
        y = -(dx + dz) * i / length + sign * 2 * NUDGE
        z = dz * i / length - sign * 3 * NUDGE
        near_x, near_y, near_z = round(x), round(y), round(z)
        off_x, off_y, off_z = abs(near_x - x), abs(near_y - y), abs(near_z - z)
        if off_x > off_y and off_x > off_z:
            near_x = -near_y - near_z
        elif off_z > off_y:
            near_z = -near_x - near_y
        offsets.append((near_x, near_z))
    return offsets


def line(grid: Grid, start: int, end: int, sign: int) -> Line:
    """Return one of the two lines between different hexes. `sign` is 1 or -1."""
    dx, dz = grid.offset(start, end)
    offsets = _trace(dx, dz, sign)
    last_x, last_z = offsets[-1] if offsets else (0, 0)
    hexes = [grid.shifted(start, x, z) for x, z in offsets]
    return Line([hex for hex in hexes if hex != OFF_MAP], STEPS.index((last_x - dx, last_z - dz)))


@mypyc_attr(acyclic=True)
class Gap:
    """The hexes between two others, on each line that the terrain leaves clear."""

    def __init__(self, clear: list[int]) -> None:
        self.open = bool(clear)
        self.one = clear[0] if clear else 0
        self.other = clear[-1] if clear else 0


class Outlook:
    """The shadow that each hex would cast from one hex, learnt as targets are asked about."""

    def __init__(self, origin: int) -> None:
        self.known = 1 << origin
        self.left: dict[int, int] = {}
        self.right: dict[int, int] = {}
        self.blocking = 0  # The area that casts any shadow at all.
        self.dark_left = 0  # The shadows of the terrain.
        self.dark_right = 0


class Sight:
    """Two hexes see each other if either line between them has no blocking hex.

    Gaps answer for one target and outlooks for a whole area. They are cached apart, since an
    outlook is many times as large and far fewer can be kept.
    """

    def __init__(self, grid: Grid, blocking: int) -> None:
        self._grid = grid
        self._blocking = blocking
        self._outlooks: dict[int, Outlook] = {}
        self._gaps: list[list[Gap | None]] = [[]] * grid.size  # By origin, then target.
        self._room = GAPS_KEPT
        self._learning = Lock()

    def sees(self, origin: int, target: int, screens: int) -> bool:
        """Say whether one hex is in sight, when `screens` block as well as the terrain."""
        gaps = self._gaps[origin] or self._new_gaps(origin)
        gap = gaps[target]
        if gap is None:
            lines = [] if origin == target else self.clear_lines(origin, target, 0)
            clear = [0] if origin == target else [area_of(each.between) for each in lines]
            gap = gaps[target] = Gap(clear)
        return gap.open and not (screens and gap.one and gap.one & screens and gap.other & screens)

    def seen(self, origin: int, area: int, screens: int) -> int:
        """Return the part of an area that `sees` allows."""
        outlook = self._outlooks.get(origin)
        if outlook is None:
            if len(self._outlooks) >= OUTLOOKS_KEPT:
                self._outlooks = {}
            outlook = self._outlooks[origin] = Outlook(origin)
        if area & outlook.known != area:
            self._learn(outlook, origin, area)
        left, right = outlook.dark_left, outlook.dark_right
        for hex in hexes_in(screens & outlook.blocking if screens else 0):
            left |= outlook.left.get(hex, 0)
            right |= outlook.right.get(hex, 0)
        return area ^ (area & left & right)

    def clear_lines(self, start: int, end: int, screens: int) -> list[Line]:
        blocking = self._blocking | screens
        lines = [line(self._grid, start, end, 1), line(self._grid, start, end, -1)]
        return [each for each in lines if not any(blocking >> hex & 1 for hex in each.between)]

    def _new_gaps(self, origin: int) -> list[Gap | None]:
        size = self._grid.size
        if self._room < size:
            self._gaps, self._room = [[]] * size, GAPS_KEPT
        self._room -= size
        gaps: list[Gap | None] = [None] * size
        self._gaps[origin] = gaps
        return gaps

    def _learn(self, outlook: Outlook, origin: int, area: int) -> None:
        with self._learning:
            for target in hexes_in(area & ~outlook.known):
                outlook.dark_left |= self._shade(outlook, outlook.left, origin, target, 1)
                outlook.dark_right |= self._shade(outlook, outlook.right, origin, target, -1)
            outlook.known |= area

    def _shade(
        self, outlook: Outlook, shadows: dict[int, int], origin: int, target: int, sign: int
    ) -> int:
        """Note the hexes that could hide a target, and return its bit if the terrain does."""
        bit, between = 1 << target, 0
        for hex in line(self._grid, origin, target, sign).between:
            shadows[hex] = shadows.get(hex, 0) | bit
            between |= 1 << hex
        outlook.blocking |= between
        return bit if between & self._blocking else 0
