"""Running `sandtable study` as a user does. Convoy, the fourth game, is the cheapest to play."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from sandtable.studies.crews import Crew
from tests.serving import Server

CONVOY = "convoy/narrows"
FOURTH_GAME = Path(__file__).parent / "fourth_game"


@contextmanager
def one_thread():
    with ThreadPoolExecutor(1) as executor:
        yield Crew(executor, lambda: 1)


def path_with_convoy():
    """Return a PYTHONPATH on which Python finds Convoy's package and its entry point."""
    return os.pathsep.join(filter(None, [str(FOURTH_GAME), os.environ.get("PYTHONPATH")]))


def serving_convoy(data):
    """Be the fixture of a server that has Convoy, also after a restart."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", path_with_convoy())
        server = Server(data)
        yield server
        server.stop()


def launch(*words, module="sandtable"):
    # A run in the background ignores Ctrl+C, and its children would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    return subprocess.Popen(
        [sys.executable, "-m", module, *map(str, words)],
        env=os.environ | {"PYTHONPATH": path_with_convoy()},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def answer_of(process):
    out, errors = process.communicate(timeout=240)
    assert process.returncode == 0, errors
    return json.loads(out)


def command(*words):
    return answer_of(launch(*words, "--json"))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


def study_entry(server, id):
    return next(each for each in server.http.get("/api/studies").json() if each["id"] == id)
