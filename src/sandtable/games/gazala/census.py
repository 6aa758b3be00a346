"""What a study counts of Gazala."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.census import WHOLE, Census, Count, Service, Terms, share
from sandtable.engine.game import Game
from sandtable.engine.hexes import hexes_in
from sandtable.engine.sketch import HEX_PITCH, Point, Sketch, bounds, hexagon
from sandtable.games.gazala import scoring, stages
from sandtable.games.gazala.notation import AMBUSH, ASSAULT, FIRE, SHELL
from sandtable.games.gazala.scenario import GazalaScenario
from sandtable.games.gazala.state import CAPTURED, DESTROYED, UNCOMMITTED, State, Unit

# Only these can lead to an attack before the next decision, so no other action is watched.
ATTACKING: Final = frozenset([FIRE, SHELL, ASSAULT, AMBUSH])
ASSAULTING: Final = frozenset([stages.PRESS_ON, stages.ASSAULT])  # Until the order ends.


class GazalaCount(Count[State]):
    def __init__(self, game: Game, position: State) -> None:
        super().__init__(game, position)
        units = position.north.units + position.south.units
        self._units = {unit.type.id: unit for unit in units}
        self._last: dict[str, str] = {}  # By side, the unit that last attacked.

    def play(self, action: Action) -> None:
        state = self.position
        if action.verb in (FIRE, SHELL) and state.then not in ASSAULTING:
            self._shoot(action)
        elif action.verb in ATTACKING or state.then in ASSAULTING:
            self._follow(action)
        else:
            self.game.apply(action)

    def _shoot(self, action: Action) -> None:
        """Most attacks are one plain shot, which needs no events."""
        army = self.position.army
        firer, target = army.units[action.piece], army.enemy.units[action.detail]
        before = target.stands
        self.game.apply(action)
        if target.stands < before:
            self._credit(firer.type.id, target, before, before - target.stands)

    def _follow(self, action: Action) -> None:
        state = self.position
        stands = {id: unit.stands for id, unit in self._units.items()}
        carriers = [
            (army, rank, army.units[slot].type.id)
            for army in (state.north, state.south)
            for rank, slot in enumerate(army.hqs)
            if slot >= 0
        ]
        killers: dict[str, str] = {}
        for event in self.watch(action):
            shown = event.shown
            if event.kind == "mines":
                stands[shown["target"]] -= shown["lost"]
            elif event.kind in ("attack", "trapped"):
                if event.kind == "attack":
                    self._last[event.side] = shown["piece"]
                id: str = shown["target" if event.kind == "attack" else "piece"]
                lost: int = shown.get("lost", stands[id])  # A trapped unit loses all (10.5).
                killers[id] = self._last[self._units[id].army.enemy.side]
                self._credit(killers[id], self._units[id], stands[id], lost)
                stands[id] -= lost
        for army, rank, id in carriers:
            if army.hqs[rank] == CAPTURED:
                share(self.points, [killers[id]], state.table.data.victory.captured_hq * WHOLE)

    def _credit(self, attacker: str, target: Unit, stands: int, lost: int) -> None:
        share(self.caused, [attacker], lost * WHOLE)
        if lost and lost == stands:
            value = scoring.kill_value(self.position.table.data.victory, target.type)
            share(self.points, [attacker], value * WHOLE)

    def finish(self) -> list[Service]:
        state, served = self.position, []
        for army in (state.north, state.south):
            for objective, area in state.table.objectives:
                if points := scoring.objective_points(state, army, objective, area):
                    holders = [
                        unit.type.id
                        for unit in army.within(area)
                        if objective.units in unit.type.tags
                        or (objective.count_hqs and unit.type.slot in army.hqs)
                    ]
                    share(self.points, holders, points * WHOLE)
            for unit in army.units:
                kind, alive = unit.type, unit.place != DESTROYED
                if not alive:
                    self.deaths.append((army.end.name.title(), state.table.grid.names[unit.hex]))
                if unit.place != UNCOMMITTED:
                    full = len(kind.stands)
                    name = kind.label if kind.coy else kind.stands[0].item.name
                    served.append(self.service(kind.id, army.side, name, alive, full, unit.stands))
        return served


class GazalaCensus(Census[State]):
    def __init__(self, scenario: GazalaScenario) -> None:
        super().__init__(scenario)
        self.table = scenario.table

    def terms(self) -> Terms:
        credit = (
            "A unit earns the points for what it destroys or captures, and shares those of an"
            " objective that it holds at the end, before the cap on the total. Mines and"
            " breakdowns are credited to nobody."
        )
        return Terms("turns", "stands", "units destroyed", credit)

    def count(self, game: Game, position: State) -> Count[State]:
        return GazalaCount(game, position)

    def length(self, position: State, actions: int) -> int:
        return position.turn

    def roles(self, position: State) -> dict[str, str]:
        return {"North": position.north.side, "South": position.south.side}

    def forces(self, position: State) -> dict[str, str]:
        return {army.side: army.force.name for army in (position.north, position.south)}

    def findings(self, position: State) -> list[str]:
        return [
            f"{objective.name}: {army.end.name.title()} scores"
            for objective, area in position.table.objectives
            for army in (position.north, position.south)
            if scoring.objective_points(position, army, objective, area)
        ]

    def _middle(self, hex: int) -> Point:
        row, column = divmod(hex, self.table.grid.columns)
        return column + row % 2 / 2, row * HEX_PITCH

    def locate(self, place: str) -> tuple[Point, str]:
        return self._middle(self.table.grid.find(place)), place

    def sketch(self) -> Sketch:
        table = self.table
        areas = [(name, hexagon(self._middle(hex))) for hex, name in enumerate(table.ground.names)]
        lines = [("road", [self.locate(name)[0] for name in road]) for road in table.data.map.roads]
        for hex, sides in table.ground.abrupt.items():
            corners = areas[hex][1]
            lines += [("cliff", [corners[side], corners[(side + 1) % 6]]) for side in sorted(sides)]
        corner, size = bounds([point for _, corners in areas for point in corners])
        objectives = [self._middle(hex) for _, area in table.objectives for hex in hexes_in(area)]
        labels = [(label.text, self.locate(label.hex)[0]) for label in table.data.map.labels]
        return Sketch(corner, size, 1.0, areas, lines, objectives, labels)


PART: Final = GazalaCensus
