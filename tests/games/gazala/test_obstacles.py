"""Chapter 15: smoke, wire and mines."""

import pytest

from tests.games.gazala.scene import NO_TIES, Scene, where


@pytest.mark.rule("15.1", "15.2")
def test_a_smoke_order_blocks_sight_until_the_end_of_the_turn() -> None:
    scene = Scene(["A1: 2 MTR", "B1: 3 PZ3G"], ["D1: 3 STUART"])
    scene.play("Mortar smoke C1")
    scene.refuses("PzIII fire Stuart", "6.1", "out of sight")
    scene.end_turn(*NO_TIES)
    assert "PzIII fire Stuart" in scene.legal


@pytest.mark.rule("15.2")
def test_smoke_goes_from_two_hexes_to_indirect_range() -> None:
    scene = Scene(["A1: 2 MTR"])
    assert {hex for hex in scene.choices("Mortar smoke") if hex[1:] == "1"} == {
        "C1", "D1", "E1", "F1",
    }  # fmt: skip


@pytest.mark.rule("15.2")
def test_smoke_needs_an_observer() -> None:
    Scene(["D3: 2 ART75"]).refuses("75mm smoke D5", "15.2", "seen by an observer")
    assert "75mm smoke D5" in Scene(["D3: 2 ART75", "F5: MIF, HQ"]).legal


@pytest.mark.rule("15.2")
def test_smoke_needs_ready_artillery_or_mortars_and_a_clear_hex() -> None:
    scene = Scene(["A1: 2 MTR", "A1: 2 ART75, moved", "A2: 3 PAK38"], smoke=["C1"])
    scene.refuses("Mortar smoke C1", "15.2", "free of smoke")
    scene.refuses("75mm smoke C2", "15.2", "just arrived")
    scene.refuses("Pak38 smoke C2", "15.2", "artillery or mortar")


@pytest.mark.rule("15.3")
@pytest.mark.parametrize("acting", ["north", "south"])
@pytest.mark.parametrize(("face", "hex", "wire"), [(4, "F6", set()), (5, "F5", {"F5/F6"})])
def test_crossing_wire_takes_a_dr_and_a_pass_removes_that_side(
    acting: str, face: int, hex: str, wire: set[str]
) -> None:
    scene = Scene(**{acting: ["F5: MIF"]}, acting=acting, wire=["F5/F6", "F6/G5"])
    scene.play("Coy advance F6", face)
    coy = getattr(scene, acting)("Coy")
    assert (where(coy), coy.ready) == (hex, False)
    assert scene.wire == {"F6/G5"} | wire


@pytest.mark.rule("15.3")
@pytest.mark.parametrize(
    ("stands", "name", "crosses"),
    [
        ("3 PZ3G", "PzIII", True),
        ("AIF", "Coy", True),
        ("FIF", "Coy", True),
        ("MIF", "Coy", False),
        ("3 AB41", "AB41", False),
        ("3 PAK38", "Pak38", False),
    ],
)
def test_wheels_cannot_cross_wire(stands: str, name: str, crosses: bool) -> None:
    scene = Scene([f"A1: {stands}"], wire=["A2/B2", "A2/B3", "A2/A3", "B1/B2", "B1/C1"])
    scene.play(f"{name} march", 1)
    assert (scene.choices(f"{name} to") > {"A2", "B1"}) == crosses


@pytest.mark.rule("15.3", "9.1")
def test_a_unit_held_by_wire_draws_its_reaction_and_cannot_fire() -> None:
    scene = Scene(["A1: 3 PZ3G"], ["E1: 3 STUART"], wire=["B1/C1"])
    scene.play("PzIII advance C1", 5)
    assert where(scene.north("PzIII")) == "B1"
    scene.play("Stuart fire PzIII", 1, 1, 1)
    assert scene.state.mover is None


@pytest.mark.rule("15.3", "9.1", "5.2")
def test_a_unit_held_in_its_own_hex_has_not_moved() -> None:
    scene = Scene(["A1: FIF"], ["D1: 3 STUART"], wire=["A1/B1", "A1/A2"])
    scene.play("Coy march", 1)
    scene.play("Coy to B1", 5)
    assert scene.state.mover is None
    assert not scene.north("Coy").exposed


@pytest.mark.rule("15.3")
def test_wire_on_the_way_can_end_an_assault() -> None:
    scene = Scene(["A1: 3 PZ3G"], ["D1: MIF, idle"], wire=["B1/C1"])
    scene.play("PzIII assault D1 from C1", 5)
    assert where(scene.north("PzIII")) == "B1"
    assert scene.state.mover is None


