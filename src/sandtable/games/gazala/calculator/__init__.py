"""Gazala's odds calculator. Each question sets up a small position and asks the rules."""

from functools import partial

from sandtable.engine.calculator import Calculator, Question
from sandtable.games.gazala.calculator import attacks, checks
from sandtable.games.gazala.calculator.trial import Range
from sandtable.games.gazala.scenario import GazalaScenario
from sandtable.games.gazala.state import State


class GazalaCalculator(Calculator[State]):
    def __init__(self, scenario: GazalaScenario) -> None:
        super().__init__(scenario)
        self.range = Range(scenario.table)

    def questions(self) -> dict[str, Question]:
        return {
            "fire": Question("Direct fire", partial(attacks.direct, self.range)),
            "shell": Question("Indirect fire", partial(attacks.indirect, self.range)),
            "assault": Question("Assault", partial(attacks.melee, self.range)),
            "mines": Question("Minefield", partial(attacks.mines, self.range)),
            "march": Question("March", partial(checks.marching, self.range)),
            "test": Question("Morale and other DRs", partial(checks.single, self.range)),
        }


PART = GazalaCalculator
