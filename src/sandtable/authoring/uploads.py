"""Putting a file from elsewhere on the user's shelf."""

from pathlib import Path
from typing import Any

from sandtable.authoring.folders import vacancies
from sandtable.engine import catalogue
from sandtable.engine.drafts import text
from sandtable.engine.drafts.faults import Fault, Faulty
from sandtable.engine.drafts.loading import Draft, Loader, about, slug
from sandtable.engine.drafts.shelf import id_faults
from sandtable.engine.rules import Scenario


def shelve(shelf: Path, filename: str, content: bytes) -> list[Scenario[Any]]:
    """Save a sound file in a new folder of the shelf, or raise `Faulty` and save nothing."""
    with about(Path(filename)):
        written = text.decode(content)
        own = text.parse(written)
        name = slug(str(own.get("id", "")).rpartition("/")[2] or text.stem(Path("_", filename)))
        folder = shelf / next(vacancies(shelf, name or "house-rules"))
        draft = Draft(own, folder / text.FILE_NAME, written)
        try:
            scenarios = Loader().load(draft)
            faults = [fault for each in scenarios for fault in _clashes(each)]
            if faults:
                raise draft.placed(faults)
        except Faulty as error:
            raise Faulty(fault._replace(file=filename) for fault in error.faults) from None
    folder.mkdir(parents=True)
    (folder / text.FILE_NAME).write_text(written, encoding="utf-8")
    return scenarios


def _clashes(scenario: Scenario[Any]) -> list[Fault]:
    taken = [Fault("id", f"you already have a {scenario.id}; give this one another id")]
    return id_faults(scenario) or (taken if catalogue.lookup(scenario.id) else [])
