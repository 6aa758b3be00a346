"""Players and their combat groups, read from a spreadsheet or from typed lines."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from sandtable.campaign import names
from sandtable.campaign.errors import Refused
from sandtable.campaign.formats import Format
from sandtable.campaign.roster import groups, workbooks
from sandtable.campaign.roster.columns import Line, header_of, under_header, without_header
from sandtable.campaign.roster.text import decode, split
from sandtable.engine import limits
from sandtable.engine.sides import ALLIES, AXIS, SIDES

_NO_HEADER = (
    "The roster has no header, or lacks a column. Above the players it needs a row with "
    "all three of Name, Axis and Allies, in separate cells."
)
# No Western name has a symbol such as £ or ³, or four accented letters in a row.
_GARBLED = re.compile(r"[^ -~À-ÖØ-öø-ÿŠšŽžŒœªº´·‘’“”–—]|[^ -~]{4}")


@dataclass(frozen=True)
class Row:
    """One player. `typed` holds each side's cell, and `problems` is keyed by side or "name"."""

    number: int
    name: str
    axis: str | None
    allies: str | None
    typed: dict[str, str]
    problems: dict[str, str]
    guessed: str  # The code page that the name's accents were taken to be in, if it was a guess.


def read(content: bytes, format: Format, encoding: str = "") -> list[Row]:
    """Return every row of a CSV file or workbook, faulty ones included.

    Raises `Refused` only if the file as a whole is unusable.
    """
    _check_size(len(content))
    if not content.strip():
        raise Refused("The roster is empty.")
    if workbooks.is_workbook(content):
        sheets, guessed = workbooks.sheets(content), ""
    else:
        text, guessed = decode(content, encoding)
        sheets = iter([split(text)])
    for table in sheets:
        if (header := header_of(table)) is not None:
            return _judge(under_header(table, header), format, guessed)
    raise Refused(_NO_HEADER)


def from_text(text: str, format: Format) -> list[Row]:
    """Return the rows of typed or pasted lines.

    Without a header, each line is a name and then one or two groups in either order.
    """
    _check_size(len(text))
    table = split(text)
    header = header_of(table)
    lines = without_header(table, format) if header is None else under_header(table, header)
    return _judge(lines, format, "")


def _check_size(size: int) -> None:
    if size > limits.ROSTER_BYTES:
        raise Refused(f"A roster may be at most {limits.ROSTER_BYTES // 10**6} MB.")


def _judge(lines: Iterable[Line], format: Format, guessed: str) -> list[Row]:
    listed = list(islice(lines, limits.PLAYERS + 1))
    if not listed:
        raise Refused("The roster lists no players.")
    if len(listed) > limits.PLAYERS:
        raise Refused(f"A roster may list at most {limits.PLAYERS} players.")
    first_rows: dict[str, int] = {}
    rows = []
    for line in listed:
        first_row = first_rows.setdefault(names.key(line.name), line.number)
        problems = {"name": _name_problem(line, first_row, guessed)}
        ids: dict[str, str | None] = {}
        for side in SIDES:
            ids[side], problems[side] = groups.meant(line.typed[side], side, format)
        if not any(ids[side] or problems[side] for side in SIDES):
            problems[AXIS] = "There is no group. A player needs an Axis or an Allied one, or both."
        problems = {field: message for field, message in problems.items() if message}
        doubt = "" if line.name.isascii() else guessed
        rows.append(
            Row(line.number, line.name, ids[AXIS], ids[ALLIES], line.typed, problems, doubt)
        )
    return rows


def _name_problem(line: Line, first_row: int, guessed: str) -> str:
    if not line.name:
        return "There is no name."
    if len(line.name) > limits.NAME_LENGTH:
        return f"The name is longer than {limits.NAME_LENGTH} characters."
    if re.fullmatch(r"#(N/A|[A-Z/0]+[!?])", line.name):
        return f"{names.quoted(line.name)} is a spreadsheet error, not a name."
    if "\N{REPLACEMENT CHARACTER}" in line.name:
        return f"{names.quoted(line.name)} has lost a letter. Type the name again."
    if guessed and _GARBLED.search(line.name):
        return f"{names.quoted(line.name)} looks garbled: the encoding may not be {guessed}."
    if first_row != line.number:
        return f"{names.quoted(line.name)} is already in row {first_row}."
    return ""
