"""Dice for playouts that are to be compared."""

from random import Random

from sandtable.engine.dice import Dice
from sandtable.engine.rules import Position


class PairedDice:
    """Gives each occasion its own stream, so one roll more or fewer does not shift the rest.

    Playouts from one seed then have the same luck in every fight that they share.
    """

    def __init__(self, random: Random) -> None:
        self._salt = random.randbytes(16)
        self._occasion = ""
        self._dice = Dice(self._salt)

    def deal(self, position: Position, occasion: str) -> None:
        if occasion != self._occasion:
            self._occasion = occasion
            self._dice = Dice(self._salt + occasion.encode()[:48])
        position.dice = self._dice
