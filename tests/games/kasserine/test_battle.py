"""Sections 12 and 15, the bridge, captures and extra moves."""

import pytest

import sandtable
from sandtable.games.kasserine.ledger import air, clock, victory
from tests.games.kasserine.chances import ledger
from tests.games.kasserine.scene import ALLIES_AFAR, AXIS_AFAR, Played, Scene

# Every row of the source's timetable: turn, day, hour, light, and who comes.
TIMETABLE = """
1 19 1000 day L1 L2, 2 19 1200 day X4, 3 19 1400 day A5, 4 19 1600 day,
5 19 1800 night, 6 19 2000 night, 7 19 2200 night, 8 20 0000 night, 9 20 0200 night,
10 20 0400 night, 11 20 0600 wet X5 X6 A6, 12 20 0800 wet, 13 20 1000 wet, 14 20 1200 wet X7 X8,
15 20 1400 day A7 L3 D1 U1, 16 20 1600 day A8 A9 A10, 17 20 1800 night, 18 20 2000 night,
19 20 2200 night, 20 21 0000 night, 21 21 0200 night, 22 21 0400 night, 23 21 0600 day A11 D2 L4,
24 21 0800 day, 25 21 1000 day A12, 26 21 1200 day, 27 21 1400 day, 28 21 1600 day A13,
30 21 1800 night, 31 21 2000 night A14, 32 21 2200 night, 33 22 0000 night, 34 22 0200 night,
35 22 0400 night, 36 22 0600 day D3 D4, 37 22 0800 day, 38 22 1000 day, 39 22 1200 day
"""
ROWS = [row.split() for row in TIMETABLE.split(",")]


@pytest.mark.rule("3.1")
def test_the_table_is_twelve_feet_by_six():
    grid = sandtable.new_game("kasserine/gap").position.grid
    assert (grid.length, grid.width) == (12 * 12, 6 * 12)


@pytest.mark.rule("10.1", "12.5", "17.2")
@pytest.mark.parametrize("row", ROWS, ids=[row[0] for row in ROWS])
def test_every_row_of_the_timetable(row):
    book, flown = ledger(), set()
    for _ in range(ROWS.index(row) + 1):
        for company in clock.due(book, "axis") + clock.due(book, "allies"):
            clock.arrive(book, company)
        flown |= {flight.type.id for flight in air.available(book) if book.turn}
        clock.advance(book)
    now, flights = book.now(), [flight.type.id for flight in air.available(book)]
    due = [company.type.id for side in ("axis", "allies") for company in clock.due(book, side)]
    light = "night" if now.night else "wet" if now.wet else "day"
    new = [id for id in flights if id not in flown]
    assert [str(book.turn), str(now.day), now.time(), light, *due, *new] == row
    assert bool(flights) == (light == "day")
    assert clock.is_last_turn(book) == (row is ROWS[-1])


@pytest.mark.rule("12.5")
def test_turn_40_is_the_scoring_and_the_flights_are_those_of_the_source():
    book = ledger().book
    assert dict(book.data.timetable.scoring) == {"turn": 40, "day": 22, "hour": 13}
    types = {flight.id: flight.key for flight in book.flights}
    assert types == dict.fromkeys(["L1", "L3", "L4"], "Ju87") | {
        "L2": "Me109",
        "D1": "Spitfire",
        "U1": "Warhawk",
        **dict.fromkeys(["D2", "D3", "D4"], "Hurricane"),
    }


@pytest.mark.rule("2.2", "12.2", "12.3", "13.1", "13.2", "13.9", "15.1")
def test_each_formation_has_its_special_rules_and_its_entry():
    companies = ledger().book.companies

    def having(test):
        return " ".join(company.id for company in companies if test(company))

    assert having(lambda each: each.data.green) == "A1 A2 A3 A5 A8 A14"
    assert having(lambda each: each.data.bunch_up) == "A1 A2 A3 A5 A8 A14"
    assert having(lambda each: each.data.automatic_rifles) == "A5 A7"
    assert having(lambda each: each.force.barred) == "A6 A9 A10 A11"
    assert having(lambda each: each.force.released == 3) == "A3 A4"
    assert having(lambda each: each.force.turn and each.data.entry == "US") == "A5 A7 A8"
    assert having(lambda each: each.data.nation == "italian") == "X5 X6"
    for company in companies:
        batteries = [each.id for each in company.platoons if each.artillery]
        assert [each.battery for each in company.platoons if each.battery] == batteries


def new(name):
    return Played(sandtable.new_game(f"kasserine/{name}", dice=[]))


def on_table(game, company):
    teams = [t for p in game.state.of(game.state.company(company)) for t in p.on_table()]
    return [(*game.state.grid.xy(team.at), team) for team in teams]


