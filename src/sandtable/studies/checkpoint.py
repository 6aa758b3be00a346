"""An unfinished study on disk. SQLite gives it atomic commits and a lock on every system."""

import json
import sqlite3
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from sandtable.engine.errors import SandtableError
from sandtable.engine.jsonish import dump
from sandtable.studies.counting import Batch, Tally

SAVED_EVERY: Final = 1.0  # Seconds.
SCHEMA: Final = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA cache_size = -256;
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS lines (text TEXT);
    CREATE TABLE IF NOT EXISTS progress (id INTEGER PRIMARY KEY, done INTEGER, tally TEXT);
    COMMIT;
"""


class Checkpoint:
    """The first `done` rounds of a study: their sums in memory, and their rows on disk alone."""

    def __init__(self, path: Path, patience: float) -> None:
        self._path = path
        self._saved = time.monotonic()
        try:
            saved = self._open(patience)
        except sqlite3.DatabaseError as error:
            self.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise SandtableError("This very study is running already.") from None
            if error.sqlite_errorcode not in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
                raise
            path.unlink()  # Playing its games again gives the same results.
            saved = self._open(patience)
        self.done, sums = saved or (0, "[]")
        self.tally: Tally = Counter({tuple(key): total for key, total in json.loads(sums)})

    def _open(self, patience: float) -> tuple[int, str] | None:
        self._path.touch()
        self._database = sqlite3.connect(self._path, timeout=patience)
        self._database.executescript(SCHEMA)
        saved = self._database.execute("SELECT done, tally FROM progress").fetchone()
        return (saved[0], saved[1]) if saved else None

    def add(self, batches: list[Batch]) -> None:
        for batch in batches:
            self._database.execute("INSERT INTO lines VALUES (?)", [batch.rows])
            self.tally.update(batch.tally)
            self.done += batch.rounds
        if self._database.in_transaction and time.monotonic() - self._saved >= SAVED_EVERY:
            self.save()

    def save(self) -> None:
        progress = [self.done, dump(list(self.tally.items()))]
        self._database.execute("REPLACE INTO progress VALUES (1, ?, ?)", progress)
        self._database.commit()
        self._saved = time.monotonic()

    def lines(self) -> Iterator[str]:
        for (text,) in self._database.execute("SELECT text FROM lines ORDER BY rowid"):
            yield text

    def close(self) -> None:
        """Drop whatever came after the last save, which an interruption may have cut short."""
        self._database.close()
