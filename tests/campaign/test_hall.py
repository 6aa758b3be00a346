from random import Random

import pytest

from sandtable.campaign import changes, entries, hall
from sandtable.campaign.errors import Refused
from tests.campaign.club import LAST_START, START, Club


def test_two_who_have_just_played_do_not_meet_again_while_a_third_is_there():
    club = Club("ABC")
    [first] = club.pair()
    club.decide(first.number, 9, 6)
    [second] = club.pair()
    assert club.names(first) | club.names(second) == set("ABC")
    assert second.pairing.reason
    assert len(club.waits()) == 1


def test_after_a_restart_pairing_avoids_a_grid_whose_sides_a_player_has_had():
    for seed in range(10):
        club = Club("AB", seed)
        club.played("A", "B", 1, 0)
        club.played("B", "A", 1, 0)
        club.restart()
        assert [game.grid for game in club.pair()] in ([2], [3], [4], [5])


def test_a_break_and_a_return_are_paired_at_each_step():
    club = Club("ABCDE")
    club.status("E", "break")
    assert set().union(*map(club.names, club.pair())) == set("ABCD")
    club.status("E", "waiting")
    assert club.pair() == []
    assert "playing" in club.waits()["E"]
    club.decide(1, 9, 6)
    assert "E" in club.names(*club.pair())


def test_a_leaver_keeps_their_place_and_is_never_paired_and_a_newcomer_starts_at_nil():
    club = Club("ABC")
    club.seat("A", "B")
    club.status("A", "gone")
    assert club.player("A").status == "playing"
    club.decide(1, 9, 6)
    club.restart()
    club.arrive("D")
    assert all("A" not in club.names(game) and len(club.names(game)) == 2 for game in club.pair())
    assert club.table() == [(1, "A", 9), (2, "B", 6), (None, "C", 0), (None, "D", 0)]
    assert club.day.games_of(club.ids["D"]) == [
        g for g in club.day.games.values() if "D" in club.names(g)
    ]


@pytest.mark.parametrize(
    ("now", "games", "why"),
    [
        (START - 1, 0, "Play starts at 09:30."),
        (LAST_START + 59, 1, None),
        (LAST_START + 60, 0, "The last start was at 16:30."),
    ],
)
def test_games_start_from_the_start_to_the_minute_of_the_last_start(now, games, why):
    club = Club("AB")
    club.now = now
    assert (len(club.pair()), club.waits().get("A")) == (games, why)


def test_a_pause_stops_pairing_while_games_carry_on():
    club = Club("AB")
    club.pair()
    club.do(entries.Paused, paused=True)
    club.decide(1, 9, 6)
    assert (club.pair(), club.waits()["A"]) == ([], "Pairing is paused.")


def play_out(club):
    club.pair()
    while running := [game for game in club.day.games.values() if game.state == "playing"]:
        club.now += 600
        club.decide(running[0].number, 8, 7)
        club.pair()
    return [len(club.day.games_of(player)) for player in club.day.players]


def test_the_day_can_end_after_a_number_of_games_in_all_or_each():
    assert sum(play_out(Club("ABCDEF", games_in_all=4))) == 8
    club = Club("ABCD", games_each=3)
    assert play_out(club) == [3, 3, 3, 3]
    assert club.waits()["A"] == "Has reached the day's limit of games."


@pytest.mark.parametrize("computers", range(1, 10))
def test_one_slow_person_among_computers_gets_every_game(computers):
    club = Club("A", games_each=4)
    for number in range(computers):
        club.arrive(f"Computer {number}", computer=True)
    while club.pair() or any(game.state == "playing" for game in club.day.games.values()):
        running = [game for game in club.day.games.values() if game.state == "playing"]
        assert all(game.on_screen for game in running)
        if not club.pair():
            club.decide(min(running, key=lambda game: "A" in club.names(game)).number, 8, 7)
    games = [len(club.day.games_of(player)) for player in club.day.players]
    assert games[0] == max(games) == 4
    assert club.day.closed


def test_a_spare_table_is_used_and_a_closed_one_is_not():
    club = Club("ABCD")
    club.seat("A", "B", 1)
    for table in range(1, 6):
        club.do(entries.TableClosed, table=table, closed=True)
    assert club.pair() == []
    club.do(entries.TableAdded, table=6, grid=4)
    assert [(game.pairing.table, game.grid) for game in club.pair()] == [(6, 4)]
    club.decide(1, 1, 0)
    club.decide(2, 1, 0)
    assert [game.pairing.table for game in club.pair()] == [6]


def test_a_borrowed_army_is_never_on_two_tables():
    club = Club()
    club.arrive("A", axis="ariete", borrowed="Club box")
    club.arrive("B", axis="ariete", borrowed="club BOX")
    club.arrive("C", allies="free-french")
    club.arrive("D", allies="free-french")
    assert len(club.pair()) == 1
    with pytest.raises(Refused, match="borrowed"):
        club.seat(
            *sorted(club.waits()),
            table=next(t.number for t in club.day.tables.values() if not t.game),
        )


