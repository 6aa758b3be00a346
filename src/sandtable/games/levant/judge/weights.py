"""Fitted to scripted games by `python -m benchmarks.fit_chances levant`."""

from typing import Final

TAKING: Final = {
    "assault now": 2.421,
    "assault now, late": 1.327,
    "assault next": 1.525,
    "assault next, late": 1.167,
    "base": -3.086,
    "base, in haste": -0.58,
    "base, with time": 1.871,
    "attack": 0.898,
    "march": 2.378,
    "garrison's steps": 0.241,
    "walls": 1.253,
    "reserves": 0.082,
    "screen": 0.453,
    "lines to break": 0.05,
    "points": 1.964,
}

STORMING: Final = {
    "assault now": 0.02,
    "assault now, late": 1.481,
    "assault next, late": 1.394,
    "base": -1.388,
    "base, in haste": -2.694,
    "base, with time": -1.468,
    "attack": 1.909,
    "march": 0.001,
    "garrison's steps": 0.052,
    "reserves": 0.437,
    "lines to break": 0.112,
    "points": 0.98,
}

KEEPING: Final = {
    "assault now, late": 0.621,
    "assault next, late": 0.43,
    "base": -0.828,
    "base, with time": 1.683,
    "friends": 7.054,
    "enemies": 6.972,
}

SCORE: Final = {
    "base": 0.417,
    "lead": 1.839,
    "base, with time": -2.687,
    "worn units": 1.038,
}

SURRENDER: Final = {
    "base": -0.067,
    "lead": 1.588,
    "base, with time": 2.989,
    "losses towards a point": 1.036,
}
