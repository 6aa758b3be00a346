"""The cells of an xlsx, xls or ods file, unless they would fill memory."""

import io
import re
import zipfile
from collections.abc import Iterator

from sandtable.campaign.errors import Refused
from sandtable.campaign.roster.columns import Cells
from sandtable.engine import limits

_ZIP = b"PK\x03\x04"
_OLE = b"\xd0\xcf\x11\xe0"
_UNPACKED_BYTES = 4 * limits.ROSTER_BYTES
_SHEET_CELLS = 1_000_000


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLE))


def sheets(content: bytes) -> Iterator[list[Cells]]:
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
