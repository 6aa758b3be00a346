"""The rules of Convoy, which rules.md gives in words."""

import json
from random import Random

from pydantic import Field

from sandtable.engine.actions import Action
from sandtable.engine.dice import Dice
from sandtable.engine.errors import RecordError, ScenarioError
from sandtable.engine.events import Roll
from sandtable.engine.jsonish import Json
from sandtable.engine.options import Options
from sandtable.engine.rules import Position, Ruleset, Scenario
from sandtable.engine.sides import NAMES, SIDES
from sandtable.engine.validation import Model, checked

SAIL = Action(0, "sail", "sail")
LAND = Action(1, "land", "land")


class Data(Model):
    game: str
    id: str
    title: str
    summary: str = ""
    convoys: int = Field(ge=1, le=20)
    sunk_on: dict[str, int]


class Saved(Model):
    sailed: int = Field(ge=0)
    afloat: int = Field(ge=0)
    landed: tuple[int, int]


class State(Position):
    def __init__(self, dice: Dice, sailed: int, afloat: int, landed: tuple[int, ...]) -> None:
        super().__init__(dice)
        self.sailed = sailed  # Convoys, of both sides.
        self.afloat = afloat
        self.landed = list(landed)

    def copy(self, dice: Dice) -> "State":
        twin = State(dice, self.sailed, self.afloat, tuple(self.landed))
        twin.to_act, twin.legal = self.to_act, self.legal
        return twin


class ConvoyScenario(Scenario[State]):
    def __init__(self, ruleset: Ruleset, source: str) -> None:
        self.data = checked(Data, json.loads(source), ScenarioError)
        super().__init__(ruleset, source)
        self.action_count = 2

    def _ask(self, state: State) -> State:
        over = state.sailed >= 2 * self.data.convoys
        state.to_act = None if over else SIDES[state.sailed % 2]
        state.legal = [] if over else [SAIL, LAND]
        return state

    def start(self, options: Options, dice: Dice, watched: bool) -> State:
        return self._ask(State(dice, 0, 0, (0, 0)))

    def play(self, position: State, action: Action) -> None:
        side, rolls = SIDES[position.sailed % 2], []
        if action is LAND:
            position.landed[position.sailed % 2] += position.afloat
            news, goes_on = f"The {NAMES[side]} land *{position.afloat}*.", False
        else:
            face = position.dice.roll("1")
            goes_on = face > self.data.sunk_on[side]
            news = "A ship *gets through*." if goes_on else "The convoy is *sunk*."
            rolls = [Roll("Sail", [face], [goes_on])]
        position.tell(action.verb, side, news, "1", *rolls)
        position.afloat = position.afloat + 1 if goes_on else 0
        position.sailed += not goes_on
        self._ask(position)

    def scores(self, position: State) -> dict[str, int]:
        return dict(zip(SIDES, position.landed, strict=True))

    def scripted(self, position: State, random: Random) -> Action:
        """Sail while the ship to be gained is worth more than those put at risk."""
        risk = self.data.sunk_on[SIDES[position.sailed % 2]]
        return SAIL if risk * position.afloat < 6 - risk else LAND

    def save(self, position: State) -> Json:
        return {"sailed": position.sailed, "afloat": position.afloat, "landed": [*position.landed]}

    def restore(self, options: Options, saved: Json, dice: Dice) -> State:
        stored = checked(Saved, saved, RecordError)
        return self._ask(State(dice, stored.sailed, stored.afloat, stored.landed))

    def board(self, position: State) -> Json:
        return {"turn": min(position.sailed // 2 + 1, self.data.convoys), **self.save(position)}

    def decision(self, position: State, side: str | None) -> Json:
        actions = position.legal if side == position.to_act else []
        return {
            "prompt": {"title": f"Ships afloat: {position.afloat}.", "text": "", "rule": "1"},
            "actions": [{"text": each.text, "label": each.text.title()} for each in actions],
        }
