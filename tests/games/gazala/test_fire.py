"""Chapters 8 and 13: direct and indirect fire, and the traits that shape them."""

import pytest

from tests.games.gazala.scene import Scene, where


@pytest.mark.rule("8.1")
def test_a_shot_strikes_only_the_chosen_unit_of_a_stack() -> None:
    scene = Scene(["F5: MIF"], ["F7: 1 MMG", "F7: MIF"])
    assert scene.choices("Coy fire") == {"MMG", "Coy"}
    scene.play("Coy fire MMG", 6, 6, 6)
    assert (scene.south("MMG").stands, scene.south("Coy").stands) == (0, 3)


@pytest.mark.rule("8.1")
@pytest.mark.parametrize(("stands", "name"), [("2 MTR", "Mortar"), ("3 MTR90", "90mm")])
def test_mortar_units_have_no_direct_fire(stands: str, name: str) -> None:
    Scene([f"F5: {stands}"], ["F7: MIF"]).refuses(f"{name} fire Coy", "8.1", "no direct fire")


@pytest.mark.rule("8.2")
def test_only_stands_with_the_range_fire() -> None:
    # Rifles reach 2 hexes, machine guns 3 and the 2 pdr 4.
    south = ["C1: 1 AUTO90", "D1: 1 AUTO90", "E1: 1 AUTO90", "F1: 1 AUTO90"]
    scene = Scene(["A1: MIF + 2 MMG + AT2"], south)
    assert scene.throw("Coy fire 90/53-1") == "6 dice needing 4+"
    assert scene.throw("Coy fire 90/53-2") == "3 dice needing 5+"
    assert scene.throw("Coy fire 90/53-3") == "1 die needing 5+"
    scene.refuses("Coy fire 90/53-4", "8.2", "out of range, at 5 hexes")


@pytest.mark.rule("8.2")
def test_a_coy_that_has_lost_its_machine_gun_is_told_the_target_is_out_of_range() -> None:
    scene = Scene(["F3: MIF + MMG, 1 left"], ["F6: MIF"])
    scene.refuses("Coy fire Coy", "8.2", "out of range")


@pytest.mark.rule("8.2", "20.1")
def test_only_stands_that_could_kill_fire_at_armour() -> None:
    scene = Scene(["F5: MIF + MMG + CARRIER", "F5: MIF + MMG"], ["F7: 3 MARMON", "F7: 3 STUART"])
    assert scene.throw("Coy-1 fire Marmon") == "1 die needing 4+"
    assert scene.kill_numbers("Coy-1 fire Marmon") == ["5+"]
    scene.refuses("Coy-1 fire Stuart", "8.2", "pierce")
    scene.refuses("Coy-2 fire Marmon", "8.2", "pierce")


@pytest.mark.rule("8.2")
def test_the_targets_last_stand_decides_who_may_fire() -> None:
    # Penetration 0 needs 5 against a car and 7 against the front of a Panzer II.
    south = ["F7: 3 MARMON"]
    assert "Marmon fire PzII" in Scene(["F5: 1 PZ2 + 1 SDKFZ222"], south, acting="south").legal
    Scene(["F5: 1 SDKFZ222 + 1 PZ2"], south, acting="south").refuses("Marmon fire 222", "8.2")


@pytest.mark.rule("8.3", "13.1")
@pytest.mark.parametrize(
    ("stands", "name", "at_soft", "at_armour"),
    [
        ("3 PZ3G", "PzIII", 3, 3),
        ("3 PZ3G, 2 left", "PzIII", 2, 2),
        ("1 FLAK88", "FlaK", 2, 2),
        ("2 FLAK88", "FlaK", 3, 3),
        ("3 ART149", "149mm", 6, 6),
        ("3 M13", "M13", 2, 3),
        ("2 M13", "M13", 1, 2),
        ("MIF + 2 AT47", "Coy", 4, 2),
        # Two penetrations: 1.5 and 1.5 make three dice together, but four apart.
        ("1 ART100 + 1 ART25", "100mm", 3, 4),
    ],
)
def test_firepower_is_added_and_rounded_up(
    stands: str, name: str, at_soft: int, at_armour: int
) -> None:
    scene = Scene([f"F5: {stands}"], ["F7: MIF", "F7: 3 STUART"])
    assert int(scene.throw(f"{name} fire Coy").split()[0]) == at_soft
    assert int(scene.throw(f"{name} fire Stuart").split()[0]) == at_armour


