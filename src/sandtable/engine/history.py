"""What has happened in a game, worked out by replay only when somebody asks.

Replay feeds the rules the faces already rolled, so it needs no secret.
"""

import json
from collections.abc import Sequence
from typing import Any, Final

from sandtable.engine.actions import Action
from sandtable.engine.dice import Dice
from sandtable.engine.events import Event
from sandtable.engine.jsonish import Json, diff, dump, patch
from sandtable.engine.options import Options
from sandtable.engine.rules import Position, Scenario
from sandtable.engine.sides import NAMES

RESIGN: Final = "resign"  # The action of the last step of a game that one side gave up.


class History:
    """Immutable, so that clones share it.

    `steps` holds each step as JSON text, the first being the game's opening.
    `position` and `board` are those after the last step. `earlier` holds the
    position before each step that can still be undone.
    """

    def __init__(
        self,
        steps: tuple[str, ...],
        position: Position,
        board: Json,
        earlier: tuple[Position, ...],
    ) -> None:
        self.steps = steps
        self.position = position
        self.board = board
        self.earlier = earlier


def opening(scenario: Scenario[Any], options: Options, dice: Dice) -> History:
    position = scenario.start(options, dice, True)
    board = scenario.board(position)
    return History((_step(scenario, {}, position, 0, diff({}, board)),), position, board, ())


def extend(
    scenario: Scenario[Any], history: History, actions: Sequence[Action], dice: Dice
) -> History:
    """Return the history with these actions played on typed dice."""
    steps = list(history.steps)
    position, board, earlier = history.position, history.board, history.earlier
    for action in actions:
        before, board_before, first_die = position, board, dice.offset
        position = before.copy(dice)
        position.watched = True
        scenario.play(position, action)
        board = scenario.board(position)
        choice: Json = {"side": before.to_act, "action": action.text}
        steps.append(_step(scenario, choice, position, first_die, diff(board_before, board)))
        if dice.offset > first_die or position.to_act is None:
            earlier = ()
        elif earlier and earlier[-1].to_act == before.to_act:
            earlier = (*earlier, before)
        else:
            earlier = (before,)
    return History(tuple(steps), position, board, earlier)


def resignation(scenario: Scenario[Any], history: History, side: str) -> History:
    event = Event("resignation", side, f"The {NAMES[side]} *resign*.", "", (), {})
    step = {"side": side, "action": RESIGN, "rules": scenario.ruleset.revision, "dice": []}
    steps = (*history.steps, dump({**step, "events": [event.json()], "diff": {}}))
    return History(steps, history.position, history.board, ())


def rewind(scenario: Scenario[Any], history: History) -> History:
    """Return the history without its last step, which must be one that can be undone."""
    position = history.earlier[-1]
    return History(history.steps[:-1], position, scenario.board(position), history.earlier[:-1])


def parsed(steps: Sequence[str]) -> list[Json]:
    return [json.loads(step) for step in steps]


def same_rules(scenario: Scenario[Any], steps: Sequence[Json]) -> bool:
    """Say whether the present rules made all these steps, and so can play them again."""
    return all(step["rules"] == scenario.ruleset.revision for step in steps)


def die_sides(step: Json) -> list[int]:
    """Return the sides of each die of a step, which lists them only if some are not six."""
    sides: list[int] = step.get("sides") or [6] * len(step["dice"])
    return sides


def board_after(steps: Sequence[str]) -> Json:
    board: Json = {}
    for step in parsed(steps):
        board = patch(board, step["diff"])
    return board


def numbered_steps(history: History, since: int) -> list[Json]:
    return [{"n": n, **json.loads(history.steps[n])} for n in range(since, len(history.steps))]


def _step(
    scenario: Scenario[Any], choice: Json, position: Position, first_die: int, changes: Json
) -> str:
    dice = position.dice
    step: Json = {
        **choice,
        "rules": scenario.ruleset.revision,
        "dice": list(dice.typed[first_die : dice.offset]),
        "events": [event.json() for event in position.events],
        "diff": changes,
    }
    sides = dice.asked[first_die:]
    if set(sides) - {6}:
        step["sides"] = sides
    return dump(step)
