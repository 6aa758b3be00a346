"""Sections 8 and 9, and the Starting step."""

import pytest

from tests.games.kasserine.scene import ALLIES_AFAR, AXIS_AFAR, Scene

PROMPTS = ("defend", "counter", "consolidate")


def charged(*lines, dice=(), **more):
    """Return a scene in which the first platoon has charged the second."""
    scene = Scene(*lines, asks=PROMPTS, **more)
    striker, struck = [line.replace(":", "").split()[0] for line in lines[:2]]
    scene.play(f"{striker} assault {struck}")
    scene.play("done", *dice)
    return scene


@pytest.mark.rule("8.1", "16.1")
def test_a_platoon_declares_once_it_could_reach_and_then_shoots_only_at_its_target():
    lines = "X2a: MG 62,4", "X2b: MG 61,4", "A1a: Rifle 74,4", "A1b: Rifle 74,7"
    scene = Scene(*lines)
    scene.play("X2a+X2b assault A1a now")
    assert [scene.platoon(id).assault for id in ("X2a", "X2b")] == ["A1a", ""]
    scene.play("next")
    scene.refuses("X2a shoot A1b", "8.1")
    scene.play("X2a shoot A1a", 1)


@pytest.mark.rule("8.1")
def test_guns_and_unarmoured_vehicles_cannot_assault():
    scene = Scene("X2c: HMG 62,4", "X4d: Sd10 62,5", "A1a: Rifle 68,4")
    for id in ("X2c", "X4d"):
        scene.refuses(f"{id} assault A1a", "8.1")


@pytest.mark.rule("8.1")
@pytest.mark.parametrize(
    ("tank", "dice", "x"), [("", [3], 67), ("", [4], 69), ("bailed", [1], 69), ("bogged", [1], 69)]
)
def test_infantry_must_dare_to_close_with_active_armour(tank, dice, x):
    scene = Scene("X2a: Rifle 64,4", f"A2e: Sherman 70,4 {tank}", asks=PROMPTS)
    scene.play("X2a assault A2e now")
    scene.play("next")
    scene.play("next")
    scene.play("X2a go", *dice)
    assert scene.points("X2a") == [(x, 4)]


@pytest.mark.rule("8.2")
def test_an_assault_lapses_if_its_target_is_shot_out_of_reach():
    scene = Scene("X2a: Rifle 64,4", "A1a: Rifle 90,4; Rifle 70,4 moved")
    scene.play("X2a assault A1a now")
    scene.play("next")
    scene.play("X2a shoot A1a", 6, 1)
    scene.play("X2a go")
    assert (scene.points("X2a"), scene.events[0]["rule"]) == ([(67, 4)], "8.2")


@pytest.mark.rule("8.2", "16.1")
def test_an_assault_lapses_if_its_company_is_then_told_to_rest():
    scene = Scene("X2a: Rifle 64,4", "A1a: Rifle 70,4")
    for action in ("X2a assault A1a now", "X2 rest", "done"):
        scene.play(action)
    assert scene.points("X2a") == [(67, 4)]


@pytest.mark.rule("8.3")
def test_five_hits_from_all_who_are_near_drive_infantry_back():
    lines = "A1a: MG 70,4 moved", "A1b: MG 77,4", "A1c: HMG 79,4"
    scene = charged("X2a: Rifle 64,4", *lines)
    assert scene.points("X2a") == [(69, 4)]
    scene.play("yes", 4, 4, 4, 3, 3, 3)
    scene.play("yes", 4, 4, 3, 3, 3)
    assert (scene.points("X2a"), scene.platoon("X2a").pinned) == ([(67, 4)], True)


@pytest.mark.rule("8.3")
def test_defensive_fire_strikes_side_armour_and_stops_two_vehicles():
    scene = charged("X4a: PzIIIL 62,4; PzIIIL 62,5; PzIIIL 62,3", "A2c: PaK38 70,4")
    # Anti-tank 9 against side armour 3: a 5 falls short, and a failed firepower test bails.
    scene.play("yes", 4, 4, 1, 5, 1, 5, 1)
    tanks = scene.platoon("X4a").teams
    assert [team.bailed for team in tanks] == [False, True, True]
    # A bailed tank now stands where the leader's charge began.
    assert scene.points("X4a")[:2] == [(66, 4), (67, 4)]


