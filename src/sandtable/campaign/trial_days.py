"""Play out the rest of the day, fast enough to do so hundreds of times for one decision.

Players and tables are numbered, and a set of either is a bit mask. Restrictions A and B are
restated in that form for speed. The baseline rule and borrowed armies are left out.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from heapq import heappop, heappush
from itertools import accumulate, combinations, cycle
from math import sqrt
from operator import or_
from random import Random
from typing import NamedTuple

from sandtable.campaign.seating import Entrant, Hall, Seat, can_face

SHORTEST, USUAL, LONGEST = 45, 70, 110  # Minutes a game.
SHORTEST_BREAK, LONGEST_BREAK = 15, 45
HORIZON = 360  # A minute's weight fades to nothing over this time, as surprises mount up.
LAPS = HORIZON // SHORTEST + 2  # More than anyone can finish in that time.
WAIVER = 20.0  # Its price in minutes of waiting.
BATCH = 8  # Trial days whose luck is spread evenly between them.
DRAWS = 48

Ending = tuple[float, int, int]  # Minutes from now, and the players and table that come free.


def due_back(hall: Hall) -> list[Entrant]:
    """List the players on a break who can be expected soon."""
    return [p for p in hall.resting if p.may_start and hall.now < p.since + LONGEST_BREAK]


def game_length(luck: float, elapsed: float = 0) -> float:
    """Turn luck from 0 to 1 into the length of a game that has already run for `elapsed`."""
    if elapsed >= LONGEST:
        return elapsed * (1 + luck / 2)  # Nobody should be held for ever for a slow game.
    # The triangular distribution, less the part that has passed.
    rise, fall = (LONGEST - SHORTEST) * (USUAL - SHORTEST), (LONGEST - SHORTEST) * (LONGEST - USUAL)
    if elapsed < USUAL:
        passed = max(elapsed - SHORTEST, 0) ** 2 / rise
    else:
        passed = 1 - (LONGEST - elapsed) ** 2 / fall
    share = passed + luck * (1 - passed)
    early = SHORTEST + sqrt(share * rise)
    return early if early < USUAL else LONGEST - sqrt((1 - share) * fall)


@cache
def _luck(batch: int) -> list[tuple[list[float], list[float]]]:
    """Return each trial day's luck for whatever is under way, and the lengths of its new games.

    They never change, so that a hold is not broken five minutes later by chance alone.
    """
    dice = Random(batch)
    columns = [
        [(band + dice.random()) / BATCH for band in dice.sample(range(BATCH), BATCH)]
        for _ in range(2 * DRAWS)
    ]
    rows = [list(row) for row in zip(*columns, strict=True)]
    return [(row[:DRAWS], [game_length(luck) for luck in row[DRAWS:]]) for row in rows]


@lru_cache(maxsize=4096)
def _pairs(players: int) -> list[tuple[int, int]]:
    return list(combinations([i for i in range(players.bit_length()) if players >> i & 1], 2))


class Opening(NamedTuple):
    """The hall just after one choice of games has started."""

    games: list[tuple[int, int]]  # The players and the table.
    waiting: int
    free: int
    norths: list[int]  # For each player, the tables on whose grid they have been North.
    souths: list[int]
    laps: list[list[int]]  # For each player, the opponents in this lap and in each later one.


class TrialDays:
    """Possible futures of one hall. Every opening meets the same game lengths in each."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        # A player due back counts for restriction A at once, which gives nearly the same day.
        players = [p for p in (*hall.entrants.values(), *due_back(hall)) if p.may_start]
        self._number = {player.id: number for number, player in enumerate(players)}
        self._met = [
            {
                j: hall.met(one.id, other.id)
                for j, other in enumerate(players)
                if can_face(one, other)
            }
            for one in players
        ]
        self._table = {table: 1 << number for number, table in enumerate(hall.tables)}
        grids = dict.fromkeys((table.grid for table in hall.tables.values()), 0)
        for table in hall.tables.values():
            grids[table.grid] |= self._table[table.id]
        self._copies = {self._table[t.id]: grids[t.grid] for t in hall.tables.values()}
        self._norths, self._souths = (
            [sum(grids[g] for g in grids if hall.ends_played(p.id, g)[end]) for p in players]
            for end in (0, 1)
        )
        self._length = min(hall.last_start - hall.now, HORIZON)

    def _mask(self, players: Iterable[str]) -> int:
        return sum(1 << self._number[player] for player in players if player in self._number)

    def kind(self, player: str) -> int:
        """Return a number shared by waiting players with the same opponents still to play."""
        i = self._number[player]
        return next(
            j
            for j in (self._number[other] for other in self._hall.queue())
            if self._met[i] | {i: 0, j: 0} == self._met[j] | {i: 0, j: 0}
        )

    def opening(self, seats: Sequence[Seat]) -> Opening:
        met, norths, souths = [dict(row) for row in self._met], [*self._norths], [*self._souths]
        waiting = self._mask(self._hall.queue())
        free = sum(self._table[table.id] for table in self._hall.free_tables())
        games = [(self._mask(seat.players), self._table[seat.table]) for seat in seats]
        for seat, (players, table) in zip(seats, games, strict=True):
            north, south = self._number[seat.north], self._number[seat.south]
            met[north][south] += 1
            met[south][north] += 1
            norths[north] |= self._copies[table]
            souths[south] |= self._copies[table]
            waiting -= players
            free -= table
        return Opening(games, waiting, free, norths, souths, [_laps(row) for row in met])

    def costs(self, openings: Sequence[Opening], batch: int) -> list[list[float]]:
        """Return each opening's cost, in minutes of waiting, on each day of a batch."""
        days = [(self._endings(luck), lengths) for luck, lengths in _luck(batch)]
        return [[self._play(opening, *day) for day in days] for opening in openings]

    def _endings(self, lucks: list[float]) -> list[Ending]:
        hall, luck = self._hall, cycle(lucks)
        endings, busy = [], self._mask(p.id for p in hall.entrants.values() if p.playing)
        for game in reversed(hall.running):
            elapsed, players = hall.now - game.start, self._mask(game.seat.players) & busy
            busy -= players
            table = self._table.get(game.seat.table, 0)
            endings.append((game_length(next(luck), elapsed) - elapsed, players, table))
        for player in due_back(hall):
            soonest = max(player.since + SHORTEST_BREAK - hall.now, 0)
            latest = player.since + LONGEST_BREAK - hall.now
            endings.append((soonest + next(luck) * (latest - soonest), self._mask([player.id]), 0))
        return sorted(endings)

    def _play(self, opening: Opening, under_way: list[Ending], lengths: list[float]) -> float:
        """Play one day, in which every game starts as soon as it can."""
        endings, length, end = under_way.copy(), cycle(lengths), self._length
        for players, table in opening.games:
            heappush(endings, (next(length), players, table))
        waiting, free, laps = opening.waiting, opening.free, opening.laps
        norths, souths = opening.norths.copy(), opening.souths.copy()
        lap, due = [0] * len(laps), [own[0] for own in laps]
        cost = now = 0.0
        while True:
            then, players, table = heappop(endings) if endings else (end, 0, 0)
            if then > end:
                then = end
            if waiting:
                cost += waiting.bit_count() * (then - now) * (1 - (now + then) / (2 * HORIZON))
            if then == end:
                return cost
            now = then
            waiting |= players
            free |= table
            pairs = [(i, j) for i, j in _pairs(waiting) if due[i] >> j & due[j] >> i & 1]
            while pairs and free:
                options = [
                    (i, j)
                    for i, j in pairs
                    if free & ~((norths[i] | souths[j]) & (norths[j] | souths[i]))
                ]
                if not options:
                    if not self._hall.waivers:
                        break
                    options = pairs
                    cost += WAIVER * (1 - now / HORIZON)
                i, j = options[0] if len(options) == 1 else _most_pressing(options, due)
                pairs = [pair for pair in pairs if i not in pair and j not in pair]
                # The tables that keep B with i North, and with j North.
                one, other = free & ~(norths[i] | souths[j]), free & ~(norths[j] | souths[i])
                tables = one & other or one | other or free
                table = tables & -tables
                north, south = (i, j) if table & one else (j, i)
                norths[north] |= self._copies[table]
                souths[south] |= self._copies[table]
                players = 1 << i | 1 << j
                heappush(endings, (now + next(length), players, table))
                waiting -= players
                free -= table
                for player in (i, j):
                    due[player] &= ~players
                    if not due[player]:
                        lap[player] += 1
                        due[player] = laps[player][lap[player]]


def _laps(met: dict[int, int]) -> list[int]:
    """List each lap's opponents. One met more often than the rest joins when they catch up."""
    joining, fewest = [0] * LAPS, min(met.values(), default=0)
    for rival, meetings in met.items():
        if meetings - fewest < LAPS:
            joining[meetings - fewest] |= 1 << rival
    return list(accumulate(joining, or_))


def _most_pressing(options: list[tuple[int, int]], due: list[int]) -> tuple[int, int]:
    """Pick the pair with the fewest other choices, and then with most of its laps to play."""
    scores = [-opponents.bit_count() for opponents in due]
    for i, j in options:
        scores[i] += 100
        scores[j] += 100
    return min(options, key=lambda pair: scores[pair[0]] + scores[pair[1]])