def test_the_desk_is_told_what_a_seating_breaks_and_can_never_break_c_or_double_book():
    club = Club("AB")
    club.arrive("C", axis="trento")
    club.played("A", "B", 1, 0)
    with pytest.raises(Refused, match=r"restriction A .* and restriction B") as refused:
        club.seat("A", "B", reason="")
    assert refused.value.field == "reason"
    with pytest.raises(Refused, match="baseline"):
        club.seat("A", "C", 2, axis="C", reason="")
    with pytest.raises(Refused, match="restriction C"):
        club.seat("A", "C")
    club.seat("A", "B", reason="A grudge match.")
    assert club.day.games[2].breaches == ["A", "B"]
    with pytest.raises(Refused, match="both waiting"):
        club.seat("C", "A", 2)


def test_with_approval_pairings_are_proposed_and_stay_put_until_they_are_spoilt():
    club = Club("AB", approval=True)
    assert club.pair() == []
    [proposal] = club.day.proposals
    assert "once the desk approves" in club.waits()["A"]
    club.arrive("C")
    club.pair()
    assert club.day.proposals == (proposal,)
    club.status("A", "break")
    club.pair()
    assert [{each.north, each.south} for each in club.day.proposals] == [{"p2", "p3"}]


def test_the_roster_refuses_a_name_twice_and_warns_of_a_player_with_no_opponent():
    club = Club()
    club.arrive("Zoë", axis="ariete")
    with pytest.raises(Refused, match="Zoë is already on the roster") as refused:
        club.enrol("  ZOË ")
    assert refused.value.field == "name"
    club.arrive("B", axis="trento")
    assert [player.name for player in hall.without_opponents(club.day)] == ["Zoë", "B"]


def test_no_more_check_in_than_the_format_allows():
    club = Club("ABCDEFGHIJ")
    club.status("A", "break")
    with pytest.raises(Refused, match="10 players at once"):
        club.arrive("K")
    club.status("A", "gone")
    club.status("K", "waiting")
    assert club.player("K").status == "waiting"


@pytest.mark.parametrize("method", ["look-ahead", "at-once", "source"])
def test_a_disorderly_day_never_double_books_and_its_log_replays_to_the_same_pairings(method):
    club, random = Club("ABCDEFG", method=method), Random(1)
    for _ in range(120):
        club.now += 180
        game, name = random.randint(1, len(club.day.games) + 1), random.choice("ABCDEFG")
        mishaps = [
            (club.status, name, random.choice(["waiting", "waiting", "waiting", "break", "gone"])),
            (club.decide, club.player(name).game or game, 9, 6, "Because."),
            (club.report, name, club.player(name).game or game, random.randint(8, 9), 6),
            (lambda number: club.do(entries.Withdrawn, game=number, reason="Because."), game),
            (club.undo, len(club.day.log) - random.randint(1, 4)),
            (lambda: club.do(entries.Paused, paused=False),),
        ]
        happen, *arguments = random.choices(mishaps, [3, 5, 3, 1, 1, 3])[0]
        before = club.day
        try:
            happen(*arguments)
        except Refused:
            assert club.day is before
        afresh = changes.replay(club.day.log)
        assert afresh == club.day
        assert changes.pairing_entries(afresh, club.now) == changes.pairing_entries(
            club.day, club.now
        )
        club.pair()
        assert all(club.waits().values())
        for running in club.day.games.values():
            if running.state == "playing":
                assert all(club.player(name).status != "waiting" for name in club.names(running))
        for player in club.day.players.values():
            assert (player.status == "playing") == (player.game is not None)
            assert not player.game or club.day.games[player.game].end_of(player.id)
    assert len(club.day.games) > 10


def test_two_who_would_need_one_borrowed_army_on_both_sides_have_no_opponent():
    club = Club()
    club.enrol("A", "The box", axis="ariete")
    club.enrol("B", "the box", allies="free-french")
    assert [player.name for player in hall.without_opponents(club.day)] == ["A", "B"]
    club.enrol("C", allies="free-french")
    assert [player.name for player in hall.without_opponents(club.day)] == ["B"]


def test_the_hall_around_a_seating_judges_it_as_the_whole_hall_does():
    club, random, verdicts = Club(), Random(1), set()
    for name in "ABCDEFG":
        club.arrive(name, borrowed="Box" * (name in "ABC"), axis="trento", allies="2-armoured")
    for _ in range(400):
        north, south = random.sample(sorted(club.day.players), 2)
        table, axis = random.randint(1, 5), random.choice([north, south])
        pairing = entries.Pairing(table=table, north=north, south=south, axis=axis, reason="Yes.")
        seat = hall.seat_of(pairing)
        rooms = hall.hall_of(club.day, club.now), hall.hall_around(club.day, club.now, pairing)
        whole, around = (room.obstacle(seat) or " ".join(room.breaches(seat)) for room in rooms)
        assert whole == around
        verdicts.update(whole.split() or [""])
        if whole not in hall.OBSTACLES:
            club.do(entries.Seated, game=len(club.day.games) + 1, pairing=pairing)
        running = [game.number for game in club.day.games.values() if not game.settled]
        if running and random.random() < 0.3:
            club.decide(random.choice(running), 9, 6)
    assert verdicts >= {"", "A", "B", "baseline", "army", "table", "players"}
