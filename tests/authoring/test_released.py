"""A designer's data folder, as the first release wrote it. Never regenerate its files."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

import sandtable
from sandtable.authoring import files
from sandtable.engine import catalogue
from sandtable.server.study_queue import StudyQueue
from sandtable.studies.plan import from_json
from sandtable.studies.running import run
from tests.studying import one_thread

RELEASED = Path(__file__).parents[1] / "fixtures" / "workbench-1"


@pytest.mark.parametrize(
    "name", ["gazala/the-ridge", "kasserine/the-rocks", "levant/the-frontier", "levant/club"]
)
def test_a_stored_scenario_plays_and_the_editor_opens_it(shelf, name):
    shutil.copytree(RELEASED / "scenarios", shelf, dirs_exist_ok=True)
    game = sandtable.new_game(name, seed=1)
    game.apply(game.legal_actions()[0])
    assert files.opened(name, False)["data"] == json.loads(game.scenario.source)


def test_stored_house_rules_change_what_they_did():
    data = json.loads(catalogue.find(RELEASED / "scenarios" / "club.toml").source)
    legion = next(unit for unit in data["forces"]["axis"]["ground"] if unit["id"] == "V04")
    assert (data["figures"]["supply_line"], legion["strength"]) == (6, [4, 3])
    assert data["map"]["labels"][-1]["text"] == "Our valley"
    assert "1213" not in data["victory"]["points"]


def test_an_interrupted_study_is_listed_and_can_be_finished(tmp_path):
    shutil.copytree(RELEASED / "studies", tmp_path, dirs_exist_ok=True)
    with closing(StudyQueue(tmp_path)) as queue:
        (entry,) = queue.listing()
    assert (entry["state"], entry["played"], entry["total"]) == ("cancelled", 2, 4)
    folder, heard = tmp_path / entry["id"], []
    study = from_json((folder / "plan.json").read_text("utf-8"))
    # Another release would start afresh. This name makes it read the old progress too.
    next(folder.glob("*.unfinished")).rename(folder / f"report.{study.fingerprint()}.unfinished")
    summary = run(study, folder / "report.html", one_thread(), heard.append)
    assert (heard[0], summary["games"], sum(summary["wins"].values())) == (2, 4, 4)
