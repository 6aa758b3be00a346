"""Each command, from starting its process to its end."""

import subprocess
import sys
from contextlib import ExitStack

from benchmarks.timed.inputs import LONGEST, Inputs
from benchmarks.timed.watch import Watch


def time_all(inputs: Inputs, watch: Watch) -> None:
    def run(name: str, *more: object) -> None:
        words = [*name.partition(" (")[0].split(), *map(str, more)]
        if watch.only in name:
            with watch.timing(f"sandtable {name}"):
                command = [sys.executable, "-m", "sandtable", *words]
                subprocess.run(command, cwd=inputs.folder, stdout=subprocess.DEVNULL, check=True)

    data, games = ("--data", inputs.data), ("--games", 10 * inputs.scale, "--seed", inputs.seed)
    with ExitStack() as stack, watch.timing("sandtable serve (to its home page)"):
        stack.enter_context(inputs.serving())
    run("--help")
    run("--version")
    run("scenarios", *data)
    run("scenarios gazala/rush", *data)
    run("check", *data)
    run("backup", "backup.db", *data)
    run("restore", "backup.db", "--data", "restored")
    run("campaign roster", inputs.roster)
    run("simulate gazala/rush", *games)
    run("study gazala/rush", *games)
    run("replay --coach (gazala)", inputs.records["gazala"])
    for name, scenario in LONGEST.items():
        run(f"replay ({name})", inputs.records[name])
        run(f"replay --verify ({name})", inputs.records[name])
        run(f"odds {name}")
        run(f"schema {name}")
        run(f"new {scenario}", f"new-{name}", *data, *["--all"] * (inputs.scale > 1))
