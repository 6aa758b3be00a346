"""The coach's hints, and worked cases of bad luck and of a bad move."""

import json
from random import Random

import pytest

import sandtable
from sandtable.bots import coach
from sandtable.engine.parts import part
from sandtable.engine.tutor import Tutor
from tests.cli.test_commands import run, saved
from tests.playing import played, through_json

# The Litani, up to the Allies' last combat phase. They win only if they now take Sidon.
OPENING = """
done, done, SP1 convert, SP2 convert, SP3 convert, SP4 convert, done, A01 move 0810,
A02 move 0810, A03 move 0810, A04 move 0810, A05 move 0507, SP1 move 0507, SP2 move 0507, done,
attack 0910, done, A01 join, A02 join, A03 join, A04 support, 3-RAAF support, Cruisers support,
V07 support, done, A01 lose, V01 retreat 1011, A02 advance, A03 advance, done, 3-RAAF fly 0705,
done, done, V01 move 1112, V06 move 1011, V03 move 1110, V25 move 1110, done, done, done,
A06 raid 0910, A01 move 0910, A04 move 0910, done, attack 1011, A01 join, A02 join, A03 join,
A04 support, V07 support, done, A02 lose, V02 lose, SP1 fuel, SP3 fuel, done, done,
V02 move 1112, V03 move 1011, V05 move 1110, V25 move 1112, done, done, done, A06 raid 1111,
A05 move 1109, done, attack 1011, done, A01 join, A02 join, A03 join, A06 join, A04 support,
3-RAAF support, Cruisers support, V07 support, done, A03 lose, V03 lose, V04 retreat 1110,
V06 retreat 1110, V03 retreat 0809, V07 retreat 1110, A01 advance, A02 advance, A03 advance,
3-RAAF fly 0705, A06 embark 0507, done, done, done, attack 1011, done, V04 join, V05 join,
V06 join, GC-III-6 support, A04 support, A01 retreat 0910, A02 retreat 0910, A03 retreat 0910,
V04 advance, V06 advance, V05 advance, done, A06 raid 1111, A05 move 1010, done
"""
DICE = [1, 6, 3, 1, 4, 5, 4]
LAST_CHANCE = 110  # The step that comes next.
ATTACK = "attack 1011, done, A01 join, A02 join, A03 join, A05 join, A06 join, V07 support"


def litani(ending, *dice):
    game = sandtable.new_game("levant/litani", dice=[*DICE, *dice])
    for action in filter(str.strip, f"{OPENING}, {ending}".split(",")):
        game.apply(action)
    return game


def test_a_sound_attack_with_a_dreadful_die_is_bad_luck_and_no_mistake():
    """At 3:2 a 4, 5 or 6 clears Sidon, so a 1 throws away an even chance."""
    review = coach.review(litani(ATTACK, 1), playouts=30)
    point = review.turning_points[-1]
    assert (point.step, point.kind, point.side) == (LAST_CHANCE + 7, "bad luck", "allies")
    assert point.swing == pytest.approx(-1 / 2, abs=0.12)
    assert "had a 3 in 6 chance to force a retreat and rolled 1" in point.text
    assert not [each for each in review.mistakes if each.step >= LAST_CHANCE]
    assert review.totals["allies"]["luck"] == -review.totals["axis"]["luck"] < -0.4


def test_passing_up_that_attack_is_a_mistake_and_no_bad_luck():
    game = litani("done")
    review = coach.review(game, playouts=60)
    [point] = [each for each in review.turning_points if each.step == LAST_CHANCE]
    assert (point.kind, point.side, point.better[0]) == ("mistake", "allies", "attack 1011")
    assert point.swing == pytest.approx(-1 / 2, abs=0.3)
    assert "Better was “Attack Sidon”" in point.text
    assert LAST_CHANCE not in review.luck
    own, other = review.totals["axis"], review.totals["allies"]
    swing = own["luck"] - own["lost"] + other["lost"] + own["other"]
    assert review.chances[-1] - review.chances[0] == pytest.approx(swing)


def test_the_hint_finds_that_attack_and_then_gives_all_its_picks_as_one_order():
    hint = coach.hint(litani(""), playouts=60)
    assert (hint.best.actions, hint.best.text) == (["attack 1011"], "Attack Sidon")
    assert hint.reason
    assert hint.best.chance == pytest.approx(1 / 2, abs=0.3)
    assert hint.runner_up.chance == 0
    picks = coach.hint(litani("attack 1011, done"), playouts=4).best.actions
    assert len([pick for pick in picks if pick.endswith("join")]) > 2


@pytest.mark.parametrize("scenario", ["gazala/rush", "levant/litani", "kasserine/gap"])
def test_a_hint_ignores_the_dice_to_come_changes_nothing_and_can_be_played(scenario):
    game = played(20, scenario)
    before = game.record()
    hint = coach.hint(game, playouts=2)
    assert coach.hint(game.clone(seed=99), playouts=2) == hint
    assert game.record() == before
    for action in hint.best.actions:
        game.apply(action)


@pytest.mark.parametrize(
    "scenario", ["gazala/clearing-the-boxes", "levant/litani", "kasserine/gap"]
)
def test_every_action_has_words_and_marks_only_pieces_of_the_board(scenario):
    game, random = sandtable.new_game(scenario, seed=2), Random(2)
    tutor = part(game.scenario, Tutor)
    for _ in range(60):
        legal, pieces = game.legal_actions(), game.scenario.board(game.position)["pieces"]
        for action in random.sample(legal, min(len(legal), 5)):
            phrase = tutor.phrase(game.position, action)
            assert phrase.text[0] == phrase.text[0].upper()
            assert {*phrase.pieces, phrase.target} <= {*pieces, ""}
        game.apply(random.choice(legal))
        if game.over:
            break


def test_a_review_repeats_and_the_command_prints_it(tmp_path):
    game = played(17)
    game.resign("allies")
    review = coach.review(sandtable.load(through_json(game.record(secret=False))))
    assert len(review.chances) == 19
    assert review.turning_points[-1].title.endswith("the Allies resigned")
    json.dumps(review.json(), allow_nan=False)
    assert str(review) in run("replay", saved(tmp_path, game.record()), "--coach").stdout


def test_what_the_coach_cannot_judge_is_refused_plainly():
    old = played(5).record()
    old["steps"][2]["rules"] = 0
    with pytest.raises(sandtable.RecordError, match="played under other rules"):
        coach.review(sandtable.load(old))
    with pytest.raises(sandtable.OptionError, match="reviews only games"):
        coach.review(sandtable.new_aid("levant/companion"))
    with pytest.raises(sandtable.OptionError, match="game is over"):
        coach.hint(played())
    with pytest.raises(sandtable.OptionError, match=r"(?i)playouts"):
        coach.review(played(5), playouts=0)
