"""The end of each scenario."""

import pytest

import sandtable
from sandtable import OptionError
from sandtable.games.levant import victory
from tests.games.levant.scene import ONLOOKER, Scene, opening

BEIRUT, DAMASCUS, HAIFA = "1213", "1508", "0507"
FIGURES = {"surrender_number": 17, "decisive_by": 5, "axis_decisive_score": 9}


def judged(*pieces, figures=FIGURES, **scene):
    return Scene(*pieces, step="G victory", data={"victory": figures}, **scene)


def result(scene):
    assert scene.game.over
    return scene.game.scores["allies"], scene.game.scores["axis"]


@pytest.mark.rule("18.2")
def test_each_place_has_its_worth():
    worth = {BEIRUT: 5, DAMASCUS: 3, "0810": 0}
    worth |= dict.fromkeys(["2923", "2216", "1515", "1112"], 2)
    worth |= dict.fromkeys(["1011", "1109", "1511", "3011", "4412"], 1)
    assert {hex: victory.score(Scene(ONLOOKER, taken=[hex]).state) for hex in worth} == worth


@pytest.mark.rule("18.2")
def test_losses_count_in_whole_threes_without_light_units():
    lost = ["V01 cadre", "V07 out", "V25 out", "V28 out", "GC-I-7 out", ONLOOKER]
    assert victory.score(Scene(*lost).state) == 0
    assert victory.score(Scene(*lost, "V02 out", "A01 out", "A02 out").state) == 1
    assert victory.score(Scene(*lost, "A01 out", "A02 out", "A03 cadre").state) == -1


@pytest.mark.rule("18.3", "20.3", "18.4")
@pytest.mark.parametrize(("turn", "scores"), [(5, (2, 0)), (6, (1, 0))])
def test_both_capitals_force_a_surrender_with_no_roll(turn, scores):
    assert result(judged(taken=[BEIRUT, DAMASCUS], turn=turn)) == scores


@pytest.mark.rule("18.3", "20.3")
@pytest.mark.parametrize(("more", "scores"), [(["1011"], (0, 2)), (["1011", "1109"], (0, 1))])
def test_with_neither_capital_there_is_no_roll_and_the_axis_wins_on_time(more, scores):
    scene = judged(taken=["2923", "2216", "1515", "1112", *more], turn=6)
    assert result(scene) == scores


@pytest.mark.rule("18.1")
def test_the_axis_wins_by_holding_haifa_at_two_checks_in_a_row():
    scene = judged("A01 0607", taken=[HAIFA])
    scene.skip_to("over")
    assert (scene.state.turn, result(scene)) == (3, (0, 2))
    scene = judged("A01 0607", taken=[HAIFA])
    scene.play("A01 move 0506 via 0507")
    scene.skip_to("over")
    assert scene.state.turn == 6


@pytest.mark.rule("18.1")
def test_surrender_is_checked_before_sudden_victory():
    scene = judged("A01 1112", taken=[HAIFA, DAMASCUS], dice=[1])
    scene.play("A01 move 1213")
    scene.skip_to("over")
    assert result(scene) == (2, 0)


@pytest.mark.rule("17.1")
def test_to_the_finish_runs_eight_turns_with_no_surrender_roll():
    scene = judged(ONLOOKER, taken=[BEIRUT, "2923", "2216", "1515", "1112"], to_the_finish="yes")
    scene.skip_to("over")
    assert (scene.state.turn, result(scene)) == (8, (0, 1))
    assert result(judged(taken=[BEIRUT, DAMASCUS], turn=8, to_the_finish="yes")) == (1, 0)
    assert opening("ii-july").game.options == {"printed_order": "no", "to_the_finish": "no"}
    with pytest.raises(OptionError):
        opening("damascus", 1, 1, to_the_finish="yes")


@pytest.mark.rule("20.2")
@pytest.mark.parametrize(("more", "scores"), [([], (0, 1)), (["1109"], (1, 0))])
def test_the_road_to_damascus_is_won_at_a_score_of_four(more, scores):
    taken = ["1112", "1011", *more]
    scene = judged(scenario="damascus", turn=3, taken=taken, figures={"allied_score": 4})
    assert result(scene) == scores


@pytest.mark.rule("20.1")
@pytest.mark.parametrize(
    ("units", "scores"),
    [
        (["A01 1111"], (0, 1)),
        (["A01 1011"], (1, 0)),
        (["A01 1011", "A06 1112"], (1, 0)),
        (["A06 1011", "A04 1111"], (2, 0)),
        (["A01 1011", "A05 1213"], (2, 0)),
    ],
)
def test_the_litani_is_won_at_sidon(units, scores):
    assert result(judged(*units, scenario="litani", figures={})) == scores


@pytest.mark.rule("18.4")
def test_during_play_the_scores_are_the_result_if_time_ran_out():
    scene = Scene("A01 0910", "A02 0910", scenario="litani")
    assert (scene.game.scores, scene.game.winner) == ({"axis": 1, "allies": 0}, None)
    scene.play("A01 move 1011")
    assert (scene.game.scores, scene.game.winner) == ({"axis": 0, "allies": 1}, None)


@pytest.mark.parametrize(
    ("scenario", "line"),
    [("litani", "Turn 1 of 2. Vichy holds Sidon."), ("campaign", "Turn 1 of 6, score 0.")],
)
def test_a_list_of_games_says_what_decides_the_scenario(scenario, line):
    game = sandtable.new_game(f"levant/{scenario}", seed=1)
    assert game.scenario.listing(game.position) == {"standing": line}
