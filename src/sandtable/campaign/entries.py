"""The entries of an event's log, which is the whole truth about its day."""

from typing import Annotated, Literal

from pydantic import Field

from sandtable.campaign.formats import Format, Grid, Points, Side
from sandtable.engine.validation import Model, Name

End = Literal["north", "south"]
ENDS: tuple[End, End] = ("north", "south")
Moment = Annotated[int, Field(ge=86_400, lt=2**35)]  # Seconds since 1970, UTC.
Reason = Annotated[str, Field(max_length=600)]
Number = Annotated[int, Field(ge=1, le=10**6)]
PlayerId = Annotated[str, Field(pattern=r"^p[0-9]{1,6}$")]

# Who an entry can be by, besides a player.
DESK = "desk"
PAIRING = "pairing"
SCREEN = "screen"
SIGN_UP = "sign-up"


class Settings(Model):
    title: Name
    utc_offset: Annotated[int, Field(ge=-14 * 60, le=14 * 60)] = 0  # The hall's, in minutes.
    start: Moment
    last_start: Moment
    end: Moment
    method: Literal["look-ahead", "at-once", "source"] = "look-ahead"
    approval: bool = False
    waivers: bool = True
    sign_up: bool = True
    phone_entry: bool = True
    concessions: bool = False
    on_screen: bool = False
    reconstruction: bool = False  # Whether briefings show Sandtable's own maps.
    games_in_all: Number | None = None
    games_each: Number | None = None


class Army(Model):
    """A player's combat group, with its choices."""

    group: Name
    options: dict[Name, Name] = Field(default_factory=dict)
    borrowed: Annotated[str, Field(max_length=80)] = ""  # Names miniatures that players share.


class Result(Model):
    north: Points
    south: Points
    conceded: End | None = None


class Pairing(Model):
    table: Number
    north: PlayerId
    south: PlayerId
    axis: PlayerId
    waiver: bool = False
    reason: Reason = ""


class Base(Model):
    at: Moment
    by: Name


class Opened(Base):
    kind: Literal["opened"] = "opened"
    format: Format
    settings: Settings
    seed: int


class Configured(Base):
    kind: Literal["configured"] = "configured"
    settings: Settings


class Enrolled(Base):
    """Adds a player or, if `change`, changes one who is already there."""

    kind: Literal["enrolled"] = "enrolled"
    player: PlayerId
    name: Name
    armies: dict[Side, Army]
    computer: bool = False
    change: bool = False


class Removed(Base):
    kind: Literal["removed"] = "removed"
    player: PlayerId


class LinkReplaced(Base):
    kind: Literal["link"] = "link"
    player: PlayerId


class StatusSet(Base):
    """For a player who is in a game, this takes effect when the game ends."""

    kind: Literal["status"] = "status"
    player: PlayerId
    status: Literal["waiting", "break", "gone"]


class Paused(Base):
    kind: Literal["paused"] = "paused"
    paused: bool


class TableAdded(Base):
    kind: Literal["table"] = "table"
    table: Number
    grid: Number
    new: Grid | None = None  # A grid that the format gains with this table.


class TableClosed(Base):
    kind: Literal["table-closed"] = "table-closed"
    table: Number
    closed: bool


class Proposed(Base):
    """Replaces the pairings that await the desk's approval."""

    kind: Literal["proposed"] = "proposed"
    pairings: tuple[Pairing, ...]


class Seated(Base):
    kind: Literal["seated"] = "seated"
    game: Number
    pairing: Pairing
    by_hand: bool = False


class VenueSet(Base):
    kind: Literal["venue"] = "venue"
    game: Number
    on_screen: bool


class Linked(Base):
    """Ties a pairing to its game on screen. Exports leave the `match` blank."""

    kind: Literal["linked"] = "linked"
    game: Number
    match: Annotated[str, Field(max_length=32)]


class Reported(Base):
    """A player's report. One that equals the opponent's confirms it."""

    kind: Literal["reported"] = "reported"
    game: Number
    result: Result


class Decided(Base):
    """A result from the desk or the screen, which counts at once."""

    kind: Literal["decided"] = "decided"
    game: Number
    result: Result
    reason: Reason = ""


class Withdrawn(Base):
    kind: Literal["withdrawn"] = "withdrawn"
    game: Number
    reason: Reason


class Voided(Base):
    kind: Literal["voided"] = "voided"
    game: Number
    reason: Reason


class Closed(Base):
    kind: Literal["closed"] = "closed"
    closed: bool


class Undone(Base):
    """The day is as if these entries, counted from 0, had never been made."""

    kind: Literal["undone"] = "undone"
    entries: tuple[int, ...]
    text: Annotated[str, Field(max_length=5000)]  # What they said.


Entry = Annotated[
    Opened
    | Configured
    | Enrolled
    | Removed
    | LinkReplaced
    | StatusSet
    | Paused
    | TableAdded
    | TableClosed
    | Proposed
    | Seated
    | VenueSet
    | Linked
    | Reported
    | Decided
    | Withdrawn
    | Voided
    | Closed
    | Undone,
    Field(discriminator="kind"),
]


class Log(Model):
    entries: Annotated[list[Entry], Field(min_length=1, max_length=100_000)]
