"""How many teams an attack destroys or bails out.

`ledger/odds.py` gives the two counts jointly, which takes seconds for a hundred dice. This reads
the same allocation of hits and the same fates, and sums each count alone in whole numbers.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from sandtable.engine.calculator import Chance, Distribution, counts
from sandtable.engine.odds import successes
from sandtable.games.kasserine.ledger import odds
from sandtable.games.kasserine.ledger.attacks import Barrage, Save, Shot, Target, allocate
from sandtable.games.kasserine.ledger.odds import NONE, Fate
from sandtable.games.kasserine.ledger.rolls import chance

Case = tuple[Fraction, Sequence[Fate]]  # Its chance, and then each team's fate.
Struck = tuple[tuple[Save, ...], ...]  # The hits on each slot.


class Toll(NamedTuple):
    """The chance of each number of teams, from none."""

    destroyed: list[Fraction]
    harmed: list[Fraction]  # Destroyed or newly bailed out.

    def distributions(self) -> list[Distribution]:
        both = [counts("Teams destroyed or bailed out", self.harmed)]
        return [counts("Teams destroyed", self.destroyed), *both * (self.harmed != self.destroyed)]

    def headline(self) -> Chance:
        deed = "destroy" if self.harmed == self.destroyed else "destroy or bail out"
        return Chance(f"to {deed} at least one team", 1 - self.harmed[0])


def _count(cases: Sequence[tuple[Fraction, list[Fraction]]]) -> list[Fraction]:
    """Return the distribution of the number of independent successes, over weighted cases."""
    parts = []
    for weight, chances in cases:
        ways, whole = [1], weight.denominator
        for each in chances:
            yes, no = each.numerator, each.denominator - each.numerator
            ways = [a * no + b * yes for a, b in zip([*ways, 0], [0, *ways], strict=True)]
            whole *= each.denominator
        parts.append((weight.numerator, ways, whole))
    common, totals = lcm(*[whole for _, _, whole in parts]), [0] * len(parts[0][1])
    for share, ways, whole in parts:
        scale = common // whole * share
        totals = [total + scale * way for total, way in zip(totals, ways, strict=True)]
    return [Fraction(total, common) for total in totals]


def toll(cases: Sequence[Case]) -> Toll:
    destroyed = _count([(p, [dead for dead, _ in fates]) for p, fates in cases])
    if not any(bailed for _, fates in cases for _, bailed in fates):
        return Toll(destroyed, destroyed)
    return Toll(destroyed, _count([(p, [a + b for a, b in fates]) for p, fates in cases]))


def _spreads(
    shots: Sequence[Shot], weight: Fraction, struck: Struck
) -> Iterator[tuple[Fraction, Struck]]:
    if not shots:
        yield weight, struck
        return
    taken = list(struck)
    for p in successes(shots[0].dice, chance(shots[0].hit)):
        if p:
            yield from _spreads(shots[1:], weight * p, tuple(taken))
        slot, save = allocate(shots[0], [len(saves) for saves in taken])
        taken[slot] = (*taken[slot], save)


def of_shots(shots: Sequence[Shot], targets: Sequence[Target]) -> Toll:
    """Teams that fire alike must be one shot, with all their dice."""
    spreads = _spreads(shots, Fraction(1), ((),) * len(targets))
    return toll([(p, list(map(odds.fate, targets, struck))) for p, struck in spreads])


def barrage_cases(barrage: Barrage, weight: Fraction = odds.SURE) -> list[Case]:
    """`weight` is the chance that the barrage is fired."""
    attempts = odds.ranged_in(barrage.ranging)
    fates = [odds.fate(t, (save,)) for t, save in zip(barrage.targets, barrage.saves, strict=True)]
    cases: list[Case] = [(weight * (1 - sum(attempts, NONE)), [(NONE, NONE)] * len(fates))]
    for n, p in enumerate(attempts):
        hit = chance(barrage.ranging.hit_after(n))
        cases.append((weight * p, [(hit * dead, hit * bailed) for dead, bailed in fates]))
    return cases
