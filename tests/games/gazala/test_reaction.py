"""Chapters 9 and 11: reaction fire and morale."""

import pytest

from tests.games.gazala.scene import NO_TIES, Scene, where


@pytest.mark.rule("9.1")
def test_only_a_ready_unit_with_ready_direct_fire_may_react() -> None:
    south = [
        "F7: 3 STUART",
        "F7: 3 GRANT, idle",
        "G7: 3 CRUSADER, pinned",
        "G7: 2 MATILDA, moved",
        "E7: 2 MTR",
        "F8: MIF",
    ]
    scene = Scene(["F4: MIF"], south)
    scene.play("Coy advance F5")
    assert set(scene.legal) == {"Stuart fire Coy", "pass"}
    scene.refuses("Grant fire Coy", "1.6", "Idle")
    scene.refuses("Crusader fire Coy", "11.2", "Pinned")
    scene.refuses("Matilda fire Coy", "9.1", "just arrived")
    scene.refuses("Mortar shell Coy", "8.1", "no direct fire")
    scene.refuses("Coy fire Coy", "8.2", "out of range")


@pytest.mark.rule("9.1", "1.6")
def test_one_unit_reacts_for_nothing_and_then_the_mover_fires() -> None:
    scene = Scene(["F4: MIF", "G5: MIF"], ["F7: MIF", "F7: 2 MMG"])
    scene.play("Coy-1 advance F5")
    scene.refuses("MMG fire Coy-2", "9.1", "the unit that is moving")
    scene.play("MMG fire Coy-1", 1, 1)
    assert scene.choices("Coy-1 fire") == {"Coy", "MMG"}
    assert (scene.south("MMG").ready, scene.south("Coy").ready) == (False, True)
    scene.play("pass")
    scene.play("done")
    assert (scene.deciding, scene.state.points) == ("south", 5)


@pytest.mark.rule("9.1")
def test_reaction_is_only_at_the_end_of_the_move() -> None:
    scene = Scene(["A1: MIF"], ["B3: MIF"])
    scene.play("Coy march", 1)
    scene.play("Coy to E1")
    assert scene.state.mover is None


@pytest.mark.rule("9.1")
def test_firing_or_digging_in_draws_no_reaction() -> None:
    scene = Scene(["F5: MIF", "F5: MIF", "A1: MIF"], ["F7: MIF"])
    scene.play("Coy-1 fire Coy", 1, 1, 1)
    assert scene.deciding == "north"
    scene.play("Coy-2 dig")
    assert scene.state.mover is None


@pytest.mark.rule("9.1")
def test_a_move_and_its_assault_draw_one_reaction_between_them() -> None:
    scene = Scene(["F4: MIF"], ["F6: MIF", "F7: 2 MMG"])
    scene.play("Coy assault F6 from F5")
    scene.play("MMG fire Coy", *(1, 1), *(1, 1, 1), *(1, 1, 1))
    assert where(scene.north("Coy")) == "F5"
    assert scene.south("Coy").ready


@pytest.mark.rule("9.1", "SR1")
def test_dust_rises_before_the_reaction_and_can_prevent_it() -> None:
    scene = Scene(["C1: 3 PZ3G"], ["A1: 3 STUART"])
    scene.play("PzIII march", 1)
    scene.play("PzIII to D1")
    assert scene.state.mover is None


@pytest.mark.rule("9.1", "15.5")
def test_mines_strike_before_the_reaction() -> None:
    scene = Scene(["F4: MIF"], ["F7: MIF"], mined=["F5"])
    scene.play("Coy advance F5", *(6, 1, 1), 5)
    assert scene.north("Coy").pinned
    assert "Coy fire Coy" in scene.legal
    assert scene.deciding == "south"


@pytest.mark.rule("9.2")
@pytest.mark.parametrize("order", ["Coy advance F5", "Coy assault F6 from F5"])
@pytest.mark.parametrize("dice", [(5, 1, 1, 5), (5, 5, 5)], ids=["pinned", "destroyed"])
def test_a_reaction_that_pins_or_destroys_ends_the_order(order: str, dice: tuple[int, ...]) -> None:
    scene = Scene(["F4: MIF"], ["F6: MIF"])
    scene.play(order)
    scene.play("Coy fire Coy", *dice)
    assert scene.state.mover is None
    assert scene.south("Coy").stands == 3


