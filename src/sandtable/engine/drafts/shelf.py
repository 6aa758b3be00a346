"""The user's own scenarios: a folder that is looked at again whenever it is asked."""

import re
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sandtable.engine import catalogue
from sandtable.engine.drafts import text
from sandtable.engine.drafts.faults import Fault, Faulty, refusal
from sandtable.engine.drafts.inspector import Verdict
from sandtable.engine.drafts.loading import Draft, Loader, about, draft_at
from sandtable.engine.drafts.passes import Passes
from sandtable.engine.errors import quoted
from sandtable.engine.rules import Ruleset, Scenario

COARSEST_CLOCK = 2  # Seconds. A file this young could change again and keep its time.
PASSED = ".checked"
Stamp = tuple[object, ...]


class Entry(NamedTuple):
    """A file on the shelf, with its scenarios or else its faults, and its draft if readable."""

    path: Path
    scenarios: list[Scenario[Any]]
    faults: list[Fault]
    draft: Draft | None = None


class Shelf:
    """A `strict` one inspects every file afresh, takes slips for faults, and writes nothing."""

    def __init__(self, folder: Path, strict: bool = False) -> None:
        self.folder = folder
        self._lock = threading.Lock()
        self._stamps: dict[Path, Stamp] | None = None
        self._entries: list[Entry] = []
        self._passes = Passes(None if strict else folder / PASSED)

    def entries(self) -> list[Entry]:
        with self._lock:
            stamps = dict(self._look())
            if stamps != self._stamps:
                tops = {self.folder / path.relative_to(self.folder).parts[0] for path in stamps}
                self._entries = _Reader(self.folder, sorted(tops), self._passes).entries()
                self._passes.settle()
                self._stamps = stamps
            return self._entries

    def _look(self) -> Iterator[tuple[Path, Stamp]]:
        for top in _listed(self.folder):
            for path in [top, *_listed(top)]:
                if text.is_toml(path.name):
                    with suppress(OSError):
                        yield path, self._stamp(path)

    def _stamp(self, path: Path) -> Stamp:
        facts, content = path.stat(), ""
        if abs(time.time() - facts.st_mtime) < COARSEST_CLOCK:
            with suppress(Faulty):
                content = text.read(text.within(self.folder, path))
        return facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size, facts.st_ino, hash(content)


def _listed(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if not path.name.startswith((".", "~"))]
    except OSError:
        return []


def id_faults(scenario: Scenario[Any]) -> list[Fault]:
    """Return why a scenario's id will not do for the shelf."""
    game = scenario.ruleset.name
    if scenario.id in catalogue.shipped_ids():
        cause = f"{scenario.id} comes with Sandtable; give yours another, such as {scenario.id}-2"
    elif not re.fullmatch(rf"{re.escape(game)}/\w[\w-]*", scenario.id):
        cause = f"must read like {game}/my-table, not {quoted(scenario.id)}"
    else:
        return []
    return [Fault("id", cause)]


class _Reader(Loader):
    """Loads the whole shelf once. Its files may name each other's ids as their base."""

    def __init__(self, folder: Path, tops: list[Path], passes: Passes) -> None:
        super().__init__()
        self._passes = passes
        self._drafts: list[Draft] = []
        self._unread: list[Entry] = []
        for top in tops:
            try:
                with about(top):
                    text.within(folder, top)
                self._drafts.append(draft_at(top))
            except Faulty as error:
                self._unread.append(Entry(Path(error.faults[0].file), [], error.faults))

    def _inspect(self, ruleset: Ruleset, source: str) -> Verdict:
        return self._passes.verdict(ruleset, source)

    def by_id(self, scenario_id: str) -> Scenario[Any] | None:
        if scenario_id in catalogue.shipped_ids():
            return catalogue.shipped(scenario_id)
        for draft in self._drafts:
            unnamed = "id" not in draft.own and scenario_id.partition("/")[2] == draft.name
            if unnamed or draft.own.get("id") == scenario_id:
                try:
                    return self.load_one(draft)
                except Faulty:
                    raise refusal(f"{scenario_id} has faults, or rests on this", "base") from None
        return None

    def entries(self) -> list[Entry]:
        found, taken = list(self._unread), dict[str, Path]()
        for draft in self._drafts:
            assert draft.path is not None
            try:
                scenarios = self.load(draft)
                faults = [fault for each in scenarios for fault in id_faults(each)] + [
                    Fault("id", f"{each.id} is already the id of {taken[each.id]}")
                    for each in scenarios
                    if each.id in taken
                ]
                if faults:
                    raise draft.placed(faults)
                taken |= {each.id: draft.path for each in scenarios}
                found.append(Entry(draft.path, scenarios, [], draft))
            except Faulty as error:
                found.append(Entry(draft.path, [], error.faults, draft))
        return sorted(found, key=lambda entry: entry.path)
