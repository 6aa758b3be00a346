"""Levant's odds calculator."""

from functools import partial

from sandtable.engine.calculator import Calculator, Question
from sandtable.games.levant.calculator import attacks, rolls
from sandtable.games.levant.scenario import LevantScenario
from sandtable.games.levant.state import State


class LevantCalculator(Calculator[State]):
    def __init__(self, scenario: LevantScenario) -> None:
        super().__init__(scenario)
        self.setting = scenario.setting

    def questions(self) -> dict[str, Question]:
        return {
            "combat": Question("Combat", partial(attacks.attack, self.setting)),
            "bombardment": Question("Bombardment", partial(rolls.bombardment, self.setting)),
            "transport": Question("Naval transport", partial(rolls.convoy, self.setting)),
            "raid": Question("Commando raid", partial(rolls.raid, self.setting)),
            "event": Question("Special Events", partial(rolls.event, self.setting)),
            "surrender": Question("Surrender", partial(rolls.surrender, self.setting)),
        }


PART = LevantCalculator
