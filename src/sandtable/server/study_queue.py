"""The studies under the data folder. One runs at a time, in other processes, at low priority."""

import json
import secrets
import shutil
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Final

from fastapi import HTTPException

from sandtable.engine.jsonish import Json, dump
from sandtable.studies.files import files_of

WAITING, RUNNING, CANCELLED, FAILED, DONE = "waiting", "running", "cancelled", "failed", "done"
MOST_STUDIES: Final = 200
LOW_PRIORITY: Final[int] = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)


@dataclass
class Entry:
    id: str
    title: str
    about: str
    total: int  # Games.
    created: float
    state: str = WAITING
    played: int = 0
    seconds_left: float | None = None
    outcome: str = ""  # Its verdict, or why it failed.


class StudyQueue:
    """Every method blocks, so none is for the event loop."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._entries: dict[str, Entry] = {}
        self._changed = threading.Condition()
        self._job: tuple[Entry, subprocess.Popen[bytes]] | None = None
        self._closed = False
        for path in folder.glob("*/entry.json"):
            with suppress(OSError, ValueError, TypeError):
                entry = Entry(**json.loads(path.read_text("utf-8")) | {"id": path.parent.name})
                self._entries[entry.id] = entry
        threading.Thread(target=self._work, daemon=True).start()

    def listing(self) -> list[Json]:
        with self._changed:
            return [asdict(entry) for entry in reversed(self._in_order())]

    def add(self, title: str, about: str, total: int, plan: str) -> Json:
        with self._changed:
            if len(self._entries) >= MOST_STUDIES:
                raise HTTPException(409, f"At most {MOST_STUDIES} studies are kept. Delete some.")
            entry = Entry(secrets.token_hex(8), title, about, total, time.time())
            (self._folder / entry.id).mkdir(parents=True)
            (self._folder / entry.id / "plan.json").write_text(plan, "utf-8")
            self._become(entry, WAITING)
            self._entries[entry.id] = entry
            return asdict(entry)

    def cancel(self, id: str) -> None:
        with self._changed:
            if (entry := self._find(id)).state in (WAITING, RUNNING):
                self._stop(entry)
                self._become(entry, CANCELLED)

    def resume(self, id: str) -> None:
        with self._changed:
            if (entry := self._find(id)).state in (CANCELLED, FAILED):
                self._become(entry, WAITING)

    def delete(self, id: str) -> None:
        with self._changed:
            self._stop(self._find(id))
            del self._entries[id]
            shutil.rmtree(self._folder / id, ignore_errors=True)

    def file(self, id: str, name: str) -> Path:
        with self._changed:
            done = self._find(id).state == DONE
        for path in self._files(id).values():
            if done and path.name == name and path.is_file():
                return path
        raise HTTPException(404, "It has no such file." if done else "That study is not finished.")

    def close(self) -> None:
        """Stop the study in hand, and leave it to be resumed by the next server."""
        with self._changed:
            self._closed = True
            if self._job:
                entry = self._job[0]
                self._stop(entry)
                self._become(entry, WAITING)
            self._changed.notify()

    def _in_order(self) -> list[Entry]:
        return sorted(self._entries.values(), key=lambda entry: entry.created)

    def _files(self, id: str) -> dict[str, Path]:
        return files_of(self._folder / id / "report.html")

    def _find(self, id: str) -> Entry:
        if id not in self._entries:
            raise HTTPException(404, "There is no such study.")
        return self._entries[id]

    def _become(self, entry: Entry, state: str, outcome: str = "") -> None:
        """RUNNING is never stored, so after a crash the study is found waiting."""
        entry.state, entry.outcome, entry.seconds_left = state, outcome, None
        self._changed.notify()
        partial = self._folder / entry.id / "entry.part"
        partial.write_text(dump(asdict(entry)), "utf-8")
        partial.replace(partial.with_suffix(".json"))

    def _stop(self, entry: Entry) -> None:
        if self._job and self._job[0] is entry:
            process, self._job = self._job[1], None
            process.kill()
            process.wait()

    def _work(self) -> None:
        while True:
            with self._changed:
                waiting = [entry for entry in self._in_order() if entry.state == WAITING]
                if self._closed:
                    return
                if not waiting:
                    self._changed.wait()
                    continue
                entry = waiting[0]
                paths = [self._folder / entry.id / "plan.json", self._files(entry.id)["report"]]
                try:
                    process = subprocess.Popen(
                        [sys.executable, "-P", "-m", "sandtable.studies.job", *paths],
                        stdin=subprocess.DEVNULL,
                        stdout=subprocess.PIPE,
                        creationflags=LOW_PRIORITY,
                    )
                except OSError as error:
                    entry.state, entry.outcome = FAILED, str(error)
                    continue
                entry.state, self._job = RUNNING, (entry, process)
            with process:
                fault = self._follow(entry, process)
            with self._changed, suppress(OSError):  # A full disk must not end this thread.
                if self._job:
                    self._job = None
                    self._conclude(entry, fault if process.returncode else "")

    def _follow(self, entry: Entry, process: subprocess.Popen[bytes]) -> str:
        """Keep an entry's progress up to date, and return what to say if its process fails."""
        fault = "It stopped unexpectedly. The server's log may say why."
        first: tuple[int, float] | None = None
        for line in process.stdout or ():
            with suppress(ValueError):  # A game may print things of its own.
                news = json.loads(line)
                if isinstance(news, str):
                    fault = news
                elif isinstance(news, int) and entry.state == RUNNING:
                    first = first or (news, time.monotonic())
                    if news > max(first[0], entry.played):
                        each = (time.monotonic() - first[1]) / (news - first[0])
                        entry.seconds_left = round((entry.total - news) * each, 1)
                    entry.played = news
        return fault

    def _conclude(self, entry: Entry, fault: str) -> None:
        if fault:
            self._become(entry, FAILED, fault)
        else:
            summary = json.loads(self._files(entry.id)["json"].read_text("utf-8"))
            self._become(entry, DONE, summary["verdict"]["headline"])
