"""Places by Campaign Points, with the tie-break that decided each."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby

from sandtable.campaign import names
from sandtable.campaign.day import Day, Player
from sandtable.campaign.entries import ENDS


@dataclass
class Standing:
    player: Player
    place: int | None = None  # None for a player with no counted game.
    points: int = 0
    conceded: int = 0
    games: int = 0
    wins: int = 0
    draws: int = 0
    unconfirmed: int = 0  # Games that are reported but do not count yet.
    pending: int = 0  # The points of those whose report is not disputed.
    tie_break: str = ""
    taken_from: Counter[str] = field(default_factory=Counter)  # Points, by opponent.

    @property
    def losses(self) -> int:
        return self.games - self.wins - self.draws

    @property
    def difference(self) -> int:
        return self.points - self.conceded

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.points, self.wins, self.difference


def standings(day: Day) -> list[Standing]:
    rows = sorted(_totals(day), key=lambda row: names.key(row.player.name))
    ranked = sorted((row for row in rows if row.games), key=lambda row: row.merit, reverse=True)
    placed: list[Standing] = []
    for _, group in groupby(ranked, lambda row: row.merit):
        level = list(group)
        margin = _head_to_head(*level) if len(level) == 2 else 0
        if margin < 0:
            level.reverse()
        for index, row in enumerate(level):
            row.place = len(placed) + 1 + (index if margin else 0)
            row.tie_break = _tie_break(row, ranked, len(level) > 1, bool(margin))
        placed += level
    return placed + [row for row in rows if not row.games]


def _totals(day: Day) -> list[Standing]:
    rows = {player.id: Standing(player) for player in day.players.values()}
    for game in day.games.values():
        for end, other in () if game.void else (ENDS, ENDS[::-1]):
            row = rows[game.player(end)]
            if game.result:
                final = day.final(game.result)
                row.games += 1
                row.points += final[end]
                row.conceded += final[other]
                row.wins += final[end] > final[other]
                row.draws += final[end] == final[other]
                row.taken_from[game.player(other)] += final[end]
            elif game.reports:
                first, *disputing = game.reports.values()
                row.unconfirmed += 1
                row.pending += 0 if disputing else day.final(first)[end]
    return list(rows.values())


def _head_to_head(one: Standing, other: Standing) -> int:
    return one.taken_from[other.player.id] - other.taken_from[one.player.id]


def _tie_break(row: Standing, ranked: list[Standing], level: bool, split: bool) -> str:
    """Return the last test that was needed to place a player, if points alone were not enough."""
    if level:
        return "Their games together" if split else "Shared place"
    rivals = [other for other in ranked if other is not row and other.points == row.points]
    if any(other.wins == row.wins for other in rivals):
        return "Points difference"
    return "Wins" if rivals else ""
