"""The shape of a saved Levant position, version 1."""

from typing import Annotated, Literal

from pydantic import Field

from sandtable.engine.validation import Model, Side
from sandtable.games.levant.schema import BySide

Count = Annotated[int, Field(ge=0, le=99_999)]


class SavedPiece(Model):
    at: str
    side: Side | None = None
    steps: Count
    marks: list[str] = Field(default_factory=list)
    fed: str | None = None
    aim: str | None = None


class SavedPosition(Model):
    version: Literal[1]
    pieces: dict[str, SavedPiece]
    issued: Annotated[dict[Literal["sp", "repl"], Count], Field(min_length=2)]
    ledger: dict[str, Count]
    allied_places: list[str]
    levels: dict[str, Count]
    cups: BySide[list[str]]
    turn: Count
    step: tuple[str, str, str]
    stage: str
    side: Side
    withheld: str | None
    threatened: bool
    result: tuple[Side, Literal[1, 2], str] | None
    railed: Count
    pooled: Count
    stopping: bool
    marked: list[str]
    target: str | None
    party: list[str]
    defenders: list[str]
    backing: list[str]
    losses: tuple[Count, Count]
    retreating: bool
