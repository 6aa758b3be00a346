"""A worker's task: play some rounds of a study, and count what happens in them."""

import threading
import time
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, Final, NamedTuple

from sandtable.bots import Player
from sandtable.engine.census import Census, Service
from sandtable.engine.errors import SandtableError
from sandtable.engine.game import Game, new_game
from sandtable.engine.parts import part
from sandtable.engine.rules import Scenario
from sandtable.engine.sides import ALLIES, AXIS, SIDES
from sandtable.engine.spreadsheets import csv_lines
from sandtable.studies.plan import Arm, edition

# Whole numbers only, so that no way of dividing the games among workers changes a sum.
# A key is a subject's number, an arm's number, a topic, and the topic's own labels.
Tally = Counter[tuple[Any, ...]]

DRAW: Final = "draw"
ARMS: Final = ("baseline", "variant")
UNIT_SUMS: Final = ("fielded", *Service._fields[2:])
COLUMNS: Final = (
    "scenario", "arm", "game", "winner", "axis_score", "allies_score", "length", "actions",
    "axis_role", "allies_role", "axis_force", "allies_force", "options",
)  # fmt: skip
WINS, LEAD, LENGTH = "wins", "lead", "length"

# A cluster's worker may have several threads, and the games of a scenario share its caches.
_ONE_AT_A_TIME: Final = threading.Lock()


class Batch(NamedTuple):
    rounds: int
    tally: Tally
    rows: str
    seconds: float


class Lots(Random):
    """Draws a game's options. A variant gets its baseline's answer to each question they share."""

    def __init__(self, source: Random, earlier: Sequence[tuple[Any, Any]] = ()) -> None:
        self.drawn: list[tuple[Any, Any]] = []
        self._source = source
        self._earlier = list(earlier)

    def choice(self, seq: Any) -> Any:
        for n, (asked, _) in enumerate(self._earlier):
            if asked == seq:
                return self._earlier.pop(n)[1]
        self.drawn.append((seq, self._source.choice(seq)))
        return self.drawn[-1][1]


def play_rounds(subject: int, arms: Sequence[Arm], numbers: range, wanted: str) -> Batch:
    with _ONE_AT_A_TIME:
        scenarios = [arm.series.scenario() for arm in arms]
        if (own := edition(scenarios[0])) != wanted:
            raise SandtableError(f"A worker has {own}, but this study needs {wanted}.")
        started = time.perf_counter()
        clerks = [Clerk(scenario, ARMS[n]) for n, scenario in enumerate(scenarios)]
        rows: list[list[object]] = []
        for number in numbers:
            drawn: list[tuple[Any, Any]] = []
            measures: list[dict[tuple[str, str], int]] = []
            for arm, clerk in zip(arms, clerks, strict=True):
                random = arm.series.random(number)
                seed, players = arm.series.seat(random)
                # The baseline has used the rest of this stream, so a variant's own draws are fresh.
                lots = Lots(Random(seed) if measures else random, drawn)
                options = clerk.scenario.drawn(arm.series.options, lots)
                game, drawn = new_game(clerk.scenario, seed, options), lots.drawn
                measures.append(clerk.play(game, players, number, rows))
            for key, value in measures[1].items() if len(arms) > 1 else ():
                clerks[1].counts["change", *key, value - measures[0][key]] += 1
        tally: Tally = Counter(
            {(subject, n, *key): v for n, each in enumerate(clerks) for key, v in each.sums()}
        )
        return Batch(len(numbers), tally, csv_lines(rows), time.perf_counter() - started)


class Clerk:
    """Plays and counts the games of one arm."""

    def __init__(self, scenario: Scenario[Any], arm: str) -> None:
        self.scenario = scenario
        self.counts: Tally = Counter()
        self._arm = arm
        self._census: Census[Any] = part(scenario, Census)
        self._units: dict[tuple[str, str, str], list[Service]] = {}

    def play(
        self, game: Game, players: dict[str, Player], number: int, rows: list[list[object]]
    ) -> dict[tuple[str, str], int]:
        """Add a game's row, and return the measures on which a pair of games is compared."""
        census, counts, position = self._census, self.counts, game.position
        count, actions = census.count(game, position), 0
        while (side := position.to_act) is not None:
            count.play(players[side].choose(game))
            actions += 1

        scores, winner = game.scores, game.winner or DRAW
        roles, forces = census.roles(position), census.forces(position)
        length, lead = census.length(position, actions), scores[AXIS] - scores[ALLIES]
        role_of = {side: role for role, side in roles.items()}
        named = [forces.get(side, "") for side in SIDES]
        for unit in count.finish():
            self._units.setdefault((unit.side, forces.get(unit.side, ""), unit.name), []).append(
                unit
            )
        counts["actions",] += actions
        counts.update(
            [
                ("winner", winner),
                ("length", length),
                ("lead", lead),
                *[("score", side, scores[side]) for side in SIDES],
                *[("gauge", *gauge) for gauge in census.gauges(position).items()],
                *[("finding", finding) for finding in set(census.findings(position))],
                *[("death", *death) for death in count.deaths],
                *([("roles", *roles, role_of.get(winner, DRAW))] if roles else []),
                *([("forces", *named, winner)] if forces else []),
            ]
        )
        options = " ".join(f"{name}={value}" for name, value in game.options.items())
        row = [self.scenario.id, self._arm, number + 1, winner, scores[AXIS], scores[ALLIES]]
        rows.append([*row, length, actions, *[role_of.get(s, "") for s in SIDES], *named, options])

        measures = {(LEAD, ""): lead, (LENGTH, ""): length}
        for name, side in [(AXIS, AXIS), *list(roles.items())[:1]]:
            measures[WINS, name] = 2 if winner == side else int(winner == DRAW)  # In halves.
        return measures

    def sums(self) -> list[tuple[tuple[Any, ...], int]]:
        sums = list(self.counts.items())
        for key, games in self._units.items():
            totals = [len(games), *map(sum, list(zip(*games, strict=True))[2:])]
            sums += [(("unit", *key, n), total) for n, total in zip(UNIT_SUMS, totals, strict=True)]
        return sums
