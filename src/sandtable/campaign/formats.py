"""A campaign set as data: its grids, combat groups, player limits and points cap."""

import json
import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from sandtable.campaign.errors import Refused
from sandtable.engine import catalogue, limits
from sandtable.engine.errors import OptionError
from sandtable.engine.points import ScoreLine
from sandtable.engine.rules import Scenario
from sandtable.engine.sides import SIDES
from sandtable.engine.validation import Model, Name, checked

Side = Literal["axis", "allies"]
Text = Annotated[str, Field(max_length=2000)]
Players = Annotated[int, Field(ge=2, le=limits.PLAYERS)]
HIGHEST_SCORE = 99
Points = Annotated[int, Field(ge=0, le=HIGHEST_SCORE)]


class Line(Model):
    label: Annotated[str, Field(max_length=200)]
    points: Points
    end: Literal["", "north", "south"] = ""
    most: Annotated[int, Field(ge=1, le=99)] = 20
    limit: Points | None = None


class Section(Model):
    heading: Name
    text: Text


@lru_cache(32)
def _scenario(source: str) -> Scenario[Any]:
    try:
        data = json.loads(source)
    except RecursionError:
        data = None
    if not isinstance(data, dict) or "aid" in data:
        raise ValueError("source is not the data of a scenario")
    return catalogue.from_data(data)


class Grid(Model):
    """One of a set's numbered scenarios. With a `scenario`, it can be played on screen."""

    number: Annotated[int, Field(ge=1, le=999)]
    title: Name
    baseline: Literal["random", "coy"] = "random"
    turns: Annotated[int, Field(ge=1, le=99)] | None = None
    scenario: Name | None = None
    briefing: tuple[Section, ...] = ()
    score_sheet: tuple[Line, ...] = ()  # By default, the scenario's own.
    # The whole data, as JSON, of a scenario that does not come with Sandtable.
    source: Annotated[str, Field(max_length=2 * limits.SCENARIO_BYTES)] | None = None

    @model_validator(mode="after")
    def _has_sound_rules(self) -> Self:
        self.rules()
        return self

    def rules(self) -> Scenario[Any] | None:
        if self.source is not None:
            return _scenario(self.source)
        return catalogue.shipped(self.scenario) if self.scenario else None

    def lines(self) -> list[ScoreLine]:
        if not self.score_sheet and (rules := self.rules()):
            return rules.score_sheet()
        return [ScoreLine(**line.model_dump()) for line in self.score_sheet]


class Group(Model):
    id: Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,39}$")]
    name: Name
    side: Side
    coys: Annotated[int, Field(ge=1, le=99)]
    keywords: tuple[Name, ...] = ()  # By which a roster may name it, besides its name and id.
    units: tuple[Text, ...] = ()  # Its army list, for a set with no game on screen.


def _choose_each(scenario: Scenario[Any], groups: Iterable[Group]) -> None:
    for group in groups:
        scenario.resolve(((f"{group.side}_group", group.id),))


def fits(scenario: Scenario[Any], groups: Iterable[Group]) -> bool:
    """Say whether a scenario has all of a set's groups, as it must to be played on screen."""
    try:
        _choose_each(scenario, groups)
    except OptionError:
        return False
    return True


class Format(Model):
    title: Name
    min_players: Players = 2
    max_players: Players
    total_points: Annotated[int, Field(ge=1, le=99)]
    rules: tuple[Section, ...] = ()  # What every table's briefing repeats.
    special_rules: tuple[Section, ...] = ()  # What the set adds to its base game.
    grids: Annotated[tuple[Grid, ...], Field(min_length=1, max_length=100)]
    groups: Annotated[tuple[Group, ...], Field(max_length=200)]

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if {group.side for group in self.groups} != set(SIDES):
            raise ValueError("groups: each side needs at least one")
        if len({group.id for group in self.groups}) < len(self.groups):
            raise ValueError("groups: two have the same id")
        if len({grid.number for grid in self.grids}) < len(self.grids):
            raise ValueError("grids: two have the same number")
        if self.min_players > self.max_players:
            raise ValueError("min_players is above max_players")
        for grid in self.grids:
            if grid.scenario and (rules := grid.rules()):
                _choose_each(rules, self.groups)
        return self

    def grid(self, number: int) -> Grid:
        return next(grid for grid in self.grids if grid.number == number)

    def group(self, group_id: str) -> Group:
        return next(group for group in self.groups if group.id == group_id)

    @property
    def builder(self) -> Grid | None:
        """A grid whose scenario's builder makes this set's combat groups, if it has any."""
        return next((grid for grid in self.grids if grid.scenario), None)

    @property
    def scenario(self) -> str | None:
        return self.builder.scenario if self.builder else None


def parse(content: bytes) -> Format:
    """Return the format in a TOML file, with a copy of each of the user's scenarios in it."""
    if len(content) > limits.SCENARIO_BYTES:
        raise Refused(f"A format may be at most {limits.SCENARIO_BYTES // 10**6} MB.")
    try:
        data = tomllib.loads(content.decode("utf-8-sig"))
    except (UnicodeDecodeError, tomllib.TOMLDecodeError, RecursionError) as error:
        raise Refused(f"The format is not valid TOML in UTF-8: {error}") from None
    grids = data.get("grids")
    for grid in grids if isinstance(grids, list) else []:
        name = grid.get("scenario") if isinstance(grid, dict) else None
        if isinstance(name, str) and name not in catalogue.shipped_ids():
            grid["source"] = own.source if (own := catalogue.lookup(name)) else None
    return checked(Format, data, lambda faults: Refused(f"The format is faulty. {faults}"))


@cache
def shipped() -> dict[str, Format]:
    """Return the formats that come with the installed games, by name."""
    folders = [ruleset.folder / "data" / "campaigns" for ruleset in catalogue.rulesets().values()]
    paths = [path for folder in folders for path in sorted(folder.glob("*.toml"))]
    return {path.stem: parse(path.read_bytes()) for path in paths}
