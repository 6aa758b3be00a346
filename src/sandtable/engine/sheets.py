"""What a game puts on paper, for play on a real table. The page lays it out."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sandtable.engine.jsonish import Json
from sandtable.engine.options import Options
from sandtable.engine.parts import Part
from sandtable.engine.rules import P


class Chart(NamedTuple):
    """A titled table and notes, all of plain text. A chart of `boxes` is a track for counters."""

    title: str
    rule: str = ""
    header: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    notes: Sequence[str] = ()
    boxes: Sequence[str] = ()
    roomy: bool = False  # Each box holds many counters.


class Marker(NamedTuple):
    """`symbol` is in the client's symbol sheet. A marker with a `back` has two faces."""

    label: str
    copies: int
    symbol: str = ""
    side: str = ""
    back: str = ""


class Size(NamedTuple):
    """A playing size: `scale` is the millimetres of paper for one unit of the client's drawing."""

    value: str
    label: str
    scale: float


class Sheets(Part[P]):
    """A game with no such part prints its map alone."""

    has_options = False  # Whether the scenario's options change what is printed.

    def sizes(self) -> list[Size]:
        """The first is the default."""
        return [Size("usual", "Usual", 0.4)]

    def drawings(self, options: Options) -> Json:
        """Return what the game's static/print.js draws from."""
        return {"map": self.scenario.map()}

    def markers(self, options: Options) -> list[Marker]:
        return []

    def tracks(self, options: Options) -> list[Chart]:
        return []

    def forces(self, options: Options) -> list[list[Chart]]:
        """Return the forces, set-up and arrivals. Each list starts a page."""
        return []

    def reference(self, options: Options) -> list[Chart]:
        return []


def hex_sizes(*millimetres: int) -> list[Size]:
    """Return sizes by the side of a counter, whose 46 units fit inside a hex of 64."""
    return [Size(str(side), f"{side} mm counters", side / 46) for side in millimetres]


def pairs(title: str, rule: str, *rows: Sequence[object], notes: Sequence[str] = ()) -> Chart:
    """Return a chart with no header."""
    return Chart(title, rule, (), [[str(cell) for cell in row] for row in rows], notes)


def bare(markdown: str) -> str:
    """Return text less its links and emphasis."""
    return re.sub(r"\[([^\]]*)\]\(#[^)]*\)", r"\1", markdown).replace("*", "")


def from_rulebook(title: str, rule: str, markdown: str, notes: Sequence[str] = ()) -> Chart:
    """Return one of the tables that a rulebook takes from the data."""
    header, _, *rows = [
        [cell.replace("\\|", "|") for cell in line[2:-2].split(" | ")]
        for line in bare(markdown).split("\n")
    ]
    return Chart(title, rule, header, rows, notes)
