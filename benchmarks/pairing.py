"""The slowest pairing decision of a day, in halls of 10 to 200 players.

python -m benchmarks.pairing
"""

import sys
import time
from dataclasses import replace
from random import Random

from sandtable.campaign.pairing import METHODS, pair
from sandtable.campaign.reasons import why_waiting
from sandtable.campaign.seating import Entrant, Hall, HallTable, Played

LAST_START, LUNCH, AFTERNOON = 420, 130, 240
# Players, tables, days, and the seconds that a decision may take.
HALLS = ((10, 5, 20, 1), (16, 8, 5, 1), (100, 50, 2, 2), (200, 100, 1, None))


def draw_coys(dice: Random) -> dict[str, int]:
    sides = ("axis", "allies") if dice.random() < 0.7 else (dice.choice(("axis", "allies")),)
    return {side: dice.randint(3, 9) for side in sides}


def play(players: int, tables: int, method: str, seed: int) -> dict[str, float]:
    """Time a day. On odd seeds pairing pauses for lunch, so that everyone waits at mid-day."""
    dice, slowest = Random(seed), {"opening": 0.0, "later": 0.0, "reasons": 0.0}
    people = {f"P{n}": Entrant(f"P{n}", False, 0, draw_coys(dice)) for n in range(players)}
    grids = {f"T{n}": n % 5 + 1 for n in range(tables)}
    names = {name: name for name in [*people, *grids]}
    games: list[Played] = []
    for now in range(LAST_START + 1):
        if now % 5 and all(game.end != now for game in games):
            continue
        known = [game if game.end <= now else replace(game, end=None) for game in games]
        busy = {game.seat.table for game in known if game.end is None}
        for game in games:
            for name in game.seat.players if game.end == now else ():
                people[name] = replace(people[name], playing=False, since=now)
        if seed % 2 and LUNCH <= now < AFTERNOON:
            continue
        furniture = [HallTable(t, grid, grid in (2, 5), t not in busy) for t, grid in grids.items()]
        began = time.perf_counter()
        hall = Hall(now, LAST_START, seed, people.values(), furniture, known)
        seats = pair(hall, method)
        stage = "later" if now else "opening"
        slowest[stage] = max(slowest[stage], time.perf_counter() - began)
        for seat in seats:
            assert hall.obstacle(seat) is None, seat
            assert hall.breaches(seat) == (["B"] if seat.waiver else []), seat
            hall.start(seat)
            games.append(replace(hall.games[-1], end=now + round(dice.triangular(45, 110, 70))))
        people = dict(hall.entrants)
        began = time.perf_counter()
        why_waiting(hall, names, names, method)
        slowest["reasons"] = max(slowest["reasons"], time.perf_counter() - began)
    return slowest


if __name__ == "__main__":
    print("Slowest, in ms  players  tables  opening    later  reasons")
    missed = False
    for players, tables, days, limit in HALLS:
        for method in METHODS:
            played = [play(players, tables, method, seed) for seed in range(1, days + 1)]
            worst = [max(day[stage] for day in played) for stage in played[0]]
            missed |= limit is not None and max(worst) > limit
            print(f"{method:14}{players:9}{tables:8}" + "".join(f"{1000 * s:9.0f}" for s in worst))
    sys.exit("A decision took too long." if missed else 0)
