"""Chapter 3: the orders, with Dig In and breakdowns."""

import pytest

from tests.games.gazala.scene import NO_TIES, Scene, where


@pytest.mark.rule("3.1")
def test_fire_is_one_shot_and_no_move() -> None:
    scene = Scene(["F5: 3 PZ3G", "A1: MIF"], ["F7: MIF"])
    scene.play("PzIII fire Coy", 1, 1, 1)
    scene.refuses("PzIII fire Coy", "1.6", "Idle")
    scene.refuses("PzIII advance F4", "1.6", "Idle")


@pytest.mark.rule("3.1", "1.6")
def test_a_second_hq_cannot_order_the_same_unit() -> None:
    scene = Scene(["F5: 3 PZ3G"], ["F7: MIF"])
    scene.play("PzIII fire Coy", 1, 1, 1)
    while scene.deciding == "south":
        scene.play("done")
    scene.refuses("PzIII fire Coy", "1.6", "Idle")


@pytest.mark.rule("3.2", "5.1")
def test_infantry_advances_one_hex_vehicles_two_and_guns_none() -> None:
    scene = Scene(["A11: AIF", "A11: 3 PZ3G", "K1: 3 PAK38"])
    assert scene.choices("Coy advance") == {"B11", "A10"}
    scene.refuses("Coy advance C11", "3.2", "1 movement point")
    assert scene.choices("PzIII advance") == {"B11", "C11", "A10", "B10", "A9", "B9"}
    scene.refuses("Pak38 advance J1", "3.2", "Guns cannot Advance")


@pytest.mark.rule("3.2")
def test_an_advance_may_end_with_direct_fire() -> None:
    scene = Scene(["F4: MIF"], ["F7: MIF, idle"])
    scene.play("Coy advance F5")
    assert set(scene.legal) == {"Coy fire Coy", "pass"}
    scene.play("Coy fire Coy", *(6, 5, 5), 1)
    assert scene.south("Coy").stands == 2


@pytest.mark.rule("3.2", "8.9")
def test_a_mortar_cannot_shell_after_an_advance() -> None:
    scene = Scene(["F4: 2 MTR"], ["F7: MIF"])
    scene.play("Mortar advance F5")
    scene.play("pass")
    assert scene.state.mover is None


@pytest.mark.rule("3.2", "3.3")
def test_an_advance_has_no_road_bonus_dust_or_exposure() -> None:
    scene = Scene(["A6: 3 PZ3G", "F1: MIF"], ["K11: MIF"])
    assert "D6" not in scene.choices("PzIII advance")
    scene.play("PzIII advance C6")
    scene.play("Coy advance F2")
    assert scene.marked("smoke") == set()
    assert not scene.north("Coy").exposed


@pytest.mark.rule("3.3")
@pytest.mark.parametrize(
    ("start", "face", "farthest", "too_far"),
    [
        ("A11", 4, "E11", "F11"),
        ("A11", 5, "C11", "D11"),
        # Row 6 is a road. The bonus needs both ends on it.
        ("A6", 4, "F6", "G6"),
        ("A6", 5, "D6", "E6"),
        ("A6", 4, "E5", "F5"),
        ("A6", 4, "E7", "F7"),
        ("A5", 4, "D6", "E6"),
    ],
)
def test_a_march_doubles_speed_on_a_pass_and_gains_one_by_road(
    start: str, face: int, farthest: str, too_far: str
) -> None:
    # F5 is a road hex too, so keep it occupied.
    scene = Scene([f"{start}: 3 PZ3G", "F5: MIF", "F5: MIF"])
    scene.play("PzIII march", face)
    assert farthest in scene.choices("PzIII to")
    assert too_far not in scene.choices("PzIII to")


@pytest.mark.rule("3.3")
def test_a_marching_unit_cannot_fire() -> None:
    scene = Scene(["F3: 3 PZ3G"], ["F7: MIF, idle"])
    scene.play("PzIII march", 1)
    assert "PzIII fire Coy" not in scene.legal
    scene.play("PzIII to F5")
    assert scene.deciding == "south"
    assert scene.state.mover is None


@pytest.mark.rule("3.3", "5.2", "9.1", "SR2")
def test_a_march_may_stay_put_and_then_costs_only_the_order() -> None:
    scene = Scene(["F5: MIF, dug in"], ["F7: MIF"])
    scene.play("Coy march", 1)
    scene.play("pass")
    coy = scene.north("Coy")
    assert (where(coy), coy.ready, coy.exposed, coy.dug_in) == ("F5", False, False, True)
    assert scene.marked("smoke") == set()
    assert scene.state.mover is None


