"""Asking a computer player in another process. It is sent the position, and never the dice."""

import json
from zlib import crc32

from sandtable.bots import new_player
from sandtable.engine import catalogue
from sandtable.engine.dice import seeded
from sandtable.engine.game import Game
from sandtable.engine.jsonish import Json
from sandtable.engine.options import given_options

Question = tuple[str, dict[str, str], Json, int]


def question(game: Game) -> Question:
    # Seeded from the position, so a seeded game repeats and undo cannot fish for a worse reply.
    saved = game.scenario.save(game.position)
    seed = crc32(json.dumps(saved, sort_keys=True).encode()) + len(game.history().steps)
    return game.scenario.source, game.options, saved, seed


def answer(player: str, asked: Question) -> str:
    source, given, saved, seed = asked
    scenario = catalogue.from_data(json.loads(source))
    options = given_options(given)
    game = Game(scenario, options, scenario.restore(options, saved, seeded(None)))
    return new_player(player, seed).choose(game).text


def warm_up() -> None:
    catalogue.rulesets()
