"""Sharing the sources' capacity among the units that can reach them (6.3)."""

from sandtable.games.levant import ports, supply_lines
from sandtable.games.levant.pieces import Piece
from sandtable.games.levant.state import State


def mouths(state: State, side: str) -> list[Piece]:
    """6.3: return the units that need capacity."""
    theatre = state.theatre
    return [unit for unit in state.ground[side] if theatre.is_hex(unit.at) and not unit.type.light]


class Rations:
    """6.3: feeds as many of some units as can be fed, each from the nearest source that allows it.

    When not all can be, those earlier in the list are.
    """

    def __init__(self, state: State, side: str, units: list[Piece]) -> None:
        theatre, clear = state.theatre, supply_lines.clear_hexes(state, side)
        self.capacity = ports.capacities(state, side)
        areas = {hex: supply_lines.route_area(theatre, hex, clear) for hex in self.capacity}
        self.sources: dict[Piece, list[int]] = {}  # Those that each unit has a route to.
        for unit in units:
            near = [(theatre.distance(unit.at, h), h) for h in areas if areas[h] >> unit.at & 1]
            self.sources[unit] = [hex for _, hex in sorted(near)]
        self.served: dict[int, list[Piece]] = {hex: [] for hex in self.capacity}
        self.unfed = [unit for unit in units if not self._feed(unit, set())]

    def _feed(self, unit: Piece, tried: set[int]) -> bool:
        """Find room for a unit, by moving others to other sources if need be."""
        untried = [hex for hex in self.sources[unit] if hex not in tried]
        tried.update(untried)
        for hex in untried:
            if len(self.served[hex]) < self.capacity[hex]:
                self.served[hex].append(unit)
                return True
        for hex in untried:
            for other in self.served[hex]:
                if self._feed(other, tried):
                    self.served[hex].remove(other)
                    self.served[hex].append(unit)
                    return True
        return False

    def dispensable(self) -> list[Piece]:
        """Return the units that can go short without any capacity being wasted."""
        units, seen = self.unfed.copy(), set[int]()
        for unit in units:
            for hex in self.sources[unit]:
                if hex not in seen:
                    seen.add(hex)
                    units.extend(self.served[hex])
        return units
