"""Random play in Sandtable and in two peer engines, measured in one run.

    pip install -e '.[peers]'
    python -m benchmarks.peer_speed [SCENARIO ...]

Every engine gets the same loop from Python: list the legal actions, pick one
at random, apply it, until the game ends. Set-up is included. The engines take
turns and the best round of each counts, in CPU time, because load on the
machine only ever slows a round down. The games differ, so read actions and
games a second together: splitting a decision in two raises only the first.
"""

import random
import sys
import time
import timeit
from collections.abc import Callable
from functools import partial

import sandtable
from tests.playing import played, scenarios_of

Play = Callable[[random.Random], int]
ROUNDS = 3
SECONDS_A_ROUND = 1.5


def play_chess(rng: random.Random) -> int:
    import pyspiel

    state, actions = pyspiel.load_game("chess").new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        actions += 1
    return actions


def play_catan(rng: random.Random) -> int:
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(color) for color in Color], seed=rng.getrandbits(32))
    actions = 0
    while game.winning_color() is None and game.state.num_turns < 1000:
        game.execute(rng.choice(game.state.playable_actions), validate_action=False)
        actions += 1
    return actions


def play_sandtable(scenario: str, rng: random.Random) -> int:
    game, actions = sandtable.new_game(scenario, seed=rng.getrandbits(32)), 0
    while not game.over:
        game.apply(rng.choice(game.legal_actions()))
        actions += 1
    return actions


def one_round(play: Play, rng: random.Random) -> tuple[float, float]:
    """Return actions and games a second."""
    start, actions, games = time.process_time(), 0, 0
    while (spent := time.process_time() - start) < SECONDS_A_ROUND:
        actions += play(rng)
        games += 1
    return actions / spent, games / spent


def measure(scenarios: list[str]) -> dict[str, tuple[float, float]]:
    engines: dict[str, Play] = {"OpenSpiel chess": play_chess, "Catanatron": play_catan}
    engines |= {name: partial(play_sandtable, name) for name in scenarios}
    rng = random.Random(0)
    best = dict.fromkeys(engines, (0.0, 0.0))
    for _ in range(ROUNDS):
        for name, play in engines.items():
            best[name] = max(best[name], one_round(play, rng))
    return best


if __name__ == "__main__":
    rates = measure(sys.argv[1:] or scenarios_of("gazala"))
    chess_actions, chess_games = rates["OpenSpiel chess"]
    print(f"{'':32}{'actions/s':>11}{'x chess':>9}{'games/s':>10}{'x chess':>9}")
    for name, (actions, games) in rates.items():
        print(
            f"{name:32}{actions:11,.0f}{actions / chess_actions:9.2f}"
            f"{games:10.1f}{games / chess_games:9.2f}"
        )
    clone = min(timeit.repeat(played(80).clone, number=10_000, timer=time.process_time))
    print(f"A clone of a Gazala game after 80 actions: {clone * 100:.1f} µs")
