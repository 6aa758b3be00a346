"""Chapter 14 and the tables' own rules for forces, deployment and reinforcements.

Unless a test names others, the groups are 15th Panzer and 4th Armoured Brigade.
"""

import pytest

from sandtable.games.gazala.state import NO_CARRIER
from tests.games.gazala.scene import NO_TIES, Played, Scene, opening, where


def row(*numbers: int) -> set[str]:
    return {f"{column}{number}" for column in "ABCDEFGHIJK" for number in numbers}


FLANKS = {f"{column}{number}" for column in "AK" for number in range(1, 12)}


def deploy(game: Played, *placings: str) -> None:
    """Play placings such as "Coy-1 A1", whichever side each belongs to."""
    for placing in placings:
        game.play(placing.replace(" ", " deploy "))


def places(game: Played, side: str) -> dict[str, str]:
    return {unit.type.name: where(unit) for unit in game.state.side(side).units}


def mined_boxes(**options: str) -> Played:
    """Return Table 5 with North's picks made, at its first placing."""
    game = opening(5, north="axis", **options)
    for action in ("Pak38 commit", "PzIV commit", "mine C7", "mine F6", "mine I7"):
        game.play(action)
    return game


@pytest.mark.rule("14.1", "14.3")
def test_the_sides_deploy_in_turn_and_then_north_and_south_place_their_hqs() -> None:
    game = opening(3, north="allies")
    for number, column in enumerate("ABCDE", 1):
        assert game.deciding == "north"
        game.refuses("done", "14.3")
        game.play(f"Coy-{number} deploy {column}1")
        assert game.deciding == "south"
        game.play(f"Coy-{number} deploy {column}11")
    for side in ("north", "south"):
        for hq in ("GHQ", "HQ"):
            assert game.deciding == side
            assert set(game.legal) == {f"{hq} join Coy-{number}" for number in range(1, 6)}
            game.play(f"{hq} join Coy-2")
    assert (game.state.turn, game.game.setting_up) == (1, False)
    assert where(game.north("Grant")) == "reserve"


@pytest.mark.rule("14.2")
@pytest.mark.parametrize(
    ("face", "north"), [(1, "axis"), (3, "axis"), (4, "allies"), (6, "allies")]
)
def test_one_die_settles_the_sides(face: int, north: str) -> None:
    assert opening(1, face).state.north.side == north


@pytest.mark.rule("14.2")
@pytest.mark.parametrize("table", [2, 5])
@pytest.mark.parametrize(
    ("axis", "allies", "north"),
    [
        ("trento", "4-armoured", "axis"),  # 8 Coys to 6.
        ("ariete", "2-armoured", "allies"),  # 3 to 4.
        ("trieste", "free-french", "allies"),  # 6 to 8.
        ("15-panzer", "2-armoured", None),  # 5 to 4.
        ("15-panzer", "4-armoured", None),  # 5 to 6.
    ],
)
def test_a_third_more_coys_defends_on_tables_two_and_five(
    table: int, axis: str, allies: str, north: str | None
) -> None:
    game = opening(table, 1, axis_group=axis, allies_group=allies)
    assert game.state.north.side == (north or "axis")
    assert game.state.dice.offset == (0 if north else 1)


@pytest.mark.rule("14.2")
@pytest.mark.parametrize("table", [1, 3, 4])
def test_coys_do_not_settle_the_sides_elsewhere(table: int) -> None:
    assert opening(table, 6, axis_group="trento").state.north.side == "allies"


@pytest.mark.rule("14.2")
def test_sides_that_are_named_outrank_the_count_of_coys() -> None:
    assert opening(2, axis_group="trento", north="allies").state.north.side == "allies"


@pytest.mark.rule("14.3", "1.7")
def test_deployment_keeps_to_the_stacking_limit() -> None:
    game = opening(3, north="axis")
    deploy(game, "Coy-1 A1", "Coy-1 A11", "Coy-2 A1", "Coy-2 A11")
    game.refuses("Coy-3 deploy A1", "1.7")


@pytest.mark.rule("M1.1", "14.3")
def test_table_1_lets_reece_and_one_coy_start_on_the_second_row() -> None:
    game = opening(1, north="axis")
    assert game.choices("PzII deploy") == game.choices("Coy-1 deploy") == row(1, 2)
    assert game.choices("PzIV deploy") == row(1)
    deploy(game, "Coy-1 A2")
    assert game.choices("Marmon deploy") == game.choices("Coy-1 deploy") == row(10, 11)
    assert game.choices("Grant deploy") == row(11)
    deploy(game, "Coy-1 A10")
    game.refuses("Coy-2 deploy B2", "14.3")


