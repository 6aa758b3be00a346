"""Levant on the play page."""

import re
from random import Random

from playwright.sync_api import expect

from tests.browser.access import serious_findings
from tests.browser.hands import PHONE, SETTLED, TICKED, Finger, Keys, LevantMouse, play, sensible


def settled(page, game):
    page.wait_for_selector(f"body[data-step='{game.view()['step']}']:is({SETTLED})")


def orders(game):
    return [step["action"] for step in game.view(since=1)["log"]]


def opened(server, visit, scenario, stage, **device):
    """Return a page on a game for two, in which everybody has passed until a stage."""
    game = server.new_game(scenario, seed=1)
    while (view := game.my_turn())["stage"] != stage:
        action = view["actions"][-1]["text"]
        game.post("actions", view["to_act"], step=view["step"], action=action).raise_for_status()
    page = visit(server, f"/games/{game.id}", **device)
    page.wait_for_selector(SETTLED)
    return page, game


def test_the_litani_against_the_computer_by_clicking(server, visit):
    game = server.new_game("levant/litani", axis="scripted", seed=2)
    page = visit(server, f"/games/{game.id}")

    verbs = play(LevantMouse(page), game, sensible(game, Random(1), 0.05))

    assert {"move", "support", "advance", "done"} <= verbs
    assert "attack 0910" in orders(game)
    verdict = {"allies": "You won.", "axis": "The Axis won."}[game.view()["winner"]]
    expect(page.locator("#result h2")).to_have_text(verdict)
    expect(page.locator("#result .verdict")).to_contain_text("Sidon")


def test_the_lesson_plays_the_example_with_its_dice(server, visit):
    page = visit(server, "/")
    page.get_by_role("button", name="Example of play").click()
    for part in range(1, 10):
        expect(page.locator("#lesson-step")).to_have_text(f"{part} of 10")
        if part == 5:
            expect(page.locator("#log")).to_contain_text("Tripoli falls to level 0, capacity 0")
            page.locator("#picks [data-action='V02 short']").click()
            expect(page.locator("#lesson h2")).to_have_text("Off the example")
            page.locator("#undo").click()
            expect(page.locator("#lesson-step")).to_have_text("5 of 10")
            page.reload()
        page.wait_for_selector(SETTLED)
        page.locator("#lesson-next").click()
    expect(page.locator("#unit")).to_contain_text("4 of 8")
    expect(page.locator("#log")).to_contain_text("SP is Delayed, and returns to Greece")
    record = server.http.get(f"/api/games/{page.url.rsplit('/', 1)[1]}/record").json()
    assert [die for step in record["steps"] for die in step["dice"]] == [4, 4, 4, 5]
    page.get_by_role("button", name="Play on").click()
    expect(page.locator("#lesson")).to_be_hidden()


def test_one_click_accepts_the_proposed_supply_and_the_overlay_says_who_is_short(server, visit):
    game = server.new_game("levant/ii-july", seed=1371)
    for action in ["done"] * 4 + ["Wellington bomb 1515", "done", "Wellington fly ME"]:
        view = game.my_turn()
        game.post("actions", view["to_act"], step=view["step"], action=action).raise_for_status()
    page = visit(server, f"/games/{game.id}")
    expect(page.locator("#say")).to_contain_text("2 more units must go short")
    expect(page.locator("#show-supply")).to_have_attribute("aria-pressed", "true")
    proposal = [each["text"] for each in game.my_turn()["proposal"]]

    page.get_by_role("button", name="Accept").click()

    expect(page.locator("#log")).to_contain_text("17 of 19")
    page.wait_for_selector(SETTLED)
    assert orders(game)[7:] == proposal
    page.get_by_role("tab", name="Supply").click()
    expect(page.locator("#supply")).to_contain_text("Axis: capacity 17 for 19 units")
    expect(page.locator("#supply")).to_contain_text("2 would go short")


def test_a_stack_opens_and_moves_together_by_a_chosen_route(server, visit):
    page, game = opened(server, visit, "levant/litani", "movement")
    hands = LevantMouse(page)
    hands.point("#map [data-piece=A01] .face")
    expect(page.locator(TICKED)).to_have_count(4)
    hands.point("#map [data-piece=A01] .face")
    boxes = [page.locator(f"#map [data-piece=A0{n}]").bounding_box() for n in (1, 2, 3, 4)]
    assert len({round(box["x"] / box["width"]) for box in boxes}) == 4
    hands.point("#map [data-piece=A01] .face")
    expect(page.locator(".cost:has([data-hex='0810']) text")).to_have_text("1")

    hands.point("#map [data-piece=V04] .face")
    hands.choose("A01")
    hands.button("Via")
    hands.point(".dot[data-hex='0608']")
    hands.button("With stack")
    expect(page.locator(".cost:has([data-hex='0809']) text")).to_have_text("1½")
    hands.point(".dot[data-hex='0809']")

    expect(page.locator("#log .entry[data-kind=move]")).to_have_count(4)
    assert sorted(orders(game)[-4:]) == [f"A0{n} move 0809 via 0608" for n in (1, 2, 3, 4)]
    page.wait_for_selector(SETTLED)
    page.locator("#undo").click()
    expect(page.locator("#log .entry[data-kind=move]")).to_have_count(0)

    # Acre holds a unit already, so it has room for one battalion and not for three.
    page.wait_for_selector(SETTLED)
    hands.choose("A01")
    expect(page.locator(".dot[data-hex='0608']")).to_have_count(1)
    hands.button("With stack")
    expect(page.locator(".dot[data-hex='0608']")).to_have_count(0)


