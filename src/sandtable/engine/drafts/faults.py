"""What is wrong with a scenario, and where."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from sandtable.engine.errors import ScenarioError

Steps = tuple[str | int, ...]  # The keys and list positions that lead to a value.
MOST_FAULTS = 200


class Fault(NamedTuple):
    key: str  # Such as victory.objectives[0].hexes, or empty for the file as a whole.
    message: str
    line: int = 0
    file: str = ""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        text = ": ".join(part for part in (place, self.key, self.message) if part)
        # A user's key must not break the line or steer a terminal.
        return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


class Faulty(ScenarioError):
    """A scenario was refused. The message has one line for each fault."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def refusal(message: str, key: str = "", line: int = 0) -> Faulty:
    return Faulty([Fault(key, message, line)])


def fault_from(text: str) -> Fault:
    """Return the fault that a game words as "key: message"."""
    key, colon, message = text.partition(": ")
    keyed = colon and " " not in key.partition(".")[0]
    return Fault(key, message) if keyed else Fault("", text)


def key_of(steps: Steps) -> str:
    parts = [f"[{step}]" if isinstance(step, int) else f".{step[:80]}" for step in steps]
    return "".join(parts).removeprefix(".")


def steps_of(key: str) -> Steps:
    found = re.findall(r"\[(\d{1,9})\]|([^.\[]+)", key)
    return tuple(int(index) if index else name for index, name in found)