@pytest.mark.rule("M1.1", "14.3")
def test_table_1_keeps_two_of_its_six_places_for_reece_and_a_coy() -> None:
    game = opening(1, north="axis")
    deploy(game, "PzIII-1 A1", "Coy-1 A11", "PzIII-2 B1", "Coy-2 B11", "PzIV C1", "Coy-3 C11")
    deploy(game, "Coy-1 D1", "Coy-4 D11")
    # That Coy may be one of the four, or the Coy that the table asks for.
    assert game.choices("Pak38 deploy") == row(1)
    assert game.choices("Coy-2 deploy") == row(1, 2)
    deploy(game, "Pak38 E1", "Grant E11")
    assert {text.split()[0] for text in game.legal} == {"PzII"}
    deploy(game, "PzII F2")
    assert {text.split()[0] for text in game.legal} == {"Marmon"}
    deploy(game, "Marmon F11")
    assert "GHQ join PzII" in game.legal


@pytest.mark.rule("M1.1")
def test_a_reece_coy_does_not_count_as_the_other_coy() -> None:
    game = opening(1, north="axis", axis_group="trento")
    deploy(game, "Coy-7 A2", "Coy-1 A11")
    assert game.north("Coy-7").type.reece
    assert game.choices("Coy-1 deploy") == row(1, 2)


@pytest.mark.rule("M3.1", "M4.1")
@pytest.mark.parametrize("table", [3, 4])
def test_tables_3_and_4_deploy_five_units_with_two_on_the_second_row(table: int) -> None:
    game = opening(table, north="axis")
    deploy(game, "PzIV A2", "Grant A10", "Pak38 B2", "25pdr B10")
    for number in (1, 2, 3):
        assert game.choices("PzII deploy") == row(1)
        deploy(game, f"Coy-{number} {'ABC'[number - 1]}1")
        assert game.choices("Marmon deploy") == row(11)
        deploy(game, f"Coy-{number} {'ABC'[number - 1]}11")
    assert "GHQ join PzIV" in game.legal


@pytest.mark.rule("M2.1", "14.1", "7.1")
def test_table_2_north_has_its_infantry_one_at_unit_and_one_armoured_unit() -> None:
    game = opening(2, north="axis")
    game.play("PzIV commit")
    assert set(game.legal) == {"Pak38 commit", "done"}
    game.play("Pak38 commit")
    assert places(game, "axis") == {
        **{f"Coy-{number}": "ambush" for number in range(1, 6)},
        **dict.fromkeys(["PzII", "PzIII-1", "PzIII-2"], "uncommitted"),
        "PzIV": "reserve",
        "Pak38": "ambush",
    }
    assert game.deciding == "south"


@pytest.mark.rule("M2.1")
@pytest.mark.parametrize("guns", ["2-art75", "2-auto90"])
def test_table_2_takes_mortars_and_cars_but_no_artillery_or_soft_vehicle(guns: str) -> None:
    game = opening(2, north="axis", axis_group="ariete", axis_guns=guns)
    assert where(game.north("Mortar")) == "ambush"
    assert {text.split()[0] for text in game.legal} == {
        "AB41", "L6", "M13-1", "M13-2", "M14", "done",
    }  # fmt: skip


@pytest.mark.rule("M2.1")
def test_table_2_armour_arrives_on_turn_three_with_no_roll() -> None:
    early = Scene(["reserve: 3 PZ3G"], ["F11: MIF"], table=2, turn=2, step="T1", dice=NO_TIES)
    assert where(early.north("PzIII")) == "reserve"
    early.end_turn()
    assert set(early.legal) == {f"PzIII enter {hex}" for hex in row(1)}
    early.play("PzIII enter F1", *NO_TIES)
    assert where(early.north("PzIII")) == "F1"


@pytest.mark.rule("M2.1", "14.4")
@pytest.mark.parametrize(("table", "order"), [(2, "PzIII enter A1"), (1, "PzIII call")])
def test_a_unit_waits_until_its_baseline_has_room(table: int, order: str) -> None:
    south = [f"{hex}: MIF" for hex in sorted(row(1))]
    scene = Scene(["reserve: 3 PZ3G"], south, table=table, turn=3, step="T1", dice=(1, 2, 6, 5))
    assert where(scene.north("PzIII")) == "reserve"
    scene.play("Coy-1 advance A2")
    scene.play("Coy-2 advance B2")
    scene.end_turn()
    assert order in scene.legal


