"""Fit the weights of Gazala's judge by self-play, and write them after each round.

python -m benchmarks.fit --rounds 40 --games 300 [--afresh]

The policy follows its natural gradient, and the evaluation is both its critic and what
the search and the coach read. Half of the games are against the scripted player.
"""

import argparse
import gc
import json
import time
import tomllib
from collections import deque
from math import exp
from pathlib import Path
from random import Random

import numpy as np
from scipy.signal import lfilter

from benchmarks.fit_net import BATCH, BATCHES, Net
from sandtable.engine import catalogue
from sandtable.engine.dice import Dice
from sandtable.engine.game import new_game
from sandtable.engine.sides import ALLIES, AXIS, SIDES
from sandtable.games.gazala.judge import outlook, policy, terms
from sandtable.games.gazala.judge.weights import Weights
from tests.playing import drawn_game, scenarios_of

FILE = Path(__file__).parents[1] / "src/sandtable/games/gazala/judge/weights.toml"
TABLES = scenarios_of("gazala")
LEARNERS = (SIDES, (AXIS,), SIDES, (ALLIES,))

REROLLS = 2  # Each roll is made again this often, to take some luck out of what followed.
# TD(lambda), for each action. The policy's is shorter, because luck drowns its small gains.
VALUE_TRACE, POLICY_TRACE = 0.96, 0.85
HINGES = 24
WINDOW = 20  # Rounds of games that the evaluation is fitted to.
POLICIES_AVERAGED, NETS_AVERAGED = 20, 8
RIDGE = 800  # Decisions' worth of doubt about each weight, and more for those of a setting.
SETTING_RIDGE = 30
UNLIKELY = 0.004  # Actions less likely than this are left out of the gradient.

# About what the scripted player does, in points, and the log odds that a point is worth.
SHARPNESS = 12
START = {
    **dict.fromkeys(["progress", "shot", "shot after moving", "scouting or smoke"], 1.0),
    **dict.fromkeys(["risk on the way", "risk on the way, exposed", "overwatch"], -1.0),
    **dict.fromkeys(["patience", "best progress on offer"], -1.0),
    **dict.fromkeys(["advance", "march", "assault", "leave a trench", "costs two"], -0.07),
    "next shot": 0.5,
    "assault value": 1.0,
    "own order": -0.55,
    "dig": 0.02,
    "under fire this turn": -0.22,
    "under fire next turn": -0.4,
    "under fire that others share": 0.4,
    "under fire of the pinned": -0.26,
    "open to assault this turn": -0.09,
    "open to assault next turn": -0.16,
    "the scripted choice": 0.15,
    "go first": 0.05,
    "spoil a shot": 0.4,
    "stop an assault": 0.4,
}

# As the attacker, it is bolder than pays.
ATTACKING = {"progress": -0.42, "risk on the way": -0.67, "risk on the way, exposed": -0.67}


