"""Random games across all tables and pairs of groups, with every position checked.

python -m benchmarks.random_games [GAMES]
"""

import os
import sys
import time
from itertools import cycle, islice, product
from random import Random

import sandtable
from sandtable.studies.workers import pool
from tests.playing import SCENARIOS, drawn_game, group_pairs, play, play_checking, through_json


def check(job: tuple[int, tuple[str, tuple[str, str], str]]) -> int:
    seed, (scenario, (axis, allies), detach) = job
    game = drawn_game(scenario, seed, axis_group=axis, allies_group=allies, detach_any=detach)
    twin, random = game.clone(), Random(seed)
    actions = play_checking(game, Random(seed))
    # The same game again, saved and loaded at a random step.
    play(twin, random, Random(-seed).randrange(actions))
    loaded = sandtable.load(through_json(twin.record()))
    play(loaded, random)
    assert game.scenario.save(loaded.position) == game.scenario.save(game.position), job
    return actions


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 20_000
    kinds = cycle(product(SCENARIOS, group_pairs(SCENARIOS[0]), ("no", "yes")))
    started = time.perf_counter()
    with pool(os.cpu_count() or 1) as workers:
        lengths = list(workers.map(check, enumerate(islice(kinds, games), 1), chunksize=50))
    print(
        f"{len(lengths):,} games ended with no fault: {sum(lengths):,} actions,"
        f" {min(lengths)} to {max(lengths)} a game, in {time.perf_counter() - started:.0f} s"
    )
