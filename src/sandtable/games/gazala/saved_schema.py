"""The shape of a saved Gazala position, version 1."""

from typing import Annotated, Literal

from pydantic import Field

from sandtable.engine.validation import Model, Side

Count = Annotated[int, Field(ge=0, le=999)]
Flag = Literal["ready", "moved", "tried", "pinned", "exposed", "dug_in", "garrison"]


class SavedUnit(Model):
    place: Literal["map", "reserve", "ambush", "uncommitted", "destroyed", "relieved"]
    hex: str | None
    stands: Count
    flags: list[Flag]
    spotted_until: Count


class SavedArmy(Model):
    units: dict[str, SavedUnit]
    hqs: list[Annotated[int, Field(ge=-2)]]
    vacancies: list[list[Count]]
    entered: list[str]
    barred: list[str]
    barred_next: list[str]


class SavedPosition(Model):
    version: Literal[1]
    north: Side
    armies: dict[Side, SavedArmy] = Field(min_length=2)
    turn: Count
    stage: str
    deciding: Side
    smoke: list[str]
    wire: list[tuple[str, str]]
    mined: list[str]
    mined_boxes: list[str]
    fortified: Count
    attempts: Count
    impulses: list[tuple[Side, Count]]
    ties: list[tuple[Count, Count]]
    impulse: Count
    points: Count
    may_transfer: bool
    mover: tuple[Side, Count] | None
    then: str
    aim: str | None
    allowance: Annotated[int, Field(ge=0, le=60)]
