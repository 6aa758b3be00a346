"""Chapter 1: the map, units, the DR, stacking and facing."""

import pytest

from sandtable import IllegalAction
from tests.games.gazala.scene import Scene, where


@pytest.mark.rule("1.1")
@pytest.mark.parametrize(
    ("hex", "neighbours"),
    [
        ("F5", "F4 G5 F6 E6 E5 E4"),
        ("F6", "G5 G6 G7 F7 E6 F5"),
        ("A1", "B1 A2"),
        ("K2", "K1 J2 K3"),
        ("A3", "A2 B3 A4"),
        ("K11", "K10 J10 J11"),
    ],
)
def test_even_rows_sit_half_a_hex_to_the_east(hex: str, neighbours: str) -> None:
    assert Scene([f"{hex}: MIF"]).choices("Coy advance") == set(neighbours.split())


@pytest.mark.rule("1.1", "4.1")
@pytest.mark.parametrize("beyond", ["L11", "K12"])
def test_the_map_ends_at_k11(beyond: str) -> None:
    Scene(["K11: MIF"]).refuses(f"Coy advance {beyond}", "1.1", "A1 to K11")


@pytest.mark.rule("1.2", "8.7")
def test_the_last_stand_is_lost_first() -> None:
    # The G has armour 4 and falls to a 3. The H before it has armour 5 and does not.
    scene = Scene(["F5: 1 PZ3H + 1 PZ3G"], ["F7: 3 STUART"], acting="south")
    scene.play("Stuart fire PzIII", *(4, 4, 1), *(3, 3), 1)
    assert scene.north("PzIII").stands == 1


@pytest.mark.rule("1.2")
def test_a_unit_with_no_stands_is_destroyed_and_frees_its_hex() -> None:
    scene = Scene(["F5: MIF", "E6: MIF"], ["F6: 1 MMG"])
    scene.play("Coy-1 fire MMG", 5, 1, 1)
    assert where(scene.south("MMG")) == "destroyed"
    assert "F6" in scene.choices("Coy-2 advance")


@pytest.mark.rule("1.2")
def test_the_first_stand_sets_class_and_movement() -> None:
    # I2 and J2 are sand, which slows only wheels.
    tanks = Scene(["H2: 1 PZ2 + 2 SDKFZ222"], ["G2: MIF"])
    assert "J2" in tanks.choices("PzII advance")
    assert "PzII assault G2 from H2" in tanks.legal

    cars = Scene(["H2: 2 SDKFZ222 + 1 PZ2"], ["G2: MIF"])
    assert "J2" not in cars.choices("222 advance")
    cars.refuses("222 assault G2 from H2", "3.4", "Only Coys and tanks")


@pytest.mark.rule("1.3", "8.4")
@pytest.mark.parametrize(
    ("stands", "name", "kind", "armoured"),
    [
        ("MIF", "Coy", "infantry", False),
        ("2 MMG", "MMG", "infantry", False),
        ("2 MTR", "Mortar", "infantry", False),
        ("2 AT6", "6pdr", "gun", False),
        ("2 ART25", "25pdr", "gun", False),
        ("3 STUART", "Stuart", "vehicle", True),
        ("2 SEMOVENTE", "Semovente", "vehicle", True),
        ("3 MARMON", "Marmon", "vehicle", True),
        ("2 AUTO90", "90/53", "vehicle", False),
    ],
)
def test_each_class_is_infantry_guns_or_vehicles(
    stands: str, name: str, kind: str, armoured: bool
) -> None:
    scene = Scene(["F5: 3 PZ3G"], [f"F7: {stands}"])
    needed = 4 if kind == "vehicle" else 5
    assert scene.throw(f"PzIII fire {name}") == f"3 dice needing {needed}+"
    assert bool(scene.kill_numbers(f"PzIII fire {name}")) == armoured
    scene.play("done")
    assert (f"{name} dig" in scene.legal) == (kind == "infantry")
    assert (not scene.choices(f"{name} advance")) == (kind == "gun")


@pytest.mark.rule("1.4")
def test_a_coy_loses_two_rifle_stands_before_its_weapon() -> None:
    # Only the machine gun reaches 3 hexes.
    for left in (4, 3, 2):
        scene = Scene([f"F3: MIF + MMG, {left} left"], ["F6: MIF"])
        assert scene.throw("Coy fire Coy") == "1 die needing 6"
    assert "Coy fire Coy" not in Scene(["F3: MIF + MMG, 1 left"], ["F6: MIF"]).legal


