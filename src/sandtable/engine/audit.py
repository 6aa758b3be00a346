"""Checking that a record is what its rules and its dice would have made."""

import re
from typing import NamedTuple

from sandtable.engine.dice import Dice
from sandtable.engine.errors import OptionError, RecordError, quoted
from sandtable.engine.game import Game
from sandtable.engine.history import RESIGN, die_sides, extend, opening, parsed, same_rules
from sandtable.engine.jsonish import Json
from sandtable.engine.options import Options, given_options
from sandtable.engine.provenance import stirred
from sandtable.engine.records import load
from sandtable.engine.replays import blaming


class Audit(NamedTuple):
    replayed: bool  # False if other rules made some step, so that it cannot be played again.
    dice: int
    dice_checked: int  # How many of them the record's secret accounts for.


def verify(record: Json, noted: str | None = None) -> Audit:
    """Return how much of a record was proved, or raise `RecordError` if it was altered.

    `noted` is the commitment that a player saw when the game began.
    """
    game = load(record)
    if noted is not None:
        _check_commitment(record["dice"], noted)
    steps = parsed(game.history().steps)
    checked = _check_dice(game, steps) if record["dice"].get("secret") else 0
    replayable = same_rules(game.scenario, steps)
    if replayable:
        _replay(game, steps)
    return Audit(replayable, sum(len(step["dice"]) for step in steps), checked)


def _altered(cause: str) -> RecordError:
    return RecordError(f"The record was altered: {cause}")


def _check_commitment(chance: Json, noted: str) -> None:
    wanted = "".join(noted.split()).lower()
    if not re.fullmatch("[0-9a-f]{64}", wanted):
        raise OptionError(f"A commitment is 64 hex digits, not {quoted(noted)}.")
    if chance.get("commitment") != wanted:
        raise RecordError(
            f"The record's commitment is {chance.get('commitment') or 'missing'}, not the one"
            " that you noted. It is another game's record, or its dice were replaced."
        )
    if not chance.get("secret"):
        raise RecordError(
            "The record states the commitment that you noted, but has no secret to prove it."
            " Download it again when the game is over."
        )


def _check_dice(game: Game, steps: list[Json]) -> int:
    origin, checked = game.origin, 0
    stream, stirs = Dice(origin.secret), list(origin.stirs)
    for n in range(origin.since, len(steps) + 1):
        while stirs and stirs[0].step <= n:
            stream = Dice(stirred(stream.secret, stirs.pop(0).entropy))
        step = steps[n] if n < len(steps) else {"dice": []}
        faces = step["dice"]
        if [stream.roll("", sides) for sides in die_sides(step)] != faces:
            raise _altered(f"the dice of step {n} are not those of its secret.")
        checked += len(faces)
    if stirs or stream.offset != game.position.dice.offset:
        raise _altered("its steps do not hold all the dice that were rolled.")
    return checked


def _replay(game: Game, steps: list[Json]) -> None:
    """Play each step again with its events, and compare it with the record's."""
    scenario, options = game.scenario, given_options(game.options)
    with blaming(0):
        history = opening(scenario, options, Dice(b"", 0, tuple(steps[0]["dice"])))
    again = Game(scenario, options, history.position, history)
    for n, step in enumerate(steps):
        if n:
            with blaming(n):
                again = _after(again, options, step)
        if parsed(again.history().steps[n:]) != [step]:
            raise _altered(f"step {n} is not what its action and dice give.")
    if scenario.save(again.position) != scenario.save(game.position):
        raise _altered("its last position is not where its steps lead.")


def _after(game: Game, options: Options, step: Json) -> Game:
    """Return a game one step on. `apply` would play the step twice, the first time unwatched."""
    if step.get("action") == RESIGN:
        game.resign(step.get("side"))
        return game
    game.add_dice(step["dice"])  # An aid tries an entry out to read it.
    action, dice = game.parse(step.get("action")), Dice(b"", 0, tuple(step["dice"]))
    history = extend(game.scenario, game.history(), [action], dice)
    return Game(game.scenario, options, history.position, history)
