"""Levant for the search player and the coach."""

from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.judge import Judge
from sandtable.engine.rules import Scenario
from sandtable.games.levant import sequence
from sandtable.games.levant.judge import choices, playout, prospects, reasons
from sandtable.games.levant.notation import DONE
from sandtable.games.levant.state import State

# In winning chance: what it costs to leave the plan, and to leave the rest of the army standing.
STRAYING: Final = 0.025
IDLING: Final = 0.1


class LevantJudge(Judge[State]):
    def __init__(self, scenario: Scenario[State]) -> None:
        super().__init__(scenario)
        self._playouts = playout.Playouts()

    def chance(self, position: State) -> float:
        return 1 - prospects.allied_chance(position)

    def outcome(self, position: State) -> float:
        return 1 - prospects.allied_outcome(position)

    def candidates(self, position: State, random: Random, most: int) -> list[Action]:
        return choices.candidates(position, random)[:most]

    def leanings(self, position: State, actions: list[Action]) -> list[float]:
        """A short playout misses what the scripted player's plan is for, so doubt any other."""
        if not playout.segments_unseen(position):
            return [0.0] * len(actions)
        moving = position.stage == sequence.MOVEMENT
        return [0.0, *[-(IDLING if moving and a.verb == DONE else STRAYING) for a in actions[1:]]]

    def play_out(self, position: State, root: State, random: Random) -> None:
        self._playouts.play(position, root, random)

    def reason(self, position: State, action: Action) -> str:
        return reasons.reason(position, action)


PART = LevantJudge
