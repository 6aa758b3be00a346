"""Kasserine's odds calculator. It builds the ledger's profiles, which need no table."""

from functools import partial

from sandtable.engine.calculator import Calculator, Question
from sandtable.games.kasserine.calculator import barrages, checks, dogfights, volleys
from sandtable.games.kasserine.calculator.teams import Roster
from sandtable.games.kasserine.scenario import KasserineScenario
from sandtable.games.kasserine.state import State


class KasserineCalculator(Calculator[State]):
    def __init__(self, scenario: KasserineScenario) -> None:
        super().__init__(scenario)
        self.roster = Roster(scenario.book)

    def questions(self) -> dict[str, Question]:
        return {
            "shoot": Question("Shooting", partial(volleys.shoot, self.roster)),
            "artillery": Question("Artillery", partial(barrages.bombard, self.roster)),
            "assault": Question("Assault", partial(volleys.strike, self.roster)),
            "air": Question("Air attack", partial(barrages.raid, self.roster)),
            "flak": Question("Flak", partial(barrages.flak, self.roster)),
            "dogfight": Question("Air superiority", partial(dogfights.fight, self.roster)),
            "mines": Question("Minefield", partial(checks.mines, self.roster)),
            "test": Question("Tests", partial(checks.single, self.roster)),
            "sight": Question("Night sight", partial(checks.sight, self.roster)),
        }


PART = KasserineCalculator
