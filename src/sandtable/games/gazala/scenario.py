"""Gazala as the engine sees it."""

import json
from collections.abc import Mapping
from random import Random

from sandtable.engine.actions import Action
from sandtable.engine.dice import Dice
from sandtable.engine.errors import ScenarioError
from sandtable.engine.jsonish import Json
from sandtable.engine.options import Chooser, Options
from sandtable.engine.points import ScoreLine
from sandtable.engine.rules import Routine, Ruleset, Scenario
from sandtable.engine.validation import checked
from sandtable.games.gazala import flow, invariants, saving, scoring, scripted, setup, stages
from sandtable.games.gazala.checks import faults_in
from sandtable.games.gazala.routines import ROUTINES
from sandtable.games.gazala.schema import TableData
from sandtable.games.gazala.screen import board, decision, reference, refusals, scenery
from sandtable.games.gazala.state import State
from sandtable.games.gazala.table import Table


class GazalaScenario(Scenario[State]):
    def __init__(self, ruleset: Ruleset, source: str) -> None:
        data = checked(TableData, json.loads(source), ScenarioError)
        if faults := faults_in(data):
            raise ScenarioError("\n".join(faults))
        super().__init__(ruleset, source)
        self.table = Table(data)
        self.action_count = self.table.notation.count

    def ask(self, chooser: Chooser) -> None:
        self.table.choose(chooser)

    def choose(self, chooser: Chooser) -> Json:
        return {force.side: scenery.force(force) for force in self.table.choose(chooser)}

    def start(self, options: Options, dice: Dice, watched: bool) -> State:
        state = setup.start(self.table, options, dice, watched)
        flow.proceed(state)
        return state

    def play(self, position: State, action: Action) -> None:
        flow.play(position, action)

    def read(self, position: State, text: str) -> Action:
        # Every legal action of Gazala is listed.
        raise refusals.refuse(position, text)

    def scores(self, position: State) -> dict[str, int]:
        return scoring.scores(position)

    def raw_scores(self, position: State) -> dict[str, int]:
        armies = (position.north, position.south)
        return {army.side: scoring.raw_score(position, army) for army in armies}

    def score_sheet(self) -> list[ScoreLine]:
        return scoring.score_sheet(self.table)

    def routines(self) -> list[Routine]:
        return ROUTINES

    def stage(self, position: State) -> str:
        return position.stage

    def is_setting_up(self, position: State) -> bool:
        return position.stage in stages.SETTING_UP

    def faults(self, position: State) -> list[str]:
        return invariants.faults(position)

    def save(self, position: State) -> Json:
        return saving.save(position)

    def restore(self, options: Options, saved: Json, dice: Dice) -> State:
        return saving.restore(self.table, options, saved, dice)

    def map(self) -> Json:
        return scenery.map_of(self.table)

    def scenery(self, position: State) -> Json:
        return scenery.scenery(position)

    def board(self, position: State) -> Json:
        return board.board(position)

    def decision(self, position: State, side: str | None) -> Json:
        return decision.decision(position, side)

    def scripted(self, position: State, random: Random) -> Action:
        return scripted.choose(position, random)

    def reference(self) -> Mapping[str, str]:
        return reference.tables(self.table.data)
