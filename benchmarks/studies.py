"""A study's rate on one and two workers, and its peak memory at two sizes.

python -m benchmarks.studies [--games 10000] [--memory 10000 100000] [--memory-player random]
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from sandtable.studies.plan import spread

MOST_SECONDS = 120  # For 10,000 games on two workers.
LEAST_SPEED_UP = 1.8
MOST_GROWTH = 1.05


class Run(NamedTuple):
    games: int
    seconds: float  # By the clock, from the start of the command to its last file.
    main: float  # Peak resident MB.
    worker: float
    report: bytes


def study(scenario: str, games: int, workers: int, player: str) -> Run:
    each = max(1, games // len(spread([scenario])))
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as answer:
        out = Path(folder, "report.html")
        command = [sys.executable, "-m", "sandtable", "study", scenario, "--games", str(each)]
        command += ["--axis", player, "--allies", player, "--workers", str(workers)]
        started, main, worker = time.perf_counter(), 0, 0
        process = psutil.Popen([*command, "--out", str(out), "--json"], stdout=answer)
        while True:
            with suppress(psutil.Error):
                main = max(main, process.memory_info().rss)
                worker = max([worker, *[each.memory_info().rss for each in process.children()]])
            with suppress(psutil.TimeoutExpired):
                if code := process.wait(0.25):
                    raise subprocess.CalledProcessError(code, command)
                break
        seconds = time.perf_counter() - started
        answer.seek(0)
        return Run(json.load(answer)["games"], seconds, main / 1e6, worker / 1e6, out.read_bytes())


def judged(text: str, met: bool) -> bool:
    print(f"{text}: {'met' if met else 'MISSED'}", flush=True)
    return met


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenario", default="gazala", help="games are shared among a game's")
    parser.add_argument("--games", type=int, default=10_000, help="for the rate; 0 skips it")
    parser.add_argument("--memory", type=int, nargs="*", default=[10_000, 100_000])
    parser.add_argument("--memory-player", default="scripted", help="random is far cheaper")
    given, met, runs = parser.parse_args(), [], {}

    def measure(games: int, workers: int, player: str) -> Run:
        if (games, workers, player) not in runs:
            run = runs[games, workers, player] = study(given.scenario, games, workers, player)
            print(
                f"{run.games:,} {player} games on {workers}: {run.seconds:.1f} s,"
                f" {run.games / run.seconds:.1f} a second; peak {run.main:.0f} MB in the command"
                f" and {run.worker:.0f} MB in a worker",
                flush=True,
            )
        return runs[games, workers, player]

    if given.games:
        one, two = (measure(given.games, workers, "scripted") for workers in (1, 2))
        seconds, ratio = two.seconds * 10_000 / two.games, one.seconds / two.seconds
        met += [
            judged(f"{seconds:.0f} s for 10,000 games, of {MOST_SECONDS}", seconds < MOST_SECONDS),
            judged(
                f"{ratio:.2f} times as fast on two, of {LEAST_SPEED_UP}", ratio >= LEAST_SPEED_UP
            ),
            judged("The same report on one and two", one.report == two.report),
        ]
    if sizes := [measure(games, 2, given.memory_player) for games in given.memory]:
        first, last = sizes[0], sizes[-1]
        for name, growth in [
            ("command", last.main / first.main),
            ("worker", last.worker / first.worker),
        ]:
            met.append(judged(f"The {name}'s memory grew {growth - 1:+.1%}", growth <= MOST_GROWTH))
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
