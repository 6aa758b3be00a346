"""Chapter 10: close assault. Defenders are Idle, so that no reaction comes first."""

import pytest

from sandtable.games.gazala.state import CAPTURED
from tests.games.gazala.scene import Scene, where

ASSAULT = "Coy assault F6 from F5"
ONE_HIT, NO_HITS = (4, 1, 1), (1, 1, 1)


@pytest.mark.rule("10.1", "SR8")
def test_a_coy_assaults_over_an_abrupt_side_but_tanks_cannot() -> None:
    scene = Scene(["H7: MIF", "H7: 3 PZ3G"], ["H8: MIF, idle"])
    assert scene.choices("Coy assault") == {"H8 from H7", "H8 from I7", "H8 from G8"}
    assert scene.choices("PzIII assault") == {"H8 from G8"}


@pytest.mark.rule("10.1", "SR8")
def test_tanks_are_told_that_the_ridge_edge_bars_their_assault() -> None:
    scene = Scene(["H7: 3 PZ3G"], ["H8: MIF, idle"])
    scene.refuses("PzIII assault H8 from H7", "SR8", "only on foot")


@pytest.mark.rule("10.1")
@pytest.mark.parametrize(
    ("guns", "dice", "left"), [("2 MMG", 3, (2, 2)), ("3 MMG", 3, (2, 3)), ("4 MMG", 4, (3, 3))]
)
def test_the_unit_with_most_stands_defends_or_else_the_earlier(
    guns: str, dice: int, left: tuple[int, int]
) -> None:
    scene = Scene(["F5: MIF"], [f"F6: {guns}, idle", "F6: MIF, idle"])
    scene.play(ASSAULT, *ONE_HIT, *[1] * dice)
    assert (scene.south("MMG").stands, scene.south("Coy").stands) == left


@pytest.mark.rule("10.2")
@pytest.mark.parametrize(
    ("defender", "needed"),
    [
        ("MIF, idle", 4),
        ("3 STUART, idle", 4),
        ("MIF, pinned", 6),
        ("3 STUART, pinned", 6),
        ("3 MMG, idle", 6),
        ("3 ART149, idle", 6),
        ("3 MARMON, idle", 6),
        ("3 STUG, idle", 6),
    ],
)
def test_unpinned_coys_and_tanks_hit_on_four_and_others_on_six(defender: str, needed: int) -> None:
    scene = Scene(["F5: MIF"], [f"F6: {defender}"])
    scene.play(ASSAULT, *(3, 3, 3), *(needed, needed - 1, 1))
    assert scene.north("Coy").stands == 2


@pytest.mark.rule("10.2", "SR8")
@pytest.mark.parametrize(
    ("attacker", "defender", "order", "needed"),
    [
        ("G3: MIF", "G4: MIF", "Coy assault G4 from G3", 5),  # Rough.
        ("G3: MIF", "G4: MIF, exposed", "Coy assault G4 from G3", 4),
        ("G3: MIF", "G4: 3 STUART", "Coy assault G4 from G3", 4),
        ("G3: 3 L3FLAME", "G4: MIF", "L3 assault G4 from G3", 4),
        ("H7: MIF", "H8: MIF", "Coy assault H8 from H7", 5),  # Over the edge.
        ("H7: MIF", "H8: 3 STUART", "Coy assault H8 from H7", 5),
        ("H7: MIF", "H8: MIF", "Coy assault H8 from G8", 4),
        ("A1: MIF", "B1: MIF", "Coy assault B1 from A1", 5),  # Smoke.
        ("F5: MIF", "F6: MIF, dug in", ASSAULT, 4),
    ],
)
def test_cover_or_hull_down_costs_the_attacker_one_unless_it_has_flame(
    attacker: str, defender: str, order: str, needed: int
) -> None:
    assert Scene([attacker], [defender], smoke=["B1"]).throw(order) == f"3 dice needing {needed}+"


@pytest.mark.rule("10.2")
def test_the_attackers_cover_does_not_hinder_the_defender() -> None:
    scene = Scene(["G4: MIF"], ["G5: MIF, idle"])
    scene.play("Coy assault G5 from G4", *NO_HITS, *ONE_HIT)
    assert scene.north("Coy").stands == 2


@pytest.mark.rule("10.2", "10.4")
def test_an_assault_has_no_rerolls_saves_or_morale_dice() -> None:
    scene = Scene(["F5: MIF + MMG, crack, German, dug in"], ["F6: MIF, crack, dug in, idle"])
    scene.play(ASSAULT, *(4, 1, 1, 1), *ONE_HIT)
    assert (scene.north("Coy").stands, scene.south("Coy").stands) == (3, 2)


