"""What a study counts of Levant."""

import re
from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.census import WHOLE, Census, Count, Service, Terms, share
from sandtable.engine.events import Event
from sandtable.engine.game import Game
from sandtable.engine.hexes import hexes_in
from sandtable.engine.sides import NAMES, opponent
from sandtable.engine.sketch import HEX_PITCH, Point, Sketch, bounds, hexagon, hexside
from sandtable.games.levant import victory
from sandtable.games.levant.pieces import ABSENT, CADRE, DUE, GROUP, OUT
from sandtable.games.levant.scenario import LevantScenario
from sandtable.games.levant.schema import ScenarioData
from sandtable.games.levant.state import State

NAMED: Final = re.compile(r"\{([^}]+)\}")
IN_COMBAT: Final = ("11.2", "11.4", "11.5")
DEAD: Final = (CADRE, OUT)


def _is_scored(data: ScenarioData) -> bool:
    return data.victory.surrender or data.victory.allied_score is not None


def _prizes(data: ScenarioData) -> dict[str, int]:
    """Return the hexes that the Allies are after, each with its points."""
    prizes = dict(data.victory.points) if _is_scored(data) else {}
    return {data.victory.hold: 1, **prizes} if data.victory.hold else prizes


class LevantCount(Count[State]):
    """Several combats can pass between two decisions, so only the events tell who fought."""

    def __init__(self, game: Game, position: State) -> None:
        super().__init__(game, position)
        self._index = {unit.type.id: n for n, unit in enumerate(position.units)}
        self._dead_at_first = {unit.type.id for unit in position.units if unit.at in DEAD}
        self._fighting: dict[str, list[str]] = {}  # By side, in the latest combat.
        self._lost: dict[str, int] = {}  # Steps, though replacements may make them good.
        self._killers: dict[str, list[str]] = {}
        self._captors: dict[str, str] = {}

    def play(self, action: Action) -> None:
        theatre, units = self.position.theatre, self.position.units
        at, steps = [unit.at for unit in units], [unit.steps for unit in units]
        for event in self.watch(action):
            kind, shown = event.kind, event.shown
            if "path" in shown and shown.get("piece") in self._index:
                at[self._index[shown["piece"]]] = theatre.find(shown["path"][-1])
            elif kind == "attackers":
                hex, enemy = theatre.find(shown["hex"]), opponent(event.side)
                held = [u.type.id for u in self.position.ground[enemy] if at[u.type.index] == hex]
                self._fighting = {event.side: NAMED.findall(event.text), enemy: held}
            elif kind == "support":
                self._fighting[event.side] += NAMED.findall(event.text)
            elif kind == "capture":
                self._captors[shown["hex"]] = NAMED.findall(event.text)[0]
            elif kind in ("loss", "eliminated"):
                self._lose(event, at, steps)

    def _lose(self, event: Event, at: list[int], steps: list[int]) -> None:
        id, theatre = event.shown["piece"], self.position.theatre
        n = self._index[id]
        lost = steps[n] if event.kind == "eliminated" else 1
        steps[n] -= lost
        self._lost[id] = self._lost.get(id, 0) + lost
        enemies = self._fighting[opponent(event.side)] if event.rule in IN_COMBAT else []
        share(self.caused, enemies, lost * WHOLE)
        if event.kind == "eliminated":
            self._killers[id] = enemies
            if theatre.is_hex(at[n]):
                self.deaths.append((NAMES[event.side], theatre.names[at[n]]))
            at[n] = OUT

    def finish(self) -> list[Service]:
        state, served = self.position, []
        data = state.setting.data
        for hex, points in _prizes(data).items():
            if hex in self._captors and victory.allies_hold(state, hex):
                share(self.points, [self._captors[hex]], points * WHOLE)
        for id, killers in self._killers.items():
            unit = state.units[self._index[id]]
            if unit.at in DEAD and not unit.type.light and _is_scored(data):
                share(self.points, killers, WHOLE // data.victory.units_per_point)
        for unit in state.units:
            kind, alive = unit.type, unit.at not in DEAD
            unborn = kind.id in self._dead_at_first and kind.id not in self._killers and not alive
            if kind.kind != GROUP and unit.at not in (ABSENT, DUE) and not unborn:
                left = kind.steps - self._lost.get(kind.id, int(not alive))
                served.append(self.service(kind.id, unit.side, kind.name, alive, kind.steps, left))
        return served


class LevantCensus(Census[State]):
    def __init__(self, scenario: LevantScenario) -> None:
        super().__init__(scenario)
        self.theatre = scenario.setting.theatre

    def terms(self) -> Terms:
        credit = (
            "All who fought in a combat or supported it share the enemy's losses, and the points"
            " for units that stay eliminated. A place that the Allies hold at the end counts for"
            " the unit that took it."
        )
        return Terms("turns", "steps", "units eliminated", credit)

    def count(self, game: Game, position: State) -> Count[State]:
        return LevantCount(game, position)

    def length(self, position: State, actions: int) -> int:
        return position.turn - position.setting.data.first_turn + 1

    def gauges(self, position: State) -> dict[str, int]:
        # The sides' own scores are only the margin of victory (18.4).
        scored = _is_scored(position.setting.data)
        return {"The score of rule 18.2": victory.score(position)} if scored else {}

    def findings(self, position: State) -> list[str]:
        theatre = position.theatre
        held = [hex for hex in _prizes(theatre.data) if victory.allies_hold(position, hex)]
        found = [f"The Allies hold {theatre.title(theatre.find(hex))}" for hex in held]
        return [*found, victory.headline(position.result or victory.verdict(position))]

    def _middle(self, hex: int) -> Point:
        column, row = divmod(hex, self.theatre.grid.columns)
        return column * HEX_PITCH, row + column % 2 / 2

    def locate(self, place: str) -> tuple[Point, str]:
        hex = self.theatre.find(place)
        return self._middle(hex), self.theatre.title(hex)

    def _line(self, names: list[str]) -> list[Point]:
        return [self.locate(name)[0] for name in names]

    def sketch(self) -> Sketch:
        theatre = self.theatre
        sheet, in_play = theatre.data.map, hexes_in(theatre.land)
        areas = [
            (
                name if name == "sea" or theatre.land >> hex & 1 else "out of play",
                hexagon(self._middle(hex), True),
            )
            for hex, name in enumerate(theatre.terrain)
        ]
        lines = [("road", self._line(road)) for road in sheet.roads]
        lines += [("track", self._line(track)) for track in sheet.tracks]
        lines += [
            ("river", hexside(self._middle(first), self._middle(second)))
            for first, second in theatre.rivers
            if first < second
        ]
        corner, size = bounds([point for hex in in_play for point in areas[hex][1]])
        prizes = [hex for hex in _prizes(theatre.data) if theatre.find(hex) in theatre.places]
        labels = [
            (place.name, self._middle(hex))
            for hex, place in sorted(theatre.places.items(), key=lambda each: not each[1].city)
            if place.city or place.hex in prizes or theatre.data.in_play
        ]
        return Sketch(corner, size, 1.0, areas, lines, self._line(prizes), labels)


PART: Final = LevantCensus