@pytest.mark.rule("9.2")
def test_a_mover_that_keeps_its_nerve_assaults_with_what_is_left() -> None:
    scene = Scene(["F5: MIF"], ["F6: MIF"])
    scene.play("Coy assault F6 from F5")
    scene.play("Coy fire Coy", *(5, 1, 1), 4, *(4, 4), *(1, 1, 1))
    assert scene.south("Coy").stands == 1


@pytest.mark.rule("9.2")
def test_a_retreat_and_the_step_into_the_won_hex_draw_no_reaction() -> None:
    scene = Scene(["F5: MIF", "H6: 3 PZ3G"], ["F6: MIF, idle", "F8: 2 MMG"])
    scene.play("Coy assault F6 from F5")
    scene.play("pass", *(4, 1, 1), *(1, 1, 1))
    scene.play("Coy retreat F7")
    assert where(scene.north("Coy")) == "F6"
    assert scene.state.mover is None


@pytest.mark.rule("9.2")
def test_an_ambush_draws_no_reaction() -> None:
    scene = Scene(["ambush: MIF"], ["F6: 3 STUART"], table=2)
    scene.play("Coy ambush F3")
    assert (scene.deciding, scene.state.points) == ("north", 4)


@pytest.mark.rule("11.1")
@pytest.mark.parametrize(
    ("south", "holds_on"),
    [
        (["F7: MIF"], 4),
        (["F7: MIF, HQ"], 5),
        (["F7: MIF", "F7: 2 MMG, FOO"], 5),
        (["F7: MIF", "G7: 2 MMG, GHQ"], 4),
        (["F7: MIF, green, GHQ, HQ"], 4),
    ],
)
def test_one_morale_die_follows_any_loss_and_an_hq_in_the_hex_adds_one(
    south: list[str], holds_on: int
) -> None:
    for face in (holds_on, holds_on + 1):
        scene = Scene(["F5: MIF"], south)
        scene.play("Coy fire Coy", *(5, 5, 1), face)
        assert scene.south("Coy").pinned == (face > holds_on)
        assert scene.south("Coy").ready == (face == holds_on)


@pytest.mark.rule("11.1")
def test_a_saved_hit_needs_no_morale_die() -> None:
    scene = Scene(["F5: MIF"], ["F7: MIF, dug in"])
    scene.play("Coy fire Coy", *(5, 1, 1), 6)
    assert scene.south("Coy").stands == 3


@pytest.mark.rule("11.2")
@pytest.mark.parametrize("face", [1, 6])
def test_another_check_changes_nothing_for_a_pinned_unit(face: int) -> None:
    scene = Scene(["F5: MIF"], ["F7: MIF, pinned"])
    scene.play("Coy fire Coy", *(5, 1, 1), face)
    assert (where(scene.south("Coy")), scene.south("Coy").stands) == ("F7", 2)
    scene.refuses("Coy march", "11.2", "Pinned")


@pytest.mark.rule("11.2")
def test_a_pinned_coy_holds_an_objective() -> None:
    assert Scene(["F6: MIF, pinned"], turn=7, step="T5").scores == (6, 0)


@pytest.mark.rule("11.3", "2.1")
def test_pinned_units_rally_on_a_dr_with_north_first() -> None:
    north = ["A1: MIF, pinned", "B1: MIF, pinned, HQ"]
    south = ["A11: MIF, pinned", "B11: MIF, pinned, elite, HQ"]
    scene = Scene(north, south, turn=2, step="T1", dice=[5, 5, 4, 6, *NO_TIES])
    units = [scene.north("Coy-1"), scene.north("Coy-2"), scene.south("Coy-1"), scene.south("Coy-2")]
    assert [unit.pinned for unit in units] == [True, False, False, True]
    assert [unit.ready for unit in units] == [False, True, True, False]
