"""Every roll of a game, and each side's luck. It reads only dice that have been rolled."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import erfc, exp, pi, sqrt
from typing import Final, NamedTuple

from sandtable.engine.dice import Dice
from sandtable.engine.errors import SandtableError
from sandtable.engine.events import Event, Trial, plain_text
from sandtable.engine.game import Game
from sandtable.engine.history import RESIGN, die_sides, parsed, same_rules
from sandtable.engine.jsonish import Json
from sandtable.engine.options import given_options

FACES: Final = (1, 2, 3, 4, 5, 6)
FEWEST_FACES: Final = 30  # Below five of each, the chi-squared test is not sound.


class Throw(NamedTuple):
    """One roll. Its `side` is the one that a success favours, or else that of its event."""

    side: str
    label: str
    faces: list[int]
    successes: list[bool]
    trial: Trial | None


class Line(NamedTuple):
    """An event that rolled, or the dice of a step that no event shows, with their sides."""

    step: int
    turn: int
    side: str
    text: str
    throws: list[Throw]
    others: list[tuple[int, int]]


class Rolled(NamedTuple):
    lines: list[Line]
    replayed: bool  # If not, no throw has a trial.


class Tally(NamedTuple):
    """`rarity` is the chance that fair dice stray as far from `expected`, either way."""

    dice: int
    successes: int
    expected: Fraction
    rarity: float


def rolled(game: Game) -> Rolled:
    steps = parsed(game.history().steps)
    replayed, board = _events(game, steps), game.scenario.board(game.position)
    found: list[Line] = []
    turn = 0
    for n, step in enumerate(steps):
        if isinstance(step["diff"].get("turn"), int):
            turn = step["diff"]["turn"]
        left = Counter(zip(step["dice"], die_sides(step), strict=False))
        for index, event in enumerate(_rolling(step)):
            side, throws = event.get("side") or "", []
            for place, roll in enumerate(event["rolls"]):
                trial = replayed[n][index].rolls[place].trial if replayed else None
                owner = trial.side if trial else side
                throws.append(Throw(owner, roll["label"], roll["faces"], roll["successes"], trial))
                left.subtract([(face, 6) for face in roll["faces"]])
            found.append(Line(n, turn, side, plain_text(event, board), throws, []))
        if others := list(left.elements()):
            found.append(Line(n, turn, "", "", [], others))
    return Rolled(found, bool(replayed))


def _events(game: Game, steps: list[Json]) -> list[list[Event]]:
    """Return each step's events that roll, by replay, or nothing if these rules give others."""
    scenario, options = game.scenario, given_options(game.options)
    if not same_rules(scenario, steps):
        return []
    dice = Dice(b"", 0, tuple([face for step in steps for face in step["dice"]]))
    try:
        again = Game(scenario, options, scenario.start(options, dice, True))
        events = [again.position.events]
        for step in steps[1:]:
            if step.get("action") == RESIGN:
                events.append([])
                continue
            action = again.parse(step.get("action"))
            again.position = again.position.copy(dice)
            again.position.watched = True
            scenario.play(again.position, action)
            events.append(again.position.events)
    except SandtableError:
        return []
    rolling = [[event for event in each if event.rolls] for each in events]
    made = [[[roll.json() for roll in event.rolls] for event in each] for each in rolling]
    return rolling if made == [[e["rolls"] for e in _rolling(step)] for step in steps] else []


def _rolling(step: Json) -> list[Json]:
    return [event for event in step["events"] if event.get("rolls")]


def tally(throws: Sequence[Throw]) -> Tally:
    """Add up those of the throws that have a trial."""
    chances: list[Fraction] = []
    scored = 0
    for throw in throws:
        if throw.trial:
            chances += [throw.trial.chance] * len(throw.faces)
            scored += throw.successes.count(True)
    expected = sum(chances, Fraction(0))
    spread = [1.0]  # The chance of each number of successes.
    for hit in [float(chance) for chance in chances]:
        pairs = zip([*spread, 0.0], [0.0, *spread], strict=True)
        spread = [same * (1 - hit) + fewer * hit for same, fewer in pairs]
    gap = abs(scored - expected)
    rarity = sum([chance for n, chance in enumerate(spread) if abs(n - expected) >= gap])
    return Tally(len(chances), scored, expected, min(rarity, 1.0))


def face_counts(throws: Sequence[Throw]) -> list[int]:
    counts = Counter([face for throw in throws for face in throw.faces])
    return [counts[face] for face in FACES]


def unevenness(counts: Sequence[int]) -> float | None:
    """Return the chance that a fair die's six faces are as uneven, or None if they are too few."""
    if sum(counts) < FEWEST_FACES:
        return None
    each = sum(counts) / len(FACES)
    x = sum([(count - each) ** 2 / each for count in counts])
    # The tail of chi-squared with five degrees of freedom.
    return erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * (1 + x / 3)
