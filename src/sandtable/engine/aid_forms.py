"""The questions that an aid asks about the table before it acts.

A task states its questions once, by asking a `Form`. That one pass checks the
answers in an action, and describes the form that a page shows, with its odds.
"""

import shlex
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, Final

from sandtable.engine.aid_figures import Choice, Figure, Number, parts, whole
from sandtable.engine.dice import Dice, typed_faces
from sandtable.engine.errors import IllegalAction, NeedDice, OptionError, quoted, unknown
from sandtable.engine.jsonish import Json
from sandtable.engine.ledger import Ledger
from sandtable.engine.odds import outcome
from sandtable.engine.options import NO, YES, Choices

DICE: Final = "dice"  # The answer that holds dice rolled at the table.


class Form:
    """A `lenient` form drops the answers that do not fit, as a page's must."""

    def __init__(self, given: Mapping[str, str], lenient: bool) -> None:
        self.title = ""
        self.rule = ""
        self.button = ""
        self.fields: list[Json] = []
        self.answers: dict[str, str] = {}
        self.changed: dict[str, str] = {}  # The answers that are not their defaults.
        self.dropped: dict[str, str] = {}  # Why each answer that did not fit was dropped.
        self.odds: Json | None = None
        self.dice: list[str] = []  # What each die is for, in the order of rolling.
        self.ends_step = False  # The deed leaves nothing more to do at the present step.
        self._first_die = 0  # How many were rolled before those that `dice` names.
        self._given = dict(given)
        self._typed = self._given.pop(DICE, None)
        self._lenient = lenient

    def heading(self, title: str, button: str, rule: str = "") -> None:
        self.title, self.button, self.rule = title, button, rule

    def ask(self, name: str, figure: Figure, default: Any, look: str = "") -> Any:
        value, given = default, self._given.pop(name, None)
        try:
            if given is not None or not self._lenient:
                value = figure.read(figure.write(default) if given is None else given)
        except IllegalAction as refusal:
            if not self._lenient:
                raise
            self.dropped[name] = refusal.reason
        self.answers[name] = figure.write(value)
        if value != default:
            self.changed[name] = self.answers[name]
        self.fields.append({**figure.json(), "name": name, "value": value, "look": look})
        return value

    def pick(self, name: str, label: str, choices: Choices) -> str:
        """The first choice is the default."""
        return str(self.ask(name, Choice(label, choices), choices[0][0]))

    def number(self, name: str, label: str, low: int, high: int, default: int = 0) -> int:
        return int(self.ask(name, Number(label, low, high), min(max(default, low), high)))

    def modifier(self, name: str, label: str) -> int:
        """Ask for a die modifier of the table's own. A page folds these away."""
        return int(self.ask(name, Number(label, -6, 6), 0, "rare"))

    def flag(self, name: str, label: str, default: str = NO) -> bool:
        return bool(self.ask(name, Choice(label, ((NO, "No"), (YES, "Yes"))), default) == YES)

    def name(self, name: str, label: str) -> str:
        return str(self.ask(name, Figure(label), ""))

    def roll(self, title: str, odds: Mapping[str, Fraction], dice: list[str]) -> None:
        """Say that the task rolls, with the exact chance of each outcome."""
        self.odds = {"title": title, "outcomes": [outcome(*each) for each in odds.items()]}
        self.dice = dice

    def expect(self, dice: Dice, *names: str) -> None:
        """Name the next dice from within a deed, where results decide what is rolled."""
        self._first_die, self.dice = dice.offset, list(names)

    def finish(self) -> Dice | None:
        """Refuse any answer that was never asked for, and return the typed dice, if any."""
        if self._given and not self._lenient:
            raise IllegalAction(unknown("answer", next(iter(self._given)), self.answers))
        if self._typed is None:
            return None
        if not self.dice:
            raise IllegalAction("This needs no dice.")
        faces = [whole(part, 1, 6) or part for part in parts(self._typed)]
        try:
            return Dice(b"", 0, typed_faces(faces, 6))
        except OptionError as error:
            raise IllegalAction(str(error)) from None

    def die_name(self, index: int) -> str:
        """The last name serves for any further dice."""
        return self.dice[min(index - self._first_die, len(self.dice) - 1)]


Deed = Callable[[Dice], None]
Task = Callable[[Ledger, Form], Deed]  # Asks and changes nothing. Its deed does the rest.


def answers_in(text: str) -> dict[str, str]:
    """Read answers such as `port=tripoli name="Deir ez-Zor"`."""
    try:
        words = shlex.split(text)
    except ValueError:
        raise IllegalAction(f"A quotation is left open in {quoted(text)}.") from None
    answers: dict[str, str] = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not equals or name.lower() in answers:
            raise IllegalAction(f"Give each answer once, as NAME=VALUE, not {quoted(word)}.")
        answers[name.lower()] = value
    return answers


def notation(verb: str, answers: Mapping[str, str]) -> str:
    return " ".join([verb, *[f"{name}={shlex.quote(value)}" for name, value in answers.items()]])


def perform(task: Task, ledger: Ledger, answers: Mapping[str, str]) -> bool:
    """Carry out a task, and say whether it ends the present step."""
    form = Form(answers, False)
    deed = task(ledger, form)
    typed = form.finish()
    if typed is None:
        deed(ledger.dice)
        return form.ends_step
    try:
        deed(typed)
    except NeedDice as need:
        missing = form.die_name(typed.offset)
        raise IllegalAction(f"Another die is needed: {missing}.", need.rule) from None
    if typed.offset < len(typed.typed):
        counts = f"{len(typed.typed)} were given, and this roll takes {typed.offset}"
        raise IllegalAction(f"There are too many dice: {counts}.", form.rule)
    return form.ends_step


def describe(task: Task, ledger: Ledger, opening: str, answers: Mapping[str, str]) -> Json:
    """Return a task's form. `opening` is its verb, with any answers that are not to be asked.

    `text` is the action that the answers make, and `die` names the next die to type in.
    """
    verb, _, rest = opening.partition(" ")
    fixed = answers_in(rest)
    form = Form({**answers, **fixed}, True)
    fault, die, typed = "", "", Dice(b"")
    try:
        deed = task(ledger.copy(Dice(b"")), form)
        typed = form.finish() or typed
        if form.dice:  # A trial on the copy finds which die comes next.
            deed(typed)
    except NeedDice:
        die = form.die_name(typed.offset)
    except IllegalAction as refusal:
        fault = refusal.reason
    faces = {DICE: ",".join([str(face) for face in typed.typed])} if typed.typed else {}
    return {
        "kind": "form",
        "opening": opening,
        "title": form.title,
        "rule": form.rule,
        "button": form.button,
        "fields": [field for field in form.fields if field["name"] not in fixed],
        "odds": form.odds,
        "typed": list(typed.typed),
        "die": die,
        "fault": fault,
        "dropped": form.dropped,
        "text": notation(verb, {**form.changed, **faces}),
    }
