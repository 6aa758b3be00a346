"""Chapters 2 and 12: the turn, initiative, impulses and HQs."""

import pytest

from sandtable.games.gazala.state import CAPTURED, NO_CARRIER
from tests.games.gazala.scene import NO_TIES, Scene


@pytest.mark.rule("2.1")
@pytest.mark.parametrize(
    ("turn", "lead", "other"), [(1, "north", "south"), (2, "south", "north"), (3, "north", "south")]
)
def test_a_turn_runs_from_rallies_through_reinforcements_to_initiative(
    turn: int, lead: str, other: str
) -> None:
    north, south = ["A1: MIF, pinned", "reserve: MIF"], ["reserve: MIF"]
    scene = Scene(north, south, turn=turn, step="T1", dice=[1])
    assert not scene.north("Coy-1").pinned
    assert scene.deciding == lead
    scene.play("done")
    assert scene.deciding == other
    scene.play("done", *NO_TIES)
    assert "Coy-1 dig" in scene.legal


@pytest.mark.rule("2.1", "5.2", "15.1")
def test_markers_go_and_units_are_ready_for_the_next_turn() -> None:
    scene = Scene(["F5: MIF, idle, moved, exposed"], ["F7: MIF"], smoke=["A1"])
    scene.end_turn(*NO_TIES)
    assert scene.state.turn == 2
    assert scene.marked("smoke") == set()
    assert not scene.north("Coy").exposed
    assert scene.throw("Coy fire Coy") == "3 dice needing 5+"


@pytest.mark.rule("2.1", "2.2", "2.5")
def test_higher_initiative_acts_earlier_and_each_hq_has_its_rating() -> None:
    scene = Scene(["A1: MIF", "B1: 2 MTR, FOO"], ["K11: MIF"], step="T1", dice=[1, 4, 6, 2, 5])
    assert scene.impulses == ["north FOO", "south HQ", "north HQ", "south GHQ", "north GHQ"]
    for side, points in [("north", 2), ("south", 4), ("north", 4), ("south", 5)]:
        assert (scene.deciding, scene.state.points) == (side, points)
        scene.play("done")
    assert (scene.deciding, scene.state.points) == ("north", 5)


@pytest.mark.rule("2.3")
def test_an_hq_transfers_up_to_three_hexes_for_nothing_and_only_once() -> None:
    scene = Scene(["F2: MIF, GHQ", "F5: MIF", "F6: MIF"])
    assert scene.choices("GHQ join") == {"Coy-2"}
    scene.refuses("GHQ join Coy-3", "2.3", "within 3 hexes")
    scene.play("GHQ join Coy-2")
    assert scene.choices("GHQ join") == set()
    scene.play("Coy-3 dig")
    assert scene.state.points == 4


@pytest.mark.rule("2.3")
def test_an_hq_cannot_transfer_after_an_order() -> None:
    scene = Scene(["F2: MIF, GHQ", "F3: MIF"])
    scene.play("Coy-1 dig")
    scene.refuses("GHQ join Coy-2", "2.3", "as its impulse begins")


@pytest.mark.rule("2.3")
def test_spare_points_are_lost() -> None:
    scene = Scene(["F2: MIF"])
    scene.play("done")
    assert (scene.deciding, scene.state.points) == ("north", 4)


@pytest.mark.rule("2.3")
def test_one_order_is_finished_before_the_next() -> None:
    scene = Scene(["F2: MIF", "F3: MIF"])
    scene.play("Coy-1 march", 1)
    scene.refuses("Coy-2 dig", "3.3", "no part in this decision")


@pytest.mark.rule("2.4", "13.4")
def test_the_last_point_orders_only_a_near_unit_or_reece() -> None:
    scene = Scene(["F2: MIF, GHQ", "F5: MIF", "F6: MIF", "K11: MIF, Reece"], points=1)
    assert {"Coy-2 dig", "Coy-4 dig"} <= set(scene.legal)
    scene.refuses("Coy-3 dig", "2.4", "costs 2 points")


@pytest.mark.rule("2.4", "12.1")
def test_command_is_measured_from_where_the_hq_is_now() -> None:
    scene = Scene(["F2: MIF, GHQ", "F6: MIF", "A1: MIF"])
    scene.play("Coy-1 advance F3")
    scene.play("Coy-2 dig")
    assert scene.state.points == 3


@pytest.mark.rule("2.4")
def test_another_hq_nearby_does_not_help() -> None:
    scene = Scene(["A1: MIF, GHQ", "F6: MIF, HQ"])
    scene.play("Coy-2 dig")
    assert scene.state.points == 3


@pytest.mark.rule("2.5")
def test_a_foo_orders_only_artillery_and_mortars() -> None:
    scene = Scene(["F2: MIF + MTR, FOO", "F3: 2 MTR", "F3: 2 ART75", "E2: 3 PAK38"], hq="FOO")
    assert {"Mortar march", "75mm march"} <= set(scene.legal)
    scene.refuses("Coy march", "2.5", "FOO")
    scene.refuses("Pak38 march", "2.5", "FOO")