class Round:
    """Some games. Each position's last lead says which side alone is the learner, if any."""

    def __init__(self, weights: Weights, seeds: range) -> None:
        self.rows: list[np.ndarray] = []
        self.ends: list[float] = []  # The result, in the rows of finished games, or else NaN.
        self.games: list[tuple[np.ndarray, np.ndarray, int]] = []
        self.decisions: list[tuple[int, int, np.ndarray]] = []
        self.scores: dict[str, list[float]] = {table: [] for table in TABLES}
        for seed in seeds:
            self._play(weights, seed)
        rows = np.stack(self.rows)
        self.rows = []
        self.levels, self.leads = rows[:, : self.width], rows[:, self.width :]
        self.results = np.array(self.ends)
        self.steps = np.concatenate([steps for steps, _, _ in self.games])

    def _note(self, scenario, state, edge: int) -> int:
        levels, leads = outlook.figures(state)
        self.width = len(levels)
        self.rows.append(np.array([*levels, *leads, edge], np.float32))
        if state.to_act:
            self.ends.append(np.nan)
        else:
            scores = scenario.scores(state)
            self.ends.append((1 + np.sign(scores[AXIS] - scores[ALLIES])) / 2)
        return len(self.rows) - 1

    def _play(self, weights: Weights, seed: int) -> None:
        # Each draw of groups is played by every set of learners, which keeps the caches warm.
        draw, learners = seed // len(LEARNERS), LEARNERS[seed % len(LEARNERS)]
        table, random = TABLES[draw % len(TABLES)], Random(seed)
        game = new_game(table, seed, catalogue.find(table).drawn((), Random(draw)))
        scenario, state = game.scenario, game.position
        edge = (AXIS in learners) - (ALLIES in learners)
        steps, outcomes, row = [], [], self._note(scenario, state, edge)
        while state.to_act:
            if state.to_act in learners:
                tallies = policy.tallies(state, weights, random, True)
                action = self._sample(tallies, random, row, 1 if state.to_act == AXIS else -1)
            else:
                action = scenario.scripted(state, random)
            before, rolled = state.copy(state.dice), state.dice.offset
            scenario.play(state, action)
            steps.append(row)
            row = self._note(scenario, state, edge)
            others = [row] * REROLLS
            for index in range(REROLLS if state.dice.offset > rolled else 0):
                other = before.copy(Dice(random.randbytes(32)))
                scenario.play(other, action)
                others[index] = self._note(scenario, other, edge)
            outcomes.append([row, *others])
        self.games.append((np.array(steps), np.array(outcomes), edge))
        if edge:
            self.scores[table].append(self.ends[row] if edge > 0 else 1 - self.ends[row])

    def _sample(self, tallies, random: Random, row: int, sign: int):
        odds = [exp(tally.score - tallies[0].score) for tally in tallies]
        chosen, total = random.choices(tallies, odds)[0], sum(odds)
        slopes: dict[tuple, list[float]] = {}
        for tally, each in zip(tallies, odds, strict=True):
            share = (tally is chosen) - each / total
            if abs(share) > UNLIKELY and tally.items:
                slope = slopes.get(tally.setting) or [0.0] * len(terms.NAMES)
                slopes[tally.setting] = slope
                for term, amount in tally.items:
                    slope[term] += share * amount
        if slopes:
            packed = np.array([[*key, *slope] for key, slope in slopes.items()], np.float32)
            self.decisions.append((row, sign, packed))
        return chosen.action

    def appraise(self, net: Net, trace: float) -> tuple[np.ndarray, np.ndarray]:
        """Return each row's chance, and by how much what followed it went better for the Axis."""
        chances = np.where(
            np.isnan(self.results), net.chances(self.levels, self.leads), self.results
        )
        gains = np.zeros(len(chances))
        for steps, outcomes, _ in self.games:
            surprises = chances[outcomes].mean(axis=1) - chances[steps]
            gains[steps] = lfilter([1], [1, -trace], surprises[::-1])[::-1]
        return chances, gains

    def calibration(self, chances: np.ndarray) -> str:
        """Score the chances of the self-play games, in which both sides are equals."""
        games = [(steps, outcomes[-1, 0]) for steps, outcomes, edge in self.games if not edge]
        said = np.concatenate([chances[steps] for steps, _ in games])
        came = np.concatenate([np.full(len(steps), self.results[end]) for steps, end in games])
        said, came = np.concatenate([said, 1 - said]), np.concatenate([came, 1 - came])
        tenths = np.minimum(said * 10, 9).astype(int)
        error = np.abs(np.bincount(tenths, said - came)).sum() / len(said)
        return f"Brier {np.mean((said - came) ** 2):.3f}, off by {error:.1%}"