@pytest.mark.rule("8.3")
def test_a_charge_falls_short_when_the_only_team_in_reach_is_shot():
    scene = charged("X2a: Rifle 64,4; Rifle 40,24", "A1a: Rifle 70,4")
    scene.play("yes", 4, 1)
    assert ("falls short" in str(scene.events), scene.platoon("X2a").pinned) == (True, False)


@pytest.mark.rule("8.4", "8.5", "8.6")
def test_a_strike_kills_with_no_save_and_the_winner_may_advance():
    scene = charged("X2a: Rifle 64,4", "A1a: Rifle 90,4; Rifle 70,4 dug_in; Rifle 90,5")
    scene.play("no", 3)
    assert (scene.team("A1a.2"), scene.state.stage) == (None, "consolidate")
    scene.play("advance 80,4")
    assert scene.points("X2a") == [(73, 4)]


@pytest.mark.rule("8.5", "13.8")
@pytest.mark.parametrize(("id", "dice"), [("A1a", [4]), ("A12a", [3, 4])])
def test_a_counterattack_even_when_pinned_and_the_british_try_twice(id, dice):
    scene = charged("X2a: Rifle 64,4", f"{id} pinned: Rifle 70,4; Rifle 74,4")
    scene.play("no", 2)
    scene.play("yes", *dice, 3, 3)
    assert scene.points(id) == [(68, 4), (70, 4)]
    assert (scene.state.stage, scene.state.to_act) == ("counter", "axis")


@pytest.mark.rule("8.5")
def test_a_light_gun_strikes_back_from_where_it_stands():
    scene = charged("X2a: Rifle 64,4", "A2c: Gun37 70,4; Gun37 74,4")
    scene.play("no", 2)
    scene.play("yes", 4, 4)
    assert (scene.points("A2c"), scene.points("X2a")) == ([(70, 4), (74, 4)], [])


@pytest.mark.rule("8.6")
def test_a_platoon_that_breaks_off_is_pinned_and_loses_those_too_slow_to_get_away():
    scene = charged("X2a: Rifle 64,4", "A1a: Rifle 70,4; FlaK36 71,4")
    scene.play("no", 2)
    scene.play("yes", 3)
    (x, y), platoon = scene.points("A1a")[0], scene.platoon("A1a")
    assert ((x, y), len(platoon.teams), platoon.pinned) == ((76, 4), 1, True)


@pytest.mark.rule("9.1", "13.1")
@pytest.mark.parametrize(
    ("id", "dice", "holds"),
    [("A12a", [4], True), ("A12a", [3], False), ("A1a", [4, 4], True), ("A1a", [4, 3], False)],
)
def test_a_platoon_below_half_tests_at_the_end_of_the_step(id, dice, holds):
    teams = "Mortar 140,60; Mortar destroyed; Mortar 70,4 moved"
    lines = "X2a: Rifle 62,4", f"{id}: {teams}", f"{id}-obs: Observer 140,62"
    scene = Scene(*lines, stage="shoot")
    scene.play(f"X2a shoot {id}", 6, 1, *dice)
    assert [scene.platoon(each) is not None for each in (id, f"{id}-obs")] == [holds, holds]


@pytest.mark.rule("2.2", "9.1")
def test_a_platoon_with_no_fighting_team_breaks_and_a_detachment_never_tests():
    scene = Scene(
        "X2a: Rifle 62,4",
        "X2b: Rifle 62,5",
        "A9HQ: Sherman 140,60 bailed; Staff 70,5 moved",
        "A9a: MG 70,4 moved; Truck 140,62",
        stage="shoot",
    )
    scene.play("X2a shoot A9a", 6, 1)
    scene.play("X2b shoot A9HQ", 6, 1)
    company = scene.state.company("A9")
    assert (scene.platoon("A9a"), company.lost, company.hq) == (None, 1, 1)


