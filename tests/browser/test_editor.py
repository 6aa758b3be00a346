"""Designing scenarios in the editor as a person would: by mouse, by touch and by keys."""

import io
import math
import re
import tomllib

import pytest
from PIL import Image
from playwright.sync_api import expect

from sandtable.engine import catalogue
from tests.browser.access import serious_findings
from tests.browser.hands import LAPTOP, PHONE, SETTLED
from tests.serving import Server

RESTED = "body[data-checked] #map:not([data-drying])"
CONTROLS = ".commands, #options, .zoom, #form, dialog[open]"
# With no graphics card, painting the ground's pixels takes longer than all the rest of a test.
UNPAINTED = """const sheet = new CSSStyleSheet();
    sheet.replaceSync(".terrain { display: none !important }");
    document.adoptedStyleSheets = [sheet];"""
ON_SCREEN = """async ([game, place]) => {
    const [x, y] = Array.isArray(place)
        ? (await import(`/assets/${game}/inches.js`)).drawn(place)
        : (await import(`/assets/${game}/hexes.js`)).grid.centre(place);
    const point = new DOMPoint(x, y).matrixTransform(document.getElementById("map").getScreenCTM());
    return [point.x, point.y];
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since what is saved here shows on the home page."""
    running = Server(tmp_path_factory.mktemp("data"))
    yield running
    running.stop()


@pytest.fixture(scope="module")
def profile(browser, server):
    """One page for most of the tests, so that its scripts are fetched and compiled once."""
    context = browser.new_context(**LAPTOP, reduced_motion="reduce", base_url=server.url)
    context.set_default_timeout(15_000)
    context.add_init_script(UNPAINTED)
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda said: "Content Security" in said.text and errors.append(said.text))
    yield page, errors
    context.close()


@pytest.fixture
def go(profile):
    page, errors = profile
    errors.clear()

    def open_page(path):
        page.goto(path)
        return page

    yield open_page
    assert errors == []


class Designer:
    def __init__(self, page):
        self.page = page
        self.rest()
        self.game = page.locator("body").get_attribute("data-game")
        self.form = page.locator("#form")

    def rest(self):
        self.page.wait_for_selector(RESTED)

    def at(self, place):
        """Return where a hex, a point in inches or the side between two hexes is on the screen."""
        if isinstance(place, str) and "|" in place:
            (ax, ay), (bx, by) = map(self.at, place.split("|"))
            return ax + 0.45 * (bx - ax), ay + 0.45 * (by - ay)
        return self.page.evaluate(ON_SCREEN, [self.game, place])

    def take(self, tool, *settings):
        self.page.locator("#tools").get_by_role("button", name=tool).click()
        for setting in settings:
            self.page.locator("#options").get_by_role("radio", name=setting, exact=True).check()

    def click(self, *places):
        for place in places:
            self.page.mouse.click(*self.at(place))

    def drag(self, first, *places):
        self.page.mouse.move(*self.at(first))
        self.page.mouse.down()
        for place in places:
            self.page.mouse.move(*self.at(place), steps=2)
        self.page.mouse.up()

    def press(self, name):
        # A search of the whole page would go through every stroke of the map.
        self.page.locator(CONTROLS).get_by_role("button", name=name, exact=True).click()

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def tab(self, name):
        self.page.locator("#tabs").get_by_role("radio", name=name).check()

    def field(self, label):
        return self.form.get_by_label(label, exact=True)

    def toml(self):
        self.press("File")
        expect(self.page.locator("#toml")).to_be_visible()
        text = self.page.locator("#toml").text_content()
        self.press("Close")
        return tomllib.loads(text)

    def play(self, server, title=None):
        """Return the view of the game that Play starts, giving the title if it is asked for."""
        self.press("Play")
        if title:
            expect(self.page.get_by_role("button", name="Save and play")).to_be_visible()
            self.page.keyboard.type(title + "\n")
        self.page.wait_for_selector(SETTLED)
        return server.http.get(self.page.url.replace("/games/", "/api/games/")).json()


def saved(server, name):
    return server.data / "scenarios" / name / "scenario.toml"


