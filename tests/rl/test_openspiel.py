import copy
import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import evaluate_bots
from open_spiel.python.bots.uniform_random import UniformRandomBot
from open_spiel.python.observation import make_observation

import sandtable
from benchmarks import mcts
from sandtable import rl
from sandtable.rl import nodes

SHORT = ["gazala/rush", "levant/litani", "kasserine/gap"]
CHANCE = pyspiel.PlayerId.CHANCE


def walked(scenario="gazala/rush", count=10**6, seed=1, **settings):
    state, random = rl.openspiel_game(scenario, **settings).new_initial_state(), Random(seed)
    while len(state.history()) < count and not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
    return state


def saved(game):
    return game.scenario.save(game.position)


@pytest.mark.parametrize(("scenario", "factored"), [*[(s, False) for s in SHORT], (SHORT[0], True)])
def test_openspiels_own_test_passes(scenario, factored):
    game = rl.openspiel_game(scenario, factored=factored)
    pyspiel.random_sim_test(game, 1, serialize=True, verbose=False)


def test_a_fourth_game_needs_no_part_and_each_die_has_its_own_sides(fourth):
    game = rl.openspiel_game(fourth)
    pyspiel.random_sim_test(game, 3, serialize=True, verbose=False)
    for action, sides in enumerate((4, 8)):
        outcomes = game.new_initial_state().child(action).chance_outcomes()
        assert outcomes == [(face, 1 / sides) for face in range(sides)]


@pytest.mark.parametrize("scenario", ["gazala/clearing-the-boxes", "levant/litani"])
def test_the_chance_nodes_are_the_dice_of_the_same_game_played_plainly(scenario):
    state = walked(scenario)
    history = state.full_history()
    faces = [each.action + 1 for each in history if each.player == CHANCE]
    game = sandtable.new_game(scenario, dice=faces)
    for each in history:
        if each.player != CHANCE:
            assert game.to_act == ("axis", "allies")[each.player]
            game.apply(next(action for action in game.legal_actions() if action.id == each.action))
    assert (game.over, game.position.dice.offset) == (True, len(faces))
    assert saved(state.to_game()) == saved(game)
    assert state.returns() == {"axis": [1, -1], "allies": [-1, 1], None: [0, 0]}[game.winner]


def test_a_long_step_is_played_a_few_times_on_exactly_the_faces_rolled(monkeypatch):
    attempts, advance = [], nodes.advance
    monkeypatch.setattr(nodes, "advance", lambda *given: attempts.append(1) or advance(*given))
    state, random = rl.openspiel_game("kasserine/gap").new_initial_state(), Random(3)
    bot, game = rl.openspiel_bot("scripted"), sandtable.new_game("kasserine/gap", dice=[])
    longest = (0, 0)
    while not state.is_terminal() and longest[0] < 60:
        action, faces = bot.step(state), []
        text = state.action_to_string(action)
        attempts.clear()
        state.apply_action(action)
        while state.is_chance_node():
            faces.append(random.randint(1, 6))
            state.apply_action(faces[-1] - 1)
        longest = max(longest, (len(faces), len(attempts)))
        dice = game.position.dice
        dice.typed = (*dice.typed[: dice.offset], *faces)  # Without the last step's spares.
        game.apply(text)
    assert saved(state.to_game()) == saved(game) == saved(state.node.game())
    assert longest[0] >= 60
    assert longest[1] < longest[0] / 3


@pytest.mark.parametrize("count", [0, 2, 99, 100, 101, 102])
def test_copies_go_on_alike_and_leave_the_original_alone(count):
    state = walked(count=count, options={"allies_group": "free-french"}, factored=True)
    before = (state.history(), state.observation_string(0))
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    twins = [state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))]
    twins.append(pyspiel.deserialize_game_and_state(text)[1])
    for twin in twins:
        for _ in range(15):
            twin.apply_action(twin.legal_actions()[-1])
    assert len({(twin.history_str(), twin.observation_string(1)) for twin in twins}) == 1
    assert (state.history(), state.observation_string(0)) == before


def test_a_game_loads_by_name_and_observes_as_the_environment_does():
    game = rl.openspiel_game("gazala/rush", {"north": "axis"}, factored=True)
    assert pyspiel.load_game(str(game)) == pickle.loads(pickle.dumps(game)) == game
    env = rl.env("gazala/rush", {"north": "axis"})
    env.reset()
    state = game.new_initial_state()
    index = state.legal_actions()[0]
    assert state.action_to_string(index) == env.notation(index)
    state.apply_action(index)
    env.step(index)
    assert np.array_equal(state.observation_tensor(0), env.observe("axis")["observation"])
    assert make_observation(game).dict["planes"].shape == env.codec.shapes["planes"]
    assert state.information_state_string(1) == state.history_str()


@pytest.mark.parametrize("count", [0, 1])
@pytest.mark.parametrize(
    ("action", "words"), [(6, "not legal"), (-1, "range"), (10**20, "range"), ("x", "whole number")]
)
def test_a_bad_action_or_face_is_refused_and_changes_nothing(count, action, words):
    state = walked(count=count)
    before = (state.history(), str(state))
    with pytest.raises(sandtable.IllegalAction, match=f"{words}.*legal_actions"):
        state.apply_action(action)
    with pytest.raises(sandtable.IllegalAction, match="legal_actions"):
        state.child(7)
    assert (state.history(), str(state)) == before


@pytest.mark.parametrize(
    ("scenario", "factored"), [("gazala/rush", True), ("levant/litani", False)]
)
def test_a_sandtable_player_is_a_bot(scenario, factored):
    game, noise = rl.openspiel_game(scenario, factored=factored), np.random.RandomState(1)
    bots = [UniformRandomBot(0, noise), rl.openspiel_bot("scripted", 1)]
    for _ in range(2):
        state = game.new_initial_state()
        assert evaluate_bots.evaluate_bots(state, bots, noise) == [-1, 1]
    assert sandtable.load(state.to_game().record()).winner == "allies"


def test_a_free_order_takes_the_last_number_and_survives_serialising():
    state = rl.openspiel_game("kasserine/gap").new_initial_state()
    last = state.num_distinct_actions() - 1
    assert last not in state.legal_actions()
    assert state.actions_for("ask air") == [last]
    twin = pickle.loads(pickle.dumps(state))
    assert twin.action_to_string(last) == "ask air"
    twin.apply_action(last)
    assert last not in twin.legal_actions()
    assert twin.to_game().record()["steps"][-1]["action"] == "ask air"


def test_the_benchmark_adds_up_its_parts():
    lines = [f"game {n:2}: search {'won' if n < 10 else 'lost'} 9-6" for n in (*range(1, 11), 3)]
    expected = "10 games: 9 won, 0 drawn, 1 lost. Score 90.0%, 95% interval 55.5% to 99.7%."
    assert mcts.total("\n".join(lines)) == expected
