"""Fitted to scripted games by `python -m benchmarks.fit_chances levant`."""

from typing import Final

TAKING: Final = {
    "assault now": 2.025,
    "assault now, late": 1.224,
    "assault next": 1.422,
    "assault next, late": 0.847,
    "base": -2.946,
    "base, in haste": -0.391,
    "base, with time": 1.855,
    "attack": 0.872,
    "march": 2.317,
    "garrison's steps": 0.229,
    "walls": 1.247,
    "reserves": 0.113,
    "screen": 0.446,
    "lines to break": 0.04,
    "points": 1.944,
}

STORMING: Final = {
    "assault now": 0.288,
    "assault now, late": 0.508,
    "assault next, late": 1.027,
    "base": -0.751,
    "base, in haste": -0.863,
    "base, with time": 0.182,
    "attack": 3.031,
    "attack in haste": 0.419,
    "garrison's steps": 0.096,
    "reserves": 2.59,
    "lines to break": 0.084,
    "points": 0.541,
}

KEEPING: Final = {
    "assault now": 0.243,
    "assault now, late": 0.739,
    "assault next": 0.194,
    "assault next, late": 0.447,
    "base": 0.776,
    "base, with time": 1.258,
    "friends": 4.527,
    "enemies": 4.509,
}

SCORE: Final = {
    "base": -1.11,
    "lead": 2.488,
    "base, with time": -1.459,
    "losses towards a point": 2.402,
    "worn units": 1.145,
}

SURRENDER: Final = {
    "base": -0.149,
    "lead": 1.657,
    "base, with time": 3.389,
    "losses towards a point": 1.391,
}
