"""The companion as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from sandtable.engine.aid_blocks import Blocks
from sandtable.engine.aid_figures import Figure
from sandtable.engine.aid_forms import Deed, Form
from sandtable.engine.aid_rules import AidRules
from sandtable.engine.checklist import Step
from sandtable.engine.dice import Dice
from sandtable.engine.jsonish import Json
from sandtable.engine.ledger import Ledger
from sandtable.engine.options import YES, Chooser
from sandtable.engine.rules import AidKind, Scenario
from sandtable.games.levant import setup
from sandtable.games.levant.companion import figures, harbours, lists, panels, rolls, stocks
from sandtable.games.levant.companion.steps import checklist
from sandtable.games.levant.scenario import LevantScenario


class Companion(AidRules):
    def __init__(self, kind: AidKind, base: Scenario[Any], source: str) -> None:
        super().__init__(kind, base, source)
        assert isinstance(base, LevantScenario)
        self.setting = base.setting
        words = base.ruleset.folder / "companion" / "checklist.toml"
        self._steps = {printed: checklist(words, printed) for printed in (False, True)}
        self.tasks = {
            "bombard": rolls.bombard,
            "ship": rolls.ship,
            "raid": rolls.raid,
            "capture": harbours.capture,
            "demolish": harbours.demolish,
            "spend": stocks.spend,
            "convert": stocks.convert,
            "move": stocks.move,
            "place": stocks.place,
            "destroy": stocks.destroy,
            "enter": lists.enter,
            "remove": lists.remove,
            "restart": self._restart,
        }

    def choose(self, chooser: Chooser) -> Json:
        setup.choose(self.setting, chooser)
        return {}

    def open(self, ledger: Ledger) -> None:
        figures.open_ledger(ledger, self.setting)

    def figures(self, ledger: Ledger) -> Mapping[str, Figure]:
        return figures.describe(ledger)

    def settle(self, ledger: Ledger) -> None:
        figures.settle(ledger)

    def steps(self, ledger: Ledger) -> Sequence[Step]:
        return self._steps[("printed_order", YES) in ledger.options]

    def passed(self, ledger: Ledger, step: Step) -> None:
        if step.topic == "arrivals":
            stocks.arrive(ledger)
        elif step.topic == "recovery":
            harbours.recover(ledger)

    def next_turn(self, ledger: Ledger) -> bool:
        more = ledger.number("turn") < ledger.number("last-turn")
        ledger.figures["turn"] += int(more)
        return more

    def clock(self, ledger: Ledger) -> str:
        turn = ledger.number("turn")
        return ", ".join([f"Turn {turn}", *self.setting.data.turns[turn - 1 : turn]])

    def blocks(self, make: Blocks, step: Step) -> list[Json]:
        return panels.at_step(make, step)

    def pages(self, make: Blocks) -> list[Json]:
        return panels.pages(make)

    def _restart(self, ledger: Ledger, form: Form) -> Deed:
        form.heading("Play again on these figures", "Go back to the first turn")

        def deed(dice: Dice) -> None:
            lists.start_again(ledger, self.start(ledger.options, dice, False))
            ledger.tell("heading", "", f"A new game: {self.clock(ledger)}", "")

        return deed
