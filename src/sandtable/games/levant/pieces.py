"""The pieces (2): what is printed on each, and how it stands in one game."""

from typing import Final

from sandtable.engine.actions import NONE

# Kinds: of ground unit (2.1), and then of the other pieces (2.2).
LINE: Final = "line"
ARTILLERY: Final = "artillery"
AA: Final = "aa"
FIGHTER: Final = "fighter"
BOMBER: Final = "bomber"
NAVAL: Final = "naval"
SP: Final = "sp"
REPL: Final = "repl"
GROUP: Final = "group"  # The marker of an optional group (5.4).

FOOT: Final = "foot"
MOTOR: Final = "motor"

# Where a piece is when it has no location.
ABSENT: Final = -2  # Not in the game, or not yet.
DUE: Final = -3
CADRE: Final = -4
OUT: Final = -5  # Eliminated, spent or played.
AT_SEA: Final = -6  # A naval unit in play.
HELD: Final = -7
ELSEWHERE: Final = {
    ABSENT: "absent", DUE: "due", CADRE: "cadre", OUT: "out", AT_SEA: "sea", HELD: "held",
}  # fmt: skip

# Marks that last.
FUELLED: Final = 1 << 0  # Has Movement Supply.
SPENT: Final = 1 << 1  # Fired, Flown or Sailed.
GARRISON: Final = 1 << 2
REPLACING: Final = 1 << 3
MSU: Final = 1 << 4
LANDING: Final = 1 << 5  # An air unit that must now pick a base.
DISPLACED: Final = 1 << 6  # It may go twice its range to do so.
# Marks that last for a segment.
TRANSPORTED: Final = 1 << 7
RAIDED: Final = 1 << 8
MOVED: Final = 1 << 9
RUSHED: Final = 1 << 10  # Used rail or strategic movement.
POOLED: Final = 1 << 11
ATTACKED: Final = 1 << 12
EXPOSED: Final = 1 << 13  # Retreated through an unsafe hex.
EXPLOITED: Final = 1 << 14
CHOSEN: Final = 1 << 15  # Has been delayed, converted or refitted in this phase.
RAILED: Final = 1 << 16
LASTING: Final = TRANSPORTED - 1
MARKS: Final = {
    "fuelled": FUELLED, "spent": SPENT, "garrison": GARRISON, "replacing": REPLACING, "msu": MSU,
    "landing": LANDING, "displaced": DISPLACED, "transported": TRANSPORTED, "raided": RAIDED,
    "moved": MOVED, "rushed": RUSHED, "pooled": POOLED, "attacked": ATTACKED, "exposed": EXPOSED,
    "exploited": EXPLOITED, "chosen": CHOSEN, "railed": RAILED,
}  # fmt: skip

# What feeds a ground unit this turn, when that is not a source's hex (6.3).
UNASKED: Final = -1  # It is Light, began the turn in a box, or has had no check yet.
FROM_SP: Final = -2
CUT_OFF: Final = -3
SHORT: Final = -4
FEEDING: Final = {UNASKED: "free", FROM_SP: "sp", CUT_OFF: "cut off", SHORT: "short"}


class PieceType:
    """What is printed on a piece (2.1, 2.2). `index` is its place among the scenario's pieces."""

    def __init__(self, index: int, id: str, name: str, kind: str, side: str) -> None:
        self.index = index
        self.id = id
        self.name = name
        self.label = name
        self.kind = kind
        self.side = side  # Empty for an SP, which can change hands.
        self.ground = kind in (LINE, ARTILLERY, AA)
        self.air = kind in (FIGHTER, BOMBER)
        self.store = kind in (SP, REPL)
        self.mobility = MOTOR if kind == SP else FOOT
        self.strength = [0, 0]  # By the steps left.
        self.light = False
        self.tank = False
        self.commando = False
        self.support = 0
        self.bomb = 0
        self.range = 0
        self.ports = 0

    @property
    def steps(self) -> int:
        return len(self.strength) - 1


class Piece:
    """`aim` is where a piece that is due will arrive, or the hex of an air unit's mission."""

    def __init__(
        self, type: PieceType, side: str, at: int, steps: int, marks: int, fed: int, aim: int
    ) -> None:
        self.type = type
        self.side = side
        self.at = at
        self.steps = steps
        self.marks = marks
        self.fed = fed
        self.aim = aim

    def copy(self) -> "Piece":
        return Piece(self.type, self.side, self.at, self.steps, self.marks, self.fed, self.aim)

    @property
    def oos(self) -> bool:
        return self.fed <= CUT_OFF

    @property
    def strength(self) -> int:
        return self.type.strength[self.steps]

    @property
    def reduced(self) -> bool:
        return 0 < self.steps < self.type.steps

    @property
    def motor(self) -> bool:
        return self.type.mobility == MOTOR or self.marks & POOLED != 0

    @property
    def dump(self) -> bool:
        return self.type.kind == SP and not self.marks & MSU

    @property
    def ref(self) -> str:
        """How an event's text names it."""
        return f"{{{self.type.id}}}"

    def __repr__(self) -> str:
        return f"<Piece {self.type.id}>"


def fresh(type: PieceType, side: str, at: int) -> Piece:
    return Piece(type, side, at, type.steps, 0, UNASKED, NONE)
