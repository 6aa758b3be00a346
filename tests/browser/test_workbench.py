import json
import shutil

import pytest
from playwright.sync_api import expect

from sandtable.campaign import exports
from tests.browser.access import serious_findings
from tests.browser.hands import PHONE, SETTLED
from tests.campaign.desk import Event

MARKUP = '<img src=x id=pwned>"*<b>'
HOSTILE = f"""base = "gazala/rush"
id = "gazala/hostile"
title = '{MARKUP}'
summary = '{MARKUP}'
victory.objectives.Oasis.name = '{MARKUP}'
map.labels.0.text = '{MARKUP}'
equipment.GRANT.name = '{MARKUP}'
groups.4-armoured.name = '{MARKUP}'
"""


@pytest.fixture
def shelf(server):
    folder = server.data / "scenarios"
    folder.mkdir(exist_ok=True)
    yield folder
    shutil.rmtree(folder)


def upload(page, name, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Upload a scenario").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_an_upload_is_checked_listed_and_played_with_its_names_as_text(server, visit, shelf):
    (shelf / "broken.toml").write_text(f"base = 'gazala/rush'\n'{MARKUP}' = 1")
    page = visit(server, "/workbench", PHONE)
    expect(page.locator(".faulty")).to_contain_text(f"Line 2 {MARKUP} Unknown key")
    bar = page.get_by_role("navigation", name="Main")
    assert bar.evaluate("bar => bar.scrollWidth <= bar.clientWidth")
    upload(page, "bad.toml", b'base = "gazala/rush"\nturns = 0')
    expect(page.get_by_role("alert")).to_contain_text("bad.toml:2: turns: ")
    assert [path.name for path in shelf.iterdir()] == ["broken.toml"]

    upload(page, "hostile.toml.txt", HOSTILE.encode("utf-16"))
    expect(page.get_by_role("link", name=f"Play: {MARKUP}")).to_be_visible()
    assert serious_findings(page) == []
    page.get_by_role("link", name=f"Play: {MARKUP}").click()
    card = page.locator(".game:has(:checked)")
    expect(card.locator("label:has(:checked)")).to_have_text(f"{MARKUP} Your own")
    expect(card.locator("svg[viewBox]")).to_have_count(1)
    assert page.locator("#pwned").count() == 0
    page.get_by_role("radio", name="Same screen").check()
    page.get_by_role("button", name="Start").click()
    page.wait_for_selector(SETTLED)
    expect(page.locator("svg text").filter(has_text=MARKUP).first).to_be_attached()
    assert page.locator("#pwned").count() == 0
    assert server.http.get("/workbench/download?scenario=gazala/hostile").text == HOSTILE


def test_only_the_host_uploads_and_nothing_is_overwritten(server, shelf):
    def send(content=HOSTILE, **headers):
        return server.http.post("/api/workbench/upload", content=content, headers=headers)

    assert send(via="1.1 proxy").status_code == 403
    assert send("#" * 5_000_001).status_code == 413
    assert send().json() == {"scenarios": ["gazala/hostile"]}
    assert "you already have" in send().json()["detail"]
    assert str(shelf) not in server.http.get("/workbench", headers={"via": "1.1 proxy"}).text
    path = shelf / "hostile" / "scenario.toml"
    assert server.http.get("/workbench/download", params={"scenario": str(path)}).status_code == 404


def test_a_campaign_keeps_its_copy_of_a_scenario_whose_file_is_gone(server, visit, shelf):
    # These rules take away a choice that the set's builder still offers.
    (shelf / "a.toml").write_text(HOSTILE + 'groups.ariete.units.5.stands = ["3 M13"]')
    event = Event(server, on_screen="on")
    page = visit(server, f"{event.desk}/settings")
    page.get_by_label("A spare table").select_option("gazala/hostile")
    page.get_by_role("button", name="Add the table").click()
    expect(page.locator("#table-6")).to_contain_text(MARKUP)
    (shelf / "a.toml").unlink()

    for table in range(1, 6):
        event.post(f"{event.desk}/tables/{table}", closed="yes")
    for name in "AB":
        army = {"axis": "ariete", "axis_tanks": "3-m14", "allies": "4-armoured"}
        event.post(f"{event.public}/join", name=name, **army)
    event.post(f"{event.desk}/players/check-in")
    event.wait_for("linked", 1)
    page.goto(f"{event.public}/briefing/6")
    expect(page.locator("svg[data-map]")).to_contain_text(MARKUP)
    expect(page.locator("main")).to_contain_text("North deploys")
    assert page.locator("#pwned").count() == 0
    day, _ = exports.load_event(server.http.get(f"{event.desk}/event.json").content)
    assert json.loads(day.grid_of(day.games[1]).rules().source)["title"] == MARKUP