def examples(rounds: deque[Round], net: Net) -> list[np.ndarray]:
    """Return the levels and leads of some positions, and the chances that they should have had."""
    samples = []
    for played in rounds:
        rows = net.random.choice(played.steps, BATCHES * BATCH // len(rounds))
        chances, gains = played.appraise(net, VALUE_TRACE)
        samples.append((played.levels[rows], played.leads[rows], (chances + gains)[rows]))
    return [np.concatenate(part, dtype="f") for part in zip(*samples, strict=True)]


def natural_gradient(played: Round, gains: np.ndarray) -> np.ndarray:
    """Regress each decision's gain on the slope of its log likelihood, with a ridge."""
    settings, size = len(terms.SETTINGS), len(terms.NAMES) * len(terms.SETTINGS)
    fisher, pull, seen = np.zeros((size, size)), np.zeros(size), np.ones(len(terms.NAMES))
    for first in range(0, len(played.decisions), 4000):
        chunk = played.decisions[first : first + 4000]
        slopes = np.stack(
            [(each[:, settings:].T @ each[:, :settings]).ravel() for *_, each in chunk]
        )
        fisher += slopes.T @ slopes
        pull += np.array([sign * gains[row] for row, sign, _ in chunk], np.float32) @ slopes
        seen += (np.abs(slopes[:, ::settings]) > 1e-4).sum(axis=0)
    typical = (np.diag(fisher)[::settings] + 0.1) / seen
    ridge = RIDGE * np.outer(typical, [1] + [SETTING_RIDGE] * (settings - 1)).ravel()
    return np.linalg.solve(fisher + np.diag(ridge), pull).reshape(-1, settings)


def first_weights(random: np.random.Generator) -> dict:
    levels, leads = outlook.figures(drawn_game(TABLES[0], 0).position)
    rest = [0.0] * (len(terms.SETTINGS) - 2)
    return {
        "linear": [0.0] * len(leads),
        "outputs": random.normal(0, 0.05, HINGES).tolist(),
        "levels": random.normal(0, 0.1, (HINGES, len(levels))).tolist(),
        "leads": random.normal(0, 0.1, (HINGES, len(leads))).tolist(),
        "policy": {
            name: [SHARPNESS * each.get(name, 0.0) for each in (START, ATTACKING)] + rest
            for name in terms.NAMES
        },
    }


def averaged(recent: list[dict]) -> dict:
    """Each round's weights wander about the best, so their mean plays better than the last."""
    net = {
        key: np.mean([each[key] for each in recent[-NETS_AVERAGED:]], axis=0).round(4).tolist()
        for key in ("linear", "outputs", "levels", "leads")
    }
    policy = {
        name: np.mean([each["policy"][name] for each in recent], axis=0).round(3).tolist()
        for name in terms.NAMES
    }
    return {**net, "policy": policy}


def write(data: dict, path: Path) -> None:
    lines = [
        "# Written by benchmarks/fit.py.",
        *(f"{key} = {data[key]}" for key in ("linear", "outputs")),
    ]
    for key in ("levels", "leads"):
        lines += [f"{key} = [", *(f"  {row}," for row in data[key]), "]"]
    lines += ["", f"# Columns: {', '.join(terms.SETTINGS)}.", "[policy]"]
    lines += [f"{json.dumps(name)} = {row}" for name, row in data["policy"].items()]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--games", type=int, default=300, help="in each round")
    parser.add_argument("--step", type=float, default=130, help="log odds for a gain of 1")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--afresh", action="store_true", help="forget the present weights")
    parser.add_argument("--file", type=Path, default=FILE)
    given = parser.parse_args()
    gc.set_threshold(100_000)  # Tallies come and go by the million, and are in no cycles.
    random = np.random.default_rng(given.seed)
    data = first_weights(random) if given.afresh else tomllib.loads(given.file.read_text("utf-8"))
    net, rounds = Net(data, random), deque[Round](maxlen=WINDOW)
    table = np.array([data["policy"][name] for name in terms.NAMES])
    recent = deque[dict](maxlen=POLICIES_AVERAGED)
    for number in range(given.rounds):
        first = given.seed + number * given.games
        played = Round(Weights(data), range(first, first + given.games))
        rounds.append(played)
        chances, gains = played.appraise(net, POLICY_TRACE)  # Before the net has seen these games.
        if number or not given.afresh:
            table += given.step * natural_gradient(played, gains)
        played.decisions = []
        net.fit(*examples(rounds, net))
        data = {
            **net.data(),
            "policy": dict(zip(terms.NAMES, table.round(3).tolist(), strict=True)),
        }
        recent.append(data)
        write(averaged(list(recent)), given.file)
        scores = [np.mean(each) for each in played.scores.values()]
        tables = " ".join(f"{each:.0%}" for each in scores)
        print(
            f"Round {number + 1}, {time.process_time():.0f} s: {np.mean(scores):.0%}"
            f" against scripted ({tables}), {played.calibration(chances)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
