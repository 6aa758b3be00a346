"""Checking a scenario's own data, as its TOML would parse."""

from pathlib import Path

from sandtable.engine.drafts.faults import Fault, Faulty
from sandtable.engine.drafts.loading import Draft, Loader
from sandtable.engine.jsonish import Json

__all__ = ["Fault", "faults_of", "whole_data"]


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
