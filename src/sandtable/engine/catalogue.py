"""Finding games and loading their scenarios."""

import json
import os
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sandtable.engine.errors import ScenarioError, unknown
from sandtable.engine.jsonish import Json, patch
from sandtable.engine.rules import AidKind, Ruleset, Scenario

if TYPE_CHECKING:
    from sandtable.engine.drafts.shelf import Entry, Shelf

SHELF = "scenarios"  # The folder, in the data folder, of the user's own.
_shelf_folder: list[Path] = []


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
    return from_data(_whole(scenario_id))


def shipped_ids() -> list[str]:
    return list(_files())


def open_shelf(folder: Path | None) -> None:
    """Take the user's own scenarios from this folder, which need not exist yet, or from none."""
    _shelf_folder[:] = [folder] if folder else []


def shelved() -> "list[Entry]":
    """Return each file on the user's shelf as it is now, faulty or not."""
    if not _shelf_folder or not _shelf_folder[0].is_dir():
        return []
    return _shelf(_shelf_folder[0]).entries()


def users_own() -> list[Scenario[Any]]:
    return [scenario for entry in shelved() for scenario in entry.scenarios]


def offered() -> list[Scenario[Any]]:
    """Return the scenarios that a page may offer: the shipped ones, then the user's own."""
    return scenarios() + users_own()


def lookup(scenario_id: str) -> Scenario[Any] | None:
    if scenario_id in _files():
        return shipped(scenario_id)
    return {each.id: each for each in users_own()}.get(scenario_id)


def named(scenario_id: str) -> Scenario[Any]:
    """Return one of the offered scenarios. This never takes the id for a path."""
    scenario = lookup(scenario_id)
    if scenario is None:
        ids = [*_files(), *[each.id for each in users_own()]]
        broken = any(entry.faults for entry in shelved())
        note = " Some of your own files have faults, which `sandtable check` lists." * broken
        raise ScenarioError(unknown("scenario", scenario_id, ids) + note)
    return scenario


def path_of(scenario_id: str) -> Path:
    """Return the file of a shipped or shelved scenario."""
    if scenario_id in _files():
        return _files()[scenario_id]
    paths = {each.id: entry.path for entry in shelved() for each in entry.scenarios}
    if scenario_id not in paths:
        raise ScenarioError(unknown("scenario", scenario_id, [*_files(), *paths]))
    return paths[scenario_id]


def is_shipped(scenario: Scenario[Any]) -> bool:
    """Say whether a scenario is, to its last figure, the one that comes with its game."""
    return scenario.id in _files() and shipped(scenario.id).source == scenario.source


def find(name: object) -> Scenario[Any]:
    """Return a scenario by its id, the path of its file or folder, or ID+FILE for house rules."""
    given = str(os.fspath(name)) if isinstance(name, os.PathLike) else str(name)
    if isinstance(name, str) and name in _files():
        return shipped(name)
    # Unlike Path.exists, this takes any text at all.
    is_path = os.path.exists(given) and lookup(given) is None  # noqa: PTH110
    if is_path or given.lower().endswith((".toml", ".toml.txt")):
        from sandtable.engine.drafts.loading import load_path

        return load_path(given)
    return named(given)


def source_of(data: Json) -> str:
    # TOML's dates are not JSON, and fail the game's own checks as text.
    return json.dumps(data, sort_keys=True, default=str)


def from_data(data: Json) -> Scenario[Any]:
    """Return the scenario whose whole data this is, as a record holds it."""
    game, source = _ruleset_of(data).name, source_of(data)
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


@lru_cache(1)
def _shelf(folder: Path) -> "Shelf":
    from sandtable.engine.drafts.shelf import Shelf

    return Shelf(folder)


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
def common_data(ruleset: Ruleset) -> Json:
    """Return the data that all of a game's scenarios lie over. It is shared: do not change it."""
    paths = sorted((ruleset.folder / "data").glob("*.toml"))
    return {key: value for path in paths for key, value in _read(path).items()}


@cache
def samples(ruleset: Ruleset) -> list[Json]:
    """Return the whole data of each scenario that comes with a game."""
    return [_whole(each) for each in _files() if each.startswith(f"{ruleset.name}/")]


def _whole(scenario_id: str) -> Json:
    own = _read(_files()[scenario_id])
    return patch(common_data(_ruleset_of(own)), own)


def _read(path: Path) -> Json:
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))
