"""Faults in where a scenario's pieces and stores start."""

from collections.abc import Iterator
from itertools import islice

from sandtable.engine.dice import Dice
from sandtable.engine.sides import SIDES
from sandtable.engine.validation import MOST_FAULTS
from sandtable.games.levant import invariants, setup
from sandtable.games.levant.checks.data import hint, nearest_hex
from sandtable.games.levant.pieces import ELSEWHERE, MSU
from sandtable.games.levant.schema import ScenarioData
from sandtable.games.levant.setting import Setting
from sandtable.games.levant.state import State
from sandtable.games.levant.theatre import grid_of


def start_faults(data: ScenarioData) -> Iterator[str]:
    key, start = f"setups.{data.setup}", data.setups[data.setup]
    boxes = [] if data.in_play else [box.id for box in data.boxes]
    hexes, places = grid_of(data.map).names, [place.hex for place in data.map.places]
    pieces = [(f"pieces.{id}.at", each.at) for id, each in start.pieces.items()]
    stocks = [(f"dumps.{at}", at) for at in start.dumps] + [(f"msus.{at}", at) for at in start.msus]
    for listed, what, spots, words in (
        (pieces, "hex", hexes, list(ELSEWHERE.values())),
        (stocks, "place", places, []),
    ):
        known = {name.lower() for name in spots + boxes}
        for part, at in listed:
            if at.lower() not in known and at not in words:
                advice = nearest_hex(at, spots) if at.isdigit() else hint(at, boxes + words)
                named = [p for p in data.map.places if p.name.lower() == at.lower()]
                advice = f" Write its hex, {named[0].hex}." if named else advice
                yield f"{key}.{part}: {at} is not a {what} or a box.{advice}"


def setup_faults(setting: Setting) -> list[str]:
    key, start, theatre = f"setups.{setting.data.setup}", setting.setup, setting.theatre
    found = list(islice(start_faults(setting.data), MOST_FAULTS)) or [
        f"{key}.{part}.{at}: {at} is not in play"
        for part, stock in (("dumps", start.dumps), ("msus", start.msus))
        for at in stock
        if theatre.find(at) not in theatre.places and theatre.find(at) not in theatre.boxes
    ]
    victory = setting.data.victory
    found += [
        f"victory.{part}: {hex} is not in play"
        for part, hex in (("sudden", victory.sudden), ("hold", victory.hold))
        if hex and theatre.find(hex) not in theatre.places
    ]
    if found:
        return found[:MOST_FAULTS]
    state = setup.start(setting, (), Dice(b""))
    state.turn, state.step = setting.data.first_turn, 0
    keys = _keys(state)
    broken = [fault for fault in invariants.faults(state) if "overstacked" not in fault]
    found = [f"{key}{keys.get(fault.split()[0], '')}: {fault}" for fault in broken]
    return (found + [f"{key}.pieces: {fault}" for fault in _stack_faults(state)])[:MOST_FAULTS]


def _keys(state: State) -> dict[str, str]:
    """Return, by its id, the key of the set-up that places each piece."""
    start, theatre = state.setting.setup, state.theatre
    keys = {id: f".pieces.{id}.at" for id in start.pieces}
    for store in state.stores:
        part, stock = ("msus", start.msus) if store.marks & MSU else ("dumps", start.dumps)
        for at in stock:
            if theatre.find(at) == store.at:
                keys[store.type.id] = f".{part}.{at}"
    return keys


def _stack_faults(state: State) -> Iterator[str]:
    figures = state.setting.figures
    for side in SIDES:
        presence = state.presence(side)
        for kind, counts, most in (
            ("line", presence.lines, figures.line_stack),
            ("support", presence.supports, figures.support_stack),
        ):
            for hex in [hex for hex, count in counts.items() if count > most]:
                ids = ", ".join([unit.type.id for unit in state.ground[side] if unit.at == hex])
                limit = f"A hex holds at most {most} {kind} units (rule 3.1)."
                yield f"{ids} are overstacked in {state.theatre.names[hex]}. {limit}"
