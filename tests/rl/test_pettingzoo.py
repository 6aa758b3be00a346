import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import sandtable
from sandtable import rl
from sandtable.engine.actions import Action
from sandtable.engine.sides import opponent
from tests.playing import SCENARIOS

SHORT = ["gazala/clearing-the-boxes", "levant/litani", "kasserine/gap"]
# PettingZoo would rather that agents were numbered, and that every space were a plain one.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def open_indices(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"])


def stepped(scenario="gazala/rush", count=0, seed=1, **settings):
    env, random = rl.env(scenario, **settings), Random(seed)
    env.reset(seed=seed)
    for _ in range(count):
        if not env.game.over:
            env.step(random.choice(open_indices(env)))
    return env


def named(env, side, section):
    values = env.codec.split(env.observe(side)["observation"])[section]
    return dict(
        zip(env.codec.names[section], values.T if section == "pieces" else values, strict=True)
    )


def reachable(choice):
    for index in choice.options:
        after = choice.after(index)
        yield from [after] if isinstance(after, Action) else reachable(after)


@pytest.mark.parametrize("scenario", SHORT)
def test_pettingzoos_own_tests_pass(scenario):
    api_test(rl.env(scenario), 150)
    seed_test(lambda: rl.env(scenario, draw_options=True), 15)


@pytest.mark.parametrize(
    "scenario", ["gazala/rush", "levant/campaign", "kasserine/gap", "kasserine/battle"]
)
def test_the_docs_give_the_sizes_of_the_spaces(scenario):
    page = (Path(__file__).parents[2] / "docs/environments.md").read_text("utf-8")
    start = "| Any of Gazala" if "gazala" in scenario else f"| `{scenario}`"
    [row] = [line.strip("| ").split(" | ") for line in page.splitlines() if line.startswith(start)]
    env = stepped(scenario)
    vector = env.observe("axis")["observation"]
    sections = env.codec.split(vector)
    assert row[1:] == [
        f"{env.game.scenario.action_count:,}",
        f"{env.action_space('axis').n:,}",
        ", ".join(f"`{kind}`" for kind in env.codec.groups),
        f"{len(vector):,}",
        *[" × ".join(map(str, sections[name].shape)) for name in ("planes", "pieces")],
    ]


def test_a_fourth_game_needs_no_part(fourth):
    api_test(rl.env(fourth), 10)
    first, second = (stepped(fourth, 3, seed, render_mode="ansi") for seed in (1, 2))
    assert first.game.position.totals != second.game.position.totals
    assert not np.array_equal(first.state()[6:], second.state()[6:])
    assert f"faces: {first.game.position.totals}" in first.render()
    assert stepped(fourth, render_mode="rgb_array").render().shape == (600, 800, 3)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_picks_lead_to_exactly_the_legal_actions_and_names_keep_their_order(scenario):
    env, random = stepped(scenario, draw_options=True), Random(2)
    codec = env.codec
    for n in range(200 if scenario in SHORT or "gazala" in scenario else 12):
        game = env.game
        if game.over:
            break
        legal, position = game.legal_actions(), game.position
        assert sorted(map(str, reachable(codec.choice(position)))) == sorted(map(str, legal))
        if n % 10 == 0:
            rows = codec.encoding.pieces(position, game.to_act)
            assert {tuple(row) for row in rows} == {tuple(codec.names["pieces"])}
        action, expected = random.choice(legal), game.clone()
        expected.apply(action)
        *early, last = env.indices(str(action))
        for index in early:
            assert action.text.startswith(env.notation(index).removesuffix("..."))
            env.step(index)
        assert env.notation(last) == action.text
        env.step(last)
        if n % 10 == 0:
            assert game.scenario.save(game.position) == game.scenario.save(expected.position)


