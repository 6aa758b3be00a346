"""What it is worth to one unit to stand in each hex."""

from typing import Final

from sandtable.engine.hexes import area_of, hexes_in
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.levant import movement
from sandtable.games.levant.notation import RAIL
from sandtable.games.levant.pieces import LINE, Piece
from sandtable.games.levant.scripted import goals, raiding, worth
from sandtable.games.levant.scripted.guard import Guard
from sandtable.games.levant.scripted.outlook import outlook
from sandtable.games.levant.scripted.picking import stacks_of
from sandtable.games.levant.scripted.redoubt import Redoubt
from sandtable.games.levant.state import State

CUT_OFF: Final = 0.9
STORE: Final = 0.5  # An enemy SP or REPL overrun.
TOWN: Final = 0.04  # It opens the road to MSUs and trains (6.12, 8.6).
AIRFIELD: Final = 0.15
IN_PORT: Final = 1.5  # To a commando, which can raid from there.
SENTRY: Final = {ALLIES: 0.0, AXIS: 0.25}  # To the one unit in a prize, with no enemy in sight.
WATCH: Final = 5.0  # At least this many times as much in a city, which columns dash for.
COMPANY: Final = {ALLIES: 0.05, AXIS: 0.65}  # To a line unit that is not alone.
SHELTER: Final = 0.6  # The most that joining a stack is reckoned to lessen its risk.
ESCORT: Final = 1.0  # To a gun that stands with line units.
TRUDGE: Final = {ALLIES: 0.0, AXIS: 0.04}  # For each hex from a post that may be needed again.


def loot(state: State, side: str) -> dict[int, float]:
    """Return what a side gains by entering each hex."""
    theatre, prizes = state.theatre, worth.prizes(state)
    found: dict[int, float] = {}
    for hex in hexes_in(theatre.towns & ~state.places(side)):
        minor = AIRFIELD if theatre.airfields >> hex & 1 else TOWN
        found[hex] = prizes.get(hex, minor if side == ALLIES else 0.0)
    for store in state.stores:
        if store.side != side and theatre.is_hex(store.at):
            found[store.at] = found.get(store.at, 0.0) + STORE
    return found


class Posts:
    def __init__(self, state: State, unit: Piece, area: int = 0) -> None:
        """`area` is where it could go to cut a supply road."""
        self.state = state
        self.unit = unit
        view = outlook(state, unit.side)
        self.guard = guard = Guard(view, stacks_of(state, unit.side, unit))
        self.goal = goals.goal(state, unit, guard)
        self.redoubt = Redoubt(state, unit, guard) if unit.side == AXIS else None
        self.loot = loot(state, unit.side)
        self.looted = area_of(self.loot)
        self.supplied = view.supplied | state.theatre.grid.around(view.supplied & guard.occupied)
        raids = area and raiding.is_raider(state, unit)
        self.cuts = raiding.cuts(state, unit, area, view.traffic()) if raids else {}
        self._gains: dict[int, float] = {}

    def _gain(self, hex: int) -> float:
        if hex not in self._gains:
            unit, guard, goal = self.unit, self.guard, self.goal
            value = -goal.rate * max(goal.distances[hex], goal.near) if goal else 0.0
            view = guard.outlook
            value += self.cuts.get(hex, 0.0)
            if self.redoubt:
                value += self.redoubt.value(hex)
            if hex in view.through or hex in view.beside or hex in view.stakes:
                value += guard.gain(unit, hex)
            manned = any(other.type.kind == LINE for other in guard.stacks.get(hex, []))
            if unit.type.kind != LINE:
                value += ESCORT * manned
            elif hex in view.stakes and not manned:
                points = view.stakes[hex] / worth.POINT
                city = points > 1 and self.state.theatre.cities >> hex & 1
                value += SENTRY[unit.side] * (max(points, WATCH) if city else min(points, 1.0))
            elif hex in guard.stacks and hex in view.through:
                value += COMPANY[unit.side]
            if hex != unit.at:
                value -= TRUDGE[unit.side] * min(self.state.theatre.distance(unit.at, hex), 8)
            if not unit.type.light and not self.supplied >> hex & 1:
                value -= CUT_OFF * self.state.theatre.is_hex(hex)
            value += IN_PORT * worth.raids_from(self.state, unit, hex)
            self._gains[hex] = value
        return self._gains[hex]

    def risk(self, hex: int) -> float:
        if not self.state.theatre.is_hex(hex):
            return 0.0
        guard, stack = self.guard, self.guard.stacks.get(hex, [])
        risk = guard.risk(hex, [*stack, self.unit]) - guard.risk(hex, stack)
        return risk if self.unit.type.kind == LINE or stack else 2 * risk

    def value(self, hex: int) -> float:
        return self._gain(hex) - self.risk(hex)

    def plunder(self, path: list[int]) -> float:
        """A prize that the enemy can walk back into is only lent."""
        value = 0.0
        for hex in path:
            if hex in self.loot:
                lent = self.guard.can_enter(hex) and self.loot[hex] > STORE
                value += self.loot[hex] * (1.0 if not lent else 0.7 if hex == path[-1] else 0.2)
        return value

    def best(self, mover: Piece, verb: str, area: int, least: float) -> tuple[float, int] | None:
        """Return the best end to a move and its value, if that is above `least`."""
        reach = movement.reach(self.state, mover, verb)
        plundering = verb != RAIL and reach.area & self.looted
        spoils: dict[int, float] = {}
        if plundering:
            for hex in sorted(reach.costs, key=reach.costs.__getitem__):
                last = reach.before[hex]
                fresh = hex in self.loot or last in self.loot
                spoils[hex] = self.plunder(reach.path(hex)) if fresh else spoils.get(last, 0.0)
        # Only joining a stack can lessen the risk, so most hexes need no closer look.
        stacks, found = self.guard.stacks, None
        hopes = [(self._gain(hex) + spoils.get(hex, 0.0), hex) for hex in hexes_in(area)]
        hopes = [each for each in hopes if each[0] + SHELTER > least]
        for hope, hex in sorted(hopes, reverse=True):
            if hope > least or (hex in stacks and hope + SHELTER > least):
                value = hope - self.risk(hex)
                if value > least:
                    least, found = value, (value, hex)
        return found
