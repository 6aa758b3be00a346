"""What lies under a template, and what a bombardment or an air attack does to it (7.2, 7.4)."""

from collections.abc import Sequence

from sandtable.engine.events import Roll
from sandtable.engine.jsonish import Json
from sandtable.engine.lattice import points_in
from sandtable.games.kasserine import casualties, profiles, shooting
from sandtable.games.kasserine.ledger import attacks, odds
from sandtable.games.kasserine.ledger.attacks import Barrage, Ranging, Save
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import Team


def area(state: State, point: int) -> int:
    return state.grid.inside(point, state.figures.template**2, True)


class Shell:
    """One side's weapon as it falls on the enemy, at one moment."""

    def __init__(self, state: State, side: str, anti_tank: int, firepower: int, face: int) -> None:
        self.state = state
        self.side = side
        self.anti_tank = anti_tank
        self.firepower = firepower
        self.face = face
        self._harms: dict[int, float] = {}

    def save(self, team: Team) -> Save:
        return profiles.save(self.state, team, self.anti_tank, self.firepower, self.face)

    def _under(self, point: int) -> list[int]:
        return points_in(area(self.state, point) & self.state.enemy(self.side).held)

    def worth(self, point: int) -> float:
        """Return the value of hitting every team under the template (16.6)."""
        total = 0.0
        for each in self._under(point):
            if each not in self._harms:
                self._harms[each] = odds.harm(self.save(self.state.at[each]))
            total += self._harms[each]
        return total

    def victims(self, point: int) -> list[Team]:
        teams = [self.state.at[each] for each in self._under(point)]
        return sorted(teams, key=lambda team: (team.platoon.rank(), team.platoon.teams.index(team)))

    def barrage(self, point: int, ranging: Ranging) -> Barrage:
        teams = self.victims(point)
        saves = tuple([self.save(team) for team in teams])
        return Barrage(ranging, saves, profiles.targets(self.state, teams))

    def fall(
        self, point: int, ranging: Ranging, deed: str, rules: Sequence[str], shown: Json
    ) -> bool:
        """Range in and strike under the two `rules`, and say whether it ranged in."""
        state, teams, barrage = self.state, self.victims(point), self.barrage(point, ranging)
        rolls: list[Roll] = []
        shown = {**shown, "at": state.grid.xy(point)}
        attempt = attacks.roll_ranging(state.dice, rules[0], ranging, rolls)
        if attempt < 0:
            state.tell(
                "template", self.side, f"{deed}: *fails to range in*.", rules[0], *rolls, **shown
            )
            return False
        hits = attacks.roll_template(state.dice, rules[1], barrage, attempt, rolls)
        effects = attacks.roll_saves(state.dice, hits, barrage.targets, rolls)
        text = f"{deed}: {casualties.toll(len(hits), effects)}."
        state.tell("template", self.side, text, rules[1], *rolls, **shown)
        casualties.suffer(state, teams, effects)
        for slot, _ in hits:
            casualties.alarm(state, teams[slot].platoon)
            casualties.pin(state, teams[slot].platoon, "7.4")
            shooting.count_hits(state, teams[slot].platoon, 1)
        return True
