"""The companion's ledger: what each figure may be, and how a scenario fills it in."""

from typing import Final

from sandtable.engine.aid_figures import YES_OR_NO, Choice, Figure, Number, Numbers
from sandtable.engine.dice import Dice
from sandtable.engine.ledger import Ledger
from sandtable.engine.options import NO, YES
from sandtable.engine.sides import ADJECTIVES, ALLIES, AXIS, NAMES
from sandtable.games.levant import ports, setup, stores, tables
from sandtable.games.levant.rations import mouths
from sandtable.games.levant.schema import Tables
from sandtable.games.levant.setting import Setting
from sandtable.games.levant.state import State

BOTH: Final = (ALLIES, AXIS)
SIDE_CHOICES: Final = [(side, NAMES[side]) for side in BOTH]
NOBODY: Final = "nobody"
MOST_TURNS: Final = 30
MOST_SPS: Final = 99
MOST_LEVELS: Final = 9
MOST_COLUMNS: Final = 8
PASSAGES: Final = {
    tables.ARRIVES: "Arrives",
    tables.DELAYED: "Delayed",
    tables.SUNK: "Sunk or hit (SD)",
}
# The game's own modifiers (7.21, 13.21), each with its label.
MODIFIERS: Final = {
    "interdictor": (1, "Each interdictor, on the transport die"),
    "fighter": (-1, "A fighter, on the effectiveness die"),
    "aa": (-1, "AA, on the bombardment die"),
}


def open_ledger(ledger: Ledger, setting: Setting) -> None:
    data, state = setting.data, setup.start(setting, ledger.options, Dice(b""))
    figures = ledger.figures
    figures.update({"turn": data.first_turn, "last-turn": state.last_turn})
    figures.update({"arrived-on": 0, "recovered-on": 0})
    _open_sources(ledger, state)
    for side in BOTH:
        figures[f"{side}.units"] = len(mouths(state, side))
        figures[f"{side}.msus"] = setting.msus[side]
        _open_stocks(ledger, state, side)
    for unit in setting.units:
        if unit.bomb:
            ledger.enter("bomber", unit.name, {"side": unit.side, "rating": unit.bomb}, unit.id)
    for name, (value, _) in MODIFIERS.items():
        figures[f"modifier.{name}"] = value
    figures["bombardment.columns"] = min(len(data.tables.bombardment[0]), MOST_COLUMNS)
    for die in tables.FACES:
        figures[f"transport.{die}"] = tables.row(data.tables.naval_transport, die)
        figures[f"effectiveness.{die}"] = tables.row(data.tables.effectiveness, die)
        for strength in strengths(ledger):
            levels = tables.levels_lost(data.tables, strength, die, False)
            figures[f"bombardment.{die}.{strength}"] = levels


def _open_sources(ledger: Ledger, state: State) -> None:
    for hex, source in state.theatre.sources.items():
        holder = ports.holder(state, hex)
        if source.side is None:
            landing, level = YES if source.landing else NO, state.levels[hex]
            port = {"holder": holder, "level": level, "track": source.capacity, "landing": landing}
            ledger.enter("port", source.name, port)
        else:
            serves = source.side if ports.serves(source, source.side, holder) else NOBODY
            ledger.enter("source", source.name, {"serves": serves, "capacity": source.capacity[-1]})


def _open_stocks(ledger: Ledger, state: State, side: str) -> None:
    theatre = state.theatre
    for box in theatre.boxes.values():
        if box.side == side:
            arrivals = theatre.data.arrivals.sps.get(box.id, [])[:MOST_TURNS] or [0]
            sea = YES if box.sea else NO
            ledger.enter(side, box.name, {"dump": 0, "msu": 0, "arrivals": arrivals, "sea": sea})
    for sp in stores.sps(state, side):
        place = place_named(ledger, side, theatre.title(sp.at))
        ledger.figures[f"{side}.{place}.{'dump' if sp.dump else 'msu'}"] += 1


def find_place(ledger: Ledger, side: str, name: str) -> str:
    """Return the id under which a side keeps SPs at a place, or nothing."""
    listed = ledger.entries(side).items()
    return next(iter([id for id, other in listed if other.casefold() == name.casefold()]), "")


def place_named(ledger: Ledger, side: str, name: str) -> str:
    """Like `find_place`, but list the place if it is new."""
    return find_place(ledger, side, name) or ledger.enter(side, name, {"dump": 0, "msu": 0})