def test_a_sixth_gazala_table_is_made_from_blank_then_played_and_studied(server, visit):
    page = visit(server, "/editor?game=gazala&size=9&size=7")
    me = Designer(page)
    me.field("Title").fill("Point <b>175</b>")
    me.field("Turns").fill("3")
    me.take("Terrain", "Ridge")
    me.drag("B4", "D4")
    me.take("Terrain", "Sand", "7 hexes")
    me.click("H3")
    me.take("Terrain", "Oasis", "Fill")
    me.click("A1")
    me.press("Undo")
    me.take("Road")
    me.drag("E1", "E2", "F3", "E4", "F5")
    me.click("F5", "E6", "F7", "F7")
    me.take("Cliff")
    me.click("B4|B5", "D5|C4")
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+y")
    me.take("Name", "Ridge")
    me.click("C3")
    page.keyboard.type("Sidi Rezegh")
    me.take("Objective")
    me.click("C4", "C4")  # The second click picks the first one's objective.
    me.field("Name").fill("The crest")
    me.field("Points").fill("5")
    me.field("Held with").select_option(label="Coys")
    me.press("Pick on the map: Hexes")
    me.click("D4")
    me.field("Points for a captured HQ").fill("2")
    me.tab("Deployment")
    me.form.get_by_role("region", name="South").get_by_label("Units each turn").fill("3")
    me.rest()
    expect(page.locator(".terrain .map-name")).to_have_text("Sidi Rezegh")

    page.reload()
    me.rest()
    expect(page.locator("#saved")).to_have_text("Unsaved changes")
    me.press("Save")
    page.locator("#naming").get_by_label("Name of its folder").fill("point-175")
    me.press("Save under this name")
    expect(page.locator("#saved")).to_have_text("Saved as point-175")
    end = {"deploy": [{"units": "any", "count": 4, "rows": [1]}]}
    assert tomllib.loads(saved(server, "point-175").read_text()) == {
        "game": "gazala",
        "id": "gazala/point-175",
        "title": "Point <b>175</b>",
        "turns": 3,
        "north": end | {"arrivals": {"attempts": 2}},
        "south": end | {"arrivals": {"attempts": 3}},
        "victory": {
            "kills": [{"units": "any", "points": 1}],
            "captured_hq": 2,
            "objectives": [
                {"name": "The crest", "hexes": ["C4", "D4"], "units": "coy", "points": 5}
            ],
        },
        "map": {
            "grid": ". . . . . . . . .\n"
            " . . . . . . s s .\n"
            ". . . . . . s s s\n"
            " . R R R . . s s .\n"
            ". . . . . . . . .\n"
            " . . . . . . . . .\n"
            ". . . . . . . . .\n",
            "roads": [["E1", "E2", "F3", "E4", "F5", "E6", "F7"]],
            "abrupt": {"B4": ["SW"], "C4": ["SE"]},
            "labels": [{"text": "Sidi Rezegh", "hex": "C3", "kind": "ridge"}],
        },
    }

    assert me.play(server)["scenario"] == "gazala/point-175"
    expect(page.locator(".terrain .map-name")).to_have_text("Sidi Rezegh")
    page.get_by_role("button", name="Deploy for me").click()
    page.wait_for_selector("#turns [aria-current]")

    page.goto("/editor?scenario=gazala/point-175")
    me.rest()
    me.press("Study")
    back = page.get_by_role("link", name="Edit this scenario")
    expect(back).to_have_attribute("href", "/editor?scenario=gazala/point-175")
    expect(page.locator("select[name=scenario]")).to_have_value("gazala/point-175")
    page.get_by_label("Games", exact=True).fill("4")
    page.get_by_role("button", name="Start the study").click()
    report = page.locator("#studies").get_by_role("link", name=re.compile("report", re.I)).first
    text = server.http.get(report.get_attribute("href", timeout=90_000)).text
    assert "Point &lt;b&gt;175&lt;/b&gt;" in text
    assert "4 games" in text


def test_a_levant_map_is_drawn_by_keys_alone_and_played(server, go):
    me = Designer(go("/editor?game=levant&size=8&size=5"))
    me.page.locator("#tools button").last.press("Tab")
    expect(me.page.locator("#said")).to_contain_text("Arrows move the cursor")
    me.keys("n")  # The Allied base, at 0203.
    me.keys("2 ArrowRight ArrowRight Enter")
    me.keys("4 ArrowUp Space ArrowDown ArrowDown Space")
    me.keys("6 Enter 7 Enter")
    me.keys("5 ArrowUp Enter")
    me.page.locator("#faults").get_by_role("button", name="2/16 Australian is with").press("Enter")
    expect(me.field("Hex")).to_be_focused()
    assert serious_findings(me.page) == []
    me.keys("0 3 0 2 Enter")
    own = me.toml()
    assert own["map"]["terrain"][2] == "...n...."
    assert own["map"]["roads"] == ["0404 0403 0402"]
    assert own["map"]["places"][-1] == {"name": "Town 1", "hex": "0402"}
    assert own["setups"]["start"]["pieces"]["A02"] == {"at": "0302"}
    assert len(own["map"]["rivers"]["River 1"].split()) == 1
    view = me.play(server, "Wadi Kelt")
    assert (view["scenario"], view["board"]["pieces"]["A02"]["hex"]) == ("levant/wadi-kelt", "0302")


