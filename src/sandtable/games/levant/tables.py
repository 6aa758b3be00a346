"""The rolls that need no map. The game, its odds and the companion all read these."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Final, NamedTuple, TypeVar

from sandtable.engine.dice import Dice
from sandtable.games.levant.schema import Tables

T = TypeVar("T")

FACES: Final = (1, 2, 3, 4, 5, 6)  # 1.1
ARRIVES: Final = "arrives"
DELAYED: Final = "delayed"
SUNK: Final = "sunk"


def row(table: list[T], die: int) -> T:
    return table[min(max(die, 1), 6) - 1]


def chances(results: list[T]) -> dict[T, Fraction]:
    """Return the chance of each result, from a list of equally likely ones."""
    return {result: Fraction(n, len(results)) for result, n in Counter(results).items()}


def passage(tables: Tables, die: int, interdictors: int) -> str:
    """7.22: the Naval Transport Table."""
    return str(row(tables.naval_transport, die + interdictors))


def passage_odds(tables: Tables, interdictors: int) -> dict[str, Fraction]:
    return chances([passage(tables, die, interdictors) for die in FACES])


class Bombing(NamedTuple):
    """13.21: all that decides the bombardment of one port."""

    ratings: tuple[int, ...]
    fighter: bool
    aa: bool


def bomber_strength(tables: Tables, rating: int, die: int, fighter: bool) -> int:
    return max(0, rating + row(tables.effectiveness, die - fighter))


def levels_lost(tables: Tables, strength: int, die: int, aa: bool) -> int:
    columns = row(tables.bombardment, die - aa)
    return columns[min(strength, len(columns)) - 1] if strength else 0


class Bombed(NamedTuple):
    faces: list[int]  # One for each bomber.
    strength: int
    die: int  # 0 if there was no strength to roll for.
    levels: int


def bomb(tables: Tables, bombing: Bombing, dice: Dice) -> Bombed:
    faces = dice.throw("13.2", len(bombing.ratings))
    pairs = zip(bombing.ratings, faces, strict=True)
    strength = sum([bomber_strength(tables, rating, die, bombing.fighter) for rating, die in pairs])
    die = dice.roll("13.2") if strength else 0
    return Bombed(faces, strength, die, levels_lost(tables, strength, die, bombing.aa))


def bombing_odds(tables: Tables, bombing: Bombing) -> dict[int, Fraction]:
    """Return the chance of each number of levels lost."""
    ways = {0: 1}
    for rating in bombing.ratings:
        before, ways = ways, {}
        for (total, count), die in product(before.items(), FACES):
            strength = total + bomber_strength(tables, rating, die, bombing.fighter)
            ways[strength] = ways.get(strength, 0) + count
    odds: dict[int, Fraction] = {}
    for (strength, count), die in product(ways.items(), FACES):
        levels = levels_lost(tables, strength, die, bombing.aa)
        share = Fraction(count, 6 ** (len(bombing.ratings) + 1))
        odds[levels] = odds.get(levels, Fraction(0)) + share
    return dict(sorted(odds.items()))


def rung(attack: int, defence: int) -> int:
    """9.3: the place on the ladder 1:3, 1:2, 1:1, 3:2, 2:1, 3:1 and so on, counted from 0."""
    if attack >= 2 * defence:
        return attack // defence + 2
    return (2 * attack >= defence) + (attack >= defence) + (2 * attack >= 3 * defence)


def rung_name(place: int) -> str:
    return ("1:3", "1:2", "1:1", "3:2")[place] if place < 4 else f"{place - 2}:1"


class Result(NamedTuple):
    """9.5: the steps that each side loses, and whether the defenders must retreat."""

    attacker: int
    defender: int
    retreat: bool


@lru_cache(256)
def _result(cell: str) -> Result:
    return Result(int(cell[0]), int(cell[2]), cell.endswith("R"))


def column_for(tables: Tables, place: int) -> int:
    return min(max(place, 0), len(tables.combat[0]) - 1)


def combat_result(tables: Tables, column: int, die: int) -> Result:
    return _result(row(tables.combat, die)[column])


def result_code(result: Result) -> str:
    return f"{result.attacker}/{result.defender}{'R' if result.retreat else ''}"


def result_words(result: Result) -> str:
    parts = [f"attacker loses {result.attacker}"] if result.attacker else []
    fate = [f"loses {result.defender}"] if result.defender else []
    if fate := fate + (["retreats"] if result.retreat else []):
        parts.append("defender " + " and ".join(fate))
    return ", ".join(parts) or "no effect"
