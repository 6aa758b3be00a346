"""The exact odds of the profiles in `attacks.py`, and the floats that choices are made by."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import groupby
from math import lcm
from typing import Final

from sandtable.engine.odds import at_least, successes
from sandtable.games.kasserine.ledger.attacks import (
    Barrage,
    Flak,
    Ranging,
    Save,
    Target,
    Volley,
    allocate,
)
from sandtable.games.kasserine.ledger.rolls import chance

Losses = dict[tuple[int, int], Fraction]  # By the teams destroyed, and those newly bailed.
Fate = tuple[Fraction, Fraction]  # The chances that one team is destroyed, and newly bailed.
Case = tuple[Fraction, Sequence[Fate]]  # Its chance, and then the fate of each team that is hit.
Taken = tuple[tuple[Save, ...], ...]  # The hits on each slot.
NONE: Final = Fraction(0)
SURE: Final = Fraction(1)


@cache
def effect(save: Save) -> Fate:
    """Return the chances that one hit destroys, and that it bails."""
    firepower, below = chance(save.firepower), 1 - at_least(save.need)
    if not save.armoured:
        return below * firepower, NONE
    equal = at_least(save.need) - at_least(save.need + 1)
    return below * firepower, below * (1 - firepower) + equal * firepower


@cache
def harm(save: Save) -> float:
    """Return the value of one hit (16.6)."""
    destroyed, bailed = effect(save)
    return float(destroyed + bailed / 2)


@lru_cache(4096)
def _run(target: Target, save: Save, count: int) -> tuple[Fraction, Fraction, Fraction]:
    """Return the chances that like hits leave a fit team fit, or bailed, and a bailed one alive."""
    destroys, bails = effect(save)
    spared = 1 - destroys - bails
    stays = spared + bails * chance(target.nerve)
    # Any one of the hits may be the first to bail it, which makes a geometric series.
    if stays == spared:
        series = count * spared ** (count - 1)
    else:
        series = (stays**count - spared**count) / (stays - spared)
    return spared**count, bails * series, stays**count


@lru_cache(4096)
def fate(target: Target, saves: tuple[Save, ...]) -> Fate:
    fit, bailed = (NONE, SURE) if target.bailed else (SURE, NONE)
    for save, run in groupby(saves):
        spared, bails, stays = _run(target, save, len(list(run)))
        fit, bailed = fit * spared, fit * bails + bailed * stays
    return 1 - fit - bailed, NONE if target.bailed else bailed


def tally(cases: Sequence[Case], destroyed: int, bailed: int) -> dict[int, Fraction]:
    """Return the chance of each total, if a team destroyed and one newly bailed count so much.

    It sums whole numbers, since fractions would take seconds for a hundred dice.
    """
    parts = []
    for weight, fates in cases:
        ways, whole = {0: 1}, weight.denominator
        for dead, out in fates:
            sides = lcm(dead.denominator, out.denominator)
            faces = {0: sides}
            for worth, p in ((destroyed, dead), (bailed, out)):
                share = p.numerator * (sides // p.denominator)
                faces[0] -= share
                faces[worth] = faces.get(worth, 0) + share
            after: dict[int, int] = {}
            for worth, share in faces.items():
                for total, way in ways.items() if share else ():
                    after[total + worth] = after.get(total + worth, 0) + way * share
            ways, whole = after, whole * sides
        parts.append((weight.numerator, ways, whole))
    common = lcm(*[whole for _, _, whole in parts])
    totals: dict[int, int] = {}
    for share, ways, whole in parts:
        scale = common // whole * share
        for total, way in ways.items():
            totals[total] = totals.get(total, 0) + way * scale
    return {total: Fraction(way, common) for total, way in totals.items()}


def _joint(cases: Sequence[Case]) -> Losses:
    """A team destroyed counts for more than all that could be bailed, so a total tells both."""
    base = max([len(fates) for _, fates in cases]) + 1
    return {divmod(total, base): p for total, p in tally(cases, base, 1).items()}


def _add(total: Losses, weight: Fraction, fates: Sequence[Fate]) -> None:
    for key, p in _joint([(weight, fates)]).items():
        total[key] = total.get(key, NONE) + p


def _total(parts: Sequence[list[Fraction]]) -> list[Fraction]:
    """Return the distribution of a sum of independent counts."""
    total = [SURE]
    for part in parts:
        after = [NONE] * (len(total) + len(part) - 1)
        for i, p in enumerate(total):
            for j, q in enumerate(part):
                after[i + j] += p * q
        total = after
    return total


def hits(volley: Volley) -> list[Fraction]:
    """Return the chance of each number of hits, from none."""
    return _total([successes(shot.dice, chance(shot.hit)) for shot in volley.shots])


def spreads(volley: Volley) -> dict[Taken, Fraction]:
    """Return the chance of each way in which the hits can fall."""
    found: dict[Taken, Fraction] = {tuple([() for _ in volley.targets]): SURE}
    for shot in volley.shots:
        after: dict[Taken, Fraction] = defaultdict(Fraction)
        counts = successes(shot.dice, chance(shot.hit))
        for spread, p in found.items():
            taken = list(spread)
            for q in counts:
                if q:
                    after[tuple(taken)] += p * q
                slot, save = allocate(shot, [len(saves) for saves in taken])
                # The order of the hits on one team does not change its chances.
                taken[slot] = tuple(sorted([*taken[slot], save]))
        found = after
    return found


def volley_cases(volley: Volley) -> list[Case]:
    """Return the spreads as cases, with those that differ only in their order as one."""
    alike: dict[tuple[tuple[Target, tuple[Save, ...]], ...], Fraction] = defaultdict(Fraction)
    for spread, p in spreads(volley).items():
        alike[tuple(sorted(zip(volley.targets, spread, strict=True)))] += p
    return [(p, [fate(*each) for each in struck if each[1]]) for struck, p in alike.items()]


@lru_cache(256)
def volley_losses(volley: Volley) -> Losses:
    return _joint(volley_cases(volley))


@cache
def ranged_in(ranging: Ranging) -> list[Fraction]:
    """Return the chance of ranging in at each attempt."""
    fresh, doubted, found = SURE, NONE, []
    once = at_least(ranging.need)
    for n in range(ranging.attempts):
        first, later = ranging.attempt(n, False), chance(ranging.attempt(n, True))
        found.append(fresh * chance(first) + doubted * later)
        undone = fresh * (once - chance(first)) if first.reroll < 0 else NONE
        fresh, doubted = fresh * (1 - chance(first)) - undone, doubted * (1 - later) + undone
    return found


def template_hit(ranging: Ranging) -> Fraction:
    """Return the chance that any one team under the template is hit."""
    each = [p * chance(ranging.hit_after(n)) for n, p in enumerate(ranged_in(ranging))]
    return sum(each, NONE)


@cache
def accuracy(ranging: Ranging) -> float:
    return float(template_hit(ranging))


@lru_cache(256)
def barrage_losses(barrage: Barrage) -> Losses:
    attempts = ranged_in(barrage.ranging)
    total: Losses = {(0, 0): 1 - sum(attempts, NONE)}
    fates = [fate(t, (save,)) for t, save in zip(barrage.targets, barrage.saves, strict=True)]
    for n, p in enumerate(attempts):
        hit = chance(barrage.ranging.hit_after(n))
        _add(total, p, [(hit * destroyed, hit * bailed) for destroyed, bailed in fates])
    return total


def planes_downed(guns: Sequence[Flak], planes: int) -> list[Fraction]:
    """Return the chance that a flight loses each number of planes, from none."""
    each = _total([successes(gun.dice, chance(gun.skill) * chance(gun.firepower)) for gun in guns])
    return [*(each + [NONE] * planes)[:planes], sum(each[planes:], NONE)]
