import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sandtable
from sandtable.engine import records
from sandtable.engine.audit import verify
from sandtable.engine.jsonish import diff, patch
from tests.playing import play, played, through_json

FIXTURES = Path(__file__).parents[1] / "fixtures"
boards = st.dictionaries(
    st.sampled_from("abc"),
    st.recursive(
        st.integers(2, 4) | st.lists(st.integers()),
        lambda inner: st.dictionaries(st.sampled_from("abc"), inner),
    ),
)


@given(boards, boards)
def test_a_diff_takes_one_board_to_another(old, new):
    assert patch(old, diff(old, new)) == new


def test_a_record_of_format_1_opens_whole_and_plays_to_its_end():
    record = records.read(FIXTURES / "record-1.json")
    game = sandtable.load(record)
    assert game.record()["steps"] == record["steps"]
    assert game.view(None)["board"]["turn"] == 3
    assert play(game, Random(1)).over


def test_a_record_without_its_secret_goes_on_with_fresh_dice():
    record = played(60).record(secret=False)
    first, second = (play(sandtable.load(record), Random(1)).record() for _ in range(2))
    assert first["steps"][:61] == second["steps"][:61] == record["steps"]
    assert first["steps"] != second["steps"]
    found = verify(first)
    assert found.dice - found.dice_checked == sum(len(step["dice"]) for step in record["steps"])


def test_a_record_plays_by_its_own_figures_and_not_todays():
    record = played(0).record()
    record["scenario"]["figures"]["ratings"]["ghq"] = 9
    assert sandtable.load(record).view("axis")["scenery"]["forces"]["axis"]["hqs"]["GHQ"] == 9


def test_a_record_of_other_rules_plays_on_though_only_its_dice_can_be_checked():
    record = played(60).record()
    for step in record["steps"]:
        step["rules"] = 0
    record["steps"][5]["action"] = "an order that no longer exists"
    found = verify(record)
    assert (found.replayed, found.dice_checked) == (False, found.dice)
    assert play(sandtable.load(record), Random(1)).over


def rolled(record):
    return next(step for step in record["steps"][1:] if step["dice"])


ALTERATIONS = {
    "a die": lambda r: rolled(r)["dice"].append(rolled(r)["dice"].pop() % 6 + 1),
    "an action": lambda r: r["steps"][1].update(action=r["steps"][3]["action"]),
    "an event": lambda r: rolled(r)["events"][0].update(text="Nothing happened."),
    "a lost step": lambda r: r["steps"].pop(20),
    "the secret": lambda r: r["dice"].update(secret="0" * 64),
    "the offset": lambda r: r["dice"].update(offset=0),
    "the position": lambda r: r["position"]["armies"]["axis"].update(entered=[]),
    "an option": lambda r: r["options"].update(axis_group="ariete"),
    "a figure": lambda r: r["scenario"]["figures"]["drv"].update(average=1),
}


@pytest.mark.parametrize("alter", ALTERATIONS.values(), ids=ALTERATIONS)
def test_an_altered_record_fails_its_check(alter):
    record = played().record()
    assert verify(record).replayed
    alter(record)
    with pytest.raises(sandtable.RecordError, match=r"altered|damaged"):
        verify(record)


def test_a_path_in_place_of_a_record_is_told_what_to_do():
    with pytest.raises(sandtable.RecordError, match="with json first"):
        sandtable.load("game.json")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "chess"}, "not a Sandtable record"),
        ({"version": 99}, "newer release"),
        ({"steps": []}, "steps: List should have at least 1"),
        ({"position": {}}, "north: missing"),
        ({"scenario": {"game": "chess"}}, "Unknown game 'chess'"),
    ],
)
def test_a_damaged_record_names_its_fault(change, message):
    with pytest.raises(sandtable.RecordError, match=message):
        sandtable.load(played(5).record() | change)


def places_in(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places_in(value[key])


@settings(max_examples=300)
@given(
    st.integers(0, 120),
    st.sampled_from(["position", "position", "undo", "dice", "options", "steps", "scenario"]),
    st.sampled_from([None, -1, 0, 1, 7, 10**30, "", "A1", "impulse", "react", [], {}, True]),
    st.randoms(use_true_random=False),
)
def test_any_one_wrong_value_is_refused_or_still_gives_a_playable_game(steps, part, value, random):
    record = through_json(played(steps, "gazala/clearing-the-boxes").record())
    holder, key = random.choice([(record, part), *places_in(record[part])])
    holder[key] = value
    try:
        game = sandtable.load(record)
    except sandtable.RecordError as error:
        refusal = str(error)
    else:
        refusal = None
    assert "damaged" in refusal if refusal else play(game, Random(1)).view("axis")["over"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_reads_the_same_however_an_editor_saved_it(tmp_path, encoding):
    record = played(30).record()
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record, indent=2, ensure_ascii=False), encoding, newline="\r\n")
    assert sandtable.load(records.read(path)).record() == record


def test_a_record_past_the_limit_is_refused_unread(tmp_path):
    path = tmp_path / "huge.json"
    with path.open("wb") as file:
        file.truncate(50_000_001)
    with pytest.raises(sandtable.RecordError, match="at most 50 MB"):
        records.read(path)
