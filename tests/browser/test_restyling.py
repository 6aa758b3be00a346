"""An order must not make the browser work out the style of the whole page again."""

import json

import pytest

from tests.browser.hands import SETTLED

SMALL_CHANGES = """() => {
  document.body.dataset.state = "sending";
  for (const id of ["map", "frame", "log", "rail", "stage"])
    document.getElementById(id).append(document.createElement("i"));
  return document.body.getBoundingClientRect().width;
}"""


@pytest.mark.parametrize("scenario", ["gazala/rush", "levant/damascus", "kasserine/thala"])
def test_a_small_change_restyles_few_elements(server, visit, browser, scenario):
    page = visit(server, f"/games/{server.new_game(scenario, seed=1).id}")
    page.wait_for_selector(SETTLED)
    page.evaluate("new Promise(requestAnimationFrame)")

    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.evaluate(SMALL_CHANGES)
    events = json.loads(browser.stop_tracing())["traceEvents"]

    counts = [e["args"].get("elementCount", 0) for e in events if e["name"] == "UpdateLayoutTree"]
    assert 0 < max(counts) < 100
