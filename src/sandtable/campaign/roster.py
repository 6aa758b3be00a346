"""Players and their combat groups, read from a spreadsheet or from typed lines."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from sandtable.campaign import names
from sandtable.campaign.errors import Refused
from sandtable.campaign.formats import Format, Group
from sandtable.engine import limits
from sandtable.engine.sides import ADJECTIVES, ALLIES, AXIS, SIDES, opponent

Cells = Sequence[str]
Words = tuple[str, ...]

_NO_GROUP = {"", "-", "–", "—", "none", "n/a"}
_ORDINALS = {"st", "nd", "rd", "th"}

_HEADINGS = {
    AXIS: {"axis"},
    ALLIES: {"ally", "allied", "allies"},
    "name": {"name", "names", "player", "players", "forename", "surname"},
}
_GIVEN_NAME = {"first", "given", "forename"}
_FAMILY_NAME = {"last", "family", "surname"}
_FILLERS = {"army", "combat", "force", "full", "group", "s", "your"}
_PLAIN_WORDS = _FILLERS.union(*_HEADINGS.values()) - _GIVEN_NAME - _FAMILY_NAME
_HEADER_WITHIN = 100  # Rows.
_HEADING_LENGTH = 300
_TYPED_CELLS = 20
_NO_HEADER = (
    "The roster has no header, or lacks a column. Above the players it needs a row with "
    "all three of Name, Axis and Allies, in separate cells."
)

_SEPARATORS = "\t;,|"  # The least likely to be mere punctuation comes first.
# More candidates do harm: cp1250 wins most short Western files, and cp1251 some in UTF-8.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman"]

_ZIP = b"PK\x03\x04"
_OLE = b"\xd0\xcf\x11\xe0"
_UNPACKED_BYTES = 4 * limits.ROSTER_BYTES
_SHEET_CELLS = 1_000_000


@dataclass(frozen=True)
class Row:
    """One player. `typed` holds each side's cell, and `problems` is keyed by side or "name"."""

    number: int
    name: str
    axis: str | None
    allies: str | None
    typed: dict[str, str]
    problems: dict[str, str]


@dataclass(frozen=True)
class _Entry:
    """A row whose cells have been found but not yet judged."""

    number: int
    name: str
    typed: dict[str, str]


def read(content: bytes, format: Format) -> list[Row]:
    """Return every row of a CSV file or workbook, faulty ones included.

    Raises `Refused` only if the file as a whole is unusable.
    """
    _check_size(len(content))
    if not content.strip():
        raise Refused("The roster is empty.")
    sheets = _sheets(content) if content.startswith((_ZIP, _OLE)) else [_split(_decode(content))]
    for table in sheets:
        if (header := _header(table)) is not None:
            return _judge(_under_header(table, header), format)
    raise Refused(_NO_HEADER)


def from_text(text: str, format: Format) -> list[Row]:
    """Return the rows of typed or pasted lines.

    Without a header, each line is a name and then one or two groups in either order.
    """
    _check_size(len(text))
    table = _split(text)
    header = _header(table)
    entries = _without_header(table, format) if header is None else _under_header(table, header)
    return _judge(entries, format)


# From bytes to cells


def _check_size(size: int) -> None:
    if size > limits.ROSTER_BYTES:
        raise Refused(f"A roster may be at most {limits.ROSTER_BYTES // 10**6} MB.")