@pytest.mark.rule("1.4", "8.1")
def test_an_attached_mortar_has_direct_fire_only() -> None:
    scene = Scene(["F3: MIF + MTR"], ["F6: MIF"])
    assert scene.throw("Coy fire Coy") == "1 die needing 6"
    scene.refuses("Coy shell Coy", "8.9", "Only artillery and mortar units")
    scene.refuses("Coy smoke F6", "15.2")


@pytest.mark.rule("1.5")
@pytest.mark.parametrize(
    ("quality", "drv"), [(", green", 3), ("", 4), (", elite", 5), (", crack", 5)]
)
def test_a_dr_passes_up_to_the_value_of_the_units_quality(quality: str, drv: int) -> None:
    for face in (drv, drv + 1):
        scene = Scene([f"A11: 3 STUART{quality}"])
        scene.play("Stuart march", face)
        assert ("E11" in scene.choices("Stuart to")) == (face == drv)


@pytest.mark.rule("1.5", "11.1")
def test_a_six_fails_even_for_elite_troops_with_an_hq() -> None:
    scene = Scene(["F5: MIF"], ["F7: MIF, elite, GHQ"])
    scene.play("Coy fire Coy", *(5, 1, 1), 6)
    assert scene.south("Coy").pinned


@pytest.mark.rule("1.6")
def test_a_unit_that_has_had_an_order_is_idle() -> None:
    scene = Scene(["F5: MIF", "A1: MIF"])
    scene.play("Coy-1 advance F6")
    scene.refuses("Coy-1 dig", "1.6", "Idle")


@pytest.mark.rule("1.6", "14.4")
def test_a_reinforcement_is_ready_but_has_no_ready_fire() -> None:
    scene = Scene(["reserve: 3 PZ3G"], ["F3: 3 STUART"], step="T1")
    scene.play("PzIII call", 1)
    scene.play("PzIII enter F1", 6, 4, 5, 3)
    assert scene.throw("PzIII fire Stuart") == "3 dice needing 5+"


@pytest.mark.rule("1.7", "V9")
@pytest.mark.parametrize(
    ("stands", "name"), [("MIF", "Coy"), ("2 MTR", "Mortar"), ("3 PZ3G", "PzIII")]
)
def test_any_two_units_share_a_hex_and_hqs_do_not_count(stands: str, name: str) -> None:
    scene = Scene(["F6: 2 MMG, GHQ, HQ", f"F5: {stands}", "E6: 3 M13"])
    scene.play(f"{name} advance F6")
    assert where(scene.north(name)) == "F6"
    scene.refuses("M13 advance F6", "1.7", "already holds 2 units")


@pytest.mark.rule("1.8", "13.2")
@pytest.mark.parametrize(
    ("acting", "hex", "needed"),
    [
        ("north", "G7", 4),
        ("north", "G6", 5),
        ("north", "G5", 5),
        ("south", "G5", 4),
        ("south", "G6", 5),
        ("south", "G7", 5),
    ],
)
def test_only_rows_nearer_the_enemy_baseline_are_ahead(acting: str, hex: str, needed: int) -> None:
    guns, tanks = ["F6: 3 PAK38"], [f"{hex}: 3 STUART"]
    scene = Scene(guns, tanks) if acting == "north" else Scene(tanks, guns, acting="south")
    assert scene.throw("Pak38 fire Stuart") == f"3 dice needing {needed}+"


@pytest.mark.rule("1.9")
def test_a_decision_with_one_answer_is_taken_for_the_player() -> None:
    # Nobody can react and there is nothing to shoot at, so the next decision is the next order.
    scene = Scene(["F5: MIF", "A1: MIF"], ["K11: MIF"])
    scene.play("Coy-1 advance F6")
    assert "Coy-2 dig" in scene.legal


@pytest.mark.rule("1.9")
def test_undo_goes_back_to_the_last_roll() -> None:
    scene = Scene(["F5: MIF", "A1: MIF"], ["K11: MIF"])
    scene.play("Coy-1 march", 1)
    scene.play("Coy-1 to F6")
    scene.game.undo()
    assert where(scene.north("Coy-1")) == "F5"
    assert scene.marked("smoke") == set()
    with pytest.raises(IllegalAction, match="Nothing can be undone"):
        scene.game.undo()


@pytest.mark.rule("1.9")
def test_both_players_see_the_same_board() -> None:
    game = Scene(["ambush: MIF", "C3: MIF"], ["reserve: MIF", "D7: MIF"], table=2).game
    assert game.view("axis")["board"] == game.view("allies")["board"]
