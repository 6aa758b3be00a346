import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.access import serious_findings
from tests.browser.hands import PHONE, SETTLED, Finger, Mouse, sensible, swipe
from tests.games.gazala.scene import Scene


def played_until(server, wanted, **seats):
    """Return a game of Rush, played over HTTP up to the first view that is wanted."""
    game = server.new_game(seed=3, options={"north": "axis"}, **seats)
    choose = sensible(game, Random(1), 0)
    while not wanted(view := game.my_turn()):
        game.post("actions", view["side"], step=view["step"], action=choose(view)["text"])
    return game, view


def first_impulse(view):
    return view["board"]["phase"] == "Orders"


def find(view, **keys):
    return next(each for each in view["actions"] if keys.items() <= each.items())


@pytest.fixture
def opened(server, visit):
    def open_at(wanted, *device):
        game, view = played_until(server, wanted)
        page = visit(server, f"/games/{game.id}", *device)
        page.wait_for_selector(SETTLED)
        return game, view, page

    return open_at


def overlap(a, b):
    return all(
        a[p] < b[p] + b[s] and b[p] < a[p] + a[s] for p, s in (("x", "width"), ("y", "height"))
    )


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_odds_come_before_dice_and_the_log_shows_the_roll(opened):
    game, view, page = opened(
        lambda v: not v["mover"] and any(a.get("mode") == "Fire" for a in v["actions"])
    )
    shot, mouse = find(view, mode="Fire"), Mouse(page)
    mouse.choose(shot["piece"])
    mouse.pick(shot)
    card = page.locator("#odds")
    expect(card.locator(".headline strong")).to_have_text(
        f"{shot['odds']['headline']['chance']:.0%}"
    )
    expect(card.locator(".bars li")).to_have_count(
        sum(outcome["chance"] > 0 for outcome in shot["odds"]["outcomes"])
    )
    for factor in shot["odds"]["factors"]:
        expect(card).to_contain_text(factor["label"])
    for piece in (shot["piece"], shot["target"]):
        assert not overlap(
            card.bounding_box(), page.locator(f"#map [data-piece='{piece}'] .face").bounding_box()
        )
    for kept in (".tools", "#rail"):
        assert not overlap(card.bounding_box(), page.locator(kept).bounding_box())
    assert game.view()["step"] == view["step"]
    assert serious_findings(page) == []

    mouse.point(f"#map [data-piece='{shot['target']}'] .face")
    entry = page.locator("#log [data-kind=attack]").first
    expect(entry).to_contain_text("fires at")
    expect(page.locator("#undo")).to_be_disabled()
    faces = game.view(since=view["played"])["log"][0]["events"][0]["rolls"][0]["faces"]
    expect(entry.locator(".roll").first).to_have_attribute(
        "aria-label", re.compile(", ".join(map(str, faces)))
    )
    with page.context.expect_page() as rulebook:
        entry.locator("a.rule").click()
    expect(rulebook.value.locator("h3:target")).to_contain_text("8.4")


def test_legal_hexes_are_lit_and_a_move_can_be_undone(opened):
    game, view, page = opened(first_impulse)
    move, mouse = find(view, mode="Advance"), Mouse(page)
    entries = page.locator("#log .entry").count()
    mouse.choose(move["piece"])
    legal = {
        a["hex"]
        for a in view["actions"]
        if a.get("piece") == move["piece"] and a.get("mode") == "Advance"
    }
    lit = page.locator("#map .dot:not(.far, .chancy)").evaluate_all(
        "dots => dots.map(d => d.dataset.hex)"
    )
    assert set(lit) == legal
    assert page.locator("#map .unseen").get_attribute("d")
    mouse.pick(move)
    expect(page.locator("#log .entry").first).to_contain_text(f"advances to {move['hex']}")
    page.wait_for_selector(SETTLED)
    page.keyboard.press("Control+z")
    expect(page.locator("#log .entry")).to_have_count(entries)
    assert game.view()["board"] == view["board"]


def test_one_pick_of_a_far_hex_rolls_the_march_and_makes_it(opened):
    game, view, page = opened(first_impulse)
    march, mouse = find(view, label="March"), Mouse(page)
    mouse.choose(march["piece"])
    hex = page.locator("#map .dot.far").first.get_attribute("data-hex")
    mouse.point(f".dot[data-hex='{hex}']")
    assert game.view()["step"] == view["step"]
    mouse.point(f".dot[data-hex='{hex}']")
    # The roll, the move and any dust are one line, and Undo brings back the roll's own.
    lines = page.locator("#log .entry:visible")
    expect(lines.first).to_contain_text(f"marches to {hex}")
    expect(lines.first.locator(".roll")).to_contain_text("March")
    expect(lines.filter(has_text="marches")).to_have_count(1)
    page.wait_for_selector(SETTLED)
    page.click("#undo")
    expect(lines.first).to_contain_text(re.compile("marches (slowly|at full speed)"))


