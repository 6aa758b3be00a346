"""The coach's hints, and worked cases of bad luck and of a bad move."""

import json
from contextlib import suppress
from functools import cache
from random import Random

import pytest

import sandtable
from sandtable.bots import coach
from sandtable.bots.coach_hint import advice
from sandtable.bots.coach_trials import standing
from sandtable.engine import replays
from sandtable.engine.parts import part
from sandtable.engine.tutor import Tutor
from tests.cli.test_commands import run, saved
from tests.playing import played, through_json

SIDON = "attack 1011"


def finished(game):
    while not game.over:
        game.apply(game.scenario.scripted(game.position, Random(0)))
    return game


def thrown(start, die):
    """Return a game played on until it has used one more die."""
    game = start.clone()
    game.add_dice([die])
    while game.position.dice.offset == start.position.dice.offset:
        game.apply(game.scenario.scripted(game.position, Random(0)))
    return game


@cache
def last_chance():
    """Return a Litani that one last attack on Sidon decides, and how many faces win it."""
    for seed in range(60):
        game = finished(sandtable.new_game("levant/litani", seed=seed))
        steps = game.record()["steps"]
        for n in [n for n, step in enumerate(steps) if step.get("action") == SIDON][-1:]:
            if steps[n]["side"] == "allies" and sum(len(s["dice"]) for s in steps[n:]) == 1:
                start = replays.replayed(game, n)
                with suppress(sandtable.NeedDice):
                    winners = [finished(thrown(start, die)).winner for die in range(1, 7)]
                    if winners[0] == "axis" and winners.count("allies") >= 3:
                        return start, n, winners.count("allies")
    raise AssertionError("No such game.")


def test_a_sound_attack_with_a_dreadful_die_is_bad_luck_and_no_mistake():
    start, step, faces = last_chance()
    review = coach.review(thrown(start, 1), playouts=30)
    point = review.turning_points[-1]
    assert (point.step, point.kind, point.side) == (review.steps - 1, "bad luck", "allies")
    assert point.swing == pytest.approx(-faces / 6, abs=0.15)
    assert f"had a {faces} in 6 chance to force a retreat and rolled 1" in point.text
    assert not [each for each in review.mistakes if each.step >= step]
    assert review.totals["allies"]["luck"] == -review.totals["axis"]["luck"]


def test_passing_up_that_attack_is_a_mistake_and_no_bad_luck():
    start, step, faces = last_chance()
    game = start.clone()
    game.apply("done")
    review = coach.review(game, playouts=60)
    [point] = [each for each in review.turning_points if each.step == step]
    assert (point.kind, point.side, point.better[0]) == ("mistake", "allies", SIDON)
    assert point.swing == pytest.approx(-faces / 6, abs=0.3)
    assert "Better was “Attack Sidon”" in point.text
    assert step not in review.luck
    own = review.totals["allies"]
    assert review.chances[0] - review.chances[-1] == pytest.approx(own["luck"] + own["play"])


def test_mistakes_that_pass_up_one_chance_are_not_added_together():
    review = coach.Review(3, chances=[0.5, 0.5, 0.5])
    for step, cost in ((1, 0.4), (2, 0.3)):
        point = coach.TurningPoint(step, 1, "mistake", "allies", -cost, "", "", (f"move {step}",))
        review.add_mistake(point)
    assert review.totals["allies"] == {"luck": 0, "play": 0, "mistakes": 2, "worst": 0.4}
    assert review.summary.endswith("The Allies made 2 mistakes, and the worst cost 40 points.")


def test_the_hint_finds_that_attack_and_then_gives_all_its_picks_as_one_order():
    start, _, faces = last_chance()
    hint = coach.hint(start, playouts=60)
    assert (hint.best.actions, hint.best.text) == ([SIDON], "Attack Sidon")
    assert "Sidon" in hint.reason
    assert hint.best.chance == pytest.approx(faces / 6, abs=0.3)
    assert hint.runner_up.actions != [SIDON]
    game = start.clone()
    while not any(action.verb == "join" for action in game.legal_actions()):
        game.apply(game.scenario.scripted(game.position, Random(0)))
    assert len(coach.hint(game, playouts=4).best.actions) > 1


def orders(scenario, seed):
    """Yield a scripted game at each decision, with the order that its next action begins."""
    game, random = sandtable.new_game(scenario, seed=seed), Random(1)
    while not game.over:
        action = game.scenario.scripted(game.position, random)
        yield game, advice(game.scenario, game.position, action, 0.5, Random(0))
        game.apply(action)


def test_the_reason_for_an_advance_gives_the_odds_of_the_shot_that_is_advised():
    advised = [order for _, order in orders("gazala/rush", 4)]
    shots = [order for order in advised if "advance to" in order.text and "fire at" in order.text]
    marches = [order for order in advised if order.text.endswith(": march")]
    assert shots
    assert marches
    assert any("fire at Axis Coy" in order.text for order in shots)  # Both sides have a Coy 1.
    for order in shots:
        target = order.text.partition("fire at ")[2].removeprefix("Axis ").removeprefix("Allied ")
        assert target in order.reason.partition("shot")[2]
    for order in marches:
        assert order.then  # However the coach's own first throw fell.
        assert all(place in order.reason for place in order.then.path[-1:])


def test_the_reason_for_an_attacks_picks_is_the_column_that_they_reach():
    checked = 0
    for game, order in orders("levant/litani", 4):
        if "join" in order.actions[0]:
            assert order.steps[0].path == (game.position.theatre.names[game.position.target],)
            twin, steps = game.clone(), len(game.history().steps)
            for action in order.actions:
                twin.apply(action)
            while not (rolled := twin.record()["steps"][steps:])[-1]["dice"]:
                twin.apply("done")
            column = order.reason.split(" at ")[-1].partition(",")[0]
            assert f"on {column}:" in json.dumps(rolled)
            checked += 1
    assert checked


def test_the_graph_loses_nothing_by_skipping_standing_orders():
    game, random = sandtable.new_game("kasserine/gap", seed=1), Random(1)
    tutor, skipped = part(game.scenario, Tutor), 0
    for _ in range(40):
        before = standing(game.scenario, game.position)
        game.apply(action := game.scenario.scripted(game.position, random))
        if tutor.is_deferred(action):
            assert standing(game.scenario, game.position) == before
            skipped += 1
    assert skipped > 10


@pytest.mark.parametrize("scenario", ["gazala/rush", "levant/litani", "kasserine/gap"])
def test_a_hint_ignores_the_dice_to_come_changes_nothing_and_can_be_played(scenario):
    game = played(20, scenario)
    before = game.record()
    hint = coach.hint(game, playouts=2)
    assert coach.hint(game.clone(seed=99), playouts=2) == hint
    assert game.record() == before
    assert 1 <= hint.json()["playouts"] <= 2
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
