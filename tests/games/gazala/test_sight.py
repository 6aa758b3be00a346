"""Chapters 6 and 7: sight, concealment, ambush and the Reece unit."""

import pytest

from tests.games.gazala.scene import NO_TIES, Scene, where


@pytest.mark.rule("6.1", "4.2")
@pytest.mark.parametrize(
    ("table", "start", "end", "seen"),
    [
        pytest.param(3, "D5", "F5", False, id="ridge"),
        pytest.param(4, "B6", "D6", False, id="oasis"),
        pytest.param(1, "H5", "J5", True, id="rough"),
        pytest.param(3, "E6", "G6", True, id="sand"),
        pytest.param(5, "B7", "D7", True, id="box"),
        pytest.param(4, "A6", "C6", True, id="into an oasis"),
        pytest.param(4, "C6", "E6", True, id="out of an oasis"),
    ],
)
def test_only_a_ridge_or_an_oasis_between_blocks_sight(
    table: int, start: str, end: str, seen: bool
) -> None:
    scene = Scene([f"{start}: 3 PZ3G"], [f"{end}: 3 STUART"], table=table)
    assert ("PzIII fire Stuart" in scene.legal) == seen


@pytest.mark.rule("6.1")
def test_units_never_block_sight() -> None:
    scene = Scene(["A1: 3 PZ3G", "B1: MIF", "B1: MIF"], ["C1: 3 GRANT", "D1: 3 STUART"])
    assert scene.choices("PzIII fire") == {"Grant", "Stuart"}


@pytest.mark.rule("6.1", "15.1")
@pytest.mark.parametrize(
    ("smoke", "seen"), [(["E6"], True), (["F6"], True), (["E6", "F6"], False), (["F5", "F7"], True)]
)
def test_a_line_along_a_hex_side_needs_one_clear_hand(smoke: list[str], seen: bool) -> None:
    scene = Scene(["F5: 3 PZ3G"], ["F7: 3 STUART"], smoke=smoke)
    assert ("PzIII fire Stuart" in scene.legal) == seen


@pytest.mark.rule("6.1")
def test_a_line_just_off_the_map_is_clear() -> None:
    assert "PzIII fire Stuart" in Scene(["A1: 3 PZ3G"], ["A3: 3 STUART"], smoke=["A2"]).legal


@pytest.mark.rule("6.2")
@pytest.mark.parametrize(
    ("table", "target", "name", "concealed"),
    [
        (4, "F6: MIF", "Coy", True),  # Rough.
        (4, "F6: 2 AT6", "6pdr", True),
        (4, "F6: MIF, spotted", "Coy", False),
        (4, "F6: 2 AUTO90", "90/53", False),
        (4, "C6: 2 MTR", "Mortar", True),  # Oasis.
        (4, "C6: 3 STUART", "Stuart", False),
        (5, "F6: 2 MMG", "MMG", True),  # Box.
        (1, "F6: MIF, dug in", "Coy", True),
        (1, "F6: MIF", "Coy", False),
        (4, "J6: MIF", "Coy", False),  # Ridge.
    ],
)
def test_concealed_units_can_be_shot_only_from_two_hexes(
    table: int, target: str, name: str, concealed: bool
) -> None:
    two, three = {"F": ("H6", "I6"), "C": ("E6", "F6"), "J": ("H6", "G6")}[target[0]]
    scene = Scene([f"{two}: 3 PZ3G", f"{three}: 3 M13"], [target], table=table)
    assert f"PzIII fire {name}" in scene.legal
    if concealed:
        scene.refuses(f"M13 fire {name}", "6.2", "concealed")
    else:
        assert f"M13 fire {name}" in scene.legal


@pytest.mark.rule("6.2", "8.9")
def test_shelling_a_concealed_unit_needs_the_firer_or_an_observer_close() -> None:
    def can_shell(*north: str, smoke: tuple[str, ...] = ()) -> bool:
        return "Mortar shell Coy" in Scene(north, ["F6: MIF, dug in"], smoke=smoke).legal

    assert can_shell("H6: 2 MTR")
    assert not can_shell("I6: 2 MTR")
    assert can_shell("I6: 2 MTR", "D6: 3 AB41, Reece")
    assert not can_shell("I6: 2 MTR", "C6: 3 AB41, Reece")
    assert not can_shell("I6: 2 MTR", "D6: 3 AB41")
    # A near observer must see it, but a near firer need not.
    assert not can_shell("I6: 2 MTR", "D6: 3 AB41, Reece", smoke=("E6",))
    assert can_shell("H6: 2 MTR", "C6: 3 AB41, Reece", smoke=("G6",))


@pytest.mark.rule("6.3", "15.2")
@pytest.mark.parametrize(
    ("start", "order", "dice"),
    [
        ("G3: 2 MTR", "Mortar advance G4", ()),
        ("G4: 2 MTR", "Mortar shell Stuart", (1, 1)),
        ("G4: 2 MTR", "Mortar smoke G1", ()),
    ],
)
def test_moving_or_firing_spots_a_unit_until_the_end_of_the_next_turn(
    start: str, order: str, dice: tuple[int, ...]
) -> None:
    south_first = (4, 3, 6, 5)
    scene = Scene([start], ["G7: 3 STUART, idle"])
    scene.play(order, *dice)
    scene.end_turn(*south_first)
    assert "Stuart fire Mortar" in scene.legal
    scene.end_turn(*south_first)
    scene.refuses("Stuart fire Mortar", "6.2", "concealed")


