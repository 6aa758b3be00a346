"""What a study counts of Kasserine."""

from collections.abc import Sequence
from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.census import WHOLE, Census, Count, Service, Terms, share
from sandtable.engine.game import Game
from sandtable.engine.sides import AXIS, NAMES, SIDES
from sandtable.engine.sketch import Point, Sketch
from sandtable.games.kasserine.ledger import victory
from sandtable.games.kasserine.ledger.attacks import DESTROYED
from sandtable.games.kasserine.ledger.book import HQ
from sandtable.games.kasserine.scenario import KasserineScenario
from sandtable.games.kasserine.state import State

ATTACKS: Final = ("fire", "strike", "template")
SQUARE: Final = 4  # Inches. Deaths are counted in squares of this size.


def _middle(inches: int, most: int) -> int:
    return min(inches, most - 1) // SQUARE * SQUARE + SQUARE // 2


class KasserineCount(Count[State]):
    """Platoons fire by standing orders between decisions, so only the events tell who did."""

    def __init__(self, game: Game, position: State) -> None:
        super().__init__(game, position)
        self._attacker = self._side = ""

    def play(self, action: Action) -> None:
        grid = self.position.grid
        for event in self.watch(action):
            shown = event.shown
            if event.kind in ATTACKS:
                self._attacker, self._side = shown.get("piece") or shown["flight"], event.side
            elif event.kind == DESTROYED:
                x, y = shown["at"]
                square = f"{_middle(x, grid.length)},{_middle(y, grid.width)}"
                self.deaths.append((NAMES[event.side], square))
                if self._attacker and self._side != event.side:
                    share(self.caused, [self._attacker], WHOLE)
            elif event.kind == "mine" or event.rule == "13.4":
                self._attacker = ""

    def _holders(self, objective: str, side: str) -> list[str]:
        """12.4: return the platoon of each team that counts at an objective."""
        state = self.position
        near = state.grid.disc(state.ground.objectives[objective], state.figures.objective_distance)
        return [
            team.platoon.id
            for platoon in state.armies[side].platoons
            for team in platoon.on_table()
            if near >> team.at & 1 and team.kind.fighting and not team.bailed
            if platoon.type.role != HQ
        ]

    def _left(self, id: str) -> int:
        platoon = self.position.platoons.get(id)
        return len(platoon.teams) if platoon else 0

    def finish(self) -> list[Service]:
        state, served = self.position, []
        for objective in state.holders:
            for side in SIDES:
                points = victory.points(state, objective, side)
                share(self.points, self._holders(objective, side), points * WHOLE)
        for company in state.companies:
            side = company.type.side
            for kind in company.type.platoons if company.arrived else []:
                full = len(kind.teams)
                left = min(self._left(kind.id), full)  # It may have captured transport.
                served.append(self.service(kind.id, side, kind.title, left > 0, full, left))
        for n in range(len(state.detached)):
            left = self._left(f"K{n + 1}")
            served.append(self.service(f"K{n + 1}", AXIS, "Captured vehicle", left > 0, 1, left))
        for flight in state.flights:
            wing, full, left = flight.type, state.figures.planes, flight.planes
            if wing.turn <= state.turn:
                served.append(self.service(wing.id, wing.side, wing.title, left > 0, full, left))
        return served


class KasserineCensus(Census[State]):
    def __init__(self, scenario: KasserineScenario) -> None:
        super().__init__(scenario)
        self.data = scenario.book.data

    def terms(self) -> Terms:
        credit = (
            "A platoon or flight is credited with the teams that it destroys, and a platoon shares"
            " the points of an objective at which it ends the game. Planes shot down, and teams"
            " lost to mines, the bridge or a platoon's breaking, are credited to nobody."
        )
        return Terms("turns", "teams", f"teams destroyed, in {SQUARE}-inch squares", credit)

    def count(self, game: Game, position: State) -> Count[State]:
        return KasserineCount(game, position)

    def length(self, position: State, actions: int) -> int:
        return len([turn for turn in position.book.played if turn <= position.turn])

    def findings(self, position: State) -> list[str]:
        found = [f"{name} is {victory.fate(position, name)}" for name in position.holders]
        found += [f"The {NAMES[side]} have nothing left" for side in position.beaten]
        return found if position.bridge else [*found, "The bridge is down"]

    def _point(self, point: Sequence[int]) -> Point:
        return float(point[0]), float(self.data.map.width - point[1])

    def locate(self, place: str) -> tuple[Point, str]:
        return self._point([int(inches) for inches in place.split(",")]), f"({place})"

    def sketch(self) -> Sketch:
        data = self.data
        table = data.map
        length, width = float(table.length), float(table.width)
        areas = [("open", [(0.0, 0.0), (length, 0.0), (length, width), (0.0, width)])]
        areas += [(area.kind, [self._point(p) for p in area.polygon]) for area in table.areas]
        lines = [("river", [self._point(p) for p in table.river.line])]
        lines += [("road", [self._point(p) for p in road.line]) for road in table.roads]
        labels = [(name, self._point(table.objectives[name])) for name in data.objectives]
        objectives = [point for _, point in labels]
        return Sketch((0.0, 0.0), (length, width), float(SQUARE), areas, lines, objectives, labels)


PART: Final = KasserineCensus
