"""Standing orders, quiet turns and the listed actions (section 16)."""

import pytest

from sandtable.engine import catalogue
from tests.games.kasserine.scene import ALLIES_AFAR, Scene


def quiet(*lines, **more):
    """Return a scene in which neither player has asked to stop every turn."""
    scene = Scene(*lines, **more)
    for army in scene.state.armies.values():
        army.asks = ()
    return scene


@pytest.mark.rule("16.1", "16.8")
@pytest.mark.parametrize(
    ("order", "enemy", "turn", "x", "reason"),
    [
        ("move 90,4", "140,66", 5, 84, "Night falls"),
        ("move 71,4", "140,66", 3, 71, "X2a has carried out its order"),
        ("move 90,4", "84,2", 1, 66, "A1a has the enemy in sight"),
    ],
)
def test_an_order_stands_until_there_is_something_to_see(order, enemy, turn, x, reason):
    scene = quiet("X2a: Rifle 60,4", f"A1a: Rifle {enemy}")
    scene.play(f"X2a {order}")
    scene.play("done")
    assert (scene.state.turn, scene.points("X2a")) == (turn, [(x, 4)])
    assert scene.state.reasons == (reason,)


@pytest.mark.rule("16.8")
def test_a_turn_stops_for_a_side_that_was_hit_or_has_a_company_due():
    scene = quiet("X4c free: PzIVG 60,4", "A1a: Rifle 90,4 moved", stage="shoot")
    scene.play("done", 4, 1, 6)
    assert (scene.state.to_act, scene.state.reasons) == ("allies", ("A1a was hit",))
    scene = quiet("X2a: Rifle 60,4", ALLIES_AFAR, arriving=["A5"])
    scene.play("done")
    assert (scene.state.turn, scene.state.to_act) == (3, "allies")


@pytest.mark.parametrize(("y", "other"), [(26, 22), (22, 26)])
def test_the_posts_offered_at_an_objective_bring_a_second_platoon_into_its_ring(y, other):
    scene = quiet(f"X2a: Rifle 36,{y}", f"X2b: Rifle 36,{other}", ALLIES_AFAR)
    posts = scene.game.scenario.preview(scene.state, "pick X2")["posts"]["Pass"]
    assert sorted(posts) == [f"X2a move 45,{y}", f"X2b move 45,{other}"]
    for order in ("X2 move 43,24 gather", *posts, "done"):
        scene.play(order)
    ring = scene.state.grid.disc(scene.point("43,24"), scene.state.figures.objective_distance)
    assert [ring >> scene.team(id).at & 1 for id in ("X2a.1", "X2b.1")] == [1, 1]


@pytest.mark.rule("16.1")
def test_a_company_keeps_its_offsets_or_gathers_and_skips_those_who_cannot_obey():
    lines = "X2HQ: Staff 62,4; Staff 61,4", "X2a: Rifle 64,2", "X2b: PzIIIL 60,6"
    scene = Scene(*lines, ALLIES_AFAR)

    def destinations():
        return [scene.state.grid.name(scene.platoon(f"X2{n}").order.to) for n in ("HQ", "a", "b")]

    scene.play("X2 move 82,14")
    assert destinations() == ["82,14", "84,12", "80,16"]
    scene.play("X2 move 82,8 gather")
    assert destinations() == ["82,0", "82,8", "82,16"]
    scene.play("X2 dig")
    assert [each.order.kind for each in scene.state.army().platoons] == ["dig", "dig", "move"]


BATTERY = "X2HQ: Staff 62,4; Staff 61,4", "X2e: leFH18 64,2; Truck 63,2"


@pytest.mark.rule("16.1")
@pytest.mark.parametrize(
    ("unit", "enemy", "order"),
    [
        ("X2", "100,4", "hold"),
        ("X2+X2e", "100,4", "move 84,2"),
        ("X2", "144,70", "move 84,2 mount keep unload"),
    ],
)
def test_a_battery_with_an_enemy_in_range_moves_only_if_it_is_named(unit, enemy, order):
    scene = Scene(*BATTERY, f"A1a: Rifle {enemy}")
    scene.play(f"{unit} move 82,4")
    assert scene.platoon("X2e").order.text(scene.state.grid) == order
    assert scene.platoon("X2HQ").order.kind == "move"


