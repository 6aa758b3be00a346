"""The computer's levels, a hint, and the coach's part of a review, in a real browser."""

from random import Random

import pytest
from playwright.sync_api import expect

import sandtable
from tests.browser.access import serious_findings
from tests.browser.hands import LAPTOP, PHONE
from tests.playing import played


def opened(server, visit, game, device=LAPTOP, **seats):
    made = server.http.post("/api/games/upload", json=game.record(), params=seats).json()
    return visit(server, f"/games/{made['id']}", device)


def scripted_until(scenario, wanted):
    game, random = sandtable.new_game(scenario, seed=3), Random(1)
    while wanted not in (action := game.scenario.scripted(game.position, random)).text:
        game.apply(action)
    return game


def test_a_level_is_picked_and_shown_and_its_hint_is_asked_for_and_played_by_key(server, visit):
    page = visit(server, "/")
    expect(page.get_by_role("radio", name="Easy")).to_be_checked()
    page.get_by_role("radio", name="Medium").check()
    page.click(".start")
    expect(page.locator("#level")).to_have_text("The computer (Medium) has the Axis.")
    page.wait_for_selector("body[data-state=deciding]")
    page.keyboard.press("?")
    expect(page.locator("#advice .chances")).to_contain_text("You win")
    expect(page.locator(".advised circle").first).to_be_attached()
    place = page.locator("#advice .order").inner_text().split()[-1]
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text(place)
    expect(page.locator("#advice")).to_be_hidden()
    expect(page.locator(".advised circle")).to_have_count(0)
    page.goto("/games")
    expect(page.locator("#games li").first).to_contain_text("against the computer (Medium)")


@pytest.mark.parametrize(
    ("scenario", "order", "device", "picks"),
    [("levant/litani", "join", PHONE, 2), ("kasserine/gap", "ask turn", LAPTOP, 1)],
)
def test_one_press_plays_all_of_a_hint(server, visit, scenario, order, device, picks):
    game = scripted_until(scenario, order)
    other = "axis" if game.to_act == "allies" else "allies"
    page = opened(server, visit, game, device, **{other: "scripted"})
    page.click("#ask-hint")
    expect(page.locator("#advice .brass")).to_be_in_viewport()
    shown = page.locator("#advice .order li").count()
    assert shown >= picks
    page.click("#advice .brass")
    page.wait_for_function(f"() => Number(document.body.dataset.step) >= {shown}")
    log = server.http.get(f"/api/games/{page.url.split('/')[-1]}").json()["log"]
    given = [step for step in log if step["n"] >= len(game.history().steps)][:shown]
    assert [step["side"] for step in given] == [game.to_act] * shown
    assert given[0]["action"] != "ask turn"


def test_the_graph_and_its_turning_points_lead_through_a_review(server, visit):
    game = played(3)
    game.resign("axis")
    page = opened(server, visit, game)
    expect(page.locator("#ask-hint")).to_be_hidden()
    page.click("#result-review")
    expect(page.locator("#debrief")).to_have_attribute("data-state", "done")
    expect(page.locator("#standing")).to_contain_text("%")
    expect(page.locator("#findings-summary")).to_contain_text("The dice favoured neither side")
    for _ in range(page.locator("#turning-points li").count()):
        page.keyboard.press("]")
    expect(page.locator("#verdict")).to_contain_text("the Axis resigned")
    box = page.locator("#graph").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + 2)
    expect(page.locator("#review")).to_have_attribute("data-at", "2")
    for point in ("#graph .point.resignation", "#turning-points li:last-child button"):
        page.keyboard.press("Home")
        expect(page.locator("#review")).to_have_attribute("data-at", "0")
        page.click(point)
        expect(page.locator("#review")).to_have_attribute("data-at", "4")
    page.get_by_text("The graph in figures").click()
    expect(page.locator("#findings-figures")).to_contain_text("At the end")
    assert serious_findings(page) == []
    page.keyboard.press("Escape")
    expect(page.locator("#findings")).to_be_hidden()
