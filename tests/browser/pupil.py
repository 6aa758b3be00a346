"""Following a lesson as a newcomer would, by pressing whatever it points at."""

import re

from tests.browser.hands import DOUBLE_TAP

# A card can be read once the page has had every answer that it asked for.
CARD = """() => {
  const band = document.querySelector("#lesson");
  if (document.body.dataset.state !== "deciding") return null;
  const text = (id) => document.querySelector(`#lesson-${id}`).textContent;
  const ring = document.querySelector(".beacon circle")?.getBoundingClientRect();
  const next = document.querySelector("#lesson-next");
  const card = {
    title: text("title"), text: text("text"), ask: text("ask"), step: text("step"),
    control: band.dataset.control,
    spot: ring && [ring.x + ring.width / 2, ring.y + ring.height / 2],
    button: next.matches(".brass:not([hidden])") && next.textContent,
    at: document.body.dataset.step,
  };
  const known = JSON.stringify({ ...card, spot: null });
  const usable = card.button || card.control || card.spot;
  return usable && known !== window.followed ? { ...card, known } : null;
}"""
ARROW = """([x, y]) => {
  const box = document.querySelector("#map .cursor")?.getBoundingClientRect();
  if (!box || y < box.top) return "ArrowUp";
  if (y > box.bottom) return "ArrowDown";
  return x < box.left ? "ArrowLeft" : x > box.right ? "ArrowRight" : "Enter";
}"""


def read(page):
    """Wait for the lesson to say something new, and return it."""
    return page.wait_for_function(CARD).json_value()


def follow(page, touch=False, until=None, look=lambda card: None):
    """Do as the lesson says, to its end or up to a title. Return the cards in order."""
    cards = []
    for _ in range(120):
        card = read(page)
        cards.append(card)
        if card["title"] == until:
            return cards
        look(card)
        page.evaluate("(known) => { window.followed = known }", card["known"])
        control = "#lesson-next" if card["button"] else card["control"]
        if control and touch:
            page.wait_for_timeout(DOUBLE_TAP)
            page.locator(control).first.tap()
        elif control:
            page.locator(control).first.click()
        else:
            (page.touchscreen.tap if touch else page.mouse.click)(*card["spot"])
        if card["button"] == "Play on":
            return cards
    raise AssertionError(f"The lesson never ended: {[card['title'] for card in cards]}")


def follow_by_keys(page, until):
    """Press the keys that a lesson on hexes names, up to a title. Return the cards in order."""
    cards = []
    while (card := read(page))["title"] != until:
        cards.append(card)
        assert len(cards) < 300, card
        if card["button"]:
            key = "Enter"
        elif named := re.match(r"Press ([NT]) ", card["ask"]):
            key = named[1]
        elif card["control"]:
            key = page.locator(card["control"]).get_attribute("data-key")
        else:
            key = page.evaluate(ARROW, card["spot"])
        if key not in ("N", "T") and not key.startswith("Arrow"):
            page.evaluate("(known) => { window.followed = known }", card["known"])
        page.keyboard.press(key)
    return cards
