import csv
import html
import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from sandtable.campaign import entries, exports, formats
from sandtable.campaign.entries import Army
from tests.browser.hands import PHONE
from tests.campaign.club import paused_day

PAPERS = [
    f"/paper/{name}"
    for name in (
        "sign-in",
        "result-slips",
        "briefings",
        "score-sheets",
        "army-lists",
        "standings",
        "cross-table",
    )
]
DOWNLOADS = ["/standings.csv", "/games.csv", "/event.json"]
OWN_FORMAT = b"""
title = "Skirmish"
max_players = 10
total_points = 20
grids = [{ number = 1, title = "Ford" }]
groups = [
  { id = "a", name = "Raiders", side = "axis", coys = 1, units = ["Two trucks"] },
  { id = "b", name = "Guards", side = "allies", coys = 2 },
]
"""


@pytest.fixture(scope="module")
def event(server):
    club = paused_day()
    club.played(1, 2, 9, 7)
    club.report(3, club.seat(3, 4, table=2), 4, 3)
    club.seat(1, 5, table=3)
    return club.save(server.data)


def printed(page, size):
    return [each.extract_text() for each in PdfReader(io.BytesIO(page.pdf(format=size))).pages]


def words(server, path):
    answer = server.http.get(path)
    assert answer.status_code == 200
    text = re.sub(r"<[^>]*>", " ", answer.text.partition("<main")[2])
    return " ".join(html.unescape(text).split())


@pytest.mark.parametrize("size", ["A4", "Letter"])
def test_no_slip_is_split_and_no_page_is_blank(server, visit, event, size):
    page = visit(server, f"{event.desk}/paper/result-slips")
    counts = [
        (text.count("Result slip"), text.count("at the desk")) for text in printed(page, size)
    ]
    assert counts == [(5, 5)] * 4

    page.goto(f"{event.desk}/paper/sign-in")
    expect(page.locator("#loopback")).to_be_visible()
    pages = printed(page, size)
    assert [(text.count("Axis:"), text.count("http://")) for text in pages] == [(5, 5)] * 2

    for paper, count in (("briefings", 6), ("score-sheets", 5), ("army-lists", 10)):
        page.goto(f"{event.desk}/paper/{paper}")
        assert [text.count("Gazala in a day") for text in printed(page, size)] == [1] * count


def test_each_sign_in_slip_has_its_own_link(server, visit, event):
    page = visit(server, f"{event.desk}/paper/sign-in?player=p3")
    expect(page.locator(".slip h1")).to_have_text(["<b>Bold</b>"])
    link = f"{server.url}{event.public}/p/p3/{event.campaign.player_key('p3')}"
    expect(page.locator(".slip code")).to_have_text(link)


def test_by_default_nothing_of_the_reconstruction_is_printed(server, event):
    briefings = [f"{event.public}/briefing/{grid}" for grid in range(1, 6)]
    for path in [*briefings, *(event.desk + paper for paper in PAPERS[2:5])]:
        assert "data-scenario" not in server.http.get(path).text
        text = words(server, path)
        assert not re.search(r"rating \d|Firepower", text)
        # Equipment such as the L3 or a 15.5 cm gun is named like a hex or a rule.
        assert "army-lists" in path or not re.search(r"\b[A-L]\d{1,2}\b|\d\.\d", text)


def test_the_reconstruction_is_printed_on_request_with_nothing_from_elsewhere(server, visit):
    event = paused_day(reconstruction=True).save(server.data, {2: b"picture"})
    page = visit(server, f"{event.public}/briefing/1", PHONE)
    expect(page.locator(".objective")).to_have_text(["6"])
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{event.desk}/paper/briefings")
    expect(page.locator("[data-scenario]:not(:empty)")).to_have_count(4)
    assert page.locator("figure img").count() == 1
    assert all(url.startswith(server.url) for url in requests)
    assert "Firepower" in words(server, f"{event.desk}/paper/army-lists")


def test_an_army_list_follows_its_players_choices(server):
    asked = {"scenario": "gazala/rush", "options": {"axis_group": "15-panzer"}}
    fields = server.http.post("/api/options", json=asked).json()["fields"]
    field = [each for each in fields if each["side"] == "axis"][1]
    club = paused_day([])
    for number, choice in enumerate(field["choices"][:2], 1):
        army = Army(group="15-panzer", options={field["name"]: choice["value"]})
        club.do(entries.Enrolled, player=f"p{number}", name=f"N{number}", armies={"axis": army})
    path = f"{club.save(server.data).desk}/paper/army-lists?player="
    first, second = (words(server, path + each).partition("Led by")[2] for each in ("p1", "p2"))
    assert "Reece" in first
    assert first != second


def test_a_format_with_no_scenario_has_every_paper(server):
    event = paused_day(tables=1, format=formats.parse(OWN_FORMAT), reconstruction=True).save(
        server.data
    )
    text = " ".join(words(server, event.desk + paper) for paper in ["/paper", *PAPERS])
    assert "Two trucks" in text
    assert "10–10 draw" in text
    assert "Ford" in words(server, event.public) + words(server, f"{event.public}/briefing/1")


def test_results_are_printed_with_names_as_text(server, event):
    table = words(server, f"{event.desk}/paper/cross-table")
    assert "1. Hélène Carré × 9–6 playing 9 2. =Priya+Nair 6–9 × 6" in table
    assert "<b>Bold</b> *" in words(server, f"{event.desk}/paper/standings")


def test_exports_keep_accents_run_no_formula_and_hold_no_key(server):
    club = paused_day()
    club.played(1, 2, 9, 7)
    event = club.save(server.data, {1: b"\x89picture"})
    answers = [server.http.get(event.desk + path) for path in DOWNLOADS]
    for answer in answers:
        assert answer.headers["content-disposition"].startswith("attachment")
        assert not any(key in answer.text for key in [*event.keys, event.campaign.secret])
    for answer in answers[:2]:
        assert answer.content.startswith(b"\xef\xbb\xbf")
        cells = {cell for row in csv.reader(io.StringIO(answer.text)) for cell in row}
        assert {"Hélène Carré", "'=Priya+Nair"} <= cells
    day, pictures = exports.load_event(answers[2].content)
    assert (day.log, pictures) == (club.day.log, {1: b"\x89picture"})


def test_only_the_desks_key_opens_the_papers(server, event):
    for path in ["/paper", "/network", *PAPERS, *DOWNLOADS]:
        for key in ("0" * 20, event.campaign.player_key("p1")):
            assert server.http.get(f"{event.public}/desk/{key}{path}").status_code == 403


def test_what_does_not_exist_is_refused(server, event):
    assert server.http.get(f"{event.public}/briefing/6").status_code == 404
    assert server.http.get(f"{event.desk}/paper/sign-in?player=p99").status_code == 404
    assert server.http.get(f"{event.desk}/paper/result-slips?count=0").status_code == 422
