import json
from random import Random

from playwright.sync_api import expect

import sandtable
from tests.browser.access import serious_findings
from tests.browser.hands import PHONE, SETTLED, Finger, Keys, Mouse, play, sensible
from tests.serving import Seats


def test_a_whole_game_against_the_computer_by_clicking(server, visit):
    page = visit(server, "/")
    # With a seed, a failure here can be played again.
    page.route(
        "**/api/games",
        lambda route: route.continue_(post_data=route.request.post_data_json | {"seed": 1}),
    )
    page.get_by_role("button", name="Start").click()
    page.get_by_role("button", name="Deploy for me").click()
    page.wait_for_selector("#turns [aria-current]")
    game_id = page.url.rsplit("/", 1)[1]
    tokens = json.loads(page.evaluate(f"localStorage['sandtable.seats.{game_id}']"))
    game = Seats(server, {"id": game_id, "tokens": tokens, "invites": {}})
    assert game.view()["seats"] == {"allies": "human", "axis": "scripted"}

    verbs = play(Mouse(page), game, sensible(game, Random(1), 0.15))

    assert {"advance", "fire", "march"} <= verbs
    view = game.view()
    verdict = {"allies": "You won.", "axis": "The Axis won.", None: "A draw."}[view["winner"]]
    expect(page.locator("#result h2")).to_have_text(verdict)
    scores = [str(view["scores"][side]) for side in ("allies", "axis")]
    expect(page.locator("#result .final strong")).to_have_text(scores)
    page.get_by_role("button", name="Play the other side").click()
    expect(page.locator(".seat.axis")).to_have_text("Your move")


def test_two_people_play_boxes_on_one_phone_from_its_set_up_to_its_result(server, visit):
    """A finger gives the first order of each kind, and all of the last ones."""
    options = {"north": "allies", "allies_group": "free-french", "axis_group": "ariete"}
    game = server.new_game("gazala/clearing-the-boxes", seed=2, options=options)
    twin = sandtable.new_game("gazala/clearing-the-boxes", seed=2, options=options)
    random, orders = Random(2), []
    while not twin.over:
        orders.append((twin.to_act, twin.scenario.scripted(twin.position, random).text))
        twin.apply(orders[-1][1])
    page = visit(server, f"/games/{game.id}", PHONE)
    finger, verbs = Finger(page), set()

    for step, (side, text) in enumerate(orders):
        if text.split()[:2][-1] in verbs and step < len(orders) - 8:
            game.post("actions", side, step=step, action=text).raise_for_status()
        else:
            offer = next(each for each in game.view(side)["actions"] if each["text"] == text)
            verbs |= play(finger, game, lambda view, offer=offer: offer, 1)

    assert {"commit", "deploy", "join", "call", "enter", "advance", "to", "fire"} <= verbs
    scores = [str(twin.scores[side]) for side in ("allies", "axis")]
    expect(page.locator("#result .final strong")).to_have_text(scores)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert serious_findings(page) == []


def test_a_whole_game_of_ambush_and_its_review_by_keyboard(server, visit):
    game = server.new_game(
        "gazala/across-the-ridge", allies="scripted", seed=3, options={"north": "axis"}
    )
    page = visit(server, f"/games/{game.id}")
    page.wait_for_selector(SETTLED)
    verbs = play(Keys(page), game, sensible(game, Random(3), 0.1))
    assert {"commit", "ambush", "advance", "fire"} <= verbs
    expect(page.locator("#result")).to_be_visible()
    for key in ("Shift+Tab", "Shift+Tab", "Enter", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("#review")).to_have_attribute("data-at", "1")
    page.keyboard.press("Escape")
    expect(page.locator("#map")).to_be_focused()
