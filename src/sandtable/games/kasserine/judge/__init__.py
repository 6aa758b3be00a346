"""Kasserine for the search player and the coach."""

from random import Random
from typing import cast

from sandtable.engine.actions import Action
from sandtable.engine.judge import Judge
from sandtable.games.kasserine.judge import choices, playout, prospects, reasons
from sandtable.games.kasserine.scenario import KasserineScenario
from sandtable.games.kasserine.state import State


class KasserineJudge(Judge[State]):
    def chance(self, position: State) -> float:
        return prospects.axis_chance(position)

    def candidates(self, position: State, random: Random, most: int) -> list[Action]:
        return choices.candidates(position, random)[:most]

    def play_out(self, position: State, root: State, random: Random) -> None:
        playout.play_out(position, root, random)
        cast(KasserineScenario, self.scenario).flow().proceed(position)

    def reason(self, position: State, action: Action) -> str:
        return reasons.reason(position, action)


PART = KasserineJudge
