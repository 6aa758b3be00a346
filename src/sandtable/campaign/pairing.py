"""Decide which games start now."""

from collections.abc import Callable
from typing import Final

from sandtable.campaign.at_once import start_all
from sandtable.campaign.lookahead import start_best
from sandtable.campaign.seating import Hall, Seat
from sandtable.campaign.source_draw import start_drawn

METHODS: Final[dict[str, Callable[[Hall], list[Seat]]]] = {
    "look-ahead": start_best,
    "at-once": start_all,
    "source": start_drawn,
}


def pair(hall: Hall, method: str) -> list[Seat]:
    """Return the games to start, in seating order. The hall is not changed."""
    if method not in METHODS:
        raise ValueError(f"The pairing method must be one of: {', '.join(METHODS)}.")
    return METHODS[method](hall.copy()) if hall.now <= hall.last_start else []
