"""`search` against OpenSpiel's Python MCTS with one random rollout, on Gazala.

python -m benchmarks.mcts [FIRST LAST] [--playouts 200] [--simulations 200]

Games 1 and 2 share a table, groups and options, with the players swapped, and so on to game 40.
Each game depends only on its number, so a run can be split. To add up the parts:

python -m benchmarks.mcts --total PART.txt PART.txt
"""

import argparse
import re
import time
from pathlib import Path
from random import Random

import numpy as np
from open_spiel.python.algorithms.mcts import MCTSBot, RandomRolloutEvaluator
from scipy.stats import beta

import sandtable
from sandtable.engine import catalogue
from sandtable.engine.sides import SIDES
from tests.playing import scenarios_of

UCT_C = 2  # As in OpenSpiel's own example, for returns between -1 and 1.
RESULTS = {1: "won", 0: "drew", -1: "lost"}


def play(number: int, playouts: int, simulations: int) -> str:
    """Play one game, and return the line that reports it."""
    pairing, seat = divmod(number - 1, 2)
    tables, random = scenarios_of("gazala"), Random(f"mcts/game {number}")
    table = tables[pairing % len(tables)]
    options = catalogue.find(table).drawn((), Random(f"mcts/pairing {pairing}"))
    game = sandtable.rl.openspiel_game(table, options)
    noise = np.random.RandomState(random.getrandbits(32))
    bots = {
        seat: sandtable.rl.openspiel_bot("search", random.getrandbits(64), playouts=playouts),
        1 - seat: MCTSBot(
            game, UCT_C, simulations, RandomRolloutEvaluator(1, noise), random_state=noise
        ),
    }
    # Both games of a pairing roll alike for who is North, so the players swap ends too.
    dice = Random(f"mcts/dice {pairing}")
    state, seconds, decisions = game.new_initial_state(), [0.0, 0.0], [0, 0]
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(dice.choice(state.legal_actions()))
            continue
        player, started = state.current_player(), time.process_time()
        state.apply_action(bots[player].step(state))
        seconds[player] += time.process_time() - started
        decisions[player] += 1
    scores = state.to_game().scores
    return (
        f"game {number:2}: search {RESULTS[state.returns()[seat]]}"
        f" {scores[SIDES[seat]]}-{scores[SIDES[1 - seat]]} as {SIDES[seat]} on {table},"
        f" {options['axis_group']} against {options['allies_group']}."
        f" CPU: search {seconds[seat]:.1f} s for {decisions[seat]} decisions,"
        f" MCTS {seconds[1 - seat]:.1f} s for {decisions[1 - seat]}"
    )


def total(lines: str) -> str:
    """Score a draw as half a win. The interval is Clopper and Pearson's."""
    results = list(dict(re.findall(r"game +(\d+): search (\w+)", lines)).values())
    won, drew, lost = (results.count(word) for word in RESULTS.values())
    points, dropped = won + drew / 2, lost + drew / 2
    low = beta.ppf(0.025, points, dropped + 1) if points else 0
    high = beta.ppf(0.975, points + 1, dropped) if dropped else 1
    return (
        f"{len(results)} games: {won} won, {drew} drawn, {lost} lost."
        f" Score {points / max(len(results), 1):.1%}, 95% interval {low:.1%} to {high:.1%}."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("first", type=int, nargs="?", default=1)
    parser.add_argument("last", type=int, nargs="?", default=40)
    parser.add_argument("--playouts", type=int, default=200)
    parser.add_argument("--simulations", type=int, default=200)
    parser.add_argument("--total", type=Path, nargs="+", default=[])
    asked = parser.parse_args()
    lines = [path.read_text("utf-8") for path in asked.total]
    for number in () if asked.total else range(asked.first, asked.last + 1):
        lines.append(play(number, asked.playouts, asked.simulations))
        print(lines[-1], flush=True)
    print(total("\n".join(lines)))