@pytest.mark.rule("6.3")
def test_an_assault_spots_both_units() -> None:
    scene = Scene(["F5: MIF, dug in"], ["F6: MIF, dug in, idle"], turn=2)
    scene.play("Coy assault F6 from F5", *(1, 1, 1), *(1, 1, 1))
    assert scene.north("Coy").spotted_until == scene.south("Coy").spotted_until == 3


@pytest.mark.rule("6.3", "SR2")
def test_digging_in_does_not_spot_a_unit() -> None:
    scene = Scene(["F3: MIF"], ["F6: 3 STUART"])
    scene.play("Coy dig")
    scene.refuses("Stuart fire Coy", "6.2", "concealed")


@pytest.mark.rule("7.1")
def test_a_unit_in_ambush_is_no_target_and_is_not_lost() -> None:
    scene = Scene(["ambush: MIF"], ["F6: 3 STUART"], table=2, turn=8, acting="south")
    scene.refuses("Stuart fire Coy", "8.1", "not on the map")
    scene.end_turn()
    assert scene.game.over
    assert scene.scores == (0, 0)


@pytest.mark.rule("7.2")
def test_an_ambush_needs_room_in_rows_one_to_seven() -> None:
    north = ["ambush: 2 MMG", "A1: MIF", "A1: MIF", "B1: MIF"]
    rows = {f"{column}{row}" for column in "ABCDEFGHIJK" for row in range(1, 8)}
    assert Scene(north, table=2).choices("MMG ambush") == rows - {"A1"}


@pytest.mark.rule("7.2")
def test_rough_and_ridge_let_an_ambush_come_to_two_hexes_but_no_nearer() -> None:
    eligible = Scene(["ambush: MIF"], ["E3: MIF", "H6: MIF"], table=2).choices("Coy ambush")
    assert {"C3", "D5", "J5", "B3", "H3"} <= eligible
    assert not {"G3", "E5", "H5", "H7", "J6"} & eligible


@pytest.mark.rule("7.2")
def test_hexes_that_the_enemy_has_passed_through_stay_closed() -> None:
    scene = Scene(["ambush: MIF"], ["A1: 3 STUART"], table=2, acting="south")
    scene.play("Stuart march", 1)
    scene.play("Stuart to E1")
    scene.end_turn(*NO_TIES)
    assert {"A2", "B2"} <= scene.choices("Coy ambush")
    scene.refuses("Coy ambush A1", "7.2")
    scene.refuses("Coy ambush B1", "7.2")


@pytest.mark.rule("7.3", "SR3")
def test_an_ambush_costs_one_point_and_its_shot_is_free_ready_fire() -> None:
    scene = Scene(["ambush: MIF + MMG, German", "A1: MIF"], ["F7: MIF"], table=2)
    scene.play("Coy-1 ambush H7")
    assert scene.throw("Coy-1 fire Coy") == "4 dice needing 5+"
    scene.play("Coy-1 fire Coy", *(1, 1, 1, 1), 1)
    assert scene.state.points == 4
    assert not scene.north("Coy-1").ready


@pytest.mark.rule("7.3")
def test_a_placed_unit_that_holds_its_fire_is_ready() -> None:
    scene = Scene(["ambush: MIF"], ["F7: MIF"], table=2)
    scene.play("Coy ambush H7")
    scene.play("pass")
    assert scene.state.points == 4
    assert {"Coy fire Coy", "Coy march"} <= set(scene.legal)


@pytest.mark.rule("7.3", "8.9")
def test_the_free_shot_may_be_indirect() -> None:
    scene = Scene(["ambush: 2 MTR"], ["F7: MIF"], table=2)
    scene.play("Mortar ambush F3")
    assert set(scene.legal) == {"Mortar shell Coy", "pass"}


@pytest.mark.rule("7.3")
def test_a_foo_cannot_spring_an_ambush() -> None:
    scene = Scene(["ambush: 2 MTR", "A1: 2 ART75, FOO"], table=2, hq="FOO")
    scene.refuses("Mortar ambush F3", "7.3", "cannot be placed now")


@pytest.mark.rule("7.3", "9.1")
def test_an_ambush_as_a_reaction_must_fire_at_the_mover() -> None:
    scene = Scene(["ambush: MIF"], ["F8: MIF"], table=2, acting="south")
    scene.play("Coy advance F7")
    # Rifles reach 2 hexes, and only rough or ridge is eligible so near.
    assert scene.choices("Coy ambush") == {"D7", "H7"}
    scene.play("Coy ambush H7", *(5, 1, 1), 1)
    assert (where(scene.north("Coy")), scene.north("Coy").ready) == ("H7", False)
    assert scene.south("Coy").stands == 2


