"""Fitted to scripted games by `python -m benchmarks.fit_chances kasserine`."""

from typing import Final

FIGHT: Final = {
    "base, several objectives": -1.667,
    "base, early": 1.776,
    "base, late": -1.722,
    "held, early": 1.384,
    "held, late": 2.517,
    "contested, early": 0.136,
    "contested, late": 0.444,
    "odds, early": 5.415,
    "odds close by, early": 0.198,
    "odds close by, late": 0.219,
    "Axis teams, early": 0.728,
    "Axis teams, late": 0.486,
    "Allied teams, late": 0.923,
    "Axis teams in reach, early": 0.173,
    "Axis teams in reach, late": 0.331,
    "Allied teams in reach, early": 0.26,
    "Allied teams in reach, late": 0.929,
}

BATTLE: Final = {
    "odds, late": 1.759,
}
