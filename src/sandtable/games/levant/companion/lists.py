"""Making the ledger's lists match a copy of the game, and keeping them for the next play."""

from typing import Final

from sandtable.engine.aid_figures import Numbers
from sandtable.engine.aid_forms import Deed, Form
from sandtable.engine.dice import Dice
from sandtable.engine.errors import IllegalAction
from sandtable.engine.jsonish import Json
from sandtable.engine.ledger import Ledger
from sandtable.engine.options import YES
from sandtable.engine.sides import ADJECTIVES
from sandtable.games.levant.companion.figures import BOTH, MOST_LEVELS, SIDE_CHOICES, boxes, settle

GROUPS: Final = {"port": "Port", "source": "Fixed source", "bomber": "Bomber"}
# The ends of the keys that play changes. The other figures are those printed in the game.
IN_PLAY: Final = ("turn", "arrived-on", "recovered-on", "holder", "level", "serves", "units")


def enter(ledger: Ledger, form: Form) -> Deed:
    form.heading("Add a port, source or bomber", "Add")
    group = form.pick("kind", "Kind", list(GROUPS.items()))
    name = form.name("name", "Name")
    side = form.pick("side", "Side", SIDE_CHOICES)
    figures: Json
    if group == "port":
        track = form.ask("track", Numbers("Capacity, from level 0 up", MOST_LEVELS), [0, 2, 4])
        figures = {"holder": side, "level": len(track) - 1, "track": track, "landing": YES}
    elif group == "source":
        figures = {"serves": side, "capacity": form.number("capacity", "Capacity", 0, 99, 2)}
    else:
        figures = {"side": side, "rating": form.number("rating", "Bomb rating", 0, 99, 1)}

    def deed(dice: Dice) -> None:
        ledger.enter(group, name, figures)
        ledger.tell("edit", side, f"{GROUPS[group]} added: *{name}*.", "")

    return deed


def _places(ledger: Ledger) -> list[tuple[str, str]]:
    return [
        (f"{side}.{id}", f"{name} ({ADJECTIVES[side]} SPs)")
        for side in BOTH
        for id, name in ledger.entries(side).items()
        if id not in boxes(ledger, side)
    ]


def remove(ledger: Ledger, form: Form) -> Deed:
    form.heading("Remove an entry", "Remove")
    choices = [
        (f"{group}.{id}", f"{name} ({label.lower()})")
        for group, label in GROUPS.items()
        for id, name in ledger.entries(group).items()
    ] + _places(ledger)
    if not choices:
        raise IllegalAction("Nothing is left to remove.")
    entry = form.pick("entry", "Entry", choices)

    def deed(dice: Dice) -> None:
        ledger.strike(entry)
        ledger.tell("edit", "", f"Removed: *{dict(choices)[entry]}*.", "")

    return deed


def start_again(ledger: Ledger, opening: Ledger) -> None:
    """Go back to the scenario's start, and keep the figures that are printed in the game."""
    for entry, _ in _places(ledger):
        ledger.strike(entry)
    for key, value in opening.figures.items():
        if key.startswith(BOTH) and key.endswith((".dump", ".msu")):
            ledger.figures[key] = value
        elif key.startswith(BOTH) and key.endswith(".name"):
            ledger.figures.setdefault(key, value)
        elif key in ledger.figures and key.rpartition(".")[2] in IN_PLAY:
            ledger.figures[key] = value
    for id in ledger.entries("port"):
        level, track = f"port.{id}.level", opening.figures.get(f"port.{id}.track")
        if track is None or opening.figures[level] == len(track) - 1:
            ledger.figures[level] = MOST_LEVELS  # Undamaged, however long its track now is.
    settle(ledger)
    ledger.step = opening.step
