"""Our pairing as a policy for the yardstick, which speaks plain data (benchmarks/yardstick.py)."""

from dataclasses import asdict
from typing import Any

from sandtable.campaign.pairing import pair
from sandtable.campaign.seating import Entrant, Hall, HallTable, Played, Seat
from sandtable.engine.sides import ALLIES, AXIS

Data = dict[str, Any]
SIDES = {"axis": AXIS, "ally": ALLIES}


def _entrants(state: Data, *statuses: str) -> list[Entrant]:
    return [
        Entrant(
            player["id"],
            player["status"] == "playing",
            player["since"],
            {SIDES[side]: coys for side, coys in player["coys"].items()},
        )
        for player in state["players"]
        if player["status"] in statuses
    ]


def hall_from(state: Data) -> Hall:
    present, resting = _entrants(state, "waiting", "playing"), _entrants(state, "break")
    tables = [
        HallTable(t["id"], t["grid"], t["baseline"] == "coy", t["free"]) for t in state["tables"]
    ]
    games = [
        Played(
            Seat(game["table"], game["north"], game["south"], game["axis"], game["waiver"]),
            game["grid"],
            game["start"],
            game["end"],
        )
        for game in state["games"]
    ]
    now, last_start, seed = state["now"], state["last_start"], state["seed"]
    return Hall(now, last_start, seed, present, tables, games, resting=resting)


def yardstick_policy(state: Data) -> list[Data]:
    return [asdict(seat) for seat in pair(hall_from(state), "look-ahead")]
