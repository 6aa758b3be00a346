"""Research environments. See docs/research.md. Each imports its libraries when it is first made."""

from collections.abc import Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING

from sandtable.engine.errors import SandtableError

if TYPE_CHECKING:
    from sandtable.engine.actions import Action
    from sandtable.engine.game import Game
    from sandtable.rl.aec import Environment
    from sandtable.rl.codec import Policy
    from sandtable.rl.spiel import Bot, SpielGame


class MissingExtra(SandtableError, ImportError):
    """A library that only research needs is not installed."""


def _need(module: str, title: str) -> None:
    if find_spec(module) is None:
        raise MissingExtra(f'{title} is not installed. Run: pip install "sandtable[rl]"')


def env(
    scenario: object,
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
    *,
    draw_options: bool = False,
    factored: bool = True,
) -> "Environment":
    """Return a PettingZoo AEC environment of a scenario, given by its id or its file.

    With `draw_options`, each reset draws the options that are not given. Unless `factored`,
    an index is the id of a whole action.
    """
    _need("pettingzoo", "PettingZoo")
    if render_mode == "rgb_array":
        _need("PIL", "Pillow, which draws rgb_array,")
    from sandtable.rl.aec import Environment

    return Environment(scenario, options, render_mode, draw_options, factored)


def openspiel_game(
    scenario: object, options: Mapping[str, object] | None = None, *, factored: bool = False
) -> "SpielGame":
    """Return a `pyspiel.Game`, in which the Axis is player 0 and each die is a chance node."""
    _need("pyspiel", "OpenSpiel")
    from sandtable.rl.spiel import SpielGame, parameters

    return SpielGame(parameters(scenario, options, factored))


def openspiel_bot(
    player: str, seed: int | None = None, playouts: int | None = None, seconds: float | None = None
) -> "Bot":
    """Return a `pyspiel.Bot` of any player that `sandtable.new_player` can make."""
    _need("pyspiel", "OpenSpiel")
    from sandtable.bots import new_player
    from sandtable.rl.spiel import Bot

    return Bot(new_player(player, seed, playouts, seconds))


def decide(game: "Game", policy: "Policy", *, factored: bool = True) -> "Action":
    """Return the action that a policy trained in `env` takes in an ordinary game.

    The policy is given an observation for each pick, and returns an index.
    """
    from sandtable.rl.codec import codec_of

    return codec_of(game.scenario, factored).decide(game, policy)
