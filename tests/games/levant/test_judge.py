"""Levant's judge: its chances, candidates, playouts and reasons."""

from random import Random

import pytest

from sandtable import new_game
from sandtable.engine.dice import seeded
from sandtable.engine.judge import Judge
from sandtable.engine.parts import part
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


@pytest.mark.parametrize("die", [1, 6])
def test_a_playout_counts_the_odds_of_the_last_surrender_roll_and_not_the_die(die):
    # Damascus is worth 3, so against 8 Vichy surrenders on a 5 or a 6.
    figures = {"victory": {"surrender_number": 8}}
    game = Scene(step="G victory", data=figures, taken=["1508"], turn=6, dice=[die]).game
    assert game.winner == ("allies" if die == 6 else "axis")
    assert part(game.scenario, Judge).outcome(game.position) == pytest.approx(4 / 6)


def test_the_plan_is_favoured_only_while_a_playout_stops_short_of_the_end():
    early, late = new_game("levant/ii-july", seed=1), reaching("attack")
    for game, doubted in ((early, True), (late, False)):
        first, *others = part(game.scenario, Judge).leanings(game.position, game.legal_actions())
        assert first == 0
        assert {leaning < 0 for leaning in others} == {doubted}
