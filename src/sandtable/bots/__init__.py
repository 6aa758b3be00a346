"""Computer players that work for any game."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Final

from sandtable.bots import search
from sandtable.bots.budget import given_budget
from sandtable.engine.actions import Action
from sandtable.engine.errors import OptionError, unknown
from sandtable.engine.game import Game

Strategy = Callable[[Game, Random], Action]


def _random(game: Game, random: Random) -> Action:
    return random.choice(game.position.legal)


def _scripted(game: Game, random: Random) -> Action:
    return game.scenario.scripted(game.position, random)


SEARCHES: Final = {"search-quick": search.QUICK, "search": search.STRONGEST}
STRATEGIES: Final[dict[str, Strategy]] = {
    "random": _random,
    "scripted": _scripted,
    **{name: partial(search.choose, budget=budget) for name, budget in SEARCHES.items()},
}


class Player:
    def __init__(self, strategy: Strategy, seed: int | None) -> None:
        self._strategy = strategy
        self._random = Random(seed)

    def choose(self, game: Game) -> Action:
        """Return a legal action. The strategy sees only a copy with fresh dice."""
        if game.over:
            raise OptionError("The game is over, so there is nothing to choose.")
        return self._strategy(game.clone(seed=self._random.getrandbits(64)), self._random)


def new_player(
    name: str, seed: int | None = None, playouts: int | None = None, seconds: float | None = None
) -> Player:
    """Return `random`, `scripted`, `search-quick`, `search` or a user's own, named with a colon.

    `playouts` and `seconds` replace a search player's limits for each decision.
    """
    budget = given_budget(playouts, seconds)
    if isinstance(name, str) and (":" in name or name.lower().endswith(".py")):
        from sandtable.bots import own

        return Player(own.strategy(name), seed)
    if name not in STRATEGIES:
        raise OptionError(unknown("computer player", name, STRATEGIES))
    if budget and name in SEARCHES:
        return Player(partial(search.choose, budget=budget), seed)
    return Player(STRATEGIES[name], seed)
