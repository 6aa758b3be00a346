from itertools import permutations

import pytest

import sandtable
from sandtable.campaign import formats
from sandtable.campaign.errors import Refused
from sandtable.campaign.standings import standings
from sandtable.engine.options import Chooser
from sandtable.server.campaigns import forms
from tests.campaign.club import Club

GAZALA = formats.shipped()["gazala"]


@pytest.mark.parametrize(
    ("raw", "final"),
    [
        ((0, 0), (0, 0)), ((4, 3), (4, 3)), ((6, 6), (6, 6)), ((7, 7), (7, 7)), ((8, 7), (8, 7)),
        ((0, 15), (0, 15)), ((8, 8), (7, 7)), ((12, 12), (7, 7)), ((16, 16), (7, 7)),
        ((9, 7), (9, 6)), ((9, 8), (9, 6)), ((7, 10), (5, 10)), ((12, 6), (12, 3)),
        ((14, 13), (14, 1)), ((15, 1), (15, 0)), ((16, 0), (15, 0)), ((6, 18), (0, 15)),
        ((17, 16), (15, 0)),
    ],
    ids=str,
)  # fmt: skip
def test_raw_scores_are_kept_and_the_final_ones_count(raw, final):
    club = Club("AB")
    club.played("A", "B", *raw)
    game = club.day.games[1]
    assert (game.result.north, game.result.south) == raw
    assert {name: points for _, name, points in club.table()} == dict(zip("AB", final, strict=True))


@pytest.mark.parametrize(("raw", "final"), [((2, 5), (2, 13)), ((9, 3), (7, 8))])
def test_under_the_house_rule_whoever_concedes_keeps_at_most_seven(raw, final):
    club = Club("AB")
    game = club.seat("A", "B")
    with pytest.raises(Refused, match="scores stand"):
        club.decide(game, *raw, conceded="north")
    club.configure(concessions=True)
    club.decide(game, *raw, conceded="north")
    club.decide(club.seat("B", "A"), *raw[::-1], conceded="south")
    assert club.table() == [(1, "B", 2 * final[1]), (2, "A", 2 * final[0])]


@pytest.mark.parametrize("typed", ["", " ", "-1", "7.5", "100", "seven", "٧", "1e1"])
def test_an_impossible_score_is_refused_with_its_field(typed):
    club = Club("AB")
    club.seat("A", "B")
    with pytest.raises(Refused, match="B's score must be a whole number from 0 to 99") as refused:
        forms.result_of(club.day, club.day.games[1], {"north": "9", "south": typed})
    assert refused.value.field == "south"


@pytest.mark.parametrize(
    ("table", "north", "south", "totals"),
    [
        (1, [1, 2, 1], [0, 1, 3], ("13", "6")),  # Crossroads 6, tanks 3 and others 1.
        (
            2,
            [0, 0, 1, 2],
            [1, 2, 0, 1],
            ("7", "15"),
        ),  # The post 10, a foothold 1, Reece 1, others 3.
        (3, [1, 2, 1], [0, 0, 0], ("10", "0")),
        (4, [1, 0, 2, 3], [0, 2, 1, 0], ("9", "5")),
        (5, [3, 3, 1, 1], [2, 1, 1, 0], ("4", "9")),  # North cannot clear a box, nor South defend.
    ],
)
def test_each_tables_score_sheet_turns_counts_into_points(table, north, south, totals):
    club = Club("AB")
    club.seat("A", "B", table)
    counts = {"north": north, "south": south}
    fields = {f"count-{end}-{n}": str(c) for end in counts for n, c in enumerate(counts[end])}
    assert tuple(forms.sheet_totals(club.day, club.day.games[1], fields).values()) == totals


def test_the_format_agrees_with_the_game_on_coys_turns_and_baselines():
    for group in GAZALA.groups:
        scenario = sandtable.new_game("gazala/rush").scenario
        units = scenario.choose(Chooser(((f"{group.side}_group", group.id),)))[group.side]["units"]
        assert sum(unit["label"] == "Coy" for unit in units) == group.coys
    for grid in GAZALA.grids:
        data = sandtable.new_game(grid.scenario).record()["scenario"]
        assert (data["turns"], data.get("more_coys_take_north", False)) == (
            grid.turns,
            grid.baseline == "coy",
        )


def tie_breaks(club):
    return [(row.place, row.player.name, row.tie_break) for row in standings(club.day)]


def test_level_points_are_split_by_wins_and_then_by_difference():
    club = Club("ABCDEFG")
    club.played("A", "D", 7, 7)
    club.played("B", "E", 7, 5)
    club.played("C", "F", 7, 1)
    assert tie_breaks(club) == [
        (1, "C", "Points difference"),
        (2, "B", "Points difference"),
        (3, "A", "Shared place"),
        (3, "D", "Shared place"),
        (5, "E", ""),
        (6, "F", ""),
        (None, "G", ""),
    ]


def test_exactly_two_who_are_level_are_split_by_their_games_together():
    club = Club("ABCD")
    club.played("A", "B", 6, 9)
    club.played("A", "C", 9, 6)
    club.played("B", "D", 6, 9)
    assert tie_breaks(club)[:2] == [
        (1, "B", "Their games together"),
        (2, "A", "Their games together"),
    ]


@pytest.mark.parametrize("order", ["".join(each) for each in permutations("ABC")])
def test_three_who_beat_each_other_in_a_ring_share_first_place(order):
    club = Club(order)
    for winner, loser in ("AB", "BC", "CA"):
        club.played(winner, loser, 9, 6)
    assert club.table() == [(1, "A", 15), (1, "B", 15), (1, "C", 15)]


def test_nil_all_is_a_played_draw_and_an_unreported_game_is_not():
    club = Club("ABCD")
    club.played("A", "B", 0, 0)
    club.seat("C", "D")
    assert [(row.place, row.draws) for row in standings(club.day)] == [
        (1, 1),
        (1, 1),
        (None, 0),
        (None, 0),
    ]
