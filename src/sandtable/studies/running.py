"""Running a study to its end, from wherever it had got to, and writing its files."""

import json
import sqlite3
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AbstractContextManager, closing
from itertools import chain
from pathlib import Path
from typing import Final

from sandtable.engine.errors import OptionError, SandtableError
from sandtable.engine.jsonish import Json
from sandtable.engine.spreadsheets import ENCODING, csv_lines
from sandtable.studies import report
from sandtable.studies.checkpoint import Checkpoint
from sandtable.studies.counting import COLUMNS, Batch, play_rounds
from sandtable.studies.crews import Crew
from sandtable.studies.files import files_of
from sandtable.studies.plan import Study, edition
from sandtable.studies.summary import summarise, unit_rows

BATCH_SECONDS: Final = 0.5
LARGEST_BATCH: Final = 250
BACKLOG: Final = 16  # Batches for each worker that may wait on a slow one before them.


def run(
    study: Study,
    out: Path,
    hire: AbstractContextManager[Crew],
    progress: Callable[[int], None] = lambda games: None,
    patience: float = 1.0,
) -> Json:
    """Write the report and its files, and return the summary.

    `progress` hears the number of games played, first of all those of an earlier run.
    `patience` is how many seconds to wait for another run of the same study to stop.
    """
    if out.suffix.lower() not in (".html", ".htm") or out.is_dir():
        raise OptionError(f"{out}: the report is a file whose name ends in .html.")
    out.parent.mkdir(parents=True, exist_ok=True)
    unfinished = out.with_suffix(f".{study.fingerprint()}.unfinished")
    try:
        with hire as crew, closing(Checkpoint(unfinished, patience)) as kept:
            progress(kept.done * study.arms)
            for finished in batches(study, kept.done, crew):
                kept.add(finished)
                progress(kept.done * study.arms)
            kept.save()
            summary, files = summarise(study, kept.tally), files_of(out)
            _write(files["games"], chain([csv_lines([COLUMNS])], kept.lines()), ENCODING)
    except sqlite3.Error as error:
        raise SandtableError(f"{unfinished}: {error}") from None
    _write(files["units"], [csv_lines(unit_rows(summary))], ENCODING)
    _write(files["json"], [json.dumps(summary, indent=1), "\n"])
    _write(out, [report.render(study, summary)])
    unfinished.unlink(missing_ok=True)
    return summary


def batches(study: Study, start: int, crew: Crew) -> Iterator[list[Batch]]:
    """Yield finished batches in order, at least once a second. A short queue keeps memory flat."""
    editions = [edition(subject[0].series.scenario()) for subject in study.subjects]
    queue: deque[tuple[int, Future[Batch]]] = deque()
    sizes = [1] * len(study.subjects)
    while queue or start < study.rounds:
        workers = crew.size()
        busy = [future for _, future in queue if not future.done()]
        while start < study.rounds and len(busy) < 2 * workers and len(queue) < BACKLOG * workers:
            n, first = divmod(start, study.games)
            # Batches shrink towards the end, so that the workers finish together.
            size = min(sizes[n], study.games - first, (study.rounds - start) // (2 * workers) + 1)
            task = (n, study.subjects[n], range(first, first + size), editions[n])
            busy.append(crew.engage(size * study.arms).submit(play_rounds, *task))
            queue.append((n, busy[-1]))
            start += size
        if not queue[0][1].done():
            wait(busy, timeout=1, return_when=FIRST_COMPLETED)
        finished = []
        while queue and queue[0][1].done():
            n, future = queue.popleft()
            finished.append(batch := future.result())
            fitting = int(batch.rounds * BATCH_SECONDS / max(batch.seconds, 1e-6))
            sizes[n] = max(1, min(fitting, 4 * batch.rounds, LARGEST_BATCH))
        yield finished


def _write(path: Path, parts: Iterable[str], encoding: str = "utf-8") -> None:
    partial = path.with_name(f"{path.name}.part")
    with partial.open("w", encoding=encoding, errors="replace", newline="") as file:
        file.writelines(parts)
    partial.replace(path)
