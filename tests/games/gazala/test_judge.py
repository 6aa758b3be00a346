"""Gazala's judge: plain tactics, sane chances and true reasons."""

import json
from random import Random

import pytest

from sandtable import new_game, new_player
from sandtable.bots.search import weigh
from sandtable.engine import catalogue
from sandtable.engine.judge import Judge
from sandtable.engine.parts import part
from sandtable.games.gazala.judge import outlook, policy
from sandtable.games.gazala.judge.weights import fitted
from tests.games.gazala.scene import TABLES, Scene
from tests.playing import drawn_game


def judge_of(game):
    return part(game.scenario, Judge)


def chance(scene):
    return judge_of(scene.game).chance(scene.state)


def reason(scene, action):
    return judge_of(scene.game).reason(scene.state, scene.game.parse(action))


def test_search_takes_the_crossroads_that_wins_the_game():
    # With no order it is a draw, and South's only unit has had its order.
    scene = Scene(north=["F5: MIF, GHQ"], south=["K11: MIF, idle"], turn=7, points=1)
    best = weigh(scene.game, Random(1), playouts=60, also=["done"])[0]
    assert best.chance == 1
    game, player = scene.game.clone(seed=1), new_player("search", 1, playouts=60)
    while not game.over:
        game.apply(player.choose(game))
    assert game.scores == {"axis": 6, "allies": 0}


def test_search_assaults_when_nothing_else_can_win():
    # South has 6 points for the crossroads. Three dice needing 5 rarely destroy three stands.
    scene = Scene(north=["F5: MIF, GHQ"], south=["F6: MIF, pinned"], turn=7, points=1)
    assert new_player("search", 1, playouts=100).choose(scene.game).verb == "assault"


def test_chances_follow_the_objective_and_the_losses():
    def axis(north, south):
        return chance(Scene([north, "F2: 3 PZ3G, GHQ"], [south, "F10: 3 PZ3G, GHQ"], turn=6))

    assert axis("F6: MIF", "A11: MIF") > 0.6
    assert axis("A1: MIF", "F6: MIF") < 0.4
    assert axis("destroyed: 3 PZ3G", "B11: 3 PZ3G") < axis("B1: 3 PZ3G", "B11: 3 PZ3G") - 0.1


def test_a_reason_gives_the_odds_of_the_rules():
    # Three dice needing 4, and kills needing 2: each die kills 5 times in 12.
    scene = Scene(north=["F5: 3 PZ3G, GHQ", "E6: MIF"], south=["F7: 3 CRUSADER"])
    words = reason(scene, "PzIII fire Crusader")
    assert f"{1 - (7 / 12) ** 3:.0%} of the time, and destroys it {(5 / 12) ** 3:.0%}" in words
    assert reason(scene, "Coy advance F6").startswith("In F6, Coy holds an objective worth 6 CP")


@pytest.mark.parametrize("table", TABLES.values())
def test_the_judge_has_an_answer_at_every_step(table):
    game, random = drawn_game(table, 2), Random(2)
    judge = judge_of(game)
    while not game.over:
        state, saved = game.position, game.scenario.save(game.position)
        candidates = judge.candidates(state, random, 4)
        assert 1 <= len(set(candidates)) == len(candidates) <= 4
        assert set(candidates) <= set(state.legal)
        # What the judge remembers is what it would work out afresh.
        assert 0 < judge.chance(state) == fitted().chance(*outlook.figures(state)) < 1
        for action in (candidates[0], random.choice(state.legal)):
            words = judge.reason(state, action)
            assert words.endswith(".")
            assert "{" not in words
        assert game.scenario.save(state) == saved
        game.apply(random.choice(state.legal if random.random() < 0.2 else candidates))


def test_a_playout_follows_the_policy_to_the_end_of_the_turn():
    scene = Scene(["F5: 3 PZ3G, GHQ", "E4: MIF", "G4: MIF"], ["F7: 3 CRUSADER", "G8: MIF"], turn=3)
    judge, root = judge_of(scene.game), scene.state
    for seed in range(8):
        played, by_hand = (scene.game.clone(seed=seed).position for _ in range(2))
        judge.play_out(played, root, Random(0))
        while by_hand.to_act and by_hand.turn == root.turn:
            judge.play(by_hand, policy.tallies(by_hand, fitted(), Random(0))[0].action)
        assert scene.game.scenario.save(played) == scene.game.scenario.save(by_hand)


def test_a_table_with_other_points_and_a_longer_game_is_judged_too():
    data = json.loads(catalogue.shipped(TABLES[4]).source)
    data["turns"], data["figures"]["total_points"] = 20, 90
    for line in data["victory"]["objectives"] + data["victory"]["kills"]:
        line["points"] *= 6
    game, random = new_game(catalogue.from_data(data), seed=1), Random(1)
    judge = judge_of(game)
    assert 0.1 < judge.chance(game.position) < 0.9
    while game.position.turn < 4:
        game.apply(judge.candidates(game.position, random, 1)[0])
    assert 0 < judge.chance(game.position) < 1
