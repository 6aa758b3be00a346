"""Chapter 16 and the victory conditions of the five tables. Scores are (North, South)."""

import pytest

from tests.games.gazala.scene import NO_TIES, Scene


@pytest.mark.rule("16.1", "M1.2", "M2.3", "M3.2", "M4.2", "M5.5")
@pytest.mark.parametrize(
    ("unit", "by_table"),
    [
        ("3 STUART", [3, 3, 4, 1, 1]),
        ("3 L3FLAME", [3, 3, 4, 1, 1]),
        ("3 PZ2, Reece", [1, 1, 2, 1, 0]),
        ("MIF, Reece", [1, 1, 2, 1, 0]),
        ("3 MARMON", [1, 3, 2, 1, 0]),
        ("2 SEMOVENTE", [1, 3, 2, 1, 0]),
        ("2 ART25", [1, 3, 2, 1, 0]),
        ("MIF", [1, 3, 2, 1, 0]),
    ],
)
def test_what_a_destroyed_unit_is_worth_on_each_table(unit: str, by_table: list[int]) -> None:
    lost = [f"destroyed: {unit}", "A1: MIF"]
    for table, points in enumerate(by_table, 1):
        assert Scene(lost, ["K11: MIF"], table=table).scores == (0, points)
        assert Scene(["K11: MIF"], lost, table=table).scores == (points, 0)


@pytest.mark.rule("16.1")
def test_a_unit_scores_only_when_destroyed_and_whatever_the_cause() -> None:
    scene = Scene(["F5: 3 PZ3G, 1 left"], ["K11: MIF"], mined=["F6"])
    assert scene.scores == (0, 0)
    scene.play("PzIII advance F6", 6)
    assert scene.scores == (0, 3)


@pytest.mark.rule("16.1")
def test_objective_points_never_build_up_and_go_with_the_objective() -> None:
    scene = Scene(["F6: MIF"], turn=3)
    scene.end_turn(*NO_TIES)
    scene.end_turn(*NO_TIES)
    assert scene.scores == (6, 0)
    scene.play("Coy advance F5")
    scene.end_turn(*NO_TIES)
    assert scene.scores == (0, 0)


@pytest.mark.rule("M1.2", "M2.3", "M4.2", "M5.5")
@pytest.mark.parametrize(
    ("table", "turn", "units", "as_north", "as_south"),
    [
        (1, 2, ["F6: MIF"], 0, 0),
        (1, 3, ["F6: MIF"], 6, 6),
        (1, 3, ["F6: MIF", "F6: MIF"], 6, 6),
        (1, 3, ["F6: 2 MMG", "F6: 3 GRANT", "F5: MIF"], 0, 0),
        (2, 1, ["F3: MIF"], 0, 10),
        (2, 2, ["F3: 3 GRANT, GHQ"], 0, 0),
        (2, 3, ["F3: 3 GRANT"], 0, 1),
        (2, 3, ["F3: 3 GRANT, GHQ"], 0, 2),
        (2, 3, ["F3: 3 GRANT", "F3: 2 MMG"], 0, 2),
        (2, 3, ["F3: 3 GRANT, GHQ, HQ", "F3: 2 MMG"], 0, 2),
        (2, 3, ["F3: MIF, HQ"], 0, 11),
        (2, 3, ["F3: MIF, GHQ, HQ", "F3: 3 GRANT"], 0, 12),
        (4, 3, ["C6: MIF", "F4: MIF", "J5: MIF"], 0, 0),
        (4, 4, ["C6: MIF", "C6: MIF"], 4, 4),
        (4, 4, ["F4: MIF", "F4: MIF"], 2, 2),
        (4, 4, ["F4: MIF", "F8: MIF"], 4, 4),
        (4, 4, ["J5: MIF", "J5: MIF", "J6: MIF", "J7: MIF"], 4, 4),
        (4, 4, ["C6: 3 GRANT", "F4: 2 MMG", "J5: 2 AT6"], 0, 0),
        (5, 1, ["C7: 3 GRANT"], 0, 4),
        (5, 1, ["C7: 3 GRANT", "C7: 2 MMG"], 0, 4),
        (5, 7, ["F6: MIF", "F6: 3 GRANT"], 0, 5),
        (5, 8, ["C7: MIF", "F6: MIF", "I7: MIF"], 9, 15),
        (5, 8, ["I7: 2 AT6"], 0, 4),
    ],
)
def test_what_objectives_are_worth(
    table: int, turn: int, units: list[str], as_north: int, as_south: int
) -> None:
    for side, scores in (("north", (as_north, 0)), ("south", (0, as_south))):
        assert Scene(**{side: units}, table=table, turn=turn, acting=side).scores == scores


