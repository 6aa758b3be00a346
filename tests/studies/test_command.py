"""`sandtable study` with real workers: alone, interrupted, and on a Dask cluster."""

import json
import signal
import socket
import sys
from contextlib import ExitStack

import psutil
import pytest

from sandtable.engine.errors import SandtableError
from sandtable.studies import crews
from tests.studying import CONVOY, answer_of, command, contents, launch, until

GAMES = 300
# A player that stops in the middle of the study until its gate is opened.
GATED = """
import os, time
from pathlib import Path

HERE, calls = Path(__file__).parent, 0

def choose(game):
    global calls
    calls += 1
    if calls > 600 and not (HERE / "open").exists():
        time.sleep(2.5)  # So that what has been played is saved.
        (HERE / f"{os.getpid()}.waiting").touch()
        while not (HERE / "open").exists():
            time.sleep(0.05)
    return "sail" if game.position.afloat < 4 else "land"
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("player")
    (folder / "gated.py").write_text(GATED)
    return folder


def words(home, folder):
    player = f"{home / 'gated.py'}:choose"
    study = ["study", CONVOY, "--games", GAMES, "--seed", 5, "--axis", player]
    return [*study, "--vary-figure", "sunk_on.axis=3", "--out", folder / "report.html"]


@pytest.fixture(scope="module")
def expected(home, tmp_path_factory):
    folder = tmp_path_factory.mktemp("alone")
    (home / "open").touch()
    command(*words(home, folder), "--workers", 1)
    return contents(folder)


def shut(home):
    for path in [home / "open", *home.glob("*.waiting")]:
        path.unlink(missing_ok=True)


def waiting(home):
    return int(until(lambda: list(home.glob("*.waiting")))[0].stem)


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_real_change_is_found_and_measured(expected):
    summary = json.loads(expected["report.json"])
    assert summary["games"] == sum(summary["wins"].values()) == GAMES
    wins = summary["scenarios"][0]["comparison"]["measures"][0]
    assert wins["real"]
    assert wins["low"] < wins["change"] < wins["high"] < 0
    assert wins["change"] == pytest.approx(wins["variant"] - wins["baseline"], abs=1e-5)
    assert b"The difference is real" in expected["report.html"]
    assert b"sunk_on.axis = 3 (was 1)" in expected["report.html"]


@pytest.mark.parametrize(("how", "workers"), [(signal.SIGINT, 1), (signal.SIGKILL, 2)])
def test_an_interrupted_study_resumes_to_the_same_bytes_on_other_workers(
    home, expected, tmp_path, how, workers
):
    shut(home)
    process = launch(*words(home, tmp_path), "--workers", 1)
    worker = waiting(home)
    process.send_signal(how)
    _, errors = process.communicate(timeout=60)
    if how == signal.SIGINT:
        assert (process.returncode, errors[:8], errors.count("\n")) == (130, "Stopped.", 1)
    until(lambda: is_gone(worker))
    (home / "open").touch()
    assert 0 < command(*words(home, tmp_path), "--workers", workers)["resumed"] < 2 * GAMES
    assert contents(tmp_path) == expected


def test_a_cluster_gives_the_same_bytes_though_a_worker_is_killed(home, expected, tmp_path):
    shut(home)
    card, out = tmp_path / "scheduler.json", tmp_path / "out"
    with ExitStack() as stack:

        def start(*given, module):
            process = stack.enter_context(launch(*given, module=module))
            stack.callback(process.kill)
            return process

        quiet = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        start("scheduler", *quiet, "--port", 0, "--scheduler-file", card, module="dask")
        address = json.loads(until(lambda: card.exists() and card.read_text()))["address"]
        joining = ["worker", address, *quiet, "--nthreads", 1, "--no-nanny"]
        workers = {each.pid: each for each in [start(*joining, module="dask") for _ in range(2)]}
        study = start(*words(home, out), "--scheduler", address, "--json", module="sandtable")
        workers[waiting(home)].kill()  # It is in the middle of a game.
        (home / "open").touch()
        assert answer_of(study)["games"] == GAMES
    assert contents(out) == expected


def test_a_scheduler_that_is_not_there_gets_a_plain_error(monkeypatch):
    monkeypatch.setattr(crews, "SCHEDULER_PATIENCE", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(SandtableError, match="no Dask scheduler"), crews.cluster(address):
            pass


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(SandtableError, match=r"sandtable\[cluster\]"), crews.cluster(""):
        pass
