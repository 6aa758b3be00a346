import json
import subprocess
import sys
from pathlib import Path

import pytest

CLEAN = Path(__file__).parents[1] / "fixtures" / "rosters" / "1-clean.csv"
FORMAT = """
title = "Kursk"
max_players = 4
total_points = 15
grids = [{ number = 1, title = "Ponyri" }]
groups = [
  { id = "gd", name = "Grossdeutschland", side = "axis", coys = 4 },
  { id = "guards", name = "5th Guards", side = "allies", coys = 4 },
]
"""


def roster(*arguments):
    command = [sys.executable, "-m", "sandtable", "campaign", "roster", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


def saved(path, text):
    path.write_text(text, "utf-8")
    return path


def test_json_lists_names_and_group_ids():
    players = json.loads(roster(CLEAN, "--json").stdout)
    assert len(players) == 8
    assert players[2] == {"name": "Zoë Keating", "axis": "21-panzer", "allies": None}


def test_the_table_shows_names_as_written_in_a_format_of_ones_own(tmp_path):
    file = saved(tmp_path / "roster.csv", "Name,Axis,Ally\n[red]Ann,,guards")
    done = roster(file, "--format", saved(tmp_path / "kursk.toml", FORMAT))
    assert [line.split() for line in done.stdout.splitlines()] == [
        ["Name", "Axis", "Allies"],
        ["[red]Ann", "-", "5th", "Guards"],
    ]


def test_all_problems_are_reported_together(tmp_path):
    done = roster(saved(tmp_path / "roster.csv", "Name,Axis,Ally\nAnn,Panzer,\nANN,Ariete,"))
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.splitlines() == [
        "Row 2: “Panzer” could be 15th Panzer or 21st Panzer.",
        "Row 3: “ANN” is already in row 2.",
    ]


@pytest.mark.parametrize("arguments", [["missing.csv"], [__file__], [CLEAN, "--format", CLEAN]])
def test_an_unusable_file_gets_one_line(arguments):
    done = roster(*arguments)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)


def test_the_list_of_commands_does_not_load_the_readers():
    code = "import sys, sandtable.cli.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sandtable.campaign.roster", "charset_normalizer", "python_calamine"} & set(loaded)