def boxes(ledger: Ledger, side: str) -> dict[str, str]:
    places = ledger.entries(side).items()
    return {id: name for id, name in places if f"{side}.{id}.arrivals" in ledger.figures}


def strengths(ledger: Ledger) -> list[int]:
    return list(range(1, ledger.number("bombardment.columns") + 1))


def tables_of(ledger: Ledger, effectiveness: int = 0, bombardment: int = 0) -> Tables:
    """Return the tables as they have been edited, with these die modifiers worked into them."""
    figures, faces = ledger.figures, tables.FACES
    strength = [figures[f"effectiveness.{die}"] for die in faces]
    damage = [[figures[f"bombardment.{die}.{n}"] for n in strengths(ledger)] for die in faces]
    return Tables.model_construct(
        naval_transport=[figures[f"transport.{die}"] for die in faces],
        effectiveness=[tables.row(strength, die + effectiveness) for die in faces],
        bombardment=[tables.row(damage, die + bombardment) for die in faces],
        combat=[],
    )


def settle(ledger: Ledger) -> None:
    figures = ledger.figures
    for id in ledger.entries("port"):
        top = len(figures[f"port.{id}.track"]) - 1
        figures[f"port.{id}.level"] = min(figures[f"port.{id}.level"], top)
    for die in tables.FACES:
        for strength in range(2, MOST_COLUMNS + 1):
            key = f"bombardment.{die}.{strength}"
            if strength in strengths(ledger):
                figures.setdefault(key, figures[f"bombardment.{die}.{strength - 1}"])
            else:
                figures.pop(key, None)


def describe(ledger: Ledger) -> dict[str, Figure]:
    kinds: dict[str, Figure] = {
        "turn": Number("The turn", 1, MOST_TURNS),
        "last-turn": Number("The last turn", 1, MOST_TURNS),
        "arrived-on": Number("The turn on which SPs last arrived", 0, MOST_TURNS),
        "recovered-on": Number("The turn on which ports last recovered", 0, MOST_TURNS),
        "bombardment.columns": Number("Columns of the Bombardment Table", 1, MOST_COLUMNS),
    }
    for group in ("port", "source", "bomber", *BOTH):
        for id, name in ledger.entries(group).items():
            kinds[f"{group}.{id}.name"] = Figure(f"The name of {name}")
            for part, figure in _parts(ledger, group, id, name).items():
                kinds[f"{group}.{id}.{part}"] = figure
    for side in BOTH:
        kinds[f"{side}.units"] = Number(f"{ADJECTIVES[side]} units needing supply")
        kinds[f"{side}.msus"] = Number(f"{ADJECTIVES[side]} MSU counters")
    for name, (_, label) in MODIFIERS.items():
        kinds[f"modifier.{name}"] = Number(label, -6, 6)
    for die in tables.FACES:
        kinds[f"transport.{die}"] = Choice(f"Naval Transport on a {die}", list(PASSAGES.items()))
        kinds[f"effectiveness.{die}"] = Number(f"Effectiveness on a {die}", -9, 9)
        for n in strengths(ledger):
            kinds[f"bombardment.{die}.{n}"] = Number(f"Bombardment at strength {n} on a {die}")
    return kinds


def _parts(ledger: Ledger, group: str, id: str, name: str) -> dict[str, Figure]:
    if group == "port":
        top = len(ledger.figures[f"port.{id}.track"]) - 1
        return {
            "holder": Choice(f"Who holds {name}", SIDE_CHOICES),
            "level": Number(f"The level of {name}", 0, top),
            "track": Numbers(f"The capacity track of {name}", MOST_LEVELS),
            "landing": Choice(f"{name} takes ships", YES_OR_NO),
        }
    if group == "source":
        return {
            "serves": Choice(f"Whom {name} supplies", [*SIDE_CHOICES, (NOBODY, "Nobody")]),
            "capacity": Number(f"The capacity of {name}"),
        }
    if group == "bomber":
        return {
            "side": Choice(f"The side of {name}", SIDE_CHOICES),
            "rating": Number(f"The bomb rating of {name}"),
        }
    parts: dict[str, Figure] = {
        "dump": Number(f"The {ADJECTIVES[group]} dump at {name}", 0, MOST_SPS),
        "msu": Number(f"{ADJECTIVES[group]} MSUs at {name}", 0, MOST_SPS),
    }
    if f"{group}.{id}.arrivals" in ledger.figures:
        parts["arrivals"] = Numbers(f"SPs arriving in {name} each turn", MOST_TURNS)
        parts["sea"] = Choice(f"Convoys sail from {name}", YES_OR_NO)
    return parts
