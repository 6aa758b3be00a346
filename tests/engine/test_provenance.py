"""Stirring the dice, resigning, playing on from a position, and the audit of all three."""

from hashlib import blake2b
from pathlib import Path
from random import Random

import pytest

import sandtable
from sandtable.engine import records, replays
from sandtable.engine.audit import verify
from sandtable.engine.dice import Dice, commitment
from sandtable.engine.errors import IllegalAction, OptionError, RecordError
from tests.playing import play, played, through_json

FIXTURE = Path(__file__).parents[1] / "fixtures" / "record-2.json"
ONE, TWO = "11" * 32, "22" * 32


def stirred_game():
    game = played(0)
    game.stir("allies", ONE)
    play(game, Random(1), 40)
    game.stir("axis", TWO)
    return play(game, Random(2), 40)


def faces(record, since=0):
    return [face for step in record["steps"][since:] for face in step["dice"]]


def test_a_record_of_format_2_opens_and_verifies():
    record = records.read(FIXTURE)
    game = sandtable.load(record)
    assert (record["version"], game.resigned, game.winner) == (2, "axis", "allies")
    assert [(stir.step, stir.side) for stir in game.origin.stirs] == [(1, "allies"), (26, "axis")]
    assert game.record()["steps"] == record["steps"]
    found = verify(record, "55c32f10b2d1aa23071be3430a00c2c4c80de3f119b74ab72614ff2283d8c78f")
    assert (found.dice, found.dice_checked) == (68, 68)


def test_a_stir_starts_the_stream_of_a_new_key_and_keeps_the_commitment():
    game = played(30)
    before = game.record()
    game.stir("axis", ONE)
    after = play(game, Random(1), 40).record()
    secret = bytes.fromhex(before["dice"]["secret"])
    key = blake2b(bytes.fromhex(ONE), key=secret, digest_size=32, person=b"stir").digest()
    rolled = faces(after, 31)
    assert len(rolled) > 5
    assert rolled == Dice(key).throw("", len(rolled))
    assert after["steps"][:31] == before["steps"]
    assert after["dice"]["commitment"] == before["dice"]["commitment"]


def test_a_stirred_game_goes_on_from_its_record_with_the_same_dice():
    game = stirred_game()
    again = sandtable.load(through_json(game.record()))
    assert play(again, Random(3), 30).record() == play(game, Random(3), 30).record()


@pytest.mark.parametrize(
    ("side", "entropy", "error"),
    [
        ("allies", TWO, IllegalAction),
        ("axis", "22" * 31, OptionError),
        ("axis", "zz" * 32, OptionError),
        ("axis", 22, OptionError),
        ("swiss", TWO, OptionError),
    ],
)
def test_a_refused_stir_changes_nothing(side, entropy, error):
    game = played(5)
    game.stir("allies", ONE)
    before = game.record()
    with pytest.raises(error):
        game.stir(side, entropy)
    assert game.record() == before


def test_typed_dice_and_finished_games_cannot_be_stirred():
    for game in (sandtable.new_game("gazala/rush", dice=[1, 2, 3]), played()):
        with pytest.raises(IllegalAction, match="no dice to come"):
            game.stir("axis", ONE)


def test_an_undo_keeps_a_stir_and_the_record_still_verifies():
    game = played(1)
    game.stir("axis", ONE)
    game.undo()
    record = play(game, Random(1), 60).record()
    assert record["dice"]["stirs"] == [{"step": 1, "side": "axis", "entropy": ONE}]
    assert verify(record).dice_checked == len(faces(record))


def test_either_side_may_resign_whoever_is_to_act_and_the_scores_stand():
    for side, other in (("axis", "allies"), ("allies", "axis")):
        game = played(60)
        scores = game.scores
        game.resign(side)
        for each in (game, sandtable.load(through_json(game.record()))):
            assert (each.over, each.winner, each.to_act, each.scores) == (True, other, None, scores)
            assert (each.legal_actions(), each.undo_side) == ([], None)
        assert verify(game.record()).replayed


