import json
import tomllib

import pytest
from jsonschema_rs import Draft202012Validator
from typer.testing import CliRunner

from sandtable import ScenarioError
from sandtable.authoring.copies import make_copy
from sandtable.authoring.schemas import schema_of
from sandtable.cli.app import app
from sandtable.engine import catalogue
from sandtable.engine.jsonish import diff


@pytest.fixture
def run(shelf):
    environment = {"SANDTABLE_DATA": str(shelf.parent)}
    return lambda *words: CliRunner().invoke(app, [str(word) for word in words], env=environment)


@pytest.mark.parametrize(
    ("name", "options"),
    [("gazala/rush", []), ("levant/ii-july", ["--all"]), ("kasserine/gap", [])],
)
def test_a_copy_differs_in_id_and_title_alone_and_keeps_the_comments(run, shelf, name, options):
    original = catalogue.shipped(name)
    game, folder = original.ruleset.name, shelf / "Our battle"
    assert "sandtable check" in run("new", name, folder, *options).output
    copy = catalogue.named(f"{game}/our-battle")
    changes = diff(json.loads(original.source), json.loads(copy.source))
    assert changes == {"id": copy.id, "title": "Our battle"}
    text = (folder / "scenario.toml").read_text(encoding="utf-8")
    assert {"map", *(catalogue.common_data(copy.ruleset) if options else [])} <= set(
        tomllib.loads(text)
    )
    for path in [catalogue.path_of(name), *(original.ruleset.folder / "data").glob("map.toml")]:
        for line in path.read_text(encoding="utf-8").splitlines():
            assert not line.startswith("#") or line in text
    schema = json.loads((folder / text.splitlines()[0].removeprefix("#:schema ")).read_text())
    assert schema == json.loads(run("schema", game).output)
    Draft202012Validator(schema).validate(tomllib.loads(text))
    assert run("check", folder).exit_code == 0
    assert copy.id in run("scenarios", "--json").output


def test_what_is_deleted_from_a_copys_map_is_gone(tmp_path):
    make_copy("kasserine/gap", tmp_path / "mine")
    path = tmp_path / "mine" / "scenario.toml"
    lines = path.read_text(encoding="utf-8").splitlines()
    path.write_text("\n".join(line for line in lines if not line.startswith("Hamra =")), "utf-8")
    assert "Hamra" not in json.loads(catalogue.find(path).source)["map"]["objectives"]


def test_a_copy_overwrites_nothing_and_takes_no_shipped_id(tmp_path, write):
    kept = write("Mine.", "old/Scenario.toml")
    with pytest.raises(ScenarioError, match="already there"):
        make_copy("gazala/rush", kept.parent)
    assert (list(kept.parent.iterdir()), kept.read_text()) == ([kept], "Mine.")
    made = make_copy("gazala/rush", tmp_path / "rush")
    assert (made.id, made.title) == ("gazala/rush-2", "My Rush")


def test_check_prints_one_line_for_each_fault(run, write):
    path = write('base = "gazala/rush"\nturns = 0\n"a\\nb" = 1')
    result = run("check", path)
    assert result.exit_code == 1
    assert [line.split(": ")[:2] for line in result.output.splitlines()] == [
        [f"{path}:2", "turns"],
        [f"{path}:3", "a\\nb"],
    ]
    assert "has no scenario.toml" in run("check", write("", "empty/notes.txt").parent).output


@pytest.mark.parametrize("game", ["gazala", "levant", "kasserine"])
def test_the_schema_describes_every_key_and_takes_our_files_and_partial_ones(game):
    ruleset = catalogue.rulesets()[game]
    schema = schema_of(ruleset)
    for model in [schema, *schema["$defs"].values()]:
        assert [key for key, it in model["properties"].items() if "description" not in it] == []
    validator = Draft202012Validator(schema)
    for path in (ruleset.folder / "data" / "scenarios").glob("*.toml"):
        validator.validate(tomllib.loads(path.read_text(encoding="utf-8")))
    common = catalogue.common_data(ruleset)
    validator.validate({"game": game, **common})
    figure = next(iter(common["figures"]))
    assert validator.is_valid({"base": f"{game}/*", "figures": {figure: 2}})
    for figures in ({figure: "two"}, {"no_such_figure": 2}):
        assert not validator.is_valid({"game": game, "figures": figures})


def test_the_schema_takes_a_table_that_picks_from_a_list():
    validator = Draft202012Validator(schema_of(catalogue.rulesets()["levant"]))

    def takes(ground):
        return validator.is_valid({"game": "levant", "forces": {"axis": {"ground": ground}}})

    assert takes({"V04": {"strength": [5, 3]}, "remove": ["V05"]})
    assert not takes({"V04": {"strenth": [5, 3]}})
    assert not takes({"add": [{"id": "V99"}]})
