"""What players are told about a pairing or a wait."""

from sandtable.campaign.reasons import why_paired, why_waiting
from sandtable.campaign.seating import Seat
from tests.campaign.halls import game, hall, player

NAMES = {name: name for name in ("Ann", "Bob", "Cy", "Di", "Eve", "Hal", "Sal")}
TABLES = {f"t{number}": str(number) for number in range(1, 10)}
FOUR = ["Ann", "Bob", "Cy", "Di"]
CY_PLAYS_DI = game("Cy", "Di", grid=3, end=None)
BOTH_ENDS = [game("Ann", "Bob", grid=1), game("Bob", "Ann", grid=1)]


def paired(room, table="t1", north="Ann", south="Bob"):
    return why_paired(room, Seat(table, north, south, axis="Ann"), NAMES, TABLES)


def ann_waits(room, **more):
    return why_waiting(room, NAMES, TABLES, **more)["Ann"]


def test_a_first_meeting_names_who_waited_longest_if_anyone_did():
    assert paired(hall(["Ann", "Bob"])) == "A first meeting."
    assert paired(hall([player("Ann", 9), "Bob"])) == "A first meeting; Bob had waited longest."
    assert paired(hall([player("Ann", 9), player("Bob", 5), "Cy"])) == "A first meeting."


def test_a_rematch_is_justified_only_if_it_keeps_restriction_a():
    games = [game("Ann", "Bob")]
    assert paired(hall(["Ann", "Bob"], games)) == (
        "A rematch, as neither has an opponent here whom they have met less often."
    )
    assert paired(hall(["Ann", "Bob", "Cy"], games)) == "A rematch."


def test_the_baseline_rule_is_explained_both_ways():
    players = [player("Ann", axis=8), "Bob"]
    assert paired(hall(players, grids=[2]), "t2") == (
        "A first meeting. Ann takes North as the stronger, with 8 Coys against 5."
    )
    assert paired(hall(players, [game("Ann", "Cy", grid=2)], [2]), "t2", "Bob", "Ann") == (
        "A first meeting. Ann is stronger but has already been North on this grid."
    )


def test_a_waiver_says_who_repeats_a_side_and_why():
    games = [game("Ann", "Cy", grid=1), game("Bob", "Cy", grid=1)]
    assert paired(hall(["Ann", "Bob"], games, [1])) == (
        "A first meeting. Ann repeats North on table 1 under a waiver,"
        " as every possible game would repeat a side."
    )
    assert paired(hall(["Ann", "Bob"], games)) == "A first meeting. Ann repeats North on table 1."


def test_every_waiting_player_and_nobody_else_has_a_reason():
    reasons = why_waiting(hall(FOUR, [game("Ann", "Bob"), CY_PLAYS_DI]), NAMES, TABLES)
    assert reasons == dict.fromkeys(["Ann", "Bob"], "Every remaining opponent is playing.")


def test_no_more_games():
    assert ann_waits(hall(FOUR, now=421)) == "The last start has passed."
    players = [player("Ann", may_start=False), "Bob"]
    assert why_waiting(hall(players), NAMES, TABLES) == {
        "Ann": "Not due to start another game.",
        "Bob": "No remaining opponent is due to start another game.",
    }
    assert ann_waits(hall(["Ann", player("Bob", may_start=False), "Cy", "Di"], [CY_PLAYS_DI])) == (
        "Every remaining opponent is playing or not due to start another game."
    )


def test_no_compatible_opponent():
    room = hall([player("Ann", allies=0), player("Bob", allies=0)])
    assert ann_waits(room) == "No compatible opponent is present."


def test_an_opponent_owes_someone_else_a_game():
    games = [game("Ann", other) for other in FOUR[1:]] + [game("Bob", "Di"), CY_PLAYS_DI]
    assert ann_waits(hall(FOUR, games)) == "Bob must play Cy first."


def test_no_free_table():
    assert ann_waits(hall(FOUR, [CY_PLAYS_DI], grids=[3])) == "No table is free."


def test_a_borrowed_army_is_in_use():
    lent = {"allies": 0, "armies": {"axis": "club"}}
    players = [player("Ann", **lent), "Bob", player("Cy", playing=True, **lent), "Di"]
    assert ann_waits(hall(players, [CY_PLAYS_DI])) == "A borrowed army is in use at another table."


def test_waivers_are_off():
    room = hall(["Ann", "Bob"], BOTH_ENDS, [1], waivers=False)
    assert ann_waits(room) == "Every free table would repeat a side, and waivers are off."


def test_computers_wait_for_people():
    room = hall([player("Ann", computer=True), player("Hal", computer=True)])
    assert ann_waits(room) == "Computer players wait for the people to catch up."


def test_only_the_look_ahead_holds_a_pair():
    room = hall(FOUR, [CY_PLAYS_DI])
    assert ann_waits(room) == "Held for the game on table 3."
    assert ann_waits(room, method="source") == "Waiting for the draw."
    assert ann_waits(hall(FOUR)) == "Waiting for the draw."


def test_a_pair_is_held_for_an_unmet_player_on_a_break():
    games = [game(one, other) for one in FOUR[:2] for other in FOUR[2:]]
    room = hall(FOUR, [*games, game("Ann", "Bob"), CY_PLAYS_DI], resting=[player("Eve", 80)])
    assert ann_waits(room) == "Held for Eve, who is on a break."
