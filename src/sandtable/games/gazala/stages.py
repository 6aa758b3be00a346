"""The points at which a game can wait. flow.py ties each to its rules."""

from typing import Final

# Setting up (14.1).
COMMIT: Final = "commit"
FORTIFY: Final = "fortify"
DEPLOY: Final = "deploy"
PLACE_HQ: Final = "place_hq"
SETTING_UP: Final = (COMMIT, FORTIFY, DEPLOY, PLACE_HQ)

# T1 to T3.
RECOVERY: Final = "recovery"
REINFORCE: Final = "reinforce"
ENTER_BASELINE: Final = "enter_baseline"
ENTER_FLANK: Final = "enter_flank"
ENTERING: Final = (ENTER_BASELINE, ENTER_FLANK)
INITIATIVE: Final = "initiative"
TIE: Final = "tie"

# T4: an impulse, and what can follow within one order.
IMPULSE: Final = "impulse"
BREAKDOWN: Final = "breakdown"
MARCH: Final = "march"
SCOOT: Final = "scoot"  # A Reece unit's move after its shot (SR9).
REACT: Final = "react"
SHOOT: Final = "shoot"  # The shot after an Advance.
SPRING: Final = "spring"  # The free Fire order from ambush (7.3).
REVEALED: Final = "revealed"
PRESS_ON: Final = "press_on"  # Whether to assault after mines (15.5).
ASSAULT: Final = "assault"
RETREAT: Final = "retreat"
AFTER_AN_ANSWER: Final = (IMPULSE, SCOOT, SHOOT, PRESS_ON, ASSAULT)
WITH_A_MOVER: Final = (
    ENTER_BASELINE, ENTER_FLANK, BREAKDOWN, MARCH, SCOOT, REACT,
    SHOOT, SPRING, REVEALED, PRESS_ON, ASSAULT, RETREAT,
)  # fmt: skip

# T5.
END_TURN: Final = "end_turn"
OVER: Final = "over"