@pytest.mark.rule("7.3")
def test_a_reacting_ambush_is_told_when_its_hex_has_no_shot() -> None:
    scene = Scene(["ambush: MIF"], ["F8: MIF"], table=2, acting="south")
    scene.play("Coy advance F7")
    scene.refuses("Coy ambush A1", "7.3")  # A1 is eligible under 7.2.


@pytest.mark.rule("SR9", "13.4")
def test_reece_may_make_ready_fire_and_then_advance() -> None:
    scene = Scene(["F5: 3 PZ2, Reece", "A1: MIF"], ["F7: 3 HUMBER"])
    assert scene.throw("PzII fire Humber") == "3 dice needing 4+"
    scene.play("PzII fire Humber", 1, 1, 1)
    scene.play("PzII advance E5")
    assert scene.deciding == "south"  # The move draws a reaction like any other.
    scene.play("pass")
    assert scene.state.points == 4
    scene.refuses("PzII fire Humber", "1.6", "Idle")


@pytest.mark.rule("SR9")
def test_reece_may_instead_fire_after_its_move_and_then_stays() -> None:
    scene = Scene(["F4: 3 PZ2, Reece"], ["F7: 3 MARMON, idle"])
    scene.play("PzII advance F5")
    scene.play("PzII fire Marmon", 4, 4, 4)
    assert scene.state.mover is None


@pytest.mark.rule("SR9", "7.3", "M5.2")
def test_no_move_follows_the_shot_from_ambush_or_from_a_garrison() -> None:
    sprung = Scene(["ambush: MIF, Reece"], ["F7: MIF"], table=2)
    sprung.play("Coy ambush H7")
    sprung.play("Coy fire Coy", 1, 1, 1)
    assert sprung.deciding == "south"

    garrison = Scene(["F6: MIF, Reece, garrison"], ["F7: MIF"], table=5)
    garrison.play("Coy fire Coy", 1, 1, 1)
    assert garrison.deciding == "south"


@pytest.mark.rule("V6", "13.4")
def test_reece_reveals_unspotted_infantry_and_guns_within_three_hexes() -> None:
    south = ["D5: 2 AT6", "G3: MIF", "H3: MIF", "C3: 3 STUART", "B3: MIF, spotted"]
    scene = Scene(["D3: 3 AB41, Reece", "D3: 3 PZ2"], south)
    assert scene.choices("AB41 reveal") == {"D5", "G3"}  # D5 is behind the ridge.
    scene.refuses("AB41 reveal H3", "V6")
    scene.refuses("PzII reveal G3", "V6", "Only the Reece unit")


@pytest.mark.rule("V6", "6.3")
@pytest.mark.parametrize(("face", "targets"), [(4, {"Coy", "MMG"}), (5, set())])
def test_a_reveal_spots_the_whole_hex_on_a_dr(face: int, targets: set[str]) -> None:
    scene = Scene(["G1: MIF, Reece", "G1: 3 PZ3G"], ["G4: MIF", "G4: 2 MMG"])
    scene.play("Coy reveal G4", face)
    scene.play("pass")
    assert scene.choices("PzIII fire") == targets
    assert scene.north("Coy").spotted_until == 0


@pytest.mark.rule("V6")
def test_a_reveal_replaces_the_shot_after_an_advance() -> None:
    scene = Scene(["G1: 3 AB41, Reece"], ["G4: MIF, idle"])
    scene.play("AB41 advance G3")
    assert set(scene.legal) == {"AB41 fire Coy", "AB41 reveal G4", "pass"}
    scene.play("AB41 reveal G4", 1)
    assert scene.state.mover is None


@pytest.mark.rule("V6", "7.2")
def test_a_revealed_hex_is_barred_for_this_turn_and_the_next() -> None:
    scene = Scene(["ambush: MIF"], ["F11: 3 MARMON, Reece"], table=2, acting="south")
    scene.refuses("Marmon reveal F8", "V6")
    scene.play("Marmon reveal A1", 4)
    assert (scene.deciding, set(scene.legal)) == ("north", {"Coy ambush A1", "pass"})
    scene.play("pass")
    scene.play("pass")  # The Reece unit stays where it is.
    for _ in range(2):
        scene.refuses("Coy ambush A1", "7.2")
        scene.end_turn(*NO_TIES)
    assert "A1" in scene.choices("Coy ambush")


@pytest.mark.rule("V6")
def test_a_unit_placed_in_a_revealed_hex_is_spotted() -> None:
    scene = Scene(["ambush: MIF"], ["F11: 3 MARMON, Reece"], table=2, acting="south")
    scene.play("Marmon reveal C3", 1)
    scene.play("Coy ambush C3")
    coy = scene.north("Coy")
    assert (where(coy), coy.ready, coy.spotted_until) == ("C3", True, 2)
    assert scene.marked("barred") == set()


@pytest.mark.rule("V6")
def test_a_failed_reveal_bars_nothing() -> None:
    scene = Scene(["ambush: MIF"], ["F11: 3 MARMON, Reece"], table=2, acting="south")
    scene.play("Marmon reveal C3", 5)
    scene.play("pass")
    assert "C3" in scene.choices("Coy ambush")
