from playwright.sync_api import expect

from tests.browser.access import serious_findings
from tests.browser.hands import PHONE
from tests.browser.test_companion_page import TABLET, settle, step, tap

HALL = {"viewport": {"width": 1920, "height": 1080}}
OVERFLOWING = """[...document.querySelectorAll('html, #steps, #page, #tabs, #columns > div')]
    .filter((each) => each.scrollWidth > each.clientWidth
        || (each.closest('#columns') && each.scrollHeight > each.clientHeight)).length"""
SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll('main *')]
    .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
# One round trip for each tap would take most of the test's time.
TAP_UNTIL = """async ([turn, title]) => {
    const text = (selector) => document.querySelector(selector).textContent;
    while (!text('#clock').startsWith(`Turn ${turn} `) || !text('#say > p').includes(title)) {
        if (document.querySelector('#next').disabled || text('#error')) throw text('#dock');
        document.querySelector('#next').click();
        while (document.body.ariaBusy === 'true') await new Promise((go) => setTimeout(go, 5));
    }
}"""


def until(page, turn, title):
    page.evaluate(TAP_UNTIL, [turn, title])


def unfold(page, title):
    page.locator("summary:visible", has_text=title).first.tap()


def put(page, objective, sides):
    control = step(page).get_by_role("group", name=f"{objective}: Sides in reach")
    control.get_by_role("button", name=sides).tap()
    settle(page)


def test_an_umpire_goes_from_turn_1_to_turn_40_on_a_phone(visit, server):
    page = visit(server, "/aids/kasserine/umpire", PHONE)
    say = page.locator("#say")
    tap(page, "Start")
    unfold(page, "Add an Axis commander")
    page.get_by_role("textbox", name="Name").fill("<b>Ann")
    tap(page, "X1 33rd")
    page.get_by_role("button", name="Add", exact=True).tap()
    expect(say).to_contain_text("<b>Ann takes a command.")
    tap(page, "Done", "Done", "Done")

    expect(page.locator("#next")).to_have_text("Roll for 2 flights")
    tap(page, "Rolled 2", "Rolled 2", "Undo", "Rolled 5")
    page.keyboard.press("2")
    expect(step(page).locator(".step", has_text="The Axis move")).to_be_focused()
    expect(step(page)).to_contain_text("Attacks with 3 planes")
    tap(page, "One shot down", "X1 33rd")
    expect(step(page)).to_contain_text("Attacks with 2 planes")
    unfold(page, "Blow the bridge")
    expect(page.get_by_role("button", name="Rolled 4")).to_be_visible()
    assert serious_findings(page) == []
    tap(page, "Rolled 4")
    expect(say).to_contain_text("blows the bridge")

    until(page, 5, "Which companies try to move?")
    expect(page.locator("#next")).to_have_text("Nobody moves")
    tap(page, "All of them")
    expect(page.locator("#next")).to_have_text("Roll 4 tests")
    tap(page, "All of them", "X1 33rd", "Rolled 3")
    unfold(page, "Lost?")
    tap(page, "Rolled 1", "Rolled 6", "Rolled 2")
    expect(say).to_contain_text("strays 2″ right")
    tap(page, "A quiet night")
    expect(step(page)).to_contain_text("Wet weather")

    until(page, 12, "The Axis move")
    put(page, "Pass", "Axis")
    tap(page, "X1 33rd")
    until(page, 15, "Which flights appear?")
    tap(page, "Rolled 1", "Rolled 6", "Rolled 1", "Rolled 6", "Rolled 1", *["Rolled 4"] * 3)
    expect(say).to_contain_text("2nd Luftwaffe loses 3 planes, none left")
    until(page, 17, "Night falls")
    expect(step(page)).to_contain_text("Exhausted if they move or shoot: X1 33rd")
    tap(page, "A quiet night")

    address = page.url
    page.goto("/games")
    entry = page.locator("#games li", has_text="Turn 23").first
    entry.get_by_role("link", name="Resume").tap()
    expect(step(page)).to_contain_text("Day breaks")
    for tab in page.locator("[data-tab]").all()[::-1]:
        tab.tap()
        assert page.evaluate(OVERFLOWING) == 0
    until(page, 30, "Night falls")
    tap(page, "A quiet night")
    expect(say).to_contain_text("A14 US 9th Division Artillery is due")

    hall = visit(server, f"{address}/hall", HALL)
    expect(hall.locator("#clock")).to_contain_text("Turn 36")
    expect(hall.locator(".forecast")).to_contain_text("2 h to play")
    expect(hall.locator("tr", has_text="X1 33rd")).to_contain_text("<b>Ann")
    assert hall.evaluate(OVERFLOWING) == 0
    assert hall.evaluate(SMALLEST_TEXT) >= 20
    assert serious_findings(hall) == []
    watcher = visit(server, f"{address}?watch", TABLET)
    expect(watcher.locator("summary", has_text="X1 33rd")).to_be_visible()
    watcher.close()
    until(page, 39, "The Allies move")
    put(page, "Thala", "Both")
    tap(page, "Done")
    for each in (page, hall):
        expect(each.locator("#clock")).to_have_text("Turn 40 · 1300, 22 Feb")
    expect(hall.locator("#prompt")).to_have_text("A draw, 3 to 3")
    expect(hall.locator("button, input, select")).to_have_count(0)

    hall.goto(f"{address}/sheets")
    expect(hall.locator("article h1")).to_have_count(6)
    hall.set_viewport_size({"width": 360, "height": 740})
    assert hall.evaluate("document.documentElement.scrollWidth") == 360
    for title in ("Other Axis companies", "Allied companies"):
        hall.get_by_role("checkbox", name=title).uncheck()
    assert hall.pdf(format="Letter").count(b"/Type /Page\n") == 4


