"""What must hold for every scenario of every game."""

import copy
import json
import pickle
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sandtable
from sandtable.engine.audit import verify
from tests.playing import (
    EPICS,
    SCENARIOS,
    drawn_game,
    play,
    play_checking,
    played,
    through_json,
    variants,
)

every_scenario = pytest.mark.parametrize("scenario", SCENARIOS)
SHORT_SCENARIOS = [scenario for scenario in SCENARIOS if scenario not in EPICS]
every_short_scenario = pytest.mark.parametrize("scenario", SHORT_SCENARIOS)
VIEWERS = ("axis", "allies", None)


def stride(scenario):
    """Return how many steps apart to take the costly looks at a game."""
    return 1 if scenario == "gazala/rush" else 5 if scenario.startswith("gazala/") else 29


@every_scenario
def test_random_games_of_every_variant_end_with_invariants_held(scenario):
    for seed, options in enumerate(variants(scenario)):
        game = drawn_game(scenario, seed, **options)
        saving = 0 if seed else stride(scenario) if scenario in EPICS else 1
        assert play_checking(game, Random(seed), saving) > 0
        assert sum(game.scores.values()) <= 15


@every_short_scenario
def test_saving_and_loading_at_any_step_gives_the_same_game(scenario):
    game, random, count = drawn_game(scenario, 11), Random(11), 0
    scripted = sandtable.new_player("scripted", 11)
    while not game.over:
        if count % stride(scenario) == 0:
            loaded = sandtable.load(through_json(game.record()))
            assert loaded.view(game.to_act) == game.view(game.to_act)
        # Half the choices are sensible, so that the armies meet and fight.
        action = (
            scripted.choose(game) if random.random() < 0.5 else random.choice(game.legal_actions())
        )
        game.apply(action)
        loaded.apply(str(action))
        assert loaded.standing() == game.standing()
        count += 1
    assert loaded.record() == game.record()
    assert verify(game.record()).replayed


@every_short_scenario
def test_no_view_or_public_record_depends_on_the_dice_to_come(scenario):
    game, random = drawn_game(scenario, 5), Random(5)
    while not game.over:
        other = game.clone(seed=99)
        text = str(game.legal_actions()[0])
        previews = [each.scenario.preview(each.position, text) for each in (game, other)]
        assert previews[0] == previews[1]
        for side in VIEWERS:
            assert other.view(side) == game.view(side)
        play(game, random, 6 + stride(scenario))
    public = played(40, scenario).record(secret=False)
    assert set(public["dice"]) == {"since", "commitment"}


@every_short_scenario
def test_undo_gives_back_the_very_same_game_and_stops_at_a_roll(scenario):
    game, random = drawn_game(scenario, 3), Random(3)
    undone = refused = 0
    while not game.over:
        before, action = game.history(), random.choice(game.legal_actions())
        standing = game.standing() | {"undo": None}
        game.apply(action)
        if json.loads(game.history().steps[-1])["dice"] or game.over:
            with pytest.raises(sandtable.IllegalAction):
                game.undo()
            refused += 1
        else:
            game.undo()
            assert game.history().steps == before.steps
            assert game.standing() | {"undo": None} == standing
            game.apply(action)
            undone += 1
    assert undone > 0
    assert refused > 0


@every_short_scenario
def test_watching_a_game_or_interleaving_others_does_not_change_it(scenario):
    alone = played(scenario=scenario, seed=8)
    game, other, random = sandtable.new_game(scenario, seed=8), drawn_game(scenario, 9), Random(8)
    while not game.over:
        game.view(game.to_act)
        play(game, random, stride(scenario))
        play(other, Random(1), stride(scenario))
    assert game.record() == alone.record()


@every_scenario
def test_computer_players_choose_alike_whatever_the_dice_to_come(scenario):
    for steps, name in product((0, 30, 70), ("random", "scripted")):
        game = played(steps, scenario)
        if game.over:
            continue
        before = game.record()
        choices = {
            str(sandtable.new_player(name, 4).choose(each)) for each in (game, game.clone(seed=1))
        }
        assert len(choices) == 1
        assert game.record() == before


@every_short_scenario
def test_a_view_lists_exactly_the_legal_actions_to_the_side_that_acts(scenario):
    game, random = drawn_game(scenario, 2), Random(2)
    while not game.over:
        for side in VIEWERS:
            wanted = [str(action) for action in game.legal_actions()] if side == game.to_act else []
            assert [action["text"] for action in through_json(game.view(side))["actions"]] == wanted
        play(game, random, 2 + stride(scenario))


@settings(max_examples=150)
@given(st.sampled_from(SHORT_SCENARIOS), st.integers(0, 110), st.randoms(use_true_random=False))
def test_scrambled_notation_is_either_legal_or_refused_with_nothing_changed(
    scenario, steps, random
):
    game = played(steps, scenario)
    later = play(game.clone(), Random(steps), 9)
    words = [str(action).split() for action in game.legal_actions() + later.legal_actions()]
    legal, before = {str(action) for action in game.legal_actions()}, game.standing()
    for _ in range(20 if words else 0):
        text = " ".join(w for n in range(3) for w in random.choice(words)[n : n + 1])
        try:
            # A game may take an order that it does not list, which must then be sound.
            trial = game.clone()
            trial.apply(text)
        except sandtable.IllegalAction:
            assert text not in legal
            with pytest.raises(sandtable.IllegalAction, match=r"\w"):
                game.apply(text)
        else:
            assert trial.scenario.faults(trial.position) == []
    assert game.standing() == before


def test_games_actions_and_errors_survive_pickling_and_deep_copying():
    game = played(50)
    for twin in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert play(twin, Random(2)).record() == play(game.clone(), Random(2)).record()
    game.apply(pickle.loads(pickle.dumps(game.legal_actions()[0])))
    error = pickle.loads(pickle.dumps(sandtable.IllegalAction("No.", "4.1")))
    assert (str(error), error.rule) == ("No. (rule 4.1)", "4.1")
