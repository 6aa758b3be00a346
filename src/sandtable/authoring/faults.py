"""Checking a scenario's own data, as its TOML would parse."""

from pathlib import Path

from sandtable.engine import catalogue
from sandtable.engine.drafts import text
from sandtable.engine.drafts.faults import Fault, Faulty
from sandtable.engine.drafts.loading import Draft, Loader, draft_at
from sandtable.engine.drafts.shelf import Entry, Shelf
from sandtable.engine.jsonish import Json


def faults_of(own: Json) -> list[Fault]:
    try:
        Loader(strict=True).load(Draft(own))
    except Faulty as error:
        return error.faults
    return []


def whole_data(own: Json, path: Path | None = None) -> Json:
    """Return the data laid over its base or its game's common data, unchecked."""
    return Loader().overlays(Draft(own, path))[0].whole


def entries_at(path: Path, shelf: Path | None = None) -> list[Entry]:
    """Check a file, a folder with a scenario.toml, or else each scenario in a folder."""
    try:
        is_shelf = path.is_dir() and not any(map(text.is_scenario_file, path.iterdir()))
        return (Shelf(path, strict=True).entries() if is_shelf else []) or [
            _entry(draft_at(path), shelf)
        ]
    except Faulty as error:
        return [Entry(path, [], error.faults)]


def _entry(draft: Draft, shelf: Path | None) -> Entry:
    """A file on the user's shelf must also have an id that will do there."""
    assert draft.path is not None
    entry = Entry(draft.path, Loader(strict=True).load(draft), [])
    if shelf is None or not entry.path.resolve().is_relative_to(shelf.resolve()):
        return entry
    shelved = [each for each in catalogue.shelved() if each.path.resolve() == entry.path.resolve()]
    return shelved[0] if shelved and shelved[0].faults else entry
