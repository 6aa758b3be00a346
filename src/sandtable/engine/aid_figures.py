"""What each figure of a ledger may be, and how it is read from what its keeper types."""

import re
from collections.abc import Mapping
from typing import Any, Final

from sandtable.engine import limits
from sandtable.engine.errors import IllegalAction, quoted, unknown
from sandtable.engine.jsonish import Json
from sandtable.engine.ledger import Ledger
from sandtable.engine.options import NO, YES, Choices

YES_OR_NO: Final = ((YES, "Yes"), (NO, "No"))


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
