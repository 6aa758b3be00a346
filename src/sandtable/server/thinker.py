"""A worker process. It reads a question on each line, and writes the answer on a line."""

import json
import os
import signal
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import BinaryIO

from sandtable.bots import coach_remote, remote

JOBS: dict[str, Callable[..., object]] = {
    "move": remote.answer,
    "hint": coach_remote.advise,
    "review": coach_remote.study,
}


def _take_input() -> BinaryIO:
    """Return standard input, and leave nothing in its place.

    On Windows, importing NumPy or SciPy hangs while another thread reads it (NumPy issue 24290).
    """
    taken = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return taken


def _listen(lines: BinaryIO, questions: SimpleQueue[bytes]) -> None:
    for line in lines:
        questions.put(line)
    os._exit(0)  # The server has gone, so stop even in the middle of a thought.


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's business.
    answers, sys.stdout = sys.stdout, sys.stderr
    questions: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[_take_input(), questions]).start()
    try:
        remote.warm_up()
        while True:
            job, *details = json.loads(questions.get())
            print(json.dumps(JOBS[job](*details)), file=answers, flush=True)
    except Exception:
        sys.excepthook(*sys.exc_info())
    finally:
        os._exit(1)


if __name__ == "__main__":
    main()
