"""Levant for the search player and the coach."""

from random import Random

from sandtable.engine.actions import Action
from sandtable.engine.judge import Judge
from sandtable.engine.rules import Scenario
from sandtable.games.levant.judge import choices, playout, prospects, reasons
from sandtable.games.levant.state import State


class LevantJudge(Judge[State]):
    def __init__(self, scenario: Scenario[State]) -> None:
        super().__init__(scenario)
        self._playouts = playout.Playouts()

    def chance(self, position: State) -> float:
        return 1 - prospects.allied_chance(position)

    def candidates(self, position: State, random: Random, most: int) -> list[Action]:
        return choices.candidates(position, random)[:most]

    def play_out(self, position: State, root: State, random: Random) -> None:
        self._playouts.play(position, root, random)

    def reason(self, position: State, action: Action) -> str:
        return reasons.reason(position, action)


PART = LevantJudge
