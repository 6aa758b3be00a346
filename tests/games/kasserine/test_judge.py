"""Kasserine's judge: its chances, candidates, playouts and reasons."""

from random import Random

import pytest

from sandtable import new_game
from tests.games.judging import candidates, chance, check_a_game, reason
from tests.games.kasserine.scene import Scene

TANKS = "X4a: PzIIIL 36,24; PzIIIL 36,22"
PASS_ONLY = {"objectives": ["Pass"]}


def at_the_end_of_the_orders(*platoons):
    game = Scene(*platoons, turn=38, side="allies", data=PASS_ONLY).game.clone(seed=1)
    while (action := game.scenario.scripted(game.position, Random(0))).text != "next":
        assert candidates(game) == [action.text]
        game.apply(action)
    return game


def test_a_whole_game_can_be_played_on_candidates():
    assert check_a_game("kasserine/gap", 1).over


def test_the_full_battle_is_judged_too():
    check_a_game("kasserine/battle", 2, most_steps=12)


@pytest.mark.parametrize("name", ["gap", "thala", "battle"])
def test_a_fair_scenario_opens_near_evens(name):
    game = new_game(f"kasserine/{name}", seed=1)
    while game.setting_up:
        assert 0.25 < chance(game) < 0.75
        game.apply("done")


def test_teams_on_the_objective_count_for_their_side():
    near, far = (
        Scene(TANKS, f"A1a: Rifle {x},24; Rifle {x},26", turn=39, data=PASS_ONLY) for x in (43, 70)
    )
    assert chance(near.game) < chance(far.game) - 0.1


def test_the_defender_may_set_up_on_the_objective():
    game = new_game("kasserine/gap", seed=1)
    game.apply("A1e off")
    game.apply("A1b place 39,30")
    assert candidates(game) == ["done", "A1b place 43,24"]
    before = chance(game)
    game.apply("A1b place 43,24")
    assert chance(game) < before


def test_a_dash_once_begun_is_carried_through():
    game = at_the_end_of_the_orders(TANKS, "A1a: Rifle 51,24", "A2e: Sherman 56,26")
    dash = next(text for text in candidates(game) if "keep" in text)
    assert reason(game, dash) == "This sends A1a to Pass, where its teams count towards holding it."
    game.apply(dash)
    played = []
    while game.position.stage == "move" and game.to_act == "allies":
        (text,) = candidates(game)
        played.append(text)
        game.apply(text)
    assert [text.split()[0] for text in played if "keep" in text] == ["A2e"]
