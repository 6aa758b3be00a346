"""Levant on paper."""

from typing import Final

from sandtable.engine.dice import Dice
from sandtable.engine.jsonish import Json
from sandtable.engine.options import Options
from sandtable.engine.sheets import Chart, Marker, Sheets, Size, hex_sizes
from sandtable.engine.sides import ADJECTIVES, ALLIES, AXIS, SIDES
from sandtable.games.levant import sequence, setup
from sandtable.games.levant.pieces import REPL, SP
from sandtable.games.levant.scenario import LevantScenario
from sandtable.games.levant.screen import scenery
from sandtable.games.levant.setting import marker_name
from sandtable.games.levant.sheets import forces, reference
from sandtable.games.levant.state import State

MOST_STORES: Final = 30  # SPs are spent as others arrive, so they are never all in play at once.


class LevantSheets(Sheets[State]):
    has_options = True

    def __init__(self, scenario: LevantScenario) -> None:
        super().__init__(scenario)
        self.setting = scenario.setting

    def _start(self, options: Options) -> State:
        return setup.start(self.setting, options, Dice(b""))

    def sizes(self) -> list[Size]:
        return hex_sizes(16, 13, 19)

    def drawings(self, options: Options) -> Json:
        shown = scenery.scenery(self._start(options))
        units = [
            {"id": type.id, "side": type.side, "card": shown["cards"][type.id]}
            for type in forces.taking_part(self.setting)
        ]
        return {"map": shown["map"], "units": units}

    def markers(self, options: Options) -> list[Marker]:
        setting, state = self.setting, self._start(options)
        units = forces.taking_part(setting)
        ground = len([type for type in units if type.ground])
        starts = setting.setup.pieces.values()
        sps, repls = [len(setting.stock[kind]) for kind in (SP, REPL)]
        if not setting.allows("reinforcements") and not setting.allows("events"):
            sps, repls = len(state.stores), 0
        markers = [
            Marker("Turn", 1, "icon-next"),
            Marker("Segment", 1, "icon-next"),
            Marker("1 SP", min(sps, MOST_STORES), "box-supply", back="MSU"),
            Marker("REPL", min(repls, MOST_STORES), "box-infantry", AXIS),
            Marker("OoS", ground // 4, "state-no-supply"),
            Marker("Fuelled", ground // 3, "unit-truck"),
            Marker("Attack", 4, "marker-target"),
            Marker("Allied", state.theatre.towns.bit_count() // 3, "side-allied", ALLIES),
            Marker(
                "Garrison", len([each for each in starts if each.garrison]), "marker-trench", AXIS
            ),
            Marker("Level", len(state.theatre.ports), "marker-port"),
            *[Marker("Motor pool", setting.motor_pool[s], "unit-truck", s) for s in SIDES],
        ]
        if setting.allows("replacements"):
            markers.append(Marker("Replacing", setting.figures.replacement_markers, side=ALLIES))
        for side in SIDES if setting.allows("events") else ():
            cup = setting.markers[side].values()
            markers += [Marker(marker_name(each), each.count, side=side) for each in cup]
        return markers

    def tracks(self, options: Options) -> list[Chart]:
        state = self._start(options)
        theatre, data = state.theatre, self.setting.data
        turns = [
            f"Turn {n}: {data.turns[n - 1]}" for n in range(data.first_turn, state.last_turn + 1)
        ]
        places = [box.name for box in theatre.boxes.values()]
        places += [f"{ADJECTIVES[side]} Cadre Box" for side in SIDES] + ["At sea", "Out for good"]
        ports = [
            Chart(
                port.name,
                "7.31",
                boxes=[f"Level {n} feeds {c}" for n, c in enumerate(port.capacity)],
            )
            for port in [theatre.sources[hex] for hex in theatre.ports]
        ]
        return [
            Chart("Turn", "5.1", boxes=turns),
            Chart("Segment", "4.1", boxes=list(sequence.SEGMENTS)),
            *ports,
            Chart("Off the map", "2.3", boxes=places, roomy=True),
        ]

    def forces(self, options: Options) -> list[list[Chart]]:
        briefing = forces.briefing(self._start(options))
        return [briefing, *[forces.roster(self.setting, side) for side in SIDES]]

    def reference(self, options: Options) -> list[Chart]:
        return reference.charts(self._start(options))


PART = LevantSheets
