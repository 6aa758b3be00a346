"""The cells of a CSV file, or of typed lines."""

import csv
import io
import re
from itertools import islice

from sandtable.campaign.errors import Refused
from sandtable.campaign.roster.columns import HEADER_WITHIN, Cells, is_header
from sandtable.engine.errors import unknown

# What Excel's plain CSV is in, by the computer's region. The file itself does not say.
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "mac_roman": "Western European (old Mac)",
}
_SEPARATORS = "\t;,|"  # The least likely to be mere punctuation comes first.
# More candidates do harm: cp1250 wins most short Western files, and cp1251 some in UTF-8.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman"]


def decode(content: bytes, encoding: str) -> tuple[str, str]:
    """Return the text, and the name of its code page if that was a guess."""
    from charset_normalizer import from_bytes

    if encoding:
        if encoding not in CODE_PAGES:
            raise Refused(unknown("encoding", encoding, CODE_PAGES), "encoding")
        return content.decode(encoding, "replace"), ""
    # A few names are no sample of a language, so its guess at one is switched off.
    match = from_bytes(
        content, cp_isolation=_ENCODINGS, preemptive_behaviour=False, language_threshold=1.0
    ).best()
    if match is None:
        raise Refused(
            "The roster is not text, or its encoding is not Unicode or Western European. "
            "Choose its encoding, or save it as xlsx or as CSV UTF-8.",
            "encoding",
        )
    return str(match), CODE_PAGES.get(match.encoding, "")


def _separator(text: str) -> str:
    # Titles and ragged rows defeat the sniffer, so it sees one line: the header, or all joined.
    lines = islice(re.finditer(r'(?:"[^"]*"|[^"\r\n]+|")++', text), HEADER_WITHIN)
    sample = [line[0][:10_000] for line in lines]
    headers = (line for line in sample if is_header(re.split(f"[{_SEPARATORS}]", line)))
    unquoted = re.sub(r'"[^"]*"|["\'\r\n]', "", next(headers, "".join(sample)))
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    return sniffer.sniff(unquoted + _SEPARATORS[-1], _SEPARATORS).delimiter


def split(text: str) -> list[Cells]:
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
