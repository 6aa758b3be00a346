"""A recorded game played again on its own dice, so that any position of it can be had."""

import json
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from sandtable.engine import catalogue
from sandtable.engine.actions import Action
from sandtable.engine.aid import Aid
from sandtable.engine.dice import Dice
from sandtable.engine.errors import OptionError, RecordError, SandtableError
from sandtable.engine.game import Game
from sandtable.engine.history import RESIGN
from sandtable.engine.jsonish import Json
from sandtable.engine.options import given_options
from sandtable.engine.rules import Position, Scenario

KEPT_EVERY: Final = 4  # Steps. A long battle's positions would fill too much memory.


class Step(NamedTuple):
    side: str
    action: str
    dice: list[int]
    turn: int  # In which it was decided.


def script_of(game: Game) -> Json:
    """Return what a review needs of a game. It holds no dice but those already rolled."""
    if isinstance(game, Aid):
        raise OptionError("That is an aid, and the coach reviews only games.")
    steps, turn = [], 0
    for step in map(json.loads, game.history().steps):
        if step["rules"] != game.scenario.ruleset.revision:
            raise RecordError(
                "This game was played under other rules than these, so the coach cannot play"
                " it again to judge it."
            )
        steps.append(Step(step.get("side") or "", step.get("action") or "", step["dice"], turn))
        if isinstance(step["diff"].get("turn"), int):
            turn = step["diff"]["turn"]
    return {
        "scenario": game.scenario.source,
        "options": game.options,
        "steps": steps,
        "scores": game.scores,
    }


class Replay:
    def __init__(self, script: Json) -> None:
        self.scenario: Scenario[Any] = catalogue.from_data(json.loads(script["scenario"]))
        self.options = given_options(script["options"])
        self.steps = [Step(*step) for step in script["steps"]]
        self.actions: dict[int, Action] = {}  # By step. The opening and a resignation have none.
        self._scores = script["scores"]
        self._kept: dict[int, Position] = {}

    def positions(self) -> Iterator[Position]:
        """Yield the position after each step, which the next changes.

        The other methods serve the steps yielded.
        """
        n = 0
        try:
            position = self.scenario.start(self.options, self._dice(0), False)
            for n, step in enumerate(self.steps):
                if n and (step.action != RESIGN or n < len(self.steps) - 1):
                    self.actions[n] = self.game(position).parse(step.action)
                    if step.side != position.to_act:
                        raise RecordError("It was the other side's move.")
                    self._play(position, n)
                if n % KEPT_EVERY == 0:
                    self._kept[n] = position.copy(Dice(b""))
                yield position
        except SandtableError as error:
            raise RecordError(
                f"The record was altered: step {n} cannot be played. {error}"
            ) from None
        if self.scenario.scores(position) != self._scores:
            raise RecordError("The record was altered: its steps do not lead to its scores.")

    def before(self, n: int) -> Position:
        kept = (n - 1) // KEPT_EVERY * KEPT_EVERY
        position = self._kept[kept].copy(Dice(b""))
        for later in range(kept + 1, n):
            self._play(position, later)
        return position

    def watched(self, n: int) -> Position:
        """Return the position after a step, with the step's events."""
        position = self.before(n)
        position.watched = True
        self._play(position, n)
        return position

    def game(self, position: Position) -> Game:
        return Game(self.scenario, self.options, position)

    def _dice(self, n: int) -> Dice:
        return Dice(b"", 0, tuple(self.steps[n].dice))

    def _play(self, position: Position, n: int) -> None:
        position.dice = self._dice(n)
        self.scenario.play(position, self.actions[n])
