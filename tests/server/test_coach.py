"""Who may ask the coach, and that nobody can crowd it or the computer."""

import asyncio
from contextlib import AsyncExitStack
from random import Random

import pytest
from fastapi import HTTPException

import sandtable
from sandtable.server import deputies
from sandtable.server.coach import MOST_WAITING, Desk
from sandtable.server.computer import Computer, Worker
from sandtable.store.match import new_match
from tests.playing import played
from tests.serving import Seats

NORTH = {"north": "axis"}


@pytest.fixture
def server(shared_server):
    return shared_server("sqlite")


def upload(server, record):
    return Seats(server, server.http.post("/api/games/upload", json=record).json())


def test_a_hint_is_for_the_seat_to_act_against_the_computer_and_changes_nothing(server):
    game = server.new_game(allies="search-quick", options=NORTH)
    before = game.view("axis")
    assert (before["hints"], game.view()["hints"]) == (True, False)
    assert game.post("hint", None, step=0).status_code == 401
    assert game.post("hint", "axis", step=1).status_code == 409
    assert game.post("hint", "axis").status_code == 422
    hint = game.post("hint", "axis", step=0).json()
    assert game.post("hint", "axis", step=0).json() == hint
    assert game.view("axis") == before
    assert 0 <= hint["best"]["chance"] <= 1
    action = hint["best"]["steps"][0]["action"]
    assert game.post("actions", "axis", step=0, action=action).status_code == 200
    assert game.my_turn()["step"] > 1
    step = game.post("resign", "axis").json()["step"]
    assert game.post("hint", "axis", step=step).json()["detail"] == "The game is over."


@pytest.mark.parametrize("allies", ["human", "invite"])
def test_there_is_no_hint_against_a_person(server, allies):
    game = server.new_game(allies=allies, options=NORTH)
    assert not game.view("axis")["hints"]
    assert game.post("hint", "axis", step=0).status_code == 403


def test_there_is_no_hint_in_a_campaign_or_against_a_seat_that_is_only_handed_over():
    def match(allies, club=False):
        seats = {"axis": "invite", "allies": allies}
        return new_match(sandtable.new_game("gazala/rush"), seats, False, club)[0]

    assert deputies.is_coached(match("scripted"), "axis")
    assert not deputies.is_coached(match("scripted", club=True), "axis")
    handed = deputies.instruct(match("human"), "allies", {"everything": "computer"})
    assert not deputies.is_coached(handed, "axis")


def test_a_review_waits_for_the_end_and_is_then_anyones_and_kept(server):
    game = server.new_game(allies="invite", options=NORTH)
    assert "only once it is over" in game.post("review", None).json()["detail"]
    game.play(Random(1), 1)
    game.post("resign", "axis")
    first = review = game.post("review", None).json()
    assert (len(first["chances"]), first["done"]) == (3, False)  # The graph does not wait.
    while not review["done"]:
        review = game.post("review", None).json()
    assert review["turning_points"][-1]["title"].endswith("the Axis resigned")
    assert game.post("review", None).json() == review


def test_a_record_that_cannot_be_played_again_gets_a_plain_message(server):
    game = played(20)
    game.resign("axis")
    old, altered = game.record(), game.record()
    old["steps"][3]["rules"] = 0
    altered["steps"][3]["action"] = "Tiger advance Z99"
    aid = Seats(server, server.http.post("/api/aids", json={"aid": "levant/companion"}).json())
    for refused, cause in [
        (upload(server, old), "played under other rules"),
        (upload(server, altered), "step 3 cannot be played"),
        (aid, "an aid, not a game"),
    ]:
        answer = refused.post("review", None)
        assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)


def test_the_queue_is_short_and_one_visitor_cannot_fill_it():
    async def crowd():
        desk = Desk("hints", MOST_WAITING)
        async with AsyncExitStack() as stack:
            for visitor in "aabbcc":
                await stack.enter_async_context(desk.turn(visitor))
                if visitor == "b":
                    with pytest.raises(HTTPException, match="429"):
                        await stack.enter_async_context(desk.turn("a"))
            with pytest.raises(HTTPException, match="429"):
                await stack.enter_async_context(desk.turn("d"))
        async with desk.turn("a") as worker:
            assert worker in desk.pool.workers

    asyncio.run(crowd())


def test_searches_leave_a_worker_free_and_unattended_ones_take_turns(monkeypatch):
    game, thinking = sandtable.new_game("gazala/rush", seed=1), []

    async def ask(self, job, player, question):
        thinking.append(player)
        if player != "scripted":
            await asyncio.Event().wait()
        return game.legal_actions()[0].text

    monkeypatch.setattr(Worker, "start", lambda self: None)
    monkeypatch.setattr(Worker, "ask", ask)
    monkeypatch.setattr("os.cpu_count", lambda: 3)

    async def crowd():
        computer = Computer()
        asked = [("search", False)] * 9 + [("search-quick", True)] * 9
        tasks = [asyncio.create_task(computer.choose(name, game, by)) for name, by in asked]
        await asyncio.sleep(0)
        await asyncio.wait_for(computer.choose("scripted", game), 15)
        assert thinking == ["search", "search-quick", "search-quick", "scripted"]
        for task in tasks:
            task.cancel()

    asyncio.run(crowd())
