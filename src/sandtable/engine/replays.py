"""Playing a game's steps again on their own dice, to check them or to go on from one of them."""

from collections.abc import Iterator
from contextlib import contextmanager

from sandtable.engine.dice import Dice
from sandtable.engine.errors import OptionError, RecordError, SandtableError
from sandtable.engine.game import Game, new_game
from sandtable.engine.history import RESIGN, History, board_after, parsed, same_rules
from sandtable.engine.jsonish import Json
from sandtable.engine.options import given_options


def replayed(game: Game, played: int) -> Game:
    """Return a game as it was after so many of its steps, by playing them again on their dice."""
    steps = _replayable(game, played)
    with blaming(0):
        again = new_game(game.scenario, options=game.options, dice=steps[0]["dice"])
    _play_on(again, steps, 1)
    return again


def branch(game: Game, played: int) -> Game:
    """Return a game that goes on, with fresh dice, from the first `played` steps of another."""
    most = len(game.history().steps) - game.over
    if not 1 <= played <= most:
        raise OptionError(f"A game can go on after 1 to {most} of these steps, not {played!r:.20}.")
    steps = _replayable(game, played)
    # No undo goes past a roll, so the steps up to the last one are taken over as they are.
    settled = 1 + max([n for n, step in enumerate(steps) if step["dice"]], default=0)
    kept, position = game.history().steps[:settled], replayed(game, settled).position
    history = History(kept, position, game.scenario.board(position), ())
    if history.board != board_after(kept):
        raise RecordError("The record was altered: its steps are not what their actions give.")
    again = Game(game.scenario, given_options(game.options), position.copy(Dice(b"")), history)
    _play_on(again, steps, settled)
    again.history()
    return again.with_fresh_dice()


def _replayable(game: Game, played: int) -> list[Json]:
    steps = parsed(game.history().steps[:played])
    if not same_rules(game.scenario, steps):
        raise RecordError("It was played under other rules than these, so it cannot be replayed.")
    return steps


def _play_on(game: Game, steps: list[Json], first: int) -> None:
    for n, step in enumerate(steps[first:], first):
        with blaming(n):
            game.add_dice(step["dice"])
            if step.get("action") == RESIGN:
                game.resign(step.get("side"))
            else:
                game.apply(step.get("action"))


@contextmanager
def blaming(n: int) -> Iterator[None]:
    """Report any refusal as an alteration of step n."""
    try:
        yield
    except SandtableError as error:
        raise RecordError(f"The record was altered: step {n} cannot be played. {error}") from None
