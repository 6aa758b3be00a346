"""How much a player may think about one decision."""

import time
from numbers import Integral
from typing import Final, NamedTuple

from sandtable.engine.errors import OptionError, quoted

MOST_PLAYOUTS: Final = 1_000_000
MOST_SECONDS: Final = 3600


class Budget(NamedTuple):
    """Thought ends at whichever limit comes first. Without `seconds` it repeats exactly."""

    playouts: int | None = None
    seconds: float | None = None

    def spent(self, playouts: int, started: float) -> float:
        """Return the share that is used up."""
        return max(
            playouts / self.playouts if self.playouts else 0.0,
            (time.perf_counter() - started) / self.seconds if self.seconds else 0.0,
        )


def given_budget(playouts: object, seconds: object) -> Budget | None:
    """Check the limits that a user gave, if any."""
    if playouts is None and seconds is None:
        return None
    return Budget(
        None if playouts is None else _playouts(playouts),
        None if seconds is None else _seconds(seconds),
    )


def _playouts(given: object) -> int:
    if (
        isinstance(given, Integral)
        and not isinstance(given, bool)
        and 1 <= int(given) <= MOST_PLAYOUTS
    ):
        return int(given)
    raise OptionError(
        f"Playouts are a whole number from 1 to {MOST_PLAYOUTS:,}, not {quoted(given)}."
    )


def _seconds(given: object) -> float:
    if isinstance(given, int | float) and not isinstance(given, bool) and 0 < given <= MOST_SECONDS:
        return float(given)
    raise OptionError(
        f"Seconds are a number above 0 and at most {MOST_SECONDS:,}, not {quoted(given)}."
    )
