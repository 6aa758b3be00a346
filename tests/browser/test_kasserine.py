"""Kasserine on the play page, and the previews that it draws."""

import re
from math import dist
from random import Random
from statistics import fmean

import pytest
from playwright.sync_api import expect

import sandtable
from sandtable.bots.coach import hint
from sandtable.games.kasserine.screen.menus import ORDERS
from sandtable.games.kasserine.tutor.phrases import phrase
from tests.browser.access import serious_findings
from tests.browser.hands import DOUBLE_TAP, PHONE, swipe
from tests.browser.tabletop import Tabletop, give

UNEXPLAINED = """async (orders) => {
  const { termIn } = await import("/static/js/play/glossary.js");
  const { SWITCHES } = await import("/assets/kasserine/manner.js");
  const labels = [...orders, ...Object.values(SWITCHES).map(([label]) => label)];
  return labels.filter((label) => !termIn(label));
}"""


def opened(server, visit, actions, scenario="gap", allies="human", **device):
    game = server.new_game(f"kasserine/{scenario}", allies=allies, seed=1)
    give(game, *actions)
    page = visit(server, f"/games/{game.id}", **device)
    return page, Tabletop(page, game)


def in_the_gap(server, visit, **device):
    actions = ["A1a place 40,24", "done", "X4a place 21,29 column", "done"]
    return opened(server, visit, actions, **device)


def test_the_gap_to_its_end_by_dragging_and_clicking(server, visit):
    page, table = opened(server, visit, [], allies="scripted")
    expect(page.locator("#hint")).to_contain_text("take the Pass objective")
    assert table.drag("X4a", (21, 29)) == "X4a place 21,29"
    table.press("Accept")

    table.pull("X4a", (34, 30))
    expect(page.locator("#hint")).to_contain_text(re.compile(r"To 34,30, open ground\. [\d.]+″"))
    expect(page.locator("#glass .tape")).to_have_count(1)
    tanks = page.locator("#map [data-piece=X4a] .base").count()
    expect(page.locator("#glass .base.ghost")).to_have_count(tanks)
    assert table.sends(page.mouse.up) == "X4a move 34,30"
    expect(page.locator("#say")).to_contain_text("moving to 34,30")
    assert table.sends(page.get_by_label("Formation").select_option, "line").endswith("30 line")
    page.get_by_role("button", name="Whole company").click()
    page.get_by_role("button", name="Next company").click()
    assert table.press("To Pass") == "X2 move 43,24 gather"
    assert table.settle()["board"]["pieces"]["X2b"]["order"].startswith("move 45,22")
    assert table.drag("X2a", (33, 22)).startswith("X2 move ")

    shots = []
    while not (view := table.settle())["over"]:
        if view["stage"] == "shoot" and page.locator("#orders .unit").count():
            expect(page.get_by_role("button", name="Fire as ordered")).to_be_visible()
            unit = page.locator("#orders b").inner_text()
            menu = server.http.get(f"{table.game.path}/check", params={"action": f"pick {unit}"})
            for target in list(menu.json()["targets"])[:1]:
                table.click(target)
                expect(page.locator("#odds .headline")).to_contain_text("%")
                shots.append(table.sends(table.click, target))
            if table.settle()["stage"] != "shoot":
                continue
        if (view["stage"], view["board"]["turn"]) == ("move", 16):
            expect(page.locator("#say")).to_contain_text("Last turn")
        table.press("Move, then aim" if view["stage"] == "move" else "End turn")

    assert shots
    assert all(re.fullmatch(r"X\w+ shoot A\w+", shot) for shot in shots)
    verdict = {"axis": "You won.", "allies": "The Allies won.", None: "A draw."}[view["winner"]]
    expect(page.locator("#result h2")).to_have_text(verdict)
    expect(page.locator("#log")).to_contain_text("fires at")


