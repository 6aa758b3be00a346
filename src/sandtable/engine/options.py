"""A scenario's options, each one a pick from a list.

A scenario states its options once, by asking a `Chooser`. That one pass checks
a user's values, fills in defaults, describes the form that a page shows, and
draws the values of a random game.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Final

from sandtable.engine.errors import OptionError, quoted, unknown
from sandtable.engine.jsonish import Json

Options = tuple[tuple[str, str], ...]  # Sorted by name, so that they can key a cache.
Choices = Sequence[tuple[str, str]]  # Each value with its label.

YES: Final = "yes"
NO: Final = "no"
SPELLINGS: Final = {"true": YES, "false": NO}


def given_options(given: Any) -> Options:
    """Return a user's options as text, so that True and "yes" are the same."""
    if not isinstance(given, Mapping):
        raise OptionError(f"Options are a mapping of names to values, not {quoted(given)}.")
    texts = {str(name): str(value).strip().lower() for name, value in given.items()}
    return tuple(sorted([(name, SPELLINGS.get(text, text)) for name, text in texts.items()]))


class Chooser:
    """Answers a scenario's questions from `given`, else by `draw`, else by default.

    A `lenient` chooser drops the values that do not fit, as a form must when
    one answer changes the questions that follow.
    """

    def __init__(self, given: Options, draw: Random | None = None, lenient: bool = False) -> None:
        self.fields: list[Json] = []
        self.section = ""  # The side that the next options belong to, if any.
        self._given = dict(given)
        self._draw = draw
        self._lenient = lenient

    def pick(
        self, name: str, label: str, choices: Choices, default: str = "", drawn: bool = True
    ) -> str:
        """Return the chosen value. The first is the default unless another is named."""
        values = [value for value, _ in choices]
        chosen = self._given.pop(name, None)
        if chosen is not None and chosen not in values and not self._lenient:
            raise OptionError(unknown(name, chosen, values))
        if chosen is None or chosen not in values:
            chosen = self._draw.choice(values) if self._draw and drawn else default or values[0]
        listed = [{"value": value, "label": text} for value, text in choices]
        self.fields.append(
            {"name": name, "label": label, "side": self.section, "value": chosen, "choices": listed}
        )
        return chosen

    def finish(self) -> Options:
        """Return every answer, and refuse any given option that was never asked for."""
        if self._given and not self._lenient:
            names = [field["name"] for field in self.fields]
            raise OptionError(unknown("option", next(iter(self._given)), names))
        return tuple(sorted([(field["name"], field["value"]) for field in self.fields]))