@pytest.mark.rule("M2.2", "M5.3", "14.3")
@pytest.mark.parametrize(("table", "count"), [(2, 5), (5, 4)])
def test_south_fills_its_baseline_and_may_add_reece(table: int, count: int) -> None:
    game = opening(2, north="axis") if table == 2 else mined_boxes()
    game.play("done")
    assert game.choices("Marmon deploy") == row(10, 11)
    assert game.choices("Coy-1 deploy") == row(11)
    for number, column in enumerate("ABCDE"[:count], 1):
        game.refuses("done", "14.3")
        deploy(game, f"Coy-{number} {column}11")
    assert set(game.legal) == {"done", *[f"Marmon deploy {hex}" for hex in row(10)]}
    game.play("done")
    assert game.deciding == "south"
    assert game.state.north.hqs == [NO_CARRIER, NO_CARRIER]


@pytest.mark.rule("M5.1")
def test_table_5_north_has_its_coys_two_gun_units_and_one_armoured_unit() -> None:
    game = opening(5, north="allies", allies_group="free-french")
    game.play("75mm commit")
    game.play("90mm commit")
    assert "mine C7" in game.legal
    assert list(places(game, "allies").values()) == ["reserve"] * 9 + ["uncommitted", "reserve"]

    panzers = places(mined_boxes(), "axis")
    left_out = {name for name, place in panzers.items() if place == "uncommitted"}
    assert left_out == {"PzII", "PzIII-1", "PzIII-2"}


@pytest.mark.rule("M5.1", "19.1")
@pytest.mark.parametrize(
    ("options", "stands"),
    [
        ({"axis_group": "ariete"}, [4, 5, 5]),
        ({"axis_group": "trieste", "axis_detach_mtr": "yes"}, [4, 4, 4, 4, 3, 3]),
    ],
)
def test_table_5_attaches_norths_pools_but_not_souths(
    options: dict[str, str], stands: list[int]
) -> None:
    north = opening(5, north="axis", **options)
    assert [unit.stands for unit in north.state.north.units if unit.type.infantry] == stands
    assert "Mortar" in places(opening(5, north="allies", **options), "axis")


@pytest.mark.rule("M5.1", "14.1")
def test_each_box_gets_mines_or_wire_on_three_sides() -> None:
    game = opening(5, north="axis")
    game.play("done")
    game.play("mine C7")
    game.play("wire F6 SW")
    game.refuses("mine F6", "M5.1")
    game.refuses("wire F6 SW", "M5.1")
    game.play("wire F6 NE")
    game.play("wire F6 W")
    game.refuses("wire F6 E", "M5.1")
    game.play("mine I7")
    assert game.wire == {"F6/F7", "F6/G5", "E6/F6"}
    assert game.marked("mined_boxes") == {"C7", "I7"}
    assert "Coy-1 deploy F6" in game.legal


@pytest.mark.rule("M5.2")
def test_each_box_takes_one_coy_and_one_gun_unit_as_its_garrison() -> None:
    game = mined_boxes()
    assert game.choices("Coy-1 deploy") == game.choices("Pak38 deploy") == {"C7", "F6", "I7"}
    game.refuses("PzIV deploy F6", "14.3")
    deploy(game, "Coy-1 F6", "Coy-1 A11")
    assert game.choices("Coy-2 deploy") == {"C7", "I7"}
    deploy(game, "Pak38 F6")
    assert game.north("Coy-1").garrison
    assert game.north("Pak38").garrison


@pytest.mark.rule("M5.2")
@pytest.mark.parametrize("order", ["Coy advance F5", "Coy march", "Coy assault F7 from F6"])
def test_a_garrison_cannot_move_or_assault(order: str) -> None:
    Scene(["F6: MIF, garrison"], ["F7: MIF"], table=5).refuses(order, "M5.2", "garrison")


@pytest.mark.rule("M5.4", "12.2")
def test_a_coy_relieves_a_full_box_and_is_no_garrison() -> None:
    north = ["F6: MIF, garrison, HQ", "F6: 3 PAK38, garrison", "F5: MIF", "F5: 3 PZ3G"]
    scene = Scene(north, table=5)
    scene.refuses("PzIII advance F6", "1.7")
    scene.play("Coy-2 advance F6")
    assert (where(scene.north("Coy-1")), where(scene.north("Coy-2"))) == ("relieved", "F6")
    assert (scene.north("Coy-2").garrison, scene.north("Pak38").garrison) == (False, True)
    assert scene.state.north.hqs[1] == NO_CARRIER


@pytest.mark.rule("M5.4")
def test_a_coy_cannot_pass_through_a_box_that_it_would_relieve() -> None:
    scene = Scene(["F6: MIF", "E6: FIF", "E6: 3 PZ3G"], table=5)
    assert "G6" in scene.choices("PzIII advance")
    scene.play("Coy-2 march", 1)
    assert "G6" not in scene.choices("Coy-2 to")
    scene.play("Coy-2 to F6")
    assert where(scene.north("Coy-1")) == "relieved"


