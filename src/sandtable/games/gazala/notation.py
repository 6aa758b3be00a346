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
        self._listed: list[Listing] = []  # One entry for each list that is kept.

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

    def keep(self, listing: "Listing") -> None:
        """Count one more kept list, and forget them all when they are too many."""
        if len(self._listed) >= self.grid.areas_kept:
            for each in self._listed:
                each.by_area = {}
            self._listed = []
        self._listed.append(listing)


class Listing:
    """One unit's actions of one verb, hex by hex."""

    def __init__(self, notation: Notation, orders: "Orders", verb: str) -> None:
        self._notation = notation
        self._orders = orders
        self._verb = verb
        self._by_hex: list[Action | None] = []
        self.by_area: dict[int, tuple[Action, ...]] = {}

    def at(self, hex: int) -> Action:
        if not self._by_hex:
            self._by_hex = [None] * self._notation.grid.size
        action = self._by_hex[hex]
        if action is None:
            name = self._notation.grid.names[hex]
            action = self._by_hex[hex] = self._orders.make(self._verb, hex, name, hex)
        return action

    def each(self, area: int) -> list[Action]:
        return [self.at(hex) for hex in hexes_in(area)]

    def over(self, area: int) -> tuple[Action, ...]:
        """The same as `each`, for areas that come up again and again."""
        actions = self.by_area.get(area)
        if actions is None:
            self._notation.keep(self)
            actions = self.by_area[area] = tuple(self.each(area))
        return actions


class Orders:
    """The actions of one named unit, each made when it is first wanted."""

    def __init__(self, notation: Notation, slot: int, name: str) -> None:
        self._notation = notation
        self.slot = slot
        self.name = name
        self.commit = self.make(COMMIT, 0, "")
        self.call = self.make(CALL, 0, "")
        self.flank = self.make(FLANK, 0, "")
        self.march = self.make(MARCH, 0, "")
        self.dig = self.make(DIG, 0, "")
        self.join = [
            Action(notation.id(JOIN, slot, rank), f"{hq} {JOIN} {name}", JOIN, slot, NONE, rank)
            for rank, hq in enumerate(HQ_NAMES)
        ]
        self.by_verb = {verb: Listing(notation, self, verb) for verb in HEX_VERBS}
        self.advances = self.by_verb[ADVANCE]
        self._shots: dict[Orders, Action] = {}
        self._shells: dict[Orders, Action] = {}
        self._assaults: dict[int, Action] = {}

    def at(self, verb: str, hex: int) -> Action:
        return self.by_verb[verb].at(hex)

    def over(self, verb: str, area: int) -> tuple[Action, ...]:
        return self.by_verb[verb].over(area)

    def shot(self, verb: str, target: "Orders") -> Action:
        made = self._shots if verb == FIRE else self._shells
        action = made.get(target)
        if action is None:
            action = made[target] = self.make(verb, target.slot, target.name, NONE, target.slot)
        return action

    def assault(self, hex: int, start: int) -> Action:
        grid = self._notation.grid
        action = self._assaults.get(hex * grid.size + start)
        if action is None:
            words = f"{grid.names[hex]} from {grid.names[start]}"
            action = self.make(ASSAULT, hex * 6 + grid.direction(hex, start), words, hex, start)
            self._assaults[hex * grid.size + start] = action
        return action

    def make(
        self, verb: str, index: int, words: str, place: int = NONE, detail: int = NONE
    ) -> Action:
        text = f"{self.name} {verb} {words}".rstrip()
        return Action(
            self._notation.id(verb, self.slot, index), text, verb, self.slot, place, detail
        )
