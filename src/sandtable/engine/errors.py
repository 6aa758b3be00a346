"""The mistakes that a user can make. Each message is fit to show as it is."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice

MOST_COMPARED = 1000
MOST_LISTED = 24


class SandtableError(Exception):
    """The base of every error that is the caller's to fix."""


class IllegalAction(SandtableError, ValueError):
    """The action was refused and the game is unchanged."""

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} (rule {self.rule})" if self.rule else self.reason


class NeedDice(SandtableError):
    """The typed-in dice ran out and the game is unchanged."""

    def __init__(self, rule: str, sides: int) -> None:
        super().__init__(rule, sides)
        self.rule = rule
        self.sides = sides

    def __str__(self) -> str:
        return f"Rule {self.rule} needs another {self.sides}-sided die."


class ScenarioError(SandtableError, ValueError):
    """A scenario is unknown, or its file is faulty."""


class OptionError(SandtableError, ValueError):
    """An option, seed, die, side or player is not one of those allowed."""


class RecordError(SandtableError, ValueError):
    """A record is damaged, altered or too new."""


def quoted(value: object) -> str:
    """Return a user's value as a message may repeat it: short and on one line."""
    text = repr(value)
    return text if len(text) <= 80 else text[:77] + "..."


def nearest(given: object, known: Iterable[str]) -> str:
    """Return the known name that is most like the given one, whatever its case, or else ""."""
    names = {name[:80].lower(): name for name in islice(known, MOST_COMPARED)}
    word = str(given)[:80].lower()
    # Two slips spoil half of a short name, so less will do if the first letter is right.
    alike = [name for name in names if len(word) > 3 and name[:1] == word[0]]
    near = get_close_matches(word, names, n=1) or get_close_matches(word, alike, n=1, cutoff=0.5)
    return names[near[0]] if near else ""


def unknown(what: str, given: object, known: Iterable[str]) -> str:
    """Return the message for a name that is not among the known ones."""
    names = list(islice(known, MOST_COMPARED))
    near = nearest(given, names)
    message = f"Unknown {what} {quoted(given)}." + (f" Did you mean '{near}'?" if near else "")
    if not names:
        return f"{message} There are none to choose from."
    if len(names) > MOST_LISTED:
        return message if near else f"{message} Choose from: {', '.join(names[:MOST_LISTED])}..."
    return f"{message} Choose from: {', '.join(names)}."