@pytest.mark.rule("5.8", "12.1", "13.4")
def test_the_set_up_of_the_battle():
    game = new("battle")
    game.refuses("mines 24,20 y", "12.1", "too near")
    game.refuses("mines 140,20 x", "5.8", "off the table")
    game.play("mines 34,24 x")
    assert game.state.mines == game.state.grid.rect(34, 24, 41, 25)
    game.refuses("demolition 44,32", "13.4")
    game.play("demolition 44,33")
    assert game.points("A2a-demo") == [(44, 33)]
    game.refuses("A1a place 32,24", "12.1", "outside")
    game.refuses("A1a place 35,24", "12.1", "minefield")
    game.refuses("A3a place 113,22", "12.1", "outside")
    game.refuses("A1a.2 place 63,2", "2.4", "out of command")
    game.play("A1a place 60,44 line")
    game.play("A1a place 60,3 line")
    game.play("done")
    game.refuses("X1a place 13,44", "12.1", "outside")
    for x, _, team in on_table(game, "A1") + on_table(game, "A2"):
        assert (x > 32, team.dug_in) == (True, not team.kind.vehicle)
    for _, _, team in on_table(game, "A3") + on_table(game, "A4"):
        assert game.state.grid.within(team.at, game.state.ground.objectives["Thala"], 12)
        assert not team.dug_in
    assert max(x for id in ("X1", "X2", "X3") for x, _, _ in on_table(game, id)) <= 12


@pytest.mark.rule("7.7")
def test_where_guns_off_the_table_may_measure_from():
    game = new("battle")
    game.play("done")
    game.play("done")
    game.refuses("A1a off", "7.7", "not artillery")
    game.refuses("A1e off 100,0", "7.7", "nearest point")
    game.play("A1e off 40,72")
    game.play("done")
    game.refuses("X2e off 5,0", "7.7")
    game.play("X2e off 0,20")
    assert [game.points(id) for id in ("A1e", "X2e")] == [[], []]
    assert len(game.points("X2e-obs")) == 1


def arriving(company, *lines, turn, side, **more):
    return Scene(*lines, arriving=[company], turn=turn, side=side, stage="start", **more)


@pytest.mark.rule("11.5", "12.2")
def test_the_axis_arrives_mounted_anywhere_on_its_edge():
    scene = arriving("X5", ALLIES_AFAR, turn=11, side="axis")
    scene.refuses("X5a enter 1,10", "12.2")
    scene.refuses("X5a enter 0,30", "12.2")  # The river.
    scene.play("X5a enter 0,10")
    scene.play("X5a move 14,10 now")
    assert scene.points("X5a")[0] == (8, 10)
    assert all(team.kind.transport for team in scene.platoon("X5a").on_table())
    assert scene.state.company("X5").used


@pytest.mark.rule("12.2")
def test_platoons_that_arrive_without_orders_spread_along_the_edge():
    scene = arriving("X4", ALLIES_AFAR, turn=2, side="axis")
    scene.play("X4 go")
    guides = [scene.points(each.id)[0] for each in scene.state.of(scene.state.company("X4"))]
    # The first four find over 8″ of room north of the river, and the others fill the gaps.
    assert guides == [(0, y) for y in (44, 53, 34, 66, 61, 46)]


@pytest.mark.rule("7.7", "11.3", "12.2")
def test_arriving_at_night_needs_no_test_and_guns_may_stay_off_at_their_arrow():
    scene = arriving("A14", AXIS_AFAR, turn=31, side="allies")
    scene.play("A14a go")
    assert scene.points("A14a")[0] == (144, 24)
    scene.refuses("A14a off", "7.7", "only as it")
    scene.refuses("A14b off 144,30", "7.7")
    scene.play("A14b off")
    assert scene.platoon("A14b").point() == scene.point("144,24")


@pytest.mark.rule("12.2")
def test_a_blocked_entry_moves_along_the_edge():
    blockers = "; ".join(f"Rifle {x},72" for x in (103, 108, 113))
    scene = arriving("A5", f"X2a: {blockers}", turn=3, side="allies")
    scene.play("A5HQ go")
    assert scene.points("A5HQ")[0] == (100, 72)


@pytest.mark.rule("12.3")
@pytest.mark.parametrize(("turn", "x"), [(2, 114), (3, 104)])
def test_the_troops_at_thala_are_released_in_turn_3(turn, x):
    lines = "A4HQ: Staff 126,22; Staff 127,22", "A4a: Sherman 116,22"
    scene = Scene(AXIS_AFAR, *lines, side="allies", turn=turn, confined=True)
    scene.play("A4a move 100,22 now")
    assert (scene.points("A4a"), scene.platoon("A4a").order.kind) == ([(x, 22)], "move")


