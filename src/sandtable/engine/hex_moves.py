"""Where one kind of mover can go on a hex grid, and by which route."""

from collections.abc import Callable
from functools import lru_cache
from heapq import heappop, heappush
from typing import Final

from mypy_extensions import mypyc_attr

from sandtable.engine.hexes import OFF_MAP, Grid, area_of

Sides = frozenset[tuple[int, int]]  # Hex sides as (from, to), each held in both directions.
NO_SIDES: Final[Sides] = frozenset()
Strides = list[tuple[int, int, int]]  # Change in hex number, cost, and the area it starts from.


@mypyc_attr(acyclic=True)
class Basin:
    """All that a move from one hex could reach with nothing in its way."""

    def __init__(self, whole: int, inner: int) -> None:
        self.whole = whole
        self.inner = inner  # The part where it has points left, and so could be halted.
        self.halted: dict[int, int] = {}  # What is left of the whole, by the hexes that halt it.


@mypyc_attr(acyclic=True)
class Way:
    """The best route between two hexes with nothing in its way."""

    def __init__(self, hexes: tuple[int, ...]) -> None:
        self.hexes = hexes
        self.crossed = area_of(hexes[:-1])


@mypyc_attr(acyclic=True)
class Step:
    """The last hex of a route being tried. `turns` has a digit in base 8 for each step."""

    def __init__(
        self, before: "Step | None", hex: int, risks: int, spent: int, turns: int, shift: int
    ) -> None:
        self.before = before
        self.hex = hex
        self.risks = risks
        self.spent = spent
        self.turns = turns
        self.shift = shift  # Where its own digit is. Earlier steps are further left.

    def hexes(self) -> tuple[int, ...]:
        return () if self.before is None else (*self.before.hexes(), self.hex)


