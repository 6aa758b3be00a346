import re
import time

import pytest
from playwright.sync_api import expect

from sandtable.campaign import entries
from sandtable.server.campaigns.board import countdown
from tests.browser.access import serious_findings
from tests.browser.hands import PHONE
from tests.campaign.club import LONG_NAMES, NAMES, paused_day

SMALL = {"viewport": {"width": 1280, "height": 720}}
LARGE = {"viewport": {"width": 1920, "height": 1080}}

# Every piece of shown text that is too small, or strays from its card, its list or the screen.
FAULTS = """() => {
  const faults = [], root = document.documentElement;
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push("scrolls");
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode, parent = text.parentElement;
    if (!text.data.trim() || parent.closest("svg, [hidden]")) continue;
    if (parseFloat(getComputedStyle(parent).fontSize) < innerHeight / 54 - 0.01)
      faults.push(`small: ${text.data}`);
    const range = new Range();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    for (const holder of ["li", "[data-paged]", "section", "main"]) {
      const room = parent.closest(holder)?.getBoundingClientRect();
      if (room && (box.right > room.right + 2 || box.bottom > room.bottom + 2))
        faults.push(`outside ${holder}: ${text.data}`);
    }
  }
  return faults;
}"""


@pytest.mark.parametrize(("tables", "games"), [(5, 5), (5, 0), (6, 3), (8, 2), (8, 5)])
def test_ten_long_names_fit_on_one_page(server, visit, tables, games):
    club = paused_day(LONG_NAMES, tables)
    club.report(1, club.seat(1, 2), 9, 6)
    for game in range(games):
        club.seat(game + 1, 10 - game, table=game + 1)
    page = visit(server, club.save(server.data).public, SMALL)
    for device in (SMALL, LARGE):
        page.set_viewport_size(device["viewport"])
        page.evaluate("dispatchEvent(new Event('resize'))")
        assert page.evaluate(FAULTS) == []
        assert page.locator(".table:visible").count() == tables
        assert page.locator("#standings li:visible").count() == 10
        assert page.locator("#queue b:visible").count() == 10 - 2 * games


def test_a_large_event_turns_its_own_pages(server, visit):
    club = paused_day([*NAMES[:29], "W" * 80], 14)
    club.seat(1, 30, table=14)
    event = club.save(server.data)
    page = visit(server, "/static/favicon.svg", SMALL)
    page.clock.install()
    page.goto(event.public)
    seen = set()
    for _ in range(4):
        assert page.evaluate(FAULTS) == []
        shown = page.locator(".table:visible, #standings li:visible")
        seen |= set(shown.evaluate_all("items => items.map((item) => item.id)"))
        page.clock.fast_forward(8000)
    assert len(seen) == 14 + 30


def test_a_reloaded_board_shows_the_game_and_then_its_result(server, visit):
    club = paused_day()
    club.seat(3, 4, table=3)
    event = club.save(server.data)
    requests = []
    page = visit(server, event.public, SMALL)
    page.on("request", lambda request: requests.append(request.url))
    page.reload()
    expect(page.locator("#table-3 .seat")).to_have_text(
        ["<b>Bold</b> North · Axis", "=1+1 South · Allies"]
    )
    expect(page.locator("#table-3")).to_contain_text("25 min")
    club.report(3, 1, 9, 7)
    event.catch_up(club)
    expect(page.locator("#standing-p4")).to_contain_text("+6 unconfirmed", timeout=5000)
    expect(page.locator("#table-3")).to_contain_text("This table is free.")
    assert all(url.startswith(server.url) for url in requests)
    assert not any(key in page.content() for key in event.keys)
    assert serious_findings(page) == []

    page.context.set_offline(True)
    expect(page.locator("#lost")).to_be_visible(timeout=5000)


def test_our_map_shows_only_for_a_game_on_screen(server, visit):
    club = paused_day()
    club.seat(1, 2)
    club.do(entries.VenueSet, game=club.seat(3, 4, table=2), on_screen=True)
    event = club.save(server.data, {4: b"picture"})
    page = visit(server, event.public, SMALL)
    expect(page.locator("#table-2 .objective").first).to_be_attached()
    expect(page.locator("#table-2 .score")).to_have_text(["0", "0"])
    assert page.locator("[data-scenario]").count() == 1
    assert (
        page.locator("#table-4 img").get_attribute("src").startswith(f"{event.public}/pictures/4")
    )
    assert not any(key in page.content() for key in event.keys)


def test_the_queue_says_who_waits_and_why(server, visit):
    club = paused_day(NAMES[:3])
    club.seat(1, 2)
    club.do(entries.Paused, paused=False)
    page = visit(server, club.save(server.data).public, SMALL)
    expect(page.locator("#queue li")).to_have_text(
        "<b>Bold</b> 25 min Every remaining opponent is playing."
    )


def test_a_phone_with_a_wrong_clock_has_the_same_countdown(server, visit):
    club = paused_day(LONG_NAMES, 8)
    club.seat(1, 2)
    page = visit(server, club.save(server.data).public, PHONE)
    page.clock.set_fixed_time(time.time() + 3600)
    page.reload()
    expect(page.locator("#countdown b")).to_have_text("2 h 15 min left")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert page.locator("[data-paged] > [hidden]:not(#spare *)").count() == 0


def test_the_countdown_moves_from_deadline_to_deadline():
    start = 20_000 * 86_400 + 9 * 3600
    day = paused_day([], start=start, last_start=start + 3600, end=start + 7200).day
    assert [countdown(day, start + seconds) for seconds in (-1, 0, 3659, 3660, 7200)] == [
        ("Play starts at 09:00", "1 min to go"),
        ("Last start at 10:00", "1 h left"),
        ("Last start at 10:00", "Last call"),
        ("Play ends at 11:00", "59 min left"),
        ("Play ended at 11:00", "Time is up"),
    ]


def test_a_closed_event_shows_places_and_tie_breaks(server, visit):
    club = paused_day(LONG_NAMES)
    club.played(1, 2, 9, 2)
    club.played(3, 4, 9, 6)
    club.do(entries.Closed, closed=True)
    page = visit(server, club.save(server.data).public, SMALL)
    expect(page.locator("#winners li")).to_have_text([LONG_NAMES[0]])
    expect(page.locator("#final li").first).to_contain_text("Points difference")
    assert page.locator("#final li:visible").count() == 10
    assert page.locator("#join").count() == 0
    assert page.evaluate(FAULTS) == []


@pytest.mark.parametrize("sign_up", [True, False])
def test_the_way_to_join_shows_while_sign_up_is_open(server, sign_up):
    text = server.http.get(paused_day([], sign_up=sign_up).save(server.data).public).text
    assert bool(re.search(r'/join.*class="qr"', text, re.DOTALL)) == sign_up
