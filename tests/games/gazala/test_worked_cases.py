"""Twenty-six cases worked by hand. Several are the examples that end the rulebook."""

import pytest

from sandtable.games.gazala.state import CAPTURED
from tests.games.gazala.scene import Scene, opening, where


@pytest.mark.rule("8.4", "8.7", "11.2")
def test_01_tank_against_tank() -> None:
    scene = Scene(["F5: 3 PZ3G"], ["F7: 3 CRUSADER"])
    assert scene.throw("PzIII fire Crusader") == "3 dice needing 4+"
    assert scene.kill_numbers("PzIII fire Crusader") == ["2+"]
    scene.play("PzIII fire Crusader", *(4, 2, 6), *(1, 3), 5)
    assert scene.south("Crusader").stands == 2
    assert scene.south("Crusader").pinned


@pytest.mark.rule("8.7")
def test_02_a_shot_along_the_row_strikes_side_armour() -> None:
    scene = Scene(["C6: 3 M13"], ["E6: 3 GRANT"])
    assert scene.kill_numbers("M13 fire Grant") == ["3+"]
    scene.play("M13 fire Grant", *(4, 5, 1), *(3, 2), 4)
    assert scene.south("Grant").stands == 2
    assert not scene.south("Grant").pinned


@pytest.mark.rule("SR7", "13.1")
def test_03_grants_have_five_dice_ahead_and_two_to_the_side() -> None:
    scene = Scene(["F5: 3 PZ3G", "D8: MIF"], ["F8: 3 GRANT"], acting="south")
    assert scene.throw("Grant fire PzIII") == "5 dice needing 5+"
    assert scene.throw("Grant fire Coy") == "2 dice needing 5+"


@pytest.mark.rule("8.2", "8.7")
def test_04_m13s_can_harm_matildas_only_from_the_side() -> None:
    Scene(["F5: 3 M13"], ["F7: 2 MATILDA"]).refuses("M13 fire Matilda", "8.2", "pierce")
    assert Scene(["H7: 3 M13"], ["F7: 2 MATILDA"]).kill_numbers("M13 fire Matilda") == ["6"]


@pytest.mark.rule("8.4", "13.5")
def test_05_a_difficult_shot_halves_the_dice() -> None:
    scene = Scene(["D4: 3 PZ3G"], ["D8: 3 CRUSADER"], acting="south")
    scene.play("Crusader advance D7")
    scene.play("pass")
    assert scene.throw("Crusader fire PzIII") == "2 dice needing 6"
    scene.play("Crusader fire PzIII", *(6, 5), 3, 1)
    assert scene.north("PzIII").stands == 2
    assert not scene.north("PzIII").pinned

    scene = Scene(["D4: 3 PZ3G"], ["F4: 3 CRUSADER"], acting="south")
    assert scene.throw("Crusader fire PzIII") == "3 dice needing 4+"


@pytest.mark.rule("8.3", "8.8")
def test_06_the_better_gun_rolls_first() -> None:
    scene = Scene(["F5: 1 PZ3J1 + 2 PZ3G"], ["F7: 3 GRANT"])
    assert scene.kill_numbers("PzIII fire Grant") == ["3+", "4+"]
    scene.play("PzIII fire Grant", 4, *(5, 3), *(3, 3), 2)
    assert scene.south("Grant").stands == 2
    assert not scene.south("Grant").pinned


@pytest.mark.rule("SR3", "8.6", "8.13")
def test_07_a_german_coy_fires_at_a_dug_in_coy() -> None:
    scene = Scene(["F5: MIF + MMG, German"], ["F7: MIF, dug in"])
    assert scene.throw("Coy fire Coy") == "4 dice needing 5+"
    scene.play("Coy fire Coy", *(5, 2, 3, 1), 6, *(6, 3), 3)
    assert scene.south("Coy").stands == 2
    assert not scene.south("Coy").pinned


@pytest.mark.rule("SR4")
def test_08_crack_guns_reroll_both_misses() -> None:
    scene = Scene(["F3: 3 PAK38, crack"], ["F6: 3 STUART"])
    assert scene.throw("Pak38 fire Stuart") == "3 dice needing 5+"
    scene.play("Pak38 fire Stuart", *(1, 5, 2), *(6, 4), *(1, 2), 4)
    assert scene.south("Stuart").stands == 2
    assert not scene.south("Stuart").pinned


@pytest.mark.rule("3.3", "4.3", "5.2", "9.1", "SR1")
def test_09_caught_on_the_march() -> None:
    scene = Scene(["F3: 2 MMG"], ["G11: MIF"], acting="south")
    scene.play("Coy march", 3)
    assert scene.offer("Coy to F6")["path"] == ["G11", "G10", "H9", "G8", "G7", "F6"]
    assert "F5" not in scene.choices("Coy to")  # A sixth hex along the road.
    scene.play("Coy to F6")
    assert scene.marked("smoke") == {"G7"}
    assert scene.throw("MMG fire Coy") == "2 dice needing 5+"
    scene.play("MMG fire Coy", *(5, 4), 6)
    assert scene.south("Coy").stands == 2
    assert scene.south("Coy").pinned
    assert not scene.north("MMG").ready


