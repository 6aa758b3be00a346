"""Faults in the map, the hexes, the ids and the names."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from sandtable.engine.errors import nearest, unknown
from sandtable.engine.hexes import OFF_MAP, Grid
from sandtable.engine.validation import MOST_FAULTS
from sandtable.games.levant.notation import VERBS
from sandtable.games.levant.pieces import ELSEWHERE
from sandtable.games.levant.schema import ScenarioData
from sandtable.games.levant.theatre import SEA, TERRAIN, grid_of

LARGEST_CUP = 8
MOST_STORES = 999


def data_faults(data: ScenarioData) -> list[str]:
    """Each group of checks relies on those before it."""
    for faults in (sheet_faults(data), hex_faults(data), id_faults(data), name_faults(data)):
        if found := list(islice(faults, MOST_FAULTS)):
            return found
    return []


def hint(given: str, known: Iterable[str]) -> str:
    near = nearest(given, known)
    return f" Did you mean '{near}'?" if near else ""


def nearest_hex(given: str, hexes: Iterable[str]) -> str:
    """Return a hint at the hex, of some, that is nearest to a given one."""
    column, row = divmod(int(given), 100)
    gaps = [((int(hex[:2]) - column) ** 2 + (int(hex[2:]) - row) ** 2, hex) for hex in hexes]
    return f" The nearest is {min(gaps)[1]}." if gaps else ""


def sheet_faults(data: ScenarioData) -> Iterator[str]:
    sheet = data.map
    if len(sheet.lands) != len(sheet.terrain):
        yield "map.lands: it needs as many rows as map.terrain"
    for key, rows, letters in (
        ("terrain", sheet.terrain, set(TERRAIN)),
        ("lands", sheet.lands, set(sheet.countries)),
    ):
        for n, row in enumerate(rows):
            if len(row) != len(sheet.terrain[0]):
                yield f"map.{key}[{n}]: every row needs {len(sheet.terrain[0])} letters"
            if strange := set(row) - letters - {SEA}:
                yield f"map.{key}[{n}]: {unknown('letter', min(strange), [*sorted(letters), SEA])}"
    for n, (ground, lands) in enumerate(zip(sheet.terrain, sheet.lands, strict=False)):
        if [letter == SEA for letter in ground] != [letter == SEA for letter in lands]:
            yield f"map.lands[{n}]: its sea is not that of map.terrain"


def _apart(grid: Grid, key: str, pairs: Iterable[tuple[str, str]]) -> Iterator[str]:
    for a, b in pairs:
        if off := [hex for hex in (a, b) if grid.find(hex) == OFF_MAP]:
            yield f"{key}: {off[0]} is not on the map.{nearest_hex(off[0], grid.names)}"
        elif grid.distance(grid.find(a), grid.find(b)) != 1:
            yield f"{key}: {a} and {b} are not neighbours on the map"


def _each(key: str, hexes: Iterable[str], part: str = "") -> list[tuple[str, str]]:
    return [(f"{key}[{n}]{part}", hex) for n, hex in enumerate(hexes)]


def hex_faults(data: ScenarioData) -> Iterator[str]:
    sheet, rules, grid = data.map, data.victory, grid_of(data.map)
    for key in ("roads", "tracks", "railways"):
        for n, chain in enumerate(getattr(sheet, key)):
            if len(chain) < 2:
                yield f"map.{key}[{n}]: a chain needs two hexes or more"
            yield from _apart(grid, f"map.{key}[{n}]", pairwise(chain))
    for name, sides in sheet.rivers.items():
        yield from _apart(grid, f"map.rivers.{name}", [(side[:4], side[5:]) for side in sides])
    places = dict.fromkeys([place.hex for place in sheet.places])
    anywhere = [
        *_each("focus", data.focus),
        *_each("map.coastal", sheet.coastal),
        *_each("map.places", [place.hex for place in sheet.places], ".hex"),
        *_each("map.labels", [label.hex for label in sheet.labels], ".hex"),
        *_each("sources", [source.hex for source in data.sources], ".hex"),
        *_each("boxes", [box.anchor for box in data.boxes], ".anchor"),
        *_each("victory.breakthrough", rules.breakthrough),
    ]
    for n, box in enumerate(data.boxes):
        anywhere += _each(f"boxes[{n}].entries", box.entries)
        for hex in [hex for hex in box.entries if grid.find(hex) != OFF_MAP]:
            row = sheet.lands[-int(hex[2:]) :][0]
            land = sheet.countries.get(row[int(hex[:2]) - 1 : int(hex[:2])])
            if land is None or land.side is None:
                yield f"boxes[{n}].entries: the entry {hex} is not in play"
    for key, hex in anywhere:
        if grid.find(hex) == OFF_MAP:
            yield f"{key}: {hex} is not on the map.{nearest_hex(hex, grid.names)}"
    for key, hex in _at_places(data):
        if hex not in places:
            what = "on the map" if grid.find(hex) == OFF_MAP else "a place"
            yield f"{key}: {hex} is not {what}.{nearest_hex(hex, places)}"


def _at_places(data: ScenarioData) -> list[tuple[str, str]]:
    """Return each hex that must be a place, with its key."""
    rules, sources = data.victory, enumerate(data.sources)
    found = [(f"sources[{n}].hex", s.hex) for n, s in sources if s.side is None or s.while_held]
    found += [("victory.sudden", rules.sudden), *_each("victory.capitals", rules.capitals)]
    found += [(f"victory.points.{hex}", hex) for hex in rules.points]
    found += [("victory.hold", rules.hold)] if rules.hold else []
    for side, force in data.forces.items():
        for n, unit in enumerate(force.naval):
            found += _each(f"forces.{side}.naval[{n}].ports", unit.ports)
    for name, each in data.setups.items():
        found += _each(f"setups.{name}.captured", each.captured)
        found += [(f"setups.{name}.levels.{hex}", hex) for hex in each.levels]
    return found


def id_faults(data: ScenarioData) -> Iterator[str]:
    """An order or a saved position must be able to tell each thing from every other."""
    groups = [marker.id for cup in data.cups.values() for marker in cup if marker.effect == "group"]
    pieces = groups + [counter.id for force in data.forces.values() for counter in force.counters]
    lists = {
        "forces": pieces,
        "boxes": [box.id for box in data.boxes],
        "sources": [source.hex for source in data.sources],
        "map.places": [place.hex for place in data.map.places],
        **{f"cups.{side}": [marker.id for marker in cup] for side, cup in data.cups.items()},
    }
    for key, ids in lists.items():
        counts = Counter([id.upper() for id in ids])
        yield from (f"{key}: {id} is used twice" for id, count in counts.items() if count > 1)
    for id in pieces:
        if id.lower() in VERBS or id.upper().removeprefix("SP").removeprefix("REPL").isdigit():
            yield f"forces: the id {id} is a verb, a number or that of an SP or a REPL"
    for box in data.boxes:
        if box.id.isdigit() or box.id.lower() in ELSEWHERE.values():
            yield f"boxes: the id {box.id} is a number, or a word with another meaning"


def name_faults(data: ScenarioData) -> Iterator[str]:
    if data.setup not in data.setups:
        yield f"setup: there is no setups.{data.setup}.{hint(data.setup, data.setups)}"
        return
    start, boxes = data.setups[data.setup], {box.id: box.side for box in data.boxes}
    if (
        not data.first_turn
        <= data.last_turn
        <= (data.finish_turn or data.last_turn)
        <= len(data.turns)
    ):
        yield "last_turn: the first, last and finish turns must be in order, and named in turns"
    if len({len(row) for row in data.tables.combat}) > 1:
        yield "tables.combat: every row needs the same number of columns"
    if data.in_play and not set(data.in_play.countries) <= set(data.map.countries):
        yield "in_play.countries: each must be a letter of map.countries"
    if data.in_play and not {"events", "reinforcements", "replacements"} <= set(data.without):
        yield "without: in_play leaves no boxes for events, reinforcements or replacements"
    sides = {unit.id: side for side, force in data.forces.items() for unit in force.counters}
    groups = {m.id for cup in data.cups.values() for m in cup if m.effect == "group"}
    for id in sorted(set(start.held) - groups):
        yield f"setups.{data.setup}.held: {id} is not a group marker.{hint(id, groups)}"
    for id, each in start.pieces.items():
        if id not in sides:
            yield f"setups.{data.setup}.pieces.{id}: no unit has this id.{hint(id, sides)}"
        elif each.turn and boxes.get(each.at) != sides[id]:
            yield f"setups.{data.setup}.pieces.{id}.at: it must arrive in a box of its own side"
        elif each.turn and each.turn < data.first_turn:
            yield f"setups.{data.setup}.pieces.{id}.turn: it is before the first turn"
    yield from (
        f"arrivals.sps.{id}: no box has this id.{hint(id, boxes)}"
        for id in data.arrivals.sps
        if id not in boxes
    )
    stock = [
        *data.arrivals.sps.values(),
        data.arrivals.repls,
        start.dumps.values(),
        start.msus.values(),
    ]
    if sum([sum(counts) for counts in stock]) > MOST_STORES:
        yield f"arrivals: a scenario may have at most {MOST_STORES} SPs and REPLs"
    for side, cup in data.cups.items():
        if sum([marker.count for marker in cup]) > LARGEST_CUP:
            yield f"cups.{side}: a cup holds at most {LARGEST_CUP} markers"
        if start.first_draw and start.first_draw not in {m.id for m in cup} - set(start.held):
            yield f"setups.{data.setup}.first_draw: it is not in cups.{side}"
        for n, marker in enumerate(cup):
            for id in [id for id in marker.units if id not in sides]:
                yield f"cups.{side}[{n}].units: {unknown('unit', id, sides)}"
            if marker.effect in ("group", "sp in a box") and boxes.get(marker.at or "") != side:
                yield f"cups.{side}[{n}]: {marker.id} needs a box of its own side, as at"
            if marker.effect == "enemy sp withheld" and boxes.get(marker.at or "", side) == side:
                yield f"cups.{side}[{n}]: {marker.id} needs a box of the other side, as at"
            if marker.effect == "group" and marker.count > 1:
                yield f"cups.{side}[{n}]: {marker.id} is a group, so its count must be 1"
            if any(sides.get(id, side) != side or id in start.pieces for id in marker.units):
                yield f"cups.{side}[{n}]: {marker.id} may bring only its units that do not start"
            if side != "axis" and (marker.repls or marker.effect == "repl in a city"):
                yield f"cups.{side}[{n}]: only the Axis has REPLs"