@pytest.mark.rule("10.2", "10.4")
def test_losses_are_simultaneous_and_a_destroyed_attacker_takes_nothing() -> None:
    scene = Scene(["F5: MIF"], ["F6: MIF, idle", "F6: 1 MMG, idle"])
    scene.play(ASSAULT, *(4, 4, 4), *(4, 4, 4))
    assert where(scene.north("Coy")) == where(scene.south("Coy")) == "destroyed"
    assert (where(scene.south("MMG")), scene.south("MMG").pinned) == ("F6", False)


@pytest.mark.rule("10.3")
@pytest.mark.parametrize(
    ("attacker", "name", "defender", "target", "kill"),
    [
        ("MIF", "Coy", "3 MARMON", "Marmon", 3),  # Penetration 2 against side armour 1.
        ("MIF", "Coy", "3 STUART", "Stuart", 5),
        ("MIF", "Coy", "3 MATILDA", "Matilda", 6),  # A 6 always kills.
        ("MIF + CARRIER, 3 left", "Coy", "3 STUART", "Stuart", 5),
        ("MIF + AT2, 3 left", "Coy", "3 GRANT", "Grant", 3),
        ("3 L3FLAME", "L3", "3 MARMON", "Marmon", 3),
        ("1 PZ3J1 + 2 PZ3G", "PzIII", "3 MATILDA", "Matilda", 4),
        ("3 PZ4D", "PzIV", "3 MARMON", "Marmon", 2),  # A 1 always fails.
    ],
)
def test_hits_on_armour_use_the_best_penetration_against_the_side(
    attacker: str, name: str, defender: str, target: str, kill: int
) -> None:
    scene = Scene([f"F5: {attacker}"], [f"F6: {defender}, idle"])
    scene.play(f"{name} assault F6 from F5", *(4, 4, 1), *(kill, kill - 1), *NO_HITS)
    assert scene.south(target).stands == 2


@pytest.mark.rule("10.3")
def test_a_lost_gun_lends_no_penetration() -> None:
    scene = Scene(["F5: MIF + AT2, 1 left"], ["F6: 3 STUART, idle"])
    scene.play(ASSAULT, 4, 4, *NO_HITS)
    assert scene.south("Stuart").stands == 3


@pytest.mark.rule("10.2", "10.3")
def test_the_attacker_rolls_its_kill_dice_before_the_defender_strikes() -> None:
    scene = Scene(["F5: 3 PZ3G"], ["F6: 3 MATILDA, idle"])
    scene.play("PzIII assault F6 from F5", *ONE_HIT, 5, *(4, 4, 1), *(2, 1))
    assert (scene.north("PzIII").stands, scene.south("Matilda").stands) == (2, 2)


@pytest.mark.rule("10.4")
@pytest.mark.parametrize(
    ("attack", "defence", "pinned"),
    [(NO_HITS, NO_HITS, False), (ONE_HIT, ONE_HIT, False), (ONE_HIT, (4, 4, 1), True)],
)
def test_an_attacker_that_does_not_win_stays_and_is_pinned_if_it_lost_more(
    attack: tuple[int, ...], defence: tuple[int, ...], pinned: bool
) -> None:
    scene = Scene(["F5: MIF"], ["F6: MIF, idle"])
    scene.play(ASSAULT, *attack, *defence)
    assert (where(scene.north("Coy")), scene.north("Coy").pinned) == ("F5", pinned)
    assert (where(scene.south("Coy")), scene.south("Coy").pinned) == ("F6", False)


@pytest.mark.rule("10.4")
def test_destroying_the_defender_wins_even_at_an_equal_loss() -> None:
    scene = Scene(["F5: MIF"], ["F6: MIF, 1 left, idle"])
    scene.play(ASSAULT, *ONE_HIT, 4)
    assert (where(scene.north("Coy")), scene.north("Coy").pinned) == ("F6", False)


@pytest.mark.rule("10.5")
def test_every_unit_in_the_hex_retreats_pinned() -> None:
    scene = Scene(["F5: MIF"], ["F6: MIF, idle", "F6: 2 MTR"])
    scene.play(ASSAULT, *ONE_HIT, *NO_HITS)
    assert scene.deciding == "south"
    scene.refuses("Coy retreat E6", "10.5")  # Beside the attacker.
    scene.play("Mortar retreat G6")
    scene.play("Coy retreat F7")
    assert scene.south("Mortar").pinned
    assert scene.south("Coy").pinned
    assert where(scene.north("Coy")) == "F6"


