import pytest

from sandtable.campaign import entries
from sandtable.campaign.errors import Refused
from sandtable.campaign.standings import standings
from tests.campaign.club import END, Club


@pytest.fixture
def club():
    club = Club("ABCD")
    club.seat("A", "B", 1)
    club.seat("C", "D", 2)
    return club


def points(club):
    return {name: points for _, name, points in club.table()}


def test_a_report_frees_everyone_but_counts_only_once_confirmed(club):
    club.report("A", 1, 9, 7)
    assert (club.player("B").status, club.day.tables[1].game) == ("waiting", None)
    assert points(club)["A"] == 0
    assert [(row.unconfirmed, row.pending) for row in standings(club.day)][:2] == [(1, 9), (1, 6)]
    club.report("B", 1, 9, 7)
    assert (points(club)["A"], points(club)["B"]) == (9, 6)


def test_reporting_twice_counts_once_and_never_confirms_itself(club):
    club.report("A", 1, 9, 6)
    length = len(club.day.log)
    club.report("A", 1, 9, 6)
    assert (len(club.day.log), club.day.games[1].state) == (length, "unconfirmed")
    for _ in range(2):
        club.report("B", 1, 9, 6)
    assert (len(club.day.log), points(club)["A"]) == (length + 1, 9)
    with pytest.raises(Refused, match="already counts"):
        club.report("B", 1, 6, 9)


def test_a_disagreement_goes_to_the_desk(club):
    club.report("A", 1, 9, 6)
    club.report("B", 1, 6, 9)
    assert (club.day.games[1].state, points(club)["B"]) == ("disputed", 0)
    club.decide(1, 7, 7)
    assert points(club)["B"] == 7


def test_a_late_confirmation_does_not_disturb_the_next_game(club):
    club.report("A", 1, 9, 6)
    club.seat("B", "A", 1)
    club.report("B", 1, 9, 6)
    assert (club.player("A").game, club.day.tables[1].game) == (3, 3)


def test_players_report_only_their_own_games(club):
    with pytest.raises(Refused, match="only your own"):
        club.report("C", 1, 15, 0)


def test_the_desk_saving_souths_win_unchanged_leaves_it_souths(club):
    club.report("B", 1, 5, 10)
    club.decide(1, 5, 10)
    length = len(club.day.log)
    club.decide(1, 5, 10)
    assert (points(club)["B"], len(club.day.log)) == (10, length)


def test_a_correction_needs_a_reason_replaces_the_score_and_leaves_a_trail(club):
    club.decide(1, 9, 6)
    with pytest.raises(Refused, match="reason"):
        club.decide(1, 6, 9)
    club.decide(1, 6, 9, "Written the wrong way round.")
    assert club.table()[:2] == [(1, "B", 9), (2, "A", 6)]
    assert list(club.day.trail.values())[-1] == (
        "Game 1 is corrected from A 9, B 6 to A 6, B 9. Written the wrong way round."
    )


def test_a_result_on_the_wrong_game_is_withdrawn_without_touching_others(club):
    club.decide(1, 9, 6)
    club.do(entries.Withdrawn, game=1, reason="It was table 2's.")
    assert (club.player("A").game, club.day.tables[1].game, points(club)["A"]) == (1, 1, 0)
    club.decide(2, 9, 6)
    club.decide(1, 3, 4)
    assert points(club) == {"A": 3, "B": 4, "C": 9, "D": 6}


def test_a_withdrawn_game_leaves_a_game_already_seated_alone(club):
    club.arrive("E")
    club.decide(1, 9, 6)
    club.seat("A", "E", 1)
    club.do(entries.Withdrawn, game=1, reason="Wrong game.")
    assert [club.player(name).game for name in "ABE"] == [3, 1, 3]
    club.decide(1, 2, 2)
    assert (club.player("A").game, club.player("B").status, club.day.tables[1].game) == (
        3,
        "waiting",
        3,
    )


def test_a_void_game_counts_for_nothing_not_even_the_restrictions():
    club = Club("ABC")
    club.played("A", "B", 9, 6)
    club.do(entries.Voided, game=1, reason="A no-show.")
    assert points(club)["A"] == 0
    club.seat("A", "B", reason="")
    assert club.day.games[2].breaches == []


def test_a_game_stalled_past_the_end_still_counts_as_it_stands(club):
    club.now = END + 600
    club.report("A", 1, 6, 2)
    club.decide(1, 6, 2)
    assert club.table()[0] == (1, "A", 6)


def test_a_change_of_name_or_group_affects_no_past_result(club):
    club.decide(1, 9, 6)
    club.ids["Z"] = club.ids["A"]
    club.enrol("Z", allies="free-french")
    assert club.table()[0] == (1, "Z", 9)
    assert club.day.games[1].armies["north"].group == "15-panzer"


def test_the_event_closes_only_when_every_game_is_settled_and_reopening_is_logged(club):
    club.decide(1, 9, 6)
    club.report("C", 2, 1, 1)
    with pytest.raises(Refused, match="game 2"):
        club.do(entries.Closed, closed=True)
    club.do(entries.Voided, game=2, reason="Abandoned.")
    club.do(entries.Closed, closed=True)
    assert club.pair() == []
    with pytest.raises(Refused, match="closed"):
        club.decide(1, 1, 1, "Too late.")
    club.do(entries.Closed, closed=False)
    assert list(club.day.trail.values())[-1] == "The event is reopened."


def test_undoing_a_result_undoes_only_what_depended_on_it_and_pauses_pairing(club):
    club.decide(1, 9, 6)
    entry = len(club.day.log) - 1
    club.seat("B", "A", 3)
    club.decide(2, 4, 5)
    club.undo(entry)
    club.restart()
    assert {number: game.state for number, game in club.day.games.items()} == {
        1: "playing",
        2: "confirmed",
    }
    assert club.day.paused
    club.decide(1, 1, 1)
    assert club.seat("A", "B", 3) == 4, "a phone's old form for game 3 must not reach a new game"


def test_the_opening_and_a_replaced_link_cannot_be_undone(club):
    club.do(entries.LinkReplaced, player=club.ids["A"])
    for number in (0, len(club.day.log) - 1, 999):
        with pytest.raises(Refused, match="cannot be undone"):
            club.undo(number)


def test_a_withdrawn_game_gets_its_players_back_when_the_stray_game_is_voided():
    club = Club("ABC")
    [first] = club.pair()
    club.decide(first.number, 9, 6)
    [stray] = club.pair()
    club.do(entries.Withdrawn, game=first.number, reason="Wrong game.")
    club.do(entries.Voided, game=stray.number, reason="Never began.")
    assert club.pair() == []
    assert [club.player(name).game for name in club.names(first)] == [first.number] * 2


def test_undoing_a_sign_up_or_a_setting_takes_the_later_changes_with_it():
    club = Club()
    club.enrol("A")
    club.enrol("A", axis="ariete")
    club.configure(approval=True)
    club.configure(title="Renamed")
    club.undo(1)
    club.undo(3)
    assert (club.day.players, club.day.settings.approval) == ({}, False)
