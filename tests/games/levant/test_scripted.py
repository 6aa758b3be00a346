"""The scripted player's habits. Its strength and speed are measured in benchmarks/levant.py."""

from random import Random

import pytest

import sandtable
from sandtable.games.levant import reach, scripted
from sandtable.games.levant.scripted import outlook, roads
from tests.games.levant.scene import ONLOOKER, Scene


def choice(scene):
    return scripted.choose(scene.state, Random(0)).text


def play_while(scene, *stages):
    """Let the player answer some stages, and return what it did."""
    done = []
    while scene.stage in stages:
        done.append(choice(scene))
        scene.play(done[-1])
    return done


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("litani", {}),
        ("damascus", {"printed_order": "yes"}),
        ("ii-july", {"to_the_finish": "yes"}),
    ],
)
def test_it_answers_from_the_position_alone_and_leaves_it_unchanged(name, options):
    game = sandtable.new_game(f"levant/{name}", seed=3, options=options)
    rules, count = game.scenario, 0
    while game.to_act:
        count += 1
        saved = rules.save(game.position) if count % 15 == 0 else None
        action = scripted.choose(game.position, Random(count))
        assert action in game.position.legal
        if saved:
            assert rules.save(game.position) == saved
            outlook._recent.clear()
            roads.ways.cache_clear()
            reach.spread.cache_clear()
            loaded = rules.restore(tuple(game.options.items()), saved, game.position.dice)
            assert scripted.choose(loaded, Random(0)).text == action.text
        game.apply(action)


@pytest.mark.parametrize("side", ["allies", "axis"])
def test_it_beats_a_random_player_on_the_road_to_damascus(side):
    game, random = sandtable.new_game("levant/damascus", seed=1), Random(1)
    while game.to_act:
        legal = game.legal_actions()
        game.apply(
            scripted.choose(game.position, random) if game.to_act == side else random.choice(legal)
        )
    assert game.winner == side


def test_the_rear_goes_short_before_the_front():
    # With Aleppo lost and Beirut at level 1, the only capacity is Beirut's 3.
    scene = Scene(
        "V04 1112", "V05 1212", "V06 1213", "V20 1515", "A01 1111",
        step="A general supply axis", taken=["2923"], levels={"1213": 1, "1515": 0, "1922": 0},
    )  # fmt: skip
    assert choice(scene) == "V20 short"


def test_fuel_goes_to_a_motor_column_and_not_to_infantry_in_the_line():
    scene = Scene(
        "A26 3401", "A27 3401", "A01 0810", "V01 0910", "SP 3401", "SP 0608",
        step="A movement supply",
    )  # fmt: skip
    assert play_while(scene, "A movement supply") == ["SP1 fuel", "done"]


def test_an_msu_drives_from_its_box_to_within_a_supply_line_of_the_front():
    scene = Scene(
        "A13 1407, moved",
        "A14 1407, moved",
        "V11 1508",
        "MSU ME",
        taken=["1103", "1107", "1304", "1306"],
    )
    play_while(scene, "C movement")
    assert scene.state.theatre.distance(scene["SP1"].at, scene.hex("1407")) <= 7


def test_it_masses_against_a_weak_post_and_brings_its_guns():
    scene = Scene(
        "A01 0708", "A02 0708", "A03 0708", "A04 0708", "V04 1011", "V05 1112", "V06 1213"
    )
    play_while(scene, "C movement")
    assert choice(scene) == "attack 1011"
    assert scene.state.theatre.distance(scene["A04"].at, scene.hex("1011")) == 1


def test_it_does_not_attack_at_bad_odds():
    scene = Scene(
        "A12 1009, moved", "V04 1109", "V08 1109", "V09 1109", ONLOOKER, step="C transfer"
    )
    assert choice(scene) == "done"


def test_support_that_cannot_change_the_column_is_saved():
    # 12 against 2 in the open is already past 5:1.
    scene = Scene(
        "A01 1010", "A02 1010", "A03 1010", "V02 1011", "3-RAAF 0705", "Cruisers sea", ONLOOKER
    )
    scene.declare("1011")
    play_while(scene, "C attackers")
    assert (scene.stage, choice(scene)) == ("C attack support", "done")