@pytest.mark.rule("V5")
@pytest.mark.parametrize(
    ("turn", "dice", "order", "chooser"),
    [
        # The dice are for North's GHQ, HQ and FOO, then South's.
        (1, (6, 4, 3, 6, 2, 1), "N-GHQ S-GHQ N-HQ N-FOO S-HQ S-FOO", "north"),
        (2, (6, 4, 3, 6, 2, 1), "S-GHQ N-GHQ N-HQ N-FOO S-HQ S-FOO", "south"),
        # A GHQ, and then a higher rating, outranks the lead side.
        (1, (4, 6, 3, 6, 2, 1), "S-GHQ N-HQ N-GHQ N-FOO S-HQ S-FOO", "south"),
        (1, (4, 3, 6, 2, 6, 1), "S-HQ N-FOO N-GHQ N-HQ S-GHQ S-FOO", "south"),
        # A tie within one side leaves nothing to choose.
        (1, (6, 6, 6, 3, 2, 1), "N-GHQ N-HQ N-FOO S-GHQ S-HQ S-FOO", None),
        # The sides alternate, even past a better HQ, until one runs out.
        (1, (6, 6, 6, 2, 1, 6), "N-GHQ S-FOO N-HQ N-FOO S-GHQ S-HQ", "north"),
        (2, (3, 3, 3, 3, 3, 3), "S-GHQ N-GHQ S-HQ N-HQ S-FOO N-FOO", "south"),
        # Three are tied and none is a GHQ.
        (1, (3, 6, 6, 2, 6, 1), "N-HQ S-HQ N-FOO N-GHQ S-GHQ S-FOO", None),
    ],
)
def test_tied_hqs_are_listed_by_rank_with_the_sides_alternating(
    turn: int, dice: tuple[int, ...], order: str, chooser: str | None
) -> None:
    scene = Scene(["A1: 2 MTR, FOO"], ["K11: 2 MTR, FOO"], turn=turn, step="T1", dice=dice)
    assert " ".join(scene.impulses).replace("north ", "N-").replace("south ", "S-") == order
    assert (scene.deciding if "reverse" in scene.legal else None) == chooser


@pytest.mark.rule("V5")
def test_two_ties_are_settled_separately() -> None:
    scene = Scene(["A1: MIF"], ["K11: MIF"], step="T1", dice=[5, 2, 2, 5])
    assert scene.deciding == "north"
    scene.play("reverse")
    assert scene.deciding == "south"
    scene.play("keep")
    assert scene.impulses == ["south HQ", "north GHQ", "south GHQ", "north HQ"]


@pytest.mark.rule("12.1")
def test_an_hq_off_the_map_commands_nothing_but_may_join_any_unit() -> None:
    scene = Scene(["A1: MIF", "K11: MIF, HQ", "reserve: MIF"])
    assert scene.choices("GHQ join") == {"Coy-1", "Coy-2"}
    scene.play("Coy-1 dig")
    assert scene.state.points == 3


@pytest.mark.rule("12.1", "12.2")
def test_hqs_survive_a_carrier_destroyed_by_fire() -> None:
    scene = Scene(["F5: MIF"], ["F7: 1 MMG, GHQ, HQ", "K11: MIF"])
    assert scene.choices("Coy fire") == {"MMG"}
    scene.play("Coy fire MMG", 5, 1, 1)
    assert scene.state.south.hqs == [NO_CARRIER, NO_CARRIER]
    assert "GHQ join Coy" in scene.legal


@pytest.mark.rule("12.1", "12.2")
def test_a_captured_hq_keeps_its_impulse_but_never_returns() -> None:
    scene = Scene(["F5: MIF"], ["F6: 1 MMG, idle, GHQ", "K11: MIF"])
    scene.play("Coy assault F6 from F5", *(4, 1, 1), 1)
    assert scene.state.south.hqs == [CAPTURED, NO_CARRIER]
    assert (scene.deciding, scene.state.points) == ("south", 5)
    assert scene.choices("GHQ join") == set()


@pytest.mark.rule("12.2")
def test_an_attacker_destroyed_in_its_assault_loses_its_hq() -> None:
    scene = Scene(["F5: MIF, 1 left, GHQ"], ["F6: MIF, idle"])
    scene.play("Coy assault F6 from F5", 1, *(4, 1, 1))
    assert scene.state.north.hqs[0] == CAPTURED


@pytest.mark.rule("12.2")
def test_mines_capture_nobody() -> None:
    scene = Scene(["F5: MIF, 1 left, GHQ"], ["K11: MIF"], mined=["F6"])
    scene.play("Coy advance F6", 6)
    assert scene.state.north.hqs[0] == NO_CARRIER