@pytest.mark.rule("8.4", "8.12", "13.2", "15.1")
@pytest.mark.parametrize(
    ("firer", "target", "smoke", "throw"),
    [
        ("F5: 3 PAK38", "F7: 3 STUART", "", "3 dice needing 4+"),
        ("F5: 3 PAK38", "F7: MIF, exposed", "", "3 dice needing 4+"),
        ("F5: 3 PAK38", "F7: MIF", "", "3 dice needing 5+"),
        ("F5: 3 PAK38, moved", "F7: 3 STUART", "", "3 dice needing 5+"),
        ("F4: 3 PAK38", "F7: 3 STUART", "", "3 dice needing 5+"),
        ("F3: 3 PAK38", "F7: 3 STUART", "", "3 dice needing 5+"),
        ("F5: 3 PAK38", "F7: 3 STUART", "F7", "3 dice needing 5+"),
        ("F5: 3 PAK38", "F7: 3 STUART", "F5", "3 dice needing 4+"),
        ("H7: 3 PAK38", "F7: 3 STUART", "", "3 dice needing 5+"),
        ("I7: 3 PAK38", "F7: 3 STUART", "", "3 dice needing 6"),
        ("I7: 3 PAK38", "F7: 3 STUART", "F7", "2 dice needing 6"),
        # However far past 6 the number goes, the dice are halved once.
        ("I7: 3 PAK38, moved", "F7: MIF", "F7", "2 dice needing 6"),
        # Rough and smoke together count once.
        ("D5: 3 PAK38", "D7: MIF", "D7", "3 dice needing 6"),
    ],
)
def test_the_hit_number(firer: str, target: str, smoke: str, throw: str) -> None:
    scene = Scene([firer], [target], smoke=smoke.split())
    (name,) = scene.choices("Pak38 fire")
    assert scene.throw(f"Pak38 fire {name}") == throw


@pytest.mark.rule("8.4")
def test_each_group_of_dice_is_halved_by_itself() -> None:
    scene = Scene(["F4: 1 PZ3J1 + 1 PZ3G, moved"], ["F7: 3 STUART"], smoke=["F7"])
    assert scene.throw("PzIII fire Stuart") == "2 dice needing 6"


@pytest.mark.rule("8.5", "SR3")
@pytest.mark.parametrize(
    ("firer", "name", "dice", "lost"),
    [
        ("MIF, German", "Coy", (1, 1, 1, 5, 1), 1),
        ("MIF, German", "Coy", (1, 1, 1, 1), 0),
        ("MIF, German", "Coy", (5, 5, 5), 3),
        ("MIF, German, moved", "Coy", (1, 1, 1), 0),
        ("2 MMG, German", "MMG", (1, 1), 0),
        ("3 PZ3G, German", "PzIII", (1, 1, 1), 0),
        ("MIF", "Coy", (1, 1, 1), 0),
    ],
)
def test_a_german_coy_rerolls_one_miss_of_its_ready_fire(
    firer: str, name: str, dice: tuple[int, ...], lost: int
) -> None:
    scene = Scene([f"F5: {firer}"], ["F7: MIF"])
    scene.play(f"{name} fire Coy", *dice)
    assert scene.south("Coy").stands == 3 - lost


@pytest.mark.rule("8.5", "SR4")
@pytest.mark.parametrize(
    ("firer", "dice", "lost"),
    [
        ("MIF, crack", (5, 1, 1, 1, 5, 1), 2),
        ("MIF, crack, German", (1, 1, 1, 1, 1, 1), 0),
        ("MIF, crack, German, moved", (1, 1, 1), 0),
        ("MIF, elite", (1, 1, 1), 0),
    ],
)
def test_crack_troops_reroll_each_miss_of_their_ready_fire_once(
    firer: str, dice: tuple[int, ...], lost: int
) -> None:
    scene = Scene([f"F5: {firer}"], ["F7: MIF"])
    scene.play("Coy fire Coy", *dice)
    assert scene.south("Coy").stands == 3 - lost


@pytest.mark.rule("8.6", "8.13")
@pytest.mark.parametrize(
    ("target", "name", "throw", "shells", "save"),
    [
        ("F6: MIF, garrison", "Coy", "6", "6", 5),
        ("F6: 3 AT6, garrison", "6pdr", "6", "6", 5),
        ("F6: MIF", "Coy", "6", "6", 6),
        ("F6: 3 ART25", "25pdr", "6", "6", 6),
        ("F6: 3 AT6", "6pdr", "6", "6", 6),
        ("F6: 3 MMG", "MMG", "5+", "5+", None),
        ("G6: MIF, dug in", "Coy", "5+", "5+", 6),
        ("G6: MIF", "Coy", "5+", "5+", None),
    ],
)
def test_entrenchment_gives_cover_a_roof_and_a_save(
    target: str, name: str, throw: str, shells: str, save: int | None
) -> None:
    scene = Scene([target], ["G8: 2 ART105", "G8: 2 FLAK88"], table=5, acting="south")
    assert scene.throw(f"FlaK fire {name}") == f"3 dice needing {throw}"
    assert scene.throw(f"105mm shell {name}") == f"3 dice needing {shells}"
    saves = () if save is None else (save, save - 1)
    scene.play(f"FlaK fire {name}", *(6, 6, 1), *saves, 1)
    assert scene.north(name).stands == (1 if save is None else 2)


