"""Fitted to scripted games by `python -m benchmarks.fit_chances levant`."""

from typing import Final

TAKING: Final = {
    "base": -3.67,
    "haste": 0.286,
    "time": 1.698,
    "attack": 0.769,
    "attack in haste": 0.893,
    "besiegers": -0.164,
    "march": -3.396,
    "garrison": 1.948,
    "garrison's steps": -1.427,
    "walls": -2.442,
    "reserves": 0.008,
    "screen": -0.333,
    "lines to break": -0.253,
    "points": -2.291,
}

STORMING: Final = {
    "base": -1.004,
    "haste": -1.581,
    "time": -2.04,
    "attack": 1.779,
    "attack in haste": -1.384,
    "besiegers": -0.07,
    "march": -0.288,
    "garrison": 0.199,
    "garrison's steps": 0.169,
    "walls": 0.0,
    "reserves": 0.012,
    "screen": 0.125,
    "lines to break": -0.199,
    "points": -0.696,
}

KEEPING: Final = {
    "base": 0.797,
    "garrison": -0.634,
    "friends": 3.719,
    "enemies": -3.144,
}

SCORE: Final = {
    "base": -0.609,
    "lead": 1.644,
    "time": -1.088,
    "losses towards a point": -0.728,
    "worn units": 1.0,
}

SURRENDER: Final = {
    "base": 0.208,
    "lead": 1.497,
    "time": 2.659,
    "losses towards a point": 1.436,
    "worn units": -0.267,
}