def _decode(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # A few names are no sample of a language, so its guess at one is switched off.
    match = from_bytes(
        content, cp_isolation=_ENCODINGS, preemptive_behaviour=False, language_threshold=1.0
    ).best()
    if match is None:
        raise Refused("The roster cannot be read as text. Save it as xlsx or as CSV UTF-8.")
    return str(match)


def _separator(text: str) -> str:
    # Titles and ragged rows defeat the sniffer, so it sees one line: the header, or all joined.
    lines = islice(re.finditer(r'(?:"[^"]*"|[^"\r\n]+|")++', text), _HEADER_WITHIN)
    sample = [line[0][:10_000] for line in lines]
    headers = (line for line in sample if _is_header(re.split(f"[{_SEPARATORS}]", line)))
    unquoted = re.sub(r'"[^"]*"|["\'\r\n]', "", next(headers, "".join(sample)))
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    return sniffer.sniff(unquoted + _SEPARATORS[-1], _SEPARATORS).delimiter


def _split(text: str) -> list[Cells]:
    separator = _separator(text)
    unpadded = re.sub(rf'" ++(?=[{separator}\r\n]|\Z)', '"', text)
    lines = io.StringIO(unpadded, newline=None)
    table: list[Cells] = []
    try:
        # Strictly, or a quotation mark left open would swallow the players below it.
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            table.append(cells or ())
    except csv.Error:
        raise Refused(
            f"Row {len(table) + 1} has a cell that starts with a quotation mark "
            "and does not end with one, or that is far too long."
        ) from None
    return table


def _sheets(content: bytes) -> Iterator[list[Cells]]:
    """Yield the cells of each visible sheet, from A1."""
    from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

    try:
        if content.startswith(_ZIP):
            _check_expansion(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                last_row, last_column = sheet.end or (0, 0)
                _check_area(last_row + 1, last_column + 1)
                rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
                yield [[_shown(cell) for cell in row] for row in rows]
    except Refused:
        raise
    except PasswordError:
        raise Refused("The workbook has a password. Save a copy without one.") from None
    except Exception:  # A damaged archive raises any of a dozen unrelated errors.
        raise Refused(
            "The roster is damaged or is not a spreadsheet. Save it as xlsx or as CSV UTF-8."
        ) from None


def _shown(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(getattr(cell, "value", cell))  # An error such as #REF! has its text in `value`.


def _check_expansion(content: bytes) -> None:
    """Refuse a workbook that would fill memory, since calamine lays out each sheet whole."""
    too_large = Refused("The workbook is too large unpacked. Copy the players into a new one.")
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > _UNPACKED_BYTES:
            raise too_large
        parts = [archive.open(member).read(member.file_size) for member in members]
    cells = longest_text = 0
    for part in parts:
        # A cell that closes at once has a style and no value, and takes no room.
        filled = re.findall(rb"""\sr=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*+(?<!/)>""", part)
        if filled:
            columns = {letters for letters, _ in filled}
            _check_area(max(int(row) for _, row in filled), max(map(_column_number, columns)))
        for sheet in part.split(b"</table:table>"):
            _check_area(*_ods_extent(sheet))
        cells += len(filled)
        if b"</si>" in part:
            longest_text = max(longest_text, *map(len, part.split(b"</si>")))
    if cells * longest_text > 20 * _UNPACKED_BYTES:  # Each cell gets a copy of its shared text.
        raise too_large


def _ods_extent(sheet: bytes) -> tuple[int, int]:
    """Return the rows and columns that values reach in ods, where one tag may stand for many."""
    rows = columns = row = column = 0
    for tag in re.finditer(rb"<table:(?:covered-)?table-(row|cell)\b([^<>]*)", sheet):
        repeated = re.search(rb"""-repeated=["'](\d+)""", tag[2])
        count = int(repeated[1]) if repeated else 1
        row, column = (row + count, 0) if tag[1] == b"row" else (row, column + count)
        if b"value-type" in tag[2]:
            rows, columns = row, max(columns, column)
    return rows, columns


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1]))


def _check_area(rows: int, columns: int) -> None:
    if rows * columns > _SHEET_CELLS:
        raise Refused(
            f"A sheet is too large: it reaches row {rows} and column {columns}. "
            "Copy the players into a new workbook."
        )


# From cells to entries