def test_on_a_phone_a_drag_previews_and_the_brass_button_commits(server, visit):
    page, table = in_the_gap(server, visit, device=PHONE)
    step, seen = table.settle()["step"], page.locator("#map").get_attribute("viewBox")
    (x, y), (to_x, to_y) = table.spot("X4a"), table.spot((27, 30))
    swipe(page, (x, y), ((x + to_x) / 2, (y + to_y) / 2), (to_x, to_y))

    brass = page.locator("#buttons .brass")
    expect(brass).to_have_attribute("data-action", "X4a move 27,30")
    assert table.settle()["step"] == step
    assert page.locator("#map").get_attribute("viewBox") == seen
    assert page.evaluate("[scrollY, document.body.scrollWidth]") == [0, 390]
    assert table.sends(brass.tap) == "X4a move 27,30"

    page.locator("#zoom-fit").tap()
    table.tap("A1a")
    expect(page.locator("#odds h2")).to_have_text("X4a fires at A1a Rifle")
    assert serious_findings(page) == []
    page.wait_for_timeout(DOUBLE_TAP)
    assert table.sends(brass.tap) == "X4a fire at A1a"


def test_by_keyboard(server, visit):
    page, table = in_the_gap(server, visit)
    keys, brass = page.keyboard.press, page.locator("#buttons .brass")
    while not page.locator(".chosen[data-piece=X4a]").count():
        keys("n")
    keys("Shift+ArrowRight")
    keys("ArrowUp")
    expect(brass).to_have_attribute("data-action", "X4a move 27,30")
    assert table.sends(keys, "Enter") == "X4a move 27,30"
    assert table.sends(keys, "d") == "X4a move 27,30 double"
    keys("Control+z")
    expect(page.locator("#orders [data-key=D]")).to_have_attribute("aria-pressed", "false")
    page.get_by_label("Formation").focus()
    assert table.sends(keys, "ArrowDown") == "X4a move 27,30 line"
    expect(page.get_by_label("Formation")).to_be_focused()
    keys("Escape")
    keys("c")
    expect(page.locator("#orders [data-objective]")).to_be_visible()
    assert table.sends(keys, "1") == "X2 move 43,24 gather"
    keys("t")
    keys("w")
    expect(brass).to_have_attribute("data-action", re.compile("X2 assault A"))
    assert table.sends(keys, "Enter").startswith("X2 assault A")
    assert table.sends(keys, "s") == "next"
    assert table.settle()["board"]["pieces"]["X4a"]["teams"]["X4a.1"]["at"] == [27, 30]

    while not page.locator(".chosen[data-piece=X4a]").count():
        keys("n")
    keys("t")
    page.get_by_text("Choose each team's weapon").press("Enter")
    weapon = page.locator("#odds select").first
    silent = weapon.get_attribute("aria-label").split()[0]
    weapon.press("End")
    expect(brass).to_have_attribute("data-action", re.compile(rf"X4a shoot A\w+ {silent}=none"))
    expect(weapon).to_be_focused()
    assert serious_findings(page) == []
    table.sends(brass.press, "Enter")
    teams = table.settle()["board"]["pieces"]["X4a"]["teams"]
    shooters = [id for id, team in teams.items() if "shot" in team["states"]]
    assert shooters
    assert silent not in shooters
    expect(page.locator("#orders [aria-current]")).not_to_have_attribute("data-unit", "X4a")


def test_a_battery_is_given_its_aim_point_and_its_spotter(server, visit):
    actions = ["done", "done", "X4a move 30,28", "X4 fire hold", "X2 fire hold", "done", "next"]
    page, table = opened(server, visit, actions)
    page.locator("#orders [data-unit=A1e]").click()
    expect(page.locator("#glass .brackets").first).to_be_visible()
    table.click("X4a")
    page.get_by_role("button", name="Bombard", exact=True).click()
    page.get_by_label("Aim at").select_option("X4a.1")
    page.get_by_label("Spotter", exact=True).select_option("by A1HQ.1")
    expect(page.locator("#odds .factors")).to_contain_text("A1HQ.1")
    assert table.press("Bombard: X4a") == "A1e bombard X4a.1 by A1HQ.1"


