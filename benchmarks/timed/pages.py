"""Each page in Chromium, with an empty cache, from asking for it until it can be used."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from benchmarks.timed.inputs import AIDS, LONGEST, Inputs
from benchmarks.timed.watch import Watch
from tests.browser.hands import LAPTOP, SETTLED
from tests.serving import Server, launch

COUNT_FETCHES = """
window.waiting = 0;
const plainFetch = fetch;
window.fetch = async (...given) => {
  waiting++;
  try {
    const answer = await plainFetch(...given);
    await answer.clone().arrayBuffer();
    return answer;
  } finally {
    waiting--;
  }
};
"""
# A page with no sign of its own is usable once it has loaded, and its requests have been answered.
USABLE = """async (sign) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const ready = () => (sign ? document.querySelector(sign) : !waiting);
  for (let frames = 0; frames < (sign ? 1 : 2); frames = ready() ? frames + 1 : 0) {
    if (performance.now() > 60_000) throw new Error(`${location} never became usable.`);
    await frame();
  }
}"""
SITE = "/ /games /hosting /campaigns /workbench /studies /editor"
DESK = "players players/p1 settings log network paper"
PAPERS = "sign-in result-slips briefings score-sheets army-lists standings cross-table"


def _pages(inputs: Inputs, server: Server) -> Iterator[tuple[str, str, str]]:
    """Yield each page's name, its path, and the selector that says it is ready, if it has one."""
    for path in SITE.split():
        yield path, path, ""
    for name, scenario in LONGEST.items():
        going, over = (inputs.seats(server, each).id for each in (name, f"{name} over"))
        yield f"/games/ID ({name})", f"/games/{going}", SETTLED
        yield f"/games/ID ({name}, over)", f"/games/{over}", SETTLED
        yield f"/games/ID/dice ({name})", f"/games/{over}/dice", ""
        yield f"/rules/{name}", f"/rules/{name}", ""
        yield f"/odds ({name})", f"/odds?game={name}", ""
        yield f"/print ({name})", f"/print?scenario={scenario}", "body[data-state=ready]"
        if f"scenario={name}/" in server.http.get("/editor").text.replace("%2F", "/"):
            yield f"/editor ({name})", f"/editor?scenario={scenario}", "body[data-checked]"
    for name in AIDS:
        yield f"/aids/{name}", f"/aids/{name}", ""
        yield f"/games/ID ({name})", f"/games/{inputs.seats(server, name).id}", ""
    for page in ("hall", "sheets"):
        yield f"/games/ID/{page}", f"/games/{inputs.seats(server, AIDS[1]).id}/{page}", ""
    event = inputs.event
    yield "DESK", event.desk, ""
    yield "DESK/games/N", f"{event.desk}/games/{inputs.under_way}", ""
    for page in (*DESK.split(), *[f"paper/{each}" for each in PAPERS.split()]):
        yield f"DESK/{page}", f"{event.desk}/{page}", ""
    for page in ("", "/join", "/briefing/1"):
        yield f"/c/ID{page}", f"{event.public}{page}", ""
    yield "PHONE", inputs.phone, ""


def time_all(inputs: Inputs, watch: Watch) -> None:
    with inputs.serving() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for name, path, sign in list(_pages(inputs, server)):
            if watch.only not in name:
                continue
            with browser.new_context(**LAPTOP, reduced_motion="reduce") as context:
                page = context.new_page()
                page.add_init_script(COUNT_FETCHES)
                with watch.timing(f"Page {name}"):
                    answer = page.goto(server.url + path, timeout=60_000)
                    assert answer.ok, f"{name} answered {answer.status}."
                    page.evaluate(USABLE, sign)
                watch.requests.add(("GET", urlsplit(path).path))
        browser.close()
