"""Two people in two browsers."""

import signal

from playwright.sync_api import expect

from tests.browser.access import serious_findings
from tests.browser.hands import PHONE, SETTLED, LevantMouse, Mouse

WATCH_NOTICES = """
window.notices = [];
window.Notification = class { static permission = "granted"; constructor(t) { notices.push(t); } };
document.hasFocus = () => false;
"""
# Chromium's offline mode leaves sockets alone, so they are sent where the server refuses them.
CUT_SOCKETS = """
window.Real = WebSocket;
window.WebSocket = class extends Real { constructor(url) { super(url + "/nowhere"); } };
dispatchEvent(new Event("online"));
"""


def menu(page, name):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name=name).click()


def seated(server, visit, device=None):
    """Return the pages of a host who has the Allies, and of the friend who took the link."""
    host = visit(server, "/")
    host.locator("input[value='levant/litani']").check()
    host.get_by_label("A friend").check()
    host.get_by_role("button", name="Start").click()
    link = host.locator("#link").input_value()
    guest = visit(server, link, **({"device": device} if device else {}))
    expect(host.locator("#dialog")).to_be_hidden()
    expect(guest.locator("#open-chat")).to_be_visible()
    return host, guest, link


def pass_the_decision(page):
    page.wait_for_selector(SETTLED)
    step = page.locator("body").get_attribute("data-step")
    page.locator("#buttons [data-action=done]").click()
    page.wait_for_selector(f"body:not([data-step='{step}'])")


def test_two_browsers_play_through_a_disconnect_and_a_restart(own_server, visit):
    host, guest, _ = seated(own_server, visit)
    expect(host).to_have_title("Your move · The Litani · Sandtable")
    assert "#" not in guest.url

    guest.context.set_offline(True)
    guest.evaluate(CUT_SOCKETS)
    expect(guest.locator("#seat")).to_have_text("Offline")
    pass_the_decision(host)
    expect(guest.locator("#seat")).to_have_text("Offline")
    guest.evaluate("void (WebSocket = Real)")
    guest.context.set_offline(False)
    pass_the_decision(guest)

    host.wait_for_selector(SETTLED)
    own_server.stop(signal.SIGKILL)
    expect(host.locator("#seat")).to_have_text("Offline")
    own_server.start()
    for page in (host, guest, host):
        pass_the_decision(page)

    # The order arrives, and its answer does not.
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    host.route("**/actions?*", lose_the_answer)
    hands = Mouse(host)
    hands.choose("A05")
    hands.point(".dot[data-hex='0809']")
    for page in (host, guest):
        expect(page.locator("#log .entry[data-kind=move]")).to_have_count(1)
    record = own_server.http.get(f"/api{host.url.removeprefix(own_server.url)}/record").json()
    assert [step["action"] for step in record["steps"][1:]] == ["done"] * 5 + ["A05 move 0809"]
    assert sorted(stir["side"] for stir in record["dice"]["stirs"]) == ["allies", "axis"]


def test_a_returning_player_is_told_of_the_move_and_sees_what_is_new(server, visit):
    host, guest, link = seated(server, visit, PHONE)
    guest.wait_for_selector("body[data-state=waiting]")
    guest.evaluate(WATCH_NOTICES)
    pass_the_decision(host)
    guest.wait_for_selector(SETTLED)
    assert guest.evaluate("notices") == ["Your move"]
    pass_the_decision(guest)

    guest.goto("/games")
    expect(guest.locator("#games li").first).to_contain_text("Allies to move")
    host.wait_for_selector(SETTLED)
    host.locator("#picks .pick").first.click()
    expect(host.locator("#log")).to_contain_text("loaded onto an MSU")
    pass_the_decision(host)
    guest.reload()
    expect(guest.locator("#games li").first).to_contain_text("Your move")
    guest.get_by_role("link", name="Resume").first.click()
    guest.wait_for_selector(SETTLED)
    expect(guest.locator("#log .entry:has(+ .since)")).to_contain_text("loaded onto an MSU")

    stranger = visit(server, link)
    expect(stranger.locator("#dialog")).to_contain_text("That invitation is spent")
    expect(stranger.locator("#open-chat")).to_be_hidden()


def test_chat_a_moved_seat_a_resignation_and_a_rematch(server, visit):
    host, guest, _ = seated(server, visit)
    guest.locator("#open-chat").click()
    guest.locator("#chat-text").fill("<i>Bonne chance</i>")
    guest.keyboard.press("Enter")
    expect(host.locator("#unread")).to_have_text("1")
    host.locator("#open-chat").click()
    expect(host.locator("#chat-lines p")).to_have_text("<i>Bonne chance</i>")
    assert serious_findings(host) == []
    host.keyboard.press("Escape")

    menu(host, "Move your seat")
    phone = visit(server, host.locator("#link").input_value(), PHONE)
    expect(phone.locator("#seat")).to_have_text("Your move")
    expect(host.locator("#dialog")).to_contain_text("This page only watches")

    menu(phone, "Resign")
    phone.locator("#dialog").get_by_role("button", name="Resign").click()
    expect(guest.locator("#result h2")).to_have_text("You won.")
    guest.get_by_role("button", name="Offer a rematch").click()
    phone.get_by_role("button", name="Go to the rematch").click()
    expect(guest.locator(".seat.allies")).to_have_text("Your move")
    pass_the_decision(guest)
    expect(phone.locator(".seat.axis")).to_have_text("Your move")


def test_standing_instructions_and_handing_over_keep_the_game_going(server, visit):
    host, guest, _ = seated(server, visit)
    menu(guest, "Standing instructions")
    with guest.expect_response("**/instructions"):
        guest.get_by_label("Supply, fuel").select_option("computer")
    assert serious_findings(guest) == []
    guest.keyboard.press("Escape")
    menu(host, "Hand your seat")
    host.get_by_role("button", name="Hand it over").click()
    expect(guest.locator("#say")).to_contain_text("is attacked", timeout=30_000)
    expect(guest.locator("#deputies")).to_have_text("Computer has the Allies")
    menu(host, "Take your seat back")
    expect(host.locator("#hand")).to_have_text("Hand your seat to the computer")


def test_two_moves_undone_and_made_again_leave_both_with_the_same_board(server, visit):
    host, guest, _ = seated(server, visit)
    for page in (host, guest, host, guest, host):
        pass_the_decision(page)
    hands, moves = LevantMouse(host), guest.locator("#log .entry[data-kind=move]")

    def move(piece, hex, count):
        host.wait_for_selector(SETTLED)
        hands.choose(piece)
        hands.point(f".dot[data-hex='{hex}']")
        expect(moves).to_have_count(count)

    move("A05", "0809", 1)
    move("A06", "0607", 2)
    for count in (1, 0):
        host.locator("#undo").click()
        expect(moves).to_have_count(count)
    move("A05", "0707", 1)
    for piece in ("A05", "A06"):
        counter = f"#map [data-piece={piece}]"
        at = host.locator(counter).get_attribute("transform")
        expect(guest.locator(counter)).to_have_attribute("transform", at)
