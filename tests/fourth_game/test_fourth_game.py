"""A game from outside the package, with no parts of its own, gets everything."""

import os
import subprocess
import sys
from random import Random

import pytest

from tests.studying import CONVOY, FOURTH_GAME, command, path_with_convoy, serving_convoy


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    yield from serving_convoy(tmp_path_factory.mktemp("data"))


def test_it_is_listed():
    assert {"id": CONVOY, "title": "The Narrows"} in command("scenarios")


def test_it_passes_the_contract_of_every_game():
    contract = FOURTH_GAME.parent / "engine/test_contract.py"
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", contract, "-k", "convoy"],
        env={**os.environ, "PYTHONPATH": path_with_convoy()},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout


def test_it_is_on_the_home_page_and_has_a_rulebook(club):
    assert f'value="{CONVOY}"' in club.http.get("/").text
    assert "sinks the" in club.http.get("/rules/convoy").text
    assert CONVOY in club.http.get("/studies").text
    for page in ("/workbench", "/odds", "/print", "/editor"):
        assert club.http.get(page, follow_redirects=True).status_code < 500, page


def test_it_plays_over_http_against_the_computer(club):
    game = club.new_game(CONVOY, allies="scripted", seed=1)
    game.play(Random(1), 200)
    view = game.view()
    assert view["over"]
    assert {step.get("side") for step in view["log"]} >= {"axis", "allies"}
    assert club.http.get(f"/games/{game.id}").status_code == 200


def test_search_plays_it_better_than_random():
    players = ["--axis", "search", "--allies", "random", "--playouts", 20, "--workers", 1]
    wins = command("simulate", CONVOY, "--games", 40, "--seed", 1, *players)["wins"]
    assert wins["axis"] > wins["allies"]


def test_it_gets_a_study(tmp_path):
    out = tmp_path / "convoy.html"
    players = ["--allies", "random", "--workers", 1]
    summary = command("study", "convoy", "--games", 200, "--out", out, *players)
    assert summary["verdict"]["headline"] == "Lopsided in favour of the Axis"
    assert "Length in actions" in out.read_text("utf-8")
