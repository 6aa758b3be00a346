"""A worker process. It reads a question on each line, and writes the answer on a line."""

import json
import os
import signal
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue

from sandtable.bots import coach_remote, remote

JOBS: dict[str, Callable[..., object]] = {
    "move": remote.answer,
    "hint": coach_remote.advise,
    "review": coach_remote.study,
}


def _listen(questions: SimpleQueue[bytes]) -> None:
    for line in sys.stdin.buffer:
        questions.put(line)
    os._exit(0)  # The server has gone, so stop even in the middle of a thought.


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's business.
    answers, sys.stdout = sys.stdout, sys.stderr
    questions: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[questions]).start()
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
