"""How many teams an attack destroys or bails out, as the calculator shows it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from sandtable.engine.calculator import Chance, Distribution, grouped
from sandtable.games.kasserine.ledger.odds import Case, Losses, tally


class Toll(NamedTuple):
    """The chance of each number of teams, from none."""

    destroyed: dict[int, Fraction]
    harmed: dict[int, Fraction]  # Destroyed or newly bailed out.

    def distributions(self) -> list[Distribution]:
        found = [Distribution("Teams destroyed", self.destroyed)]
        both = [Distribution("Teams destroyed or bailed out", self.harmed)]
        return found + both * (self.harmed != self.destroyed)

    def headline(self) -> Chance:
        deed = "destroy" if self.harmed == self.destroyed else "destroy or bail out"
        return Chance(f"to {deed} at least one team", 1 - self.harmed[0])


def of_cases(cases: Sequence[Case]) -> Toll:
    """Each count alone is far quicker to sum than the two jointly."""
    destroyed = grouped(tally(cases, 1, 0), int)
    bails = any(bailed for _, fates in cases for _, bailed in fates)
    return Toll(destroyed, grouped(tally(cases, 1, 1), int) if bails else destroyed)


def of_losses(losses: Losses) -> Toll:
    return Toll(grouped(losses, lambda pair: pair[0]), grouped(losses, sum))
