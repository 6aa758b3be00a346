"""The OpenSpiel adapter. Importing it registers the game `sandtable`."""

from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import quote, unquote

import numpy as np
import pyspiel
from open_spiel.python.observation import IIGObserverForPublicInfoGame

from sandtable.bots import Player
from sandtable.engine import catalogue
from sandtable.engine.actions import Action
from sandtable.engine.errors import IllegalAction, OptionError, quoted
from sandtable.engine.game import Game
from sandtable.engine.jsonish import dump
from sandtable.engine.options import given_options
from sandtable.engine.rules import Scenario
from sandtable.engine.sides import SIDES
from sandtable.rl.choices import checked
from sandtable.rl.codec import Codec, codec_of, returns
from sandtable.rl.nodes import CHANCE, TERMINAL, Decision, Node, Past, Roll, Tree, advance, replayed

DEFAULTS = {"scenario": "gazala/rush", "options": "", "factored": False}
GAME_TYPE = pyspiel.GameType(
    short_name="sandtable",
    long_name="Sandtable",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=len(SIDES),
    min_num_players=len(SIDES),
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=DEFAULTS,
)


def parameters(
    scenario: object, options: Mapping[str, object] | None, factored: bool
) -> dict[str, Any]:
    """Return what can stand in OpenSpiel's game strings, which give a meaning to , = ( and )."""
    if isinstance(scenario, Scenario):
        if not catalogue.is_shipped(scenario):
            raise OptionError("OpenSpiel loads a game by name, so give the scenario's file.")
        scenario = scenario.id
    given = () if options is None else given_options(options)
    catalogue.find(scenario).resolve(given)
    pairs = [f"{name}:{quote(value, safe='+')}" for name, value in given]
    return {
        "scenario": quote(str(scenario)),
        "options": ";".join(pairs),
        "factored": bool(factored),
    }


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given: dict[str, Any] = {**DEFAULTS, **(params or {})}
        scenario = catalogue.find(unquote(given["scenario"]))
        pairs = [pair.partition(":") for pair in given["options"].split(";") if pair]
        options = scenario.resolve(given_options({name: unquote(text) for name, _, text in pairs}))
        self.codec = codec = codec_of(scenario, given["factored"])
        info = pyspiel.GameInfo(
            num_distinct_actions=codec.size + 1,  # The last is for `actions_for`.
            max_chance_outcomes=scenario.ruleset.largest_die,
            num_players=len(SIDES),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=codec.encoding.most_decisions * len(codec.groups),
        )
        super().__init__(GAME_TYPE, info, given)
        self._root = advance(Tree(codec, options), None, None, ())

    def new_initial_state(self) -> "State":
        return State(self, self._root)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> object:
        if isinstance(iig_obs_type, dict):  # C++ passes the parameters first if there is no type.
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise OptionError(f"An observer takes no parameters, but was given {quoted(params)}.")
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return Observer(self.codec)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)

    def __reduce__(self) -> tuple[Any, ...]:
        return SpielGame, (self.get_parameters(),)


class State(pyspiel.State):  # type: ignore[misc]
    """Some methods replace inherited ones only to spare a search the trip through C++."""

    def __init__(self, game: SpielGame, node: Node) -> None:
        super().__init__(game)
        self.node = node

    def current_player(self) -> int:
        return self.node.player

    def is_terminal(self) -> bool:
        return self.node.player == TERMINAL

    def is_chance_node(self) -> bool:
        return self.node.player == CHANCE

    def legal_actions(self, player: int | None = None) -> list[int]:
        node = self.node
        return sorted(node.options) if player is None or node.player in (player, CHANCE) else []

    _legal_actions = legal_actions

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self.node.player != CHANCE:
            raise IllegalAction("No die is to be rolled here. Check is_chance_node() first.")
        return list(_die(len(self.node.options)))

    def apply_action(self, action: object) -> None:
        super().apply_action(self._open(action))

    def _apply_action(self, action: int) -> None:
        node = self.node
        self.node = node.after(action if action in node.options else self._open(action))

    def _open(self, action: object) -> int:
        node = self.node
        return checked(action, node.options, node.tree.codec.size + 1, "from legal_actions()")

    def _action_to_string(self, player: int, action: int) -> str:
        node = self.node
        if player == CHANCE:
            return f"roll {action + 1}"
        if isinstance(node, Decision) and action in node.options:
            return node.choice.notation(action)
        return f"action {action}"  # What it would mean depends on who is to act, and where.

    def returns(self) -> list[float]:
        node = self.node
        if isinstance(node, Decision) and node.player == TERMINAL:
            return list(returns(node.game()).values())
        return [0.0] * len(SIDES)

    def actions_for(self, action: object) -> list[int]:
        """Return what to apply to this state to play a Sandtable action, or its notation.

        A free-form order has no number, so this state is made to take it as the last one.
        """
        node = self.decision()
        parsed: Action = node.game().parse(action)
        if not node.choice.route(parsed.text):
            self.node = node = node.offering(parsed)
        return node.choice.route(parsed.text)

    def to_game(self) -> Game:
        """Return the game so far, with its whole record and with fresh dice to come."""
        node = self.decision()
        return replayed(node.tree, node.past.since(None)).with_fresh_dice()

    def decision(self) -> Decision:
        if isinstance(self.node, Roll):
            raise IllegalAction("A die is to be rolled. Apply one of chance_outcomes() first.")
        return self.node

    def __str__(self) -> str:
        return self.node.text

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _deserialised, (self.get_game(), self.serialize())


class Observer:
    """At a chance node, the tensor is that of the decision that the dice are for."""

    def __init__(self, codec: Codec) -> None:
        self._codec = codec
        self.tensor = np.zeros(codec.length, np.float32)
        self.dict = codec.split(self.tensor)

    def set_from(self, state: State, player: int) -> None:
        node = state.node.before if isinstance(state.node, Roll) else state.node
        if node is None:
            self.tensor.fill(0)
            return
        encoded = self._codec.encode(node.position, SIDES[player])
        made = node.choice.made if player == node.player else ()
        self.tensor[:] = self._codec.with_picks(encoded, node.position, made)

    def string_from(self, state: State, player: int) -> str:
        """Return the whole position, so that different ones never have the same string."""
        node = state.node
        last, rest = (
            (node.before, node.rolling()) if isinstance(node, Roll) else (node, node.picked())
        )
        return (dump(self._codec.scenario.save(last.position)) if last else "") + rest


class Bot(pyspiel.Bot):  # type: ignore[misc]
    """A Sandtable player. It keeps the game that it last saw, and plays only the new steps."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        self._past: Past | None = None
        self._game: Game | None = None
        self._answer: Action | None = None

    def step(self, state: State) -> int:
        node = state.decision()
        if node.past is not self._past:
            self._game = replayed(node.tree, node.past.since(self._past), self._game)
            self._past, self._answer = node.past, None
        assert self._game is not None
        self._answer = self._answer or self._player.choose(self._game)
        return state.actions_for(self._answer)[0]

    def restart(self) -> None:
        self._past = self._game = None

    def restart_at(self, state: State) -> None:
        self.restart()


@cache
def _die(sides: int) -> list[tuple[int, float]]:
    return [(face, 1 / sides) for face in range(sides)]


def _deserialised(game: SpielGame, text: str) -> Any:
    return game.deserialize_state(text)


pyspiel.register_game(GAME_TYPE, SpielGame)
