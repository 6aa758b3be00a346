"""The verdicts on a shelf's scenarios, kept so that unchanged data is not inspected again."""

import json
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from sandtable.engine import catalogue
from sandtable.engine.drafts.inspector import Verdict, verdict
from sandtable.engine.errors import SandtableError
from sandtable.engine.rules import Ruleset


class Passes:
    """Inspecting takes several times as long as loading, so what passed is noted in a file.

    With no file, every scenario is inspected, and strictly.
    """

    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._release = version("sandtable")
        self._earlier: dict[str, Verdict] = {}
        self._verdicts: dict[str, Verdict] = {}
        self._passed: set[str] = set()
        with suppress(OSError, ValueError):
            self._passed = set(file.read_text("ascii").split()) if file else set()

    def verdict(self, ruleset: Ruleset, source: str) -> Verdict:
        key = sha256(f"{self._release} {ruleset.revision} {source}".encode()).hexdigest()
        found = self._verdicts.get(key) or self._earlier.get(key)
        if found is None and key in self._passed:
            with suppress(SandtableError):
                found = catalogue.from_data(json.loads(source))
        self._verdicts[key] = found or verdict(ruleset, source, self._file is None)
        return self._verdicts[key]

    def settle(self) -> None:
        """Keep only the verdicts that were asked for since the last time."""
        self._earlier, self._verdicts = self._verdicts, {}
        passed = {key for key, found in self._earlier.items() if not isinstance(found, list)}
        if self._file and passed != self._passed:
            self._passed = passed
            with suppress(OSError):  # A shelf that cannot be written is only slower.
                self._file.unlink(missing_ok=True)  # It might be a link to some other file.
                self._file.write_text("\n".join(sorted(passed)), "ascii")
