"""Studies in this process, on a crew of one thread."""

import csv
import json
import re
from collections import Counter
from contextlib import closing, nullcontext

import pytest

from sandtable.engine import catalogue
from sandtable.engine.errors import SandtableError
from sandtable.studies import crews, simulation
from sandtable.studies.checkpoint import Checkpoint
from sandtable.studies.counting import play_rounds
from sandtable.studies.figures import changed
from sandtable.studies.plan import Variant, from_json, plan, rivals, spread
from sandtable.studies.running import run
from tests.studying import one_thread

RANDOM = {"axis": "random", "allies": "random"}
MARKUP = "=<script>alert(1)</script>"


def planned(games=4, scenario="gazala/rush", players=RANDOM, seed=3, **more):
    return plan([catalogue.find(scenario)], games, seed, players, **more)


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_study_plays_the_games_that_simulate_does_and_its_files_agree(tmp_path):
    study = planned(6)
    summary = run(study, tmp_path / "a.html", one_thread())
    outcomes = list(simulation.play(study.subjects[0][0].series, 6))
    rows = rows_of(tmp_path / "a.csv")
    assert [(row["winner"], int(row["actions"])) for row in rows] == [
        (each.winner or "draw", each.actions) for each in outcomes
    ]
    assert Counter(summary["wins"]) == Counter(row["winner"] for row in rows)
    assert json.loads((tmp_path / "a.json").read_text()) == summary
    (scenario,) = summary["scenarios"]
    north = [row for row in rows if row.get(f"{row['winner']}_role") == "North"]
    assert scenario["contests"][1]["of_all"]["North"]["count"] == len(north)
    cells = scenario["grid"]["cells"]
    assert +Counter({(a, b): cells[a][b]["games"] for a in cells for b in cells[a]}) == Counter(
        (row["axis_force"], row["allies_force"]) for row in rows
    )
    assert scenario["length"]["counts"] == Counter(row["length"] for row in rows)
    assert len(rows_of(tmp_path / "a-units.csv")) == len(scenario["units"]) > 20
    assert "Marmon-Herrington III" in (tmp_path / "a.html").read_text("utf-8")
    assert len(list(tmp_path.iterdir())) == 4


def test_workers_are_replaced_without_changing_the_results(tmp_path, monkeypatch):
    monkeypatch.setattr(crews, "SHORTEST_SHIFT", 0)
    monkeypatch.setattr(crews, "GAMES_IN_A_SHIFT", 2)
    with crews.local(1) as crew:
        first = crew.executor
        summary = run(planned(3), tmp_path / "a.html", nullcontext(crew))
        assert crew.executor is not first
    assert summary == run(planned(3), tmp_path / "b.html", one_thread())


def test_a_game_name_covers_its_scenarios_each_with_a_grid_a_map_and_its_units(tmp_path):
    found = [catalogue.find(name) for name in spread(["gazala", "gazala/rush"])]
    summary = run(plan(found, 2, 1, RANDOM), tmp_path / "a.html", one_thread())
    assert summary["games"] == sum(summary["wins"].values()) == 10
    page = (tmp_path / "a.html").read_text("utf-8")
    assert page.count("Every force against") == page.count("What each unit earns") == 5
    assert page.count("Where units die") == sum(bool(s["deaths"]) for s in summary["scenarios"]) > 0
    assert not re.search(r"<script|https?:|src=|url\((?!#)|@import", page)


def test_a_users_text_stays_text_in_the_report_and_the_spreadsheets(tmp_path):
    keys = ["title", "groups.ariete.name", "map.labels.0.text", "victory.objectives.Oasis.name"]
    figures = [f"{key}={MARKUP}" for key in keys]
    study = planned(options=(("axis_group", "ariete"),), figures=figures)
    run(study, tmp_path / "a.html", one_thread())
    page = (tmp_path / "a.html").read_text("utf-8")
    assert "<script" not in page
    assert "&lt;script&gt;" in page
    assert rows_of(tmp_path / "a.csv")[0]["axis_force"] == f"'{MARKUP}"
    assert rows_of(tmp_path / "a-units.csv")[0]["force"] == f"'{MARKUP}"


def test_a_variant_that_changes_no_rule_plays_the_very_same_games(tmp_path):
    study = planned(variant=Variant(figures=["title=Another name"]))
    assert from_json(study.json()) == study
    verdict = run(study, tmp_path / "a.html", one_thread())["verdict"]
    assert verdict["text"] == "Every pair of games had the same winner, margin and length."


def test_a_stored_study_cannot_name_python_code_as_its_player():
    stored = planned().json().replace('"random"', '"bot.py:choose"')
    with pytest.raises(SandtableError, match="Unknown computer player"):
        from_json(stored)


