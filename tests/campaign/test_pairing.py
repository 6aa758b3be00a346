"""Which games start, by each method."""

import subprocess
import sys
from dataclasses import asdict, replace
from pathlib import Path
from random import Random

import pytest

from benchmarks import yardstick
from sandtable.campaign import yardstick_policy
from sandtable.campaign.pairing import METHODS, pair
from sandtable.campaign.reasons import why_paired, why_waiting
from sandtable.campaign.seating import Hall, HallTable
from sandtable.campaign.yardstick import hall_from
from tests.campaign.halls import game, hall, player

every_method = pytest.mark.parametrize("method", METHODS)
our_methods = pytest.mark.parametrize("method", ["look-ahead", "at-once"])


def met(seats):
    return {"-".join(sorted(seat.players)) for seat in seats}


@every_method
def test_f2_two_of_three_players_do_not_get_each_other_again(method):
    room = hall([player("Ann", 60), player("Bob", 60), "Cy"], [game("Ann", "Bob")])
    assert met(pair(room, method)) in ({"Ann-Cy"}, {"Bob-Cy"})


@every_method
def test_f3_an_unmet_opponent_outranks_evening_out_the_sides(method):
    games = [game("Ann", "Bob", grid=1), game("Cy", "Di", grid=3, end=None)]
    assert pair(hall(["Ann", "Bob", "Cy", "Di"], games), method) == []


@every_method
def test_a_game_may_start_at_the_last_start_and_no_later(method):
    assert len(pair(hall(["Ann", "Bob"], now=420), method)) == 1
    assert pair(hall(["Ann", "Bob"], now=421), method) == []


@our_methods
def test_between_equal_pairings_the_longest_wait_goes_first(method):
    room = hall([player("Ann", 100), player("Bob", 99), player("Cy", 98)])
    assert met(pair(room, method)) == {"Bob-Cy"}


@our_methods
def test_a_player_with_both_groups_is_kept_for_one_who_needs_them(method):
    players = ["Ann", "Bob", player("Cy", 9, allies=0), player("Di", 9, allies=0)]
    assert len(pair(hall(players), method)) == 2


@our_methods
def test_a_grid_new_to_both_is_preferred_and_the_seed_draws_the_sides(method):
    games = [game("Ann", "Cy", grid=1), game("Di", "Bob", grid=3)]
    seats = [pair(hall(["Ann", "Bob"], games, seed=seed), method)[0] for seed in range(30)]
    assert {seat.table for seat in seats} == {"t4"}
    assert len({(seat.north, seat.axis) for seat in seats}) == 4


@every_method
def test_b_is_waived_as_a_last_resort_unless_waivers_are_off(method):
    games = [game("Ann", "Bob", grid=1), game("Bob", "Ann", grid=1)]
    assert [s.waiver for s in pair(hall(["Ann", "Bob"], games, [1, 3]), method)] == [False]
    assert [s.waiver for s in pair(hall(["Ann", "Bob"], games, [1]), method)] == [True]
    assert pair(hall(["Ann", "Bob"], games, [1], waivers=False), method) == []


@every_method
def test_a_borrowed_army_starts_only_one_game(method):
    borrowers = [player(name, allies=0, armies={"axis": "club"}) for name in ("Ann", "Bob")]
    assert len(pair(hall([*borrowers, player("Cy", axis=0), player("Di", axis=0)]), method)) == 1


@every_method
def test_computers_meet_only_while_they_are_behind_some_person(method):
    bots = [player("Hal", computer=True), player("Sal", computer=True)]
    ann, games = player("Ann", may_start=False), [game("Hal", "Di")]
    assert pair(hall(bots), method) == []
    assert pair(hall([*bots, ann], games), method) == []
    games.append(game("Ann", "Di"))
    assert pair(hall([*bots, ann], games), method) == []
    assert met(pair(hall([*bots, ann], [*games, game("Di", "Ann")]), method)) == {"Hal-Sal"}


@every_method
def test_a_computer_that_is_too_far_ahead_does_not_lock_a_person_out(method):
    # Ann can play only Hal, whose lap holds Sal, whom Hal may not play until Ann catches up.
    bots = [player("Hal", computer=True), player("Sal", allies=0, computer=True)]
    games = [game("Ann", "Hal"), game("Sal", "Hal"), game("Ann", "Hal")]
    assert met(pair(hall([player("Ann", allies=0), *bots], games), method)) == {"Ann-Hal"}


def six_players(started, **eve):
    """Four have finished their first games, and Eve and Flo began theirs at `started`."""
    games = [game("Ann", "Bob"), game("Cy", "Di"), game("Eve", "Flo", start=started, end=None)]
    waiting = [player(name, 100) for name in ("Ann", "Bob", "Cy", "Di")]
    return hall([*waiting, player("Eve", playing=True, **eve), "Flo"], games)


def test_a_pair_is_held_for_two_players_who_would_soon_be_stranded():
    assert len(pair(six_players(started=10), "look-ahead")) == 1


