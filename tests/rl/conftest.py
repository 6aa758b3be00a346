import pytest

from sandtable.engine import catalogue
from sandtable.engine.actions import Action
from sandtable.engine.rules import Position, Ruleset, Scenario

THROWS = [Action(0, "small", "throw", detail=4), Action(1, "large", "throw", detail=8)]


class Totals(Position):
    def __init__(self, dice, totals):
        super().__init__(dice)
        self.totals = totals
        self.to_act = None if len(totals) == 4 else ("axis", "allies")[len(totals) % 2]
        self.legal = THROWS if self.to_act else []

    def copy(self, dice):
        return Totals(dice, self.totals)


class Throws(Scenario):
    """A fourth game, with no parts: each side twice throws a die of its choice."""

    def __init__(self, ruleset, source):
        super().__init__(ruleset, source)
        self.action_count = len(THROWS)

    def choose(self, chooser):
        return {}

    def map(self):
        return {}

    def start(self, options, dice, watched):
        return Totals(dice, [])

    def play(self, position, action):
        face = position.dice.roll("1", action.detail)
        position.__init__(position.dice, [*position.totals, face])

    def scores(self, position):
        return {"axis": sum(position.totals[::2]), "allies": sum(position.totals[1::2])}

    def is_setting_up(self, position):
        return False

    def board(self, position):
        return {"faces": position.totals}

    save = board


@pytest.fixture
def fourth(tmp_path, monkeypatch):
    """The path of the fourth game's scenario, with the marks that game strings reserve."""
    ruleset = Ruleset("throws", "Throws", "", "", 1, tmp_path, Throws, largest_die=8)
    installed = {**catalogue.rulesets(), "throws": ruleset}
    catalogue.scenarios()
    monkeypatch.setattr(catalogue, "rulesets", lambda: installed)
    path = tmp_path / "a,b=(c).toml"
    path.write_text('game = "throws"\nid = "throws/four"\ntitle = "Four"\n', "utf-8")
    return path