@pytest.mark.rule("8.13")
def test_a_box_shelters_south_too() -> None:
    scene = Scene(["F4: MIF"], ["F6: MIF"], table=5)
    scene.play("Coy fire Coy", *(6, 6, 5), *(6, 5), 1)
    assert scene.south("Coy").stands == 2


@pytest.mark.rule("8.7")
@pytest.mark.parametrize(("hex", "kill"), [("F5", 4), ("G5", 4), ("G6", 2), ("G7", 2)])
def test_front_armour_faces_only_firers_ahead(hex: str, kill: int) -> None:
    # Penetration 6 against the Grant's 6 in front and 4 at the side.
    scene = Scene([f"{hex}: 3 PZ3G"], ["F6: 3 GRANT"])
    scene.play("PzIII fire Grant", *(4, 4, 3), *(kill, kill - 1), 1)
    assert scene.south("Grant").stands == 2


@pytest.mark.rule("8.7")
def test_a_kill_die_of_one_fails_against_any_armour() -> None:
    scene = Scene(["F5: 2 FLAK88"], ["F7: 3 MARMON"])
    scene.play("FlaK fire Marmon", *(4, 4, 1), *(1, 2), 1)
    assert scene.south("Marmon").stands == 2


@pytest.mark.rule("8.7")
def test_a_hit_that_would_need_seven_is_wasted_without_a_roll() -> None:
    scene = Scene(["F5: 1 PZ2 + 1 SDKFZ222"], ["F7: 3 MARMON"], acting="south")
    scene.play("Marmon fire PzII", *(4, 4, 4), 5, 1)
    assert scene.north("PzII").stands == 1


@pytest.mark.rule("8.8")
def test_spare_hits_roll_nothing() -> None:
    tanks = Scene(["F5: 3 PZ3G"], ["F7: 1 STUART"])
    tanks.play("PzIII fire Stuart", *(4, 4, 4), *(1, 2))
    assert where(tanks.south("Stuart")) == "destroyed"

    guns = Scene(["F5: 3 PZ3G"], ["F7: 1 MMG, dug in"])
    guns.play("PzIII fire MMG", *(5, 5, 5), *(6, 5))
    assert where(guns.south("MMG")) == "destroyed"


@pytest.mark.rule("8.8", "SR3")
def test_higher_penetration_rolls_rerolls_and_kills_first() -> None:
    # The carrier is listed first and kills on 5. The 47 mm kills on 2.
    def play(*dice: int) -> int:
        scene = Scene(["F5: MIF + CARRIER + AT47, German"], ["F7: 3 MARMON"])
        scene.play("Coy fire Marmon", *dice)
        return 3 - scene.south("Marmon").stands

    assert play(*(1, 1), 4, 2, 1) == 1  # Both miss, and the gun has the reroll.
    assert play(*(4, 1), 4, *(2, 4), 1) == 1  # The gun hits, so the carrier has it.
    assert play(*(4, 4), *(1, 5), 1) == 1


@pytest.mark.rule("8.9")
def test_indirect_fire_reaches_from_two_hexes_to_its_range() -> None:
    scene = Scene(["A1: 2 MTR"], ["B1: MIF", "C1: MIF", "F1: MIF", "G1: MIF"])
    assert scene.choices("Mortar shell") == {"Coy-2", "Coy-3"}
    scene.refuses("Mortar shell Coy-1", "8.9", "too near")


@pytest.mark.rule("8.9")
def test_indirect_fire_must_be_ready_fire_by_artillery_or_mortars() -> None:
    scene = Scene(["F4: 2 ART75, moved", "F4: 2 FLAK88"], ["F7: MIF"])
    scene.refuses("75mm shell Coy", "8.9", "just arrived")
    scene.refuses("FlaK shell Coy", "8.9", "Only artillery and mortar units")