@pytest.mark.rule("SR5", "13.3", "SR1")
def test_10_a_breakdown() -> None:
    passed, troubled, failed = (Scene(["A1: 3 M13"], ["K11: MIF"]) for _ in range(3))

    passed.play("M13 march", 2)
    passed.refuses("M13 to A5", "3.3", "3 movement points")
    passed.play("M13 to A4")
    assert passed.marked("smoke") == {"A2", "B3"}
    assert passed.north("M13").stands == 3

    troubled.play("M13 march", 3)
    assert set(troubled.legal) == {"press", "pass"}
    troubled.play("press")
    troubled.play("M13 to A4")
    assert troubled.north("M13").stands == 2

    failed.play("M13 march", 4)
    assert where(failed.north("M13")) == "A1"
    assert not failed.north("M13").ready
    assert failed.deciding == "south"


@pytest.mark.rule("6.1")
def test_11_sight_over_and_past_a_ridge() -> None:
    scene = Scene(["D3: 3 PZ3G"], ["D4: 3 STUART", "D5: 3 GRANT"])
    assert "PzIII fire Stuart" in scene.legal
    scene.refuses("PzIII fire Grant", "6.1", "out of sight")

    assert "PzIII fire Grant" in Scene(["C3: 3 PZ3G"], ["C5: 3 GRANT"]).legal
    # The clear line is the one through B4.
    Scene(["C3: 3 PZ3G"], ["C5: 3 GRANT"], smoke=["B4"]).refuses("PzIII fire Grant", "6.1")


@pytest.mark.rule("SR8")
def test_12_only_feet_cross_an_abrupt_side() -> None:
    scene = Scene(["D4: 3 PZ3G", "C4: MIF"])
    scene.refuses("PzIII advance D5", "SR8", "only on foot")
    scene.play("Coy advance C5")
    assert where(scene.north("Coy")) == "C5"


@pytest.mark.rule("8.9", "8.10")
def test_13_calling_in_the_guns() -> None:
    blind = Scene(["D3: 3 PZ3G"], ["D10: 3 ART25"], acting="south")
    blind.refuses("25pdr shell PzIII", "8.9", "No observer")

    scene = Scene(["D3: 3 PZ3G"], ["D10: 3 ART25", "G3: 3 MARMON, Reece"], acting="south")
    assert scene.throw("25pdr shell PzIII") == "5 dice needing 6"
    scene.play("25pdr shell PzIII", *(6, 5, 6, 2, 1), *(5, 6), 3)
    assert scene.north("PzIII").stands == 2
    assert not scene.north("PzIII").pinned


@pytest.mark.rule("8.11")
def test_14_flame_against_a_garrison() -> None:
    scene = Scene(["F6: MIF, garrison"], ["F7: 3 L3FLAME"], table=5, acting="south")
    assert scene.throw("L3 fire Coy") == "3 dice needing 4+"
    scene.play("L3 fire Coy", *(5, 4, 3), 6)
    assert scene.north("Coy").stands == 1
    assert scene.north("Coy").pinned


@pytest.mark.rule("10.2", "10.4", "10.5")
def test_15_an_assault() -> None:
    scene = Scene(["F5: MIF + MMG"], ["F6: MIF"])
    scene.play("Coy assault F6 from F5")
    scene.play("pass", *(4, 5, 1, 2), *(6, 2, 3))
    assert (scene.north("Coy").stands, scene.south("Coy").stands) == (3, 1)
    assert scene.choices("Coy retreat") == {"G6", "G7", "F7"}
    scene.play("Coy retreat G7")
    assert (where(scene.north("Coy")), where(scene.south("Coy"))) == ("F6", "G7")
    assert scene.south("Coy").pinned


@pytest.mark.rule("10.5", "12.2", "M5.2")
def test_16_a_box_falls() -> None:
    north = ["F6: MIF, garrison, pinned, HQ", "F6: 2 AT6, garrison, idle"]
    scene = Scene(north, ["F7: MIF"], table=5, acting="south")
    assert scene.throw("Coy assault F6 from F7") == "3 dice needing 5+"
    scene.play("Coy assault F6 from F7", *(5, 4, 1), *(5, 4, 3))
    assert where(scene.north("Coy")) == where(scene.north("6pdr")) == "destroyed"
    assert scene.state.north.hqs[1] == CAPTURED
    assert where(scene.south("Coy")) == "F6"
    assert scene.south("Coy").stands == 3


@pytest.mark.rule("15.4", "15.5")
def test_17_tanks_find_mines() -> None:
    scene = Scene([], ["F8: 3 STUART"], table=5, acting="south", mined_boxes=["F6"])
    scene.play("Stuart advance F7", 5, *(6, 5, 2), 3)
    assert scene.marked("mined") == {"F7"}
    assert scene.south("Stuart").stands == 2
    assert not scene.south("Stuart").pinned


