"""Checking a scenario's own data, as its TOML would parse."""

from pathlib import Path

from sandtable.engine import catalogue
from sandtable.engine.drafts import text
from sandtable.engine.drafts.faults import Fault, Faulty
from sandtable.engine.drafts.loading import Draft, Loader, draft_at
from sandtable.engine.drafts.shelf import Entry, Shelf
from sandtable.engine.jsonish import Json

__all__ = ["Fault", "entries_at", "faults_of", "whole_data"]


def faults_of(own: Json, path: Path | None = None) -> list[Fault]:
    """Return every fault. `path` is where the data would be saved, beside any file it rests on."""
    try:
        Loader().load(Draft(own, path))
    except Faulty as error:
        return error.faults
    return []


def whole_data(own: Json, path: Path | None = None) -> Json:
    """Return the data laid over its base or its game's common data, unchecked."""
    return Loader().overlays(Draft(own, path))[0].whole


def entries_at(path: Path) -> list[Entry]:
    """Check a file, a folder with a scenario.toml, or else each scenario in a folder."""
    try:
        is_shelf = path.is_dir() and not any(map(text.is_scenario_file, path.iterdir()))
        return (Shelf(path).entries() if is_shelf else []) or [_entry(draft_at(path))]
    except Faulty as error:
        return [Entry(path, [], error.faults)]


def _entry(draft: Draft) -> Entry:
    """A file on the user's shelf must also have an id that will do there."""
    assert draft.path is not None
    entry = Entry(draft.path, Loader().load(draft), [])
    shelved = [each for each in catalogue.shelved() if each.path.resolve() == entry.path.resolve()]
    return shelved[0] if shelved and shelved[0].faults else entry
