"""How well a side's stacks shield its prizes, and what they risk by standing where they do."""

from functools import lru_cache
from math import sqrt
from typing import Final

from sandtable.engine.hexes import area_of
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.levant.pieces import ARTILLERY, LINE, Piece
from sandtable.games.levant.reach import Going, spread
from sandtable.games.levant.scripted import worth
from sandtable.games.levant.scripted.outlook import Outlook, front_rank
from sandtable.games.levant.scripted.picking import Stacks
from sandtable.games.levant.theatre import Theatre

FLANKED: Final = 0.9  # The share of a lane's threat that gets past a ZOC beside it.
# The enemy cannot attack everywhere at once, and Vichy seldom attacks at all.
EXPOSURE: Final = {ALLIES: 0.4, AXIS: 0.8}
TRAPPED: Final = {ALLIES: 1.0, AXIS: 1.8}  # A stack that is ringed will be attacked again.
FAINT: Final = {ALLIES: 0.1, AXIS: 0.001}  # Threats much smaller than this are lived with.
RESERVE: Final = 0.5  # What a post that cannot be attacked yet is worth, as a share.
DEPTH: Final = {ALLIES: 0.0, AXIS: 0.25}
OPEN_DOOR: Final = 0.5  # The share of a prize that is forfeit if the enemy can walk into it.
LANDING: Final = 0.15  # Or if it has no line unit to beat off a commando.


def _has_zoc(stack: list[Piece]) -> bool:
    return any(unit.type.kind == LINE and not unit.type.light for unit in stack)


@lru_cache(1024)
def _reached(theatre: Theatre, start: int, going: Going) -> int:
    return spread(theatre, start, going).area | 1 << start


class Guard:
    def __init__(self, outlook: Outlook, stacks: Stacks) -> None:
        self.outlook = outlook
        # Guns that are left alone will move off, so they hold nothing.
        self.stacks = stacks = {
            hex: stack
            for hex, stack in stacks.items()
            if any(u.type.kind != ARTILLERY for u in stack)
        }
        self.occupied = area_of(stacks)
        self.threats = threats = outlook.threats.copy()
        controlling = 0
        for hex, stack in stacks.items():
            if hex in outlook.through:
                share = outlook.passing(hex, stack)
                for lane in outlook.through[hex]:
                    threats[lane] *= share
            if _has_zoc(stack):
                controlling |= 1 << hex
                for lane in outlook.beside.get(hex, []):
                    threats[lane] *= FLANKED
        self.zoc = outlook.state.theatre.grid.around(controlling)
        self.totals = dict.fromkeys(outlook.stakes, FAINT[outlook.side])
        for lane, aim in enumerate(outlook.aims):
            self.totals[aim] += threats[lane]
        # A garrison is worn down in the end, so it does not make the outer posts worthless.
        self.depth = {
            hex: outlook.passing(hex, stacks[hex]) ** -DEPTH[outlook.side]
            for hex in outlook.stakes
            if hex in stacks and hex in outlook.through
        }
        self._reaches: dict[int, int] = {}

    def peril(self, hex: int) -> float:
        """Return how much of a friendly prize stands to be lost."""
        return self.outlook.stakes[hex] * (sqrt(self.totals[hex]) - sqrt(FAINT[self.outlook.side]))

    def loss(self) -> float:
        return sum([self.peril(hex) + self._open_door(hex) for hex in self.totals])

    def _open_door(self, hex: int) -> float:
        stack = self.stacks.get(hex, [])
        if hex not in self.totals or any(unit.type.kind == LINE for unit in stack):
            return 0.0
        if not stack and self.can_enter(hex):
            return OPEN_DOOR * self.outlook.stakes[hex]
        return LANDING * self.outlook.stakes[hex] * (self.outlook.beaches >> hex & 1)

    def gain(self, unit: Piece, hex: int) -> float:
        """Return how much less stands to be lost with one more unit in a hex."""
        outlook, stack = self.outlook, self.stacks.get(hex, [])
        if unit.type.kind != LINE and not stack:
            return 0.0
        aims, threats = outlook.aims, self.threats
        relief: dict[int, float] = {}
        if hex in outlook.through:
            before = outlook.passing(hex, stack) if stack else 1.0
            stopped = 1 - outlook.passing(hex, [*stack, unit]) / before
            for lane in outlook.through[hex]:
                relief[aims[lane]] = relief.get(aims[lane], 0.0) + threats[lane] * stopped
        if hex in outlook.beside and _has_zoc([unit]) and not _has_zoc(stack):
            for lane in outlook.beside[hex]:
                relief[aims[lane]] = relief.get(aims[lane], 0.0) + threats[lane] * (1 - FLANKED)
        gain = 0.0
        for aim, less in relief.items():
            total = self.totals[aim]
            stake = outlook.stakes[aim] * (1.0 if aim == hex else self.depth.get(aim, 1.0))
            gain += stake * (sqrt(total) - sqrt(max(total - less, 0.0)))
        engaged = gain > 0 and self.can_reach(hex, outlook.state.theatre.grid.within(hex, 1))
        return gain * (1.0 if engaged else RESERVE) + self._open_door(hex) * (
            unit.type.kind == LINE
        )

    def _reach(self, n: int) -> int:
        if n not in self._reaches:
            column = self.outlook.columns[n]
            barred, zoc = self.occupied & column.zone, self.zoc & column.zone
            going = Going(column.gait, column.budget, barred, zoc, 0)
            self._reaches[n] = _reached(self.outlook.state.theatre, column.at, going)
        return self._reaches[n]

    def can_reach(self, hex: int, area: int) -> bool:
        """Say whether an enemy unit could move next into an area in or beside a hex."""
        columns = self.outlook.columns
        return any(columns[n].zone & area and self._reach(n) & area for n in self.outlook.near(hex))

    def can_enter(self, hex: int) -> bool:
        return self.can_reach(hex, 1 << hex)

    def _assault(self, hex: int) -> tuple[list[Piece], bool]:
        """Return the enemy units that could attack a hex next, and whether they would ring it."""
        state = self.outlook.state
        near, sides = state.theatre.next_to(hex), 0
        units: list[Piece] = []
        for n in self.outlook.near(hex):
            column = self.outlook.columns[n]
            if column.zone >> hex & 1 and (reached := self._reach(n) & near):
                units += column.units
                sides |= reached if column.strength else 0
        if not sides:
            return [], False
        lines = len([unit for unit in units if unit.type.kind == LINE])
        ringed = lines > 1 and not near & (self.occupied | ~state.theatre.grid.around(sides))
        return front_rank(state, units, sides.bit_count()), ringed

    def risk(self, hex: int, stack: list[Piece]) -> float:
        """Return what a stack can expect to lose in a hex, less what the enemy would."""
        outlook = self.outlook
        comers, ringed = self._assault(hex) if stack else ([], False)
        if not comers:
            return 0.0
        odds, state = outlook.prospect(hex, comers, stack, ringed), outlook.state
        weight = sum([worth.loss_weight(unit) for unit in stack]) / len(stack)
        own = odds.defender * weight * worth.step_worth(state, outlook.side)
        own *= TRAPPED[outlook.side] if ringed else 1.0
        enemy = odds.attacker * worth.step_worth(state, outlook.enemy)
        live = worth.segments_left(state, outlook.enemy) > 0
        return EXPOSURE[outlook.side] * max(own - enemy, 0.0) * live
