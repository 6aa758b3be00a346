"""The shape of a record, version 2. docs/records.md describes it."""

from typing import Annotated, Any

from pydantic import ConfigDict, Field, StrictBool

from sandtable.engine.validation import Model, Side

AnyFace = Annotated[int, Field(ge=1, le=256, strict=True)]
Count = Annotated[int, Field(ge=0, lt=2**60)]
Hash = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class Roll(Model):
    label: str
    faces: list[AnyFace]
    successes: list[StrictBool]


class Event(Model):
    model_config = ConfigDict(extra="allow")

    kind: str
    text: str
    rule: str
    side: Side | None = None
    rolls: list[Roll] = Field(default_factory=list)


class Step(Model):
    side: Side | None = None
    action: str = ""
    rules: int
    dice: list[AnyFace]
    sides: list[AnyFace] | None = None
    events: list[Event]
    diff: dict[str, Any]


class Undo(Model):
    steps: Annotated[int, Field(ge=1)]
    position: dict[str, Any] = Field(alias="from")


class Stir(Model):
    step: Count
    side: Side
    entropy: Hash


class Chance(Model):
    since: Count
    commitment: Hash | None = None
    secret: Hash | None = None
    offset: Count = 0
    typed: list[AnyFace] | None = None
    stirs: Annotated[list[Stir], Field(max_length=2)] = Field(default_factory=list)


class Standing(Model):
    position: dict[str, Any]
    undo: Undo | None
    dice: Chance


class Record(Standing):
    format: str
    version: int
    scenario: dict[str, Any]
    options: dict[str, str]
    steps: Annotated[list[Step], Field(min_length=1)]
