from playwright.sync_api import expect

from tests.browser.access import serious_findings
from tests.browser.hands import PHONE, SETTLED


def test_a_newcomer_sees_every_battle_and_one_brass_button_and_starts_by_keys(server, visit):
    page = visit(server, "/")
    expect(page.locator(".brass:visible")).to_contain_text(["Learn Gazala"])
    expect(page.locator(".brass:visible")).to_have_count(1)
    for battle in page.locator("[name=scenario]").all():
        expect(battle).to_be_in_viewport()

    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_focused()
    for key in ("Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("main :focus")).to_have_count(1)
    page.get_by_role("radio", name="The Litani").press("Space")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#chosen")).to_contain_text("The Road to Damascus. The first three turns")
    expect(page.locator("svg[data-scenario='levant/damascus'] .levant-map").first).to_be_visible()
    expect(page.locator(".brass:visible")).to_contain_text("Start")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("The Road to Damascus")


def test_the_sites_pages_fit_a_phone_and_each_rulebook_leads_to_the_others(server, visit):
    game = server.new_game("levant/litani")
    page = visit(server, "/nowhere", device=PHONE)
    expect(page.locator(".lede")).to_contain_text("There is no page at this address")
    for path in ("/", f"/games/{game.id}/dice", "/hosting"):
        page.goto(path)
        assert serious_findings(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.get_by_role("link", name="Rules", exact=True).tap()
    page.get_by_role("link", name="Levant 1941").tap()
    page.get_by_text("Chapters", exact=True).tap()
    page.get_by_role("link", name="9. Combat").tap()
    expect(page.get_by_role("heading", name="9. Combat")).to_be_in_viewport()


def test_the_builder_offers_a_groups_own_choices_and_the_game_gets_them(server, visit):
    page = visit(server, "/")
    page.get_by_role("radio", name="Into the Deep Desert").check()
    page.get_by_role("radio", name="Same screen").check()
    page.get_by_role("button", name="Build groups").click()
    axis = page.get_by_role("region", name="Axis")
    axis.get_by_label("Combat group").select_option("trieste")
    expect(axis.get_by_label("Guns").locator("option")).to_have_text(
        ["3 × 100/17 howitzer", "3 × 149/28 gun"]
    )
    page.locator("#builder-axis_detach_mtr").select_option("yes")
    expect(axis.locator(".units li").filter(has_text="3 × Mortar")).to_have_count(1)
    allies = page.get_by_role("region", name="Allies")
    allies.get_by_label("Reece unit").select_option("coy-5")
    expect(
        allies.locator(".units li").filter(has=page.locator("em", has_text="Reece"))
    ).to_contain_text("Universal Carrier")
    assert serious_findings(page) == []
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Start").click()
    page.wait_for_selector(SETTLED)

    view = server.http.get(page.url.replace("/games/", "/api/games/")).json()
    assert (view["scenario"], set(view["seats"].values())) == (
        "gazala/into-the-deep-desert",
        {"human"},
    )
    wanted = {"axis_group": "trieste", "axis_detach_mtr": "yes", "allies_reece": "coy-5"}
    assert wanted.items() <= view["options"].items()


def test_games_are_listed_resumed_and_deleted_after_a_restart(own_server, visit):
    own_server.new_game("gazala/rush", allies="scripted")
    own_server.stop()
    own_server.start()
    page = visit(own_server, "/")
    expect(page.locator("#resume")).to_contain_text("Rush is under way")
    page.get_by_role("link", name="Resume").click()
    expect(page.locator("#seat")).to_have_text("Your move")
    page.goto("/games")
    expect(page.locator("#games li")).to_contain_text("Axis against the computer")
    assert serious_findings(page) == []
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_text("No games yet")).to_be_visible()


def test_an_invited_player_takes_the_seat_and_anyone_else_only_watches(server, visit):
    game = server.new_game(allies="invite", options={"north": "allies"})
    guest = visit(server, f"/games/{game.id}#invite={game.invites['allies']}")
    expect(guest.locator("#seat")).to_have_text("Your move")
    assert "invite" not in guest.url
    watcher = visit(server, f"/games/{game.id}")
    expect(watcher.locator("#say")).to_have_text("You are watching. The Allies to play.")
    expect(watcher.locator("#buttons button")).to_have_count(0)
