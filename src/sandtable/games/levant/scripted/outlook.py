"""What the enemy threatens. It rests on nothing that a side's own marches change but captures."""

from typing import Final

from sandtable.engine.actions import NONE
from sandtable.engine.sides import ALLIES, AXIS, opponent
from sandtable.games.levant import combat, movement, ports, supply_lines
from sandtable.games.levant.battle import battle
from sandtable.games.levant.pieces import ARTILLERY, FUELLED, GARRISON, LINE, Piece
from sandtable.games.levant.scripted import appraisal, raiding, roads, worth
from sandtable.games.levant.scripted.appraisal import Prospect
from sandtable.games.levant.scripted.picking import placed
from sandtable.games.levant.state import State
from sandtable.games.levant.theatre import BY_MOTOR, ON_FOOT

DELAY: Final = {ALLIES: 0.55, AXIS: 0.75}  # What is left of a threat that comes a segment later.
HASTE: Final = 1.6  # An unopposed march can be strategic, or be followed by exploitation.
AIMS: Final = 4  # The places that one stack is reckoned to threaten.
FRONTAGE: Final = 2  # The hexes from which a post is reckoned to be attacked, at most.
CROWD: Final = 2.5  # All the lanes to a prize count as this many of the worst, at most.
AGAIN: Final = 0.3  # Those who are only pushed back will stand in the way again.
CAUTION: Final = {ALLIES: 0.5, AXIS: 1.0}  # How much a side cares to keep what it has.
ATTRITION: Final = 0.5  # Wearing a stack down counts as this share of clearing its hex.
SOLID: Final = 0.97  # The odds are a guess, so each point of strength counts even within a column.
KEPT: Final = 8


class Column:
    """Enemy units that start together and move alike."""

    def __init__(self, state: State, units: list[Piece], gait: str, budget: int) -> None:
        self.at = units[0].at
        self.gait = gait
        self.budget = budget
        self.units = units
        self.strength = worth.strength([unit for unit in units if unit.type.kind == LINE])
        area = roads.open_reach(state.theatre, self.at, gait, budget).area
        self.zone = state.theatre.grid.around(area)