@pytest.mark.rule("3.4")
def test_an_assault_names_the_hex_and_where_it_starts_from() -> None:
    scene = Scene(["F4: MIF", "C6: 3 PZ3G"], ["F6: MIF"])
    assert scene.choices("Coy assault") == {"F6 from F5", "F6 from G5"}
    assert scene.choices("PzIII assault") == {"F6 from E6"}
    scene.refuses("Coy assault F5 from F4", "3.4", "holds no enemy")
    scene.refuses("Coy assault F6 from F4", "10.1", "adjacent")


@pytest.mark.rule("3.4")
@pytest.mark.parametrize(
    ("stands", "name"),
    [("2 MMG", "MMG"), ("3 PAK38", "Pak38"), ("3 AB41", "AB41"), ("1 STUG", "StuG")],
)
def test_only_coys_and_tanks_assault(stands: str, name: str) -> None:
    Scene([f"F5: {stands}"], ["F6: MIF"]).refuses(f"{name} assault F6 from F5", "3.4")


@pytest.mark.rule("3.5")
@pytest.mark.parametrize(
    ("order", "dice"), [("Coy-1 dig", ()), ("Mortar smoke F5", ()), ("Coy-1 reveal G4", (6,))]
)
def test_a_special_order_costs_a_point_and_leaves_the_unit_idle(
    order: str, dice: tuple[int, ...]
) -> None:
    scene = Scene(["F2: MIF, Reece, GHQ", "F2: 2 MTR", "F1: MIF"], ["G4: MIF"])
    scene.play(order, *dice)
    assert scene.state.points == 4
    assert not scene.north(order.split()[0]).ready


@pytest.mark.rule("SR2")
@pytest.mark.parametrize(
    ("table", "hex", "allowed"),
    [
        (4, "A1", True),
        (4, "C5", True),  # Sand.
        (4, "F6", False),  # Rough.
        (4, "J6", False),  # Ridge.
        (4, "C6", False),  # Oasis.
        (5, "F6", False),  # Box.
    ],
)
def test_infantry_digs_in_only_in_open_ground_or_sand(table: int, hex: str, allowed: bool) -> None:
    scene = Scene([f"{hex}: MIF"], table=table)
    if allowed:
        scene.play("Coy dig")
        assert scene.north("Coy").dug_in
    else:
        scene.refuses("Coy dig", "SR2", "open ground or sand")


@pytest.mark.rule("SR2")
def test_a_unit_stays_dug_in_until_it_leaves_the_hex() -> None:
    scene = Scene(["F5: MIF, dug in"], ["F7: MIF"])
    scene.play("Coy fire Coy", 1, 1, 1)
    scene.end_turn(*NO_TIES)
    assert scene.north("Coy").dug_in
    scene.play("Coy advance F4")
    assert not scene.north("Coy").dug_in


@pytest.mark.rule("SR5")
@pytest.mark.parametrize(("quality", "number"), [(", green", 2), ("", 3), (", elite", 4)])
def test_defective_mechanics_pass_below_the_number_and_stall_above_it(
    quality: str, number: int
) -> None:
    below, equal, above = (Scene([f"A11: 3 CRUSADER{quality}"], ["K1: MIF"]) for _ in range(3))
    below.play("Crusader march", number - 1)
    assert "E11" in below.choices("Crusader to")

    equal.play("Crusader march", number)
    equal.play("press")  # No morale die.
    assert equal.north("Crusader").stands == 2
    assert "E11" in equal.choices("Crusader to")

    above.play("Crusader march", number + 1)
    assert above.deciding == "south"
    assert not above.north("Crusader").ready


@pytest.mark.rule("SR5")
def test_a_troubled_unit_may_stay_whole_and_idle() -> None:
    scene = Scene(["A1: 3 M13"], ["K11: MIF"])
    scene.play("M13 march", 3)
    scene.play("pass")
    tanks = scene.north("M13")
    assert (where(tanks), tanks.stands, tanks.ready) == ("A1", 3, False)
    assert scene.deciding == "south"


@pytest.mark.rule("SR5")
def test_the_last_tank_cannot_be_abandoned() -> None:
    scene = Scene(["A1: 3 M13, 1 left"], ["K11: MIF"])
    scene.play("M13 march", 3)
    assert scene.deciding == "south"
    assert scene.north("M13").stands == 1


@pytest.mark.rule("SR5")
def test_defective_mechanics_do_not_trouble_an_advance_or_morale() -> None:
    scene = Scene(["F3: 3 M13"], ["F7: 3 STUART"])
    scene.play("M13 advance F5")
    scene.play("Stuart fire M13", *(4, 1, 1), 6, 4)
    assert (scene.north("M13").stands, scene.north("M13").pinned) == (2, False)