@pytest.mark.rule("M3.2", "12.2")
@pytest.mark.parametrize(("table", "points"), [(3, 2 + 2 + 2), (1, 1)])
def test_only_table_3_scores_captured_hqs(table: int, points: int) -> None:
    scene = Scene(["A1: MIF"], ["B1: 1 MMG, idle, GHQ, HQ"], table=table)
    scene.play("Coy assault B1 from A1", *(4, 1, 1), 1)
    assert scene.scores == (points, 0)


@pytest.mark.rule("M3.2")
def test_an_hq_that_only_loses_its_carrier_scores_nothing() -> None:
    scene = Scene(["A1: MIF"], ["B1: 1 MMG, GHQ"], table=3)
    scene.play("Coy fire MMG", 5, 1, 1)
    assert scene.scores == (2, 0)


@pytest.mark.rule("16.2")
@pytest.mark.parametrize(("table", "turns"), [(1, 7), (2, 8), (3, 7), (4, 7), (5, 8)])
def test_the_last_turn_ends_the_game_and_equal_scores_draw(table: int, turns: int) -> None:
    scene = Scene(["A1: MIF"], ["K11: MIF"], table=table, turn=turns - 1)
    scene.end_turn(*NO_TIES)
    assert not scene.game.over
    scene.end_turn()
    assert (scene.game.over, scene.game.winner, scene.scores) == (True, None, (0, 0))


@pytest.mark.rule("16.2")
def test_fifteen_points_end_the_game_but_only_at_the_end_of_the_turn() -> None:
    north = ["F6: MIF", "destroyed: 3 PZ3G", "destroyed: 3 PZ3G"]
    south = ["F7: 1 MMG", "destroyed: MIF", "destroyed: MIF", "K11: MIF"]
    scene = Scene(north, south, turn=3)
    scene.end_turn(*NO_TIES)
    assert (scene.scores, scene.game.over) == ((8, 6), False)
    scene.play("Coy fire MMG", 5, 1, 1)
    assert (scene.scores, scene.game.over) == ((9, 6), False)
    scene.end_turn()
    assert (scene.scores, scene.game.winner) == ((9, 6), "axis")


@pytest.mark.rule("16.2", "M2.3")
def test_a_coy_on_the_command_post_ends_the_game_even_in_defeat() -> None:
    south = ["F4: MIF", *["destroyed: 3 STUART"] * 4]
    scene = Scene(["A1: MIF"], south, table=2, acting="south")
    scene.play("Coy advance F3")
    assert not scene.game.over
    scene.end_turn()
    assert (scene.scores, scene.game.winner) == ((12, 3), "axis")

    assert Scene([], ["F3: MIF"], table=2, step="T5").game.winner == "allies"


@pytest.mark.rule("16.2", "M2.3")
@pytest.mark.parametrize(("north", "south"), [(["F3: MIF"], []), ([], ["F3: 3 GRANT, GHQ"])])
def test_nothing_else_on_the_command_post_ends_the_game(north: list[str], south: list[str]) -> None:
    assert Scene(north, south, table=2, turn=3, step="T5", dice=NO_TIES).state.turn == 4


@pytest.mark.rule("16.3")
@pytest.mark.parametrize(
    ("raw", "final"),
    [((7, 7), (7, 7)), ((3, 3), (3, 3)), ((15, 1), (15, 0)), ((9, 8), (9, 6)), ((12, 12), (7, 7))],
)
def test_final_scores_come_to_no_more_than_fifteen(
    raw: tuple[int, int], final: tuple[int, int]
) -> None:
    north, south = (["destroyed: MIF"] * points for points in reversed(raw))
    assert Scene(north, south, table=4, turn=7, step="T5").scores == final
