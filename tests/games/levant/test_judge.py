"""Levant's judge: its chances, candidates, playouts and reasons."""

from random import Random

import pytest

from sandtable import new_game
from sandtable.engine.dice import seeded
from sandtable.games.levant.judge.playout import Playouts
from tests.games.judging import candidates, chance, check_a_game, played_out, reason
from tests.games.levant.scene import Scene


def reaching(action_verb, seed=1):
    """Return a scripted game of the Litani just before its first action of some verb."""
    game, random = new_game("levant/litani", seed=seed), Random(0)
    while (action := game.scenario.scripted(game.position, random)).verb != action_verb:
        game.apply(action)
    return game


def test_a_whole_game_can_be_played_on_candidates():
    assert check_a_game("levant/litani", 1).over


def test_the_long_scenarios_are_judged_too():
    check_a_game("levant/ii-july", 2, most_steps=25)


@pytest.mark.parametrize("name", ["litani", "damascus", "campaign", "ii-july"])
def test_a_fair_scenario_opens_near_evens(name):
    assert 0.3 < chance(new_game(f"levant/{name}", seed=1)) < 0.7


def test_a_stronger_attack_on_sidon_lowers_vichys_chance():
    weak = Scene("A01 0910", "V04 1011", "V06 1011", scenario="litani")
    strong = Scene("A01 0910", "A02 0910", "A03 1010", "V04 1011", "V06 1011", scenario="litani")
    assert chance(strong.game) < chance(weak.game) - 0.1


def test_only_the_fighting_gets_any_thought():
    assert len(candidates(new_game("levant/litani", seed=1))) == 1
    assert candidates(reaching("attack"))[:2] == ["attack 0910", "done"]


def test_kept_play_is_the_same_as_fresh_play():
    game = reaching("attack")
    for seed in range(4):
        fresh = game.position.copy(seeded(seed))
        game.scenario.play(fresh, game.parse("attack 0910"))
        Playouts().play(fresh, game.position, Random(seed))
        assert game.scenario.save(played_out(game, "attack 0910", seed)) == game.scenario.save(
            fresh
        )


def test_reasons_name_the_place_and_the_odds():
    scene = Scene("A01 0910", "V05 1112", scenario="litani")
    assert (
        reason(scene.game, "A01 move 1011") == "2/14 Australian takes Sidon, which is undefended."
    )
    # 8 against 2 in the open is 4:1, on which every roll forces a retreat.
    scene = Scene("A01 0910", "A02 0910", "V02 1011", scenario="litani")
    scene.play("done")
    assert "Sidon is at 4:1 and clears the hex 100% of the time" in reason(
        scene.game, "attack 1011"
    )