def test_a_seed_gives_the_game_of_new_game_and_fixes_the_later_ones():
    def secrets(seed):
        env, found = stepped(seed=seed), []
        for _ in range(3):
            found.append(env.game.record()["dice"]["secret"])
            env.reset()
        return found

    assert secrets(5) == secrets(5)
    assert len({*secrets(5), *secrets(6)}) == 6
    assert secrets(5)[0] == sandtable.new_game("gazala/rush", 5).record()["dice"]["secret"]


def test_drawn_options_keep_those_that_are_given():
    env = stepped(options={"axis_group": "ariete"}, draw_options=True)
    drawn = [env.reset() or env.game.options for _ in range(8)]
    assert {options["axis_group"] for options in drawn} == {"ariete"}
    assert len({options["allies_group"] for options in drawn}) > 1


def test_the_options_of_a_reset_hold_for_that_game():
    env = stepped(options={"north": "axis", "axis_group": "trento"})
    env.reset(options={"north": "allies"})
    assert (env.game.options["north"], env.game.options["axis_group"]) == ("allies", "trento")
    env.reset()
    assert env.game.options["north"] == "axis"


def test_a_move_made_on_the_game_itself_is_noticed():
    env = stepped()
    env.game.apply(env.game.legal_actions()[0])
    for use in (env.last, lambda: env.step(0)):
        with pytest.raises(sandtable.IllegalAction, match=r"Make it with env.play\(\)"):
            use()
    env.play(env.game.legal_actions()[0])
    assert env.last()[0]["action_mask"].any()


def test_pixels_without_pillow_name_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(ImportError, match=r"Pillow.*sandtable\[rl\]"):
        rl.env("gazala/rush", render_mode="rgb_array")


def test_the_winner_alone_is_rewarded_and_only_at_the_end():
    env, earned = stepped(), dict.fromkeys(["axis", "allies"], 0)
    players = {
        "axis": sandtable.new_player("random", 1),
        "allies": sandtable.new_player("scripted", 1),
    }
    for agent in env.agent_iter():
        _, reward, over, _, info = env.last(observe=False)
        earned[agent] += reward
        assert info["scores"] == env.game.scores
        env.step(None) if over else env.play(players[agent].choose(env.game))
    assert (env.game.winner, earned) == ("allies", {"axis": -1, "allies": 1})


def test_an_observation_shows_a_unit_to_both_sides_and_what_is_half_chosen():
    env = stepped(options={"north": "axis", "axis_group": "ariete"})
    slot = env.game.parse("M13-1 deploy F1").piece
    assert env.indices("M13-1 deploy F1") == [slot, env.codec.groups["hex"][5]]
    assert env.notation(slot) == "M13-1 deploy ..."
    env.step(slot)
    chosen = env.codec.split(env.observe("axis")["observation"])["chosen"]
    assert (chosen[slot], chosen.sum()) == (1, 2)
    assert not env.observe("allies")["action_mask"].any()
    env.step(env.codec.groups["hex"][5])
    for side, whose, row in (
        ("axis", "own", slot),
        ("allies", "enemy", env.codec.groups["enemy"][slot]),
    ):
        assert np.argwhere(named(env, side, "planes")[f"{whose} armour"]).tolist() == [[0, 5]]
        assert np.flatnonzero(named(env, side, "pieces")["on map"]).tolist() == [row]
        assert named(env, side, "facts")["north"] == (side == "axis")
    assert named(env, "axis", "facts")["stage deploy"] == 1
    assert np.argwhere(named(env, "axis", "planes")["oasis"]).tolist() == [[5, 2]]


@pytest.mark.parametrize("scenario", SHORT)
def test_each_side_sees_the_others_forces_as_the_enemys_and_never_the_dice(scenario):
    env = stepped(scenario, 60)
    side, game = env.agent_selection, env.game
    own, other = named(env, side, "planes"), named(env, opponent(side), "planes")
    forces = "teams" if "own teams" in own else "units"
    assert own[f"own {forces}"].any()
    assert np.array_equal(own[f"own {forces}"], other[f"enemy {forces}"])
    seen = [env.codec.encode(game.clone(seed=seed).position, side) for seed in (1, 2)]
    assert np.array_equal(*seen)


