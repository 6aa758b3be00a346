"""Asking a computer player in another process. It is sent the position, and never the dice."""

import json

from sandtable.bots import new_player
from sandtable.engine import catalogue
from sandtable.engine.dice import seeded
from sandtable.engine.game import Game
from sandtable.engine.jsonish import Json
from sandtable.engine.options import given_options

Question = tuple[str, dict[str, str], Json]


def question(game: Game) -> Question:
    return game.scenario.source, game.options, game.scenario.save(game.position)


def answer(player: str, asked: Question) -> str:
    source, given, saved = asked
    scenario = catalogue.from_data(json.loads(source))
    options = given_options(given)
    game = Game(scenario, options, scenario.restore(options, saved, seeded(None)))
    return new_player(player).choose(game).text


def warm_up() -> None:
    catalogue.rulesets()
