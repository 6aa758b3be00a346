"""Giving an order on the play page as a person would: by mouse, by touch or by keys."""

from math import inf
from time import monotonic, time

import sandtable

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DOUBLE_TAP = 450  # Milliseconds within which the page takes a second tap for an accident.
SETTLED = "body[data-state=deciding], body[data-state=over]"
TICKED = "#picks [data-member][aria-pressed=true]"


def swipe(page, *points):
    """The times are given, so that it is a flick however busy the machine is."""
    touch, began = page.context.new_cdp_session(page), time()
    touches = [
        ("touchMove" if n else "touchStart", [{"x": x, "y": y}]) for n, (x, y) in enumerate(points)
    ]
    for n, (kind, fingers) in enumerate([*touches, ("touchEnd", [])]):
        event = {"type": kind, "touchPoints": fingers, "timestamp": began + n * 0.008}
        touch.send("Input.dispatchTouchEvent", event)


class Mouse:
    def __init__(self, page):
        self.page = page

    def press(self, selector):
        self.page.locator(selector).first.click()

    def point(self, selector):
        """Press the middle of something on the map, whatever is drawn over it."""
        box = self.page.locator(selector).first.bounding_box()
        self.at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def at(self, x, y):
        self.page.mouse.click(x, y)

    def button(self, label):
        self.press(f"#buttons button:has-text('{label}')")

    def choose(self, piece):
        for _ in range(3):  # The first click on a stack may go to its other counter.
            if self.page.locator(f".chosen[data-piece='{piece}']").count():
                return
            if self.page.locator(f"#map [data-piece='{piece}']").count():
                self.point(f"#map [data-piece='{piece}'] .face")
            else:
                self.press(f"#trays [data-piece='{piece}']")

    def pick(self, offer):
        if "target" in offer:
            self.point(f"#map [data-piece='{offer['target']}'] .face")
            if self.page.locator("#odds .ways").is_visible():
                self.press(f'#odds .ways [data-action="{offer["text"]}"]')
        elif "edge" in offer:
            self.point(f".legal-side[data-side='{offer['edge'][1]}']")
        else:
            self.point(f".dot[data-hex='{offer['hex']}']")

    def is_pinned(self, offer):
        return self.page.locator(f'#buttons .brass[data-action="{offer["text"]}"]').count()

    def give(self, offer):
        if "piece" in offer:
            self.choose(offer["piece"])
        if offer.get("aside") and not self.page.locator("#buttons [aria-pressed=true]").count():
            self.button(offer["mode"])
        if {"hex", "target", "edge"} & set(offer):
            if not self.is_pinned(offer):
                self.pick(offer)
            self.confirm(offer)
        else:
            self.button(offer["label"])
            if "confirm" in offer:
                self.button(offer["confirm"])

    def confirm(self, offer):
        if "odds" in offer or offer.get("risky"):
            self.press("#buttons .brass")


class LevantMouse(Mouse):
    """Levant picks a whole stack at once, and lists the picks that lie far apart."""

    def choose(self, piece):
        if self.page.locator(f"#picks [data-chooses='{piece}'][aria-pressed=true]").count():
            return
        if self.page.locator("#picks [data-chooses][aria-pressed=true]").count():
            self.page.keyboard.press("Escape")
        member = f"#picks [data-member='{piece}']"
        if self.page.locator(f"#picks [data-chooses='{piece}']").count():
            self.listed(f"[data-chooses='{piece}']")
        elif self.page.locator(member).count() and not self.page.locator(TICKED).count():
            self.press(member)
        else:
            self.page.keyboard.press("Escape")
            super().choose(piece)
            if self.page.locator(TICKED).count() > 1:
                self.press(member)

    def point(self, selector):
        """Zoom out if it is off the screen, or under a button."""
        box = self.page.locator(selector).first.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if not self.page.evaluate(f"Boolean(document.elementFromPoint({x}, {y})?.closest('#map'))"):
            self.press("#zoom-fit")
        super().point(selector)

    def listed(self, selector):
        if not self.page.locator(f"#picks {selector}").is_visible():
            self.press("#picks summary")
        self.press(f"#picks {selector}")

    def give(self, offer):
        if "piece" in offer:
            self.choose(offer["piece"])
        if offer.get("listed"):
            self.listed(f'[data-action="{offer["text"]}"]')
            self.confirm(offer)
        elif "hex" in offer:
            if offer.get("aside"):
                self.button(offer["mode"])
            self.pick(offer)
            self.confirm(offer)
        else:
            self.press(f'#buttons [data-action="{offer["text"]}"]')


class Finger(Mouse):
    fitted = False
    tapped = -inf  # When the last tap was on the buttons.

    def press(self, selector):
        if selector.startswith("#buttons"):
            # One tap on the buttons straight after another would be half of a double tap.
            self.page.wait_for_timeout(max(0, DOUBLE_TAP - 1000 * (monotonic() - self.tapped)))
        self.page.locator(selector).first.tap()
        self.tapped = monotonic() if selector.startswith("#buttons") else -inf

    def point(self, selector):
        if not self.fitted:  # A fitted map stays so.
            self.press("#zoom-fit")
            self.fitted = True
        super().point(selector)

    def at(self, x, y):
        self.tapped = -inf
        self.page.touchscreen.tap(x, y)

    def confirm(self, offer):
        self.press("#buttons .brass")


class Keys(Mouse):
    def cycle(self, key, found):
        for _ in range(130):
            if found():
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} never reached it")

    def button(self, label):
        button = self.page.locator(f"#buttons button:has-text('{label}')").first
        self.page.keyboard.press(button.get_attribute("data-key").lower())

    def choose(self, piece):
        self.cycle("n", self.page.locator(f".chosen[data-piece='{piece}']").count)

    def pick(self, offer):
        self.cycle("t", lambda: self.is_pinned(offer))

    def confirm(self, offer):
        self.page.keyboard.press("Enter")


def play(hands, game, choose, count=1000):
    """Give orders until the game ends, checking each that the server got. Return their verbs."""
    page, verbs = hands.page, set()
    for _ in range(count):
        view = game.my_turn()
        page.wait_for_selector(f"body[data-step='{view['step']}']:is({SETTLED})")
        if view["over"]:
            break
        offer = choose(view)
        hands.give(offer)
        log = game.view(after=view["step"], since=view["played"])["log"]
        assert [step["action"] for step in log[:1]] == [offer["text"]]
        verbs.add(offer["text"].split()[:2][-1])
    return verbs


def sensible(game, random, whim):
    """Return a chooser that follows the scripted player, or at a whim takes any kind of action."""
    scripted = sandtable.new_player("scripted", 1)

    def choose(view):
        offers = [offer for offer in view["actions"] if not offer.get("minor")]
        wanted = str(
            scripted.choose(sandtable.load(game.server.http.get(f"{game.path}/record").json()))
        )
        if random.random() < whim:
            verb = random.choice(sorted({offer["text"].split()[:2][-1] for offer in offers}))
            wanted = random.choice([o for o in offers if verb in o["text"].split()[:2]])["text"]
        by_text = {offer["text"]: offer for offer in view["actions"]}
        # The page never moves a piece strategically to a hex that a plain move reaches.
        return by_text.get(wanted.replace(" strategic ", " move "), by_text[wanted])

    return choose
