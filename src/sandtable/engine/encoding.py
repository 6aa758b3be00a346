"""What the research environments need to know of a game: its actions and positions as numbers."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple
from zlib import crc32

from sandtable.engine.actions import NONE, Action
from sandtable.engine.parts import Part
from sandtable.engine.rules import P, Scenario

Picks = tuple[int, ...]
Features = Mapping[str, float]
Planes = Mapping[str, int | Mapping[int, float]]  # Each is an area's bits, or a value by cell.

BUCKETS = [f"board {n}" for n in range(512)]


class Cell(NamedTuple):
    """How a picture shows one cell. Neighbours are about 1 apart, and `y` runs down."""

    x: float
    y: float
    symbol: str
    colour: str


class Counter(NamedTuple):
    cell: int
    side: str
    name: str
    state: str  # Where it is and how it stands, in a few words.


class Encoding(Part[P]):
    """Each method gives the same names in the same order for every position and option.

    Values are scaled to lie between -1 and 1, and are as `side` sees them.
    """

    shape = (0, 0)  # The rows and columns of a plane, whose cells are counted row by row.
    most_decisions = 100_000
    # Whether one action may roll hundreds of dice, each with `largest_die` sides.
    long_steps = False

    def __init__(self, scenario: Scenario[P]) -> None:
        super().__init__(scenario)
        self.groups = groups_of(action=scenario.action_count)

    def spell(self, action: Action) -> Picks:
        """Return an action as one pick from `groups`, or as one for each word of its notation."""
        return (action.id,)

    def locate(self, position: P, pick: int) -> int:
        """Return the cell that a pick of the side to act points to, if any."""
        return NONE

    def ground(self) -> Planes:
        """Return the planes that never change."""
        return {}

    def planes(self, position: P, side: str) -> Planes:
        return {}

    def pieces(self, position: P, side: str) -> list[Features]:
        """Return a row for every piece that there could be."""
        return []

    def facts(self, position: P, side: str) -> Features:
        """Return what belongs to no cell or piece. By default that is the whole board, hashed."""
        totals = dict.fromkeys(BUCKETS, 0.0)
        for name, amount in _leaves(self.scenario.board(position), ""):
            totals[BUCKETS[crc32(name.encode()) % len(BUCKETS)]] += amount
        return {name: squashed(total, 2) for name, total in totals.items()}

    def cells(self) -> list[Cell]:
        return []

    def counters(self, position: P) -> list[Counter]:
        """Return the pieces that a picture shows."""
        return []

    def caption(self, position: P) -> str:
        """Return what a picture says besides the scores and the counters."""
        board = self.scenario.board(position)
        return "\n".join(f"{key}: {value}" for key, value in board.items())


def groups_of(**sizes: int) -> dict[str, range]:
    """Number the picks of each kind, one kind after another."""
    ends = zip(sizes.items(), accumulate(sizes.values()), strict=True)
    return {name: range(end - size, end) for (name, size), end in ends}


@lru_cache(1024)
def one_hot(name: str, values: tuple[object, ...], value: object) -> Features:
    return {f"{name} {each}": each == value for each in values}


def squashed(amount: float, half: float) -> float:
    """Bring an amount with no limit between -1 and 1, so that `half` gives 0.5."""
    return amount / (abs(amount) + half)


def _leaves(value: object, path: str) -> Iterator[tuple[str, float]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _leaves(item, f"{path}/{key}")
    elif isinstance(value, list):
        for n, item in enumerate(value):
            yield from _leaves(item, f"{path}/{n}")
    elif isinstance(value, int | float):
        yield path, value
    else:
        yield f"{path}={value}", 1