def _words(text: str) -> Words:
    """Return the runs of letters and of digits, without case or accents."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(re.findall(r"\d+|[^\W\d_]+", bare))


def _heading_words(cell: str) -> set[str]:
    return set(_words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell[:_HEADING_LENGTH])))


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


def _is_header(cells: Cells) -> bool:
    return all(_headed(cells[:1000]).values())


def _header(table: Sequence[Cells]) -> int | None:
    return next((at for at, cells in enumerate(table[:_HEADER_WITHIN]) if _is_header(cells)), None)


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
        first, second = (_quoted(header[column]) for column in best[:2])
        raise Refused(f"The columns {first} and {second} could mean the same. Rename one of them.")
    return best


def _under_header(table: Sequence[Cells], at: int) -> Iterator[_Entry]:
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
            yield _Entry(number, found["name"], {side: found[side] for side in SIDES})


def _without_header(table: Sequence[Cells], format: Format) -> Iterator[_Entry]:
    for number, cells in enumerate(table, start=1):
        name, *rest = [names.clean(cell) for cell in cells] or [""]
        groups = [cell for cell in rest if cell.casefold() not in _NO_GROUP]
        if name or groups:
            yield _Entry(number, name, _by_side(groups, format))


def _by_side(cells: Cells, format: Format) -> dict[str, str]:
    """Give each cell to the side that it suggests, or failing that to the emptier side."""
    placed: dict[str, list[str]] = {side: [] for side in SIDES}
    unplaced: list[str] = []
    for cell in cells[:_TYPED_CELLS]:
        groups = _named(cell, format.groups) or _resembled(cell, format.groups)
        sides = {group.side for group in groups}
        (placed[sides.pop()] if len(sides) == 1 else unplaced).append(cell)
    for cell in unplaced:
        min(placed.values(), key=len).append(cell)
    return {side: ", ".join(placed[side]) for side in SIDES}


# From entries to rows


def _judge(entries: Iterable[_Entry], format: Format) -> list[Row]:
    listed = list(islice(entries, limits.PLAYERS + 1))
    if not listed:
        raise Refused("The roster lists no players.")
    if len(listed) > limits.PLAYERS:
        raise Refused(f"A roster may list at most {limits.PLAYERS} players.")
    first_rows: dict[str, int] = {}
    rows = []
    for entry in listed:
        first_row = first_rows.setdefault(names.key(entry.name), entry.number)
        problems = {"name": _name_problem(entry, first_row)}
        groups: dict[str, str | None] = {}
        for side in SIDES:
            groups[side], problems[side] = _group(entry.typed[side], side, format)
        if not any(groups[side] or problems[side] for side in SIDES):
            problems[AXIS] = "There is no group. A player needs an Axis or an Allied one, or both."
        problems = {field: message for field, message in problems.items() if message}
        rows.append(
            Row(entry.number, entry.name, groups[AXIS], groups[ALLIES], entry.typed, problems)
        )
    return rows


def _name_problem(entry: _Entry, first_row: int) -> str:
    if not entry.name:
        return "There is no name."
    if len(entry.name) > limits.NAME_LENGTH:
        return f"The name is longer than {limits.NAME_LENGTH} characters."
    if re.fullmatch(r"#(N/A|[A-Z/0]+[!?])", entry.name):
        return f"{_quoted(entry.name)} is a spreadsheet error, not a name."
    if "\N{REPLACEMENT CHARACTER}" in entry.name:
        return f"{_quoted(entry.name)} has lost a letter. Type the name again."
    if first_row != entry.number:
        return f"{_quoted(entry.name)} is already in row {first_row}."
    return ""


def _group(cell: str, side: str, format: Format) -> tuple[str | None, str]:
    """Return the id of the side's group that a cell names, or else what is wrong with the cell."""
    if cell.casefold() in _NO_GROUP:
        return None, ""
    own = [group for group in format.groups if group.side == side]
    # A full name outranks any keyword in it, even one of this side's.
    named = _spelt_out(cell, own) or _spelt_out(cell, format.groups)
    named = named or _named(cell, own) or _named(cell, format.groups)
    if named and named[0].side != side:
        wrong, right = ADJECTIVES[opponent(side)], ADJECTIVES[side]
        return None, f"{_quoted(cell)} is an {wrong} group, not an {right} one."
    if len(named) == 1:
        return named[0].id, ""
    if candidates := named or _resembled(cell, own):
        return None, f"{_quoted(cell)} could be {_either(candidates)}."
    return None, f"{_quoted(cell)} is not a known {ADJECTIVES[side]} group."


def _spelt_out(cell: str, groups: Sequence[Group]) -> list[Group]:
    """Return the groups whose name or id is the whole cell."""
    if exact := [group for group in groups if cell in (group.name, group.id)]:
        return exact
    words = _words(cell)
    return [group for group in groups if words and words in (_words(group.name), _words(group.id))]


def _named(cell: str, groups: Sequence[Group]) -> list[Group]:
    """Return the groups that the cell spells out, or else those with a keyword in it."""
    phrase = f" {' '.join(_words(cell))} "
    return _spelt_out(cell, groups) or [
        group
        for group in groups
        if any(f" {' '.join(words)} " in phrase for words in map(_words, group.keywords) if words)
    ]


def _resembled(cell: str, groups: Sequence[Group]) -> list[Group]:
    """Return the groups whose names share a word with the cell."""
    words = set(_words(cell)) - _ORDINALS
    return [group for group in groups if words.intersection(_words(group.name))]


def _either(groups: Sequence[Group]) -> str:
    *others, last = (group.name for group in groups)
    return f"{', '.join(others)} or {last}" if others else last


def _quoted(cell: str) -> str:
    text = names.clean(cell)
    return f"“{text[: limits.NAME_LENGTH]}{'…' if len(text) > limits.NAME_LENGTH else ''}”"