@pytest.mark.rule("15.3", "10.1")
def test_18_an_assault_across_wire() -> None:
    held, through = (
        Scene(["F6: MIF, garrison"], ["F7: MIF"], table=5, acting="south", wire=["F6/F7"])
        for _ in range(2)
    )
    held.play("Coy assault F6 from F7")
    held.play("Coy fire Coy", *(1, 1, 1), 5)
    assert held.wire == {"F6/F7"}
    assert held.state.mover is None

    through.play("Coy assault F6 from F7")
    through.play("Coy fire Coy", *(1, 1, 1), 4, *(5, 1, 1), *(4, 1, 1))
    assert through.wire == set()
    assert (through.north("Coy").stands, through.south("Coy").stands) == (2, 2)


@pytest.mark.rule("V5")
def test_19_tied_initiative() -> None:
    scene = Scene(["A1: MIF"], ["K11: MIF"], turn=2, step="T1", dice=[4, 4, 4, 6])
    assert scene.impulses == ["south HQ", "south GHQ", "north GHQ", "north HQ"]
    assert scene.deciding == "south"
    scene.play("reverse")
    assert scene.impulses == ["south HQ", "north HQ", "north GHQ", "south GHQ"]


@pytest.mark.rule("2.4")
def test_20_spending_order_points() -> None:
    north = ["F2: MIF, HQ", "F5: MIF", "F6: MIF", "F9: MIF, Reece"]
    scene = Scene(north, ["K11: MIF"], hq="HQ")
    scene.play("Coy-2 dig")
    assert scene.state.points == 3
    scene.play("Coy-3 dig")
    assert scene.state.points == 1
    scene.play("Coy-4 dig")
    assert scene.deciding == "south"


@pytest.mark.rule("7.2")
def test_21_where_an_ambush_may_be_sprung() -> None:
    eligible = Scene(["ambush: MIF"], ["D7: MIF"], table=2).choices("Coy ambush")
    assert {"D5", "F5", "G7"} <= eligible
    assert not {"E5", "D6", "H8"} & eligible


@pytest.mark.rule("6.2", "V6")
def test_22_reece_reveals_a_target() -> None:
    scene = Scene(["G4: MIF"], ["G7: 3 STUART", "H7: 3 MARMON, Reece"], acting="south")
    scene.refuses("Stuart fire Coy", "6.2", "concealed")
    scene.play("Marmon reveal G4", 4)
    scene.play("pass")
    assert scene.throw("Stuart fire Coy") == "1 die needing 6"


@pytest.mark.rule("14.2")
def test_23_a_third_more_coys_takes_north() -> None:
    game = opening(2, axis_group="trento", allies_group="4-armoured")
    assert (game.state.north.force.coys, game.state.south.force.coys) == (8, 6)
    assert game.state.north.side == "axis"

    for face, north in ((1, "axis"), (6, "allies")):
        game = opening(2, face, axis_group="trento", allies_group="50-northumbrian")
        assert game.state.side("allies").force.coys == 9
        assert game.state.north.side == north


@pytest.mark.rule("19.1")
def test_24_trieste_deals_out_its_pool() -> None:
    def weapons(**options: str) -> list[list[str]]:
        game = opening(1, north="axis", axis_group="trieste", axis_support="1-mmg", **options)
        coys = [game.north(f"Coy-{number}").type for number in range(1, 7)]
        return [[stand.item.short for stand in coy.stands[1:-2]] for coy in coys]

    assert weapons() == [["Mortar"], ["Mortar"], ["Mortar"], ["MMG"], [], []]
    assert weapons(axis_detach_mtr="yes") == [["MMG"], [], [], [], [], []]


@pytest.mark.rule("M5.5", "16.2")
def test_25_the_boxes_are_scored() -> None:
    south = ["C7: MIF", "F6: 3 GRANT", "destroyed: 3 STUART"]
    scene = Scene(["I7: MIF"], south, table=5, turn=8, step="T5")
    assert scene.scores == (4, 9)
    assert scene.game.winner == "allies"


@pytest.mark.rule("16.3")
@pytest.mark.parametrize(
    ("raw", "final"), [((9, 6), (9, 6)), ((11, 8), (11, 4)), ((17, 3), (15, 0)), ((8, 8), (7, 7))]
)
def test_26_final_scores(raw: tuple[int, int], final: tuple[int, int]) -> None:
    def losses(points: int) -> list[str]:
        return ["destroyed: 3 STUART"] * (points // 3) + ["destroyed: MIF"] * (points % 3)

    assert Scene(losses(raw[1]), losses(raw[0]), step="T5").scores == final
    assert Scene(losses(raw[0]), losses(raw[1]), step="T5").scores == final[::-1]
