"""Kasserine as numbers. Its list of actions picks a unit and then its order, so ids will serve.

A cell is a square of the table, and a plane's first row is the northern edge. A piece is a platoon.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from sandtable.engine.encoding import Cell, Counter, Encoding, Features, Planes, one_hot, squashed
from sandtable.engine.lattice import NOWHERE, points_in
from sandtable.engine.sides import opponent
from sandtable.games.kasserine import defaults, orders, stages
from sandtable.games.kasserine.ledger import victory
from sandtable.games.kasserine.ledger.book import Kind
from sandtable.games.kasserine.ledger.entries import CONTESTED, STOPPED, Company
from sandtable.games.kasserine.scenario import KasserineScenario
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import CARRIED, Platoon

INCHES = 3  # The side of a cell.
STAGES = tuple(defaults.DEFAULTS)
LOOKS = {
    "river": ("~", "#a9c8d6"), "town": ("o", "#77706a"), "road": ("=", "#cfc6b4"),
    "mountain": ("^", "#8f7655"), "hill": ("n", "#b99f72"), "orchard": ("*", "#93ab6e"),
    "rocks": (":", "#b5ad9b"),
}  # fmt: skip
OPEN = (".", "#e3d8b0")


@lru_cache(256)
def _traits(kind: Kind) -> Features:
    return {
        "infantry": kind.infantry,
        "gun": kind.gun,
        "vehicle": kind.vehicle,
        "recce": kind.recce,
        "bombards": kind.bombardment is not None,
        "armour": squashed(max(kind.armour, default=0), 6),
        "anti-tank": squashed(max((weapon.anti_tank for weapon in kind.weapons), default=0), 8),
        "range": squashed(kind.range, 24),
    }


class KasserineEncoding(Encoding[State]):
    long_steps = True

    def __init__(self, scenario: KasserineScenario) -> None:
        super().__init__(scenario)
        self._book = book = scenario.book
        self._ground = scenario.flow().ground
        self._grid = grid = self._ground.grid
        self.shape = (grid.width // INCHES + 1, grid.length // INCHES + 1)
        self.most_decisions = 50 * len(book.platoons) * (len(book.played) + 1)
        self._cell = [
            (grid.width - y) // INCHES * self.shape[1] + x // INCHES
            for x, y in zip(grid.xs, grid.ys, strict=True)
        ]

    def _cover(self, points: Iterable[int]) -> dict[int, float]:
        """Return the share of each cell that some points cover."""
        shares: dict[int, float] = defaultdict(float)
        for point in points:
            shares[self._cell[point]] += 1 / INCHES**2
        return shares

    def ground(self) -> dict[str, dict[int, float]]:
        ground, points = self._ground, points_in(self._ground.areas)
        return {
            **{
                name: self._cover(p for p in points if ground.names[ground.area[p]] == name)
                for name in self._book.data.terrain
            },
            "road": self._cover(points_in(ground.road)),
            "river": self._cover(points_in(ground.river)),
        }

    def planes(self, position: State, side: str) -> Planes:
        picked = [each for each in position.platoons.values() if self._is_picked(position, each)]
        return {
            **self._side_planes("own", position, side),
            **self._side_planes("enemy", position, opponent(side)),
            "contested objective": self._objectives(position, CONTESTED),
            "mines": self._cover(points_in(position.mines)),
            "abandoned": self._cover(point for point, _ in position.abandoned.values()),
            "picked": self._cover(team.at for each in picked for team in each.on_table()),
        }

    def _side_planes(self, whose: str, state: State, side: str) -> Planes:
        army = state.armies[side]
        teams = [team for platoon in army.platoons for team in platoon.on_table()]
        return {
            f"{whose} teams": self._cover(t.at for t in teams),
            f"{whose} armour": self._cover(t.at for t in teams if t.kind.armoured),
            f"{whose} infantry": self._cover(t.at for t in teams if t.kind.infantry),
            f"{whose} guns": self._cover(t.at for t in teams if t.kind.gun),
            f"{whose} dug in": self._cover(t.at for t in teams if t.dug_in),
            f"{whose} hindered": self._cover(
                t.at for t in teams if t.is_pinned() or not t.is_active()
            ),
            f"{whose} smoke": self._cover(army.smoke),
            f"{whose} objective": self._objectives(state, side),
        }

    def _objectives(self, state: State, standing: str) -> dict[int, float]:
        points = self._ground.objectives.items()
        return {
            self._cell[at]: 1 for name, at in points if victory.standing(state, name) == standing
        }

    def _is_picked(self, state: State, platoon: Platoon) -> bool:
        return state.picked in (platoon.id, platoon.company.type.id) or (
            platoon.id in (*state.queue[:1], state.fight.striker, state.fight.struck)
        )

    def pieces(self, position: State, side: str) -> list[Features]:
        company = self._book.companies[0]
        sample = Platoon(company.platoons[0], Company(company))
        absent = dict.fromkeys(self._platoon(position, sample, side), 0)
        found = position.platoons
        return [
            self._platoon(position, found[id], side) if id in found else absent
            for id in self._book.platoons
        ]

    def _platoon(self, state: State, platoon: Platoon, side: str) -> Features:
        teams, company, grid = platoon.teams, platoon.company, self._grid
        at, to, count = platoon.point(), platoon.order.to, len(teams) or 1
        return {
            **_traits((teams or company.type.platoons[0].teams)[0].kind),
            **one_hot("order", orders.KINDS, platoon.order.kind),
            **one_hot("fire", orders.FIRE_KINDS, platoon.fire.kind),
            "exists": 1,
            "own": platoon.side == side,
            "on table": bool(platoon.on_table()),
            "x": at != NOWHERE and grid.xs[at] / grid.length,
            "y": at != NOWHERE and grid.ys[at] / grid.width,
            "to x": to != NOWHERE and grid.xs[to] / grid.length,
            "to y": to != NOWHERE and grid.ys[to] / grid.width,
            "teams": squashed(len(teams), 6),
            "destroyed": squashed(platoon.destroyed, 3),
            "active": len(platoon.active()) / count,
            "carried": len(platoon.placed(CARRIED)) / count,
            "dug in": sum([team.dug_in for team in teams]) / count,
            "pinned": platoon.pinned,
            "contact": platoon.contact,
            "went": platoon.went,
            "doubled": platoon.doubled,
            "fired": platoon.fired,
            "assaulting": bool(platoon.assault),
            "picked": self._is_picked(state, platoon),
            "dealt with": platoon.id in state.dealt,
            "skill": company.type.skill / 6,
            "motivation": company.type.motivation / 6,
            "exhausted": company.exhausted,
            "resting": company.resting,
            "periods used": squashed(company.run + company.used, 2),
            "stopped for the night": company.night == STOPPED,
        }

    def facts(self, position: State, side: str) -> Features:
        played, now = self._book.played, position.now()
        facts = {
            "turn": (played.index(now.number) + 1) / len(played),
            "own turn": position.side == side,
            **one_hot("stage", STAGES, position.stage),
            "picked": bool(position.picked),
            "night": position.night,
            "wet": now.wet,
            "hour": now.hour / 24,
            "bridge": position.bridge,
            "demolition": position.demolition,
        }
        for flight in position.flights:
            facts[f"{flight.type.id} planes"] = flight.planes / position.figures.planes
            facts[f"{flight.type.id} aloft"] = flight.aloft
        return facts

    def cells(self) -> list[Cell]:
        planes, cells = self.ground(), []
        for cell in range(self.shape[0] * self.shape[1]):
            y, x = divmod(cell, self.shape[1])
            looks = (LOOKS[name] for name in LOOKS if planes.get(name, {}).get(cell, 0) > 0.3)
            cells.append(Cell(x, y, *next(looks, OPEN)))
        return cells

    def counters(self, position: State) -> list[Counter]:
        return [
            Counter(
                self._cell[teams[0].at],
                platoon.side,
                platoon.id,
                f"{self._grid.name(teams[0].at)} x{len(teams)}" + " pinned" * platoon.pinned,
            )
            for platoon in position.platoons.values()
            if (teams := platoon.on_table())
        ]

    def caption(self, position: State) -> str:
        when = "Setting up" if position.stage in stages.SETTING_UP else f"Turn {position.turn}"
        picked = f", with {position.picked} picked" if position.picked else ""
        return f"{when}, {position.stage}{picked}."


PART = KasserineEncoding
