"""Gazala as numbers. A unit's pick is its row among the pieces, and a hex's is its cell."""

from collections import defaultdict
from functools import lru_cache

from sandtable.engine.actions import NONE, Action
from sandtable.engine.encoding import (
    Cell,
    Counter,
    Encoding,
    Features,
    Picks,
    Planes,
    groups_of,
    one_hot,
    squashed,
)
from sandtable.engine.hexes import DIRECTIONS, area_of, hexes_in
from sandtable.engine.sides import SIDES, opponent
from sandtable.games.gazala import flow, notation, scoring, sight, stages
from sandtable.games.gazala.notation import ASSAULT, HQ_NAMES, JOIN, MINE, TARGET_VERBS, WIRE
from sandtable.games.gazala.scenario import GazalaScenario
from sandtable.games.gazala.schema import most_units
from sandtable.games.gazala.state import AMBUSH, CAPTURED, DESTROYED, RESERVE, Army, State, Unit
from sandtable.games.gazala.units import UnitType

VERBS = (
    *[action.verb for action in notation.PLAIN], *notation.UNIT_VERBS, *notation.HEX_VERBS,
    *TARGET_VERBS, ASSAULT, JOIN, MINE, WIRE,
)  # fmt: skip
STAGES = tuple(flow.STAGES)
KINDS = ("Coy", "MMG", "MTR", "AT", "ART", "TANK", "SPG", "CAR")
IMPULSES = len(SIDES) * len(HQ_NAMES)
COLOURS = {
    "sand": "#f0dfa8", "rough": "#c4a877", "ridge": "#a07e52", "oasis": "#7fa862", "box": "#9b948a",
}  # fmt: skip


@lru_cache(1024)
def _traits(type: UnitType) -> Features:
    return {
        "exists": 1,
        **one_hot("kind", KINDS, type.kind),
        "reece": type.reece,
        "crack": type.crack,
        "unreliable": type.defective,
        "drv": type.drv / 6,
        "speed": type.speed / 10,
        "range": type.range / 12,
        "indirect range": type.indirect_range / 24,
        "firepower": sum(stand.item.gun.firepower for stand in type.stands) / 16,
        "penetration": squashed(max(s.item.gun.penetration or 0 for s in type.stands), 6),
        "armour": squashed(type.stands[0].front, 6),
    }