def test_the_fullest_hall_display_fits_a_laptop(visit, server):
    page = visit(server, "/aids/kasserine/umpire", PHONE)
    tap(page, "Start")
    until(page, 1, "")
    hall = visit(server, f"{page.url}/hall", {"viewport": {"width": 1366, "height": 768}})
    # The forecast is longest when the game ends on another day, which depends on the hour.
    hall.locator(".forecast b").evaluate("(time) => (time.textContent = 'About Wed 10:00 AM')")
    assert hall.evaluate(OVERFLOWING) == 0
    hall.set_viewport_size(PHONE["viewport"])
    assert (hall.evaluate(OVERFLOWING), hall.evaluate(SMALLEST_TEXT)) == (0, 13)


def test_losses_a_correction_and_an_early_score_on_a_tablet(visit, server):
    page = visit(server, "/aids/kasserine/umpire", TABLET)
    page.get_by_text("The Gap").tap()
    page.get_by_label("What it keeps").select_option("losses")
    tap(page, "Start")
    until(page, 11, "The Axis shoot")
    unfold(page, "Record Allied losses")
    page.get_by_role("combobox", name="Platoon").select_option("a1c")
    tap(page, "Teams destroyed: plus", "Teams destroyed: plus")
    page.get_by_role("button", name="Record", exact=True).tap()
    expect(page.locator("#say")).to_contain_text("A1c HMG breaks")

    unfold(page, "A1a Rifle")
    destroyed = page.locator("#page").get_by_role("textbox", name="Destroyed")
    destroyed.fill("many")
    destroyed.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("must be a whole number")
    destroyed.fill("2")
    page.get_by_role("textbox", name="Note for the log").fill("Missed earlier")
    tap(page, "Save the changes")
    expect(page.locator("#say")).to_contain_text("Missed earlier")
    expect(page.locator("summary", has_text="A1a Rifle")).to_contain_text("5 of 7")

    page.tap("[data-tab=Score]")
    tap(page, "Score it now")
    expect(page.locator("#steps h2")).to_have_text("The Allies win, 2 to 0")
