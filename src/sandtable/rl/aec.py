"""The PettingZoo adapter."""

import operator
from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from sandtable.engine import catalogue
from sandtable.engine.actions import Action
from sandtable.engine.errors import IllegalAction, OptionError, SandtableError, quoted, unknown
from sandtable.engine.game import Game, new_game
from sandtable.engine.options import given_options
from sandtable.engine.rules import Scenario
from sandtable.engine.sides import AXIS, SIDES
from sandtable.rl import pictures
from sandtable.rl.choices import Choice, checked
from sandtable.rl.codec import FROM_THE_MASK, Floats, Observation, codec_of, returns

RENDER_MODES = ("human", "ansi", "rgb_array")
WHOLE = "env.play() for a Sandtable action or its notation, or else "


class Environment(AECEnv):  # type: ignore[misc, type-arg, unused-ignore]
    """Made by `sandtable.rl.env`. A step that raises changes nothing."""

    def __init__(
        self,
        scenario: object,
        options: Mapping[str, object] | None,
        render_mode: str | None,
        draw_options: bool,
        factored: bool,
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise OptionError(unknown("render_mode", render_mode, RENDER_MODES))
        rules = scenario if isinstance(scenario, Scenario) else catalogue.find(scenario)
        self._given = () if options is None else given_options(options)
        rules.resolve(self._given)
        self._draws = draw_options
        self._seeds = Random()
        self._game: Game | None = None
        self._choice = Choice((), {})
        self._legal: list[Action] = []  # That `_choice` was made from.
        self._encoded: dict[str, Floats] = {}
        self.codec = codec = codec_of(rules, factored)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"sandtable/{rules.id}",
            "render_modes": list(RENDER_MODES),
            "render_fps": 4,
            "is_parallelizable": False,
        }
        self.possible_agents = list(SIDES)
        self.agents: list[str] = []
        self.action_spaces = {side: spaces.Discrete(codec.size) for side in SIDES}
        self.state_space = spaces.Box(-1, 1, (codec.length,), np.float32)
        self.observation_spaces = {
            side: spaces.Dict(
                observation=spaces.Box(-1, 1, (codec.length,), np.float32),
                action_mask=spaces.Box(0, 1, (codec.size,), np.int8),
            )
            for side in SIDES
        }

    @property
    def game(self) -> Game:
        """The game in play, to read, record or show to a player. Change it only by `play`."""
        return self._begun()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[_agent(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[_agent(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a game. A seed also fixes those of later resets. `options` hold for this one."""
        changes = dict(() if options is None else given_options(options))
        changes.pop("options", None)  # PettingZoo's api_test sends this, and expects no refusal.
        given = given_options({**dict(self._given), **changes})
        self.codec.scenario.resolve(given)
        if seed is None:
            seed = self._seeds.getrandbits(64)
        elif hasattr(seed, "__index__"):
            self._seeds = Random(operator.index(seed))
        else:
            raise OptionError(f"A seed is a whole number, not {quoted(seed)}.")
        drawn = self.codec.scenario.drawn(given, self._seeds if self._draws else None)
        self._game = new_game(self.codec.scenario, seed, drawn)
        self.agents = list(SIDES)
        self.truncations = dict.fromkeys(SIDES, False)
        self._cumulative_rewards = dict.fromkeys(SIDES, 0.0)
        self._arrive()

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        self._begun()
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> Any:
        self._check_unchanged()
        return super().last(observe)

    def observe(self, agent: str) -> Observation:
        game = self.game
        if agent not in self._encoded:
            self._encoded[agent] = self.codec.encode(game.position, _agent(agent))
        acting = agent == game.to_act
        return self.codec.observe(self._encoded[agent], game.position, self._choice, acting)

    def state(self) -> Floats:
        """Return the Axis's observation, since nothing is hidden."""
        return self.observe(AXIS)["observation"]

    def step(self, action: object) -> None:
        if self.game.over:
            if action is not None or not self.agents:
                raise IllegalAction("The game is over. Step each agent with None, then reset().")
            self._was_dead_step(None)
            return
        after = self._choice.after(self._open(action))
        if isinstance(after, Action):
            self.play(after)
        else:
            self._choice = after

    def play(self, action: object) -> None:
        """Take a whole decision: any legal action or its notation, whether listed or not."""
        self.game.apply(action)
        self._arrive()

    def notation(self, index: object) -> str:
        """Return the action that an open index completes, or the words so far and "..."."""
        return self._choice.notation(self._open(index))

    def indices(self, action: object) -> list[int]:
        """Return the steps from here that make up a listed action, given it or its notation."""
        text = self.game.parse(action).text
        if route := self._choice.route(text):
            return route
        raise IllegalAction(f"No open index leads to {quoted(text)}. Use env.play() for it.")

    def render(self) -> Any:
        if self.render_mode is None:
            raise OptionError(f"Give env() a render_mode first: {', '.join(RENDER_MODES)}.")
        if self.render_mode == "rgb_array":
            return pictures.pixels(self.codec.encoding, self.game.position)
        text = pictures.text(self.codec.encoding, self.game.position)
        return print(text, end="\n\n") if self.render_mode == "human" else text

    def close(self) -> None:
        """Nothing is held open."""

    def _begun(self) -> Game:
        if self._game is None:
            raise SandtableError("No game has begun. Call env.reset() first.")
        return self._game

    def _check_unchanged(self) -> None:
        if self.game.position.legal is not self._legal:
            raise IllegalAction("A move was made on env.game itself. Make it with env.play().")

    def _open(self, index: object) -> int:
        self._check_unchanged()
        where = WHOLE * isinstance(index, Action | str) + FROM_THE_MASK
        return checked(index, self._choice.options, self.codec.size, where)

    def _arrive(self) -> None:
        game = self.game
        self._choice, self._encoded = self.codec.choice(game.position), {}
        self._legal = game.position.legal
        self.agent_selection = game.to_act or AXIS
        self.terminations = dict.fromkeys(SIDES, game.over)
        self.rewards = returns(game) if game.over else dict.fromkeys(SIDES, 0.0)
        scores = game.scores
        self.infos = {side: {"scores": dict(scores)} for side in SIDES}
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def __getstate__(self) -> dict[str, Any]:
        # Actions are shared by a scenario's games, and so are found again, not copied.
        return {**vars(self), "_choice": self._choice.made, "_legal": []}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _choice=Choice((), {}))
        if self._game:
            self._legal = self._game.position.legal
            self._choice = self.codec.choice(self._game.position, state["_choice"])


def _agent(agent: str) -> str:
    if agent not in SIDES:
        raise OptionError(unknown("agent", agent, SIDES))
    return agent
