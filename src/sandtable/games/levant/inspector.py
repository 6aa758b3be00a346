"""What a designer's file is checked for, beyond what a record's scenario is."""

from collections.abc import Iterator

from sandtable.engine.drafts.inspector import Inspector
from sandtable.engine.hexes import OFF_MAP, hexes_in
from sandtable.engine.sides import ALLIES
from sandtable.games.levant.checks.data import (
    data_faults,
    hex_faults,
    id_faults,
    name_faults,
    sheet_faults,
)
from sandtable.games.levant.checks.start import setup_faults, start_faults
from sandtable.games.levant.schema import ScenarioData
from sandtable.games.levant.setting import Setting
from sandtable.games.levant.theatre import ON_FOOT, SEA, Theatre, grid_of


def _theatre(data: ScenarioData) -> Theatre:
    """Return the theatre without whatever is off the map, which other checks refuse."""
    on_map, sheet = set(grid_of(data.map).names), data.map
    sound_map = {
        "coastal": [hex for hex in sheet.coastal if hex in on_map],
        "places": [place for place in sheet.places if place.hex in on_map],
    }
    boxes = [
        box.model_copy(update={"entries": [hex for hex in box.entries if hex in on_map]})
        for box in data.boxes
    ]
    sources = [source for source in data.sources if source.hex in on_map]
    sound = {"map": sheet.model_copy(update=sound_map), "boxes": boxes, "sources": sources}
    return Theatre(data.model_copy(update=sound))


def _allied_reach(data: ScenarioData, theatre: Theatre) -> set[int]:
    """Return the hexes that the Allies could march to, given time."""
    pieces = data.setups[data.setup].pieces
    edge = [theatre.find(pieces[u.id].at) for u in data.forces["allies"].ground if u.id in pieces]
    for box in hexes_in(theatre.boxes_of[ALLIES]):
        edge += hexes_in(theatre.entries[box])
    found, steps, allowed = set(edge), theatre.steps[ON_FOOT], theatre.open_to[ALLIES]
    while edge:
        for to in steps.get(edge.pop(), {}):
            if to not in found and allowed >> to & 1:
                found.add(to)
                edge.append(to)
    return found


def _objective_faults(data: ScenarioData) -> Iterator[str]:
    rules, theatre = data.victory, _theatre(data)
    goals = {f"breakthrough[{n}]": hex for n, hex in enumerate(rules.breakthrough)}
    goals |= {"hold": rules.hold} if rules.hold else {}
    prizes = {f"points.{hex}": hex for hex, points in rules.points.items() if points}
    prizes |= {f"capitals[{n}]": hex for n, hex in enumerate(rules.capitals)}
    # A scenario on part of the map keeps the prizes of the rest, where they do no harm.
    in_play = {theatre.names[hex] for hex in theatre.places}
    goals |= {key: hex for key, hex in prizes.items() if hex in in_play or not data.in_play}
    reached = _allied_reach(data, theatre)
    for key, name in goals.items():
        hex = theatre.find(name)
        if hex != OFF_MAP and hex not in reached:
            yield (
                f"victory.{key}: {theatre.title(hex)} is unreachable for the Allies:"
                " the sea, or a country that is closed or out of play, cuts it off"
            )


def _setup_faults(data: ScenarioData) -> list[str]:
    """Stacking and bases are judged on the pieces as they stand, which needs all else sound."""
    return [] if data_faults(data) else setup_faults(Setting(data))


def _sea_faults(data: ScenarioData) -> Iterator[str]:
    grid, rows = grid_of(data.map), data.map.terrain
    for n, place in enumerate(data.map.places):
        if (hex := grid.find(place.hex)) != OFF_MAP:
            column, row = divmod(hex, len(rows))
            if rows[row][column] == SEA:
                yield f"map.places[{n}].hex: {place.name} is in the sea, at {place.hex}"


PART = Inspector(
    ScenarioData,
    (
        sheet_faults,
        hex_faults,
        id_faults,
        name_faults,
        start_faults,
        _objective_faults,
        _setup_faults,
    ),
    slips=(_sea_faults,),
)
