"""What the coach needs to know of a game besides its judge: how players think of its orders."""

import re
from typing import Final, NamedTuple

from sandtable.engine.actions import Action
from sandtable.engine.events import Roll
from sandtable.engine.jsonish import Json
from sandtable.engine.judge import Judge
from sandtable.engine.parts import Part, part
from sandtable.engine.rules import P

Order = list[tuple[P, Action]]  # Each action, with the position that it is played in.
NEED: Final = re.compile(r"(.+) (\d\+?|\d\N{EN DASH}\d)")  # As in the label "Hit 4+".
PLAYOUTS: Final = 600
THROWS: Final = 4000


class Phrase(NamedTuple):
    """An action in players' words, and what to mark on the map. `path` ends at its place."""

    action: str
    text: str
    pieces: tuple[str, ...] = ()
    path: tuple[str, ...] = ()
    target: str = ""


class Effort(NamedTuple):
    """What one review may spend. It is counted and not timed, so that a review repeats."""

    playouts: int
    throws: int  # Steps played again on other dice.


class Tutor(Part[P]):
    """No method changes a position or reads the dice to come."""

    throws = 1  # Tried to find how an order goes on when its roll goes well.

    def phrase(self, position: P, action: Action) -> Phrase:
        offers = self.scenario.decision(position, position.to_act)["actions"]
        found = [offer for offer in offers if offer["text"] == action.text]
        return offered(found[0]) if found else Phrase(action.text, action.text)

    def reason(self, order: Order[P]) -> str:
        """Return what a whole order is good for."""
        return part(self.scenario, Judge).reason(*order[0])

    def need(self, roll: Roll) -> str:
        """Return what a side was rolling for, to follow its name, or nothing."""
        found = NEED.fullmatch(roll.label)
        return f"needed {found[2]} ({found[1].lower()})" if found else ""

    def continues(self, before: P, after: P) -> bool:
        """Say whether a side's next action is, to a player, more of the same order."""
        return False

    def is_pending(self, position: P) -> bool:
        """Say whether the result of a roll has yet to reach the board."""
        return False

    def is_clerical(self, action: Action) -> bool:
        """Say whether an action decides nothing about the battle."""
        return False

    def is_deferred(self, action: Action) -> bool:
        """Say whether an action only notes what to do later, so that no chance changes."""
        return False

    def prepared(self, position: P) -> P:
        """Return the position after any clerical actions that the scripted player needs first."""
        return position

    def effort(self, position: P) -> Effort:
        return Effort(PLAYOUTS, THROWS)


def offered(offer: Json, subject: str = "") -> Phrase:
    """Return the phrase for one of a view's offers, with the name of the piece that acts."""
    label, piece = offer["label"], offer.get("piece") or offer.get("about")
    target = offer.get("target", "")
    return Phrase(
        offer["text"],
        f"{subject}: {label[:1].lower()}{label[1:]}" if subject else label,
        (piece,) if piece else (),
        tuple(offer.get("path") or ([offer["hex"]] if "hex" in offer else [])),
        "" if target == piece else target,
    )
