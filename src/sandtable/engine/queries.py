"""The options of a question about odds.

A calculator states each option once, by asking a `Query`. That one pass checks a user's values,
fills in defaults, describes the form and the command's help, and draws random questions.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from random import Random
from typing import Any, Final, Generic, NamedTuple, TypeVar

from sandtable.engine.errors import OptionError, quoted
from sandtable.engine.jsonish import Json
from sandtable.engine.options import NO, YES

T = TypeVar("T")

ANSWERS: Final = {YES: True, "true": True, "1": True, NO: False, "false": False, "0": False}
LONGEST: Final = 2000  # Characters in one value.
MOST_OPTIONS: Final = 100
MOST_LISTED: Final = 12  # Names in an error.


class Choice(NamedTuple, Generic[T]):
    """A user may give the `value` or the `label`. A page lists each `group` under its heading."""

    value: str
    label: str
    item: T
    group: str = ""
    note: str = ""  # Shown after the label.


def folded(name: str) -> str:
    """Return a name without its case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", name.casefold())


def plain(names: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name.lower(), name.replace("_", " ").capitalize(), name) for name in names]


def matched(what: str, given: str, choices: Sequence[Choice[T]]) -> Choice[T]:
    """Return the choice that a user means, or refuse with the nearest."""
    names = {folded(each.label): each for each in reversed(choices)}
    names |= {folded(each.value): each for each in choices}
    names |= {each.value: each for each in choices}
    if found := names.get(given) or names.get(folded(given)):
        return found
    wanted = folded(given)[:80]
    near = [name for name in names if len(wanted) > 2 and wanted in name]
    near = get_close_matches(wanted, near or names, 1, 0 if near else 0.5)
    message = f"Unknown {what} {quoted(given)}."
    if near:
        value, label = names[near[0]][:2]
        aside = "" if folded(value) == folded(label) else f" ({label})"
        message += f" Did you mean '{value}'{aside}?"
    values = [each.value for each in choices]
    more = f" and {len(values) - MOST_LISTED} more" if values[MOST_LISTED:] else ""
    listed = f"Choose from: {', '.join(values[:MOST_LISTED])}{more}."
    raise OptionError(f"{message} {listed if values else 'There are none to choose from.'}")


def _text(value: object) -> str:
    if isinstance(value, bool):
        return YES if value else NO
    text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    if len(text) > LONGEST:
        raise OptionError(f"An option's value may be at most {LONGEST} characters.")
    return text.strip()


