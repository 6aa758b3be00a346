"""One side's units and HQs as they stand, and the areas that follow from them."""

from typing import Final

from mypy_extensions import mypyc_attr

from sandtable.engine.actions import Action
from sandtable.engine.hex_moves import Sides
from sandtable.engine.hexes import OFF_MAP
from sandtable.games.gazala.groups import Force
from sandtable.games.gazala.table import End, Table
from sandtable.games.gazala.units import Stand, UnitType

# Where a unit can be.
ON_MAP: Final = "map"
RESERVE: Final = "reserve"
AMBUSH: Final = "ambush"
UNCOMMITTED: Final = "uncommitted"
DESTROYED: Final = "destroyed"
RELIEVED: Final = "relieved"

# Where an HQ can be, besides with the unit of some slot (12.1, 12.2).
NO_CARRIER: Final = -1
CAPTURED: Final = -2

UNKNOWN: Final = -1  # An area that has to be worked out again.

# The places left to fill at deployment, for each way of reading what is already placed.
Vacancies = tuple[tuple[int, ...], ...]


@mypyc_attr(acyclic=True)  # See `State.__del__`.
class Unit:
    def __init__(self, type: UnitType, army: "Army") -> None:
        self.type = type
        self.army = army
        self.place: str = UNCOMMITTED
        self.hex = OFF_MAP  # A destroyed unit keeps the hex of its wreck.
        self.bit = 0  # Its hex as an area, while it is on the map.
        self.stands = len(type.stands)
        self.ready = True
        self.moved = False  # Or arrived, this turn: its fire is not ready fire (1.6).
        self.tried = False  # Has taken its DR to arrive this turn (14.4).
        self.pinned = False
        self.exposed = False
        self.dug_in = False
        self.garrison = False
        self.spotted_until = 0
        self.moves: Moves | None = None

    def in_order_lost(self) -> tuple[Stand, ...]:
        """1.2: return the stands that it has left, last first."""
        return self.type.stands[self.stands - 1 :: -1]

    def copy(self, army: "Army") -> "Unit":
        twin = Unit(self.type, army)
        twin.place = self.place
        twin.hex = self.hex
        twin.bit = self.bit
        twin.stands = self.stands
        twin.ready = self.ready
        twin.moved = self.moved
        twin.tried = self.tried
        twin.pinned = self.pinned
        twin.exposed = self.exposed
        twin.dug_in = self.dug_in
        twin.garrison = self.garrison
        twin.spotted_until = self.spotted_until
        return twin


@mypyc_attr(acyclic=True)
class Moves:
    """A unit's Advances and assaults as last listed, with all that they depend on."""

    def __init__(
        self,
        unit: Unit,
        mined: int,
        wire: Sides,
        advances: tuple[Action, ...],
        assaults: list[Action] | None,
    ) -> None:
        self.advances = advances
        self.assaults = assaults
        self._hex = unit.hex
        self._enemy = unit.army.enemy.held
        self._full = unit.army.full
        self._mined = mined
        self._wire = wire

    def still_hold(self, unit: Unit, mined: int, wire: Sides) -> bool:
        army = unit.army
        return (
            self._hex == unit.hex
            and self._enemy == army.enemy.held
            and self._full == army.full
            and self._mined == mined
            and self._wire is wire
            and not army.end.holds_boxes  # Then its friends' places matter too (M5.4).
        )


@mypyc_attr(acyclic=True)
class Army:
    """One side's units and HQs. Units change hex only through `put` and `remove`."""

    enemy: "Army"
    __deletable__ = ("enemy",)

    def __init__(self, table: Table, force: Force, end: End) -> None:
        self.table = table
        self.force = force
        self.end = end
        self.side = force.side
        self.units: list[Unit] = []
        self.hqs = [NO_CARRIER] * len(force.ratings)  # Each HQ's carrier, by rank.
        self.vacancies: Vacancies = ()
        self.entered = 0  # Every hex that its units have been in (7.2).
        self.barred = 0  # Hexes closed to its ambushes this turn, and next turn (V6).
        self.barred_next = 0
        # These follow from the units.
        self.on_map: list[Unit] = []
        self.in_ambush = 0
        self.held = 0
        self.full = 0
        self._zone = self._closed = self._halts = UNKNOWN

    @property
    def zone(self) -> int:
        """The held hexes and those adjacent to them."""
        if self._zone == UNKNOWN:
            zone, grid = 0, self.table.grid
            for unit in self.on_map:
                zone |= grid.within(unit.hex, 1)
            self._zone = zone
        return self._zone

    def closed(self) -> int:
        """4.1: return the hexes that its units cannot enter."""
        if self._closed == UNKNOWN:
            self._closed = self.enemy.held | self.full if self.full else self.enemy.held
        return self._closed

    def halts(self) -> int:
        """4.1: return the hexes that its units cannot pass through, mines aside."""
        if self._halts == UNKNOWN:
            self._halts = self.enemy.zone | self.full if self.full else self.enemy.zone
        return self._halts

    def copy(self) -> "Army":
        twin = Army(self.table, self.force, self.end)
        twin.units = [unit.copy(twin) for unit in self.units]
        twin.hqs = self.hqs.copy()
        twin.vacancies = self.vacancies
        twin.entered = self.entered
        twin.barred = self.barred
        twin.barred_next = self.barred_next
        twin.on_map = [unit for unit in twin.units if unit.bit]
        twin.in_ambush = self.in_ambush
        twin.held = self.held
        twin.full = self.full
        twin._zone = self._zone
        return twin

    def put(self, unit: Unit, hex: int) -> None:
        """Set a unit down in a hex, from wherever it was."""
        if unit.bit:
            self._lift(unit)
        else:
            self._set_place(unit, ON_MAP)
            self.on_map = [each for each in self.units if each.bit or each is unit]
        bit = self.table.grid.within(hex, 0)
        unit.hex = hex
        unit.bit = bit
        count = self.count(hex)
        if count >= self.table.stacking:  # 1.7, V9
            self.full |= bit
        if count == 1:
            self.held |= bit
        self.entered |= bit
        self._moved()

    def remove(self, unit: Unit, place: str) -> None:
        """Send a unit to one of the places off the map."""
        if unit.bit:
            self._lift(unit)
            self.on_map.remove(unit)
            unit.bit = 0
            self._moved()
        self._set_place(unit, place)

    def _lift(self, unit: Unit) -> None:
        count = self.count(unit.hex)
        if count == 1:
            self.held ^= unit.bit
        if count == self.table.stacking:
            self.full ^= unit.bit
        unit.dug_in = False  # SR2

    def count(self, hex: int) -> int:
        count = 0
        for unit in self.on_map:  # Interpreted, this is much quicker than `sum`.
            if unit.hex == hex:
                count += 1
        return count

    def _moved(self) -> None:
        self._zone = self._closed = self._halts = UNKNOWN
        self.enemy._closed = self.enemy._halts = UNKNOWN

    def _set_place(self, unit: Unit, place: str) -> None:
        self.in_ambush += int(place == AMBUSH) - int(unit.place == AMBUSH)
        unit.place = place

    def waiting(self, place: str) -> list[Unit]:
        return [unit for unit in self.units if unit.place == place]

    def within(self, area: int) -> list[Unit]:
        return [unit for unit in self.on_map if unit.bit & area]

    def hqs_within(self, area: int) -> int:
        return len([slot for slot in self.hqs if slot >= 0 and self.units[slot].bit & area])
