from playwright.sync_api import expect

from tests.browser.hands import PHONE

TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True}


def settle(page):
    page.wait_for_selector("body[aria-busy=false]")


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).first.tap()
        settle(page)


def tick(page, times=1):
    for _ in range(times):
        page.tap("#next")
    settle(page)


def start(visit, server, device=PHONE):
    page = visit(server, "/aids/levant/companion", device)
    page.get_by_text("II July").tap()
    tap(page, "Start")
    return page


def step(page):
    return page.locator("[aria-current=step]")


def test_the_example_of_play_by_tapping_on_a_phone(visit, server):
    page = start(visit, server)
    tick(page, 5)
    page.get_by_role("combobox", name="Port").select_option("tripoli")
    tap(page, "205th Wellington")
    expect(step(page)).to_contain_text("No damage61.1%")
    expect(page.get_by_role("button", name="Rolled 4")).to_be_in_viewport(ratio=1)
    tap(page, "Rolled 4", "Rolled 4")
    expect(page.locator("#say")).to_contain_text("Tripoli falls to level 0, capacity 0.")

    tick(page)
    axis = step(page).get_by_role("region", name="Axis General Supply")
    expect(axis.locator("dd")).to_have_text(["17", "19", "2"])

    tap(page, "Skip the rest of Supply Status")
    expect(step(page)).to_contain_text("Convert dumps and MSUs")
    tap(page, "Skip…", "Skip this segment", "Roll for the crossing", "Skip ahead")
    tap(page, "Units: plus", "Rolled 4", "Rolled 5")
    expect(page.locator("#say")).to_contain_text("The unit Arrives at Beirut.")
    expect(page.locator("#say")).to_contain_text("The SP is Delayed.")

    tap(page, "Undo", "Rolled 4", "Rolled 6")
    expect(page.locator("#say")).to_contain_text("The SP is sunk")
    tap(page, "Undo")
    page.get_by_role("button", name="Roll", exact=True).tap()
    expect(page.locator("#say .die")).to_have_count(2)

    page.goto("/games")
    entry = page.locator("#games li").first
    expect(entry).to_contain_text("Table companion")
    expect(entry).to_contain_text("First Axis Operations: Transport")
    entry.get_by_role("link", name="Resume").tap()
    expect(step(page)).to_contain_text("Roll for the crossing")


def test_figures_are_edited_and_an_impossible_one_is_put_back(visit, server):
    page = start(visit, server)
    page.tap("[data-tab=Figures]")
    track = page.get_by_role("textbox", name="The capacity track of Beirut")
    track.fill("0 4 x")
    track.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("must be 1 to 9 whole numbers")
    expect(track).to_have_value("0 3 6 9")
    track.fill("0 4 10")
    page.tap("[data-tab=Ports]")
    expect(page.locator("#page .row").first).to_contain_text("Capacity 10")

    page.tap("[data-tab=Supply]")
    stocks = page.get_by_role("region", name="Axis supply points")
    stocks.get_by_text("Add SPs at a place").tap()
    stocks.get_by_role("textbox", name="Name or hex", exact=True).fill("<b>Rayak's")
    stocks.get_by_role("button", name="Add", exact=True).tap()
    expect(stocks.get_by_role("rowheader")).to_have_text(["Greece", "Homs", "<b>Rayak's"])

    for tab in page.locator("[data-tab]").all():
        tab.tap()
        too_wide = """[...document.querySelectorAll('html, #steps, #page, .grid')]
            .filter((each) => each.scrollWidth > each.clientWidth).length"""
        assert page.evaluate(too_wide) == 0

    page.get_by_role("textbox", name="Add a note").fill("Stopped for tea")
    page.keyboard.press("Enter")
    expect(page.locator(".log li")).to_have_count(4)
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Undo from here").last.tap()
    expect(page.locator(".log li")).to_have_count(1)


def test_a_second_device_carries_on_while_a_display_follows(visit, server):
    tablet = start(visit, server, TABLET)
    tap(tablet, "Menu", "Continue on another device")
    link, display = (tablet.input_value(each) for each in ("#link", "#display"))
    tap(tablet, "Close")
    phone, hall = visit(server, link, PHONE), visit(server, display)
    tap(phone, "G: Recovery Segment", "Ports recover", "Skip ahead")
    expect(step(tablet)).to_contain_text("raises Beirut to capacity 9, Tripoli to capacity 4")
    tick(phone)
    for page in (tablet, hall):
        expect(page.locator("#page .row").first).to_contain_text("Capacity 9")
    expect(hall.locator("#next")).to_be_hidden()
    expect(hall.locator(".control button:enabled")).to_have_count(0)