def test_a_kasserine_battle_is_reshaped_and_its_fault_is_found_and_mended(server, go):
    me = Designer(go("/editor?scenario=kasserine/gap"))
    me.take("Terrain", "Orchard")
    me.click([104, 42], [120, 42], [130, 60])
    me.keys("Control+z")  # It takes back one point.
    me.drag([102, 50], [104, 50])  # A click that slips.
    me.click([120, 50], [104, 42])
    me.press("Play")
    expect(me.page.locator("#faults")).to_contain_text("crosses itself")
    expect(me.field("Name")).to_have_value("Orchard 4")
    me.take("Select")
    me.click([120, 50])
    me.press("Remove the point")
    me.drag([104, 46], [100, 46])
    x, y = catalogue.shipped("kasserine/gap").book.data.setup["X2a"]
    me.drag([x, y], [x - 3, y])
    me.take("Zone")
    me.drag([60, 40], [70, 50])
    me.field("Name").fill("Djebel el Hamra")
    me.tab("Turns")
    me.form.get_by_role("button", name=re.compile("^15: ")).click()
    me.field("Bring on a company").select_option(label="A7 US Combat Command B")
    me.field("Wet weather: no flights").check()
    own = me.toml()
    assert own["forces"][-1] == {"company": "A7", "turn": 15}
    assert own["timetable"] == {"wet": [11, 12, 13, 14, 15]}
    orchard = [[104, 42], [120, 42], [104, 50], [100, 46]]
    assert own["map"] == {
        "areas": {"add": [{"name": "Orchard 4", "kind": "orchard", "polygon": orchard}]},
        "zones": {"Djebel_el_Hamra": {"rect": [60, 40, 70, 50]}},
    }
    assert own["setup"]["X2a"] == [x - 3, y]
    assert me.play(server)["scenario"] == "kasserine/the-gap-copy"
    assert "# Where each platoon" in saved(server, "the-gap-copy").read_text()


def test_a_finger_paints_and_a_file_changed_meanwhile_is_replaced_only_when_asked(server, visit):
    page = visit(server, "/editor?scenario=gazala/rush", PHONE)
    me = Designer(page)
    page.keyboard.press("Control+s")
    page.locator("#new-title").fill("Rush")
    me.press("Save under this name")
    expect(page.locator("#naming")).to_contain_text("The name rush is taken")
    page.locator("#new-title").fill("Rush 2")
    me.press("Save under this name")
    expect(page.locator("#saved")).to_have_text("Saved as rush-2")
    path = saved(server, "rush-2")
    path.write_text(path.read_text() + "# By hand.\n")

    me.take("Terrain")
    expect(page.locator("#options .hint")).to_be_in_viewport(ratio=1)
    touch = page.context.new_cdp_session(page)

    def stroke(*moments):
        for i, points in enumerate([*moments, []]):
            kind = "End" if not points else "Move" if i else "Start"
            fingers = [{"x": x, "y": y} for x, y in points]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    me.press("Zoom in")
    # Two fingers slide the map, and paint nothing.
    x, y = me.at("C2")
    stroke(*[[(x + by, y + 60), (x + by, y + 160)] for by in range(0, 61, 10)])
    assert me.at("C2")[0] > x + 30
    expect(page.locator("#saved")).to_have_text("Saved as rush-2")
    stroke(*[[me.at(hex)] for hex in ("B2", "C2", "D2")])
    me.press("Save")
    expect(page.locator("#naming")).to_contain_text("has been changed since you opened it")
    assert "# By hand." in path.read_text()
    me.press("Replace the changed file")
    expect(page.locator("#saved")).to_have_text("Saved as rush-2")
    assert "\n . R R R . ." in path.read_text()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_picture_is_pinned_by_two_points_and_survives_a_reload(go):
    page = go("/editor?game=gazala&size=6&size=6")
    me, picture, file = Designer(page), Image.new("RGB", (200, 200), "white"), io.BytesIO()
    picture.paste("red", (40, 90, 60, 110))
    picture.paste("blue", (140, 90, 160, 110))
    picture.save(file, "PNG")
    me.take("Trace")
    for content, said in ((b"%PDF", "<i>.png cannot be read"), (file.getvalue(), "Line it up")):
        chosen = {"name": "<i>.png", "mimeType": "image/png", "buffer": content}
        page.locator("#options").get_by_label("Choose a picture").set_input_files(chosen)
        expect(page.locator("#said")).to_contain_text(said)
    me.press("Pin two points")

    def landmark(channel):
        """Return the middle of what is drawn in one pure colour."""
        return page.locator("#picture").evaluate(
            """(canvas, channel) => {
            const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            let [x, y, n] = [0, 0, 0];
            for (let i = 0; i < data.length; i += 4)
                if (data[i + channel] > 200 && data[i + 1] < 50)
                    [x, y, n] = [x + i / 4 % canvas.width, y + i / 4 / canvas.width, n + 1];
            const box = canvas.getBoundingClientRect();
            return [box.x + x / n, box.y + y / n];
        }""",
            channel,
        )

    for channel, hex in ((0, "B2"), (2, "C5")):
        page.mouse.click(*landmark(channel))
        me.click(hex)
    page.reload()
    expect(page.locator("#picture")).to_be_visible()
    assert math.dist(landmark(0), me.at("B2")) < 3
    assert math.dist(landmark(2), me.at("C5")) < 3
    me.press("Show the picture")
    expect(page.locator("#picture")).to_be_hidden()