def test_nothing_follows_a_resignation():
    game = played(1)
    action = game.legal_actions()[0]
    game.resign("axis")
    before = game.record()
    for deed in (lambda: game.apply(action), game.undo, lambda: game.resign("allies")):
        with pytest.raises(IllegalAction, match="over"):
            deed()
    assert game.record() == before


def test_a_branch_keeps_the_first_steps_and_goes_on_with_its_own_dice():
    game = stirred_game()
    game.resign("axis")
    before = game.record()
    first, second = (play(replays.branch(game, 50), Random(1)).record() for _ in range(2))
    assert first["steps"][:50] == second["steps"][:50] == before["steps"][:50]
    assert faces(first, 50) != faces(second, 50)
    assert (first["dice"]["since"], first["dice"].get("stirs")) == (50, None)
    assert verify(first).dice_checked == len(faces(first, 50))
    assert game.record() == before


def test_a_branch_starts_anywhere_but_at_the_end():
    game = played(10)
    game.resign("axis")
    assert not replays.branch(game, 1).over
    assert not replays.branch(game, 11).over
    for count in (-1, 0, 12):
        with pytest.raises(OptionError, match="1 to 11"):
            replays.branch(game, count)


def test_a_branch_can_undo_as_far_as_the_game_could_at_that_step():
    game = played(60)
    for count in range(40, 60):
        assert replays.branch(game, count).settled == replays.replayed(game, count).settled


def test_a_game_whose_diffs_were_altered_has_no_branches():
    record = played(60).record()
    record["steps"][0]["diff"]["bonus"] = 1
    record["steps"][-1]["diff"]["bonus"] = None
    with pytest.raises(RecordError, match="altered"):
        replays.branch(sandtable.load(record), 50)


def test_a_game_of_other_rules_has_no_branches():
    record = played(10).record()
    record["steps"][0]["rules"] = 0
    with pytest.raises(RecordError, match="other rules"):
        replays.branch(sandtable.load(record), 5)


def test_every_die_of_a_stirred_game_is_accounted_for():
    record = stirred_game().record()
    assert verify(record) == (True, len(faces(record)), len(faces(record)))


def _other_secret(record):
    record["dice"].update(secret=ONE, commitment=commitment(bytes.fromhex(ONE)))


def _other_face(record):
    dice = next(step["dice"] for step in record["steps"][45:] if step["dice"])
    dice[0] = dice[0] % 6 + 1


TAMPERINGS = {
    "entropy": lambda record: record["dice"]["stirs"][1].update(entropy=ONE),
    "a stir dropped": lambda record: record["dice"]["stirs"].pop(),
    "a stir put off": lambda record: record["dice"]["stirs"][1].update(step=70),
    "a stir after the end": lambda record: record["dice"]["stirs"][1].update(step=999),
    "stirs swapped": lambda record: record["dice"]["stirs"].reverse(),
    "secret alone": lambda record: record["dice"].update(secret=ONE),
    "secret and commitment": _other_secret,
    "dice skipped": lambda record: record["dice"].update(offset=record["dice"]["offset"] + 1),
    "a face": _other_face,
    "an event": lambda record: record["steps"][20]["events"].clear(),
}


@pytest.mark.parametrize("tamper", TAMPERINGS.values(), ids=TAMPERINGS)
def test_a_tampered_record_fails_its_audit(tamper):
    record = stirred_game().record()
    tamper(record)
    with pytest.raises(RecordError, match=r"altered|does not match"):
        verify(record)


def test_only_a_noted_commitment_catches_a_game_replayed_on_another_secret():
    noted, forged = played(0, seed=1).provenance()["commitment"], played(60, seed=2).record()
    assert verify(forged).replayed
    with pytest.raises(RecordError, match="not the one that you noted"):
        verify(forged, noted)
    assert verify(played(60, seed=1).record(), f" {noted.upper()}\n").replayed


def test_a_noted_commitment_is_not_proved_without_the_secret():
    record = played(60).record(secret=False)
    with pytest.raises(RecordError, match="no secret"):
        verify(record, record["dice"]["commitment"])
    with pytest.raises(OptionError, match="64 hex digits"):
        verify(record, "abc")