def test_a_drag_gives_a_march_at_once_but_only_aims_a_shot(opened):
    def drag(piece, selector):
        page.locator(f"#map [data-piece='{piece}'] .face").hover(force=True)
        page.mouse.down()
        page.mouse.move(700, 400)
        page.locator(selector).first.hover(force=True)
        page.mouse.up()

    game, view, page = opened(
        lambda v: not v["mover"] and any(a.get("mode") == "Fire" for a in v["actions"])
    )
    shot, march = find(view, mode="Fire"), find(view, label="March")
    drag(shot["piece"], f"#map [data-piece='{shot['target']}'] .face")
    expect(page.locator("#odds.pinned")).to_be_visible()
    assert game.view()["step"] == view["step"]
    page.keyboard.press("Escape")
    drag(march["piece"], "#map .dot.far")
    log = game.view(after=view["step"], since=view["played"])["log"]
    assert log[0]["action"] == march["text"]


def test_the_best_reaction_is_ready_to_fire_but_a_click_on_its_target_only_aims(opened):
    def shots(view):
        return [each for each in view["actions"] if view["mover"] and "range" in each]

    game, view, page = opened(lambda v: len({each["piece"] for each in shots(v)}) > 1)
    best = max(shots(view), key=lambda each: each["odds"]["headline"]["chance"])
    mouse = Mouse(page)
    mouse.pick(best)
    expect(page.locator("#buttons .brass")).to_have_attribute("data-action", best["text"])
    assert game.view()["step"] == view["step"]


def test_a_tie_can_be_left_to_the_computer_from_its_prompt(opened):
    game, view, page = opened(lambda view: view["prompt"]["rule"] == "V5")
    expect(page.locator("#buttons .brass")).to_contain_text("Go first")
    page.get_by_role("button", name="Stop asking").click()
    expect(page.locator("#log")).to_contain_text("settle a tie")
    assert game.view(after=view["step"])["step"] > view["step"]


def test_a_stack_that_must_retreat_has_one_units_hexes_lit_at_once(server, visit):
    scene = Scene(["F5: MIF"], ["F6: MIF, idle", "F6: 2 MTR"])
    scene.play("Coy assault F6 from F5", 4, 1, 1, 1, 1, 1)  # One hit, and none back.
    lit = """async (view) => {
      const { GazalaScreen } = await import("/assets/gazala/play.js");
      return [...GazalaScreen.prototype.newChoice.call({ view }, view.actions).hexes.keys()];
    }"""
    hexes = visit(server, "/games").evaluate(lit, scene.game.view("allies"))
    assert set(hexes) == scene.choices("Coy retreat") != set()


def test_a_unit_says_why_it_cannot_shoot_move_or_act(opened):
    _, view, page = opened(first_impulse)
    mouse, say = Mouse(page), page.locator("#say")
    piece = find(view, mode="Advance")["piece"]
    mouse.choose(piece)
    mouse.point(f"#map [data-piece='{next(iter(view['notes'][piece]['targets']))}'] .face")
    expect(say).to_contain_text("is out of range")
    map_box = page.locator("#map").bounding_box()
    far_row = 0.22 if view["side"] == "allies" else 0.78
    mouse.at(map_box["x"] + map_box["width"] * 0.2, map_box["y"] + map_box["height"] * far_row)
    expect(say).to_contain_text("hexes away")
    mouse.press(f"#trays [data-piece^='{view['side']}']")
    expect(say).to_contain_text("is in reserve")


def test_a_finger_pans_the_map_only_previews_an_order_and_closes_the_rail(opened):
    game, view, page = opened(first_impulse, PHONE)
    move, finger = find(view, mode="Advance"), Finger(page)
    before = page.locator("#map").get_attribute("viewBox")
    swipe(page, (100, 400), (150, 400), (200, 400), (130, 400))
    expect(page.locator("#map")).not_to_have_attribute("viewBox", before)
    finger.choose(move["piece"])
    finger.pick(move)
    finger.pick(move)
    expect(page.locator("#buttons .brass")).to_have_text(re.compile(move["label"]))
    end = middle(page, f".dot[data-hex='{move['hex']}']")
    finger.point(f"#map [data-piece='{move['piece']}'] .face")
    expect(page.locator("#buttons .brass")).to_have_count(0)
    start = middle(page, f"#map [data-piece='{move['piece']}'] .face")
    swipe(page, start, (200, 300), end)
    expect(page.locator("#buttons .brass")).to_have_text(re.compile(move["label"]))
    assert game.view()["step"] == view["step"]
    assert not overlap(page.locator(".tools").bounding_box(), page.locator("#map").bounding_box())
    for close in (page.locator("#close-rail").tap, lambda: finger.at(200, 150)):
        finger.press("#open-rail")
        expect(page.locator("#close-rail")).to_be_focused()
        close()
        expect(page.locator("#rail")).to_be_hidden()


