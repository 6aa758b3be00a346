"""Levant as the engine sees it."""

import json
from collections.abc import Mapping
from random import Random

from sandtable.engine.actions import Action
from sandtable.engine.dice import Dice
from sandtable.engine.errors import ScenarioError
from sandtable.engine.jsonish import Json
from sandtable.engine.options import Chooser, Options
from sandtable.engine.rules import Routine, Ruleset, Scenario
from sandtable.engine.validation import checked
from sandtable.games.levant import (
    checks,
    flow,
    invariants,
    reading,
    routines,
    saving,
    scripted,
    setup,
    victory,
)
from sandtable.games.levant.schema import ScenarioData
from sandtable.games.levant.screen import board, decision, reference, scenery
from sandtable.games.levant.setting import Setting
from sandtable.games.levant.state import State


class LevantScenario(Scenario[State]):
    def __init__(self, ruleset: Ruleset, source: str) -> None:
        data = checked(ScenarioData, json.loads(source), ScenarioError)
        if faults := checks.data_faults(data):
            raise ScenarioError("\n".join(faults))
        super().__init__(ruleset, source)
        self.setting = Setting(data)
        if faults := checks.setup_faults(self.setting):
            raise ScenarioError("\n".join(faults))
        self.action_count = self.setting.notation.count

    def choose(self, chooser: Chooser) -> Json:
        setup.choose(self.setting, chooser)
        return {}

    def start(self, options: Options, dice: Dice, watched: bool) -> State:
        state = setup.start(self.setting, options, dice)
        state.watched = watched
        flow.proceed(state)
        return state

    def play(self, position: State, action: Action) -> None:
        flow.play(position, action)

    def read(self, position: State, text: str) -> Action:
        return reading.read(position, text)

    def scores(self, position: State) -> dict[str, int]:
        return victory.scores(position)

    def listing(self, position: State) -> Json:
        return {} if position.result else {"standing": victory.standing(position)}

    def routines(self) -> list[Routine]:
        return routines.ROUTINES

    def stage(self, position: State) -> str:
        return flow.waiting_on(position)[0]

    def faults(self, position: State) -> list[str]:
        return invariants.faults(position)

    def save(self, position: State) -> Json:
        return saving.save(position)

    def restore(self, options: Options, saved: Json, dice: Dice) -> State:
        return saving.restore(self.setting, options, saved, dice)

    def map(self) -> Json:
        return scenery.map_of(self.setting)

    def scenery(self, position: State) -> Json:
        return scenery.scenery(position)

    def board(self, position: State) -> Json:
        return board.board(position)

    def decision(self, position: State, side: str | None) -> Json:
        return decision.decision(position, side)

    def preview(self, position: State, text: str) -> Json:
        return decision.preview(position, reading.read(position, text))

    def scripted(self, position: State, random: Random) -> Action:
        return scripted.choose(position, random)

    def reference(self) -> Mapping[str, str]:
        return reference.tables(self.setting)
