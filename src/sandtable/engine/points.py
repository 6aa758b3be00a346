"""Campaign Points: the lines of a score sheet, and the cap on one game's total.

A game on screen counts these lines from its board, and a player at a real table by hand.
"""

from typing import NamedTuple


class ScoreLine(NamedTuple):
    label: str
    points: int  # For each one counted.
    end: str = ""  # "north" or "south", if only that end can score it.
    most: int = 20  # How many there can be.
    limit: int | None = None  # On the points of the whole line.

    def worth(self, end: str, count: int) -> int:
        points = self.points * count if self.end in ("", end) else 0
        return points if self.limit is None else min(points, self.limit)


def final_scores(first: int, second: int, total: int) -> tuple[int, int]:
    """Bring two raw scores within the total: the loser's falls, and equals get half each."""
    if first + second <= total:
        return first, second
    if first == second:
        return total // 2, total // 2
    winner = min(max(first, second), total)
    return (winner, total - winner) if first > second else (total - winner, winner)