class Outlook:
    """A *lane* is one way by which one enemy stack could come at a friendly prize."""

    def __init__(self, state: State, side: str) -> None:
        self.state = state = state.copy(state.dice)
        self.side = side
        self.enemy = enemy = opponent(side)
        self.delay = DELAY[side]
        self.left = max(worth.segments_left(state, enemy), 1)
        self.columns = _columns(state, enemy)
        own = state.places(side)
        self.stakes = {
            hex: value * CAUTION[side]
            for hex, value in worth.prizes(state).items()
            if own >> hex & 1
        }
        self.aims: list[int] = []  # For each lane.
        self.threats: list[float] = []  # Squared, so that the worst lane counts most.
        self.through: dict[int, list[int]] = {}
        self.beside: dict[int, list[int]] = {}
        self._comers: dict[int, dict[int, tuple[float, int]]] = {}  # When and whence, by stack.
        self._stacks: dict[int, list[Piece]] = {}
        for column in self.columns:
            self._stacks.setdefault(column.at, []).extend(column.units)
        for at in self._stacks:
            self._add_lanes(at)
        for goal in self.stakes:
            lanes = [lane for lane, aim in enumerate(self.aims) if aim == goal]
            threats = [self.threats[lane] for lane in lanes]
            share = min(1.0, CROWD * max(threats) / sum(threats)) if lanes else 1.0
            for lane in lanes:
                self.threats[lane] *= share
        presence, theatre = state.presence(enemy), state.theatre
        clear = theatre.land & ~presence.zoc & ~presence.occupied
        self.supplied = 0
        for source, capacity in ports.capacities(state, side).items():
            if capacity:
                self.supplied |= supply_lines.route_area(theatre, source, clear | 1 << source)
        self.beaches = 0  # What a commando could land on or beside.
        for unit in state.ground[enemy]:
            if worth.is_commando(unit) and unit.at in theatre.ports:
                reach = state.setting.figures.raid_range + 1
                self.beaches |= theatre.in_range(unit.at, reach, theatre.coastal)
        self._traffic: dict[int, int] | None = None
        self._air: dict[int, list[Piece]] = {}
        self._passes: dict[tuple[int, ...], float] = {}
        self._forces: dict[int, list[Piece]] = {}
        self._near: dict[int, list[int]] = {}

    def _add_lanes(self, at: int) -> None:
        state = self.state
        columns = [column for column in self.columns if column.at == at and column.strength]
        if not columns:
            return
        pace = HASTE * max([column.budget for column in columns])
        weight = min(1.0, 0.3 + sum([column.strength for column in columns]) / 10)
        left = worth.segments_left(state, self.enemy)
        times = {hex: roads.distances(state.theatre, hex)[at] / pace for hex in self.stakes}
        ranked = sorted([(-self.stakes[h] * self.delay ** (2 * t), h) for h, t in times.items()])
        for _, goal in ranked[:AIMS]:
            for way in roads.ways(state.theatre, at, goal) if times[goal] <= min(left, 5) else []:
                lane, time = len(self.aims), way.cost / pace
                self.aims.append(goal)
                self.threats.append(weight * self.delay ** (2 * max(time - 0.5, 0.0)))
                before = at
                for n, hex in enumerate(way.hexes):
                    self.through.setdefault(hex, []).append(lane)
                    comers = self._comers.setdefault(hex, {})
                    comers.setdefault(at, (time * (n + 1) / len(way.hexes), before))
                    before = hex
                for hex in way.beside:
                    self.beside.setdefault(hex, []).append(lane)

    def traffic(self) -> dict[int, int]:
        if self._traffic is None:
            self._traffic = raiding.traffic(self.state, self.enemy)
        return self._traffic

    def near(self, hex: int) -> list[int]:
        """Return the numbers of the columns that could come next to a hex over an empty map."""
        if hex not in self._near:
            area = self.state.theatre.grid.within(hex, 1)
            self._near[hex] = [n for n, column in enumerate(self.columns) if column.zone & area]
        return self._near[hex]

    def air(self, hex: int) -> list[Piece]:
        """Return the air or naval unit that an attack on a hex can be expected to have."""
        if hex not in self._air:
            backing = combat.fullest_support(self.state, self.enemy, hex, [])
            self._air[hex] = [unit for unit in backing if not unit.type.ground][:1]
        return self._air[hex]

    def prospect(self, hex: int, comers: list[Piece], stack: list[Piece], ringed: bool) -> Prospect:
        """Return how a friendly stack would fare against some enemy units, guns and all."""
        state = self.state
        attackers = [unit for unit in comers if unit.type.kind == LINE]
        guns = [unit for unit in comers + stack if unit.type.kind == ARTILLERY]
        column = battle(state, hex, attackers, stack, guns + self.air(hex)).column
        steps = sum([unit.steps for unit in stack])
        return appraisal.prospect(
            state.setting, column, steps, appraisal.stands(state, hex), ringed
        )

    def passing(self, hex: int, stack: list[Piece]) -> float:
        """Return the share of a lane's threat that gets past a stack in it."""
        strength = steps = support = fed = tanks = 0
        for unit in stack:
            strength += unit.strength
            steps += unit.steps
            support += unit.type.support
            fed |= not unit.oos
            tanks |= unit.type.tank
        key = (hex, strength, steps, support, fed, tanks)  # All that the odds depend on.
        if key not in self._passes:
            if hex not in self._forces:
                self._forces[hex] = self._force(hex)
            odds = self.prospect(hex, self._forces[hex], stack, False)
            worn = odds.defender / steps
            chance = max(odds.cleared, ATTRITION * worn, 0.05)
            held = (1 - chance) * self.delay  # For each segment that the enemy has left.
            share = chance * self.delay * (1 - held**self.left) / (1 - held)
            share *= SOLID**strength
            again = 0.0 if appraisal.stands(self.state, hex) else AGAIN * (1 - odds.wiped_out)
            self._passes[key] = (share * (1 - again)) ** 2
        return self._passes[key]

    def _force(self, hex: int) -> list[Piece]:
        """Return the first units that would come up a hex's lanes."""
        comers = sorted([(time, at, before) for at, (time, before) in self._comers[hex].items()])
        soon = [
            placed(u, before)
            for t, at, before in comers
            for u in self._stacks[at]
            if t <= comers[0][0] + 1
        ]
        return front_rank(self.state, soon, len({unit.at for unit in soon}))


def front_rank(state: State, units: list[Piece], sides: int) -> list[Piece]:
    """Return the strongest of some units that could attack from a number of hexes, and guns."""
    figures = state.setting.figures
    lines = sorted([u for u in units if u.type.kind == LINE], key=lambda unit: -unit.strength)
    guns = [unit for unit in units if unit.type.kind != LINE]
    return lines[: figures.line_stack * min(sides, FRONTAGE)] + guns[: figures.support_stack]


def _columns(state: State, side: str) -> list[Column]:
    groups: dict[tuple[int, str, int], list[Piece]] = {}
    for unit in state.ground[side]:
        mobile = state.theatre.is_hex(unit.at) or state.theatre.entries.get(unit.at)
        if mobile and not unit.marks & GARRISON and (unit.type.kind == LINE or unit.type.support):
            budget = movement.allowance(state, placed(unit, NONE, FUELLED))
            gait = BY_MOTOR if unit.motor else ON_FOOT
            groups.setdefault((unit.at, gait, budget), []).append(unit)
    return [Column(state, units, gait, budget) for (_, gait, budget), units in groups.items()]


_recent: Final[dict[tuple[object, ...], Outlook]] = {}


def outlook(state: State, side: str) -> Outlook:
    enemy = [(u.at, u.steps, u.marks, u.fed) for u in state.units if u.side != side]
    time = (state.turn, state.program[state.step].segment, state.to_the_finish, state.threatened)
    key = (state.setting, side, time, state.allied_places, *state.levels.values(), *enemy)
    found = _recent.get(key)
    if found is None:
        if len(_recent) >= KEPT:
            _recent.clear()
        found = _recent[key] = Outlook(state, side)
    return found