@pytest.mark.rule("12.3")
def test_the_26th_armoured_brigade_may_shoot_into_the_axis_third_but_not_enter_it():
    scene = Scene("X2a: Rifle 40,25 moved", "A6a: Sherman 56,25", side="allies")
    scene.refuses("A6a move 48,25", "12.3")
    scene.play("A6a.1 to 49,25")
    scene.play("next")
    scene.play("A6a shoot X2a main", 1)


@pytest.mark.rule("12.4")
@pytest.mark.parametrize(
    ("axis", "allies", "score"),
    [
        ("X2a: Rifle 47,24", ALLIES_AFAR, 2),
        ("X2a: Rifle 47,25", ALLIES_AFAR, 0),
        ("X2a: Rifle 47,24", "A1a: Rifle 39,24", 1),
        ("X2a: PzIIIL 47,24 bogged", "A2e: Sherman 39,24 bailed", 2),
        ("X2HQ: Staff 43,24; Staff 2,2", ALLIES_AFAR, 0),
        ("X2e: Mortar 2,4", ALLIES_AFAR, 0),
        ("X2a: Rifle in 2; HalfTrack 43,24", ALLIES_AFAR, 0),
    ],
)
def test_who_holds_or_contests_an_objective(axis, allies, score):
    observer = ["X2e-obs: Observer 43,24"] * ("Mortar" in axis)
    scene = Scene(axis, *observer, allies)
    scene.play("done", *[1] * ("bailed" in allies))
    assert scene.game.scores == {"axis": score, "allies": 6 - score}


@pytest.mark.rule("12.4")
def test_an_empty_objective_stays_with_its_last_holder_and_the_last_turn_ends_the_game():
    scene = Scene("X2a: Rifle 47,24", ALLIES_AFAR, turn=38)
    for action in ("done", "done", "X2a move 53,25", "done", "done"):
        scene.play(action)
    assert (scene.game.over, scene.game.scores) == (True, {"axis": 2, "allies": 4})


@pytest.mark.rule("12.4")
@pytest.mark.parametrize(
    ("before", "last", "standing"),
    [
        (["axis"], ["axis", "allies"], "axis"),
        (["axis", "allies"], ["axis", "allies"], "contested"),
        (["axis", "allies"], ["axis"], "axis"),
        (["axis"], ["allies"], "allies"),
    ],
)
def test_the_last_turn_is_too_late_to_begin_a_contest(before, last, standing):
    book = ledger(turn=38)
    victory.update(book, "Thala", before)
    clock.advance(book)
    victory.update(book, "Thala", victory.counting(book, "Thala", last))
    assert victory.standing(book, "Thala") == standing


@pytest.mark.rule("12.4")
@pytest.mark.parametrize(
    ("turn", "axis", "allies", "sides"),
    [
        (38, 3, 2, ["axis", "allies"]),
        (38, 4, 2, ["axis"]),
        (38, 1, 2, ["allies"]),
        (39, 4, 1, ["allies"]),
    ],
)
def test_a_side_outnumbered_two_to_one_counts_only_as_the_last_turns_holder(
    turn, axis, allies, sides
):
    teams = ["axis"] * axis + ["allies"] * allies
    assert victory.counting(ledger(turn=turn), "Thala", teams) == sides


@pytest.mark.rule("12.4")
@pytest.mark.parametrize(("coming", "over"), [([], True), (["A5"], False)])
def test_a_side_with_nothing_left_or_to_come_loses_at_once(coming, over):
    lines = "X2a: Rifle 62,4", "A1HQ: Staff destroyed; Staff destroyed", "A1a: Rifle 70,4"
    scene = Scene(*lines, stage="shoot", arriving=coming)
    scene.play("X2a shoot A1a", 6, 1)
    assert (scene.game.over, scene.game.scores["axis"]) == (over, 6 * over)


SAPPERS = "A2a: Pioneer 140,60", "A2a-demo: Pioneer 45,33"


@pytest.mark.rule("13.4")
def test_the_bridge_is_tried_once_a_turn_and_takes_everything_on_it():
    scene = Scene("X1c: MG in 2; HalfTrack 44,37", AXIS_AFAR, *SAPPERS, asks=["bridge"])
    scene.play("done")
    assert scene.state.to_act == "allies"
    scene.play("yes", 3)
    scene.play("done")
    scene.play("done")
    scene.play("yes", 4)
    assert (scene.state.turn, scene.state.bridge, scene.platoon("X1c")) == (2, False, None)
    scene.refuses("A2a move 44,36", "3.2", "river")


