"""Scenarios' files, as the editor opens, checks and saves them."""

import hashlib
import json
import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated

from pydantic import Field, JsonValue

from sandtable.authoring.difference import own_data
from sandtable.authoring.faults import faults_of, whole_data
from sandtable.authoring.folders import is_vacant, vacancies
from sandtable.authoring.meanings import meanings_of
from sandtable.authoring.writing import rewrite
from sandtable.engine import catalogue, limits
from sandtable.engine.drafts import text
from sandtable.engine.drafts.faults import Fault, Faulty
from sandtable.engine.drafts.loading import EVERY, Draft, draft_at, slug
from sandtable.engine.drafts.overlay import REPLACES
from sandtable.engine.errors import SandtableError, ScenarioError, quoted, unknown
from sandtable.engine.jsonish import Json
from sandtable.engine.validation import Model, Name

NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
REMOVED = ".removed"
TOO_LARGE = f"A scenario may be at most {limits.SCENARIO_BYTES // 10**6} MB."


class Conflict(SandtableError):
    """Saving would replace a file that the editor has not seen."""


class Work(Model):
    """A whole scenario as it stands in the editor, and the text that it began as."""

    source: Annotated[str, Field(max_length=limits.SCENARIO_BYTES)] = ""
    data: dict[str, JsonValue]
    name: Name | None = None
    edition: Name | None = None
    overwrite: bool = False

    @property
    def game(self) -> str:
        return _game(self.data.get("game"))


def _game(name: object) -> str:
    if not isinstance(name, str) or name not in catalogue.rulesets():
        raise ScenarioError(unknown("game", name, catalogue.rulesets()))
    return name


def _common(game: str) -> Json:
    return catalogue.common_data(catalogue.rulesets()[game])


def own_files() -> dict[str, Draft]:
    """Return by id each of the user's files that holds one scenario, faulty or not."""
    found: dict[str, Draft] = {}
    for entry in sorted(catalogue.shelved(), key=lambda entry: bool(entry.faults)):
        if draft := entry.draft:
            name = entry.scenarios[0].id if entry.scenarios else draft.own.get("id")
            if isinstance(name, str) and not str(draft.own.get("base")).endswith(EVERY):
                found.setdefault(name, draft)
    return {name: each for name, each in found.items() if name not in catalogue.shipped_ids()}


def _edition(draft: Draft) -> str:
    return hashlib.sha256(draft.text.encode()).hexdigest()


def _base(draft: Draft, game: str) -> Json:
    return (
        whole_data({"base": draft.own["base"]}, draft.path)
        if "base" in draft.own
        else _common(game)
    )


def _opened(draft: Draft) -> Json:
    data = whole_data(draft.own, draft.path)
    opened = {"source": draft.text, "data": data, "common": _base(draft, data["game"])}
    try:
        made: Json = json.loads(json.dumps(opened, default=str, allow_nan=False))
    except ValueError:
        raise ScenarioError("It has a number that is not finite, or is too long.") from None
    meanings = meanings_of(catalogue.rulesets()[data["game"]])
    return made | {"name": None, "edition": None, "meanings": meanings}


def blank(game: str) -> Json:
    return _opened(Draft({"game": _game(game)}))


def read(content: bytes) -> Json:
    source = text.decode(content)
    return _opened(Draft(text.parse(source), None, source))


def opened(scenario_id: str, drafts: bool) -> Json:
    """Open one of the user's files, or a copy of any other scenario. `drafts` allows faults."""
    own = own_files().get(scenario_id)
    if own is None or not drafts:
        catalogue.named(scenario_id)
    if own is not None:
        return _opened(own) | {"name": scenario_id.partition("/")[2], "edition": _edition(own)}
    if scenario_id in catalogue.shipped_ids():
        return _opened(draft_at(catalogue.path_of(scenario_id)))
    return _opened(Draft({"base": scenario_id}, None, f"base = {json.dumps(scenario_id)}\n"))


def faults(work: Work) -> list[Fault]:
    """Return the faults under the keys of the whole data, which are those of the editor's forms."""
    common = _common(work.game)
    return faults_of({**work.data, REPLACES: [key for key in common if key in work.data]})


def _ids() -> set[str]:
    return {*catalogue.shipped_ids(), *own_files(), *[each.id for each in catalogue.users_own()]}


def free_name(shelf: Path, work: Work) -> str:
    stem, ids = slug(str(work.data.get("title", "")))[:34].rstrip("-") or "scenario", _ids()
    return next(name for name in vacancies(shelf, stem) if f"{work.game}/{name}" not in ids)


def text_of(work: Work, name: str) -> str:
    """Return the file that a person would write: the source, changed only where the data is."""
    scenario_id, written = f"{work.game}/{name}", text.parse(work.source)
    known = own_files().get(scenario_id)
    try:
        base = _base(Draft(written, known.path if known else None), work.game)
        heading = {"base": written["base"]} if "base" in written else {}
    except Faulty:  # Its base has gone, or lies in another folder, so it must stand alone.
        base, heading = _common(work.game), {}
    try:
        own = own_data(base, {**work.data, "id": scenario_id}, written)
        content = rewrite(work.source, heading | own | {"id": scenario_id})
        size = len(content.encode())
    except (ValueError, TypeError, RecursionError):
        raise ScenarioError("The data holds something that TOML cannot, such as a null.") from None
    if size > limits.SCENARIO_BYTES:
        raise ScenarioError(TOO_LARGE)
    return content


def save(shelf: Path, work: Work) -> Json:
    """Write a scenario, with or without faults. Calls must not overlap."""
    name = work.name or free_name(shelf, work)
    path = _place(shelf, work, name)
    content = text_of(work, name)
    # The shelf passes over a name that begins with a dot.
    partial = path.with_name(f".{path.name}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            file.write(content.encode())
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise ScenarioError(f"{path} cannot be written: {error.strerror}.") from None
    return {"name": name, "source": content, "edition": _edition(draft_at(path))}


def remove(shelf: Path, scenario_id: str) -> Json:
    """Move one of the user's files to where the shelf does not look, so that it can be had back."""
    known = own_files()
    path = known[scenario_id].path if scenario_id in known else None
    if path is None:
        raise ScenarioError(unknown("scenario of your own", scenario_id, known))
    places = (shelf / REMOVED / f"{slug(scenario_id)}-{number}.toml" for number in count(1))
    place = next(each for each in places if not os.path.lexists(each))
    try:
        place.parent.mkdir(exist_ok=True)
        path.rename(place)
    except OSError as error:
        raise ScenarioError(f"{path} cannot be moved: {error.strerror}.") from None
    with suppress(OSError):  # A folder that holds anything else stays.
        path.parent.rmdir()
    return {"file": f"{REMOVED}/{place.name}"}


def _place(shelf: Path, work: Work, name: str) -> Path:
    known = own_files().get(f"{work.game}/{name}")
    if known and known.path and work.edition:
        if work.edition != _edition(known) and not work.overwrite:
            raise Conflict(f"The file of {name} has been changed since you opened it.")
        return known.path
    if not NAME.fullmatch(name):
        raise ScenarioError(
            f"{quoted(name)} will not do. Use up to 40 small letters, digits and hyphens."
        )
    if f"{work.game}/{name}" in _ids() or not is_vacant(shelf, name):
        raise Conflict(f"The name {name} is taken.")
    return shelf / name / "scenario.toml"
