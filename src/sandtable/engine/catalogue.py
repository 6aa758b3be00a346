"""Finding games and loading their scenarios."""

import json
import os
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from sandtable.engine import limits
from sandtable.engine.errors import ScenarioError, unknown
from sandtable.engine.jsonish import Json, patch
from sandtable.engine.rules import AidKind, Ruleset, Scenario


@cache
def rulesets() -> dict[str, Ruleset]:
    """Return each installed game by name."""
    from importlib.metadata import entry_points

    found = sorted(entry_points(group="sandtable.games"), key=lambda point: point.name)
    return {point.name: point.load() for point in found}


def scenarios() -> list[Scenario[Any]]:
    """Return every scenario that comes with an installed game."""
    loaded = [shipped(scenario_id) for scenario_id in _files()]
    return sorted(loaded, key=lambda scenario: (scenario.ruleset.name, scenario.number))


@cache
def shipped(scenario_id: str) -> Scenario[Any]:
    """Return a scenario by id. This never takes the id for a path."""
    if scenario_id not in _files():
        raise ScenarioError(unknown("scenario", scenario_id, _files()))
    return _from_file(_files()[scenario_id])


def offered() -> list[Scenario[Any]]:
    """Return the scenarios that a page may offer: the shipped ones, then the user's own."""
    return scenarios()


def named(scenario_id: str) -> Scenario[Any]:
    """Return one of the offered scenarios. This never takes the id for a path."""
    return shipped(scenario_id)


def is_shipped(scenario: Scenario[Any]) -> bool:
    """Say whether a scenario is, to its last figure, the one that comes with its game."""
    return scenario.id in _files() and shipped(scenario.id).source == scenario.source


def find(name: object) -> Scenario[Any]:
    """Return a scenario by its id or the path of its file."""
    if isinstance(name, str) and name in _files():
        return shipped(name)
    if isinstance(name, str | os.PathLike) and str(name).lower().endswith(".toml"):
        return _from_file(Path(name))
    return shipped(str(name))


def from_data(data: Json) -> Scenario[Any]:
    """Return the scenario whose whole data this is, as a record holds it."""
    # TOML's dates are not JSON, and fail the game's own checks as text.
    game, source = _ruleset_of(data).name, json.dumps(data, sort_keys=True, default=str)
    return _build_aid(f"{game}/{data['aid']}", source) if "aid" in data else _build(game, source)


def aid_kind(aid_id: str) -> AidKind:
    """Return an aid by an id such as levant/companion."""
    kinds = {
        f"{game}/{name}": kind
        for game, ruleset in rulesets().items()
        for name, kind in ruleset.aids.items()
    }
    if aid_id not in kinds:
        raise ScenarioError(unknown("aid", aid_id, kinds))
    return kinds[aid_id]


def aid_rules(aid_id: str, scenario: object = None) -> Scenario[Any]:
    """Return an aid's rules on the data of a scenario, which `find` takes, or of its first."""
    kind = aid_kind(aid_id)
    if not isinstance(scenario, Scenario):
        scenario = find(kind.scenarios[0] if scenario is None else scenario)
    if kind not in scenario.ruleset.aids.values() or (
        scenario.id in _files() and scenario.id not in kind.scenarios
    ):
        raise ScenarioError(unknown(f"scenario for {aid_id}", scenario.id, kind.scenarios))
    return from_data({**json.loads(scenario.source), "aid": kind.name})


@lru_cache(8)
def _build_aid(aid_id: str, source: str) -> Scenario[Any]:
    kind, data = aid_kind(aid_id), json.loads(source)
    del data["aid"]
    return kind.build(kind, from_data(data), source)


@lru_cache(32)
def _build(game: str, source: str) -> Scenario[Any]:
    ruleset = rulesets()[game]
    return ruleset.build(ruleset, source)


@cache
def _files() -> dict[str, Path]:
    return {
        f"{name}/{path.stem}": path
        for name, ruleset in rulesets().items()
        for path in sorted((ruleset.folder / "data" / "scenarios").glob("*.toml"))
    }


def _ruleset_of(data: Json) -> Ruleset:
    name = data.get("game")
    if not isinstance(name, str) or name not in rulesets():
        raise ScenarioError("game: " + unknown("game", name, rulesets()))
    return rulesets()[name]


@cache
def _common_data(ruleset: Ruleset) -> Json:
    paths = sorted((ruleset.folder / "data").glob("*.toml"))
    return {key: value for path in paths for key, value in _read(path).items()}


def _from_file(path: Path) -> Scenario[Any]:
    """Load a scenario over its game's common data, any part of which it may replace."""
    try:
        own = _read(path)
        return from_data(patch(_common_data(_ruleset_of(own)), own))
    except ScenarioError as error:
        lines = [f"{path}: {line}" for line in str(error).splitlines()]
        raise ScenarioError("\n".join(lines)) from None


def _read(path: Path) -> Json:
    try:
        if path.stat().st_size > limits.SCENARIO_BYTES:
            raise ScenarioError(f"a scenario may be at most {limits.SCENARIO_BYTES // 10**6} MB")
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise ScenarioError(f"cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ScenarioError("is not UTF-8 text; save it again with that encoding") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ScenarioError(f"is not valid TOML: {error}") from None