class Query:
    """Answers a calculator's questions from `given`, else by `draw`, else by default.

    A `lenient` query drops the values that do not fit and keeps their `faults`, as a form must
    when one answer changes the questions that follow. An option that is asked for with a false
    `when` does not apply, and keeps its default.
    """

    def __init__(
        self, given: Mapping[str, object], draw: Random | None = None, lenient: bool = False
    ) -> None:
        if len(given) > MOST_OPTIONS:
            raise OptionError(f"A question may have at most {MOST_OPTIONS} options.")
        self.fields: list[Json] = []
        self.faults: list[str] = []
        self.section = ""  # The heading of the next options.
        self._given = {folded(name): (name, _text(value)) for name, value in given.items()}
        self._draw = draw
        self._lenient = lenient

    def pick(
        self,
        name: str,
        label: str,
        choices: Sequence[Choice[T]],
        default: str = "",
        when: bool = True,
    ) -> T:
        """Return the chosen item. The first is the default unless another is named and there."""
        if not choices:
            raise OptionError(f"This scenario has nothing to choose as the {name}.")
        usual = next((each for each in choices if each.value == default), choices[0])
        chosen = self._draw.choice(choices) if self._draw and when else usual
        if (text := self._take(name)) is not None:
            chosen = self._match(name, text, choices) or usual
        value = self._note("pick", name, label, chosen.value, usual.value, when, choices)
        return (chosen if value == chosen.value else usual).item

    def several(
        self,
        name: str,
        label: str,
        choices: Sequence[Choice[T]],
        default: Sequence[str] = (),
        least: int = 0,
        most: int = 0,
        repeats: bool = False,
    ) -> list[T]:
        """Return the items of a list whose names are parted by commas."""
        if least and not choices:
            raise OptionError(f"This scenario has nothing to choose as the {name}.")
        most = most if most and repeats else min(most or len(choices), len(choices))
        by_value = {each.value: each for each in choices}
        usual = [by_value[value] for value in default if value in by_value][:most]
        chosen = usual = usual or list(choices[:least])
        if self._draw and choices:
            count = self._draw.choice(
                [least, min(least + 2, most), self._draw.randint(least, most)]
            )
            draw = self._draw
            chosen = draw.choices(choices, k=count) if repeats else draw.sample(choices, count)
        if (text := self._take(name)) is not None:
            parts = [part for part in text.split(",") if part.strip()]
            found = [self._match(name, part, choices) for part in parts[: most + 1]]
            chosen = [each for each in found if each]
            if not repeats and len({each.value for each in chosen}) < len(chosen):
                self._refuse(f"Name each of the {name} only once.")
                chosen = list({each.value: each for each in chosen}.values())
            if not least <= len(chosen) <= most:
                self._refuse(f"The option {name} takes {least} to {most} names, not {len(parts)}.")
                chosen = chosen[:most] or usual
        values, usuals = [each.value for each in chosen], [each.value for each in usual]
        self._note("several", name, label, values, usuals, bool(choices), choices)
        self.fields[-1].update(least=least, most=most, repeats=repeats)
        return [each.item for each in chosen]

    def number(
        self, name: str, label: str, least: int, most: int, default: int, when: bool = True
    ) -> int:
        most = max(least, most)
        chosen = usual = min(max(default, least), most)
        if self._draw and when:
            chosen = self._draw.choice([most, self._draw.randint(least, most)])
        if (text := self._take(name)) is not None:
            whole = re.fullmatch(r"[-+]?[0-9]{1,9}", text)
            chosen = min(max(int(text), least), most) if whole else usual
            if not whole or chosen != int(text):
                self._refuse(f"Here {name} is from {least} to {most}, not {quoted(text)}.")
        chosen = self._note("number", name, label, chosen, usual, when)
        self.fields[-1].update(least=least, most=most)
        return chosen

    def flag(self, name: str, label: str, when: bool = True) -> bool:
        chosen = bool(self._draw and when and self._draw.random() < 0.3)
        if (text := self._take(name)) is not None:
            chosen = ANSWERS.get(text.lower(), False)
            if text and text.lower() not in ANSWERS:
                self._refuse(f"The option {name} is yes or no, not {quoted(text)}.")
        return self._note("flag", name, label, chosen, False, when)

    def finish(self) -> None:
        """Refuse any given option that was never asked for."""
        known = [Choice(field["name"], field["name"], None) for field in self.fields]
        for name, _ in self._given.values():
            self._match("option", name, known)

    def values(self) -> Json:
        return {field["name"]: field["value"] for field in self.fields if field["applies"]}

    def changes(self) -> dict[str, str]:
        """Return the least that asks this question again."""
        return {f["name"]: _text(f["value"]) for f in self.fields if f["value"] != f["default"]}

    def _take(self, name: str) -> str | None:
        return self._given.pop(folded(name), (name, None))[1]

    def _match(self, name: str, text: str, choices: Sequence[Choice[T]]) -> Choice[T] | None:
        try:
            return matched(name, text.strip(), choices)
        except OptionError as error:
            self._refuse(str(error))
            return None

    def _refuse(self, message: str) -> None:
        self.faults.append(message)
        if not self._lenient or len(self.faults) > MOST_OPTIONS:
            raise OptionError(message) from None

    def _note(
        self,
        type: str,
        name: str,
        label: str,
        value: T,
        default: T,
        applies: bool,
        choices: Sequence[Choice[Any]] = (),
    ) -> T:
        if value != default and not applies:
            self._refuse(f"The option {name} ({label}) does not apply with the other choices.")
            value = default
        listed = [
            {"value": c.value, "label": c.label, "group": c.group, "note": c.note} for c in choices
        ]
        self.fields.append(
            {
                "type": type,
                "name": name,
                "label": label,
                "section": self.section,
                "value": value,
                "default": default,
                "applies": applies,
                "choices": listed,
            }
        )
        return value
