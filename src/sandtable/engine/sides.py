"""The two sides of every game."""

from typing import Final

AXIS: Final = "axis"
ALLIES: Final = "allies"
SIDES: Final = (AXIS, ALLIES)
NAMES: Final = {AXIS: "Axis", ALLIES: "Allies"}
ADJECTIVES: Final = {AXIS: "Axis", ALLIES: "Allied"}


def opponent(side: str) -> str:
    return ALLIES if side == AXIS else AXIS