@pytest.mark.rule("8.9", "13.4")
@pytest.mark.parametrize(
    ("notes", "observes"),
    [
        ("Reece", True),
        ("GHQ", True),
        ("HQ, idle, moved", True),
        ("FOO", True),
        ("idle", False),
        ("Reece, pinned", False),
        ("HQ, pinned", False),
    ],
)
def test_reece_and_hq_carriers_observe_unless_pinned(notes: str, observes: bool) -> None:
    scene = Scene(["D3: 2 ART75", f"K5: MIF, {notes}"], ["D5: MIF"])
    assert ("75mm shell Coy" in scene.legal) == observes


@pytest.mark.rule("8.10")
@pytest.mark.parametrize(
    ("target", "name", "needed"),
    [
        ("MIF, exposed", "Coy", "4+"),
        ("MIF", "Coy", "5+"),
        ("2 AUTO90", "90/53", "5+"),
        ("3 MARMON", "Marmon", "6"),
    ],
)
def test_indirect_fire_ignores_range_cover_and_traverse(
    target: str, name: str, needed: str
) -> None:
    scene = Scene(["K7: 3 ART75"], [f"D7: {target}, spotted"], smoke=["D7"])
    assert scene.throw(f"75mm shell {name}") == f"3 dice needing {needed}"


@pytest.mark.rule("8.10")
@pytest.mark.parametrize(
    ("target", "name", "kill"),
    [("3 L6", "L6", 5), ("3 STUART", "Stuart", 6), ("3 MATILDA", "Matilda", 6)],
)
def test_shells_kill_by_side_armour_whatever_their_penetration(
    target: str, name: str, kill: int
) -> None:
    scene = Scene(["F3: 3 MTR"], [f"F7: {target}"])
    scene.play(f"Mortar shell {name}", *(6, 6, 5), *(kill, kill - 1), 1)
    assert scene.south(name).stands == 2


@pytest.mark.rule("8.10")
def test_shells_at_armour_make_one_group() -> None:
    scene = Scene(["F3: 1 ART100 + 1 ART25"], ["F7: 3 STUART"])
    assert scene.throw("100mm shell Stuart") == "3 dice needing 6"


@pytest.mark.rule("8.10", "SR4")
def test_saves_and_rerolls_apply_to_shells() -> None:
    scene = Scene(["F3: 2 MTR, crack"], ["F7: MIF, dug in, spotted"])
    scene.play("Mortar shell Coy", *(5, 1), 5, *(6, 5), 1)
    assert scene.south("Coy").stands == 2


@pytest.mark.rule("8.11")
def test_flame_has_a_range_of_one() -> None:
    Scene(["F5: 3 L3FLAME"], ["F7: MIF"]).refuses("L3 fire Coy", "8.2", "out of range")


@pytest.mark.rule("8.11")
@pytest.mark.parametrize(("target", "name"), [("3 MATILDA", "Matilda"), ("3 MARMON", "Marmon")])
def test_flame_ignores_hull_down_and_kills_any_armour_on_five(target: str, name: str) -> None:
    scene = Scene(["H7: 3 L3FLAME"], [f"H8: {target}"])
    scene.play(f"L3 fire {name}", *(3, 3, 2), *(5, 4), 1)
    assert scene.south(name).stands == 2


@pytest.mark.rule("8.12", "4.2")
@pytest.mark.parametrize(
    ("table", "target", "name", "needed"),
    [
        (4, "F6: MIF", "Coy", "6"),  # Rough covers soft units.
        (4, "F6: 2 AUTO90", "90/53", "5+"),
        (4, "F6: 3 STUART", "Stuart", "4+"),
        (4, "C6: 2 MMG", "MMG", "6"),  # An oasis covers all.
        (4, "C6: 3 STUART", "Stuart", "5+"),
        (5, "F6: 3 STUART", "Stuart", "4+"),  # A box covers Coys and guns.
        (5, "F6: 2 AUTO90", "90/53", "4+"),
        (3, "F6: MIF", "Coy", "5+"),  # Sand covers nobody.
    ],
)
def test_cover_from_terrain(table: int, target: str, name: str, needed: str) -> None:
    scene = Scene(["E6: 3 PZ3G"], [target], table=table)
    assert scene.throw(f"PzIII fire {name}") == f"3 dice needing {needed}"


