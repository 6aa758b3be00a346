"""Reviewing a game, playing on from it, uploading its record, and its dice page."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from sandtable.engine.history import board_after
from tests.browser.hands import PHONE
from tests.playing import played
from tests.serving import Seats

MARKUP = "<img id=injected src=x>"


def stored(server, record):
    return Seats(server, server.http.post("/api/games/upload", json=record).json())


def sit(visit, game, sides, **how):
    page = visit(game.server, "/games", **how)
    tokens = json.dumps({side: game.tokens[side] for side in sides})
    page.evaluate(
        "([key, value]) => localStorage.setItem(key, value)", [f"sandtable.seats.{game.id}", tokens]
    )
    page.goto(f"/games/{game.id}")
    return page


def at(page, step):
    expect(page.locator("#review")).to_have_attribute("data-at", str(step))


def choose_file(page, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content.encode()}
    page.set_input_files("#file", file)


def turn_starts(record):
    return [n for n, step in enumerate(record["steps"]) if "turn" in step["diff"]]


def test_a_game_of_older_rules_is_scrubbed_by_slider_buttons_keys_and_log(server, visit):
    record = played().record()
    steps, starts = record["steps"], turn_starts(record)
    for step in steps:
        step["rules"] = 0
    page = visit(server, f"/games/{stored(server, record).id}")
    page.click("#result-review")
    at(page, 0)
    expect(page.locator("#verdict")).to_contain_text("played under other rules")
    for n in (90, 30):
        page.locator("#review-slider").fill(str(n))
        at(page, n)
        pieces = board_after([json.dumps(step) for step in steps[: n + 1]])["pieces"]
        shown = page.eval_on_selector_all(
            "#map .piece", "all => all.map((each) => each.dataset.piece)"
        )
        assert set(shown) == {id for id, piece in pieces.items() if piece["place"] == "map"}
    silent = next(n for n, s in enumerate(steps) if s.get("action") == "pass" and not s["events"])
    page.locator("#review-slider").fill(str(silent))
    expect(page.locator("#review-say")).to_have_text(re.compile(r"The (Axis|Allies) pass\."))
    page.locator("#review-slider").fill("30")
    page.click("#review-on")
    at(page, 31)
    page.click("#review-turn-on")
    at(page, min(n for n in starts if n > 31))
    keys = [
        ("End", len(steps) - 1),
        ("PageUp", starts[-1]),
        ("ArrowLeft", starts[-1] - 1),
        ("Home", 0),
    ]
    for key, n in keys:
        page.keyboard.press(key)
        at(page, n)
    entry = page.locator("#log .entry:has(.rolls)").first
    entry.locator(".rolls").click()
    at(page, entry.get_attribute("data-n"))
    expect(entry).to_have_attribute("aria-current", "step")
    page.locator("#review-slider").fill(str(len(steps) - 3))
    page.locator("#review-slider").press("Space")
    at(page, len(steps) - 1)
    expect(page.locator("#review-play")).to_have_attribute("aria-label", "Play")
    page.click("#review-back")
    page.click("#review-branch")
    page.click("#seating-start")
    expect(page.locator("#seating-error")).to_contain_text("other rules")


@pytest.mark.parametrize("scenario", ["gazala/rush", "levant/litani"])
def test_a_review_takes_no_order_while_the_game_goes_on_behind_it(server, visit, scenario):
    game = stored(server, played(30, scenario).record())
    page = sit(visit, game, ["axis", "allies"], motion="no-preference")
    page.wait_for_selector("body[data-state=deciding]")
    game.play(Random(1), 3)  # The review begins while these are being shown.
    page.locator("#open-review").click()
    page.locator("#review-slider").fill("20")
    at(page, 20)
    page.on("request", lambda request: request.method == "POST" and orders.append(request.url))
    orders = []
    page.click("#tab-forces")
    page.locator("#forces .force-row").first.click()
    expect(page.locator("#unit header")).to_be_visible()
    page.locator("#map").click()
    for key in ("n", "t", "Enter", "a", "d", "e", "f", "p", "Control+z"):
        page.keyboard.press(key)
    expect(page.locator("#prompt")).to_be_hidden()
    game.play(Random(2), 4)
    expect(page.locator("#review-where")).to_contain_text("step 20 of 37")
    expect(page.locator("#review-news")).to_have_text("Your move")
    page.dblclick("#review-leave")
    page.wait_for_selector("body[data-state=deciding][data-step='7']")
    assert (orders, game.view()["step"]) == ([], 7)


def test_a_finished_game_is_played_on_against_a_friend_from_a_phone(server, visit):
    record = played().record()
    old = stored(server, record)
    page = visit(server, f"/games/{old.id}#step=60", device=PHONE)
    page.tap("#review-on")
    at(page, 61)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.tap("#review-branch")
    page.check("[name=side][value=axis]")
    page.check("[name=opponent][value=invite]")
    page.tap("#seating-start")
    page.wait_for_selector("#link")
    id = page.locator("body").get_attribute("data-id")
    view = server.http.get(f"/api/games/{id}", params={"since": 0}).json()
    assert view["seats"] == {"axis": "human", "allies": "invite"}
    assert [step["diff"] for step in view["log"]] == [step["diff"] for step in record["steps"][:62]]
    expect(page.locator("#seal-code")).to_have_text(view["dice"]["commitment"])


def test_the_dice_page_holds_the_game_to_what_this_browser_noted(server, visit):
    game = server.new_game(allies="invite")
    page = sit(visit, game, ["axis"])
    view = game.view()
    while not view["dice"].get("stirs"):
        page.wait_for_timeout(50)
        view = game.view()
    page.goto(f"/games/{game.id}/dice")
    expect(page.locator("#noted.good")).to_contain_text("agree with what this browser noted")
    key = f"sandtable.dice.{game.id}"
    noted = json.loads(page.evaluate("(key) => localStorage.getItem(key)", key))
    for part, words in (("entropy", "not what this browser sent"), ("commitment", "not the one")):
        other = json.dumps({**noted, part: "0" * 64})
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, other])
        page.reload()
        expect(page.locator("#noted.bad")).to_contain_text(words)
    expect(page.locator("#proof pre")).to_contain_text(f"--commitment {'0' * 64}")


def test_an_upload_refuses_a_damaged_file_and_asks_who_plays_an_unfinished_game(server, visit):
    game = played(40)
    text = json.dumps(game.record())
    page = visit(server, "/games")
    choose_file(page, text[:-50])
    expect(page.locator("#error")).to_contain_text("game.json was not opened. The file is damaged")
    choose_file(page, text)
    expect(page.locator(f"[name=side][value={game.to_act}]")).to_be_checked()
    page.click("#seating-start")
    page.wait_for_selector("body[data-state=deciding]")
    view = server.http.get(f"/api/games/{page.locator('body').get_attribute('data-id')}").json()
    assert (view["played"], set(view["seats"].values())) == (41, {"human", "scripted"})


def test_an_uploaded_records_text_stays_text_and_a_damaged_step_is_named(server, visit):
    game = played(40)
    game.resign("axis")
    record = game.record()
    record["scenario"].update(title=MARKUP, summary=MARKUP)
    record["steps"][10]["events"][0]["text"] = MARKUP
    record["steps"][12]["diff"]["pieces"]["ghost"] = {"place": "map", "hex": "A1"}
    record["steps"][13]["diff"]["pieces"]["ghost"] = None
    page = visit(server, "/games")
    choose_file(page, json.dumps(record))
    page.click("#result-review")
    for n, words in ((12, "damaged at this step"), (10, MARKUP)):
        page.locator("#review-slider").fill(str(n))
        expect(page.locator("#review-say")).to_contain_text(words)
    assert page.locator("#injected").count() == 0
    page.goto("/games")
    expect(page.locator("#games h2").first).to_have_text(MARKUP)
