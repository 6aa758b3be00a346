"""A scenario's action space and observations, which both adapters share."""

import json
from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sandtable.engine import catalogue
from sandtable.engine.actions import NONE, Action
from sandtable.engine.encoding import Encoding, Features, Picks, Planes, groups_of, squashed
from sandtable.engine.errors import IllegalAction
from sandtable.engine.game import Game, new_game
from sandtable.engine.jsonish import Json
from sandtable.engine.parts import part
from sandtable.engine.rules import Position, Scenario
from sandtable.engine.sides import AXIS, SIDES, opponent
from sandtable.rl.choices import Choice, among, checked

Floats = NDArray[np.float32]
Observation = dict[str, NDArray[Any]]
Policy = Callable[[Observation], Any]

FROM_THE_MASK = "an index at which the observation's action_mask is 1"


class Codec:
    """`groups` gives the indices of each kind of pick, and `size` their number.

    An observation is one vector of `length` values. `split` gives its sections, which have
    `shapes`, and `names` says what their planes, columns and values mean.
    """

    def __init__(self, scenario: Scenario[Any], factored: bool) -> None:
        self.scenario = scenario
        self.factored = factored
        self.encoding: Encoding[Any] = part(scenario, Encoding)
        encoding, sample = self.encoding, new_game(scenario, 0).position
        self.groups = encoding.groups if factored else groups_of(action=scenario.action_count)
        self.size = sum(len(group) for group in self.groups.values())
        self._whole = len(self.groups) == 1

        ground, pieces = encoding.ground(), encoding.pieces(sample, AXIS)
        self.names = {
            "planes": [*ground, *encoding.planes(sample, AXIS), *["chosen"] * (not self._whole)],
            "pieces": list(pieces[0]) if pieces else [],
            "facts": list(self._facts(sample, AXIS)),
        }
        shapes = {
            "planes": (len(self.names["planes"]), *encoding.shape),
            "pieces": (len(pieces), len(self.names["pieces"])),
            "facts": (len(self.names["facts"]),),
            "chosen": (0 if self._whole else self.size,),
        }
        self.shapes = {name: shape for name, shape in shapes.items() if prod(shape)}
        spans = groups_of(**{name: prod(shape) for name, shape in shapes.items()})
        self._spans = {name: slice(span.start, span.stop) for name, span in spans.items()}
        self.length = spans["chosen"].stop
        self._cells = prod(encoding.shape)
        self._ground = self._painted(ground)

    def choice(self, position: Position, made: Picks = ()) -> Choice:
        """Return a position's decision, with any picks that were already made in it."""
        if self._whole or position.to_act is None:
            return Choice((), {action.id: action for action in position.legal})
        spell = self.encoding.spell
        spelt = {spell(action): action for action in position.legal}
        if made:
            spelt = {picks: each for picks, each in spelt.items() if picks[: len(made)] == made}
        return among(spelt)

    def split(self, observation: Floats) -> dict[str, Floats]:
        """Return views of the sections of an observation, or of a batch of them."""
        batch = observation.shape[:-1]
        return {
            name: observation[..., self._spans[name]].reshape(*batch, *shape)
            for name, shape in self.shapes.items()
        }

    def encode(self, position: Position, side: str) -> Floats:
        """Return the part of an observation that stays the same throughout a decision."""
        values, spans = np.zeros(self.length, np.float32), self._spans
        planes, fixed = self._painted(self.encoding.planes(position, side)), len(self._ground)
        values[:fixed] = self._ground
        values[fixed : fixed + len(planes)] = planes
        rows = [*self.encoding.pieces(position, side), self._facts(position, side)]
        figures = np.fromiter(chain.from_iterable([row.values() for row in rows]), np.float32)
        values[spans["pieces"].start : spans["facts"].stop] = figures
        return values.clip(-1, 1, out=values)

    def with_picks(self, encoded: Floats, position: Position, made: Picks) -> Floats:
        values = encoded.copy()
        for pick in made:
            values[self._spans["chosen"].start + pick] = 1
            if (cell := self.encoding.locate(position, pick)) != NONE:
                values[self._spans["planes"].stop - self._cells + cell] = 1
        return values

    def observe(
        self, encoded: Floats, position: Position, choice: Choice, acting: bool
    ) -> Observation:
        mask = np.zeros(self.size, np.int8)
        if acting:
            mask[list(choice.options)] = 1
        values = self.with_picks(encoded, position, choice.made if acting else ())
        return {"observation": values, "action_mask": mask}

    def decide(self, game: Game, policy: Policy) -> Action:
        position = game.position
        if game.to_act is None:
            raise IllegalAction("The game is over, so there is nothing to choose.")
        encoded = self.encode(position, game.to_act)
        choice: Choice | Action = self.choice(position)
        while isinstance(choice, Choice):
            index = policy(self.observe(encoded, position, choice, True))
            choice = choice.after(checked(index, choice.options, self.size, FROM_THE_MASK))
        return choice

    def _facts(self, position: Position, side: str) -> Features:
        scores = self.scenario.scores(position)
        return {
            "axis": side == AXIS,
            "to act": position.to_act == side,
            "over": position.to_act is None,
            "setting up": self.scenario.is_setting_up(position),
            "own score": squashed(scores[side], 8),
            "enemy score": squashed(scores[opponent(side)], 8),
            **self.encoding.facts(position, side),
        }

    def _painted(self, planes: Planes) -> Floats:
        width = (self._cells + 7) // 8
        areas = [plane if isinstance(plane, int) else 0 for plane in planes.values()]
        packed = np.frombuffer(b"".join([a.to_bytes(width, "little") for a in areas]), np.uint8)
        bits = np.unpackbits(packed, bitorder="little").reshape(len(areas), width * 8)
        values = bits[:, : self._cells].astype(np.float32)
        for n, plane in enumerate(planes.values()):
            if plane and not isinstance(plane, int):
                values[n, list(plane)] = list(plane.values())
        return values.ravel()

    def __reduce__(self) -> tuple[Any, ...]:
        scenario = self.scenario
        named = scenario.id if catalogue.is_shipped(scenario) else json.loads(scenario.source)
        return _found_again, (named, self.factored)


@lru_cache(32)
def codec_of(scenario: Scenario[Any], factored: bool) -> Codec:
    return Codec(scenario, factored)


def _found_again(named: str | Json, factored: bool) -> Codec:
    scenario = catalogue.shipped(named) if isinstance(named, str) else catalogue.from_data(named)
    return codec_of(scenario, factored)


def returns(game: Game) -> dict[str, float]:
    """Return 1 for the winner and -1 for the loser, or 0 for both."""
    winner = game.winner
    return {side: 0.0 if winner is None else 1.0 if side == winner else -1.0 for side in SIDES}
