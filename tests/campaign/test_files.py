import csv
import io
import json
from pathlib import Path

import pytest

from sandtable.campaign import entries, exports, formats
from sandtable.campaign.errors import Refused
from tests.campaign.club import Club

ROOT = Path(__file__).parents[2]
OWN_SET = (ROOT / "docs/campaign-sets.md").read_text("utf-8").split("```toml\n")[1].split("```")[0]


@pytest.fixture
def club():
    club = Club(["Hélène Carré", "=Priya+Nair"])
    club.played("Hélène Carré", "=Priya+Nair", 12, 6)
    return club


def rows(content):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_csv_keeps_accents_and_numbers_and_disarms_formulas(club):
    standings = rows(exports.standings_csv(club.day))
    assert [(row["Name"], row["CP"], row["CP difference"]) for row in standings] == [
        ("Hélène Carré", "12", "9"),
        ("'=Priya+Nair", "3", "-9"),
    ]
    [game] = rows(exports.games_csv(club.day))
    assert (game["South"], game["South raw"], game["South CP"]) == ("'=Priya+Nair", "6", "3")


def test_an_exported_event_loads_whole_but_claims_no_game_on_screen(club):
    pictures = {2: b"\x89PNG\xff\xfe"}
    assert exports.load_event(exports.event_json(club.day, pictures)) == (club.day, pictures)
    club.do(entries.Linked, game=1, match="0123456789abcdef")
    exported = json.loads(exports.event_json(club.day, {}))
    assert exported["entries"][-1]["match"] == ""
    exported["entries"][-1]["match"] = "0123456789abcdef"
    assert exports.load_event(json.dumps(exported).encode())[0].games[1].match == ""


def test_an_event_of_format_1_still_loads():
    day, _ = exports.load_event((ROOT / "tests/fixtures/event-1.json").read_bytes())
    assert [game.state for game in day.games.values()] == [
        "confirmed",
        "void",
        "unconfirmed",
        "playing",
    ]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:200], "bad JSON"),
        (lambda text: "{}", "format: missing"),
        (lambda text: text.replace('"north": 12', '"north": 120'), "less than or equal to 99"),
        (lambda text: text.replace('"game": 1', '"game": 7', 1), "There is no game 1"),
    ],
)
def test_a_damaged_event_names_its_fault(club, spoil, message):
    with pytest.raises(Refused, match=message):
        exports.load_event(spoil(exports.event_json(club.day, {}).decode()).encode())


def test_another_set_needs_only_a_file():
    club = Club(format=formats.parse(OWN_SET.replace("\n", "\r\n").encode("utf-8-sig")))
    club.arrive("A", axis="paratroops")
    club.arrive("B", allies="garrison")
    club.do(entries.TableClosed, table=1, closed=True)
    [game] = club.pair()
    assert (game.grid, club.day.name(game.pairing.north)) == (2, "B")
    assert [line.worth("north", 2) for line in club.day.grid_of(game).lines()] == [0, 4]
    club.decide(1, 14, 14)
    assert club.table() == [(1, "A", 10), (1, "B", 10)]
    with pytest.raises(Refused, match="on screen"):
        club.enrol("C", computer=True, axis="paratroops")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("total_points", "points", "points: unknown key"),
        ('side = "allies"', 'side = "axis"', "each side needs"),
        ("number = 2", "number = 1", "same number"),
        ("number = 2", 'number = 2\nscenario = "gazala/rush"', "Unknown axis_group 'paratroops'"),
        ("number = 2", "number = = 2", "not valid TOML"),
    ],
)
def test_a_faulty_set_names_its_key(old, new, message):
    with pytest.raises(Refused, match=message):
        formats.parse(OWN_SET.replace(old, new).encode())


def test_with_an_even_cap_whoever_concedes_still_loses():
    club = Club(format=formats.parse(OWN_SET.encode()), concessions=True)
    club.arrive("A", axis="paratroops")
    club.arrive("B", allies="garrison")
    club.decide(club.seat("A", "B"), 12, 3, conceded="north")
    assert club.table() == [(1, "B", 11), (2, "A", 9)]