@pytest.mark.rule("SR8", "13.5", "8.12")
@pytest.mark.parametrize(
    ("target", "name", "across", "behind"),
    [
        ("MIF", "Coy", "6", "5+"),
        ("2 AT6", "6pdr", "6", "5+"),
        ("3 STUART", "Stuart", "5+", "4+"),
        ("3 MARMON", "Marmon", "5+", "4+"),
        ("2 AUTO90", "90/53", "4+", "4+"),
    ],
)
def test_a_ridge_protects_only_across_its_edge(
    target: str, name: str, across: str, behind: str
) -> None:
    scene = Scene(["H6: 3 PZ3G", "H10: 3 PZ4D"], [f"H8: {target}"])
    assert scene.throw(f"PzIII fire {name}") == f"3 dice needing {across}"
    assert scene.throw(f"PzIV fire {name}") == f"3 dice needing {behind}"


@pytest.mark.rule("SR8")
def test_one_clear_line_round_the_edge_is_enough() -> None:
    # From G7 one line enters H8 over the abrupt side from H7, and the other from G8.
    north, south = ["G7: 3 PZ3G"], ["H8: 3 STUART"]
    assert Scene(north, south).throw("PzIII fire Stuart") == "3 dice needing 4+"
    assert Scene(north, south, smoke=["G8"]).throw("PzIII fire Stuart") == "3 dice needing 5+"


@pytest.mark.rule("13.5", "8.4")
def test_hull_down_and_smoke_add_only_one() -> None:
    scene = Scene(["H6: 3 PZ3G"], ["H8: 3 STUART"], smoke=["H8"])
    assert scene.throw("PzIII fire Stuart") == "3 dice needing 5+"


@pytest.mark.rule("13.2")
def test_attached_guns_ignore_limited_traverse() -> None:
    scene = Scene(["H7: MIF + AT47", "H7: 1 AT47"], ["F7: 3 STUART"])
    assert scene.throw("Coy fire Stuart") == "1 die needing 4+"
    assert scene.throw("47mm fire Stuart") == "1 die needing 5+"


@pytest.mark.rule("13.2")
def test_limited_traverse_counts_only_if_that_stand_fires() -> None:
    # The 25 mm reaches 3 hexes and the Bofors 4.
    scene = Scene(["A1: 1 BOFORS + 1 AT25"], ["D1: 3 STUART", "E1: 3 CRUSADER"])
    assert scene.throw("Bofors fire Stuart") == "2 dice needing 6"
    assert scene.throw("Bofors fire Crusader") == "1 die needing 5+"


@pytest.mark.rule("SR7", "13.2")
@pytest.mark.parametrize(
    ("hex", "at_soft", "at_armour"), [("F5", 3, 3), ("G6", 1, 2), ("F7", 1, 2)]
)
def test_two_grants_use_their_hull_guns_only_ahead(hex: str, at_soft: int, at_armour: int) -> None:
    scene = Scene([f"{hex}: MIF", f"{hex}: 3 PZ3G"], ["F6: 2 GRANT"], acting="south")
    assert int(scene.throw("Grant fire Coy").split()[0]) == at_soft
    assert scene.throw("Grant fire PzIII") == f"{at_armour} dice needing 4+"


@pytest.mark.rule("SR6")
def test_both_guns_of_a_grant_have_penetration_five() -> None:
    scene = Scene(["F5: 3 PZ3H"], ["F7: 2 GRANT"], acting="south")
    scene.play("Grant fire PzIII", *(4, 4, 4), *(3, 3, 4), 1)
    assert scene.north("PzIII").stands == 2


@pytest.mark.rule("13.3")
@pytest.mark.parametrize(
    ("start", "face", "farthest"), [("A11", 4, "D11"), ("A11", 5, "C11"), ("A6", 4, "E6")]
)
def test_low_speed_cuts_only_a_passed_march(start: str, face: int, farthest: str) -> None:
    scene = Scene([f"{start}: 2 MATILDA"])
    scene.play("Matilda march", face)
    assert max(hex for hex in scene.choices("Matilda to") if hex[1:] == start[1:]) == farthest


@pytest.mark.rule("13.3")
@pytest.mark.parametrize(
    ("target", "name", "allowed"),
    [
        ("2 ART25, spotted", "25pdr", True),
        ("2 AT6, spotted", "6pdr", True),
        ("2 MTR, spotted", "Mortar", True),
        ("2 ART25", "25pdr", False),
        ("MIF + MTR, spotted", "Coy", False),
        ("2 AUTO90, spotted", "90/53", False),
    ],
)
def test_counter_battery_needs_no_observer_against_spotted_guns_and_mortars(
    target: str, name: str, allowed: bool
) -> None:
    scene = Scene(["D3: 3 ART149", "D3: 3 ART100"], [f"D5: {target}"])
    assert (f"149mm shell {name}" in scene.legal) == allowed
    scene.refuses(f"100mm shell {name}", "8.9", "No observer")
