"""A position of Levant."""

from collections.abc import Sequence
from typing import Final

from sandtable.engine.actions import NONE
from sandtable.engine.dice import Dice
from sandtable.engine.rules import Position
from sandtable.engine.sides import ALLIES, AXIS, opponent
from sandtable.games.levant.pieces import ABSENT, LINE, OUT, REPL, SP, Piece, PieceType
from sandtable.games.levant.sequence import Step
from sandtable.games.levant.setting import Setting

# What the ledger counts, so that every SP and step can be accounted for.
SPS_GONE: Final = "sps gone"
STEPS_LOST: Final = "steps lost"
STEPS_GAINED: Final = "steps gained"


class Presence:
    """Where one side's ground units stand (3.1, 3.2)."""

    def __init__(self, setting: Setting, units: list[Piece]) -> None:
        theatre, figures = setting.theatre, setting.figures
        self.lines: dict[int, int] = {}
        self.supports: dict[int, int] = {}
        self.occupied = self.full_of_lines = self.full_of_supports = 0
        controlling, size = 0, theatre.grid.size
        for unit in units:
            if not 0 <= unit.at < size:
                continue
            bit, line = 1 << unit.at, unit.type.kind == LINE
            stack = self.lines if line else self.supports
            stack[unit.at] = count = stack.get(unit.at, 0) + 1
            self.occupied |= bit
            if line and not unit.type.light:
                controlling |= bit
            if line and count >= figures.line_stack:
                self.full_of_lines |= bit
            elif not line and count >= figures.support_stack:
                self.full_of_supports |= bit
        # These also hold the units' own hexes, which no enemy can enter anyway.
        self.zoc = theatre.grid.around(controlling) & theatre.land
        self.contact = theatre.grid.around(self.occupied)


class State(Position):
    def __init__(self, setting: Setting, program: list[Step], dice: Dice, units: list[Piece]):
        super().__init__(dice)
        self.setting = setting
        self.theatre = setting.theatre
        self.program = program
        self.to_the_finish = False
        self.units = units  # In the order of `setting.units`.
        self.ground = {
            side: [unit for unit in units if unit.type.ground and unit.side == side]
            for side in (AXIS, ALLIES)
        }
        self.stores: list[Piece] = []  # The SPs and REPLs in play or due.
        self.issued = {SP: 0, REPL: 0}
        self.ledger = {SPS_GONE: 0, STEPS_LOST: 0, STEPS_GAINED: 0}
        self.allied_places = 0
        self.levels: dict[int, int] = {}
        self.cups: dict[str, list[str]] = {}  # Each list is replaced, never changed.

        self.turn = 0
        self.step = 0  # Of the program.
        self.stage = ""  # The step's own stage, or one within it.
        self.side = ALLIES  # Whose step it is.
        self.withheld = NONE  # The box that gets one SP fewer this turn (5.2).
        self.threatened = False  # The Axis held the Sudden Victory hex at the last check.
        self.result: tuple[str, int, str] | None = None  # The winner, the margin and the cause.

        # The present segment or phase.
        self.railed = 0
        self.pooled = 0
        self.stopping = False  # The player has asked to stop in the Administrative Phase.
        self.marked = 0  # An area: the attacks declared, or the ports demolished.
        self.target = NONE  # The hex of a combat, or the port of a convoy.
        self.party: tuple[int, ...] = ()  # The attackers or the cargo, by index.
        self.defenders: tuple[int, ...] = ()
        self.backing: tuple[int, ...] = ()  # The units that support or interdict.
        self.losses = (0, 0)  # Steps that the attacker and the defender have yet to lose.
        self.retreating = False
        self._presence: dict[str, Presence] = {}

    def copy(self, dice: Dice) -> "State":
        twin = State(self.setting, self.program, dice, [unit.copy() for unit in self.units])
        twin._take_all_but_units(self)
        return twin

    def become(self, other: "State") -> None:
        """Turn into a copy of another position of the same game, but keep the dice."""
        for unit, like in zip(self.units, other.units, strict=True):
            unit.at, unit.steps, unit.marks = like.at, like.steps, like.marks
            unit.fed, unit.aim = like.fed, like.aim
        self._take_all_but_units(other)

    def _take_all_but_units(self, other: "State") -> None:
        self.to_act, self.legal, self.to_the_finish = other.to_act, other.legal, other.to_the_finish
        self.stores = [store.copy() for store in other.stores]
        self.issued, self.ledger = other.issued.copy(), other.ledger.copy()
        self.allied_places = other.allied_places
        self.levels, self.cups = other.levels.copy(), other.cups.copy()
        self.turn, self.step, self.stage, self.side = (
            other.turn,
            other.step,
            other.stage,
            other.side,
        )
        self.withheld, self.threatened, self.result = other.withheld, other.threatened, other.result
        self.railed, self.pooled, self.stopping = other.railed, other.pooled, other.stopping
        self.marked, self.target, self.party = other.marked, other.target, other.party
        self.defenders, self.backing = other.defenders, other.backing
        self.losses, self.retreating = other.losses, other.retreating
        self._presence = other._presence.copy()

    @property
    def enemy(self) -> str:
        return opponent(self.side)

    @property
    def last_turn(self) -> int:
        data = self.setting.data
        return data.finish_turn if self.to_the_finish and data.finish_turn else data.last_turn

    def find(self, type: PieceType) -> Piece | None:
        """Return the piece of a type, unless it is an SP or a REPL that is not in play."""
        if type.index < len(self.units):
            return self.units[type.index]
        for store in self.stores:
            if store.type is type:
                return store
        return None

    def pieces(self, indices: Sequence[int]) -> list[Piece]:
        found = [self.find(self.setting.types[index]) for index in indices]
        return [piece for piece in found if piece is not None]

    def own(self, side: str) -> list[Piece]:
        """Return every piece of a side that is still in the game."""
        return [
            piece
            for piece in self.units + self.stores
            if piece.side == side and piece.at != ABSENT and piece.at != OUT
        ]

    def stack(self, at: int, side: str) -> list[Piece]:
        return [unit for unit in self.ground[side] if unit.at == at]

    def put(self, piece: Piece, at: int) -> None:
        piece.at = at
        if piece.type.ground:
            self._presence.pop(piece.side, None)

    def presence(self, side: str) -> Presence:
        if side not in self._presence:
            self._presence[side] = Presence(self.setting, self.ground[side])
        return self._presence[side]

    def places(self, side: str) -> int:
        """3.3: the places that are friendly to a side."""
        return self.allied_places if side == ALLIES else self.theatre.towns & ~self.allied_places
