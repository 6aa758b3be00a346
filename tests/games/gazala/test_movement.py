"""Chapters 4 and 5: moving, terrain, routes, transport and dust."""

import pytest

from tests.games.gazala.scene import Scene, opening


@pytest.mark.rule("4.1")
def test_a_unit_cannot_enter_an_enemy_hex() -> None:
    Scene(["F5: 3 PZ3G"], ["F6: MIF"]).refuses("PzIII advance F6", "4.1", "holds an enemy")


@pytest.mark.rule("4.1")
def test_a_unit_passes_one_friend_but_not_two() -> None:
    assert "C1" in Scene(["A1: 3 PZ3G", "B1: MIF"]).choices("PzIII advance")
    Scene(["A1: 3 PZ3G", "B1: MIF", "B1: MIF"]).refuses("PzIII advance C1", "4.1", "no route")


@pytest.mark.rule("4.1")
def test_a_unit_stops_beside_an_enemy_or_in_mines() -> None:
    for scene in (Scene(["A1: 3 PZ3G"], ["B2: MIF"]), Scene(["A1: 3 PZ3G"], mined=["B1"])):
        assert "B1" in scene.choices("PzIII advance")
        scene.refuses("PzIII advance C1", "4.1", "no route")


@pytest.mark.rule("4.1")
def test_a_unit_may_leave_an_enemys_side_or_a_minefield() -> None:
    scene = Scene(["F5: 3 PZ3G"], ["F6: MIF, idle"], mined=["F5"])
    assert {"F3", "G5", "E6"} <= scene.choices("PzIII advance")
    scene.play("PzIII advance F3")
    assert scene.north("PzIII").stands == 3


@pytest.mark.rule("4.2")
@pytest.mark.parametrize(
    ("table", "line", "tracked", "wheeled"),
    [
        # Three hexes in a straight line, of which the second has the terrain and the third is open.
        pytest.param(1, "A1 B1 C1", 1, 1, id="open"),
        pytest.param(3, "E6 F6 G6", 1, 2, id="sand"),
        pytest.param(1, "H5 I5 J5", 2, 2, id="rough"),
        pytest.param(3, "D5 E5 F5", 1, 1, id="ridge"),
        pytest.param(4, "B6 C6 D6", 2, 2, id="oasis"),
        pytest.param(5, "B7 C7 D7", 1, 1, id="box"),
    ],
)
def test_terrain_costs(table: int, line: str, tracked: int, wheeled: int) -> None:
    start, hex, beyond = line.split()
    for stands, name, cost in [
        ("3 PZ3G", "PzIII", tracked),
        ("1 DIANA", "Diana", tracked),
        ("3 AB41", "AB41", wheeled),
    ]:
        reach = Scene([f"{start}: {stands}"], table=table).choices(f"{name} advance")
        assert hex in reach
        assert (beyond in reach) == (cost == 1)
    on_foot = Scene([f"{start}: FIF"], table=table)
    on_foot.play("Coy march", 1)
    assert beyond in on_foot.choices("Coy to")


@pytest.mark.rule("4.2")
def test_a_step_along_a_road_costs_one_whatever_the_terrain() -> None:
    roads = [["H5", "I5", "J5"]]  # I5 is rough.
    assert "J5" in Scene(["H5: 3 AB41"], roads=roads).choices("AB41 advance")
    assert "J5" not in Scene(["H5: 3 AB41"], roads=[["I5", "J5"]]).choices("AB41 advance")


@pytest.mark.rule("4.2", "SR8")
def test_an_abrupt_side_stops_vehicles_going_up_or_down() -> None:
    # D4 is abrupt towards D5 and E5.
    Scene(["D4: 3 PZ3G"]).refuses("PzIII advance D5", "SR8", "only on foot")
    Scene(["D5: 3 PZ3G"]).refuses("PzIII advance D4", "SR8", "only on foot")
    assert Scene(["E5: 3 PZ3G"]).offer("PzIII advance D4")["path"] == ["E5", "E4", "D4"]


@pytest.mark.rule("SR8", "5.1")
@pytest.mark.parametrize(
    ("stands", "name", "crosses"),
    [("FIF", "Coy", True), ("MIF", "Coy", False), ("AIF", "Coy", False), ("2 AT6", "6pdr", False)],
)
def test_transport_cannot_cross_an_abrupt_side(stands: str, name: str, crosses: bool) -> None:
    scene = Scene([f"D5: {stands}"])
    scene.play(f"{name} march", 6)
    assert ("D4" in scene.choices(f"{name} to")) == crosses


@pytest.mark.rule("4.3", "1.1")
@pytest.mark.parametrize(
    "path", ["F9 F8 G8", "F9 G9 G10", "F9 F10 F11", "F9 E10 D10", "F3 E3 D2", "F3 F2 F1"]
)
def test_equal_routes_follow_direction_order(path: str) -> None:
    hexes = path.split()
    assert Scene([f"{hexes[0]}: 3 PZ3G"]).offer(f"PzIII advance {hexes[-1]}")["path"] == hexes


