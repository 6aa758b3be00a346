"""The profile of one attack. The roll, the odds and the computer player all read it.

A shot, each side of an assault and a minefield are all volleys.
"""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import Final, NamedTuple

from sandtable.engine.dice import Dice
from sandtable.engine.events import Roll, Trial
from sandtable.engine.odds import at_least, successes
from sandtable.engine.sides import opponent

CERTAIN: Final = 0  # A hit that removes its stand with no kill die.


class Group(NamedTuple):
    """Hit dice of one penetration, and the kill number for each stand in the order lost."""

    dice: int
    kills: tuple[int, ...]


class Volley(NamedTuple):
    groups: tuple[Group, ...]  # Higher penetration first (8.8).
    hits_on: int
    rerolls: int = 0  # How many of the first missed dice are thrown again (8.5).
    save: int = 0  # The target saves on this or more, or has no save.

    @property
    def stands(self) -> int:
        return len(self.groups[0].kills)

    @property
    def dice(self) -> int:
        return sum([group.dice for group in self.groups])


class Result:
    """What the dice of a volley showed."""

    def __init__(self, volley: Volley) -> None:
        self.volley = volley
        self.lost = 0
        self.first: list[int] = []
        self.again: list[int] = []
        self.saves: list[int] = []
        self.kills: list[tuple[int, int]] = []  # Each face with the number that it needed.

    def rolls(self, side: str, hits: str = "Hits") -> list[Roll]:
        """`side` makes the attack, and `hits` names its kind of hit dice."""
        hits_on, save = self.volley.hits_on, self.volley.save
        rolls = [
            roll_of("Hit", hits_on, self.first, hits, side),
            roll_of("Reroll", hits_on, self.again, hits, side),
            roll_of("Save", save, self.saves, "Saves", opponent(side)),
        ]
        for number in dict.fromkeys([number for _, number in self.kills]):
            faces = [face for face, n in self.kills if n == number]
            rolls.append(roll_of("Kill", number, faces, "Kills", side))
        return [each for each in rolls if each.faces]


def needing(number: int) -> str:
    return f"{number}+" if number < 6 else str(number)


def roll_of(label: str, number: int, faces: list[int], kind: str, side: str) -> Roll:
    trial = Trial(kind, side, at_least(number))
    return Roll(f"{label} {needing(number)}", faces, [face >= number for face in faces], trial)


def roll(volley: Volley, dice: Dice, rule: str) -> Result:
    """8.8: all hit dice, then all rerolls, then saves or kill dice one at a time."""
    result = Result(volley)
    hits = []
    for group in volley.groups:
        faces = dice.throw(rule, group.dice)
        result.first += faces
        hits.append(len([face for face in faces if face >= volley.hits_on]))
    for index, group in enumerate(volley.groups):
        faces = dice.throw("8.5", min(volley.rerolls - len(result.again), group.dice - hits[index]))
        result.again += faces
        hits[index] += len([face for face in faces if face >= volley.hits_on])
    for index, group in enumerate(volley.groups):
        for _ in range(hits[index]):
            if result.lost < len(group.kills) and _removes(group.kills[result.lost], result, dice):
                result.lost += 1
    return result


def _removes(kill: int, result: Result, dice: Dice) -> bool:
    """8.6 and 8.7: roll the save or the kill die of one hit."""
    if kill > 6:
        return False
    if kill != CERTAIN:
        face = dice.roll("8.7")
        result.kills.append((face, kill))
        return face >= kill
    if not result.volley.save:
        return True
    result.saves.append(dice.roll("8.6"))
    return result.saves[-1] < result.volley.save


@lru_cache(8192)
def odds(volley: Volley) -> tuple[Fraction, ...]:
    """Return the exact chance of each number of stands lost, from none to all."""
    unsaved = 1 - at_least(volley.save) if volley.save else Fraction(1)
    # For each number of rerolls still in hand, the chance of each loss so far.
    by_rerolls = {volley.rerolls: [Fraction(1)] + [Fraction(0)] * volley.stands}
    for group in volley.groups:
        removal = [unsaved if kill == CERTAIN else at_least(kill) for kill in group.kills]
        after: dict[int, list[Fraction]] = {}
        for rerolls, losses in by_rerolls.items():
            by_hits = [losses]
            for _ in range(group.dice):
                by_hits.append(_after_one_hit(by_hits[-1], removal))
            for (hits, left), chance in _hits(group.dice, volley.hits_on, rerolls).items():
                total = after.get(left) or [Fraction(0)] * len(losses)
                after[left] = [a + chance * b for a, b in zip(total, by_hits[hits], strict=True)]
        by_rerolls = after
    return tuple([sum(each, Fraction(0)) for each in zip(*by_rerolls.values(), strict=True)])


@lru_cache(8192)
def chances(volley: Volley) -> tuple[float, ...]:
    return tuple([float(chance) for chance in odds(volley)])


@lru_cache(1024)
def _hits(dice: int, hits_on: int, rerolls: int) -> dict[tuple[int, int], Fraction]:
    """Return the chance of each pair of hits scored and rerolls left."""
    hit = at_least(hits_on)
    result: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
    for first, chance in enumerate(successes(dice, hit)):
        again = min(rerolls, dice - first)
        for extra, more in enumerate(successes(again, hit)):
            result[first + extra, rerolls - again] += chance * more
    return result


def _after_one_hit(losses: list[Fraction], removal: list[Fraction]) -> list[Fraction]:
    after = losses.copy()
    for lost, chance in enumerate(removal):
        removed = losses[lost] * chance
        after[lost] -= removed
        after[lost + 1] += removed
    return after
