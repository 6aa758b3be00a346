"""Tracing Supply Lines (6.21) and Supply Routes (6.22)."""

from functools import lru_cache

from sandtable.engine.hexes import area_of, hexes_in
from sandtable.engine.sides import opponent
from sandtable.games.levant import control
from sandtable.games.levant.state import State
from sandtable.games.levant.theatre import BY_ANY_WAY, Theatre


def clear_hexes(state: State, side: str) -> int:
    """Return the hexes that a side's supply may enter."""
    blocked = control.unsafe(state, side) | state.presence(opponent(side)).occupied
    return state.theatre.land & ~blocked


def _rings(theatre: Theatre, ends: int, clear: int) -> list[int]:
    """Return the hexes with a line to one of `ends`, for each length from 0 up."""
    rings = [ends]
    for _ in range(theatre.data.figures.supply_line):
        rings.append(rings[-1] | theatre.grid.around(rings[-1] & clear) & theatre.land)
    return rings


@lru_cache(512)
def line_area(theatre: Theatre, at: int, clear: int) -> int:
    """6.21: return the locations that have a Supply Line to one."""
    return _rings(theatre, 1 << at, clear)[-1] if theatre.is_hex(at) else 1 << at


@lru_cache(32)
def _network(theatre: Theatre, source: int, clear: int) -> dict[int, int]:
    """Return the hexes that ways join to a source, nearest first, each with the next one in."""
    ways, inward = theatre.steps[BY_ANY_WAY], {source: source}
    queue = [source] if clear >> source & 1 else []
    for hex in queue:
        for to in ways[hex]:
            if to not in inward and clear >> to & 1:
                inward[to] = hex
                queue.append(to)
    return inward


@lru_cache(256)
def route_area(theatre: Theatre, source: int, clear: int) -> int:
    """6.22: return the hexes that have a Supply Route to a source."""
    return _rings(theatre, area_of(_network(theatre, source, clear)), clear)[-1]


def _descend(theatre: Theatre, start: int, ends: int, clear: int) -> list[int]:
    rings = _rings(theatre, ends, clear)
    if not rings[-1] >> start & 1:
        return []
    path = [start]
    for ring in reversed([ring for ring in rings if not ring >> start & 1]):
        path.append(hexes_in(theatre.next_to(path[-1]) & ring & clear)[0])
    return path


def route(theatre: Theatre, start: int, source: int, clear: int) -> list[int]:
    """Return a Supply Route from a hex to a source, with both, or nothing."""
    inward = _network(theatre, source, clear)
    path = _descend(theatre, start, area_of(inward), clear)
    while path and path[-1] != source:
        path.append(inward[path[-1]])
    return path