def test_another_tab_follows_a_save_and_a_text_editor_is_heeded(server, go):
    page = go("/editor?game=gazala&size=4&size=4")
    me, other = Designer(page), page.context.new_page()
    other.goto(page.url)
    twin = Designer(other)
    me.field("Title").fill("Twins")
    me.press("Save")
    me.press("Save under this name")
    expect(other.locator("#saved")).to_have_text("Saved as twins")
    twin.field("Turns").fill("5")
    twin.press("Save")
    expect(me.field("Turns")).to_have_value("5")
    expect(page.locator("#saved")).to_have_text("Saved as twins")
    other.close()

    path = saved(server, "twins")
    path.write_text(path.read_text().replace("turns = 5", "turns = 6"))
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(me.field("Turns")).to_have_value("6")

    me.field("Turns").fill("7")
    path.write_text(path.read_text().replace("turns = 6", "turns = 9"))
    me.press("Save")
    me.press("Drop my changes")
    expect(me.field("Turns")).to_have_value("9")
    expect(page.locator("#saved")).to_have_text("Saved as twins")

    me.tab("Figures")
    me.press("Figures")
    me.field("Stacking").fill("3")
    expect(me.form).to_contain_text("Units in a hex. 1.7 Changed from 2.")
    page.goto("/editor")
    expect(page.locator("#drafts")).to_contain_text("Twins")
    assert serious_findings(page) == []


COMPARE_PAINTERS = """async (games) => {
    const { Painter } = await import("/static/js/editor/painter.js");
    const plain = ({ innerHTML }) => innerHTML.replace(/(id="|url\\(#)[\\w-]+/g, "$1");
    const alike = {};
    for (const [name, size] of Object.entries(games)) {
        document.body.dataset.game = name;
        const { GAME } = await import(`/assets/${name}/editor/main.js`);
        const { data } = await (await fetch(`/api/editor/open?game=${name}`)).json();
        GAME.blank(data, size);
        const before = GAME.mapOf(data);
        if (name === "gazala") data.map.grid = data.map.grid.replace(". . . .", "R s O r");
        if (name === "levant") data.map.terrain[1] = "~:n^..";
        if (name === "kasserine")
            data.map.areas = Object.keys(data.terrain).map((kind) => (
                { name: kind, kind, polygon: [[2, 2], [12, 3], [8, 12]] }));
        const sheet = () => document.createElementNS("http://www.w3.org/2000/svg", "svg");
        const [here, away] = [new Painter(GAME, sheet()), new Painter(GAME, sheet())];
        here.draw(GAME.mapOf(data));
        away.draw(before);
        const changed = plain(here.element) !== plain(away.element);
        // From here on, only the worker can draw.
        Object.assign(away, { slow: true, game: null });
        (await away.prepare(GAME.mapOf(data)))();
        alike[name] = changed && plain(here.element) === plain(away.element);
    }
    return alike;
}"""


def test_each_game_is_drawn_in_a_worker_as_it_is_on_the_page(go):
    sizes = {"gazala": [4, 4], "levant": [6, 4], "kasserine": [24, 24]}
    page = go("/workbench")
    assert page.evaluate(COMPARE_PAINTERS, sizes) == dict.fromkeys(sizes, True)
