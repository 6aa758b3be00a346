"""The compiled and the interpreted build are the same program."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

COMPILED = "SANDTABLE_EXPECT_COMPILED" in os.environ
SOURCE = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[1] / "src")}


def sandtable(*words, env=None):
    command = [sys.executable, "-m", "sandtable", *map(str, words)]
    return subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout


def test_the_version_names_the_build():
    assert sandtable("--version").endswith("(compiled)\n" if COMPILED else "(interpreted)\n")
    assert sandtable("--version", env=SOURCE).endswith("(interpreted)\n")


@pytest.mark.skipif(not COMPILED, reason="only the interpreted build is here")
@pytest.mark.parametrize(
    ("scenario", "games", "axis", "allies"),
    [
        ("gazala/clearing-the-boxes", 6, "random", "scripted"),
        ("gazala/across-the-ridge", 1, "scripted", "search"),
        ("levant/litani", 3, "scripted", "random"),
        ("levant/litani", 1, "search", "scripted"),
        ("kasserine/gap", 1, "random", "scripted"),
        ("kasserine/gap", 1, "search", "scripted"),
    ],
)
def test_both_builds_give_identical_records(tmp_path, scenario, games, axis, allies):
    records = []
    for name, env in (("compiled", None), ("interpreted", SOURCE)):
        sandtable(
            *("simulate", scenario, "--games", games, "--seed", 5, "--playouts", 4),
            *("--axis", axis, "--allies", allies, "--workers", 1, "--records", tmp_path / name),
            env=env,
        )
        records.append({path.name: path.read_bytes() for path in (tmp_path / name).iterdir()})
    assert len(records[0]) == games
    assert records[0] == records[1]
