"""A study that a server has started, as a process: python -m sandtable.studies.job PLAN REPORT.

Each line that it prints is JSON: the number of games played, or the words of a failure.
"""

import json
import os
import signal
import sys
from pathlib import Path

PATIENCE = 86_400  # Seconds. Another server on the same folder may be running this study.


def _say(news: int | str) -> None:
    try:
        print(json.dumps(news), flush=True)
    except OSError:
        os._exit(1)  # The server has gone, and will resume this study when it is back.


def main(plan: Path, report: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's business.
    if sys.platform != "win32":  # There the server has set the priority.
        os.nice(19)

    from sandtable.engine.errors import SandtableError
    from sandtable.studies import crews
    from sandtable.studies.plan import from_json
    from sandtable.studies.running import run

    try:
        run(from_json(plan.read_text("utf-8")), report, crews.local(), _say, PATIENCE)
    except (SandtableError, OSError) as error:
        _say(str(error))
        sys.exit(1)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
