"""An aid's position: a place in a checklist, and figures that its keeper may edit."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, Final

from sandtable.engine import limits
from sandtable.engine.dice import Dice
from sandtable.engine.errors import IllegalAction, quoted, unknown
from sandtable.engine.jsonish import Json
from sandtable.engine.options import NO, YES, Choices, Options
from sandtable.engine.rules import Position
from sandtable.engine.sides import ALLIES

KEEPER: Final = ALLIES  # Seats go by side, so the one seat of an aid borrows a side's name.
FINISHED: Final = "end"  # The step after the last turn.
YES_OR_NO: Final = ((YES, "Yes"), (NO, "No"))


class Ledger(Position):
    """`figures` is flat, with keys such as `port.beirut.level`. Its lists are never changed."""

    def __init__(self, dice: Dice, options: Options, step: str, figures: Json) -> None:
        super().__init__(dice)
        self.to_act = KEEPER
        self.options = options
        self.step = step
        self.figures = figures
        self.time = 0  # When the action in hand was made, in seconds since 1970, if it says.

    def copy(self, dice: Dice) -> "Ledger":
        twin = Ledger(dice, self.options, self.step, self.figures.copy())
        twin.legal = self.legal
        return twin

    def number(self, key: str) -> int:
        return int(self.figures[key])

    def text(self, key: str) -> str:
        return str(self.figures[key])

    def entries(self, group: str) -> dict[str, str]:
        """Return the name of each entry of a group by its id, as `GROUP.ID.name` holds it."""
        return {
            key[len(group) + 1 : -len(".name")]: name
            for key, name in self.figures.items()
            if key.startswith(f"{group}.") and key.endswith(".name")
        }

    def enter(self, group: str, name: str, figures: Json, id: str = "") -> str:
        """Add an entry to a group, and return its id."""
        entries = self.entries(group)
        if name.casefold() in [other.casefold() for other in entries.values()]:
            raise IllegalAction(f"{name} is listed already.")
        if len(entries) >= limits.LEDGER_ENTRIES:
            raise IllegalAction(f"A list may have at most {limits.LEDGER_ENTRIES} entries.")
        id = slug(id or name)
        while id in entries:
            id += "-2"
        for part, value in {"name": name, **figures}.items():
            self.figures[f"{group}.{id}.{part}"] = value
        return id

    def strike(self, entry: str) -> None:
        """Remove all the figures of an entry, given as `GROUP.ID`."""
        self.figures = {k: v for k, v in self.figures.items() if not k.startswith(f"{entry}.")}


def slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower()))[:24] or "entry"


class Figure:
    """What one figure of a ledger, or one answer of a form, may be. This kind is a name."""

    def __init__(self, label: str) -> None:
        self.label = label

    def read(self, text: str) -> Any:
        """Return the value that some text means, or raise `IllegalAction` with the cause."""
        name = " ".join(text.split())
        if not 0 < len(name) <= limits.NAME_LENGTH or not name.isprintable() or "*" in name:
            raise self.refusal(f"1 to {limits.NAME_LENGTH} characters, with no *", text)
        return name

    def write(self, value: Any) -> str:
        """Return the text that `read` takes for a value."""
        return ",".join([str(each) for each in value]) if isinstance(value, list) else str(value)

    def words(self, value: Any) -> str:
        """Return a value as the log gives it."""
        return self.write(value)

    def json(self) -> Json:
        return {"kind": "name", "label": self.label}

    def refusal(self, wanted: str, given: str) -> IllegalAction:
        return IllegalAction(f"{self.label} must be {wanted}, not {quoted(given)}.")


class Remark(Figure):
    """Words that may be left out."""

    def read(self, text: str) -> Any:
        return Figure.read(self, text) if text.strip() else ""


def whole(text: str, low: int, high: int) -> int | None:
    digits = text.strip().replace("−", "-")
    fits = re.fullmatch(r"[+-]?[0-9]{1,9}", digits) and low <= int(digits) <= high
    return int(digits) if fits else None


def parts(text: str) -> list[str]:
    return text.replace(",", " ").split()


class Number(Figure):
    def __init__(self, label: str, low: int = 0, high: int = 99) -> None:
        super().__init__(label)
        self.low = low
        self.high = high

    def read(self, text: str) -> Any:
        number = whole(text, self.low, self.high)
        if number is None:
            raise self.refusal(f"a whole number from {self.low} to {self.high}", text)
        return number

    def json(self) -> Json:
        return {"kind": "number", "label": self.label, "low": self.low, "high": self.high}


class Numbers(Figure):
    """A row of one to `most` numbers, such as a track."""

    def __init__(self, label: str, most: int, high: int = 99) -> None:
        super().__init__(label)
        self.most = most
        self.high = high

    def read(self, text: str) -> Any:
        numbers = [whole(part, 0, self.high) for part in parts(text)]
        if not 0 < len(numbers) <= self.most or None in numbers:
            raise self.refusal(f"1 to {self.most} whole numbers from 0 to {self.high}", text)
        return numbers

    def words(self, value: Any) -> str:
        return self.write(value).replace(",", ", ")

    def json(self) -> Json:
        return {"kind": "numbers", "label": self.label}


class Choice(Figure):
    def __init__(self, label: str, choices: Choices) -> None:
        super().__init__(label)
        self.choices = dict(choices)

    def read(self, text: str) -> Any:
        if text.lower() not in self.choices:
            raise IllegalAction(f"{self.label}: {unknown('choice', text, self.choices)}")
        return text.lower()

    def words(self, value: Any) -> str:
        return self.choices[value]

    def json(self) -> Json:
        listed = [{"value": value, "label": label} for value, label in self.choices.items()]
        return {"kind": "choice", "label": self.label, "choices": listed}


class Several(Choice):
    """Any number of the choices, each at most once."""

    def read(self, text: str) -> Any:
        picked = [Choice.read(self, part) for part in parts(text)]
        if len(set(picked)) < len(picked):
            raise self.refusal("a list with no repeats", text)
        return picked

    def words(self, value: Any) -> str:
        return ", ".join([self.choices[each] for each in value])

    def json(self) -> Json:
        return {**super().json(), "kind": "several"}


def edit(ledger: Ledger, figures: Mapping[str, Figure], verb: str, rest: str) -> None:
    """Carry out `set KEY VALUE` or `add KEY CHANGE`."""
    key, _, given = rest.partition(" ")
    key = key.lower()
    if key not in figures:
        raise IllegalAction(unknown("figure", key, figures).partition(" Choose from")[0])
    figure, before = figures[key], ledger.figures[key]
    if verb == "add":
        if not isinstance(figure, Number):
            raise IllegalAction(f"{figure.label} is not a number.")
        given = str(before + Number("The change", -999, 999).read(given))
    ledger.figures[key] = value = figure.read(given)
    change = f"*{figure.words(value)}* (was {figure.words(before)})"
    ledger.tell("edit", "", f"{figure.label}: {change}.", "")
