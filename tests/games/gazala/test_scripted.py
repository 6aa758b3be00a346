"""The scripted player: its strength, its manners and some of its habits."""

import json
from collections import Counter
from random import Random
from typing import Any

import pytest

from sandtable import Game, new_game, new_player
from sandtable.engine import catalogue
from sandtable.engine.dice import Dice
from sandtable.engine.options import Chooser
from sandtable.games.gazala import fire, scripted, shots
from sandtable.games.gazala.scripted import gunnery
from tests.games.gazala.scene import TABLES, Scene, where

EVERY_TABLE = pytest.mark.parametrize("table", TABLES)


def drawn_game(table: int, seed: int, north: str) -> Game:
    """Return a new game with random combat groups and options."""
    chooser = Chooser((), Random(seed))
    catalogue.shipped(TABLES[table]).choose(chooser)
    return new_game(TABLES[table], seed=seed, options={**dict(chooser.finish()), "north": north})


def play_out(game: Game, seed: int, axis: str = "scripted", allies: str = "scripted") -> list[str]:
    players = {"axis": new_player(axis, seed), "allies": new_player(allies, seed + 1)}
    played = []
    while game.to_act:
        action = players[game.to_act].choose(game)
        game.apply(action)
        played.append(action.text)
    return played


def choice(scene: Scene) -> str:
    """Return the player's next action, after any transfer of its HQ."""
    action = scripted.choose(scene.state, Random(0))
    if action.verb != "join":
        return action.text
    scene.play(action.text)
    return choice(scene)


@EVERY_TABLE
def test_beats_the_random_player_from_either_end_with_either_side(table: int) -> None:
    wins = 0
    for seed in range(20):
        north = ("axis", "allies")[seed % 2]
        own, other = (("axis", "allies"), ("allies", "axis"))[seed // 2 % 2]
        game = drawn_game(table, seed, north)
        play_out(game, seed, **{own: "scripted", other: "random"})
        wins += game.winner == own
    assert wins >= 18


@EVERY_TABLE
def test_games_against_itself_go_both_ways_and_are_fought_out(table: int) -> None:
    winners: Counter[str] = Counter()
    points = 0
    for seed in range(16):
        north = ("axis", "allies")[seed % 2]
        game = drawn_game(table, seed, north)
        play_out(game, seed)
        winners["draw" if not game.winner else "north" if game.winner == north else "south"] += 1
        points += sum(game.scores.values())
    assert min(winners["north"], winners["south"]) >= 3
    assert points >= 16 * 8


@EVERY_TABLE
def test_same_seeds_give_the_same_game_whatever_has_been_cached(table: int) -> None:
    warm = play_out(drawn_game(table, 1, "axis"), 1)
    for function in vars(gunnery).values():
        if hasattr(function, "cache_clear"):
            function.cache_clear()
    assert play_out(drawn_game(table, 1, "axis"), 1) == warm


@EVERY_TABLE
def test_choosing_leaves_the_position_alone_and_needs_no_dice(table: int) -> None:
    game, random = drawn_game(table, 2, "allies"), Random(2)
    while not game.over:
        state: Any = game.position
        before, legal, dice = game.scenario.save(state), list(state.legal), state.dice
        state.dice = Dice(b"")  # Any roll would raise NeedDice.
        action = scripted.choose(state, random)
        state.dice = dice
        assert (game.scenario.save(state), state.legal) == (before, legal)
        assert action in legal
        game.apply(action)


@EVERY_TABLE
def test_remembered_fire_is_what_the_rules_give(table: int) -> None:
    game, player = drawn_game(table, 3, "axis"), new_player("scripted", 3)
    compared = 0
    while not game.over:
        state: Any = game.position
        for firer in [] if state.smoke else state.army.on_map:
            for target in state.army.enemy.on_map:
                if not fire.direct_bar(state, firer, firer.hex, target):
                    stance = gunnery.stance_of(target) + gunnery.MOVED * firer.moved
                    own, other = gunnery.profile(firer), gunnery.profile(target)
                    exact = gunnery.harm(shots.direct(state, firer, firer.hex, target).volley)
                    assert gunnery.fire_on(own, firer.hex, other, [target.hex], stance) == [exact]
                    assert gunnery.fire_from(own, [firer.hex], other, target.hex, stance) == [exact]
                    compared += 1
        game.apply(player.choose(game))
    assert compared


def test_plays_for_the_objective_of_a_table_it_has_never_seen() -> None:
    data = json.loads(catalogue.shipped(TABLES[3]).source)
    data["id"] = "mine/the-well"
    data["map"] = {"grid": "\n".join([". . r . . . . . s . . . . . ."] * 7)}
    well = {"name": "Well", "hexes": ["B4"], "units": "armoured", "points": 9, "from_turn": 7}
    data["victory"] = {"objectives": [well]}
    game = new_game(catalogue.from_data(data), seed=1)
    play_out(game, 1, allies="random")
    assert game.scores == {"axis": 9, "allies": 0}


def test_fires_at_the_tanks_that_it_can_finish_off() -> None:
    scene = Scene(["F3: 3 PAK38, GHQ"], ["F5: 3 GRANT", "E5: 3 CRUSADER, 1 left"])
    assert choice(scene).endswith("fire Crusader")


def test_shells_the_coy_that_is_exposed() -> None:
    scene = Scene(["F1: 3 ART75, GHQ"], ["D6: MIF", "H6: MIF, exposed, idle"], table=3)
    assert choice(scene).endswith("shell Coy-2")


def test_marches_a_coy_to_the_crossroads() -> None:
    scene = Scene(["F2: MIF, GHQ"], ["A11: MIF"])
    assert choice(scene) == "Coy march"
    scene.play("Coy march", 1)
    assert choice(scene) == "Coy to F6"


def test_digs_in_on_the_objective() -> None:
    assert choice(Scene(["F6: MIF, GHQ"], ["A11: MIF"])) == "Coy dig"


def test_does_not_march_up_to_waiting_machine_guns() -> None:
    scene = Scene(["F1: MIF, GHQ"], ["F7: 3 MMG", "G7: 3 MMG"], table=3)
    scene.play("Coy march", 1)
    scene.play(choice(scene))
    assert int(where(scene.north("Coy"))[1:]) < 5


def test_assaults_a_weak_coy_on_the_objective_but_not_a_strong_one() -> None:
    weak = Scene(["F5: MIF + MMG, GHQ"], ["F6: MIF, 2 left, pinned"], turn=4)
    assert choice(weak).startswith("Coy assault F6")
    strong = Scene(["F5: MIF, 1 left, GHQ"], ["F6: MIF + MMG + MMG"], turn=4)
    assert "assault" not in choice(strong)


def test_garrisons_every_box_and_wires_the_front() -> None:
    for seed in range(5):
        game, player = drawn_game(5, seed, "allies"), new_player("scripted", seed)
        while game.setting_up:
            game.apply(player.choose(game))
        state: Any = game.position
        row = state.table.grid.row
        for box in state.table.ground.box_order:
            assert any(unit.type.coy for unit in state.north.within(1 << box))
            assert all(row[beyond] >= row[box] for start, beyond in state.wire if start == box)


def test_deploys_a_mix_of_arms_differently_each_time() -> None:
    layouts = set()
    for seed in range(5):
        game, player = new_game(TABLES[1], seed=0), new_player("scripted", seed)
        while game.setting_up:
            game.apply(player.choose(game))
        state: Any = game.position
        for army in (state.north, state.south):
            assert {"Coy", "TANK"} <= {unit.type.kind for unit in army.on_map}
        layouts.add(state.north.held)
    assert len(layouts) >= 4
