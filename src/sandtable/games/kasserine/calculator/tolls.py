"""What an attack does to its target, as the calculator shows it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from sandtable.engine.calculator import Chance, Distribution, grouped
from sandtable.games.kasserine.calculator.teams import Victims
from sandtable.games.kasserine.ledger.attacks import Volley
from sandtable.games.kasserine.ledger.odds import NONE, Case, Losses, fate, hits, spreads, tally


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


def pinning(volley: Volley, victims: Victims) -> list[Chance]:
    pins = sum(hits(volley)[victims.figures.pinning_hits :], NONE)
    return [Chance("Enough hits to pin it", pins, "6.8")] * victims.can_be_pinned


def stopping(volley: Volley, victims: Victims) -> list[Chance]:
    """8.3: a charge is driven back by hits on its infantry, or by the loss of its vehicles."""
    kinds, figures = victims.kinds, victims.figures
    if all(kind.gun for kind in kinds):
        return []
    cases: list[Case] = []
    for spread, p in spreads(volley).items():
        struck = [each for each in zip(kinds, volley.targets, spread, strict=True) if each[2]]
        if sum([len(saves) for kind, _, saves in struck if kind.infantry]) < figures.stopping_hits:
            cases.append((p, [fate(it, saves) for kind, it, saves in struck if kind.vehicle]))
    goes_on = [p for lost, p in tally(cases, 1, 1).items() if lost < figures.stopping_vehicles]
    return [Chance("The charge is driven back", 1 - sum(goes_on, NONE), "8.3")]
