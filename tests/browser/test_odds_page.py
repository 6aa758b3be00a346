from playwright.sync_api import expect

from tests.browser.access import serious_findings
from tests.browser.hands import PHONE


def test_the_page_follows_each_field_and_its_address_asks_again(server, visit):
    page = visit(server, "/odds?game=gazala&kind=mines&stands=1&unti=grant", PHONE)
    expect(page.locator("#faults")).to_contain_text("Did you mean 'unit'")
    expect(page.locator("#verdict b")).to_have_text("16.7%")
    page.get_by_role("button", name="Stands: one more").tap()
    expect(page.locator("#verdict b")).to_have_text("30.6%")
    expect(page.locator("#verdict")).to_be_in_viewport()
    assert page.url.endswith("&kind=mines&stands=2")
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.get_by_role("link", name="Direct fire", exact=True).tap()
    page.locator("[name=attacker]").select_option("mmg")
    expect(page.locator("#verdict")).to_contain_text("can pierce")
    page.locator("[name=target]").select_option("coy")
    page.get_by_label("Dug in").check()
    expect(page.locator("#details")).to_contain_text("Saves on 6")
    shown = page.locator("#details").inner_text()
    page.reload()
    assert page.locator("#details").inner_text() == shown
    assert page.get_by_label("Rule 8.13").get_attribute("href") == "/rules/gazala#8.13"
    page.get_by_text("What the terms here mean").tap()
    expect(page.locator("#terms")).to_contain_text("Coy. ")
    assert serious_findings(page) == []


def test_lists_grow_and_shrink_and_keep_the_focus(server, visit):
    page = visit(server, "/odds?scenario=levant/damascus")
    expect(page.locator("[name=game]")).to_have_value("levant/damascus")
    third = page.locator("[name=attackers]").nth(2)
    third.focus()
    third.select_option("a03")
    expect(page.locator("#details")).to_contain_text("3 attackers")
    expect(third).to_be_focused()
    page.locator("[name=attackers]").first.select_option("")
    expect(page.locator("[name=attackers]").first).to_have_value("a02")
    assert "attackers=a02,a03" in page.url


def test_the_api_answers_describes_and_refuses(server):
    question = {"game": "kasserine", "kind": "flak", "options": {"flak": ["bofors"], "planes": 1}}
    answer = server.http.post("/api/odds", json=question).json()
    assert [each["label"] for each in answer["distributions"][0]["outcomes"]] == ["0", "1"]
    assert (answer["modifiers"][0]["rule"], answer["rulebook"]) == ("10.5", "/rules/kasserine")
    form = server.http.post("/api/odds/form", json=question).json()
    assert ("dogfight" in form["kinds"], form["fields"][0]["value"]) == (True, ["bofors"])
    refused = server.http.post("/api/odds", json={"game": "scenario.toml"})
    assert (refused.status_code, "Unknown game" in refused.json()["detail"]) == (422, True)
    assert "<b>x" not in server.http.get("/odds", params={"attacker": "<b>x"}).text
