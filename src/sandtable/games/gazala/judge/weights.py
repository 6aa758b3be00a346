"""The fitted figures of the policy and of the evaluation. benchmarks/fit.py writes their file."""

import tomllib
from collections.abc import Callable
from functools import lru_cache
from importlib.resources import files
from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.engine.logistic import chance_of
from sandtable.games.gazala.judge import terms

SUREST: Final = 7.0  # In log odds. No unfinished game is certain.

Setting = tuple[float, ...]


def _dot(weights: list[float], amounts: list[float]) -> float:
    total = 0.0
    for index in range(len(amounts)):
        total += weights[index] * amounts[index]
    return total


class Weights:
    def __init__(self, data: Json) -> None:
        self._policy: list[list[float]] = [data["policy"][name] for name in terms.NAMES]
        self._linear: list[float] = data["linear"]
        self._levels: list[list[float]] = data["levels"]
        self._leads: list[list[float]] = data["leads"]
        self._outputs: list[float] = data["outputs"]
        self.policy: Callable[[Setting], list[float]] = lru_cache(4096)(self._policy_in)

    def _policy_in(self, setting: Setting) -> list[float]:
        amounts = list(setting)
        return [_dot(row, amounts) for row in self._policy]

    def chance(self, levels: list[float], leads: list[float]) -> float:
        """Return the logistic of a sum of hinges. Swapping the sides only negates `leads`."""
        odds = _dot(self._linear, leads)
        for index, output in enumerate(self._outputs):
            level, lead = _dot(self._levels[index], levels), _dot(self._leads[index], leads)
            odds += output * (max(level + lead, 0.0) - max(level - lead, 0.0))
        return chance_of(odds, SUREST)


@lru_cache(1)
def fitted() -> Weights:
    path = files("sandtable.games.gazala.judge") / "weights.toml"
    return Weights(tomllib.loads(path.read_text(encoding="utf-8")))
