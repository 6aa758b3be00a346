"""How an event stands. It is made only by applying its log, in changes.py."""

from copy import copy
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from typing import Final

from sandtable.campaign.entries import ENDS, Army, End, Entry, Pairing, Result, Settings
from sandtable.campaign.errors import Refused
from sandtable.campaign.formats import Format, Grid, Side
from sandtable.engine.points import final_scores

REGISTERED: Final = "registered"
WAITING: Final = "waiting"
PLAYING: Final = "playing"
BREAK: Final = "break"
GONE: Final = "gone"


@dataclass
class Player:
    id: str
    name: str
    armies: dict[Side, Army]
    computer: bool
    since: int
    status: str = REGISTERED
    game: int | None = None
    afterwards: str = WAITING  # The status to take when the game ends.


@dataclass
class Table:
    number: int
    grid: int
    game: int | None = None
    closed: bool = False


@dataclass
class Game:
    number: int
    pairing: Pairing
    grid: int
    armies: dict[End, Army]  # As they were when it began.
    breaches: list[str]
    start: int
    on_screen: bool
    match: str = ""
    end: int | None = None
    reports: dict[str, Result] = field(default_factory=dict)
    result: Result | None = None
    void: bool = False

    def player(self, end: End) -> str:
        return self.pairing.north if end == "north" else self.pairing.south

    def end_of(self, player: str) -> End | None:
        north, south = self.pairing.north, self.pairing.south
        return "north" if player == north else "south" if player == south else None

    def side(self, end: End) -> Side:
        return "axis" if self.player(end) == self.pairing.axis else "allies"

    @property
    def state(self) -> str:
        """One of void, confirmed, disputed, unconfirmed and playing."""
        if self.void or self.result:
            return "void" if self.void else "confirmed"
        return ("playing", "unconfirmed", "disputed")[len(self.reports)]

    @property
    def settled(self) -> bool:
        return self.void or self.result is not None


@dataclass
class Day:
    format: Format
    settings: Settings
    seed: int
    players: dict[str, Player] = field(default_factory=dict)
    tables: dict[int, Table] = field(default_factory=dict)
    games: dict[int, Game] = field(default_factory=dict)
    proposals: tuple[Pairing, ...] = ()
    paused: bool = False
    closed: bool = False
    log: list[Entry] = field(default_factory=list)
    trail: dict[int, str] = field(default_factory=dict)  # Each entry in force, in words.

    def copy(self) -> "Day":
        """Return a day that can be changed without changing this one."""
        twin = copy(self)
        twin.players = {key: copy(player) for key, player in self.players.items()}
        twin.tables = {key: copy(table) for key, table in self.tables.items()}
        twin.games = {key: copy(game) for key, game in self.games.items()}
        twin.log, twin.trail = self.log.copy(), self.trail.copy()
        return twin

    def player(self, player_id: str) -> Player:
        if player_id not in self.players:
            raise Refused("There is no such player.")
        return self.players[player_id]

    def table(self, number: int) -> Table:
        if number not in self.tables:
            raise Refused(f"There is no table {number}.")
        return self.tables[number]

    def game(self, number: int) -> Game:
        if number not in self.games:
            raise Refused(f"There is no game {number}.")
        return self.games[number]

    def grid_of(self, place: Table | Game) -> Grid:
        return self.format.grid(place.grid)

    def name(self, player_id: str) -> str:
        return self.players[player_id].name

    def games_of(self, player_id: str) -> list[Game]:
        """Return a player's games that are not void, in order."""
        return [game for game in self.games.values() if not game.void and game.end_of(player_id)]

    def final(self, result: Result) -> dict[End, int]:
        """Return the Campaign Points that a result gives each end."""
        total = self.format.total_points
        north, south = final_scores(result.north, result.south, total)
        if result.conceded == "north":
            north = min(result.north, (total - 1) // 2)
            south = total - north
        elif result.conceded == "south":
            south = min(result.south, (total - 1) // 2)
            north = total - south
        return {"north": north, "south": south}

    def score_text(self, game: Game, result: Result) -> str:
        final = self.final(result)
        text = ", ".join(f"{self.name(game.player(end))} {final[end]}" for end in ENDS)
        if result.conceded:
            text += f" ({self.name(game.player(result.conceded))} conceded)"
        capped = (final["north"], final["south"]) != (result.north, result.south)
        return f"{text}, from raw scores of {result.north} and {result.south}" if capped else text

    def local(self, moment: int) -> datetime:
        return datetime.fromtimestamp(moment, timezone(timedelta(minutes=self.settings.utc_offset)))

    def clock(self, moment: int) -> str:
        return self.local(moment).strftime("%H:%M")

    def minute(self, moment: int) -> int:
        return (moment - self.settings.start) // 60