def test_the_wheel_zooms_and_fit_brings_the_whole_map_back(opened):
    _, _, page = opened(first_impulse)
    whole = page.locator("#map").get_attribute("viewBox")
    page.mouse.move(600, 400)
    page.mouse.wheel(0, -100)
    expect(page.locator("#map")).not_to_have_attribute("viewBox", whole)
    page.get_by_role("button", name="Fit the map").click()
    expect(page.locator("#map")).to_have_attribute("viewBox", whole)


def test_the_computers_moves_are_shown_one_by_one_and_can_be_skipped(server, visit):
    game, _ = played_until(server, first_impulse, allies="scripted")
    page = visit(server, f"/games/{game.id}", motion="no-preference")
    page.wait_for_selector(SETTLED)
    while (view := game.my_turn())["board"]["turn"] < 3:
        game.post("actions", "axis", step=view["step"], action=view["actions"][-1]["text"])
    expect(page.locator("#say")).to_contain_text(
        re.compile("(advances|marches) to"), timeout=20_000
    )
    expect(page.locator("body")).to_have_attribute("data-state", "playing")
    page.keyboard.press("Space")
    expect(page.locator("body")).to_have_attribute("data-step", str(view["step"]))


def test_the_page_says_when_the_server_is_gone_and_plays_on_when_it_is_back(own_server, visit):
    game = own_server.new_game(options={"north": "axis"})
    page = visit(own_server, f"/games/{game.id}")
    page.wait_for_selector(SETTLED)
    own_server.stop()
    expect(page.locator("#seat")).to_have_text("Offline")
    own_server.start()
    page.wait_for_selector(SETTLED)
    Mouse(page).give(game.view("axis")["actions"][0])
    expect(page.locator("#seat")).to_have_text("Allies")


def test_a_march_into_danger_waits_for_the_player_after_its_roll(server, visit):
    game = server.new_game("gazala/clearing-the-boxes", seed=1, options={"north": "axis"})
    choose = sensible(game, Random(1), 0)

    def dangers(view):
        advances = {(a.get("piece"), a.get("hex")) for a in view["actions"]}
        return [
            (offer["piece"], hex)
            for offer in view["actions"]
            for lead in offer.get("leads", [])
            for hex in lead["hexes"]
            if lead["risky"] and lead["sure"] and (offer["piece"], hex) not in advances
        ]

    while not dangers(view := game.my_turn()):
        game.post("actions", view["side"], step=view["step"], action=choose(view)["text"])
    page, (piece, hex) = visit(server, f"/games/{game.id}"), dangers(view)[0]
    page.wait_for_selector(SETTLED)
    mouse = Mouse(page)
    mouse.choose(piece)
    mouse.point(f".dot.risky[data-hex='{hex}']")
    mouse.press("#buttons .brass")
    expect(page.locator(f"#buttons .brass[data-action$=' to {hex}']")).to_be_visible()
    assert game.view()["step"] == view["step"] + 1


def test_the_click_that_skips_an_animation_gives_no_order(server, visit):
    game, view = played_until(server, first_impulse)
    page = visit(server, f"/games/{game.id}", motion="no-preference")
    page.wait_for_selector(SETTLED)
    march = find(view, label="March")
    other = next(
        a["piece"] for a in view["actions"] if a.get("piece", march["piece"]) != march["piece"]
    )
    page.locator(f"#map [data-piece='{other}'] .face").hover(force=True)
    page.evaluate("() => { window.setTimeout = () => 0 }")  # The animation now waits to be skipped.
    view = game.post("actions", view["side"], step=view["step"], action=march["text"]).json()
    game.post("actions", view["side"], step=view["step"], action="pass")
    page.wait_for_selector("body[data-state=playing]")
    page.mouse.down()
    page.wait_for_selector(f"body[data-step='{view['step'] + 1}']")
    page.mouse.up()
    assert page.locator("#map .chosen").count() == 0
    assert game.view()["step"] == view["step"] + 1
