"""The seating rules, by their worked examples."""

import pytest

from sandtable.campaign.seating import Hall, HallTable, Seat
from tests.campaign.halls import game, hall, player

ANN_NORTH = Seat("t1", "Ann", "Bob", axis="Ann")


def test_ann_may_not_meet_bob_again_while_cy_is_playing():
    games = [game("Ann", "Bob"), game("Cy", "Di", end=None)]
    assert hall(["Ann", "Bob", "Cy", "Di"], games).breaches(ANN_NORTH) == ["A"]


def test_ann_may_meet_bob_again_while_cy_is_on_a_break():
    room = hall(["Ann", "Bob"], [game("Ann", "Bob")], resting=[player("Cy")])
    assert room.breaches(ANN_NORTH) == []


def test_restriction_a_must_hold_for_both_players():
    # Cy is incompatible with Ann, but Bob has still to meet Cy.
    players = [player("Ann", allies=0), "Bob", player("Cy", allies=0)]
    assert hall(players, [game("Ann", "Bob")]).breaches(ANN_NORTH) == ["A"]
    assert hall(players, [game("Ann", "Bob"), game("Cy", "Bob")]).breaches(ANN_NORTH) == []


def test_a_late_arrival_must_be_met_twice_before_a_third_meeting():
    games = [game("Ann", "Bob")] * 2 + [game("Ann", "Cy"), game("Bob", "Cy")] * 2
    assert hall(["Ann", "Bob", "Cy"], games[:-1]).breaches(ANN_NORTH) == ["A"]
    assert hall(["Ann", "Bob", "Cy"], games).breaches(ANN_NORTH) == []


def test_a_player_who_may_not_start_still_counts_for_restriction_a():
    room = hall(["Ann", "Bob", player("Cy", may_start=False)], [game("Ann", "Bob")])
    assert room.breaches(ANN_NORTH) == ["A"]
    assert room.obstacle(Seat("t1", "Ann", "Cy", "Ann")) == "players"


def test_a_spare_table_counts_as_the_grid_it_copies():
    tables = [HallTable("spare", 1, coy_baseline=False, free=True)]
    room = Hall(100, 420, 1, [player("Ann"), player("Bob")], tables, [game("Ann", "Cy", grid=1)])
    # The side is North or South, whatever the allegiance.
    assert room.breaches(Seat("spare", "Ann", "Bob", axis="Bob")) == ["B"]
    assert room.breaches(Seat("spare", "Bob", "Ann", axis="Ann")) == []


@pytest.mark.parametrize(
    ("own", "other", "stronger"),
    [(4, 3, True), (8, 6, True), (9, 6, True), (5, 4, False), (6, 5, False), (9, 8, False)],
)
def test_a_third_more_coys_takes_north_on_a_coy_grid(own, other, stronger):
    room = hall([player("Ann", axis=own), player("Bob", allies=other)], grids=(1, 2))
    assert room.breaches(Seat("t2", "Ann", "Bob", "Ann")) == []
    assert room.breaches(Seat("t2", "Bob", "Ann", "Ann")) == (["baseline"] if stronger else [])
    assert room.breaches(Seat("t1", "Bob", "Ann", "Ann")) == []


def test_the_stronger_player_goes_south_after_being_north_on_that_grid():
    room = hall([player("Ann", axis=8), "Bob"], [game("Ann", "Cy", grid=2)], grids=[2])
    assert room.breaches(Seat("t2", "Bob", "Ann", "Ann")) == []
    assert room.breaches(Seat("t2", "Ann", "Bob", "Ann")) == ["B"]


def test_the_stronger_group_breaks_b_if_its_opponent_has_been_south():
    room = hall([player("Ann", axis=8), "Bob"], [game("Cy", "Bob", grid=2)], grids=[2])
    assert room.breaches(Seat("t2", "Ann", "Bob", "Ann")) == ["B"]
    assert room.breaches(Seat("t2", "Bob", "Ann", "Ann")) == ["baseline"]
    assert room.breaches(Seat("t2", "Bob", "Ann", "Bob")) == []  # With their other groups.


@pytest.mark.parametrize(
    ("seat", "obstacle"),
    [
        (Seat("t1", "Ann", "Bob", "Ann"), None),
        (Seat("t9", "Ann", "Bob", "Ann"), "table"),
        (Seat("nowhere", "Ann", "Bob", "Ann"), "table"),
        (Seat("t1", "Ann", "Ann", "Ann"), "players"),
        (Seat("t1", "Ann", "Cy", "Ann"), "players"),
        (Seat("t1", "Ann", "nobody", "Ann"), "players"),
        (Seat("t1", "Ann", "Bob", "Bob"), "C"),
        (Seat("t1", "Ann", "Bob", "Cy"), "C"),
        (Seat("t1", "Eve", "Bob", "Eve"), "army"),
        (Seat("t1", "Ann", "Eve", "Ann"), None),
    ],
)
def test_what_can_never_be_overridden(seat, obstacle):
    lent = {"axis": "club"}
    players = [player("Ann", allies=0), "Bob", player("Cy", playing=True, armies=lent), "Di"]
    room = hall([*players, player("Eve", armies=lent)], [game("Cy", "Di", end=None)])
    assert room.obstacle(seat) == obstacle


def test_an_army_cannot_face_itself_and_so_holds_up_no_lap():
    ann = player("Ann", allies=0, armies={"axis": "club"})
    cy = player("Cy", axis=0, armies={"allies": "club"})
    room = hall([ann, player("Bob", axis=0), cy], [game("Ann", "Bob")])
    assert room.obstacle(Seat("t1", "Ann", "Cy", "Ann")) == "army"
    assert room.breaches(ANN_NORTH) == []