def test_single_teams_refusals_and_the_ruler(server, visit):
    page, table = in_the_gap(server, visit)
    page.keyboard.down("Shift")
    table.pull("X4a.1", (40, 12))
    page.keyboard.up("Shift")
    expect(page.locator("#hint .refusal")).to_contain_text("mountain at 40,12 is impassable")
    page.mouse.move(*table.spot((24, 30)))
    assert table.sends(page.mouse.up) == "X4a.1 to 24,30"

    page.get_by_role("button", name="Ruler").click()
    table.pull((30, 28), (34, 31))
    page.mouse.up()
    expect(page.locator("#hint")).to_contain_text("5.0″, in sight")
    page.get_by_role("button", name="Sight").click()
    expect(page.locator("#map .hidden-ground")).to_have_count(1)


def test_an_assault_with_every_prompt(server, visit):
    actions = ["ask all", "A1a place 38,24", "done", "ask all", "X4a place 21,29 column", "done"]
    page, table = opened(server, visit, [*actions, "X4 fire hold", "X4a move 33,28", "done"])
    give(table.game, "A1+A2 fire hold", "done")
    table.settle()
    table.pull("X4a", "A1a")
    page.mouse.up()
    expect(page.locator("#odds")).to_contain_text("if the whole charge gets in")
    assert table.press("Assault: A1a") == "X4a assault A1a night"
    table.press("End turn")

    expect(page.locator("#odds h2")).to_contain_text("fires at X4a")
    while table.settle()["stage"] == "defend":
        assert table.press("Hold fire") == "no"
    expect(page.locator("#odds h2")).to_have_text("A1a counterattacks")
    table.press("Break off")
    expect(page.locator("#say")).to_contain_text("Assault won")
    assert table.sends(table.click, (33, 21)) == "advance 33,21"


def test_the_full_battle_from_its_minefield_to_an_air_strike(server, visit):
    page, table = opened(server, visit, [], "battle")
    page.get_by_role("button", name="Turn the minefield").click()
    assert table.sends(table.click, (34, 24)) == "mines 30,24 x"
    assert table.sends(table.click, (45, 33)) == "demolition 45,33"
    table.press("Accept")
    table.press("Accept")
    page.get_by_role("tab", name="Stops").click()
    assert table.sends(page.get_by_label("Air fights").click) == "ask air"
    page.get_by_role("tab", name="Timetable").click()
    expect(page.locator("#timetable")).to_contain_text("Turn 2. X4 Battalion Stotten arrives")

    play_until(table.game, lambda view: view["board"]["turn"] >= 2 and view["stage"] == "move")
    step = table.settle()["step"]
    expect(page.locator("#say")).to_contain_text("X4 arrives and needs a destination")
    page.get_by_role("button", name="End turn").click()
    expect(page.locator("#buttons .brass")).to_contain_text("End turn anyway")
    assert table.settle()["step"] == step
    assert table.drag("X4c", (20, 26)) == "X4 move 20,26"
    labels = page.evaluate(
        UNEXPLAINED, [label for stage in ORDERS.values() for _, label, _ in stage]
    )
    assert labels == []
    table.click("X4a")
    page.get_by_role("button", name="Choose entry").click()
    assert table.sends(table.click, (20, 22)) == "X4a enter 0,22"
    assert table.drag("X4a", (20, 28)) == "X4a move 20,28"

    view = play_until(table.game, lambda view: view["stage"] == "air_attack")
    table.settle()
    target = next(iter(view["menu"]["targets"]))
    table.click(target)
    expect(page.locator("#odds")).to_contain_text("under the template")
    expect(page.locator("#glass .template")).to_have_count(1)
    assert table.sends(table.click, target).startswith(f"strike {target}.")


def play_until(game, wanted):
    while not wanted(view := game.my_turn()):
        give(game, view["actions"][0]["text"])
    return view


