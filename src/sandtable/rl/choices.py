"""One decision, taken as a few picks. A pick that has no alternative is made by itself."""

import operator
from collections.abc import Collection
from typing import Any

from sandtable.engine.actions import Action
from sandtable.engine.encoding import Picks
from sandtable.engine.errors import IllegalAction, quoted

Spelt = dict[Picks, Action]


class Choice:
    """The picks made so far, and what each open index leads to. It never changes."""

    __slots__ = ("made", "options")

    def __init__(self, made: Picks, options: dict[int, Any]) -> None:
        self.made = made
        self.options: dict[int, Action | Spelt] = options

    def after(self, index: int) -> "Choice | Action":
        left = self.options[index]
        return left if isinstance(left, Action) else among(left)

    def notation(self, index: int) -> str:
        """Return the action that an open index completes, or the words that it leads to."""
        after = self.after(index)
        if isinstance(after, Action):
            return after.text
        words = after._first().text.split()[: len(after.made)]
        return " ".join([*words, "..."])

    def route(self, text: str) -> list[int]:
        """Return the indices that lead from here to an action, or none if it is not ahead."""
        for index, left in self.options.items():
            if isinstance(left, Action):
                if left.text == text:
                    return [index]
            elif any(action.text == text for action in left.values()):
                return [index, *among(left).route(text)]
        return []

    def _first(self) -> Action:
        left = next(iter(self.options.values()))
        return left if isinstance(left, Action) else next(iter(left.values()))


def among(spelt: Spelt) -> Choice:
    """Return the choice between two or more actions, at the first pick in which they differ."""
    first, last, depth = min(spelt), max(spelt), 0
    while first[depth] == last[depth]:
        depth += 1
    made, branches = first[:depth], dict[int, Spelt]()
    for picks, action in spelt.items():
        branches.setdefault(picks[depth], {})[picks] = action
    return Choice(
        made,
        {
            index: left if len(left) > 1 else next(iter(left.values()))
            for index, left in branches.items()
        },
    )


def checked(given: Any, allowed: Collection[int], size: int, where: str) -> int:
    """Return an index that is open, or refuse it. `where` says how to find the open ones."""
    try:
        index = operator.index(given)
    except TypeError:
        fault = f"An action is a whole number, not {quoted(given)}"
    else:
        if index in allowed:
            return index
        fault = f"Action {quoted(index)} is " + (
            "not legal now" if 0 <= index < size else f"out of the range 0 to {size - 1}"
        )
    if not allowed:
        raise IllegalAction("The game is over.")
    raise IllegalAction(f"{fault}. Choose {where}, such as {min(allowed)}.")
