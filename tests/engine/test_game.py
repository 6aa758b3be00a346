from random import Random

import pytest

import sandtable
from tests.playing import play, played

NORTH = {"north": "axis"}


def deployed(**more):
    game = sandtable.new_game("gazala/rush", options=NORTH, **more)
    while game.setting_up:
        game.apply(game.legal_actions()[0])
    return game


def test_a_clone_has_the_same_dice_and_a_life_of_its_own():
    game = played(40)
    before, twin = game.record(), game.clone()
    play(twin, Random(1))
    assert game.record() == before
    assert play(game, Random(1)).record() == twin.record()


def test_once_a_copy_is_viewed_later_copies_do_not_each_replay_the_game():
    game, unviewed = (sandtable.new_game("gazala/rush", seed=1) for _ in range(2))
    assert game.clone(seed=1).clone(seed=2).view()["played"] == 1
    for each in (game, unviewed):
        for _ in range(40):
            each.apply(each.legal_actions()[0])
    assert game.clone(seed=3).history() is game.clone(seed=4).history()
    assert game.clone(seed=3).record() == unviewed.clone(seed=3).record()


def test_a_clone_with_a_seed_has_fresh_dice_and_no_trace_of_the_old_secret():
    game = played(40)
    twin = game.clone(seed=1)
    assert game.record()["dice"]["secret"] not in str(twin.record())
    assert twin.record()["steps"] == game.record()["steps"]
    assert play(twin, Random(1)).record()["steps"] != play(game, Random(1)).record()["steps"]


def test_running_out_of_typed_dice_changes_nothing_until_more_are_added():
    game = deployed(dice=[])
    game.apply("done")
    game.add_dice([6, 5, 4])
    before = game.record()
    with pytest.raises(sandtable.NeedDice) as needed:
        game.apply("done")  # Initiative takes four dice.
    assert (needed.value.rule, needed.value.sides) == ("2.2", 6)
    assert game.record() == before

    game = sandtable.load(before)
    game.add_dice([3])
    game.apply("done")
    assert game.record()["steps"][-1]["dice"] == [6, 5, 4, 3]


def test_undo_stops_at_the_opponents_last_action():
    game = sandtable.new_game("gazala/rush", seed=1, options=NORTH)
    game.apply("Coy-1 deploy A1")
    game.apply("Grant deploy A11")
    game.undo()
    assert game.to_act == "allies"
    with pytest.raises(sandtable.IllegalAction, match="opponent's last action"):
        game.undo()


def test_several_actions_can_be_undone_after_loading():
    game = deployed(dice=[6, 5, 4, 3])
    game.apply("done")
    game.apply("done")
    start = game.view("axis")
    game.apply("Coy-1 dig")
    game.apply("Coy-2 dig")
    game = sandtable.load(game.record())
    game.undo()
    game.undo()
    assert game.view("axis") == start


def test_notation_ignores_letter_case_and_spacing():
    game = sandtable.new_game("gazala/rush", seed=1, options=NORTH)
    game.apply("  coy-1   DEPLOY a1\n")
    assert game.record()["steps"][-1]["action"] == "Coy-1 deploy A1"


def test_changing_what_a_game_returns_does_not_change_the_game():
    game = played(30)
    wanted = game.clone().record(), game.clone().view("axis")
    game.legal_actions().clear()
    game.record()["scenario"]["figures"].clear()
    game.record()["steps"][0]["events"].clear()
    game.view("axis")["board"]["pieces"].clear()
    assert (game.record(), game.view("axis")) == wanted


def test_a_finished_game_has_a_winner_and_takes_no_more_actions():
    game = next(game for seed in range(20) if (game := played(seed=seed)).winner)
    assert game.scores[game.winner] == max(game.scores.values())
    assert game.to_act is None
    with pytest.raises(sandtable.IllegalAction, match="over"):
        game.apply("done")


@pytest.mark.parametrize("action", [None, 3, b"done", ["done"], "", "x" * 100_000, "a b c"])
def test_what_is_not_an_action_is_refused_briefly(action):
    with pytest.raises(sandtable.IllegalAction) as refused:
        played(0).apply(action)
    assert len(str(refused.value)) < 400


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"scenario": "gazala/rsh"}, "Did you mean 'gazala/rush'"),
        ({"options": {"nort": "axis"}}, "Unknown option 'nort'. Did you mean 'north'"),
        ({"options": {"axis_group": "free-french"}}, "Unknown axis_group 'free-french'.*ariete"),
        ({"options": {"axis_group": "trento", "axis_guns": "3-pak38"}}, "option 'axis_guns'"),
        ({"options": ["north"]}, "mapping"),
        ({"seed": "seven"}, "whole number"),
        ({"dice": [4, 7]}, "1 to 6, not 7"),
        ({"dice": "445"}, "1 to 6"),
        ({"dice": 4}, "list"),
    ],
)
def test_a_bad_argument_names_its_cause(arguments, message):
    with pytest.raises(sandtable.SandtableError, match=message):
        sandtable.new_game(**{"scenario": "gazala/rush", **arguments})


def test_an_unknown_side_or_player_is_named():
    with pytest.raises(sandtable.OptionError, match="Did you mean 'allies'"):
        played(0).view("allied")
    with pytest.raises(sandtable.OptionError, match="random, scripted"):
        sandtable.new_player("clever")
