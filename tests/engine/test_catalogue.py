from random import Random

import pytest

import sandtable
from tests.playing import play, play_checking, scenarios_of

RUSH = sandtable.new_game("gazala/rush").scenario
TEXT = (RUSH.ruleset.folder / "data/scenarios/rush.toml").read_text(encoding="utf-8")


@pytest.fixture
def load(tmp_path):
    def start(text, encoding="utf-8", newline="\n"):
        path = tmp_path / "mine.toml"
        path.write_text(text, encoding, newline=newline)
        return sandtable.new_game(path, seed=1)

    return start


def test_the_five_tables_are_listed_in_order():
    assert [scenario.removeprefix("gazala/") for scenario in scenarios_of("gazala")] == [
        "vital-crossroads",
        "across-the-ridge",
        "into-the-deep-desert",
        "rush",
        "clearing-the-boxes",
    ]


def test_a_file_saved_by_a_windows_editor_reads_like_a_clean_one(load):
    assert load(TEXT, "utf-8-sig", "\r\n").scenario.source == RUSH.source


def test_a_file_can_replace_one_figure_and_its_games_need_the_file_no_longer(load, tmp_path):
    record = load(TEXT + "\n[equipment.GRANT]\narmour = [9, 8]\n").record()
    (tmp_path / "mine.toml").unlink()
    units = sandtable.load(record).view(None)["scenery"]["forces"]["allies"]["units"]
    grant = next(unit for unit in units if unit["name"] == "Grant")
    assert grant["figures"][-1][0] == {"label": "Armour", "value": "9 / 8"}


def test_a_map_ten_times_the_size_plays(load):
    grid = TEXT[TEXT.index('"""') : TEXT.rindex('"""') + 3]
    large = (
        '"""\n'
        + "\n".join(
            [" ".join("..r...R..s...."[(c * 3 + r) % 14] for c in range(35)) for r in range(35)]
        )
        + '"""'
    )
    game = load(TEXT.replace(grid, large))
    assert play_checking(game.clone(), Random(1)) > 50
    assert play(game, Random(1), 60).view(game.to_act)["scenery"]["map"]["columns"] == 35


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("turns = 7", "trns = 7", r"mine.toml:6: trns: Unknown key 'trns'. Did you mean 'turns'"),
        ("turns = 7", "turns = 0", "turns: Input should be greater than or equal to 1"),
        ("turns = 7", "turns = 1942-05-26", "turns: must be a whole number"),
        ("turns = 7", "turns = = 7", "mine.toml:6: is not valid TOML"),
        ('game = "gazala"', 'game = "gazela"', "Did you mean 'gazala'"),
        ('["C6"]', '["Z6"]', r"victory.objectives\[0\].hexes\[0\]: Z6 is not on the map"),
        ('"G1", "F2"', '"A1", "F2"', r"map.roads\[0\]\[1\]: A1 and F2 are not adjacent"),
        (" . s O", " . s ?", "row 6: Unknown terrain '\\?'"),
        (" . s O", " s O", "row 6 has 10 hexes"),
        ('units = "coy"', 'units = "company"', r"victory.objectives\[0\].units: Unknown value"),
        ('grid = """', 'grid = """' + ". " * 40_000, "at most 40,000 hexes"),
        ("turns = 7", "#" * 5_000_000, "at most 5 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_file_is_refused_with_its_name_key_and_cause(load, old, new, message):
    with pytest.raises(sandtable.ScenarioError, match=message):
        load(TEXT.replace(old, new, 1))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(sandtable.ScenarioError, match=r"absent\.toml: cannot be read"):
        sandtable.new_game(str(tmp_path / "absent.toml"))