def starting(*lines, dice):
    scene = Scene(*lines, ALLIES_AFAR, stage="start", dice=dice)
    assert scene.state.dice.offset == len(dice)
    return scene


@pytest.mark.rule("9.2")
@pytest.mark.parametrize(
    ("kind", "dice", "holds"), [("Rifle", [4], True), ("Rifle", [3], False), ("HMG", [], True)]
)
def test_a_sole_surviving_infantry_team_tests_every_turn(kind, dice, holds):
    scene = starting(f"X2a: {kind} 62,4; Rifle destroyed", dice=dice)
    assert (scene.platoon("X2a") is not None) == holds


@pytest.mark.rule("9.3", "13.1")
@pytest.mark.parametrize(("dice", "holds"), [([4, 4], True), ([4, 3], False), ([3], False)])
def test_a_green_company_must_pass_its_test_twice(dice, holds):
    lines = "A3a: Rifle 62,4", "A3b broken: Rifle", "A3c broken: Rifle", "A4a: Rifle 70,4"
    scene = Scene(*lines, AXIS_AFAR, stage="start", side="allies", dice=dice)
    assert scene.state.dice.offset == len(dice)
    assert ("A3a" in scene.state.platoons) == holds


@pytest.mark.rule("9.3")
@pytest.mark.parametrize(
    ("hq", "dice", "holds"),
    [
        ("Staff 62,5; Staff 62,6", [4], True),
        ("Staff 62,5; Staff 62,6", [3], False),
        ("Staff destroyed; Staff 62,6", [4], True),
        ("Staff destroyed; Staff destroyed", [], False),
    ],
)
def test_a_company_below_half_breaks_alone(hq, dice, holds):
    lines = "X2a: Rifle 62,4", "X2b broken: Rifle", "X2c broken: Rifle", "X3a: Rifle 70,4"
    scene = starting(f"X2HQ: {hq}", *lines, dice=dice)
    assert [id in scene.state.platoons for id in ("X2HQ", "X2a", "X3a")] == [holds, holds, True]


@pytest.mark.rule("1.4", "4.2", "5.4", "6.6", "6.8")
def test_the_starting_step_rallies_then_remounts_then_frees():
    tanks = "PzIIIL 112,12 bogged; PzIIIL 62,6 bailed; PzIIIL 62,7 bailed"
    lines = f"X1a: {tanks}", "X2a pinned: Rifle 70,4", "X5a pinned: Rifle 70,6"
    scene = starting(*lines, dice=[3, 3, 3, 4, 3])
    assert [scene.platoon(id).pinned for id in ("X2a", "X5a")] == [True, False]
    assert [team.is_active() for team in scene.platoon("X1a").teams] == [True, False, True]


@pytest.mark.rule("2.5")
@pytest.mark.parametrize(
    ("lines", "dice"),
    [
        (["X2HQ: Staff 68,4; Staff 2,2", "X2a pinned: Rifle 62,4"], [1, 1]),
        (["X2HQ: Staff 69,4; Staff 2,2", "X2a pinned: Rifle 62,4"], [1]),
        (["X2HQ: PzIIIL 70,4; Staff 2,2", "X2a pinned: Rifle 62,4"], [1, 1]),
        (["X2HQ: PzIIIL 64,4 bogged; Staff 2,2", "X2a pinned: Rifle 62,4"], [1, 1]),
        (["X1HQ: Staff 63,4; Staff 2,2", "X2a pinned: Rifle 62,4"], [1]),
        (["X2HQ pinned: Staff 62,4; Staff 63,4"], [1]),
    ],
)
def test_only_its_own_active_hq_gives_a_platoon_a_second_try(lines, dice):
    """With a bogged HQ, the second die is its own attempt to get free."""
    assert any(each.pinned for each in starting(*lines, dice=dice).state.platoons.values())
