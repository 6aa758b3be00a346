"""The umpire's aid as the engine sees it."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any, Final

from sandtable.engine.aid_blocks import Blocks, row, text
from sandtable.engine.aid_figures import Figure
from sandtable.engine.aid_forms import Deed, Form
from sandtable.engine.aid_rules import AidRules
from sandtable.engine.checklist import Step
from sandtable.engine.dice import Dice
from sandtable.engine.jsonish import Json
from sandtable.engine.ledger import FINISHED, Ledger
from sandtable.engine.options import Chooser
from sandtable.engine.rules import AidKind, Scenario
from sandtable.games.kasserine.ledger import air, clock, night, victory
from sandtable.games.kasserine.scenario import KasserineScenario
from sandtable.games.kasserine.umpire import (
    commanders,
    corrections,
    figures,
    flying,
    hall,
    losses,
    nights,
    pace,
    pages,
    panels,
    prizes,
    score,
    sheets,
    shots,
    steps,
    trials,
    words,
)
from sandtable.games.kasserine.umpire.battle import (
    KEEPS,
    LOSSES,
    Battle,
    Task,
    keeps_losses,
    require,
)

TASKS: Final[dict[str, Task]] = {
    "call": flying.call,
    "pair": flying.pair,
    "spare": flying.spare,
    "dogfight": flying.dogfight,
    "downed": flying.downed,
    "organise": nights.organise,
    "lost": nights.lost,
    "look": nights.look,
    "use": nights.use,
    "unuse": nights.unuse,
    "test": trials.trial,
    "blow": trials.blow,
    "losses": losses.record,
    "start": losses.start,
    "morale": losses.test_morale,
    "leave": prizes.leave,
    "abandon": prizes.abandon,
    "capture": prizes.capture,
    "shoot": shots.shoot,
    "bombard": shots.bombard,
    "raid": shots.raid,
    "strike": shots.strike,
    "appoint": commanders.appoint,
    "share": commanders.share,
    "dismiss": commanders.dismiss,
    "finish": score.finish,
}
KEPT: Final = (("scenario", "Clock, air, night and score"), (LOSSES, "Those, losses and morale"))


class Umpire(AidRules):
    def __init__(self, kind: AidKind, base: Scenario[Any], source: str) -> None:
        super().__init__(kind, base, source)
        assert isinstance(base, KasserineScenario)
        self.book = base.book
        self.timed = self.has_hall = self.has_sheets = True
        self.tasks = {verb: partial(self._task, task) for verb, task in TASKS.items()}
        self.tasks["correct"] = self._correct
        self.tasks["quiet"] = self._quiet

    def battle(self, ledger: Ledger) -> Battle:
        return Battle(self.book, ledger).read()

    def _task(self, task: Task, ledger: Ledger, form: Form) -> Deed:
        battle = self.battle(ledger)
        act = task(battle, form)

        def deed(dice: Dice) -> None:
            battle.dice = dice
            act()
            battle.write()

        return deed

    def _correct(self, ledger: Ledger, form: Form) -> Deed:
        change = corrections.correct(self.book, ledger, form)

        def deed(dice: Dice) -> None:
            change()
            self.settle(ledger)

        return deed

    def _quiet(self, ledger: Ledger, form: Form) -> Deed:
        """Nobody moves, shoots or tests before dawn, but companies still arrive."""
        form.heading("A quiet night", "Skip to dawn")
        require(self._is_night(ledger), "It is not night.")

        def deed(dice: Dice) -> None:
            ledger.tell("quiet", "", "The rest of the night passes quietly.", "")
            ledger.figures["pace.began"] = 0
            while self._is_night(ledger):
                self.advance(ledger)

        return deed

    def _is_night(self, ledger: Ledger) -> bool:
        turn = ledger.number("table.turn")
        return ledger.step != FINISHED and turn > 0 and self.book.turns[turn].night

    def choose(self, chooser: Chooser) -> Json:
        chooser.pick(KEEPS, "What it keeps track of", KEPT)
        chooser.pick("night_stop", "Which test halts a company at night", night.NIGHT_STOPS)
        return {}

    def open(self, ledger: Ledger) -> None:
        ledger.figures.update(figures.opening(self.book, keeps_losses(ledger)))
        battle = Battle(self.book, ledger)
        battle.demolition = bool(self.book.demolition)
        battle.write()

    def figures(self, ledger: Ledger) -> Mapping[str, Figure]:
        return {
            **figures.describe(self.book, keeps_losses(ledger)),
            **commanders.describe(self.book, ledger),
            **prizes.describe(Battle(self.book, ledger)),
        }

    def settle(self, ledger: Ledger) -> None:
        battle = self.battle(ledger)
        for platoon in battle.platoons:
            losses.settle(battle, platoon)
        for flight in battle.flights:
            if flight.aloft:
                air.lose_planes(battle, flight, 0)
        battle.write()
        ids = [step.id for step in self.steps(ledger)]
        if ledger.step != FINISHED and ledger.step not in ids:
            ledger.step = ids[0]  # The turn was set to the set-up, or from it.

    def steps(self, ledger: Ledger) -> Sequence[Step]:
        return steps.turn(keeps_losses(ledger)) if ledger.number("table.turn") else steps.setup()

    def empty(self, ledger: Ledger) -> Collection[str]:
        battle = self.battle(ledger)
        return [step.id for step in self.steps(ledger) if not steps.is_needed(battle, step)]

    def lead(self, ledger: Ledger, step: Step) -> str:
        return steps.lead(step)

    def passed(self, ledger: Ledger, step: Step) -> None:
        if step.topic in steps.BOOKED:
            battle = self.battle(ledger)
            steps.passed(battle, step)
            battle.write()

    def next_turn(self, ledger: Ledger) -> bool:
        battle = self.battle(ledger)
        air.land(battle)
        pace.end_turn(battle)
        score.check_survival(battle)
        more = not battle.beaten and not clock.is_last_turn(battle)
        if more:
            clock.advance(battle)
        else:
            score.announce(battle)
        battle.write()
        return more

    def clock(self, ledger: Ledger) -> str:
        book, number = self.book, ledger.number("table.turn")
        if ledger.step == FINISHED and number == book.played[-1]:
            last, time = words.scoring(book)
            return f"Turn {last} · {time}"
        if not number:
            return "Before the battle"
        turn = book.turns[number]
        return f"Turn {number} · {words.when(book, turn.day, turn.hour)} · {words.light(turn)}"

    def blocks(self, make: Blocks, step: Step) -> list[Json]:
        return panels.at_step(self.battle(make.ledger), make, step)

    def pages(self, make: Blocks) -> list[Json]:
        return pages.pages(self.battle(make.ledger), make)

    def ending(self, make: Blocks) -> tuple[str, list[Json]]:
        ended = score.if_ended(self.battle(make.ledger))
        places = [
            row(name, text(f"*{words.objective_state(ended, name)}*")) for name in ended.holders
        ]
        return score.verdict(ended), [pages.scores(ended), *places, *super().ending(make)[1]]

    def hall(self, make: Blocks) -> list[list[Json]]:
        return hall.columns(self.battle(make.ledger))

    def sheets(self, ledger: Ledger) -> list[Json]:
        return sheets.sheets(self.battle(ledger))

    def scores(self, position: Ledger) -> dict[str, int]:
        return victory.scores(score.if_ended(self.battle(position)))