@pytest.mark.rule("13.4")
def test_a_pinned_team_must_succeed_twice_and_gives_up_its_shot():
    lines = "X2a: Rifle 50,33", SAPPERS[0], "A2a-demo pinned free: Pioneer 45,33"
    scene = Scene(*lines, side="allies", asks=["bridge"])
    scene.play("done")
    scene.play("yes", 4, 3)
    assert (scene.state.bridge, scene.state.turn) == (True, 2)


@pytest.mark.rule("13.4")
def test_a_team_that_has_moved_cannot_blow_the_bridge():
    scene = Scene(AXIS_AFAR, *SAPPERS, side="allies")
    scene.refuses("A2a fire blow", "13.4")
    scene.play("A2a.2 to 44,33")
    scene.play("A2a-demo go")
    scene.refuses("A2a-demo fire blow", "13.4")


def abandoning(captor):
    """Break a platoon that has a bailed tank, a fit one, and an empty and a loaded transport."""
    dead = "; ".join(["Rifle destroyed"] * 2)
    teams = "Rifle 70,7 moved; Sherman 82,2 bailed; Sherman 90,60; HalfTrack 82,4; Rifle in 6"
    lines = f"{captor}: Rifle 76,3", "X1c: Rifle 60,7", f"A5a: {teams}; Truck 90,62; {dead}"
    scene = Scene(*lines, "A5b: Rifle 140,60", stage="shoot")
    scene.play("X1c shoot A5a", 6, 1)
    scene.play("done", 1)
    scene.play("done")
    return scene


@pytest.mark.rule("13.5")
def test_germans_capture_what_a_broken_platoon_leaves_and_use_it_next_turn():
    scene = abandoning("X2a")
    assert sorted(scene.state.abandoned) == ["A5a.2", "A5a.4"]
    scene.refuses("X2a.1 to 82,4", "3.1", "not free")
    scene.play("X2a move 81,3 now")
    assert scene.team("A5a.2") is None
    scene.play("done")
    scene.play("done")
    tank, carrier = scene.team("A5a.2"), scene.team("A5a.4")
    assert (tank.platoon.id, tank.platoon.company.type.id, tank.is_active()) == ("K1", "X2", True)
    assert carrier.platoon.id == "X2a"
    scene.play("K1 move 88,2 now")
    assert scene.points("K1") == [(88, 2)]


@pytest.mark.rule("13.5")
@pytest.mark.parametrize(("captor", "x"), [("X5a", 81), ("X2a", 80)])
def test_italians_capture_nothing_and_nor_do_germans_two_inches_away(captor, x):
    scene = abandoning(captor)
    scene.play(f"{captor} move {x},3 now")
    assert set(scene.state.prizes.values()) == {""}


@pytest.mark.rule("13.8")
@pytest.mark.parametrize(
    ("id", "die", "x"), [("X4a", 3, 78), ("X4a", 2, 74), ("X6a", 4, 78), ("X6a", 3, 74)]
)
def test_an_extra_move(id, die, x):
    scene = Scene(f"{id}: PzIIIL 62,4", ALLIES_AFAR)
    scene.play(f"{id} move 90,4 extra")
    scene.play("done", die)
    assert scene.points(id) == [(x, 4)]


@pytest.mark.rule("13.8")
def test_who_may_make_no_extra_move():
    lines = "X2a: Rifle 62,4", "X2b: Rifle 62,6", "X3a: Rifle 80,2", "X5a: Rifle 80,4"
    scene = Scene(*lines, "A1a: Rifle 90,4")
    scene.play("X2a move 74,4 double now")
    scene.play("X2b dig now", 1)
    scene.play("next")
    scene.play("X3a shoot A1a", 1)
    scene.play("X5a shoot A1a", 1)
    for id in ("X2a", "X2b", "X5a"):
        scene.refuses(f"{id} extra east", "13.8")
    scene.play("X3a extra west", 3)
    assert scene.points("X3a") == [(76, 2)]


@pytest.mark.rule("15.2", "15.3", "15.4")
@pytest.mark.parametrize(
    ("name", "turns", "objective"), [("gap", (11, 16), "Pass"), ("thala", (25, 37), "Thala")]
)
def test_a_short_scenario_in_which_nobody_advances_is_won_by_the_allies(name, turns, objective):
    game = sandtable.new_game(f"kasserine/{name}", seed=1)
    assert (game.to_act, game.position.stage) == ("allies", "deploy")
    game.apply("done")
    game.apply("done")
    state = game.position
    assert (state.turn, state.mines, state.demolition) == (turns[0], 0, False)
    for company in state.companies:
        listed = company.type.force.platoons or company.type.data.platoons
        assert company.type.strength == len(listed)
    while not game.over:
        game.apply(game.legal_actions()[0])
    assert (game.position.turn, list(game.position.holders)) == (turns[1], [objective])
    assert game.scores == {"axis": 0, "allies": 2}
