import os

import pytest

from sandtable import ScenarioError
from sandtable.engine import catalogue
from sandtable.engine.drafts import passes
from sandtable.engine.drafts.faults import Fault
from sandtable.engine.drafts.shelf import Shelf

RULES = 'base = "gazala/rush"\nid = "gazala/{}"\nturns = {}\n'


def own_ids():
    return [each.id for each in catalogue.offered()[len(catalogue.shipped_ids()) :]]


def test_new_changed_and_removed_files_are_noticed(shelf):
    assert own_ids() == []
    (shelf / "folder").mkdir()
    path = shelf / "folder" / "scenario.toml"
    path.write_text(RULES.format("mine", 5))
    (shelf / "on-top.toml").write_text('base = "gazala/mine"')
    assert own_ids() == ["gazala/mine", "gazala/on-top"]
    assert catalogue.path_of("gazala/mine") == path
    written = path.stat().st_mtime_ns
    path.write_text(RULES.format("mine", 6))
    os.utime(path, ns=(written, written))  # As on a disk whose clock is coarse.
    assert catalogue.find("gazala/on-top").table.data.turns == 6
    path.unlink()
    with pytest.raises(ScenarioError, match="Unknown scenario 'gazala/mine'"):
        catalogue.named("gazala/mine")


def test_a_shelf_that_has_not_changed_is_not_read_again(shelf):
    (shelf / "a.toml").write_text(RULES.format("mine", 5))
    os.utime(shelf / "a.toml", (0, 0))
    assert catalogue.shelved() is catalogue.shelved()


def test_after_a_restart_only_the_files_that_changed_are_inspected(shelf, monkeypatch):
    (shelf / "a.toml").write_text(RULES.format("same", 5))
    (shelf / "b.toml").write_text(RULES.format("changed", 5))
    assert own_ids() == ["gazala/same", "gazala/changed"]
    (shelf / "b.toml").write_text(RULES.format("changed", 6))
    monkeypatch.setattr(passes, "verdict", lambda *_: [Fault("", "inspected")])
    assert [len(entry.faults) for entry in Shelf(shelf).entries()] == [0, 1]
    assert [len(entry.faults) for entry in Shelf(shelf, strict=True).entries()] == [1, 1]


def test_a_file_that_will_not_do_is_listed_with_its_faults_and_harms_no_other(shelf, write):
    (shelf / "a.toml").write_text(RULES.format("mine", 5))
    (shelf / "b.toml").write_text(RULES.format("mine", 6))
    (shelf / "c.toml").write_text(RULES.format("rush", 6))
    (shelf / "d.toml").write_text('base = "gazala/rush"\nid = "levant/mine"')
    (shelf / "e.toml").write_bytes(b"\x89PNG\0")
    (shelf / "f.toml").symlink_to(write(RULES.format("outside", 5)))
    (shelf / "g.toml").write_text('base = "gazala/g"')
    causes = ["already the id", "comes with", "read like gazala/", "plain text", "outside", "rests"]
    for entry, cause in zip(catalogue.shelved()[1:], causes, strict=True):
        assert cause in entry.faults[0].message
    assert own_ids() == ["gazala/mine"]
    assert catalogue.named("gazala/rush") is catalogue.shipped("gazala/rush")
    with pytest.raises(ScenarioError, match="Unknown scenario"):
        catalogue.named(str(shelf / "a.toml"))


def test_rules_for_a_whole_game_offer_each_of_its_scenarios(shelf):
    (shelf / "club.toml").write_text('base = "gazala/*"\nfigures.stacking = 3')
    assert own_ids() == [f"{id}-club" for id in catalogue.shipped_ids() if id.startswith("gazala")]
