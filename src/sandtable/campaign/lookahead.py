"""Choose the games to start by trying each choice on the same trial days."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import sqrt

from sandtable.campaign.at_once import match, start_all
from sandtable.campaign.placing import draw, place
from sandtable.campaign.seating import Hall, Pair, Seat
from sandtable.campaign.trial_days import WAIVER, Opening, TrialDays

MOST_PLAYERS = 16  # A larger hall seldom lacks an opponent, and takes too long to play out.
LONGEST_LISTED_QUEUE = 7  # Beyond this, the ways to pair the queue are sampled.
MOST_CHOICES = 12
MOST_HELD = 2  # Games.
LAST_HOLD = 5  # Minutes before the last start, since pairing is considered that often.
BATCHES = 24
CONFIDENCE = 2.8  # Standard errors by which a choice must trail to be dropped.
# These are priced in minutes of waiting.
FAMILIAR_GRID = 0.5
MINUTE_WAITED = -0.1


@dataclass
class Choice:
    seats: list[Seat]
    opening: Opening
    waivers: int
    waited: int  # Minutes, by the players seated.
    familiar: int  # Players who have been on their grid before.
    costs: list[float] = field(default_factory=list)  # One for each trial day.

    def price(self) -> float:
        return WAIVER * self.waivers + MINUTE_WAITED * self.waited + FAMILIAR_GRID * self.familiar

    def rank(self) -> tuple[int, int, int]:
        """Order choices with the same future. A fresher grid never outranks a longer wait."""
        return self.waivers, -self.waited, self.familiar


def looks_ahead(hall: Hall) -> bool:
    # Trial days assume games of human length.
    return not hall.has_computers and len(hall.entrants) <= MOST_PLAYERS


def may_hold(hall: Hall) -> bool:
    """Say whether a legal pair may be kept waiting for a better game."""
    return looks_ahead(hall) and bool(hall.running) and hall.now + LAST_HOLD <= hall.last_start


def start_best(hall: Hall) -> list[Seat]:
    """Start the games that leave the least waiting for the rest of the day."""
    if not looks_ahead(hall):
        return start_all(hall)
    pairs = [p for p in hall.pairs() if hall.can_sit(p) or (hall.waivers and hall.can_sit(p, True))]
    if not pairs:
        return []
    holds, days = may_hold(hall), TrialDays(hall)
    choices = _choices(hall, days, _matchings(hall, pairs, holds))
    if not any(choice.seats for choice in choices):
        return start_all(hall)
    seats = _race(days, choices).seats
    for seat in seats:
        hall.start(seat)
    return seats if holds else seats + start_all(hall)


def _matchings(hall: Hall, pairs: list[Pair], holds: bool) -> list[list[Pair]]:
    """List sets of pairs that could start: the most games first, and then the longest waits."""
    queue, room = hall.queue(), len(hall.free_tables())
    if len(queue) <= LONGEST_LISTED_QUEUE:
        found = list(_every_matching(pairs, room))
    else:
        dice = draw(hall, "choices")
        orders = [pairs, *(dice.sample(pairs, len(pairs)) for _ in range(2 * MOST_CHOICES))]
        found = [match(queue, order, room) for order in orders]
    if not holds:
        found = [games for games in found if len(games) == room or not _apart(pairs, *games)]
    found.sort(key=lambda games: (-len(games), -_waited(hall, games)))
    return [games for games in found if len(games) >= len(found[0]) - MOST_HELD]


def _every_matching(pairs: list[Pair], room: int) -> Iterator[list[Pair]]:
    for index, pair in enumerate(pairs if room else []):
        for rest in _every_matching(_apart(pairs[index + 1 :], pair), room - 1):
            yield [pair, *rest]
    yield []


def _apart(pairs: list[Pair], *games: Pair) -> list[Pair]:
    """List the pairs that need no player from the games."""
    taken = {player for game in games for player in game}
    return [pair for pair in pairs if taken.isdisjoint(pair)]


def _waited(hall: Hall, games: list[Pair]) -> int:
    return sum(hall.now - hall.entrants[player].since for game in games for player in game)


def _choices(hall: Hall, days: TrialDays, matchings: list[list[Pair]]) -> list[Choice]:
    """Seat the first few matchings, keeping only the best of those with the same future."""
    kinds = {player: days.kind(player) for player in hall.queue()}
    choices: dict[tuple[tuple[int, ...], ...], Choice] = {}
    for games in matchings[: 4 * MOST_CHOICES]:
        future = tuple(sorted(tuple(sorted(kinds[player] for player in game)) for game in games))
        twin, waited = choices.get(future), _waited(hall, games)
        if twin and twin.rank() <= (0, -waited, 0):
            continue  # No seating could beat it.
        if (seats := _seat(hall.copy(), games)) is None:
            continue
        visits = [(player, hall.tables[s.table].grid) for s in seats for player in s.players]
        familiar = sum(any(hall.ends_played(*visit)) for visit in visits)
        choice = Choice(seats, days.opening(seats), sum(s.waiver for s in seats), waited, familiar)
        choices[future] = min(twin or choice, choice, key=Choice.rank)
        if len(choices) == MOST_CHOICES:
            break
    return list(choices.values())


def _seat(hall: Hall, games: list[Pair]) -> list[Seat] | None:
    """Start all of the games, or return None if that cannot be done legally."""
    dice = draw(hall, "seats")
    seats = place(hall, games, dice)
    rest = _apart(games, *(seat.players for seat in seats))
    if rest and hall.waivers and not any(map(hall.can_sit, hall.pairs())):
        seats += place(hall, rest, dice, waiver=True)
    return seats if len(seats) == len(games) else None


def _race(days: TrialDays, choices: list[Choice]) -> Choice:
    """Play batches of trial days, dropping each choice once it is clearly behind."""
    best = choices[0]
    for batch in range(BATCHES):
        if len(choices) == 1:
            break
        results = days.costs([choice.opening for choice in choices], batch)
        for choice, costs in zip(choices, results, strict=True):
            choice.costs += [cost + choice.price() for cost in costs]
        best = min(choices, key=lambda choice: sum(choice.costs))
        choices = [choice for choice in choices if choice is best or _could_lead(choice, best)]
    return best


def _could_lead(choice: Choice, best: Choice) -> bool:
    gaps = [own - other for own, other in zip(choice.costs, best.costs, strict=True)]
    mean = sum(gaps) / len(gaps)
    variance = sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1)
    return mean < CONFIDENCE * sqrt(variance / len(gaps))
