"""Gazala's actions: their words and their stable ids.

An action reads "<unit> <verb> <hex or target>", as in "Grant advance F7".
Its `piece` is the unit's place in its own side's list.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from sandtable.engine.actions import NONE, Action
from sandtable.engine.hexes import DIRECTIONS, Grid, hexes_in

DONE: Final = Action(0, "done", "done")
PASS: Final = Action(1, "pass", "pass")
KEEP: Final = Action(2, "keep", "keep")
REVERSE: Final = Action(3, "reverse", "reverse")
PRESS: Final = Action(4, "press", "press")
PLAIN: Final = (DONE, PASS, KEEP, REVERSE, PRESS)

HQ_NAMES: Final = ("GHQ", "HQ", "FOO")

# Verbs that name a unit alone.
COMMIT: Final = "commit"
CALL: Final = "call"
FLANK: Final = "flank"
MARCH: Final = "march"
DIG: Final = "dig"
# A unit and a hex.
DEPLOY: Final = "deploy"
ENTER: Final = "enter"
AMBUSH: Final = "ambush"
ADVANCE: Final = "advance"
TO: Final = "to"
RETREAT: Final = "retreat"
SMOKE: Final = "smoke"
REVEAL: Final = "reveal"
# A unit and an enemy unit, whose place in its list is the `detail`.
FIRE: Final = "fire"
SHELL: Final = "shell"
# "Coy-1 assault F6 from F7", where the `detail` is F7.
ASSAULT: Final = "assault"
# "GHQ join Grant", where the `detail` is the HQ's rank.
JOIN: Final = "join"
# "mine F6" and "wire F6 SE", where the `detail` is the side.
MINE: Final = "mine"
WIRE: Final = "wire"

UNIT_VERBS: Final = (COMMIT, CALL, FLANK, MARCH, DIG)
HEX_VERBS: Final = (DEPLOY, ENTER, AMBUSH, ADVANCE, TO, RETREAT, SMOKE, REVEAL)
TARGET_VERBS: Final = (FIRE, SHELL)


class Notation:
    """Numbers the actions of a table whose groups have at most `slots` units."""

    def __init__(self, grid: Grid, slots: int) -> None:
        self.grid = grid
        # How many ids each unit has for each verb.
        self._span = {
            **dict.fromkeys(UNIT_VERBS, 1),
            **dict.fromkeys(HEX_VERBS, grid.size),
            **dict.fromkeys(TARGET_VERBS, slots),
            ASSAULT: grid.size * 6,
            JOIN: len(HQ_NAMES),
        }
        self._first = {MINE: len(PLAIN), WIRE: len(PLAIN) + grid.size}
        self.count = len(PLAIN) + grid.size * 7
        for verb, span in self._span.items():
            self._first[verb] = self.count
            self.count += span * slots
        self.orders: Callable[[int, str], Orders] = lru_cache(1024)(self._orders)
        self.defences: Callable[[int], list[Action]] = lru_cache(256)(self._defences)
        self.over: Callable[[Orders, str, int], list[Action]] = lru_cache(
            min(32768, 20_000_000 // grid.size)
        )(self._over)

    def id(self, verb: str, slot: int, index: int) -> int:
        return self._first[verb] + slot * self._span[verb] + index

    def _orders(self, slot: int, name: str) -> "Orders":
        return Orders(self, slot, name)

    def _defences(self, box: int) -> list[Action]:
        """Return the action that mines a box, then the one that wires each of its sides."""
        name = self.grid.names[box]
        return [Action(self._first[MINE] + box, f"{MINE} {name}", MINE, NONE, box)] + [
            Action(self._first[WIRE] + box * 6 + n, f"{WIRE} {name} {side}", WIRE, NONE, box, n)
            for n, side in enumerate(DIRECTIONS)
        ]

    def _over(self, orders: "Orders", verb: str, area: int) -> list[Action]:
        """Return a unit's action for each hex of an area. The list is shared: do not change it."""
        made = orders.by_hex[verb]
        return [made.get(hex) or orders.at(verb, hex) for hex in hexes_in(area)]


class Orders:
    """The actions of one named unit, each made when it is first wanted."""

    def __init__(self, notation: Notation, slot: int, name: str) -> None:
        self._notation = notation
        self.slot = slot
        self.name = name
        self.commit = self._make(COMMIT, 0, "")
        self.call = self._make(CALL, 0, "")
        self.flank = self._make(FLANK, 0, "")
        self.march = self._make(MARCH, 0, "")
        self.dig = self._make(DIG, 0, "")
        self.join = [
            Action(notation.id(JOIN, slot, rank), f"{hq} {JOIN} {name}", JOIN, slot, NONE, rank)
            for rank, hq in enumerate(HQ_NAMES)
        ]
        self.by_hex: dict[str, dict[int, Action]] = {verb: {} for verb in HEX_VERBS}
        self._shots: dict[tuple[str, Orders], Action] = {}
        self._assaults: dict[tuple[int, int], Action] = {}

    def at(self, verb: str, hex: int) -> Action:
        made = self.by_hex[verb]
        if hex not in made:
            made[hex] = self._make(verb, hex, self._notation.grid.names[hex], hex)
        return made[hex]

    def shot(self, verb: str, target: "Orders") -> Action:
        key = (verb, target)
        if key not in self._shots:
            self._shots[key] = self._make(verb, target.slot, target.name, NONE, target.slot)
        return self._shots[key]

    def assault(self, hex: int, start: int) -> Action:
        key = (hex, start)
        if key not in self._assaults:
            grid = self._notation.grid
            words = f"{grid.names[hex]} from {grid.names[start]}"
            index = hex * 6 + grid.direction(hex, start)
            self._assaults[key] = self._make(ASSAULT, index, words, hex, start)
        return self._assaults[key]

    def _make(
        self, verb: str, index: int, words: str, place: int = NONE, detail: int = NONE
    ) -> Action:
        text = f"{self.name} {verb} {words}".rstrip()
        return Action(
            self._notation.id(verb, self.slot, index), text, verb, self.slot, place, detail
        )
