"""Intervals and tests, worked from counts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import erfc, sqrt
from typing import Final

from sandtable.engine.jsonish import Json

Z: Final = 1.959963984540054  # For 95%.
EXACT_WORK: Final = 1_000_000  # Past this the normal curve is as good, and far quicker.

Histogram = Mapping[int, int]  # How often each value came.


def share(count: int, of: int) -> Json:
    """Return a share with Wilson's 95% interval, which is 0 to 1 when there is nothing to go on."""
    middle = (count + Z**2 / 2) / (of + Z**2)
    reach = Z * sqrt((count * (of - count) / of if of else 0) + Z**2 / 4) / (of + Z**2)
    return {
        "count": count,
        "of": of,
        "share": round(count / of, 6) if of else None,
        "low": round(max(0.0, middle - reach), 6),
        "high": round(min(1.0, middle + reach), 6),
    }


def mean(values: Histogram) -> float:
    return sum(value * times for value, times in values.items()) / sum(values.values())


def sign_flip_test(changes: Histogram) -> float:
    """Return the two-sided p of paired differences, if each were as likely to go the other way.

    With wins and losses alone this is McNemar's test.
    """
    sizes = [(abs(change), times) for change, times in changes.items() if change]
    total = abs(sum(change * times for change, times in changes.items()))
    pairs = sum(times for _, times in sizes)
    if pairs * sum(size * times for size, times in sizes) > EXACT_WORK:
        return erfc(total / sqrt(2 * sum(size**2 * times for size, times in sizes)))
    ways = Counter({0: 1})
    for size, times in sizes:
        for _ in range(times):
            after: Counter[int] = Counter()
            for reached, count in ways.items():
                after[reached + size] += count
                after[reached - size] += count
            ways = after
    return sum(count for reached, count in ways.items() if abs(reached) >= total) / (1 << pairs)


def mean_interval(changes: Histogram, step: int) -> tuple[float, float]:
    """Return the 95% paired t interval of a mean difference.

    Half a pair is added at `step` each way and one at nought, as Agresti and Min do for shares,
    so that a few pairs that happen to agree do not claim certainty.
    """
    from scipy.special import stdtrit  # type: ignore[import-untyped, unused-ignore]

    pairs = sum(changes.values()) + 2
    middle = sum(change * times for change, times in changes.items()) / pairs
    squares = sum(change**2 * times for change, times in changes.items()) + step**2
    error = sqrt((squares / pairs - middle**2) / (pairs - 1))
    reach = float(stdtrit(pairs - 1, 0.975)) * error
    return middle - reach, middle + reach


def holm(ps: Sequence[float]) -> list[float]:
    """Return p-values adjusted for their number, so that more tests raise no more false alarms."""
    adjusted, floor = [0.0] * len(ps), 0.0
    for rank, n in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        adjusted[n] = floor = min(1.0, max(floor, ps[n] * (len(ps) - rank)))
    return adjusted
