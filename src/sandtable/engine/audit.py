"""Checking that a record is what its rules and its dice would have made."""

import json
from typing import NamedTuple

from sandtable.engine.dice import Dice
from sandtable.engine.errors import RecordError, SandtableError
from sandtable.engine.game import Game, new_game
from sandtable.engine.jsonish import Json
from sandtable.engine.records import load


class Audit(NamedTuple):
    replayed: bool  # False if other rules made some step, so that it cannot be played again.
    dice: int
    dice_checked: int  # How many of them the record's secret accounts for.


def verify(record: Json) -> Audit:
    """Return how much of a record was proved, or raise `RecordError` if it was altered."""
    game = load(record)
    steps = [json.loads(step) for step in game.history().steps]
    checked = _check_dice(game, steps) if record["dice"].get("secret") else 0
    replayed = all(step["rules"] == game.scenario.ruleset.revision for step in steps)
    if replayed:
        _replay(game, steps)
    return Audit(replayed, sum(len(step["dice"]) for step in steps), checked)


def _altered(cause: str) -> RecordError:
    return RecordError(f"The record was altered: {cause}")


def _check_dice(game: Game, steps: list[Json]) -> int:
    stream = Dice(game.position.dice.secret)
    for n in range(game.standing()["dice"]["since"], len(steps)):
        faces = steps[n]["dice"]
        if [stream.roll("", sides) for sides in steps[n].get("sides") or [6] * len(faces)] != faces:
            raise _altered(f"the dice of step {n} are not those of its secret.")
    if stream.offset != game.position.dice.offset:
        raise _altered("its steps do not hold all the dice that were rolled.")
    return len(stream.trail)


def _replay(game: Game, steps: list[Json]) -> None:
    n = 0
    try:
        again = new_game(game.scenario, options=game.options, dice=steps[0]["dice"])
        for n in range(1, len(steps)):
            again.add_dice(steps[n]["dice"])
            again.apply(steps[n].get("action"))
    except SandtableError as error:
        raise _altered(f"step {n} cannot be played. {error}") from None
    for n, step in enumerate(again.history().steps):
        if json.loads(step) != steps[n]:
            raise _altered(f"step {n} is not what its action and dice give.")
    if again.standing()["position"] != game.standing()["position"]:
        raise _altered("its last position is not where its steps lead.")
