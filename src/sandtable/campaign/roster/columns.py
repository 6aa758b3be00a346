"""Finding each player's cells in a table, with a header or without one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sandtable.campaign import names
from sandtable.campaign.errors import Refused
from sandtable.campaign.formats import Format
from sandtable.campaign.roster import groups
from sandtable.engine.sides import ALLIES, AXIS, SIDES

Cells = Sequence[str]

_HEADINGS = {
    AXIS: {"axis"},
    ALLIES: {"ally", "allied", "allies"},
    "name": {"name", "names", "player", "players", "forename", "surname"},
}
_GIVEN_NAME = {"first", "given", "forename"}
_FAMILY_NAME = {"last", "family", "surname"}
_FILLERS = {"army", "combat", "force", "full", "group", "s", "your"}
_PLAIN_WORDS = _FILLERS.union(*_HEADINGS.values()) - _GIVEN_NAME - _FAMILY_NAME
HEADER_WITHIN = 100  # Rows.
_HEADING_LENGTH = 300
_TYPED_CELLS = 20


@dataclass(frozen=True)
class Line:
    """A row whose cells have been found but not yet judged."""

    number: int
    name: str
    typed: dict[str, str]


def _heading_words(cell: str) -> set[str]:
    return set(names.words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell[:_HEADING_LENGTH])))


def _headed(cells: Cells) -> dict[str, list[int]]:
    """Return the columns whose headings could mean each field."""
    columns: dict[str, list[int]] = {field: [] for field in _HEADINGS}
    for column, cell in enumerate(cells):
        words = _heading_words(cell) if cell else set()
        fields = [field for field, headings in _HEADINGS.items() if words & headings]
        # "Axis army name" is the Axis column, and "Axis or Allies" is neither.
        if fields and fields[:2] != [AXIS, ALLIES]:
            columns[fields[0]].append(column)
    return columns


def is_header(cells: Cells) -> bool:
    return all(_headed(cells[:1000]).values())


def header_of(table: Sequence[Cells]) -> int | None:
    return next((at for at, cells in enumerate(table[:HEADER_WITHIN]) if is_header(cells)), None)


def _columns(header: Cells, columns: Sequence[int]) -> list[int]:
    """Return the plainest of a field's columns, or the two that hold the halves of a name."""
    extra = {column: _heading_words(header[column]) - _PLAIN_WORDS for column in columns}
    plain = [column for column in columns if not extra[column]]
    given = [column for column in columns if extra[column] & _GIVEN_NAME]
    family = [column for column in columns if extra[column] & _FAMILY_NAME]
    halves = [*(given or plain), *family]
    if len(family) == 1 and len(set(halves)) == len(halves) == 2:
        return halves
    best = plain or list(columns)
    if len(best) > 1:
        first, second = (names.quoted(header[column]) for column in best[:2])
        raise Refused(f"The columns {first} and {second} could mean the same. Rename one of them.")
    return best


def under_header(table: Sequence[Cells], at: int) -> Iterator[Line]:
    header = table[at]
    fields = {field: _columns(header, columns) for field, columns in _headed(header).items()}

    def texts(cells: Cells) -> dict[str, str]:
        return {
            field: names.clean(" ".join(cells[column] for column in columns if column < len(cells)))
            for field, columns in fields.items()
        }

    headings = texts(header)  # A list of several pages may repeat them.
    for number, cells in enumerate(table[at + 1 :], start=at + 2):
        if any(cells) and any((found := texts(cells)).values()) and found != headings:
            yield Line(number, found["name"], {side: found[side] for side in SIDES})


def without_header(table: Sequence[Cells], format: Format) -> Iterator[Line]:
    for number, cells in enumerate(table, start=1):
        name, *rest = [names.clean(cell) for cell in cells] or [""]
        filled = [cell for cell in rest if not groups.is_none(cell)]
        if name or filled:
            yield Line(number, name, _by_side(filled, format))


def _by_side(cells: Cells, format: Format) -> dict[str, str]:
    """Give each cell to the side that it suggests, or failing that to the emptier side."""
    placed: dict[str, list[str]] = {side: [] for side in SIDES}
    unplaced: list[str] = []
    for cell in cells[:_TYPED_CELLS]:
        sides = groups.sides_suggested(cell, format)
        (placed[sides.pop()] if len(sides) == 1 else unplaced).append(cell)
    for cell in unplaced:
        min(placed.values(), key=len).append(cell)
    return {side: ", ".join(placed[side]) for side in SIDES}