class Network:
    """The steps between adjacent hexes. `cost` gives whole points, or 0 for no way through.

    A move never enters the `barred` area or crosses a `closed` side, and ends on
    entering the `halts` area, which includes the barred one.
    """

    def __init__(self, grid: Grid, cost: Callable[[int, int, int], int]) -> None:
        self._grid = grid
        self.steps: list[list[tuple[int, int]]] = []  # For each hex, (neighbour, cost).
        starts: dict[tuple[int, int], list[int]] = {}
        for hex in range(grid.size):
            exits = []
            for direction in range(6):
                other = grid.neighbour(hex, direction)
                points = 0 if other == OFF_MAP else cost(hex, other, direction)
                if points:
                    exits.append((other, points))
                    starts.setdefault((other - hex, points), []).append(hex)
            self.steps.append(exits)
        self._strides = [(shift, cost, area_of(hexes)) for (shift, cost), hexes in starts.items()]
        self.exits = [sorted([other for other, _ in steps]) for steps in self.steps]
        self._open: Callable[[Sides], tuple[Strides, int]] = lru_cache(64)(self._open_strides)
        self._basins: list[list[Basin | None]] = [[]] * grid.size  # By start, then allowance.
        self._ways: dict[int, Way] = {}
        self._room = 0

    def joins(self, start: int, end: int) -> bool:
        return end in self.exits[start]

    def reach(self, start: int, allowance: int, barred: int, halts: int, closed: Sides) -> int:
        """Return the area that a move can end in, less its start."""
        basins = self._basins[start]
        basin = basins[allowance] if allowance < len(basins) else None
        if basin is None:
            basin = self._basin(start, allowance)
        halts = halts & basin.inner if basin.inner else 0
        reached = self._halted(basin, start, allowance, halts) if halts else basin.whole
        if closed is not NO_SIDES:
            strides, beside = self._open(closed)
            if beside & reached:
                reached = self._flood(strides, start, allowance, halts)
        barred &= reached
        return reached ^ barred if barred else reached

    def route(
        self,
        start: int,
        end: int,
        allowance: int,
        halts: int,
        closed: Sides,
        risky: int,
        risky_sides: Sides,
    ) -> tuple[int, ...]:
        """Return the hexes entered on the way to a hex in reach. Closed sides are risky too.

        The route has the fewest risky hexes and sides, then the lowest cost, then
        the earliest first differing step in direction order.
        """
        key = start * self._grid.size + end
        way = self._ways.get(key)
        if way is None:
            self._make_room()
            way = self._ways[key] = Way(
                self._search(start, end, allowance, 0, NO_SIDES, 0, NO_SIDES)
            )
        if way.crossed & (halts | risky if risky else halts) or (
            risky_sides is not NO_SIDES and _crosses(start, way.hexes, risky_sides)
        ):
            return self._search(start, end, allowance, halts, closed, risky, risky_sides)
        return way.hexes

    def _make_room(self) -> None:
        if not self._room:
            self._basins, self._ways = [[]] * self._grid.size, {}
            self._room = self._grid.areas_kept
        self._room -= 1

    def _basin(self, start: int, allowance: int) -> Basin:
        self._make_room()
        whole = self._flood(self._strides, start, allowance, 0)
        basin = Basin(whole, self._flood(self._strides, start, allowance - 1, 0))
        basins = self._basins[start] + [None] * (allowance + 1 - len(self._basins[start]))
        basins[allowance] = basin
        self._basins[start] = basins
        return basin

    def _halted(self, basin: Basin, start: int, allowance: int, halts: int) -> int:
        reached = basin.halted.get(halts, -1)
        if reached == -1:
            self._make_room()
            reached = basin.halted[halts] = self._flood(self._strides, start, allowance, halts)
        return reached

    def _open_strides(self, closed: Sides) -> tuple[Strides, int]:
        """Return the strides that cross no closed side, and the hexes beside such sides."""
        shut: dict[int, int] = {}
        for start, end in closed:
            shut[end - start] = shut.get(end - start, 0) | 1 << start
        strides = [(shift, cost, area & ~shut.get(shift, 0)) for shift, cost, area in self._strides]
        return strides, area_of([end for _, end in closed])

    def _flood(self, strides: Strides, start: int, allowance: int, halts: int) -> int:
        arrivals = [0] * (allowance + 1)  # The area reached for each number of points.
        origin = frontier = reached = self._grid.within(start, 0)
        for spent in range(allowance):
            for shift, cost, starts in strides:
                if spent + cost <= allowance and (movers := frontier & starts):
                    arrivals[spent + cost] |= movers << shift if shift > 0 else movers >> -shift
            before = reached
            reached |= arrivals[spent + 1]
            frontier = reached ^ before
            frontier ^= frontier & halts
        return reached ^ origin

    def _search(
        self,
        start: int,
        end: int,
        allowance: int,
        halts: int,
        closed: Sides,
        risky: int,
        risky_sides: Sides,
    ) -> tuple[int, ...]:
        """A*, in the order that `route` gives, so the first route to arrive is the best."""
        grid, digits = self._grid, 3 * allowance
        queue = [(0, Step(None, start, 0, 0, 0, digits))]
        cheapest: dict[int, int] = {}
        while True:
            step = heappop(queue)[1]
            hex = step.hex
            if hex == end:
                return step.hexes()
            # A later route to this hex is riskier, so it is of use only if it is cheaper.
            if cheapest.get(hex, allowance + 1) <= step.spent:
                continue
            cheapest[hex] = step.spent
            if halts and hex != start and halts & grid.within(hex, 0):
                continue
            for turn, (other, cost) in enumerate(self.steps[hex]):
                least = step.spent + cost + grid.distance(other, end)
                if least > allowance:
                    continue
                risks = step.risks + (1 if risky and risky & grid.within(other, 0) else 0)
                if risky_sides is not NO_SIDES and (hex, other) in risky_sides:
                    if (hex, other) in closed:
                        continue
                    risks += 1
                shift = step.shift - 3
                turns = step.turns | (turn + 1) << shift
                rank = (risks * (allowance + 1) + least) << digits | turns
                heappush(queue, (rank, Step(step, other, risks, step.spent + cost, turns, shift)))


def _crosses(start: int, hexes: tuple[int, ...], sides: Sides) -> bool:
    for hex in hexes:
        if (start, hex) in sides:
            return True
        start = hex
    return False
