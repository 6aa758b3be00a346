"""Choose the games to start by playing out the rest of the day."""

from sandtable.campaign.at_once import start_all
from sandtable.campaign.seating import Hall, Seat

MOST_PLAYERS = 16


def may_hold(hall: Hall) -> bool:
    """Say whether a legal pair may be kept waiting for a better game."""
    return bool(hall.running) and not hall.has_computers and len(hall.entrants) <= MOST_PLAYERS


def start_best(hall: Hall) -> list[Seat]:
    return start_all(hall)
