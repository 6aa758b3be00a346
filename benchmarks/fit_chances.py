"""Fit the weights of the Levant or the Kasserine judge to scripted games, and write them.

python -m benchmarks.fit_chances levant [GAMES OF EACH SCENARIO] [SEED]
"""

import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

import sandtable
from sandtable.bots.search import axis_chance
from sandtable.engine.judge import Judge
from sandtable.engine.parts import part
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.kasserine.judge import prospects as battles
from sandtable.games.kasserine.judge import weights as kasserine_weights
from sandtable.games.kasserine.ledger import victory
from sandtable.games.levant.judge import prospects as campaigns
from sandtable.games.levant.judge import sieges
from sandtable.games.levant.judge import weights as levant_weights
from tests.playing import scenarios_of

RIDGE = 2e-4
HEADER = '''"""Fitted to scripted games by `python -m benchmarks.fit_chances {}`."""

from typing import Final
'''


class Played(NamedTuple):
    scenario: Any
    positions: list[Any]  # One from each segment, or each player turn.
    end: Any

    def axis_won(self) -> float:
        return axis_chance(part(self.scenario, Judge), self.end)


def play(scenario: str, seed: int) -> Played:
    game, random, positions = sandtable.new_game(scenario, seed=seed), Random(seed), {}
    while game.to_act:
        state = game.position
        stretch = state.program[state.step].segment if hasattr(state, "program") else state.side
        if (state.turn, stretch) not in positions:
            positions[state.turn, stretch] = state.copy(state.dice)
        game.apply(game.scenario.scripted(state, random))
    return Played(game.scenario, list(positions.values()), game.position)


def places(game: Played, state, held: bool):
    rules = state.setting.data.victory
    for hex in map(state.theatre.find, [rules.hold] if rules.hold else rules.points):
        if (state.allied_places >> hex & 1) == held:
            describe = sieges.keeping if held else sieges.taking
            yield describe(state, hex), game.end.allied_places >> hex & 1


def sieges_of(game: Played, state, sole_aim: bool):
    if bool(state.setting.data.victory.hold) == sole_aim:
        yield from places(game, state, False)


def scores(game: Played, state, by_die: bool):
    rules = state.setting.data.victory
    if not rules.hold and (rules.allied_score is None) == by_die:
        yield campaigns.scoring(state), 1 - game.axis_won()


def fights(game: Played, state):
    for name in state.holders:
        result = {AXIS: 1, ALLIES: 0}.get(victory.standing(game.end, name), 0.5)
        yield battles.fight(state, name), result


def whole_battles(game: Played, state):
    if len(state.holders) > 1:
        yield battles.battle(state), game.axis_won()


# Each model's examples. The later models rest on the earlier.
MODELS = {
    "levant": {
        "TAKING": lambda game, state: sieges_of(game, state, False),
        "STORMING": lambda game, state: sieges_of(game, state, True),
        "KEEPING": lambda game, state: places(game, state, True),
        "SCORE": lambda game, state: scores(game, state, False),
        "SURRENDER": lambda game, state: scores(game, state, True),
    },
    "kasserine": {"FIGHT": fights, "BATTLE": whole_battles},
}


def regress(games: list[Played], examples) -> dict[str, float]:
    """Return a logistic regression in which each scenario counts the same."""
    rows = [
        (features, result, game.scenario.id)
        for game in games
        for state in game.positions
        for features, result in examples(game, state)
        if features
    ]
    names, counts = list(rows[0][0]), Counter(id for *_, id in rows)
    x = np.array([[features[name] for name in names] for features, *_ in rows])
    y = np.array([result for _, result, _ in rows])
    share = np.array([1 / counts[id] / len(counts) for *_, id in rows])

    def loss(w):
        z = x @ w
        slope = x.T @ (share * (expit(z) - y)) + RIDGE * w
        return share @ (np.logaddexp(0, z) - y * z) + RIDGE * w @ w / 2, slope

    # A judge signs its features so that more is better. That keeps it sane in unseen scenarios.
    bounds = [(None if name.startswith("base") else 0, None) for name in names]
    found = minimize(loss, np.zeros(len(names)), jac=True, bounds=bounds).x
    return {name: round(float(weight), 3) for name, weight in zip(names, found, strict=True)}


def fit(name: str, games: list[Played]) -> str:
    """Put new weights to use, and return them as the source of their module."""
    module = {"levant": levant_weights, "kasserine": kasserine_weights}[name]
    source = HEADER.format(name)
    for model, examples in MODELS[name].items():
        weights = regress(games, examples)
        getattr(module, model).update(weights)
        lines = "".join(f'    "{key}": {value},\n' for key, value in weights.items() if value)
        source += f"\n{model}: Final = {{\n{lines}}}\n"
    return source


def report(games: list[Played]) -> None:
    """Print each scenario's Brier score, and how often the Axis won for each fifth of `chance`."""
    for scenario in dict.fromkeys(game.scenario for game in games):
        own, judge = [game for game in games if game.scenario is scenario], part(scenario, Judge)
        said, won = np.array([(judge.chance(s), g.axis_won()) for g in own for s in g.positions]).T
        fifths = [np.minimum(said * 5, 4).astype(int) == n for n in range(5)]
        cells = [f"{said[each].mean():.2f}:{won[each].mean():.2f}" for each in fifths if each.any()]
        brier = f"Brier {np.mean((said - won) ** 2):.3f} against {won.var():.3f} for a constant"
        print(f"{scenario.id:18}{len(own):4} games, {brier}; said:won {' '.join(cells)}")


if __name__ == "__main__":
    name = sys.argv[1]
    count, first = [int(number) for number in sys.argv[2:4]] + [200, 0][len(sys.argv) - 2 :]
    played = [play(id, first + n) for n in range(count) for id in scenarios_of(name)]
    split = len(played) * 4 // 5
    Path(f"src/sandtable/games/{name}/judge/weights.py").write_text(
        fit(name, played[:split]), encoding="utf-8"
    )
    report(played[split:])
