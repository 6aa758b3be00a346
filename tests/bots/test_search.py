"""The search player in every game: its budgets, its blindness to the dice, and its race."""

import json
from random import Random
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

import sandtable
from sandtable.bots import STRATEGIES, budget, remote, search
from sandtable.cli.app import app
from sandtable.engine.judge import Judge
from sandtable.engine.parts import part
from sandtable.engine.sides import AXIS
from tests.playing import played

GAMES = ["gazala/rush", "levant/litani", "kasserine/gap"]


def open_question(scenario):
    """Return a game at a decision with more than one candidate."""
    game, random = sandtable.new_game(scenario, seed=3), Random(3)
    while len(part(game.scenario, Judge).candidates(game.position, Random(0), 3)) < 2:
        game.apply(game.scenario.scripted(game.position, random))
    return game


class Lottery(Judge):
    """Each of the first legal actions has a known worth, hidden under noise."""

    def __init__(self, game, worths, noise):
        super().__init__(game.scenario)
        self.worths = dict(zip(game.legal_actions(), worths, strict=False))
        self.noise, self.side, self.playouts = noise, game.to_act, 0

    def candidates(self, position, random, most):
        return list(self.worths)[:most]

    def play(self, position, action):
        self.action = action

    def play_out(self, position, root, random):
        self.playouts += 1
        luck = Random(f"{random.random()} {self.action}").uniform(-self.noise, self.noise)
        self.result = self.worths.get(self.action, 0.1) + luck

    def chance(self, position):
        return self.result if self.side == AXIS else 1 - self.result


@pytest.fixture
def lottery(monkeypatch):
    def make(worths, noise=0.0, steps=0):
        game = played(steps)
        judge = Lottery(game, worths, noise)
        monkeypatch.setitem(game.scenario.parts, "judge", judge)
        return game, judge

    return make


@pytest.mark.parametrize("scenario", GAMES)
def test_every_player_chooses_alike_whatever_the_dice_to_come(scenario):
    game = open_question(scenario)
    before, twins = game.record(), (game, game.clone(seed=1))
    for name in STRATEGIES:
        choices = {sandtable.new_player(name, 4, playouts=4).choose(each).text for each in twins}
        assert len(choices) == 1
    first, second = (search.weigh(each, Random(4), playouts=4) for each in twins)
    assert [each[1:] for each in first] == [each[1:] for each in second]
    assert remote.question(twins[0]) == remote.question(twins[1])
    assert game.record() == before


@pytest.mark.parametrize("steps", [0, 1])
def test_the_best_candidate_is_found_under_noise_and_gets_most_playouts(lottery, steps):
    game, _ = lottery([0.5, 0.3, 0.45, 0.6, 0.2], noise=0.3, steps=steps)
    best, *others = weighed = search.weigh(game, Random(1), playouts=300)
    assert best.action is game.legal_actions()[3]
    assert best.chance == pytest.approx(0.6, abs=3 * best.error)
    assert best.playouts > others[-1].playouts
    assert [each.chance for each in weighed] == sorted(each.chance for each in weighed)[::-1]


@pytest.mark.parametrize("playouts", [1, 2, 7, 50])
def test_playouts_are_capped(lottery, playouts):
    game, judge = lottery([0.5] * 6, noise=0.4)
    weighed = search.weigh(game, Random(2), playouts=playouts)
    assert 0 < judge.playouts == sum(each.playouts for each in weighed) <= playouts


def test_thought_ends_when_the_time_is_up(lottery, monkeypatch):
    game, judge = lottery([0.5] * 6, noise=0.4)
    clock = SimpleNamespace(perf_counter=lambda: judge.playouts / 100)
    monkeypatch.setattr(budget, "time", clock)
    monkeypatch.setattr(search, "time", clock)
    sandtable.new_player("search", 1, playouts=1000, seconds=0.1).choose(game)
    assert judge.playouts == 10


def test_an_obvious_decision_takes_no_playout_and_a_dull_one_few(lottery):
    game, judge = lottery([0.5])
    assert sandtable.new_player("search").choose(game) is game.legal_actions()[0]
    assert judge.playouts == 0
    game, judge = lottery([0.5] * 3)
    assert sandtable.new_player("search", playouts=999).choose(game) is game.legal_actions()[0]
    assert judge.playouts == 3 * search.FIRST_ROUNDS


def test_a_named_action_is_weighed_as_long_as_the_best(lottery):
    game, _ = lottery([0.5, 0.5, 0.5], noise=0.1)
    poor = game.legal_actions()[-1]
    best, *_, last = search.weigh(game, Random(1), playouts=80, also=[poor.text])
    assert last.action is poor
    assert last.chance == pytest.approx(0.1, abs=0.06)
    assert last.playouts >= best.playouts - 1
    with pytest.raises(sandtable.IllegalAction):
        search.weigh(game, Random(1), also=["fly away"])


def test_a_finished_game_has_nothing_to_weigh():
    with pytest.raises(sandtable.OptionError, match="over"):
        search.weigh(played(), Random(1))


@pytest.mark.parametrize(
    "limit",
    [
        *[{"playouts": bad} for bad in (0, -1, 2.5, "9", True, 10**7)],
        *[{"seconds": bad} for bad in (0, -1, "1", True, float("nan"), float("inf"))],
    ],
)
def test_a_bad_budget_is_refused(limit):
    with pytest.raises(sandtable.OptionError, match=f"{next(iter(limit)).title()} are a"):
        sandtable.new_player("search", **limit)


def test_a_simulation_with_playouts_repeats_exactly(tmp_path):
    command = "simulate gazala/rush --games 1 --seed 5 --axis search --playouts 2 --records"
    for run in "ab":
        assert CliRunner().invoke(app, [*command.split(), str(tmp_path / run)]).exit_code == 0
    first, second = (json.loads(path.read_text("utf-8")) for path in tmp_path.glob("*/*.json"))
    assert first == second
