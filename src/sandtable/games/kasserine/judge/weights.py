"""Fitted to scripted games by `python -m benchmarks.fit_chances kasserine`."""

from typing import Final

FIGHT: Final = {
    "base": 2.655,
    "held": 1.619,
    "contested": -0.175,
    "odds": 3.956,
    "odds in armour": -0.836,
    "odds close by": 0.842,
    "Axis teams": 0.482,
    "Allied teams": -0.023,
    "Allied foxholes": 0.759,
    "Axis teams in reach": 1.372,
    "Allied teams in reach": -1.309,
    "base, late": -2.132,
    "held, late": 0.822,
    "contested, late": 0.716,
    "odds, late": -0.37,
    "odds in armour, late": -0.909,
    "odds close by, late": -1.71,
    "Axis teams, late": 0.602,
    "Allied teams, late": -1.428,
    "Allied foxholes, late": -0.814,
    "Axis teams in reach, late": -1.483,
    "Allied teams in reach, late": -0.565,
    "other objectives": -3.0,
}

BATTLE: Final = {
    "odds": 1.126,
    "odds, early": -0.264,
    "early": 0.0,
}
