"""Gazala on paper."""

from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.engine.options import Options
from sandtable.engine.sheets import Chart, Marker, Sheets, Size, hex_sizes
from sandtable.engine.sides import ADJECTIVES, SIDES
from sandtable.games.gazala.groups import Force
from sandtable.games.gazala.notation import HQ_NAMES
from sandtable.games.gazala.scenario import GazalaScenario
from sandtable.games.gazala.screen import scenery
from sandtable.games.gazala.sheets import forces, reference
from sandtable.games.gazala.state import State

MARKERS: Final = [
    Marker("Turn", 1, "icon-next"),
    Marker("Lost 1", 14, "pip-lost", back="Lost 2"),
    Marker("Lost 3", 4, "pip-lost", back="Lost 4"),
    Marker("Pinned", 8, "state-idle"),
    Marker("Exposed", 6, "unit-truck"),
    Marker("Dug in", 6, "marker-trench"),
    Marker("Spotted", 6, "unit-observer", back="Last turn"),
    Marker("Smoke", 12, "marker-dust"),
]
MINES_PER_BOX: Final = 4


class GazalaSheets(Sheets[State]):
    has_options = True

    def __init__(self, scenario: GazalaScenario) -> None:
        super().__init__(scenario)
        self.table = scenario.table

    def _forces(self, options: Options) -> list[Force]:
        """M5.1: an end may attach every pool, but only a side named as North has a known end."""
        north, data = dict(options)["north"], self.table.data
        plans = {side: data.north if side == north else data.south for side in SIDES}
        return [self.table.force(options, s, north in SIDES and plans[s].attach_all) for s in SIDES]

    def sizes(self) -> list[Size]:
        return hex_sizes(16, 19, 25)

    def drawings(self, options: Options) -> Json:
        cards = {force.side: scenery.force(force) for force in self._forces(options)}
        return {"map": self.scenario.map(), "forces": cards}

    def markers(self, options: Options) -> list[Marker]:
        data, markers = self.table.data, []
        for force in self._forces(options):
            markers.append(Marker("Score", 1, side=force.side))
            for name, rating in zip(HQ_NAMES, force.ratings, strict=False):
                markers.append(Marker(f"{name} {rating}", 1, "unit-hq", force.side, "Acted"))
        markers += MARKERS
        plans, boxes = (data.north, data.south), len(self.table.ground.box_order)
        if any(each.ambush for plan in plans for each in plan.commit):
            markers.append(Marker("Barred", 4, "icon-close"))
        if any(plan.holds_boxes for plan in plans):
            markers.append(Marker("Garrison", 2 * boxes, "marker-trench"))
            markers.append(Marker("Wire", data.figures.wire_sides * boxes, "marker-wire"))
            markers.append(Marker("Mines", MINES_PER_BOX * boxes, "marker-mines", back="Suspect"))
        return markers

    def tracks(self, options: Options) -> list[Chart]:
        data = self.table.data
        turns = [f"{n}: {'North' if n % 2 else 'South'}" for n in range(1, data.turns + 1)]
        places = [f"{ADJECTIVES[s]} {place}" for place in ("reserve", "losses") for s in SIDES]
        return [
            Chart("Turn and lead side", "2.1", boxes=turns),
            Chart("Score", "16.1", boxes=[str(n) for n in range(data.figures.total_points + 1)]),
            Chart("Off the map", "14.3", boxes=places, roomy=True),
        ]

    def forces(self, options: Options) -> list[list[Chart]]:
        rosters = [forces.roster(force) for force in self._forces(options)]
        return [forces.briefing(self.table, dict(options)["north"]), *rosters]

    def reference(self, options: Options) -> list[Chart]:
        return reference.charts(self.table.data)


PART = GazalaSheets
