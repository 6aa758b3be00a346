"""Kasserine as the engine sees it."""

import json
from collections.abc import Mapping
from random import Random

from sandtable.engine.actions import Action
from sandtable.engine.dice import Dice
from sandtable.engine.errors import ScenarioError
from sandtable.engine.jsonish import Json
from sandtable.engine.options import Chooser, Options
from sandtable.engine.rules import Routine, Ruleset, Scenario
from sandtable.engine.sides import SIDES
from sandtable.engine.validation import checked
from sandtable.games.kasserine import candidates, invariants, routines, saving, scripted, stages
from sandtable.games.kasserine.checks import faults_in
from sandtable.games.kasserine.flow import Flow, read
from sandtable.games.kasserine.ledger import night, victory
from sandtable.games.kasserine.ledger.book import Book
from sandtable.games.kasserine.schema import BattleData
from sandtable.games.kasserine.screen import board, decision, preview, reference, ruler, scenery
from sandtable.games.kasserine.state import State


class KasserineScenario(Scenario[State]):
    def __init__(self, ruleset: Ruleset, source: str) -> None:
        data = checked(BattleData, json.loads(source), ScenarioError)
        if faults := faults_in(data):
            raise ScenarioError("\n".join(faults))
        super().__init__(ruleset, source)
        self.book = Book(data)
        self.action_count = len(candidates.vocabulary(self.book))
        self._flow: Flow | None = None

    def flow(self) -> Flow:
        if self._flow is None:
            self._flow = Flow(self.book)
        return self._flow

    def choose(self, chooser: Chooser) -> Json:
        chooser.pick("night_stop", "A night march ends at", night.NIGHT_STOPS, drawn=False)
        prompts = (("few", "When needed"), ("all", "Always"))
        chooser.pick("prompts", "Stop and ask", prompts, drawn=False)
        return {side: scenery.force(self.book, side) for side in SIDES}

    def start(self, options: Options, dice: Dice, watched: bool) -> State:
        state = self.flow().empty(options, dice)
        state.watched = watched
        state.tell("heading", "", "Setting up", "12.1")
        self.flow().proceed(state)
        return state

    def play(self, position: State, action: Action) -> None:
        self.flow().play(position, action)

    def read(self, position: State, text: str) -> Action:
        return read(position, text)

    def scores(self, position: State) -> dict[str, int]:
        return victory.scores(position)

    def routines(self) -> list[Routine]:
        return routines.ROUTINES

    def stage(self, position: State) -> str:
        return position.stage

    def is_setting_up(self, position: State) -> bool:
        return position.stage in stages.SETTING_UP

    def faults(self, position: State) -> list[str]:
        return invariants.faults(position)

    def save(self, position: State) -> Json:
        return saving.save(position)

    def restore(self, options: Options, saved: Json, dice: Dice) -> State:
        return saving.restore(self.flow(), options, saved, dice)

    def map(self) -> Json:
        return scenery.map_of(self.book)

    def scenery(self, position: State) -> Json:
        return scenery.scenery(position)

    def board(self, position: State) -> Json:
        return board.board(position)

    def decision(self, position: State, side: str | None) -> Json:
        return decision.decision(position, side)

    def preview(self, position: State, text: str) -> Json:
        return preview.preview(position, text)

    def measure(self, position: State, start: str, end: str) -> Json:
        return ruler.measure(position, start, end)

    def scripted(self, position: State, random: Random) -> Action:
        return scripted.choose(position, random)

    def reference(self) -> Mapping[str, str]:
        return reference.tables(self.book)
