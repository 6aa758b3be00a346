"""Where one kind of mover can go on a hex grid, and by which route."""

from collections.abc import Callable
from functools import lru_cache
from heapq import heappop, heappush
from typing import Final

from sandtable.engine.hexes import OFF_MAP, Grid

Sides = frozenset[tuple[int, int]]  # Hex sides as (from, to), each held in both directions.
NO_SIDES: Final[Sides] = frozenset()
Strides = list[tuple[int, int, int]]  # Change in hex number, cost, and the area it starts from.


class Network:
    """The steps between adjacent hexes. `cost` gives whole points, or 0 for no way through.

    A move never enters the `barred` area or crosses a `closed` side, and ends on
    entering the `stops` area. Answers are cached, so pass only what is in reach.
    """

    def __init__(self, grid: Grid, cost: Callable[[int, int, int], int]) -> None:
        self._grid = grid
        self.steps: list[list[tuple[int, int]]] = []  # For each hex, (neighbour, cost).
        self._starts: dict[tuple[int, int], int] = {}
        for hex in range(grid.size):
            exits = []
            for direction in range(6):
                other = grid.neighbour(hex, direction)
                points = 0 if other == OFF_MAP else cost(hex, other, direction)
                if points:
                    exits.append((other, points))
                    stride = (other - hex, points)
                    self._starts[stride] = self._starts.get(stride, 0) | 1 << hex
            self.steps.append(exits)
        kept = min(16384, 20_000_000 // grid.size)  # Areas grow with the map.
        self._strides: Callable[[Sides], Strides] = lru_cache(64)(self._open_strides)
        self.reach: Callable[[int, int, int, int, Sides], int] = lru_cache(kept)(self._reach)
        self.route: Callable[[int, int, int, int, int, Sides, int, Sides], tuple[int, ...]] = (
            lru_cache(kept)(self._route)
        )

    def joins(self, start: int, end: int) -> bool:
        return any(other == end for other, _ in self.steps[start])

    def _open_strides(self, closed: Sides) -> Strides:
        shut: dict[int, int] = {}
        for start, end in closed:
            shut[end - start] = shut.get(end - start, 0) | 1 << start
        return [
            (shift, cost, starts & ~shut.get(shift, 0))
            for (shift, cost), starts in self._starts.items()
        ]

    def _reach(self, start: int, allowance: int, barred: int, stops: int, closed: Sides) -> int:
        """Return the area that a move can end in, less its start."""
        strides = self._strides(closed)
        arrivals = [0] * (allowance + 1)  # The area reached for each number of points.
        frontier = 1 << start
        closed_off = barred | frontier
        reached = 0
        for spent in range(allowance):
            for shift, cost, starts in strides:
                movers = frontier & starts
                if movers and spent + cost <= allowance:
                    arrivals[spent + cost] |= movers << shift if shift > 0 else movers >> -shift
            new = arrivals[spent + 1] & ~(closed_off | reached)
            reached |= new
            frontier = new & ~stops
        return reached

    def _route(
        self,
        start: int,
        end: int,
        allowance: int,
        barred: int,
        stops: int,
        closed: Sides,
        risky: int,
        risky_sides: Sides,
    ) -> tuple[int, ...]:
        """Return the hexes entered on the way to a hex in reach.

        The route has the fewest risky hexes and sides, then the lowest cost, then
        the earliest first differing step in direction order.
        """
        queue: list[tuple[int, int, tuple[int, ...], tuple[int, ...]]] = [(0, 0, (), (start,))]
        cheapest: dict[int, int] = {}
        while True:
            risks, spent, turns, path = heappop(queue)
            hex = path[-1]
            if hex == end:
                return path[1:]
            # A later route to this hex is riskier, so it is of use only if it is cheaper.
            if cheapest.get(hex, allowance + 1) <= spent:
                continue
            cheapest[hex] = spent
            ahead = self._grid.within(end, allowance - spent - 1) & ~(barred | stops & ~(1 << end))
            for turn, (other, cost) in enumerate(self.steps[hex]):
                if ahead >> other & 1 and spent + cost <= allowance and (hex, other) not in closed:
                    risk = risks + (risky >> other & 1) + ((hex, other) in risky_sides)
                    heappush(queue, (risk, spent + cost, (*turns, turn), (*path, other)))
