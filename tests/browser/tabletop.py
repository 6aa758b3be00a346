"""Finding things on Kasserine's table, which is measured in inches."""

from tests.browser.hands import SETTLED

ON_SCREEN = """async ([x, y]) => {
  const { drawn } = await import("/assets/kasserine/inches.js");
  const map = document.querySelector("#map");
  const point = new DOMPoint(...drawn([x, y])).matrixTransform(map.getScreenCTM());
  return [point.x, point.y];
}"""


def give(game, *actions):
    for action in actions:
        view = game.my_turn()
        game.post("actions", view["to_act"], step=view["step"], action=action).raise_for_status()


class Tabletop:
    def __init__(self, page, game):
        self.page = page
        self.game = game
        self.settle()

    def settle(self):
        """Wait until the page shows the next decision, and return its view."""
        self.page.wait_for_selector("body:not([data-state=sending], [data-state=playing])")
        view = self.game.my_turn()
        self.page.wait_for_selector(f"body[data-step='{view['step']}']:is({SETTLED})")
        return view

    def sends(self, deed, *arguments):
        """Do something that gives an order, and return the order."""
        with self.page.expect_response("**/actions?*") as sent:
            deed(*arguments)
        assert sent.value.ok, sent.value.text()
        self.settle()
        return sent.value.request.post_data_json["action"]

    def press(self, label):
        return self.sends(self.page.get_by_role("button", name=label).first.click)

    def middle(self, within):
        box = self.page.locator(f"{within} :is(.face, .stand)").first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def spot(self, what):
        """Return the place on the screen of a point, a platoon or a team."""
        if isinstance(what, str):
            return self.middle(f"#map [data-{'team' if '.' in what else 'piece'}='{what}']")
        return self.page.evaluate(ON_SCREEN, list(what))

    def click(self, what):
        self.page.mouse.click(*self.spot(what))

    def tap(self, what):
        self.page.touchscreen.tap(*self.spot(what))

    def pull(self, start, end):
        self.page.mouse.move(*self.spot(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(end), steps=3)

    def drag(self, start, end):
        self.pull(start, end)
        return self.sends(self.page.mouse.up)
