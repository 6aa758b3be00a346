"""The print-and-play sheets, printed to PDF by a real Chromium."""

import io
import json
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from sandtable.engine import catalogue
from sandtable.engine.parts import part
from sandtable.engine.sheets import Sheets
from tests.browser.access import serious_findings

READY = "body[data-state=ready]"
POINTS = {"a4": (595, 842), "letter": (612, 792)}
MM = 96 / 25.4
CLIPPED = """() => [...document.querySelectorAll('.column, .track li, .leaf')].filter(
    (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1
).map((box) => box.textContent.slice(0, 60))"""


@pytest.mark.parametrize(
    ("scenario", "paper", "parts", "words"),
    [
        ("gazala/clearing-the-boxes", "letter", "map,tiles,counters,forces,reference", "Kill die"),
        ("levant/ii-july", "a4", "counters,forces,reference", "Combat Results Table"),
        ("kasserine/gap", "letter", "map,counters,forces,reference", "Template, 6″ square"),
    ],
)
def test_the_pdf_has_the_pages_shown_with_nothing_clipped(
    server, visit, scenario, paper, parts, words
):
    page = visit(server, f"/print?scenario={scenario}&paper={paper}&parts={parts}")
    page.wait_for_selector(READY)
    page.emulate_media(media="print", color_scheme="dark")
    assert page.evaluate(CLIPPED) == []
    assert page.locator(".leaf").first.evaluate("e => getComputedStyle(e).color") == "rgb(0, 0, 0)"
    assert page.locator("[data-part=reference]").count() in (1, 2)
    assert words in page.locator("#leaves").text_content()
    pages = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert len(pages) == page.locator(".leaf").count()
    sizes = {(round(each.mediabox.width), round(each.mediabox.height)) for each in pages}
    assert sizes == {POINTS[paper]}
    assert "Quick reference" in " ".join(pages[-1].extract_text().split())


def test_counters_fit_the_tiles_which_meet_and_follow_the_chosen_group(server, visit):
    page = visit(server, "/print?scenario=gazala/rush&paper=a4&parts=tiles,counters")
    page.wait_for_selector(READY)
    page.get_by_text("Axis: ").click()
    page.locator("[name=axis_group]").select_option("ariete")
    expect(page.locator("#leaves")).to_contain_text("Ariete: Ready and Idle")
    assert "axis_group=ariete" in page.url
    assert serious_findings(page) == []
    page.emulate_media(media="print")
    left, right = page.locator("[data-part=tiles]").all()

    def x(leaf, selector):
        box = leaf.locator(selector).first.bounding_box()
        return (box["x"] + box["width"] / 2) / MM

    def column(leaf, letter):
        return x(leaf, f".map-references text:text-is('{letter}')")

    hex_width = (column(left, "G") - column(left, "A")) / 6
    counter = page.locator(".cut").first.bounding_box()["height"] / MM
    assert counter == pytest.approx(16, abs=0.6)
    assert hex_width * (3**0.5 - 1) >= 16  # The largest square in a hexagon.
    wide = [leaf.locator("[role=img] > svg").get_attribute("width") for leaf in (left, right)]
    assert wide[0] == wide[1]  # Neither is a sliver.
    # With the crosses matched, the columns run on across the seam.
    across = x(left, ".cross") - column(left, "A") + column(right, "K") - x(right, ".cross")
    assert across == pytest.approx(10 * hex_width, abs=0.5)


def test_tiles_far_down_the_page_are_drawn_for_printing(server, visit):
    page = visit(server, "/print?scenario=kasserine/gap&paper=a4&parts=tiles")
    page.wait_for_selector(READY)
    labels = page.locator(".leaf").last.locator(".plan-label")
    assert labels.count() == 0
    page.pdf(page_ranges="1")
    assert labels.count() > 0