def test_it_walks_into_an_empty_beirut():
    scene = Scene("A05 1011", "V15 1508", ONLOOKER)
    play_while(scene, "C movement")
    assert scene.holder("1213") == "allies"


def test_vichy_closes_the_road_to_an_empty_beirut():
    scene = Scene("A05 1011", "V20 1515", "V22 1511", ONLOOKER, step="B movement")
    play_while(scene, "B movement")
    scene.skip_to("C movement")
    assert "A05 move 1213" not in scene.legal


def test_vichy_raids_an_empty_haifa():
    scene = Scene("V10 1109", "V04 1213", "V15 1508", "A30 5520", step="B movement")
    play_while(scene, "B movement")
    assert scene.holder("0507") == "axis"


def test_the_allies_turn_back_to_retake_haifa():
    scene = Scene(
        "V10 0507",
        "A01 0910",
        "A02 0910",
        "A03 0910",
        "V04 1112",
        "V22 1112",
        "V23 1212",
        "V05 1213",
        taken=["1011"],
    )
    play_while(scene, "C movement")
    assert choice(scene) == "attack 0507"


def test_the_allies_hunt_a_raider_on_the_road_from_egypt():
    scene = Scene(
        "V10 0304", "A01 0608", "A02 0608", "A03 0608", "V04 1011", "V02 1011", "V05 1213"
    )
    play_while(scene, "C movement")
    assert choice(scene) == "attack 0304"


def test_a_fresh_battalion_relieves_a_worn_one_in_beirut():
    scene = Scene(
        "V01 1213, reduced", "V02 1213, reduced", "V03 1213, reduced", "V34 1313",
        "A01 1112", "A02 1112", "A03 1112", step="B movement", turn=5,
    )  # fmt: skip
    play_while(scene, "B movement")
    assert scene.where("V34") == "1213"


def test_beirut_is_held_at_the_cost_of_a_step():
    scene = Scene("A01 1112", "A02 1112", "A03 1112", "V04 1213", "V05 1213", ONLOOKER)
    scene.attack("1213", "A01 A02 A03", die=4)
    assert (scene.stage, choice(scene)) == ("C stand", "hold")


@pytest.mark.parametrize(("worn", "answer"), [("", "hold"), (", reduced", "withdraw")])
def test_the_garrison_of_damascus_breaks_out_once_it_is_worn(worn, answer):
    garrison = [f"{id} 1508{worn}" for id in ("V01", "V02", "V03")]
    scene = Scene("A01 1507", "A02 1507", "A03 1507", *garrison, "V04 1213", ONLOOKER)
    scene.attack("1508", "A01 A02 A03", die=5)
    play_while(scene, "C attack losses", "C defence losses")
    assert (scene.stage, choice(scene)) == ("C stand", answer)


def test_vichy_mans_both_roads_into_beirut():
    reserve = [f"{id} 1313" for id in ("V04", "V11", "V15")]
    reserve += [f"{id} 1213" for id in ("V22", "V23", "V24")]
    scene = Scene(
        "A01 1111", "A02 1111", "A03 1111", "A16 1508", *reserve, taken=["1011", "1508"],
        step="B movement",
    )  # fmt: skip
    play_while(scene, "B movement")
    assert all(scene.state.stack(scene.hex(hex), "axis") for hex in ("1112", "1212", "1213"))


def test_beirut_is_not_left_to_its_aa_while_a_commando_is_in_port():
    scene = Scene("A06 0507", "V18 1213", "V04 1112", "V22 1212", "V05 1313", step="B movement")
    play_while(scene, "B movement")
    assert "1213" in [scene.where(id) for id in ("V04", "V05", "V22")]


@pytest.mark.parametrize("seed", [1, 5, 14])
def test_the_allies_never_leave_sidon_of_their_own_accord(seed):
    game = sandtable.new_game("levant/litani", seed=seed)
    sidon, stayed = game.position.theatre.find("1011"), 0
    while game.to_act:
        action = scripted.choose(game.position, Random(0))
        garrison = [unit.type.index for unit in game.position.stack(sidon, "allies")]
        if game.to_act == "allies" and garrison:
            assert action.piece not in garrison or action.verb not in ("move", "advance")
            stayed += 1
        game.apply(action)
    assert stayed