@pytest.mark.rule("10.5")
@pytest.mark.parametrize(
    ("north", "south", "obstacles"),
    [
        (["G7: MIF"], [], {}),
        ([], ["G7: 2 MTR", "G7: 2 MTR"], {}),
        ([], [], {"wire": ["F6/G7"]}),
        ([], [], {"mined": ["G7"]}),
    ],
    ids=["enemy", "full", "wire", "mines"],
)
def test_what_closes_a_hex_to_a_retreat(
    north: list[str], south: list[str], obstacles: dict[str, list[str]]
) -> None:
    scene = Scene(["F5: 3 PZ3G", *north], ["F6: MIF, idle", *south], **obstacles)
    scene.play("PzIII assault F6 from F5", *ONE_HIT, *NO_HITS)
    assert scene.choices("Coy retreat") == {"G6", "F7"}


@pytest.mark.rule("10.5", "SR8")
def test_infantry_retreats_on_foot_where_tanks_cannot() -> None:
    # From H9 the far side of H8 is its abrupt edge, towards H7 and I7, and the ridge at I8.
    infantry = Scene(["H9: MIF"], ["H8: MIF, idle"])
    infantry.play("Coy assault H8 from H9", *ONE_HIT, *NO_HITS)
    assert infantry.choices("Coy retreat") == {"H7", "I7", "I8"}

    tanks = Scene(["H9: MIF"], ["H8: 3 STUART, idle"])
    tanks.play("Coy assault H8 from H9", *ONE_HIT, 6, *NO_HITS)
    assert where(tanks.south("Stuart")) == "I8"


@pytest.mark.rule("10.5", "12.2")
@pytest.mark.parametrize(
    ("defender", "name", "order"),
    [
        ("B2: 3 AT6", "6pdr", "Coy assault B2 from B1"),
        ("A1: MIF", "Coy", "Coy assault A1 from B1"),
    ],
    ids=["guns", "cornered"],
)
def test_a_unit_that_cannot_retreat_is_destroyed(defender: str, name: str, order: str) -> None:
    scene = Scene(["B1: MIF"], [f"{defender}, idle, GHQ"])
    scene.play(order, *ONE_HIT, *NO_HITS)
    assert where(scene.south(name)) == "destroyed"
    assert scene.state.south.hqs[0] == CAPTURED
    assert where(scene.north("Coy")) == defender[:2]


@pytest.mark.rule("10.5")
def test_room_for_only_one_retreat_destroys_the_other_unit() -> None:
    south = ["F6: MIF, idle", "F6: 2 MMG, idle", "F7: 2 MTR"]
    scene = Scene(["F5: MIF"], south, mined=["G6", "G7"])
    scene.play(ASSAULT, *ONE_HIT, *NO_HITS)
    scene.play("MMG retreat F7")
    assert where(scene.south("Coy")) == "destroyed"


@pytest.mark.rule("10.5", "M5.4")
def test_a_retreat_cannot_relieve_a_box() -> None:
    scene = Scene(["F7: MIF, idle", "F6: MIF, idle"], ["E8: MIF"], table=5, acting="south")
    scene.play("Coy assault F7 from E8", *ONE_HIT, *NO_HITS)
    assert scene.choices("Coy-1 retreat") == {"E6", "G7"}


@pytest.mark.rule("10.5", "15.4")
def test_a_south_retreat_can_find_mines() -> None:
    scene = Scene(["E9: MIF"], ["E8: MIF, idle"], table=5, mined_boxes=["F6"])
    scene.play("Coy assault E8 from E9", *ONE_HIT, *NO_HITS)
    scene.play("Coy retreat F7", 5, *(6, 1), 1)
    assert scene.marked("mined") == {"F7"}
    assert (scene.south("Coy").stands, scene.south("Coy").pinned) == (1, True)


@pytest.mark.rule("10.5", "15.4", "15.5")
def test_the_winner_risks_mines_in_the_hex_that_it_takes() -> None:
    known = Scene(["F5: MIF"], ["F6: 1 MMG, idle"], mined=["F6"])
    known.play(ASSAULT, *ONE_HIT, 1, *(6, 1, 1), 1)
    assert known.north("Coy").stands == 2

    unknown = Scene(["F7: 1 MMG, idle"], ["E8: MIF"], table=5, acting="south", mined_boxes=["F6"])
    unknown.play("Coy assault F7 from E8", *ONE_HIT, 1, 6, *NO_HITS)
    assert unknown.marked("mined") == {"F7"}
