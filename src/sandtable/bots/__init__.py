"""Computer players that work for any game."""

from collections.abc import Callable
from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.errors import OptionError, unknown
from sandtable.engine.game import Game

Strategy = Callable[[Game, Random], Action]


def _random(game: Game, random: Random) -> Action:
    return random.choice(game.position.legal)


def _scripted(game: Game, random: Random) -> Action:
    return game.scenario.scripted(game.position, random)


STRATEGIES: Final[dict[str, Strategy]] = {"random": _random, "scripted": _scripted}


class Player:
    def __init__(self, strategy: Strategy, seed: int | None) -> None:
        self._strategy = strategy
        self._random = Random(seed)

    def choose(self, game: Game) -> Action:
        """Return a legal action. The strategy sees only a copy with fresh dice."""
        if game.over:
            raise OptionError("The game is over, so there is nothing to choose.")
        return self._strategy(game.clone(seed=self._random.getrandbits(64)), self._random)


def new_player(name: str, seed: int | None = None) -> Player:
    """Return the computer player `random` or `scripted`."""
    if name not in STRATEGIES:
        raise OptionError(unknown("computer player", name, STRATEGIES))
    return Player(STRATEGIES[name], seed)