@pytest.mark.rule("15.4")
@pytest.mark.parametrize(
    ("dice", "mined"), [((4,), set()), ((5, 1, 1, 1), {"F7"}), ((6, 1, 1, 1), {"F7"})]
)
def test_south_finds_mines_on_five_or_six(dice: tuple[int, ...], mined: set[str]) -> None:
    scene = Scene([], ["E8: MIF"], table=5, acting="south", mined_boxes=["F6"])
    scene.play("Coy advance F7", *dice)
    assert scene.marked("mined") == mined


@pytest.mark.rule("15.4")
@pytest.mark.parametrize(
    ("north", "south", "end"),
    [
        (["F4: 3 PZ3G"], [], "F5"),  # North never rolls.
        ([], ["E8: 3 PZ3G", "F7: MIF"], "F7"),  # The hex is not empty.
        ([], ["E8: 3 PZ3G"], "D7"),  # That box has no mines.
        ([], ["F7: 3 PZ3G"], "F6"),  # The box itself.
    ],
)
def test_when_no_roll_for_mines_is_made(north: list[str], south: list[str], end: str) -> None:
    acting = "north" if north else "south"
    scene = Scene(north, south, table=5, acting=acting, mined_boxes=["F6"])
    scene.play(f"PzIII advance {end}")
    assert where(getattr(scene, acting)("PzIII")) == end


@pytest.mark.rule("15.4")
def test_a_hex_found_clear_is_rolled_for_again_once_it_is_empty() -> None:
    scene = Scene([], ["E8: 3 STUART", "E8: MIF"], table=5, acting="south", mined_boxes=["F6"])
    scene.play("Stuart advance F6", 1)
    scene.play("Coy advance F7", 5, *(1, 1, 1))
    assert scene.marked("mined") == {"F7"}


@pytest.mark.rule("15.4", "15.5")
def test_new_mines_stop_the_unit_and_stay_to_threaten_north() -> None:
    south = ["E8: 1 STUART", "K11: MIF"]
    scene = Scene(["E6: MIF"], south, table=5, acting="south", mined_boxes=["F6"])
    scene.play("Stuart advance F7", 6, 6)
    scene.end_turn(*NO_TIES)
    scene.play("Coy advance F7", *(6, 5, 5), 4)
    assert scene.north("Coy").stands == 2

    scene = Scene([], ["E8: 3 STUART"], table=5, acting="south", mined_boxes=["F6"])
    scene.play("Stuart advance F6", 5, *(1, 1, 1))
    assert where(scene.south("Stuart")) == "F7"


@pytest.mark.rule("15.5", "11.1")
def test_mines_roll_a_die_a_stand_and_ignore_armour() -> None:
    scene = Scene([], ["E8: 4 MATILDA"], table=5, acting="south", mined=["F7"], mined_boxes=["F6"])
    scene.play("Matilda advance F7", *(6, 6, 5, 1), 5)
    assert (scene.south("Matilda").stands, scene.south("Matilda").pinned) == (2, True)


@pytest.mark.rule("15.5")
@pytest.mark.parametrize(("morale", "fires"), [(4, True), (5, False)])
def test_a_survivor_of_mines_may_fire_unless_pinned(morale: int, fires: bool) -> None:
    scene = Scene(["F4: MIF"], ["F7: MIF, idle"], mined=["F5"])
    scene.play("Coy advance F5", *(6, 1, 1), morale)
    assert ("Coy fire Coy" in scene.legal) == fires


@pytest.mark.rule("15.5")
@pytest.mark.parametrize(
    ("answer", "dice", "left"), [("press", (4, 1, 4, 1, 1), 2), ("pass", (), 3)]
)
def test_a_survivor_of_mines_chooses_whether_to_assault(
    answer: str, dice: tuple[int, ...], left: int
) -> None:
    scene = Scene(["F4: MIF"], ["F6: MIF, idle"], mined=["F5"])
    scene.play("Coy assault F6 from F5", *(6, 1, 1), 1)
    scene.play(answer, *dice)
    assert scene.south("Coy").stands == left


@pytest.mark.rule("15.5")
def test_an_assault_stopped_short_by_mines_is_over() -> None:
    scene = Scene(["G5: MIF, idle"], ["E8: 3 STUART"], table=5, acting="south", mined_boxes=["F6"])
    scene.play("Stuart assault G5 from F6", 5, *(1, 1, 1))
    assert where(scene.south("Stuart")) == "F7"
    assert scene.state.mover is None
