"""The best action found so far."""

from typing import Final

from sandtable.engine.actions import Action

WORST: Final = -1e9


class Choice:
    """Starts as a fallback, with the value in points that another action has to beat."""

    def __init__(self, action: Action, value: float = WORST) -> None:
        self.action = action
        self.value = value

    def consider(self, action: Action, value: float) -> None:
        if value > self.value:
            self.action = action
            self.value = value
