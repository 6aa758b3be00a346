"""Kasserine on paper."""

from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.engine.options import Options
from sandtable.engine.sheets import Chart, Marker, Sheets, Size
from sandtable.engine.sides import ALLIES, SIDES
from sandtable.games.kasserine.scenario import KasserineScenario
from sandtable.games.kasserine.screen import scenery
from sandtable.games.kasserine.sheets import forces, reference
from sandtable.games.kasserine.state import State

INCH: Final = 16  # In the units of the client's drawing.
MOST_MARKERS: Final = 16


class KasserineSheets(Sheets[State]):
    def __init__(self, scenario: KasserineScenario) -> None:
        super().__init__(scenario)
        self.book = scenario.book

    def sizes(self) -> list[Size]:
        return [
            Size("cm", "1 cm to the inch", 10 / INCH),
            Size("half", "Half size", 12.7 / INCH),
            Size("third", "One third size", 25.4 / 3 / INCH),
        ]

    def drawings(self, options: Options) -> Json:
        book, data = self.book, self.book.data
        zones: dict[str, list[str]] = {}
        for company in book.companies:
            zones.setdefault(company.force.zone, []).append(company.id)
        sides = {p.id: company.side for company in book.companies for p in company.platoons}
        return {
            "map": self.scenario.map(),
            "forces": {side: scenery.force(book, side) for side in SIDES},
            "kinds": {key: item.model_dump(mode="json") for key, item in data.teams.items()},
            "zones": {name: ids for name, ids in zones.items() if name},
            "setup": [
                {"id": id, "side": sides[id], "at": at}
                for id, at in data.setup.items()
                if id in sides
            ],
            "template": book.figures.template,
        }

    def markers(self, options: Options) -> list[Marker]:
        book = self.book
        some = min(2 * len(book.companies), MOST_MARKERS)
        dug = sum([len(each.platoons) for each in book.companies if each.force.dug_in])
        return [
            Marker("Turn", 1, "icon-next"),
            Marker("Pinned", some, "state-idle"),
            Marker("Bailed", some, "marker-wreck"),
            Marker("Bogged", some // 2, "unit-truck"),
            Marker("Dug in", dug + some // 2, "marker-trench"),
            Marker("Doubled", some // 2, "icon-next"),
            Marker("Ranged", some // 2, "unit-field-gun"),
            Marker("Smoke", some, "marker-smoke"),
            Marker("Mines", book.figures.mine_sections * bool(book.data.minefield), "marker-mines"),
            Marker("Blown", int(book.data.demolition is not None), "marker-bridge"),
            Marker("Allied", len(book.data.objectives), "marker-objective", ALLIES, "Axis"),
            *[Marker(f.id, book.figures.planes, "unit-aircraft", f.side) for f in book.flights],
        ]

    def tracks(self, options: Options) -> list[Chart]:
        turns = [self.book.turns[n] for n in self.book.played]
        boxes = [f"{t.number}{' night' if t.night else ' wet' if t.wet else ''}" for t in turns]
        return [Chart("Turn", "12.5", boxes=boxes)]

    def forces(self, options: Options) -> list[list[Chart]]:
        return [forces.briefing(self.book), *[forces.roster(self.book, side) for side in SIDES]]

    def reference(self, options: Options) -> list[Chart]:
        return reference.charts(self.book)


PART = KasserineSheets
