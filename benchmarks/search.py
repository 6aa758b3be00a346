"""The search player against another. Each pairing is played twice, with the seats swapped.

python -m benchmarks.search gazala --games 200 --playouts 200
"""

import argparse
import os
import time
from collections import defaultdict
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

import sandtable
from sandtable.engine.sides import SIDES, opponent
from sandtable.studies.workers import pool
from tests.playing import drawn_game, scenarios_of


class Result(NamedTuple):
    score: float  # A draw is half.
    thoughts: list[float]  # CPU seconds for each decision.


def play(scenario: str, seed: int, side: str, given: argparse.Namespace) -> Result:
    game, random = drawn_game(scenario, seed), Random(seed)
    seeds = {each: random.getrandbits(32) for each in SIDES}
    player = sandtable.new_player(given.player, seeds[side], given.playouts, given.seconds)
    other = sandtable.new_player(given.against, seeds[opponent(side)], given.against_playouts)
    thoughts = []
    while game.to_act:
        if game.to_act == side:
            started = time.process_time()
            action = player.choose(game)
            thoughts.append(time.process_time() - started)
        else:
            action = other.choose(game)
        game.apply(action)
    return Result(0.5 if game.winner is None else float(game.winner == side), thoughts)


def play_pair(job: tuple[str, int, argparse.Namespace]) -> list[Result]:
    scenario, seed, given = job
    return [play(scenario, seed, side, given) for side in SIDES]


def summary(pairs: list[list[Result]]) -> str:
    """The two games of a pairing are not independent, so the interval is over pairings."""
    scores = [mean(result.score for result in pair) for pair in pairs]
    margin = 1.96 * stdev(scores) / len(scores) ** 0.5 if len(scores) > 1 else 1.0
    results = [result for pair in pairs for result in pair]
    won, drawn, lost = (sum(each.score == score for each in results) for score in (1, 0.5, 0))
    thoughts = [thought for result in results for thought in result.thoughts]
    low, high = max(mean(scores) - margin, 0), min(mean(scores) + margin, 1)
    return (
        f"{mean(scores):6.1%} (95%: {low:.1%} to {high:.1%})  +{won} ={drawn} -{lost}"
        f"  CPU {sum(thoughts) / len(results):.2f} s a game,"
        f" {1000 * mean(thoughts):.0f} ms a decision, {max(thoughts):.2f} s at most"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="+", help="ids, or a game's name for all of its own")
    parser.add_argument("--games", type=int, default=200, help="in all, shared by the scenarios")
    parser.add_argument("--player", default="search")
    parser.add_argument("--playouts", type=int)
    parser.add_argument("--seconds", type=float)
    parser.add_argument("--against", default="scripted")
    parser.add_argument("--against-playouts", type=int)
    parser.add_argument("--seed", type=int, default=7_000_000, help="of the first pairing")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    given = parser.parse_args()
    ids = [id for name in given.scenarios for id in ([name] if "/" in name else scenarios_of(name))]
    jobs = [(ids[n % len(ids)], given.seed + n, given) for n in range((given.games + 1) // 2)]
    pairs, by_scenario = [], defaultdict(list)
    with pool(given.workers) as workers:
        played = (workers.map if given.workers > 1 else map)(play_pair, jobs)
        for (scenario, *_), pair in zip(jobs, played, strict=True):
            pairs.append(pair)
            by_scenario[scenario].append(pair)
            print(f"{2 * len(pairs):4} games {summary(pairs)}", flush=True)
    for scenario, own in [*by_scenario.items(), ("All", pairs)]:
        print(f"{scenario:28}{summary(own)}")


if __name__ == "__main__":
    main()
