"""Who may sit where: restrictions A, B and C, the baseline rule and borrowed armies."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations

from sandtable.engine.sides import ALLIES, AXIS

Pair = tuple[str, str]


@dataclass(frozen=True)
class Entrant:
    """A present player, who has been waiting or playing from minute `since`."""

    id: str
    playing: bool
    since: int
    coys: Mapping[str, int]  # A key for each side brought.
    armies: Mapping[str, str] = field(default_factory=dict)  # Borrowed miniatures, by side.
    may_start: bool = True
    computer: bool = False


@dataclass(frozen=True)
class HallTable:
    id: str
    grid: int
    coy_baseline: bool
    free: bool


@dataclass(frozen=True)
class Seat:
    """A pairing. `axis` is the player with the Axis group, and a `waiver` breaks restriction B."""

    table: str
    north: str
    south: str
    axis: str
    waiver: bool = False

    @property
    def players(self) -> Pair:
        return self.north, self.south

    def side(self, player: str) -> str:
        return AXIS if player == self.axis else ALLIES


@dataclass(frozen=True)
class Played:
    """A game that is not void. Its players may have left, and its table may be gone."""

    seat: Seat
    grid: int
    start: int
    end: int | None


def is_stronger(own: int, other: int) -> bool:
    """Say whether a group has at least a third more Coys than its opponent."""
    return 3 * own >= 4 * other


def can_field(axis: Entrant, allies: Entrant) -> bool:
    """Say whether two players can take these sides. A borrowed army cannot face itself."""
    if AXIS not in axis.coys or ALLIES not in allies.coys:
        return False
    return AXIS not in axis.armies or axis.armies[AXIS] != allies.armies.get(ALLIES)


def can_face(one: Entrant, other: Entrant) -> bool:
    """Say whether two players are compatible under restriction C."""
    return one.id != other.id and (can_field(one, other) or can_field(other, one))


class Hall:
    """The hall at one minute. Only `start` changes it.

    `resting` holds the players on a break, each from minute `since`. No rule counts them, but
    the look-ahead plans for their return.
    """

    def __init__(
        self,
        now: int,
        last_start: int,
        seed: int,
        entrants: Iterable[Entrant],
        tables: Iterable[HallTable],
        games: Iterable[Played],
        waivers: bool = True,
        resting: Iterable[Entrant] = (),
    ) -> None:
        self.now, self.last_start, self.seed, self.waivers = now, last_start, seed, waivers
        self.entrants = {entrant.id: entrant for entrant in entrants}
        self.tables = {table.id: table for table in tables}
        self.resting = tuple(resting)
        self.has_computers = any(entrant.computer for entrant in self.entrants.values())
        self.games: list[Played] = []
        self.running: list[Played] = []
        self.armies_out: dict[str, str] = {}  # The table that each is on.
        self.started: Counter[str] = Counter()
        self._met: dict[Pair, int] = {}
        self._norths: set[tuple[str, int]] = set()
        self._souths: set[tuple[str, int]] = set()
        self._lap: dict[str, int] = {}
        self._busiest = -1  # The most games that a person present has started.
        if any(not entrant.computer for entrant in self.entrants.values()):
            self._busiest = 0
        for game in games:
            self._remember(game)

    def _remember(self, game: Played) -> None:
        north, south = game.seat.players
        self.games.append(game)
        self._met[north, south] = self._met[south, north] = self.met(north, south) + 1
        self._norths.add((north, game.grid))
        self._souths.add((south, game.grid))
        if game.end is None:
            self.running.append(game)
        for player in (north, south):
            self.started[player] += 1
            if (entrant := self.entrants.get(player)) is None:
                continue
            if not entrant.computer:
                self._busiest = max(self._busiest, self.started[player])
            if game.end is None and (army := entrant.armies.get(game.seat.side(player))):
                self.armies_out[army] = game.seat.table

    def copy(self) -> "Hall":
        contents = self.entrants.values(), self.tables.values(), self.games
        return Hall(self.now, self.last_start, self.seed, *contents, self.waivers, self.resting)

    def start(self, seat: Seat) -> None:
        """Start a game, without checking it."""
        table = self.tables[seat.table] = replace(self.tables[seat.table], free=False)
        for player in seat.players:
            self.entrants[player] = replace(self.entrants[player], playing=True, since=self.now)
        self._remember(Played(seat, table.grid, self.now, None))
        self._lap.clear()

    def is_ready(self, player: str) -> bool:
        entrant = self.entrants.get(player)
        return entrant is not None and entrant.may_start and not entrant.playing

    def queue(self) -> list[str]:
        """List the players who could start a game, longest wait first."""
        return sorted(filter(self.is_ready, self.entrants), key=lambda p: self.entrants[p].since)

    def free_tables(self) -> list[HallTable]:
        return [table for table in self.tables.values() if table.free]

    def met(self, one: str, other: str) -> int:
        return self._met.get((one, other), 0)

    def ends_played(self, player: str, grid: int) -> tuple[bool, bool]:
        """Say whether a player has been North, and South, on a grid."""
        return (player, grid) in self._norths, (player, grid) in self._souths

    def are_too_far_ahead(self, one: str, other: str) -> bool:
        """Say whether two computers, who finish in seconds, must let the people catch up."""
        both = self.entrants[one].computer and self.entrants[other].computer
        return both and max(self.started[one], self.started[other]) >= self._busiest

    def rivals(self, player: str) -> list[str]:
        """List the opponents who count for restriction A.

        Our reading: a computer that may not be paired with this one is left out. Otherwise it
        could block the very games that would let the people catch up.
        """
        entrant = self.entrants[player]
        rivals = [other.id for other in self.entrants.values() if can_face(entrant, other)]
        if entrant.computer:
            return [other for other in rivals if not self.are_too_far_ahead(player, other)]
        return rivals

    def lap(self, player: str) -> int:
        """Return how often a player has met the rival they have met least."""
        if player not in self._lap:
            meetings = (self.met(player, rival) for rival in self.rivals(player))
            self._lap[player] = min(meetings, default=len(self.games))
        return self._lap[player]

    def keeps_a(self, one: str, other: str) -> bool:
        met = self.met(one, other)
        return met == 0 or (met <= self.lap(one) and met <= self.lap(other))

    def keeps_b(self, north: str, south: str, grid: int) -> bool:
        return (north, grid) not in self._norths and (south, grid) not in self._souths

    def keeps_baseline(self, north: str, south: str, axis: str, table: HallTable) -> bool:
        """The stronger group takes North, unless its player has been North on the grid."""
        if not table.coy_baseline or (south, table.grid) in self._norths:
            return True
        north_side, south_side = (AXIS, ALLIES) if north == axis else (ALLIES, AXIS)
        facing = self.entrants[north].coys.get(north_side)
        return not facing or not is_stronger(self.entrants[south].coys.get(south_side, 0), facing)

    def has_armies(self, axis: str, allies: str) -> bool:
        """Say whether two players have the miniatures to take these sides now."""
        first, second = self.entrants[axis], self.entrants[allies]
        return (
            can_field(first, second)
            and first.armies.get(AXIS) not in self.armies_out
            and second.armies.get(ALLIES) not in self.armies_out
        )

    def may_meet(self, one: str, other: str) -> bool:
        """Say whether pairing may bring two players together, tables and armies aside."""
        return (
            can_face(self.entrants[one], self.entrants[other])
            and not self.are_too_far_ahead(one, other)
            and self.keeps_a(one, other)
        )

    def pairs(self) -> list[Pair]:
        """List the waiting pairs who may meet, longest wait first."""
        return [pair for pair in combinations(self.queue(), 2) if self.may_meet(*pair)]

    def seats(self, pair: Pair, table: HallTable, waiver: bool = False) -> Iterator[Seat]:
        """Yield a pair's ways to sit at a table: either those that keep B, or the rest."""
        for north, south in (pair, pair[::-1]):
            if self.keeps_b(north, south, table.grid) == waiver:
                continue
            for axis, allies in (pair, pair[::-1]):
                if self.has_armies(axis, allies) and self.keeps_baseline(north, south, axis, table):
                    yield Seat(table.id, north, south, axis, waiver)

    def can_sit(self, pair: Pair, waiver: bool = False) -> bool:
        """Say whether a pair has any of those ways to sit at a free table."""
        if not (self.has_armies(*pair) or self.has_armies(*pair[::-1])):
            return False
        return any(t.free and any(self.seats(pair, t, waiver)) for t in self.tables.values())

    def obstacle(self, seat: Seat) -> str | None:
        """Name what nobody may override: "table", "players", "C" or "army"."""
        if seat.table not in self.tables or not self.tables[seat.table].free:
            return "table"
        if seat.north == seat.south or not all(map(self.is_ready, seat.players)):
            return "players"
        if seat.axis not in seat.players:
            return "C"
        if any(seat.side(player) not in self.entrants[player].coys for player in seat.players):
            return "C"
        allies = seat.south if seat.axis == seat.north else seat.north
        return None if self.has_armies(seat.axis, allies) else "army"

    def breaches(self, seat: Seat) -> list[str]:
        """List which of "A", "B" and "baseline" a seat with no obstacle breaks."""
        table = self.tables[seat.table]
        kept = {
            "A": self.keeps_a(*seat.players),
            "B": self.keeps_b(*seat.players, table.grid),
            "baseline": self.keeps_baseline(*seat.players, seat.axis, table),
        }
        return [rule for rule, keeps in kept.items() if not keeps]