def test_part_of_a_stack_moves_and_the_rest_stays_in_the_list(server, visit):
    page, game = opened(server, visit, "levant/litani", "movement")
    hands = LevantMouse(page)
    hands.point("#map [data-piece=A01] .face")
    assert serious_findings(page) == []
    for id in ("A01", "A02", "A04", "A02"):
        hands.press(f"#picks [data-member={id}]")
    hands.point(".dot[data-hex='0810']")

    expect(page.locator("#picks [data-member]")).to_have_text(
        [re.compile("2/27 Australian$"), re.compile("2/16 Australian$")]
    )
    assert orders(game)[-2:] == ["A01 move 0810", "A04 move 0810"]
    expect(page.locator(TICKED)).to_have_count(0)

    rest = server.http.get(f"{game.path}/check?action=done").json()["moves"]
    before, step = orders(game), game.view()["step"]
    hands.button("Move the rest")
    page.wait_for_selector(f"body[data-step='{step + len(rest)}']:is({SETTLED})")
    assert orders(game) == before + rest != before
    page.locator("#undo").click()
    expect(page.locator("#log .entry[data-kind=move]")).to_have_count(2)


def test_a_hex_out_of_reach_is_explained_with_its_rule(server, visit):
    page, _ = opened(server, visit, "levant/litani", "movement")
    hands = LevantMouse(page)
    hands.choose("A05")
    tyre, naqoura = (
        page.locator(f".dot[data-hex='{hex}']").bounding_box() for hex in ("0810", "0809")
    )
    hands.at(tyre["x"] + tyre["width"] / 2, 2 * tyre["y"] - naqoura["y"] + tyre["height"] / 2)
    expect(page.locator("#say")).to_contain_text("0811 is not a land hex in play. 2.4")


def test_on_a_phone_a_tap_previews_and_the_odds_come_before_the_attack(server, visit):
    page, game = opened(server, visit, "levant/litani", "movement", device=PHONE)
    hands, before = Finger(page), len(orders(game))
    hands.point("#map [data-piece=A01] .face")
    hands.press("#picks [data-member=A01]")
    hands.point(".dot[data-hex='0810']")
    assert len(orders(game)) == before
    hands.button("Move to Tyre")
    expect(page.locator("#undo")).to_be_enabled()
    hands.button("End movement")
    hands.press("#picks [data-action='attack 0910']")
    # 4 and as much support against 2 is 4:1, less one for the river.
    expect(page.locator("#odds .headline")).to_contain_text("one die on 3:1")
    expect(page.locator("#odds .factors")).to_contain_text("All cross the Litani")
    assert orders(game)[before:] == ["A01 move 0810", "done"]
    assert serious_findings(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_unit_moves_and_attacks_by_keyboard(server, visit):
    page, game = opened(server, visit, "levant/litani", "movement")
    hands = Keys(page)
    hands.choose("A01")
    page.keyboard.press("t")
    expect(page.locator("#buttons .brass")).to_contain_text("Move to Tyre")  # Next to the enemy.
    for text in ("A01 move 0810", "done", "attack 0910"):
        view = game.my_turn()
        hands.give(next(offer for offer in view["actions"] if offer["text"] == text))
        game.view(after=view["step"])
        settled(page, game)
        assert orders(game)[-1] == text
    page.get_by_role("button", name="Text", exact=True).press("Enter")
    row = page.get_by_role("row", name="2/14 Australian")
    expect(row).to_contain_text(re.compile(r"Tyre, 0810.*Next to the enemy in 0910, 0909\.$"))


def test_the_kinds_of_lit_hex_differ_in_more_than_hue(server, visit):
    page, _ = opened(server, visit, "levant/litani", "movement")
    looks = page.evaluate("""[...document.querySelectorAll("#help .cost .dot")].map((dot) => {
      const { fill, strokeDasharray } = getComputedStyle(dot);
      const [r, g, b] = fill.match(/\\d+/g).map(Number);
      return [0.21 * r + 0.72 * g + 0.07 * b > 128, strokeDasharray !== "none"];
    })""")
    # Plain, strategic and cut off: dark, light, and light with a broken rim.
    assert looks == [[False, False], [True, False], [True, True]]
