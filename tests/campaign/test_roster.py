import csv
import io
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandtable.campaign import formats, names, roster
from sandtable.campaign.errors import Refused
from sandtable.engine import limits

SAMPLES = Path(__file__).parents[1] / "fixtures" / "rosters"
CLEAN = (SAMPLES / "1-clean.csv").read_text("utf-8")
CELLS = list(csv.reader(CLEAN.splitlines()))
GAZALA = formats.shipped()["gazala"]
HEADER = "Name,Axis,Ally\n"
PLAYERS = [
    ("Alice Marlow", "15-panzer", "2-armoured"),
    ("Tomás Brandão", "ariete", "free-french"),
    ("Zoë Keating", "21-panzer", None),
    ("Derek O'Dowd", None, "50-northumbrian"),
    ("Jürgen Voss", "90-light", "4-armoured"),
    ("Priya Nair", "trieste", "22-armoured"),
    ("Hélène Carré", "trento", "1-south-african"),
    ("Sam Whitlock, Jr.", None, "4-armoured"),
]


def read(content, format=GAZALA):
    return roster.read(content.encode() if isinstance(content, str) else content, format)


def players(rows):
    assert [row.problems for row in rows if row.problems] == []
    return [(row.name, row.axis, row.allies) for row in rows]


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_xlsx(*sheets, **cells):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    for place, value in cells.items():
        sheet[place] = value
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def as_ods(rows, repeated=1):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{repeated}">'
        f"{''.join(map(cell.format, row))}</table:table-row>"
        for row in rows
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<table:table table:name="Players">{body}</table:table>',
        }
    )


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.csv")), ids=lambda path: path.stem)
def test_every_sample_is_the_same_eight_players(path):
    expected = list(PLAYERS)
    if "formula" in path.name:
        expected[5] = ("=Priya+Nair", "trieste", "22-armoured")
    assert players(read(path.read_bytes())) == expected


SAVED = {
    "utf-16 with tabs": as_csv(CELLS, delimiter="\t").encode("utf-16"),
    "old Mac": CLEAN.replace("\n", "\r").encode("mac_roman"),
    "all quoted": as_csv(CELLS, delimiter=";", quoting=csv.QUOTE_ALL),
    "padded": as_csv(CELLS, delimiter="|", quoting=csv.QUOTE_ALL).replace("|", " , "),
    "separator hint": "sep=;\n" + as_csv(CELLS, delimiter=";"),
    "title with other punctuation": "Players; bring Axis and Allied armies\n" + CLEAN,
    "comma in a heading": as_csv([[*CELLS[0], "Paid, EUR"], *CELLS[1:]], delimiter=";"),
    "wrapped headings": as_csv([["Player\nname", "Axis\ngroup", "Ally\ngroup"], *CELLS[1:]]),
    "repeated header": as_csv([*CELLS[:4], CELLS[0], *CELLS[4:]]),
    "xlsx": as_xlsx(CELLS),
    "xlsx behind a cover sheet": as_xlsx([["Gazala day"]], CELLS),
    "ods": as_ods(CELLS),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_roster_reads_the_same_however_it_was_saved(way):
    assert players(read(SAVED[way])) == PLAYERS


@pytest.mark.parametrize("name", ["Zoë", "Søren Ågård", "Iñaki Muñoz", "Seán Ó Sé", "O’Dowd"])
def test_a_short_windows_file_keeps_its_accents(name):
    assert read(f"{HEADER}{name},Ariete,".encode("cp1252"))[0].name == name


@pytest.mark.parametrize("name", ["Иван Петров", "Łukasz Żółć", "山田太郎", "Ann 👩\u200d🎨 ✅"])
def test_a_short_utf8_file_is_not_taken_for_an_older_encoding(name):
    assert read(f"{HEADER}{name},Ariete,")[0].name == name


@pytest.mark.parametrize(
    ("name", "encoding", "garbled"),
    [("Иван Петров", "cp1251", True), ("Łukasz Żółć", "cp1250", True), ("Jiří", "cp1250", False)],
)
def test_an_eastern_windows_file_is_doubted_and_reads_right_once_named(name, encoding, garbled):
    content = f"{HEADER}{name},Ariete,\nBob,Trento,".encode(encoding)
    first, second = read(content)
    assert (first.guessed.startswith("Western"), second.guessed) == (True, "")
    assert ("may not be Western" in first.problems.get("name", "")) == garbled
    first, _ = roster.read(content, GAZALA, encoding)
    assert (first.name, first.guessed, first.problems) == (name, "", {})
    with pytest.raises(Refused, match="cp1250"):
        roster.read(content, GAZALA, "cp125")


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    # Zoë's note takes two lines of the file but one row.
    rows = read((SAMPLES / "3-title-rows.csv").read_bytes())
    assert [row.number for row in rows[:5]] == [6, 7, 8, 9, 12]
    [row] = read(as_xlsx([], B3="Name", C3="Axis", D3="Ally", B5="Ann", C5=15, D5=2.0))
    assert (row.number, row.typed) == (5, {"axis": "15", "allies": "2"})


@pytest.mark.parametrize(
    "text",
    [
        "Last name,First name,Axis,Ally\nLee,Ann,Ariete,",
        "Name,Surname,Axis,Ally\nAnn,Lee,Ariete,",
        "Player no.,Club name,PlayerName,Axis points,Axis army name,Ally\n1,Hull,Ann Lee,9,Ariete,",
    ],
)
def test_the_right_columns_are_found_among_similar_ones(text):
    assert players(read(text)) == [("Ann Lee", "ariete", None)]


@pytest.mark.parametrize(
    ("line", "field", "message"),
    [
        ("Bob,Panzer,", "axis", "“Panzer” could be 15th Panzer or 21st Panzer."),
        ("Bob,Ariete or Trento,", "axis", "could be Ariete or Trento."),
        ("Bob,,1st Armoured", "allies", "could be 2nd Armoured Brigade, 22nd"),
        ("Bob,Folgore,", "axis", "“Folgore” is not a known Axis group."),
        ("Bob,Free French,", "axis", "is an Allied group, not an Axis one."),
        ("Bob,-,N/A", "axis", "There is no group."),
        (",Ariete,", "name", "There is no name."),
        ("B" * 81 + ",Ariete,", "name", "longer than 80 characters"),
        ("#REF!,Ariete,", "name", "spreadsheet error"),
        ("Zo\ufffd,Ariete,", "name", "lost a letter"),
        (" ANN  LEE,Ariete,", "name", "“ANN LEE” is already in row 2."),
    ],
)
def test_a_faulty_row_is_returned_with_its_problem(line, field, message):
    good, faulty = read(f"{HEADER}Ann Lee,Trento,\n{line}")
    assert (good.problems, list(faulty.problems)) == ({}, [field])
    assert message in faulty.problems[field]


def test_an_error_in_a_workbook_is_not_taken_for_an_empty_cell():
    [row] = read(as_xlsx([CELLS[0], ["Ann", "#REF!", "Free French"]]))
    assert "#REF!" in row.problems["axis"]


UNUSABLE = [
    (b"", "empty"),
    (HEADER, "no players"),
    ("Name,Axis\nAnn,Ariete", "lacks a column"),
    ("Name,Axis,Axis,Ally\nAnn,Ariete,Trento,", "Rename one"),
    (HEADER + 'Ann,Ariete,,"late\nBob,Trento,\n', "Row 2 .* quotation mark"),
    (HEADER + "Ann,Ariete,\n" * (limits.PLAYERS + 1), "at most 200 players"),
    (b"x" * (limits.ROSTER_BYTES + 1), "at most 5 MB"),
    (as_xlsx(CELLS)[:2000], "damaged"),
    (zipped({"word/document.xml": "<document/>"}), "not a spreadsheet"),
    (zipped({"xl/sharedStrings.xml": b" " * 21_000_000}), "too large unpacked"),
    (as_xlsx(CELLS, XFD1048576="stray"), "reaches row 1048576"),
    (as_ods([["x"] * 90], repeated=1_000_000), "too large"),
]


@pytest.mark.parametrize(("content", "cause"), UNUSABLE, ids=[cause for _, cause in UNUSABLE])
def test_an_unusable_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refused, match=cause):
        read(content)


