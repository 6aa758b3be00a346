"""The table's objectives as hexes with a price, and the way to them."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import Final

from sandtable.engine.hexes import hexes_in
from sandtable.games.gazala import scoring
from sandtable.games.gazala.groups import Force
from sandtable.games.gazala.state import Army, State
from sandtable.games.gazala.table import End, Table

DETOUR: Final = 3  # The most that a way round may add to a distance, so that none is endless.
MOST_POSTS: Final = 12  # A table with more objective hexes is played for its richest.

Tags = frozenset[str]


@lru_cache(1024)
def points(table: Table, end: End, tags: Tags) -> dict[int, int]:
    """Return what a kind of unit would score in each objective hex, once its turn has come."""
    scored: dict[int, int] = {}
    for objective, area in table.objectives:
        if objective.side in (None, end.name) and objective.units in tags and objective.points:
            for hex in hexes_in(area):
                scored[hex] = scored.get(hex, 0) + objective.points
    return scored


class Post:
    """An objective hex, with the most that each side could score in it."""

    def __init__(self, hex: int, ours: int, theirs: int, ends_game: bool) -> None:
        self.hex = hex
        self.bit = 1 << hex
        self.ours = ours
        self.theirs = theirs
        self.ends_game = ends_game
        self.defended = theirs > ours  # The enemy has more to gain, so he is the one to attack.
        self.attacked = ours > theirs


def _best_points(table: Table, end: End, force: Force) -> dict[int, int]:
    best: dict[int, int] = {}
    for unit in force.units:
        for hex, scored in points(table, end, unit.tags).items():
            best[hex] = max(best.get(hex, 0), scored)
    return best


@lru_cache(256)
def _posts(table: Table, end: End, force: Force, far_end: End, enemy: Force) -> list[Post]:
    ours, theirs = _best_points(table, end, force), _best_points(table, far_end, enemy)
    decisive = [area for objective, area in table.objectives if objective.ends_game]
    found = [
        Post(hex, ours.get(hex, 0), theirs.get(hex, 0), any(area >> hex & 1 for area in decisive))
        for hex in sorted({*ours, *theirs})
    ]
    return sorted(found, key=lambda post: -post.ours - post.theirs)[:MOST_POSTS]


def posts(army: Army) -> list[Post]:
    """Return the objective hexes of either side, richest first."""
    return _posts(army.table, army.end, army.force, army.enemy.end, army.enemy.force)


def standing(state: State, army: Army) -> int:
    """Return an army's score if nothing changed, counting objectives that are not yet live."""
    held: dict[int, int] = {}
    for post in posts(army):
        if post.bit & army.held:
            for unit in army.within(post.bit):
                scored = points(state.table, army.end, unit.type.tags).get(post.hex, 0)
                held[post.hex] = max(held.get(post.hex, 0), scored)
    return scoring.kill_points(army) + sum(held.values())


@lru_cache(1024)
def distances(table: Table, mobility: str, goal: int) -> list[int]:
    """Return about how many movement points each hex is from a goal."""
    grid, steps = table.grid, table.ground.networks[mobility].steps
    found = [grid.distance(hex, goal) + DETOUR for hex in range(grid.size)]
    queue = [(0, goal)]
    while queue:
        spent, hex = heappop(queue)
        if spent < found[hex]:
            found[hex] = spent
            for other, cost in steps[hex]:
                if spent + cost < found[other]:
                    heappush(queue, (spent + cost, other))
    return found
