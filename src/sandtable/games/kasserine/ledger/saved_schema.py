"""The shape of a saved ledger, version 1. Fields that have their defaults are left out."""

from typing import Annotated, Literal

from pydantic import Field

from sandtable.engine.validation import Model, Side

Count = Annotated[int, Field(ge=0, le=999)]


class SavedCompany(Model):
    arrived: bool = False
    broken: bool = False
    hq: Count
    lost: Count = 0
    night: Literal["waiting", "moving", "stopped"] = "waiting"
    failures: Count = 0
    tested: bool = False
    organised: bool = False
    used: bool = False
    run: Count = 0
    exhausted: bool = False
    resting: bool = False
    rests_next: bool = False


class SavedFlight(Model):
    planes: Annotated[int, Field(ge=0, le=6)]
    ready: Count
    aloft: bool = False
    fight: Annotated[int, Field(ge=-1, le=30)] = 0
    fired: Count = 0


class SavedLedger(Model):
    turn: Count
    side: Side
    companies: dict[str, SavedCompany]
    flights: dict[str, SavedFlight]
    bridge: bool
    demolition: bool
    demolition_turn: Count
    prizes: dict[str, str]
    holders: dict[str, Side]
    contested: list[str]
    beaten: list[Side]