@pytest.mark.parametrize(
    ("index", "words"),
    [(150, "150 is not legal now"), (-1, "out of the range 0 to 185"), (10**30, "out of the range"),
     (None, "whole number"), (1.0, "whole number"), ("done", "whole number")],
)  # fmt: skip
def test_a_bad_index_is_refused_and_changes_nothing(index, words):
    env = stepped(count=1)
    before = env.observe(env.agent_selection)
    with pytest.raises(sandtable.IllegalAction, match=f"{words}.*action_mask"):
        env.step(index)
    after = env.observe(env.agent_selection)
    assert all(np.array_equal(before[key], after[key]) for key in before)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: rl.env("gazala/rash"), "Did you mean 'gazala/rush'"),
        (lambda: rl.env("gazala/rush", {"north": "up"}), "Unknown north"),
        (lambda: rl.env("gazala/rush", render_mode="png"), "Choose from: human"),
        (lambda: rl.env("gazala/rush").step(0), r"reset\(\) first"),
        (lambda: rl.env("gazala/rush").last(), r"reset\(\) first"),
        (lambda: rl.env("gazala/rush").agent_iter(), r"reset\(\) first"),
        (lambda: stepped().reset(options={"nort": "axis"}), "Did you mean 'north'"),
        (lambda: stepped().step("Coy-1 deploy A1"), r"env.play\(\) for a Sandtable action"),
        (lambda: rl.env("gazala/rush").reset(seed="x"), "whole number"),
        (lambda: stepped().observe("player_0"), "Unknown agent"),
        (lambda: stepped(count=999).step(0), "game is over"),
    ],
)
def test_other_mistakes_say_what_to_do(mistake, words):
    with pytest.raises(sandtable.SandtableError, match=words):
        mistake()


def test_unfactored_indices_are_action_ids():
    env = stepped(count=5, factored=False)
    assert list(open_indices(env)) == sorted(action.id for action in env.game.legal_actions())


def test_a_pickled_environment_goes_on_from_the_same_half_made_choice():
    env = stepped(count=1)
    twin = pickle.loads(pickle.dumps(env))
    for _ in range(60):
        assert np.array_equal(env.state(), twin.state())
        index = open_indices(env)[-1]
        env.step(index)
        twin.step(index)


@pytest.mark.parametrize("scenario", SHORT)
def test_pictures_show_the_pieces(scenario, capsys):
    env = stepped(scenario, 60, render_mode="ansi")
    counter = env.codec.encoding.counters(env.game.position)[0]
    text = env.render()
    assert f"{counter.name} {counter.state}" in " ".join(text.split())
    env.render_mode = "human"
    assert (env.render(), capsys.readouterr().out.strip()) == (None, text)
    if "levant" in scenario:
        env.render_mode = "rgb_array"
        late, early = env.render(), env.reset() or env.render()
        assert (late.dtype, late.shape, late.shape[2]) == (np.uint8, early.shape, 3)
        assert (late != early)[40:].any()


def test_importing_sandtable_is_light_and_a_missing_extra_is_named():
    code = """
import sys, sandtable
assert not {"numpy", "pettingzoo", "pyspiel"} & set(sys.modules)
sys.modules.update(pettingzoo=None, pyspiel=None)
for make in (sandtable.rl.env, sandtable.rl.openspiel_game):
    try:
        make("gazala/rush")
    except ImportError as error:
        print(error)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.count('pip install "sandtable[rl]"') == 2


def test_the_example_saves_weights_that_play_as_a_users_own_player(tmp_path, monkeypatch, capsys):
    from examples import train

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["train.py", "--games", "4", "--trials", "2"])
    train.main()
    assert "Against random" in capsys.readouterr().out
    assert np.load("weights.npy").any()
    player = sandtable.new_player(f"{Path(train.__file__)}:Agent", 1)
    game = sandtable.new_game("gazala/vital-crossroads", 1)
    while not game.over:
        game.apply(player.choose(game))