def test_a_name_or_id_needs_no_keywords():
    groups = tuple(group.model_copy(update={"keywords": ()}) for group in GAZALA.groups)
    bare = GAZALA.model_copy(update={"groups": groups})
    rows = read(HEADER + "Ann,15TH PANZER,free-french", bare)
    assert players(rows) == [("Ann", "15-panzer", "free-french")]


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t"])
def test_typed_lines_need_no_header_and_take_groups_in_either_order(separator):
    text = "Ann/Free French/15Pz\n\nD'Arcy O'Dowd/50 Div\nCy//Trento".replace("/", separator)
    rows = roster.from_text(text, GAZALA)
    assert [row.number for row in rows] == [1, 3, 4]
    assert players(rows) == [
        ("Ann", "15-panzer", "free-french"),
        ("D'Arcy O'Dowd", None, "50-northumbrian"),
        ("Cy", "trento", None),
    ]


def test_pasted_lines_may_have_a_header_or_a_comma_in_a_name():
    assert players(roster.from_text(CLEAN, GAZALA)) == PLAYERS
    pasted = "\n".join("\t".join(cells) for cells in CELLS[1:])
    assert players(roster.from_text(pasted, GAZALA)) == PLAYERS


@pytest.mark.parametrize(
    ("line", "side"),
    [
        ("Ann", "axis"),
        ("Ann, Ariete, Trento", "axis"),
        ("Ann, Armoured", "allies"),
        ("Ann, Folgore, Ariete", "allies"),
        ("Ann, Ariete, Free French, Trento", "axis"),
        ("Ann, Free French, Ariete, 50", "allies"),
    ],
)
def test_no_typed_group_is_dropped_in_silence(line, side):
    [row] = roster.from_text(line, GAZALA)
    assert list(row.problems) == [side]


@given(st.sampled_from(["", HEADER]), st.text('Aé15 ,;|\t"\r\n\0'))
def test_any_text_is_read_or_refused(header, text):
    with suppress(Refused):
        assert roster.from_text(header + text, GAZALA)


def test_names_are_tidied_and_keep_their_spelling():
    assert names.clean("\ufeff Zoe\u0308\u00a0\t McKay\x00\u200b\n") == "Zoë McKay"


def test_case_and_curly_apostrophes_make_no_new_player_but_accents_do():
    assert names.key("JÜRGEN  WEISS") == names.key("Jürgen Weiß")
    assert names.key("O’Dowd") == names.key("O'Dowd")
    assert names.key("René") != names.key("Rene")
