"""The first battles, the glossaries and the board in words."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import serious_findings
from tests.browser.hands import PHONE, SETTLED
from tests.browser.pupil import follow, follow_by_keys, read


def taught(server, visit, scenario, **more):
    game = server.new_game(scenario, seed=1, **more)
    return visit(server, f"/games/{game.id}#lesson=first"), game


def titles(cards):
    return {card["title"] for card in cards}


def handed_over(page):
    """Check that a real game is left, and return the board in words."""
    expect(page.locator("#lesson")).to_be_hidden()
    expect(page.locator(".beacon")).to_have_count(0)
    expect(page.locator("#seat")).to_have_text("Your move")
    expect(page.locator("#level")).to_contain_text("The computer (Easy)")
    page.locator("#skip").press("Enter")
    return page.get_by_role("dialog", name="The board in words")


def test_a_newcomer_is_led_from_the_home_page_through_gazala(server, visit):
    page = visit(server, "/")
    page.route(
        "**/api/games",
        lambda route: route.continue_(post_data={**route.request.post_data_json, "seed": 1}),
    )
    page.get_by_role("button", name="Learn Gazala").click()
    page.wait_for_url("**/games/*")
    before = follow(page, until="Order points")
    page.reload()
    assert read(page)["title"] == "Order points"

    before += follow(page, until="What the dice did")
    expect(page.locator("#announcer")).to_contain_text(re.compile("Allies: .* (fires at|shells)"))
    cards = before + follow(page)

    assert {"Place a unit", "Advance", "March", "Read the odds", "What the dice did"} <= titles(
        cards
    )
    assert len({card["text"] for card in cards if card["title"] == "Finish the turn"}) > 1
    odds = next(card["text"] for card in cards if card["title"] == "Read the odds")
    assert re.search(r"You roll \d+ di(c?e) needing \d.*\d+% to destroy", odds)
    words = handed_over(page)
    board = server.http.get(page.url.replace("/games/", "/api/games/")).json()["board"]
    unit = next(p for p in board["pieces"].values() if (p["side"], p["place"]) == ("allies", "map"))
    row = words.get_by_role("row", name=unit["title"]).first
    expect(row.get_by_role("cell").first).to_have_text(unit["hex"])
    expect(row).to_contain_text(re.compile(r"Nearest enemy: .*, \d+ hex(es)? (north|east|west)"))
    assert serious_findings(page) == []
    expect(words.locator("tbody tr")).to_have_count(len(board["pieces"]))
    row.get_by_role("button").click()
    expect(page.locator("#unit h2")).to_have_text(unit["title"])


def test_the_gazala_lesson_names_the_keys_that_follow_it(server, visit):
    page, _ = taught(
        server, visit, "gazala/vital-crossroads", axis="scripted", options={"north": "axis"}
    )

    cards = follow_by_keys(page, until="March")

    assert {"Place a unit", "Call for help", "Order points", "Advance"} <= titles(cards)
    assert not [card for card in cards if "Click" in card["ask"]]


def test_the_litani_is_taught_to_a_player_who_makes_a_move_of_their_own(server, visit):
    page, game = taught(server, visit, "levant/litani", axis="scripted")
    follow(page, until="March to the river")
    step = game.view()["step"]
    game.post("actions", "allies", step=step, action="A01 move 0810").raise_for_status()
    page.wait_for_selector(f"body[data-step='{step + 1}']:is({SETTLED})")

    cards = follow(page)

    assert cards[0]["title"] == "Units block the way"
    fought = next(
        e for s in game.view(since=0)["log"] for e in s["events"] if e["kind"] == "combat"
    )
    assert fought["result"] in next(c["text"] for c in cards if c["title"] == "What the die did")
    words = handed_over(page)
    expect(words).to_contain_text("hold Sidon, in 1011")
    expect(words.get_by_role("row", name="11 Commando")).to_contain_text("city, port")


def test_the_gap_is_taught_to_its_end(server, visit):
    page, game = taught(server, visit, "kasserine/gap", allies="scripted")

    cards = follow(page)

    assert {"Send a whole company", "Read the odds", "What the dice did"} <= titles(cards)
    given = " ".join(step.get("action", "") for step in game.view(since=0)["log"])
    assert re.search(r"X\d+ move .* next X\w+ shoot A", given)
    words = handed_over(page)
    expect(words).to_contain_text(re.compile(r"Pass, at \d+,\d+, is"))
    row = words.get_by_role("row", name=re.compile("^A1c"))
    expect(row).to_contain_text(re.compile(r"\d+,\d+.*Open ground"))


def test_a_term_explains_itself_to_a_finger_a_mouse_and_a_key(server, visit):
    game = server.new_game("gazala/vital-crossroads")
    page = visit(server, f"/games/{game.id}", device=PHONE)
    term, tip = page.locator("#say [data-term=reserve]"), page.get_by_role("tooltip")
    for ask in (term.tap, term.hover, term.focus):
        ask()
        expect(tip).to_contain_text("Units that are not on the map yet")
        expect(tip.get_by_role("link")).to_have_attribute("href", "/rules/gazala#14.3")
        page.keyboard.press("Escape")
        expect(tip).to_be_hidden()
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="Key and controls").tap()
    expect(page.locator("#glossary")).to_contain_text("Units that are not on the map yet")
    assert serious_findings(page) == []


@pytest.mark.parametrize("game", ["gazala", "levant", "kasserine"])
def test_every_term_and_lesson_cites_a_rule_that_exists(server, game):
    rules = set(re.findall(r'id="([^"]+)"', server.http.get(f"/rules/{game}").text))
    terms = re.findall(r'", "([^"]+)"\],\n', server.http.get(f"/assets/{game}/glossary.js").text)
    cards = re.findall(r'rule: "([^"]+)"', server.http.get(f"/assets/{game}/lessons/first.js").text)
    assert len(terms) > 40
    assert cards
    assert {*terms, *cards} <= rules