def test_nobody_is_held_by_at_once_or_beside_a_computer_or_for_a_game_that_overruns():
    assert len(pair(six_players(started=10), "at-once")) == 2
    assert len(pair(six_players(started=10, computer=True), "look-ahead")) == 2
    assert len(pair(six_players(started=-200), "look-ahead")) == 2


def test_the_source_gives_all_the_spare_tables_one_face_of_the_die():
    tables = [HallTable(f"t{n}", n if n <= 5 else 1, False, True) for n in range(1, 11)]
    halls = [Hall(0, 420, seed, [player("Ann"), player("Bob")], tables, []) for seed in range(600)]
    spares = sum(int(pair(room, "source")[0].table[1:]) > 5 for room in halls)
    assert 70 < spares < 130


def test_an_unknown_method_is_refused():
    with pytest.raises(ValueError, match="look-ahead, at-once, source"):
        pair(hall([]), "swiss")


def random_hall(dice):
    names = [f"P{number}" for number in range(dice.choice([2, 3, 4, 5, 6, 7, 9, 18]))]
    grids = range(1, dice.randint(2, 7))
    games = [game(*dice.sample([*names, "gone"], 2), dice.choice(grids)) for _ in names * 2]
    busy = names[: 2 * dice.randint(0, len(names) // 3)]
    games += [
        game(*busy[i : i + 2], 20 + i, dice.randint(0, 100), None) for i in range(0, len(busy), 2)
    ]
    odds = dice.choice([0, 0, 0.5])
    players = [
        player(
            name,
            dice.randint(0, 100),
            *dice.choice([(3, 4), (8, 4), (5, 9), (6, 0), (0, 8)]),
            playing=name in busy,
            armies={side: dice.choice("xy") for side in ("axis", "allies") if dice.random() < 0.2},
            may_start=dice.random() < 0.9,
            computer=dice.random() < odds,
        )
        for name in [*names, "away"]
    ]
    seed, waivers = dice.getrandbits(32), dice.random() < 0.7
    return hall(players[:-1], games, grids, seed=seed, waivers=waivers, resting=players[-1:])


@every_method
def test_every_seat_in_a_random_hall_is_legal_and_every_wait_has_a_reason(method):
    dice = Random(1)
    for _ in range(300):
        room = random_hall(dice)
        names = {name: name for name in [*room.entrants, *room.tables, "away"]}
        seats = pair(room, method)
        assert seats == pair(room, method)
        eager = method != "source" and (method == "at-once" or room.has_computers)
        eager = eager or not room.running
        for seat in seats:
            assert room.obstacle(seat) is None
            assert room.breaches(seat) == (["B"] if seat.waiver else [])
            assert not room.are_too_far_ahead(*seat.players)
            assert not seat.waiver or (room.waivers and not any(map(room.can_sit, room.pairs())))
            assert why_paired(room, seat, names, names).endswith(".")
            room.start(seat)
        if eager and (method != "source" or not seats):
            assert pair(room, "at-once") == []
        waiting = {entrant.id for entrant in room.entrants.values() if not entrant.playing}
        assert why_waiting(room, names, names, method).keys() == waiting


@every_method
def test_a_hundred_players_all_get_a_game(method):
    room = hall([f"P{number}" for number in range(100)], grids=range(1, 51))
    assert len(pair(room, method)) == 50


@every_method
def test_the_yardstick_finds_no_illegal_pairing(method):
    def policy(state):
        return [asdict(seat) for seat in pair(hall_from(state), method)]

    assert yardstick.judge(policy, days=2, seed=7)["faults"] == []


def test_looking_ahead_idles_less_than_matching_with_six_players():
    def idle(policy):
        days = [yardstick.Day(6, f"test/{number}") for number in range(25)]
        for day in days:
            day.play(policy)
        return sum(day.idle for day in days)

    assert idle(yardstick_policy) < 0.9 * idle(yardstick.matching)


def test_pairing_does_not_depend_on_hash_order():
    code = (
        "from benchmarks.yardstick import Day; from sandtable.campaign import yardstick_policy;"
        "day = Day(9, 'hash'); day.play(yardstick_policy); print(day.state['games'])"
    )
    root = Path(__file__).parents[2]
    days = {
        subprocess.check_output([sys.executable, "-c", code], cwd=root, env={"PYTHONHASHSEED": n})
        for n in "12"
    }
    assert len(days) == 1


def test_a_pair_is_held_for_a_player_due_back_from_a_break():
    # Ann and Bob could have a rematch, but Eve and Flo return within minutes with nobody to play.
    games = [game("Ann", "Bob"), game("Eve", "Flo"), game("Cy", "Di", start=100, end=None)]
    games += [game(one, other) for one in ("Ann", "Bob") for other in ("Cy", "Di")]
    players, away = ["Ann", "Bob", "Cy", "Di"], [player("Eve", 60), player("Flo", 60)]
    assert pair(hall(players, games, resting=away), "look-ahead") == []
    overdue = [replace(entrant, since=0) for entrant in away]
    assert met(pair(hall(players, games, resting=overdue), "look-ahead")) == {"Ann-Bob"}
