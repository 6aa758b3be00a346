from datetime import datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.access import serious_findings
from tests.browser.hands import PHONE, SETTLED
from tests.campaign.club import NAMES, paused_day
from tests.campaign.desk import Event

ROSTER = Path(__file__).parents[1] / "fixtures/rosters/6-loose-spellings.csv"
LIVE = {"timeout": 10_000}


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def soon(page, selector):
    """Return a part of a live page, which is asked to refresh now instead of at its next poll."""
    page.wait_for_selector("[data-wired]")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    return page.locator(selector)


def test_a_day_with_an_organiser_two_phones_and_the_board(server, visit):
    desk = visit(server, "/")
    desk.on("dialog", lambda dialog: dialog.accept())
    desk.get_by_role("link", name="Club campaign").click()
    desk.wait_for_selector("[data-wired]")
    desk.fill("[name=start]", "2031-03-08T10:00")
    expect(desk.locator("[name=end]")).to_have_value("2031-03-08T17:30")
    for name, hours in (("start", 1), ("last_start", 8), ("end", 9)):
        desk.fill(
            f"[name={name}]", (datetime.now() + timedelta(hours=hours)).strftime("%Y-%m-%dT%H:%M")
        )
    press(desk, "Set up the day")
    desk.wait_for_selector("[data-wired] #roster")
    desk.get_by_label("A spreadsheet").set_input_files(ROSTER)
    expect(desk.locator("#preview")).to_be_focused()
    assert serious_findings(desk) == []
    press(desk, "Add these players")
    expect(desk.locator("#roster h2")).to_have_text("Roster of 8")
    public = urlsplit(desk.url).path.split("/desk/")[0]
    board = visit(server, public)

    phones, requested = {}, []
    for name, side, group in (("<b>Ann", "axis", "trieste"), ("=1+1", "allies", "free-french")):
        phone = phones[name] = visit(server, f"{public}/join", PHONE)
        phone.on("request", lambda request: requested.append(request.url))
        phone.get_by_label("Your name").fill("alice marlow")
        phone.select_option(f"[name={side}]", group)
        phone.get_by_text("Choices and army list").click()
        phone.get_by_label("Support weapons").first.select_option(index=1)
        press(phone, "Sign up")
        expect(phone.get_by_role("alert")).to_contain_text("Alice Marlow is already on the roster")
        phone.get_by_label("Your name").fill(name)
        press(phone, "Sign up")
        press(phone, "Check in")
        expect(phone.locator("#status")).to_contain_text("Play starts at")
    ann, other = phones.values()
    expect(ann.locator("[name=axis_support]")).to_have_value("1-at47")

    desk.get_by_role("link", name="Hall", exact=True).click()
    press(desk, "Start now")
    expect(ann.locator("h1")).to_contain_text("Axis, against =1+1.", **LIVE)
    expect(soon(board, "body")).to_contain_text("<b>Ann", **LIVE)
    expect(desk.locator(".tables .attention")).to_contain_text("Just paired")
    press(desk, "Close the event")
    expect(desk.get_by_role("alert")).to_contain_text("Still open: game 1")
    press(desk, "Pause pairing")
    expect(desk.get_by_role("button", name="Resume pairing")).to_be_visible()
    expect(desk.get_by_role("alert")).to_have_count(0)

    # What is typed outlives a refusal and the page's own updates.
    ann.get_by_label("<b>Ann, raw CP").fill("12")
    ann.get_by_label("=1+1, raw CP").fill("7.5")
    press(ann, "Send the result")
    expect(ann.get_by_role("alert")).to_contain_text("whole number from 0 to 99")
    server.http.post(f"{desk.url}/players/p1", data={"name": "Alice Lowe", "axis": "ariete"})
    expect(soon(ann, "#standings")).to_contain_text("Alice Lowe", **LIVE)
    expect(ann.get_by_label("<b>Ann, raw CP")).to_have_value("12")
    assert serious_findings(ann) == []
    ann.get_by_label("=1+1, raw CP").fill("6")
    expect(ann.locator("output")).to_contain_text("=1+1 3")
    press(ann, "Send the result")
    expect(soon(desk, "#standings")).to_contain_text("+12 unconfirmed", **LIVE)
    press(other, "That is right")
    expect(soon(desk, "#standings tbody tr b").first).to_have_text("12", **LIVE)
    expect(desk.locator("#last-result")).to_contain_text("<b>Ann 12")

    desk.get_by_role("link", name="Correct it").click()
    desk.get_by_text("Work them out").click()
    desk.locator(".score-sheet tbody tr").last.get_by_label("for =1+1").fill("3")
    expect(desk.get_by_label("<b>Ann, raw CP")).to_have_value("0")
    desk.get_by_label("Reason for the correction").fill("Recounted.")
    press(desk, "Save the correction")
    expect(soon(ann, "#standings tbody th").first).to_have_text("=1+1", **LIVE)

    press(desk, "Close the event")
    expect(soon(ann, "h1")).to_have_text("The day is over.", **LIVE)
    expect(soon(board, "body")).to_contain_text("Final", **LIVE)
    ann.get_by_role("link", name="Board").click()
    ann.get_by_role("link", name="Your page").click()
    expect(ann.locator("h1")).to_have_text("The day is over.")
    assert {urlsplit(url).netloc for url in requested} == {urlsplit(server.url).netloc}


