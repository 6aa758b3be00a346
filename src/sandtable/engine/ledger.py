"""An aid's position: a place in a checklist, and figures that its keeper may edit."""

import re
import unicodedata
from typing import Final

from sandtable.engine import limits
from sandtable.engine.dice import Dice
from sandtable.engine.errors import IllegalAction
from sandtable.engine.jsonish import Json
from sandtable.engine.options import Options
from sandtable.engine.rules import Position
from sandtable.engine.sides import ALLIES

KEEPER: Final = ALLIES  # Seats go by side, so the one seat of an aid borrows a side's name.
FINISHED: Final = "end"  # The step after the last turn.


class Ledger(Position):
    """`figures` is flat, with keys such as `port.beirut.level`. Its lists are never changed."""

    def __init__(self, dice: Dice, options: Options, step: str, figures: Json) -> None:
        super().__init__(dice)
        self.to_act = KEEPER
        self.options = options
        self.step = step
        self.figures = figures
        self.time = 0  # When the action in hand was made, in seconds since 1970, if it says.

    def copy(self, dice: Dice) -> "Ledger":
        twin = Ledger(dice, self.options, self.step, self.figures.copy())
        twin.legal = self.legal
        return twin

    def number(self, key: str) -> int:
        return int(self.figures[key])

    def text(self, key: str) -> str:
        return str(self.figures[key])

    def entries(self, group: str) -> dict[str, str]:
        """Return the name of each entry of a group by its id, as `GROUP.ID.name` holds it."""
        return {
            key[len(group) + 1 : -len(".name")]: name
            for key, name in self.figures.items()
            if key.startswith(f"{group}.") and key.endswith(".name")
        }

    def enter(self, group: str, name: str, figures: Json, id: str = "") -> str:
        """Add an entry to a group, and return its id."""
        entries = self.entries(group)
        if name.casefold() in [other.casefold() for other in entries.values()]:
            raise IllegalAction(f"{name} is listed already.")
        if len(entries) >= limits.LEDGER_ENTRIES:
            raise IllegalAction(f"A list may have at most {limits.LEDGER_ENTRIES} entries.")
        id = slug(id or name)
        while id in entries:
            id += "-2"
        for part, value in {"name": name, **figures}.items():
            self.figures[f"{group}.{id}.{part}"] = value
        return id

    def strike(self, entry: str) -> None:
        """Remove all the figures of an entry, given as `GROUP.ID`."""
        self.figures = {k: v for k, v in self.figures.items() if not k.startswith(f"{entry}.")}


def slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower()))[:24] or "entry"
