"""Following a lesson as a newcomer would, by pressing whatever it points at."""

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
