"""Computer games in bulk. Results depend on the seed alone, never on the workers."""

import json
import re
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from sandtable.bots import Player, new_player
from sandtable.engine import catalogue
from sandtable.engine.game import Game, new_game
from sandtable.engine.jsonish import dump
from sandtable.engine.options import Options
from sandtable.engine.rules import Scenario
from sandtable.engine.sides import SIDES
from sandtable.studies.workers import pool

LARGEST_BATCH = 25


@dataclass(frozen=True)
class Series:
    """Games of one scenario between two computer players. Options not given are drawn."""

    source: str  # The scenario's data, so that a worker needs no file.
    seed: int
    players: dict[str, str]
    options: Options = ()
    records: Path | None = None
    playouts: int | None = field(default=None, kw_only=True)
    seconds: float | None = field(default=None, kw_only=True)

    def scenario(self) -> Scenario[Any]:
        return catalogue.from_data(json.loads(self.source))

    def player(self, side: str, seed: int | None = None) -> Player:
        return new_player(self.players[side], seed, self.playouts, self.seconds)

    def random(self, number: int) -> Random:
        return Random(f"{self.seed}/{number}")

    def seat(self, random: Random) -> tuple[int, dict[str, Player]]:
        """Draw the seed of a game's dice, and its players."""
        seed = random.getrandbits(64)
        return seed, {side: self.player(side, random.getrandbits(64)) for side in SIDES}


@dataclass(frozen=True)
class Outcome:
    winner: str | None
    scores: dict[str, int]
    actions: int


def play(series: Series, games: int, workers: int = 1) -> Iterator[Outcome]:
    """Yield the outcome of each game, in no fixed order."""
    series.scenario().resolve(series.options)
    for side in SIDES:
        series.player(side)
    if series.records:
        series.records.mkdir(parents=True, exist_ok=True)
    size = max(1, min(LARGEST_BATCH, games // (workers * 4)))
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    if workers == 1:
        for batch in batches:
            yield from _play_batch(series, batch)
        return
    with pool(workers) as executor:
        running: set[Future[list[Outcome]]] = set()
        for batch in batches:
            running.add(executor.submit(_play_batch, series, batch))
            # A short queue keeps memory flat and lets Ctrl+C take effect soon.
            if len(running) > workers:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (outcome for future in done for outcome in future.result())
        yield from (outcome for future in running for outcome in future.result())


def _play_batch(series: Series, numbers: range) -> list[Outcome]:
    scenario = series.scenario()
    return [_play_game(series, scenario, number) for number in numbers]


def _play_game(series: Series, scenario: Scenario[Any], number: int) -> Outcome:
    random = series.random(number)
    seed, players = series.seat(random)
    game = new_game(scenario, seed, scenario.drawn(series.options, random))
    actions = 0
    while (side := game.to_act) is not None:
        game.apply(players[side].choose(game))
        actions += 1
    if series.records:
        name = re.sub(r"[^\w-]", "-", scenario.id)  # A file's own id may hold anything.
        _save(game, series.records / f"{name}-{series.seed}-{number + 1:05}.json")
    return Outcome(game.winner, game.scores, actions)


def _save(game: Game, path: Path) -> None:
    unfinished = path.with_suffix(".part")
    unfinished.write_text(dump(game.record()), encoding="utf-8")
    unfinished.replace(path)