def test_a_campaign_alone_opens_its_game_and_leads_back(server, visit):
    page = visit(server, "/campaigns")
    press(page, "Start against the computer")
    press(page, "Open the game")
    page.wait_for_selector(SETTLED)
    page.reload()
    expect(page.locator("#seat")).to_have_text("Your move")
    press(page, "Menu")
    page.get_by_role("link", name="Back to the campaign").click()
    expect(page.locator("h1")).to_contain_text("against Computer")


def test_an_update_neither_wipes_typed_scores_nor_lets_a_click_fall_on_another_game(server, visit):
    event = Event(server, "ABCD", games_in_all="2")
    north, south = event.seated(1)
    phone = visit(server, north, PHONE)
    phone.fill("[name=north]", "9")
    event.post(f"{south}/games/1/result", north="4", south="9")
    event.post(f"{event.seated(2)[0]}/games/2/result", north="4", south="9")
    expect(phone.get_by_role("button", name="That is right")).to_be_visible(**LIVE)
    expect(phone.locator("details [name=north]")).to_have_value("9")

    desk = visit(server, event.desk)
    # A second press, in the instant that game 2's button takes the place of game 1's.
    desk.evaluate("""document.addEventListener("refreshed", () => {
        const buttons = document.querySelectorAll("#attention button");
        if (buttons.length === 1 && !window.pressed) window.pressed = !buttons[0].click();
    })""")
    press(desk, "Confirm")
    expect(desk.get_by_role("alert")).to_contain_text("The page changed")
    assert [entry["game"] for entry in event.log("decided")] == [1]


def test_the_desk_takes_a_result_and_a_late_arrival_by_keyboard_and_keeps_its_place(server, visit):
    club = paused_day(NAMES[:4])
    club.seat(1, 2)
    club.report(3, club.seat(3, 4, table=2), 9, 6)
    desk = visit(server, club.save(server.data).desk)
    desk.wait_for_selector("[data-wired]")
    desk.get_by_text("Add a late arrival").press("Enter")
    assert serious_findings(desk) == []
    desk.keyboard.press("Tab")
    desk.keyboard.type("Late")
    desk.keyboard.press("Tab")
    desk.keyboard.press("ArrowDown")
    desk.locator("#late [name=name]").press("Enter")
    expect(desk.locator("#all-waiting")).to_contain_text("Late")
    expect(desk.get_by_text("Add a late arrival")).to_be_focused()

    desk.get_by_label("Hélène Carré, raw CP").press_sequentially("11")
    desk.keyboard.press("Tab")
    desk.keyboard.type("7")
    expect(desk.locator("#table-1 output")).to_contain_text("=Priya+Nair 4")
    desk.keyboard.press("Enter")
    expect(desk.locator("#game-1")).to_contain_text("Confirmed")
    expect(desk.locator("#table-1")).to_be_focused()
    server.http.post(f"{desk.url}/pause", data={"paused": "no"})
    expect(soon(desk, "main > header")).to_contain_text("Pause pairing", **LIVE)
    expect(desk.locator("#table-1")).to_be_focused()


def test_a_garbled_roster_is_mended_by_choosing_its_encoding(server, visit):
    desk = visit(server, f"{paused_day([]).save(server.data).desk}/players")
    desk.wait_for_selector("[data-wired]")
    content = "Name;Axis;Allies\nИван Петров;Ariete;".encode("cp1251")
    file = {"name": "club.csv", "mimeType": "text/csv", "buffer": content}
    desk.get_by_label("A spreadsheet").set_input_files(file)
    press(desk, "choose the encoding")
    desk.get_by_label("Its encoding").select_option(label="Cyrillic")
    press(desk, "Preview")
    expect(desk.get_by_label("Name in row 2")).to_have_value("Иван Петров")