def test_arrivals_with_no_destination_keep_their_counters_near_them(server, visit):
    page, table = opened(server, visit, ["done"] * 4, "battle")
    play_until(table.game, lambda view: view["board"]["turn"] >= 2 and view["stage"] == "move")
    table.settle()
    page.keyboard.press("e")
    assert table.sends(page.keyboard.press, "e") == "done"
    view = play_until(table.game, lambda view: view["board"]["turn"] >= 12)
    page.reload()
    page.keyboard.press("Space")
    table.settle()
    page.locator("#zoom-fit").click()
    for id, piece in view["board"]["pieces"].items():
        points = [t["at"] for t in piece.get("teams", {}).values() if t["place"] == "table"]
        if points:
            place = page.locator(f"#map [data-piece='{id}']").get_attribute("transform")
            x, y = (abs(float(n)) / 16 for n in re.findall(r"[-\d.e]+(?=[ )])", place)[:2])
            assert dist((x, y), map(fmean, zip(*points, strict=True))) < 6.01

    page.locator("#open-review").click()
    expect(page.locator("#review-open")).to_have_text(re.compile(r"\d+ events"))
    page.locator("#review-open").click()
    assert page.locator("#review-say").bounding_box()["height"] > 150


def test_air_fights_show_their_scores_and_the_bridge_is_spared_by_default(server, visit):
    actions = ["done", "done", "ask air", "ask bridge", "done", "ask air", "done"]
    page, table = opened(server, visit, actions, "battle")
    play_until(table.game, lambda view: view["stage"] == "bridge")
    table.settle()
    expect(page.locator("#buttons .brass")).to_have_attribute("data-action", "no")
    play_until(table.game, lambda view: "scores" in view["menu"])
    table.settle()
    expect(page.locator("#hint")).to_contain_text(re.compile(r"needs \d\+ against a"))


@pytest.mark.parametrize("scenario", ["gap", "battle"])
def test_previews_change_nothing_and_do_not_depend_on_the_dice(scenario):
    game = sandtable.new_game(f"kasserine/{scenario}", seed=1, options={"prompts": "all"})
    player, random, kinds = sandtable.new_player("scripted", 1), Random(1), set()
    for _ in range(120):
        if game.over:
            break
        action, before = str(player.choose(game)), game.scenario.save(game.position)
        for text in (action, str(random.choice(game.legal_actions()))):
            shown = game.scenario.preview(game.position, text)
            assert shown == game.scenario.preview(game.clone(seed=99).position, text)
            kinds |= set(shown)
        assert game.scenario.save(game.position) == before
        game.apply("next" if action == "done" and not game.setting_up else action)
    assert {"plans", "targets", "aims"} <= kinds


def test_a_previewed_move_is_the_move_that_is_made():
    game = sandtable.new_game("kasserine/gap", seed=1)
    for action in ("done", "X4a place 21,29 column", "done"):
        game.apply(action)
    (plan,) = game.scenario.preview(game.position, "X4a move 30,30 line now")["plans"]
    game.apply("X4a move 30,30 line now")
    teams = game.view()["board"]["pieces"]["X4a"]["teams"]
    assert not any(team["risk"] for team in plan["teams"].values())
    assert {id: t["at"] for id, t in plan["teams"].items()} == {
        i: t["at"] for i, t in teams.items()
    }


def test_a_hint_gives_the_odds_that_the_page_would_show():
    game = sandtable.new_game("kasserine/gap", seed=1)
    for action in ("done", "done", "X4a move 30,28", "next"):
        game.apply(action)
    opening = r"(\d platoons? will fire\. )?X\w+ fires at A.+: \d+% to destroy"
    assert re.match(opening, hint(game, playouts=1).reason)


def test_a_hint_names_its_objective_and_spares_a_platoon_on_foot_the_dismounting():
    game = sandtable.new_game("kasserine/gap", seed=1)
    for action in ("done", "done"):
        game.apply(action)
    said = phrase(game.position, "X2a move 43,24 unload").text
    assert said == "X2a Rifle/MG: move to Pass (43,24)"
