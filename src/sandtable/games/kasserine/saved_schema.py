"""The shape of a saved Kasserine position, version 1. Fields at their defaults are left out.

A point is the number x * (width + 2) + y, or -1 for none.
"""

from typing import Annotated, Literal

from pydantic import Field

from sandtable.engine.validation import Model, Side
from sandtable.games.kasserine.ledger.saved_schema import Count, SavedLedger

Point = Annotated[int, Field(ge=-1, le=40_000)]
Facing = Annotated[int, Field(ge=0, le=7)]
AnyFacing = Annotated[int, Field(ge=-1, le=7)]
Ids = tuple[str, ...]
SavedOrder = tuple[
    Literal["hold", "move", "dig", "assault", "gap"],
    Point,
    str,
    Literal["block", "line", "column"],
    AnyFacing,
    Ids,
]
FireKind = Literal["free", "close", "hold", "at", "bombard", "smoke", "blow"]


class SavedTeam(Model):
    id: str
    place: Literal["table", "carried", "rear", "off", "due"] = "table"
    at: Point
    facing: Facing = 0
    bank: Count = 0
    carrier: str = ""
    bailed: bool = False
    bogged: bool = False
    dug_in: bool = False
    flash: Annotated[int, Field(ge=-2, le=999)] = -2
    moved: bool = False
    dug: bool = False
    shot: bool = False
    assaulted: bool = False
    spent: bool = False
    flak: bool = False


class SavedPlatoon(Model):
    company: str
    teams: list[SavedTeam]
    destroyed: Count = 0
    pinned: bool = False
    order: SavedOrder = ("hold", -1, "", "block", -1, ())
    fire: tuple[FireKind, str] = ("free", "")
    adjustments: tuple[tuple[str, Point, AnyFacing], ...] = ()
    entry: Point = -1
    contact: bool = False
    ranged: Point = -1
    ranged_turn: Count = 0
    went: bool = False
    doubled: bool = False
    laboured: bool = False
    assault: str = ""
    charged: bool = False
    fired: bool = False
    hurried: bool = False
    vision: Count = 0
    hits: Count = 0
    shaken: bool = False
    scouted: bool = False


class SavedArmy(Model):
    smoke: frozenset[Point] = frozenset()
    asks: Ids = ()
    alerts: Ids = ()


class SavedPosition(Model):
    version: Literal[1]
    ledger: SavedLedger
    armies: dict[Side, SavedArmy] = Field(min_length=2)
    platoons: dict[str, SavedPlatoon]
    abandoned: dict[str, tuple[Point, Facing]]
    gone: Ids = ()
    detached: Ids = ()
    sections: tuple[Point, ...] = ()
    stage: str
    halt: bool = False
    reasons: Ids = ()
    picked: str = ""
    dealt: Ids = ()
    queue: Ids = ()
    opened_fire: bool = False
    past_smoke: bool = False
    fight: tuple[str, str, tuple[tuple[str, Point], ...], Count, Ids] = ("", "", (), 0, ())
    raid: tuple[str, str, str] = ("", "", "")