class GazalaEncoding(Encoding[State]):
    def __init__(self, scenario: GazalaScenario) -> None:
        super().__init__(scenario)
        self._table = table = scenario.table
        self._grid = grid = table.grid
        self._slots = slots = max(most_units(group) for group in table.data.groups)
        self.shape = (grid.rows, grid.columns)
        self.most_decisions = 100 * slots * (table.data.turns + 1)
        self.groups = groups_of(
            unit=slots,
            enemy=slots,
            hex=grid.size,
            verb=len(VERBS),
            hq=len(HQ_NAMES),
            direction=len(DIRECTIONS),
        )
        self._verbs = dict(zip(VERBS, self.groups["verb"], strict=True))

    def spell(self, action: Action) -> Picks:
        groups, verb = self.groups, action.verb
        picks: Picks = (self._verbs[verb],)
        if verb == JOIN:
            return (groups["hq"][action.detail], *picks, action.piece)
        if action.piece != NONE:
            picks = (action.piece, *picks)
        if action.place != NONE:
            picks += (groups["hex"][action.place],)
        if action.detail != NONE:
            last = "direction" if verb == WIRE else "hex" if verb == ASSAULT else "enemy"
            picks += (groups[last][action.detail],)
        return picks

    def locate(self, position: State, pick: int) -> int:
        if pick in self.groups["unit"]:
            unit = position.army.units[pick]
            return unit.hex if unit.bit else NONE
        return pick - self.groups["hex"].start if pick in self.groups["hex"] else NONE

    def ground(self) -> Planes:
        ground = self._table.ground
        planes = {
            name: area_of(hex for hex, each in enumerate(ground.names) if each == name)
            for name in self._table.data.terrain
        }
        for n, side in enumerate(DIRECTIONS):
            planes[f"abrupt {side}"] = area_of(h for h in ground.abrupt if ground.is_abrupt(h, n))
        return {**planes, "road": ground.roads}

    def planes(self, position: State, side: str) -> Planes:
        wire = dict.fromkeys(DIRECTIONS, 0)
        for start, end in position.wire:
            wire[DIRECTIONS[self._grid.direction(start, end)]] |= 1 << start
        return {
            **self._army_planes("own", position.side(side)),
            **self._army_planes("enemy", position.side(opponent(side))),
            **{f"wire {direction}": area for direction, area in wire.items()},
            "smoke": position.smoke,
            "mines": position.mined,
            "mined box": position.mined_boxes,
            "mover": position.mover.bit if position.mover else 0,
            "aim": 1 << position.aim if position.aim >= 0 else 0,
        }

    def _army_planes(self, whose: str, army: Army) -> Planes:
        stands: dict[int, float] = defaultdict(float)
        armour = infantry = guns = pinned = ready = dug_in = 0
        for unit in army.on_map:
            bit = unit.bit
            stands[unit.hex] += unit.stands / 16
            armour |= bit * unit.type.armoured
            infantry |= bit * unit.type.infantry
            guns |= bit * unit.type.gun
            pinned |= bit * unit.pinned
            ready |= bit * unit.ready
            dug_in |= bit * unit.dug_in
        objectives: dict[int, float] = {
            hex: objective.points / self._table.figures.total_points
            for objective, area in self._table.objectives
            if objective.side in (None, army.end.name)
            for hex in hexes_in(area)
        }
        return {
            f"{whose} units": army.held,
            f"{whose} stands": stands,
            f"{whose} armour": armour,
            f"{whose} infantry": infantry,
            f"{whose} guns": guns,
            f"{whose} pinned": pinned,
            f"{whose} ready": ready,
            f"{whose} dug in": dug_in,
            f"{whose} hq": sum({army.units[slot].bit for slot in army.hqs if slot >= 0}),
            f"{whose} objective": objectives,
            f"{whose} baseline": army.end.baseline,
            f"{whose} entered": army.entered,
            f"{whose} barred": army.barred,
        }

    def pieces(self, position: State, side: str) -> list[Features]:
        rows: list[Features] = []
        for army in (position.side(side), position.side(opponent(side))):
            rows += [self._unit(position, army, unit) for unit in army.units]
            rows += [dict.fromkeys(rows[0], 0)] * (self._slots - len(army.units))
        return rows

    def _unit(self, state: State, army: Army, unit: Unit) -> Features:
        on_map, place, slot, grid = unit.bit != 0, unit.place, unit.type.slot, self._grid
        return {
            **_traits(unit.type),
            "on map": on_map,
            "in reserve": place == RESERVE,
            "in ambush": place == AMBUSH,
            "destroyed": place == DESTROYED,
            "row": on_map and (unit.hex // grid.columns + 1) / grid.rows,
            "column": on_map and (unit.hex % grid.columns + 1) / grid.columns,
            "stands": unit.stands / 8,
            "ready": unit.ready,
            "moved": unit.moved,
            "tried": unit.tried,
            "pinned": unit.pinned,
            "exposed": unit.exposed,
            "dug in": unit.dug_in,
            "garrison": unit.garrison,
            "spotted": sight.is_spotted(state, unit),
            "concealed": on_map and sight.is_concealed(state, unit),
            "mover": unit is state.mover,
            "ghq": army.hqs[0] == slot,
            "hq": army.hqs[1] == slot,
            "foo": slot in army.hqs[2:],
        }

    def facts(self, position: State, side: str) -> Features:
        own, enemy = position.side(side), position.side(opponent(side))
        facts = {
            "north": own.end.north,
            "turn": position.turn / self._table.data.turns,
            **one_hot("stage", STAGES, position.stage),
            **one_hot("then", stages.AFTER_AN_ANSWER, position.then),
            "command points": squashed(position.points, 6),
            "attempts": squashed(position.attempts, 3),
            "march allowance": squashed(position.allowance, 6),
            "may transfer": position.may_transfer,
            "own kills": squashed(scoring.kill_points(own), 8),
            "enemy kills": squashed(scoring.kill_points(enemy), 8),
            "own hqs lost": own.hqs.count(CAPTURED) / len(HQ_NAMES),
            "enemy hqs lost": enemy.hqs.count(CAPTURED) / len(HQ_NAMES),
        }
        # The impulses still to come: positive for one's own, and largest for a GHQ's.
        coming = [
            (1 if whose == side else -1) * (1 - rank / len(HQ_NAMES))
            for whose, rank in position.impulses[max(position.impulse, 0) :]
        ]
        for n, impulse in enumerate([*coming, *[0] * (IMPULSES - len(coming))]):
            facts[f"impulse {n}"] = impulse
        return facts

    def cells(self) -> list[Cell]:
        ground, cells = self._table.ground, []
        for hex, name in enumerate(ground.names):
            row, column = divmod(hex, self._grid.columns)
            symbol, colour = ground.terrain[hex].symbol, COLOURS.get(name, "#e3d3a4")
            if ground.roads >> hex & 1 and name not in COLOURS:
                symbol, colour = "=", "#cfc6b4"
            cells.append(Cell(column + row % 2 / 2, row, symbol, colour))
        return cells

    def counters(self, position: State) -> list[Counter]:
        return [
            Counter(
                unit.hex,
                army.side,
                unit.type.name,
                f"{self._grid.names[unit.hex]} x{unit.stands}" + " pinned" * unit.pinned,
            )
            for army in (position.north, position.south)
            for unit in army.on_map
        ]

    def caption(self, position: State) -> str:
        return f"Turn {position.turn}, {position.stage}. North: {position.north.side}."


PART = GazalaEncoding
