"""Standing orders (16.1)."""

from typing import Final, NamedTuple

from sandtable.engine.lattice import COMPASS, NOWHERE, Lattice

HOLD: Final = "hold"
MOVE: Final = "move"
DIG: Final = "dig"
ASSAULT: Final = "assault"
GAP: Final = "gap"
KINDS: Final = (HOLD, MOVE, DIG, ASSAULT, GAP)

BLOCK: Final = "block"
LINE: Final = "line"
COLUMN: Final = "column"
FORMATIONS: Final = (BLOCK, LINE, COLUMN)
ANY_FACING: Final = -1

DOUBLE: Final = "double"
MOUNT: Final = "mount"
DISMOUNT: Final = "dismount"
MINES: Final = "mines"
EXTRA: Final = "extra"
NIGHT: Final = "night"
REAR: Final = "rear"  # Armoured transports go to the rear too (5.7).
KEEP: Final = "keep"  # Not even trucks do.
RECALL: Final = "recall"
UNLOAD: Final = "unload"  # Dismount when the move is complete,
ENTRENCH: Final = "entrench"  # and then dig in.
SWITCHES: Final = (
    MOUNT, DISMOUNT, DOUBLE, EXTRA, NIGHT, MINES, REAR, KEEP, RECALL, UNLOAD, ENTRENCH,
)  # fmt: skip

FREE: Final = "free"
CLOSE: Final = "close"
TARGET: Final = "at"
BOMBARD: Final = "bombard"
SMOKE: Final = "smoke"
BLOW: Final = "blow"
FIRE_KINDS: Final = (FREE, CLOSE, HOLD, TARGET, BOMBARD, SMOKE, BLOW)


class Order(NamedTuple):
    kind: str = HOLD
    to: int = NOWHERE
    target: str = ""
    formation: str = BLOCK
    facing: int = ANY_FACING
    switches: tuple[str, ...] = ()

    def text(self, grid: Lattice) -> str:
        """Return the order in the notation that gives it."""
        words = [
            self.kind,
            "" if self.to == NOWHERE else grid.name(self.to),
            self.target,
            "" if self.formation == BLOCK else self.formation,
            "" if self.facing == ANY_FACING else f"face {COMPASS[self.facing]}",
            *self.switches,
        ]
        return " ".join([word for word in words if word])


class FireOrder(NamedTuple):
    kind: str = FREE
    target: str = ""

    def text(self) -> str:
        return f"fire {self.kind} {self.target}".strip()


class Adjustment(NamedTuple):
    """The end point and facing that a player has fixed for one team's next move (16.5)."""

    team: str
    to: int
    facing: int


def switches_of(wanted: list[str]) -> tuple[str, ...]:
    """Return some switches once each and in one order, so that like orders are equal."""
    return tuple([each for each in SWITCHES if each in wanted])


HOLDING: Final = Order()
FIRING_FREELY: Final = FireOrder()
