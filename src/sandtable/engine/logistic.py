"""Chances from weighted features, as the judges fit them."""

from math import exp, log

Features = dict[str, float]


def logistic(weights: Features, features: Features) -> float:
    total = 0.0
    for name, value in features.items():
        total += weights.get(name, 0.0) * value
    return chance_of(total, 30.0)


def chance_of(odds: float, surest: float) -> float:
    """Return the chance that log odds stand for, when they are held within `surest`."""
    return 1 / (1 + exp(-min(max(odds, -surest), surest)))


def log_odds(chance: float) -> float:
    """Return the inverse of `logistic`, kept finite for a certainty."""
    return log((chance + 0.002) / (1.002 - chance))