@pytest.mark.rule("4.3")
def test_the_cheaper_route_outranks_direction_order() -> None:
    # South-east from G3 is the rough at G4.
    scene = Scene(["G3: 3 PZ3G"])
    scene.play("PzIII march", 1)
    assert scene.offer("PzIII to G5")["path"] == ["G3", "F4", "G5"]


@pytest.mark.rule("4.3")
def test_a_longer_route_is_taken_to_avoid_wire() -> None:
    scene = Scene(["A1: 3 PZ3G"], wire=["A1/B1"])
    assert scene.offer("PzIII advance B1")["path"] == ["A1", "A2", "B1"]
    scene.play("PzIII advance B1")  # No DR.
    assert scene.wire == {"A1/B1"}


@pytest.mark.rule("4.3", "15.4")
def test_a_route_keeps_away_from_a_mined_box() -> None:
    # The straight way is through F5 and G5, which both touch the box.
    scene = Scene([], ["E5: 3 STUART"], table=5, acting="south", mined_boxes=["F6"])
    scene.play("Stuart march", 1)
    assert scene.offer("Stuart to H5")["path"] == ["E5", "E4", "F4", "G4", "H5"]


@pytest.mark.rule("5.1")
@pytest.mark.parametrize(
    ("stands", "name", "open_ground", "sand"),
    [
        ("MIF", "Coy", "E11", "C9"),
        ("AIF", "Coy", "E11", "E9"),
        ("FIF", "Coy", "C11", "C9"),
        ("2 AT6", "6pdr", "E11", "C9"),
        ("2 ART25", "25pdr", "E11", "C9"),
        ("2 MMG", "MMG", "E11", "C9"),
        ("2 MTR", "Mortar", "E11", "C9"),
    ],
)
def test_transport_sets_the_pace_of_a_march(
    stands: str, name: str, open_ground: str, sand: str
) -> None:
    def farthest(start: str, mined: list[str]) -> str:
        scene = Scene([f"{start}: {stands}"], mined=mined)
        scene.play(f"{name} march", 1)
        return max(hex for hex in scene.choices(f"{name} to") if hex[1:] == start[1:])

    assert farthest("A11", []) == open_ground
    # Mines close the way round the sand at B9 and C9.
    assert farthest("A9", ["A8", "B8", "A10", "B10"]) == sand


@pytest.mark.rule("5.1", "SR1")
@pytest.mark.parametrize(
    ("group", "farthest", "dust"), [("trento", "C1", set()), ("trieste", "E1", {"D1"})]
)
def test_weapons_detached_from_foot_infantry_walk(
    group: str, farthest: str, dust: set[str]
) -> None:
    game = opening(3, north="axis", axis_group=group, axis_detach_mtr="yes")
    game.play("Mortar deploy A1")
    game.game.add_dice([6, 5, 4, 3, 2] if group == "trento" else [6, 5, 3, 2])  # Initiative.
    while game.game.setting_up or "Mortar march" not in game.legal:
        game.game.apply("done" if "done" in game.legal else game.legal[-1])
    game.play("Mortar march", 1)
    assert max(hex for hex in game.choices("Mortar to") if hex[1:] == "1") == farthest
    game.play(f"Mortar to {farthest}")
    assert game.marked("smoke") == dust


@pytest.mark.rule("5.2", "SR1")
@pytest.mark.parametrize(
    ("stands", "name", "end", "exposed", "dust"),
    [
        ("MIF", "Coy", "D1", True, "C1"),
        ("FIF", "Coy", "C1", True, ""),
        ("AIF", "Coy", "D1", False, "C1"),
        ("2 MMG", "MMG", "D1", True, "C1"),
        ("2 AT6", "6pdr", "D1", True, "C1"),
        ("3 AB41", "AB41", "D1", False, "C1"),
        ("2 AUTO90", "90/53", "D1", False, "C1"),
        ("1 STUG", "StuG", "D1", False, "C1"),
        ("3 PZ3G", "PzIII", "B1", False, "A1"),
        ("3 PZ3G", "PzIII", "C1", False, "A1 B1"),
        ("3 PZ3G", "PzIII", "E1", False, "C1 D1"),
    ],
)
def test_who_is_exposed_by_a_march_and_who_raises_dust(
    stands: str, name: str, end: str, exposed: bool, dust: str
) -> None:
    scene = Scene([f"A1: {stands}"], ["K11: MIF"])
    scene.play(f"{name} march", 1)
    scene.play(f"{name} to {end}")
    assert scene.north(name).exposed == exposed
    assert scene.marked("smoke") == set(dust.split())


@pytest.mark.rule("5.2", "8.10", "8.13")
def test_an_exposed_coy_gains_nothing_from_a_box() -> None:
    south = ["F4: 3 GRANT", "F2: 2 ART25"]
    scene = Scene(["F6: MIF, exposed, spotted"], south, table=5, acting="south", smoke=["F6"])
    assert scene.throw("Grant fire Coy") == "2 dice needing 4+"
    assert scene.throw("25pdr shell Coy") == "3 dice needing 4+"
    scene.play("25pdr shell Coy", *(4, 1, 1), 1)  # No save.
    assert scene.north("Coy").stands == 2