def test_a_pair_shares_what_is_drawn_even_when_the_variant_fixes_one_group(tmp_path):
    study = planned(4, variant=Variant((("axis_group", "trento"),)))
    run(study, tmp_path / "a.html", one_thread())
    rows = rows_of(tmp_path / "a.csv")
    baseline, variant = rows[::2], rows[1::2]
    assert [row["allies_force"] for row in baseline] == [row["allies_force"] for row in variant]
    assert len({row["axis_force"] for row in variant}) == 1
    assert len({row["axis_force"] for row in baseline}) > 1


def test_house_rules_for_a_whole_game_are_laid_over_each_scenario(tmp_path):
    rules = tmp_path / "crowded.toml"
    rules.write_text('base = "gazala/*"\n[figures]\nstacking = 3\n')
    others = rivals(["gazala/rush", "gazala/vital-crossroads"], str(rules))
    assert [json.loads(each.source)["figures"]["stacking"] for each in others] == [3, 3]
    assert others[1].title.startswith("Vital Crossroads")


def test_a_figure_is_named_by_key_id_name_or_place():
    changes = ["victory.objectives.Oasis.points=3", "victory.objectives.1.points = 1", "turns=6"]
    scenario, words = changed(catalogue.find("gazala/rush"), changes)
    data = json.loads(scenario.source)
    assert [each["points"] for each in data["victory"]["objectives"][:2]] == [3, 1]
    assert re.fullmatch(r"turns = 6 \(was \d+\)", words[2])


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"games": 0}, "1 to 10,000,000 games"),
        ({"players": {"axis": "scriptd", "allies": "random"}}, "Did you mean 'scripted'"),
        ({"playouts": 0}, "Playouts are"),
        ({"options": (("nort", "axis"),)}, "Did you mean 'north'"),
        ({"figures": ["figure.stacking=3"]}, "Did you mean 'figures'"),
        ({"figures": ["figures.stackin=3"]}, "figures.stackin"),
        ({"figures": ["figures.stacking=many"]}, "figures.stacking"),
        ({"figures": ["turns.first=3"]}, "Unknown key 'first'"),
        ({"figures": ["stacking=3"]}, r"belongs in \[figures\]"),
        ({"figures": ["equipment.GRANT.armour=7,4"]}, r"a list in \[brackets\]"),
        ({"figures": ["groups.ariete.units.3.stands.0=3 CARRIER"]}, "needs coy"),
        ({"figures": ["turns"]}, "KEY=VALUE"),
        ({"figures": ["game=levant"]}, "cannot be changed"),
        ({"variant": Variant(figures=["title=Rush"])}, "no different"),
        ({"variant": Variant((("north", "east"),))}, "Unknown north 'east'"),
    ],
)
def test_a_mistake_is_refused_before_any_game(given, words):
    with pytest.raises(SandtableError, match=words):
        planned(**given)


def test_a_variant_of_another_game_is_refused():
    with pytest.raises(SandtableError, match="same game"):
        planned(variant=Variant(scenarios=[catalogue.find("levant/litani")]))


def test_a_search_player_is_never_limited_by_the_clock():
    series = planned(players={"axis": "search", "allies": "random"}).subjects[0][0].series
    assert (series.playouts, series.seconds) == (100, None)


def test_every_input_changes_the_name_under_which_progress_is_kept(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text("def choose(game):\n    return game.legal_actions()[0]\n")
    own = planned(players={"axis": f"{bot}:choose", "allies": "random"})
    studies = [planned(), planned(5), planned(seed=4), planned(figures=["turns=3"]), own]
    names = [study.fingerprint() for study in studies]
    bot.write_text("def choose(game):\n    return game.legal_actions()[-1]\n")
    assert len({*names, own.fingerprint()}) == 6
    assert planned().fingerprint() == names[0]


def test_a_study_does_not_run_twice_at_once_and_survives_a_damaged_checkpoint(tmp_path):
    study = planned(1)
    unfinished = tmp_path / f"a.{study.fingerprint()}.unfinished"
    with closing(Checkpoint(unfinished, 0)), pytest.raises(SandtableError, match="running already"):
        run(study, tmp_path / "a.html", one_thread(), patience=0)
    unfinished.write_bytes(b"rubbish" * 1000)
    assert run(study, tmp_path / "a.html", one_thread())["games"] == 1


def test_a_worker_with_other_rules_refuses_to_play():
    with pytest.raises(SandtableError, match=r"this study needs Sandtable 0\.0"):
        play_rounds(0, planned().subjects[0], range(1), "Sandtable 0.0")
