import json

import pytest

import sandtable
from sandtable.engine import catalogue
from sandtable.engine.jsonish import diff


def data_of(name):
    return json.loads(catalogue.find(name).source)


def test_house_rules_change_what_they_name_and_the_record_holds_it_all(write):
    path = write('base = "gazala/rush"\n[equipment.GRANT]\narmour = [9, 8]', "Tough Grants.toml")
    assert diff(data_of("gazala/rush"), data_of(path)) == {
        "id": "gazala/tough-grants",
        "title": "Rush (house rules)",
        "equipment": {"GRANT": {"armour": [9, 8]}},
    }
    record = sandtable.new_game(path, seed=1).record()
    path.unlink()
    assert sandtable.load(record).scenario.table.data.equipment["GRANT"].armour == (9, 8)


def test_a_table_over_a_list_changes_removes_and_adds_entries(write):
    text = """base = "gazala/rush"
equipment.GRANT.armour.1 = 9
map.abrupt.remove = ["J5"]
[victory.objectives]
remove = ["Oasis"]
Ridge.points = 3
add = [{ name = "Well", hexes = ["A6"], units = "any", points = 5 }]
"""
    before, data = data_of("gazala/rush"), data_of(write(text))
    assert [(each["name"], each["points"]) for each in data["victory"]["objectives"]] == [
        ("Crossroads", before["victory"]["objectives"][1]["points"]),
        ("Ridge", 3),
        ("Well", 5),
    ]
    assert data["equipment"]["GRANT"]["armour"] == [before["equipment"]["GRANT"]["armour"][0], 9]
    assert "J5" not in data["map"]["abrupt"]


def test_one_unit_is_picked_by_its_id(write):
    data = data_of(write('base = "levant/litani"\nforces.axis.ground.V04.strength = [5, 3]'))
    ground = data_of("levant/litani")["forces"]["axis"]["ground"]
    ground[3]["strength"] = [5, 3]
    assert data["forces"]["axis"]["ground"] == ground


def test_rules_for_a_whole_game_lie_over_any_of_its_scenarios(write):
    path = write('base = "gazala/*"\ntitle = "crowded"\nfigures.stacking = 3', "club.toml")
    made = catalogue.find(f"gazala/rush+{path}")
    assert (made.id, made.title) == ("gazala/rush-club", "Rush (crowded)")
    assert made.table.figures.stacking == 3
    with pytest.raises(sandtable.ScenarioError, match=r"name one scenario too, as in gazala/.*\+"):
        catalogue.find(path)
    with pytest.raises(sandtable.ScenarioError, match="are for gazala, not levant"):
        catalogue.find(f"levant/litani+{path}")


def test_a_base_may_be_a_file_in_the_same_folder_and_nowhere_else(write, tmp_path):
    secret = write('base = "gazala/rush"', "secret.toml")
    write('base = "gazala/rush"\nturns = 9', "club/long.toml")
    assert data_of(write('base = "long.toml"', "club/a.toml"))["turns"] == 9
    (tmp_path / "club/link.toml").symlink_to(secret)
    (tmp_path / "club/Other.toml").symlink_to(secret)
    for base in ("../secret.toml", r"..\secret.toml", secret, "link.toml", "other.toml"):
        with pytest.raises(sandtable.ScenarioError, match=r"a\.toml:1: base: .*outside its folder"):
            catalogue.find(write(f"base = '{base}'", "club/a.toml"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('base = "mine.toml"', "round in a circle"),
        ('base = "gazala/rsh"', "Did you mean 'gazala/rush'?"),
        ('base = "gazala/rush"\ngame = "levant"', "game: must be 'gazala'"),
        ('base = "gazala/rush"\nvictory.objectives.Oases.points = 1', "Did you mean 'Oasis'?"),
        ('base = "gazala/rush"\nreplaces = ["mpa"]', ":2: replaces[0]: Unknown entry 'mpa'"),
    ],
)
def test_faulty_house_rules_name_their_cause(write, text, words):
    with pytest.raises(sandtable.ScenarioError) as refusal:
        catalogue.find(write(text))
    assert words in str(refusal.value)
