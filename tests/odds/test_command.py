import json

import pytest
from typer.testing import CliRunner

from sandtable import OptionError
from sandtable.cli.app import app


def run(line):
    return CliRunner().invoke(app, ["odds", *line.split()], catch_exceptions=False).output


def test_each_level_of_help_lists_its_own_choices():
    assert "dogfight" in run("--help") == run("")
    assert all(word in run("gazala --help") for word in ("mines", "--attacker NAME", "grant"))
    assert "--interdictors N" in run("levant transport -h")


def test_an_answer_has_fractions_percentages_the_mean_and_rules():
    text = run("gazala mines --unit Panzer III G --stands=2")
    assert all(part in text for part in ("30.6%", "25/36", "mean 0.33  1/3", "rule 15.5"))


def test_json_holds_every_option_and_a_list_may_be_repeated():
    answer = json.loads(run("levant --attackers a01 --river --attackers a02,a03 --json"))
    assert (answer["options"]["attackers"], answer["options"]["river"]) == (
        ["a01", "a02", "a03"],
        True,
    )
    assert (
        json.loads(run("levant/campaign surrender --score -3 --json"))["headline"]["exact"] == "0"
    )


def test_a_stray_word_is_refused():
    with pytest.raises(OptionError, match="'grant' is not an option"):
        run("gazala fire grant")