@pytest.mark.rule("M5.4")
def test_only_a_coy_relieves_and_only_in_a_box() -> None:
    scene = Scene(["F6: MIF, garrison", "F4: MIF", "F5: MIF", "F5: 3 PZ3G"], table=5)
    scene.play("PzIII advance F6")
    scene.play("Coy-3 advance F4")
    assert (where(scene.north("Coy-1")), where(scene.north("Coy-2"))) == ("F6", "F4")


@pytest.mark.rule("M5.4")
def test_south_coys_share_a_box() -> None:
    scene = Scene([], ["F6: MIF", "F7: MIF"], table=5, acting="south")
    scene.play("Coy-2 advance F6")
    assert where(scene.south("Coy-1")) == where(scene.south("Coy-2")) == "F6"


@pytest.mark.rule("14.4", "M1.1", "M2.2", "M3.1", "M4.1", "M5.2", "M5.3")
@pytest.mark.parametrize(
    ("table", "side", "turn", "attempts"),
    [
        (1, "north", 1, 2),
        (1, "south", 1, 2),
        (2, "south", 1, 3),
        (3, "north", 1, 1),
        (3, "south", 1, 1),
        (4, "north", 1, 1),
        (4, "south", 1, 1),
        (5, "north", 2, 0),
        (5, "north", 3, 1),
        (5, "south", 1, 2),
    ],
)
def test_reinforcement_attempts_a_turn(table: int, side: str, turn: int, attempts: int) -> None:
    units = {side: ["reserve: MIF"] * 4 + ["A5: 3 PZ3G"]}
    scene = Scene(**units, table=table, turn=turn, step="T1", dice=() if attempts else NO_TIES)
    for number in range(1, attempts + 1):
        scene.play(f"Coy-{number} call", 5, *(NO_TIES if number == attempts else ()))
    scene.refuses("Coy-4 call", "14.4", "in reserve")


@pytest.mark.rule("14.4")
def test_a_unit_tries_once_a_turn() -> None:
    scene = Scene(["reserve: MIF", "reserve: MIF", "A5: MIF"], step="T1")
    scene.play("Coy-1 call", 5)
    scene.refuses("Coy-1 call", "14.4", "already tried")
    scene.play("done", *NO_TIES)
    scene.end_turn()
    assert "Coy-1 call" in scene.legal


@pytest.mark.rule("14.4", "9.2")
def test_a_unit_that_passes_enters_ready_on_any_baseline_hex_with_room() -> None:
    south = ["reserve: 3 CRUSADER", "A11: MIF", "A11: MIF", "B11: MIF"]
    scene = Scene(["K11: 3 PZ3G"], south, step="T1")
    scene.play("Crusader call", 4)
    assert scene.choices("Crusader enter") == row(11) - {"A11", "K11"}
    scene.play("Crusader enter J11", *NO_TIES)
    assert scene.south("Crusader").ready


@pytest.mark.rule("14.5", "M3.1", "M4.1")
@pytest.mark.parametrize("table", [3, 4])
def test_a_flank_entry_needs_one_less_and_keeps_clear_of_the_enemy(table: int) -> None:
    failed, passed = (
        Scene(["reserve: MIF"], ["A5: MIF"], table=table, step="T1") for _ in range(2)
    )
    failed.play("Coy flank", 4, *NO_TIES)
    assert where(failed.north("Coy")) == "reserve"
    passed.play("Coy flank", 3)
    assert passed.choices("Coy enter") == FLANKS - {"A4", "A5", "A6"}


@pytest.mark.rule("14.5")
def test_reece_enters_on_any_edge_with_no_roll_in_place_of_the_attempt() -> None:
    scene = Scene(["reserve: 3 AB41, Reece", "reserve: MIF"], ["F10: MIF"], table=3, step="T1")
    assert scene.choices("AB41 enter") == (FLANKS | row(1, 11)) - {"F11", "G11"}
    assert scene.choices("Coy enter") == set()
    scene.play("AB41 enter C11", *NO_TIES)
    assert (where(scene.north("AB41")), where(scene.north("Coy"))) == ("C11", "reserve")


@pytest.mark.rule("14.5")
@pytest.mark.parametrize("table", [1, 2, 5])
def test_other_tables_have_no_flank_entry(table: int) -> None:
    scene = Scene([], ["reserve: 3 MARMON, Reece"], table=table, step="T1")
    assert set(scene.legal) == {"Marmon call", "done"}
