"""Time the odds calculator: the worst of many drawn questions, and the largest that it allows.

Every cache is emptied before each question, and the calculator is made afresh. The time is CPU
time, from the options as text to the answer as JSON.

    python -m benchmarks.odds [--questions N]
"""

import argparse
import gc
import json
import sys
import time
from functools import _lru_cache_wrapper
from itertools import islice
from random import Random
from statistics import median

from sandtable.engine import calculator, catalogue
from sandtable.engine.calculator import Asked
from sandtable.engine.queries import Query

TARGET_MS = 50
SCENARIOS = ("gazala/rush", "levant/campaign", "kasserine/battle")
ARMOUR = {"target": "carrier", "targets": 9, "bailed": 4, "target-hq": True}
LARGEST = {
    ("gazala/rush", "fire"): [
        {"attacker": "grant", "stands": 6, "with": "stuart,pz3j1,l3flame", "quality": "crack"}
        | {"range": 1, "target": "l6", "target-stands": 6, "target-with": "m13,pz2,m14"},
    ],
    ("levant/campaign", "combat"): [
        {"attackers": [f"a{n:02}" for n in (1, 2, 3, *range(5, 10), *range(11, 15))]}
        | {"defenders": "v01,v02,v03,v07,v18", "support": "a33,wellington,cruisers", "river": True},
    ],
    ("kasserine/battle", "shoot"): [
        {"attacker": "hmg", "teams": 9, "doubled": True, **ARMOUR},
        {
            "attacker": "hmg",
            "teams": 6,
            "with": "bazooka",
            "with-teams": 2,
            "doubled": True,
            **ARMOUR,
        },
        {
            "attacker": "rifle",
            "teams": 9,
            "with": "pak38",
            "with-teams": 3,
            "doubled": True,
            **ARMOUR,
        },
        {"attacker": "mg", "teams": 9, "with": "pak38", "with-teams": 4, "defensive": True}
        | {"target": "rifle", "targets": 9, "target-with": "carrier", "target-with-teams": 4},
        {"attacker": "mg", "teams": 9, "with": "pak38", "with-teams": 4, **ARMOUR}
        | {"target-with": "rifle", "target-with-teams": 4},
        {"attacker": "mg", "teams": 9, "with": "pak38", "with-teams": 4, **ARMOUR},
        {"teams": 9, "with": "bazooka", "with-teams": 4, "doubled": True}
        | {"target": "lee", "targets": 1, "flank": True},
    ],
    ("kasserine/battle", "dogfight"): [
        {"attackers": axis, "defenders": allies}
        for axis in (["me109"] * 5, ["ju87"] * 5, ["me109"] * 2 + ["ju87"] * 3)
        for allies in (["warhawk"] * 5, ["spitfire", "warhawk"] + ["hurricane"] * 3)
    ],
}


def caches():
    """Return the caches of the rules and the odds. The catalogue's hold the loaded scenarios."""
    modules = [m for name, m in sys.modules.items() if name.startswith("sandtable.")]
    found = [value for module in modules for value in vars(module).values()]
    cached = {each for each in found if isinstance(each, _lru_cache_wrapper)}
    return {each for each in cached if each.__module__ != catalogue.__name__}


def timed(scenario, kind, options, emptied):
    for cache in emptied:
        cache.cache_clear()
    scenario.parts.clear()
    gc.collect()  # What was just thrown away is no part of the question.
    start = time.process_time()
    asked = Asked(scenario, kind, Query(options))
    json.dumps(asked.json())
    return 1000 * (time.process_time() - start)


def drawn(scenario, kind, random):
    """Yield random questions that the rules allow, since a refusal is quicker than an answer."""
    while True:
        asked = Asked(scenario, kind, Query({}, random))
        if asked.odds:
            yield asked.query.changes()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=int, default=200, help="drawn for each kind")
    count, random, slowest = parser.parse_args().questions, Random(1), 0.0
    scenarios = [calculator.offered_scenario(id) for id in SCENARIOS]
    kinds = [(each, kind) for each in scenarios for kind in calculator.questions(each)]
    emptied = caches()
    gc.freeze()
    print(f"{'Question':24}{'Drawn':>9}{'Median ms':>11}{'Worst ms':>10}{'Largest ms':>12}")
    for scenario, kind in kinds:
        questions = islice(drawn(scenario, kind, random), count)
        times = [timed(scenario, kind, each, emptied) for each in questions]
        largest = [timed(scenario, kind, o, emptied) for o in LARGEST.get((scenario.id, kind), [])]
        most = max(largest, default=0.0)
        slowest = max(slowest, most, *times)
        name = f"{scenario.ruleset.name} {kind}"
        figures = f"{len(times):9}{median(times):11.1f}{max(times):10.1f}"
        print(f"{name:24}{figures}{f'{most:.1f}' if most else '':>12}")
    print(f"The slowest took {slowest:.1f} ms. The target is {TARGET_MS} ms.")
    sys.exit(slowest >= TARGET_MS)


if __name__ == "__main__":
    main()