@pytest.mark.rule("16.1")
@pytest.mark.parametrize("truck", ["63,2", "rear"])
def test_a_company_tows_its_guns_and_unloads_them_when_they_get_there(truck):
    scene = Scene("X3HQ: Staff 62,4; Staff 61,4", f"X3d: FlaK36 64,2; Truck {truck}", ALLIES_AFAR)
    scene.play("X3 move 76,4")
    for _ in range(7):
        scene.play("done")
    gun, lorry = scene.platoon("X3d").teams
    assert (gun.place, lorry.place) == ("table", "table")
    assert scene.points("X3d")[0][0] >= 75


@pytest.mark.rule("16.1")
def test_a_company_with_only_guns_left_takes_the_order_as_given():
    scene = Scene("X2HQ broken: Staff 62,4; Staff 61,4", BATTERY[1], "A1a: Rifle 100,4")
    scene.play("X2 move 82,4")
    assert scene.platoon("X2e").order.text(scene.state.grid) == "move 82,4"


@pytest.mark.rule("16.8")
def test_a_turn_that_stops_for_an_objective_says_who_holds_it():
    scene = Scene("X2a: Rifle 47,24", ALLIES_AFAR)
    scene.play("done")
    assert "Pass is now held by the Axis" in scene.state.reasons


@pytest.mark.rule("2.2")
def test_the_title_of_a_detachment_does_not_repeat_itself():
    platoons = catalogue.shipped("kasserine/battle").book.platoons
    titles = [platoons[id].title for id in ("X4HQ", "X2e-obs", "A2a-demo")]
    assert titles == ["X4 HQ", "X2e observer", "A2a demolition team"]


@pytest.mark.rule("16.1")
def test_a_mounted_platoon_can_drive_dismount_and_dig_in_on_one_order():
    scene = Scene("X8b: MG in 2; Truck 62,4", ALLIES_AFAR)
    scene.play("X8b move 68,4 entrench")
    for _ in range(4):
        scene.play("done")
    scene.play("done", 3)
    assert (scene.team("X8b.1").dug_in, scene.team("X8b.2").place) == (True, "rear")


@pytest.mark.rule("16.1")
def test_a_rest_can_be_ordered_for_the_coming_period_and_ends_with_it():
    scene = quiet("X2a: Rifle 62,4", ALLIES_AFAR, turn=4)
    scene.play("X2 rest next")
    scene.play("done")
    assert (scene.state.turn, scene.state.company("X2").resting) == (5, True)
    scene.play("done")
    scene.play("done")
    assert (scene.state.turn, scene.state.company("X2").resting) == (11, False)


@pytest.mark.rule("16.5")
def test_an_adjustment_that_is_no_longer_legal_is_dropped():
    scene = Scene("X2a: Rifle 62,4", "X2b: Rifle 70,4", ALLIES_AFAR)
    for action in ("X2a.1 to 66,4", "X2b move 66,4 now", "X2a go"):
        scene.play(action)
    assert (scene.points("X2a"), scene.events[0]["rule"]) == ([(62, 4)], "16.5")


@pytest.mark.rule("16.7")
def test_unless_asked_a_defender_fires_and_counterattacks_and_the_winner_stays_put():
    scene = Scene("X2a: Rifle 64,4", "A12a: Rifle 70,4")
    scene.play("X2a assault A12a")
    scene.play("done", 1, 1, 4, 4)
    assert (scene.platoon("X2a"), scene.points("A12a")) == (None, [(68, 4)])


@pytest.mark.rule("16.9")
def test_the_list_offers_a_pick_and_then_that_units_orders_once():
    enemies = [f"A1{n}: Rifle {80 + x},4" for x, n in enumerate("abcd")]
    scene = Scene("X2a: Rifle 62,4", *enemies)
    assert scene.legal == ["done", "next", "pick X2HQ", "pick X2a", "pick X2"]
    scene.play("pick X2a")
    assert {"back", "hold", "dig", "move Pass night", "move east double night"} < set(scene.legal)
    assaults = [text for text in scene.legal if text.startswith("assault")]
    assert assaults == [f"assault A1{n} night" for n in "abc"]
    assert "gap night" not in scene.legal
    scene.play("move east night")
    assert scene.platoon("X2a").order.to == scene.point("74,4")
    assert "pick X2a" not in scene.legal


@pytest.mark.rule("1.4")
def test_an_order_can_be_undone_but_a_roll_cannot():
    scene = Scene("X2a: Rifle 62,4", ALLIES_AFAR)
    scene.play("X2a move 66,4 now")
    scene.game.undo()
    assert scene.points("X2a") == [(62, 4)]
    scene.play("X2a dig now", 1)
    assert scene.game.undo_side is None
