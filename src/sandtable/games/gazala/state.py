"""One moment of a game, as plain data."""

from sandtable.engine.dice import Dice
from sandtable.engine.hex_moves import NO_SIDES
from sandtable.engine.hexes import OFF_MAP
from sandtable.engine.rules import Position
from sandtable.games.gazala import stages
from sandtable.games.gazala.army import (
    AMBUSH,
    CAPTURED,
    DESTROYED,
    NO_CARRIER,
    ON_MAP,
    RELIEVED,
    RESERVE,
    UNCOMMITTED,
    Army,
    Unit,
)
from sandtable.games.gazala.table import Table

# The rules take all of a position's parts from this module.
__all__ = [
    "AMBUSH", "CAPTURED", "DESTROYED", "NO_CARRIER", "ON_MAP", "RELIEVED", "RESERVE",
    "UNCOMMITTED", "Army", "State", "Unit",
]  # fmt: skip


class State(Position):
    def __init__(self, table: Table, north: Army, south: Army, dice: Dice) -> None:
        super().__init__(dice)
        north.enemy = south
        south.enemy = north
        self.table = table
        self.north = north
        self.south = south
        self.turn = 0
        self.stage: str = stages.COMMIT
        self.army = north  # Whose decision it is.
        self.smoke = 0
        self.wire = NO_SIDES
        self.mined = 0
        self.mined_boxes = 0
        self.fortified = 0  # How many boxes have their defences.
        self.attempts = 0  # Left to the side that is bringing on reinforcements.
        self.impulses: tuple[tuple[str, int], ...] = ()  # Each HQ's side and rank, in order.
        self.ties: tuple[tuple[int, int], ...] = ()  # Slices of that order yet to be settled.
        self.impulse = 0
        self.points = 0
        self.may_transfer = False
        # The order under way.
        self.mover: Unit | None = None
        self.then: str = stages.IMPULSE  # Where it goes on after the opponent's answer.
        self.aim = OFF_MAP  # The hex to be assaulted, or the one revealed.
        self.allowance = 0  # Of a March whose DR is taken.

    def __del__(self) -> None:
        # Units and armies refer to each other. Left to the collector, they stall a busy server.
        # So whoever keeps an army must keep its position too.
        for army in (self.north, self.south):
            army.units = army.on_map = []
            del army.enemy

    def copy(self, dice: Dice) -> "State":
        twin = State(self.table, self.north.copy(), self.south.copy(), dice)
        twin.to_act = self.to_act
        twin.legal = self.legal
        twin.turn = self.turn
        twin.stage = self.stage
        twin.army = twin.side(self.army.side)
        twin.smoke = self.smoke
        twin.wire = self.wire
        twin.mined = self.mined
        twin.mined_boxes = self.mined_boxes
        twin.fortified = self.fortified
        twin.attempts = self.attempts
        twin.impulses = self.impulses
        twin.ties = self.ties
        twin.impulse = self.impulse
        twin.points = self.points
        twin.may_transfer = self.may_transfer
        if self.mover is not None:
            twin.mover = twin.side(self.mover.army.side).units[self.mover.type.slot]
        twin.then = self.then
        twin.aim = self.aim
        twin.allowance = self.allowance
        return twin

    def side(self, side: str) -> Army:
        return self.north if self.north.side == side else self.south

    def lead(self) -> Army:
        """2.1: North leads on odd turns."""
        return self.north if self.turn % 2 else self.south

    def active(self) -> Unit:
        """Return the unit whose order or arrival is under way."""
        assert self.mover is not None
        return self.mover

    def ask(self, stage: str, army: Army) -> None:
        self.stage = stage
        self.army = army

    def resume(self) -> None:
        """Go on with the order under way, unless its unit is now Pinned or destroyed (9.2)."""
        unit = self.active()
        if self.then == stages.IMPULSE or unit.pinned or not unit.bit:
            self.end_order()
        else:
            self.ask(self.then, unit.army)

    def end_order(self) -> None:
        self.army = self.active().army
        self.stage = self.then = stages.IMPULSE
        self.mover = None
        self.aim = OFF_MAP

    def spot(self, unit: Unit) -> None:
        """6.3: the unit is Spotted until the end of the next turn."""
        unit.spotted_until = self.turn + 1
