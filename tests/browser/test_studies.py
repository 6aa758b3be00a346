import pytest
from playwright.sync_api import expect

from tests.browser.access import serious_findings
from tests.browser.hands import PHONE
from tests.studying import CONVOY, serving_convoy

SLOWLY = 90_000  # A study runs at low priority, behind the other tests.


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    yield from serving_convoy(tmp_path_factory.mktemp("data"))


def test_a_designer_compares_a_figure_and_reads_the_report_in_another_tab(visit, host):
    page = visit(host, "/studies?scenario=gazala/rush")
    expect(page.locator("[name=scenario]")).to_have_value("gazala/rush")
    page.get_by_label("Games", exact=True).fill("3")
    page.get_by_text("Options and seed").click()
    page.get_by_role("combobox", name="Axis: combat group").select_option("trieste")
    page.get_by_label("Figure", exact=True).check()
    page.get_by_label("Figure to change").fill("figures.stacking")
    expect(page.locator("#was")).to_have_text("Units in a hex (1.7). It is now 2.")
    page.get_by_label("New value").fill("lots")
    page.get_by_role("button", name="Start the study").click()
    expect(page.locator("#form-error")).to_contain_text("figures.stacking")
    page.get_by_label("New value").fill("3")
    page.get_by_label("New value").press("Enter")
    expect(page.locator("#studies li").first).to_contain_text("axis_group = trieste")
    assert serious_findings(page) == []
    page.close()

    page = visit(host, "/studies", PHONE)
    with page.expect_download(timeout=SLOWLY) as download:
        page.get_by_role("link", name="Games CSV").click(timeout=SLOWLY)
    assert len(download.value.path().read_text("utf-8-sig").splitlines()) == 7
    page.get_by_role("link", name="Read the report").click()
    expect(page.locator(".basis")).to_contain_text("figures.stacking = 3 (was 2)")
    expect(page.locator(".verdict")).to_have_css("border-left-width", "8px")
    expect(page.locator("svg.map").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert serious_findings(page) == []


def test_a_study_shows_its_progress_and_can_be_cancelled_and_deleted(visit, host):
    page = visit(host, f"/studies?scenario={CONVOY}")
    page.get_by_label("Games", exact=True).fill("1000000")
    page.get_by_role("button", name="Start the study").click()
    card = page.locator("#studies li", has_text="The Narrows")
    expect(card).to_contain_text("left", timeout=SLOWLY)
    assert int(card.get_by_role("progressbar").get_attribute("value")) > 0
    card.get_by_role("button", name="Cancel").click()
    expect(card).to_contain_text("Cancelled after")
    page.on("dialog", lambda dialog: dialog.accept())
    card.get_by_role("button", name="Delete").click()
    expect(card).to_have_count(0)


def test_the_fourth_game_is_chosen_on_the_home_page_and_played(visit, host):
    page = visit(host, "/")
    expect(page.locator(".convoy-sea")).to_be_visible()
    page.locator(f'[value="{CONVOY}"]').check()
    page.get_by_role("button", name="Start").click()
    for _ in range(3):
        page.get_by_role("button", name="Land").click()
    expect(page.locator("#result")).to_be_visible()


def test_the_fourth_game_prints_its_map_alone(visit, host):
    page = visit(host, f"/print?scenario={CONVOY}")
    page.wait_for_selector("body[data-state=ready]")
    parts = page.locator(".leaf").evaluate_all("all => all.map((leaf) => leaf.dataset.part)")
    assert set(parts) == {"map", "tiles"}
    expect(page.locator(".leaf .convoy-sea")).to_have_count(len(parts))
