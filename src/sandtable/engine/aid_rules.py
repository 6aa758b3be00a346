"""What a game gives the engine to make an aid for a real table. See docs/aids-reference.md."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Final

from mypy_extensions import mypyc_attr

from sandtable.engine import aid_blocks, aid_forms
from sandtable.engine.actions import NONE, Action
from sandtable.engine.aid_blocks import Blocks
from sandtable.engine.aid_figures import Choice, Figure, edit
from sandtable.engine.aid_forms import Task
from sandtable.engine.checklist import Step, end_of, outline
from sandtable.engine.dice import Dice
from sandtable.engine.errors import IllegalAction, RecordError, quoted, unknown
from sandtable.engine.jsonish import Json
from sandtable.engine.ledger import FINISHED, Ledger
from sandtable.engine.options import Options
from sandtable.engine.rules import AidKind, Scenario
from sandtable.engine.sides import SIDES

NEXT: Final = Action(0, "next", "next")
MOVES: Final = [NEXT, Action(1, "skip phase", "skip"), Action(2, "skip segment", "skip")]
VERBS: Final = ("next", "skip", "goto", "set", "add", "note")
PARTS: Final = Choice("What to skip", (("phase", "Phase"), ("segment", "Segment")))
TIME: Final = re.compile(r" @([0-9]{1,10})$")


@mypyc_attr(allow_interpreted_subclasses=True)
class AidRules(Scenario[Ledger]):
    """A one-seat game on a ledger. It is never over, so that its end can be corrected too.

    A subclass gives `choose`, `tasks` and the methods down to `sheets`.
    """

    def __init__(self, kind: AidKind, base: Scenario[Any], source: str) -> None:
        super().__init__(base.ruleset, source)
        self.kind = kind
        self.action_count = len(MOVES)
        self.tasks: dict[str, Task] = {}  # By verb.
        self.timed = False  # An action may end with its time, as in `next @1800000000`.
        self.has_hall = False
        self.has_sheets = False

    def open(self, ledger: Ledger) -> None:
        """Write the opening figures into an empty ledger."""
        raise NotImplementedError

    def figures(self, ledger: Ledger) -> Mapping[str, Figure]:
        """Return what each of the ledger's figures may be, by key."""
        raise NotImplementedError

    def settle(self, ledger: Ledger) -> None:
        """Bring into line the figures that depend on one that has been edited."""

    def steps(self, ledger: Ledger) -> Sequence[Step]:
        """Return the present turn's steps. No task or edit may take the present one away."""
        raise NotImplementedError

    def empty(self, ledger: Ledger) -> Collection[str]:
        """Return the ids of the steps with nothing to do, which are passed by themselves."""
        return ()

    def lead(self, ledger: Ledger, step: Step) -> str:
        """Return the opening of a task that the step is there for. `next` then carries it out."""
        return ""

    def passed(self, ledger: Ledger, step: Step) -> None:
        """Do a step's bookkeeping. A step that is jumped back over is passed again."""

    def next_turn(self, ledger: Ledger) -> bool:
        """Begin the next turn, or say that there is none."""
        raise NotImplementedError

    def clock(self, ledger: Ledger) -> str:
        """Return the turn in a few words."""
        raise NotImplementedError

    def blocks(self, make: Blocks, step: Step) -> list[Json]:
        """Return the figures, forms and buttons that a step shows."""
        raise NotImplementedError

    def pages(self, make: Blocks) -> list[Json]:
        """Return the pages that are at hand at every step."""
        raise NotImplementedError

    def ending(self, make: Blocks) -> tuple[str, list[Json]]:
        """Return the title and the blocks to show after the last turn."""
        advice = "Undo, or go back to any step, to correct it or to play on."
        return "The last turn is over", [aid_blocks.text(advice)]

    def hall(self, make: Blocks) -> list[list[Json]]:
        """Return the hall display, if `has_hall`: the blocks of its banner, then of each column."""
        raise NotImplementedError

    def sheets(self, ledger: Ledger) -> list[Json]:
        """Return the pages to print, if `has_sheets`."""
        raise NotImplementedError

    def start(self, options: Options, dice: Dice, watched: bool) -> Ledger:
        ledger = Ledger(dice, options, "", {})
        self.open(ledger)
        ledger.watched, ledger.step, ledger.legal = watched, self.steps(ledger)[0].id, MOVES
        ledger.tell("heading", "", self.clock(ledger), "")
        return ledger

    def read(self, position: Ledger, text: str) -> Action:
        action = Action(NONE, text, text.partition(" ")[0].lower())
        self.play(position.copy(position.dice.copy()), action)  # So that a refusal changes nothing.
        return action

    def play(self, position: Ledger, action: Action) -> None:
        stamp = TIME.search(action.text) if self.timed else None
        position.time = int(stamp[1]) if stamp else 0
        words = action.text[: stamp.start()] if stamp else action.text
        verb, rest = action.verb, words.partition(" ")[2]
        if verb == "next" and not rest and (opening := self._lead(position)):
            verb, _, rest = opening.partition(" ")
        if verb in self.tasks:
            if aid_forms.perform(self.tasks[verb], position, aid_forms.answers_in(rest)):
                self.advance(position)
        elif verb in ("set", "add"):
            edit(position, self.figures(position), verb, rest)
            self.settle(position)
        elif verb == "goto":
            self._jump(position, rest)
        elif verb == "skip":
            self._tick(position, PARTS.read(rest))
        elif verb == "note":
            position.tell("note", "", Figure("A note").read(rest), "")
        elif verb != "next":
            raise IllegalAction(unknown("action", verb, [*VERBS, *self.tasks]))
        elif rest:
            raise IllegalAction(f"'next' takes nothing after it, not {quoted(rest)}.")
        else:
            self._tick(position, "step")
        while position.step in self.empty(position):
            self.advance(position)
        position.legal = _moves(position.step)

    def advance(self, ledger: Ledger) -> None:
        """Pass the present step without a word."""
        self._go(ledger, self._place(ledger) + 1)

    def _lead(self, ledger: Ledger) -> str:
        steps, now = self.steps(ledger), self._place(ledger)
        return self.lead(ledger, steps[now]) if now < len(steps) else ""

    def _place(self, ledger: Ledger) -> int:
        ids = [step.id for step in self.steps(ledger)]
        return ids.index(ledger.step) if ledger.step in ids else len(ids)

    def _tick(self, ledger: Ledger, part: str) -> None:
        steps, now = self.steps(ledger), self._place(ledger)
        if now == len(steps):
            raise IllegalAction("The last turn is over.")
        here = steps[now]
        skipped = here.phase if part == "phase" else here.segment.title
        said = f"Done: {here.title}" if part == "step" else f"Skipped the rest of {skipped}"
        ledger.tell("step", here.segment.side, _sentence(said), "")
        self._go(ledger, end_of(steps, now, part))

    def _jump(self, ledger: Ledger, name: str) -> None:
        steps = self.steps(ledger)
        ids = [step.id.lower() for step in steps]
        if name.lower() not in ids:
            raise IllegalAction(f"No step is called {quoted(name)}. One is '{steps[0].id}'.")
        index = ids.index(name.lower())
        ledger.tell("step", "", _sentence(f"Went to {steps[index].id}: {steps[index].title}"), "")
        self._go(ledger, index)

    def _go(self, ledger: Ledger, index: int) -> None:
        steps = self.steps(ledger)
        for passed in range(self._place(ledger), index):
            self.passed(ledger, steps[passed])
        if index < len(steps):
            ledger.step = steps[index].id
        elif self.next_turn(ledger):
            ledger.step = self.steps(ledger)[0].id
            ledger.tell("heading", "", self.clock(ledger), "")
        else:
            ledger.step = FINISHED

    def form(self, ledger: Ledger, opening: str, answers: Mapping[str, str]) -> Json:
        verb = opening.partition(" ")[0]
        if verb not in self.tasks:
            raise IllegalAction(unknown("form", verb, self.tasks))
        return aid_forms.describe(self.tasks[verb], ledger, opening, answers)

    def decision(self, position: Ledger, side: str | None) -> Json:
        steps, now = self.steps(position), self._place(position)
        make = Blocks(position, self.figures(position), self.tasks)
        current: Json | None = None
        if now < len(steps):
            step = steps[now]
            prompt, blocks = step.title, self.blocks(make, step)
            current = {"id": step.id, "text": step.text, "rule": step.rule, "blocks": blocks}
            if opening := self.lead(position, step):
                current["lead"] = make.form(opening)
        else:
            prompt, blocks = self.ending(make)
        return {
            "prompt": prompt,
            "actions": [{"text": action.text} for action in position.legal if side],
            "clock": self.clock(position),
            "checklist": outline(steps, now, self.empty(position)),
            "current": current,
            "ending": [] if current else blocks,
            "pages": self.pages(make),
            "hall": self.hall(make) if self.has_hall else None,
            "timed": self.timed,
        }

    def listing(self, position: Ledger) -> Json:
        steps, now = self.steps(position), self._place(position)
        if now == len(steps):
            return {"aid": self.kind.title, "standing": "Finished.", "to_act": None}
        where = f"{steps[now].segment.title}: {steps[now].phase}"
        return {"aid": self.kind.title, "standing": f"{self.clock(position)}. {where}."}

    def scores(self, position: Ledger) -> dict[str, int]:
        return dict.fromkeys(SIDES, 0)

    def is_setting_up(self, position: Ledger) -> bool:
        return False

    def scenery(self, position: Ledger) -> Json:
        return {}

    def board(self, position: Ledger) -> Json:
        """The board is the whole position, so that its diffs lead back to any earlier one."""
        return {"step": position.step, "figures": position.figures.copy()}

    def save(self, position: Ledger) -> Json:
        return self.board(position)

    def restore(self, options: Options, saved: Json, dice: Dice) -> Ledger:
        try:
            ledger = Ledger(dice, options, saved["step"], dict(saved["figures"]))
            faults = self.faults(ledger)
        except (LookupError, TypeError, ValueError) as error:
            faults = [f"its ledger cannot be read ({error})."]
        if faults:
            raise RecordError(faults[0])
        ledger.legal = _moves(ledger.step)
        return ledger

    def faults(self, position: Ledger) -> list[str]:
        figures, values = self.figures(position), position.figures
        odd = [key for key in values if key not in figures]
        odd += [key for key, f in figures.items() if f.read(f.write(values[key])) != values[key]]
        if position.step != FINISHED and self._place(position) == len(self.steps(position)):
            odd.append(position.step)
        return [f"{quoted(key)} does not fit its ledger." for key in odd]


def _sentence(words: str) -> str:
    return words if words.endswith("?") else f"{words}."


def _moves(step: str) -> list[Action]:
    return [] if step == FINISHED else MOVES