def test_a_tile_takes_only_the_lines_of_a_long_path_that_touch_it(server, visit):
    page = visit(server, "/print?scenario=gazala/rush&parts=reference")
    kept = page.evaluate("""async () => {
        const { Master } = await import("/static/js/print/master.js");
        const { svg } = await import("/static/js/dom.js");
        const d = Array.from({ length: 900 }, (_, i) => `M${i}00 0 ${i}10 0 ${i}10 9Z`).join("");
        const master = new Master({ layers: [svg("path", { d })] }, document.body);
        const [copy] = master.copy({ x: 500, y: 0, width: 20, height: 9 }, 1, "playing");
        return copy.firstChild.getAttribute("d");
    }""")
    assert kept == "M500 0 510 0 510 9Z"


def test_the_tiles_of_a_corner_of_levant_cover_only_the_play(server, visit):
    page = visit(server, "/print?scenario=levant/litani&paper=a4&parts=tiles")
    page.wait_for_selector(READY)
    expect(page.locator(".leaf")).to_have_count(2)  # The whole sheet would take four.
    expect(page.locator(".leaf").first).to_contain_text("Sidon")


def test_vast_relief_is_a_pattern_on_screen_and_single_hills_on_paper(server, visit):
    page = visit(server, "/print?scenario=gazala/rush&parts=reference")
    counts = page.evaluate("""async () => {
        const { drawRelief, stampRelief } = await import("/assets/levant/map/relief.js");
        const { grid } = await import("/assets/levant/hexes.js");
        const { svg } = await import("/static/js/dom.js");
        const hexes = Array.from({ length: 900 }, (_, i) => grid.name(i % 30, Math.floor(i / 30)));
        const layer = svg("g", {}, drawRelief("seed", hexes.slice(0, 500), hexes.slice(500)));
        const drawn = layer.children.length;
        stampRelief(layer);
        return [drawn, layer.querySelectorAll("[data-only=playing] use").length];
    }""")
    assert counts == [6, 900]


def kit_of(server, **query):
    text = server.http.get("/print", params=query).text
    return json.loads(re.search(r'id="kit">(.*?)</script>', text, re.DOTALL)[1])


def test_every_scenario_has_whole_charts(server):
    for scenario in catalogue.scenarios():
        kit = kit_of(server, scenario=scenario.id)
        charts = [*kit["reference"], *[chart for page in kit["forces"] for chart in page]]
        assert (len(kit["forces"]), kit["draws"]) == (3, True)
        for chart in charts:
            assert len({len(row) for row in [chart["header"], *chart["rows"]] if row}) < 2, chart
    refused = server.http.get("/print?paper=a5")
    assert (refused.status_code, "Unknown paper" in refused.text) == (422, True)
    assert (
        'value="letter" selected'
        in server.http.get("/print", headers={"Accept-Language": "en-US"}).text
    )


def test_the_reference_sheet_follows_house_rules():
    data = json.loads(catalogue.shipped("gazala/rush").source)
    data["figures"]["hit_vehicle"] = 2
    scenario = catalogue.from_data(data)
    charts = part(scenario, Sheets).reference(scenario.resolve(()))
    assert ["At a vehicle or an Exposed unit", "2+"] in [
        row for each in charts for row in each.rows
    ]


def test_the_reference_sheet_has_only_the_special_rules_in_play():
    def special(name):
        charts = part(catalogue.shipped(name), Sheets).reference(())
        return {row[0] for row in charts[-1].rows}

    assert special("kasserine/battle") - special("kasserine/gap") >= {"Mines", "Gapping", "Bridge"}
    assert "Dug in" in special("kasserine/gap")


def test_a_team_keeps_its_row_with_an_asterisk_in_its_name():
    data = json.loads(catalogue.shipped("kasserine/gap").source)
    data["teams"]["Sherman"]["name"] = "Sherman*"
    charts = part(catalogue.from_data(data), Sheets).reference(())
    assert ["Sherman", "tank"] in [row[:2] for each in charts for row in each.rows]
