"""What a designer's file is checked for, beyond what a record's scenario is."""

from collections.abc import Iterator
from math import prod

from sandtable.engine.drafts.inspector import Inspector, repeats
from sandtable.engine.errors import unknown
from sandtable.engine.hexes import OFF_MAP, hexes_in
from sandtable.engine.validation import expand
from sandtable.games.gazala import checks
from sandtable.games.gazala.groups import RIFLE
from sandtable.games.gazala.schema import Slot, TableData, most_units
from sandtable.games.gazala.table import End
from sandtable.games.gazala.terrain import BOX, Ground
from sandtable.games.gazala.units import COY, FOOT, TRACKED, WHEELED

MOST_BOXES = 50
MOST_READINGS = 5_000


def _name_faults(data: TableData) -> Iterator[str]:
    if RIFLE not in data.equipment:
        yield f"equipment.{RIFLE}: missing; every Coy is made of it"
    yield from repeats([(f"terrain.{key}.symbol", it.symbol) for key, it in data.terrain.items()])
    ids = [(f"groups[{n}].id", f"{it.id} ({it.side})") for n, it in enumerate(data.groups)]
    yield from repeats(ids)


def _unit_faults(data: TableData) -> Iterator[str]:
    for g, group in enumerate(data.groups):
        for n, line in enumerate(group.units):
            for k, slot in enumerate(line.stands):
                for fault in _slot_faults(data, slot, leads=k == 0 and not line.coy):
                    yield f"groups[{g}].units[{n}].stands[{k}]{fault}"


def _slot_faults(data: TableData, slot: Slot, leads: bool) -> Iterator[str]:
    """A unit that is not a Coy takes its class from the stand that leads it."""
    for key in dict.fromkeys([expand(stands)[0] for stands in slot.of] if leads else []):
        if key in data.equipment and data.equipment[key].kind == COY:
            yield f': {key} is of class Coy, so its unit needs coy = "MIF", "FIF" or "AIF"'
    for stands in slot.quality:
        if stands not in slot.of:
            yield f".quality: {unknown('option', stands, slot.of)}"


def _setup_faults(data: TableData) -> Iterator[str]:
    """Deployment weighs every way of reading a side's placements, so there must not be too many."""
    box = data.terrain[BOX].symbol if BOX in data.terrain else ""
    units = max([most_units(group) for group in data.groups])
    for key, plan in (("north", data.north), ("south", data.south)):
        if plan.holds_boxes and data.map.grid.split().count(box) > MOST_BOXES:
            yield f"{key}.holds_boxes: a side can hold at most {MOST_BOXES} boxes"
        rows = [set(place.rows) for place in plan.deploy]
        counts = sorted(
            [
                min(place.count, units) + 1
                for place in plan.deploy
                if len([other for other in rows if other & set(place.rows)]) > 1
            ]
        )
        if prod(counts[:-1]) > MOST_READINGS:
            yield f"{key}.deploy: too many large places share rows; join some, or part their rows"


def _ground(data: TableData) -> Ground:
    """Return the ground with whatever is faulty in the map left out, or made easy going."""
    grid, terrain = checks.grid_of(data), data.terrain.values()
    symbols = {each.symbol for each in terrain}
    easy = min(terrain, key=lambda each: -bool(each.foot) - bool(each.wheeled)).symbol
    rows = [(row + [easy] * grid.columns)[: grid.columns] for row in data.map.symbols]
    roads = [[name for name in road if grid.find(name) != OFF_MAP] for road in data.map.roads]
    sound = {
        "grid": "\n".join([" ".join([s if s in symbols else easy for s in row]) for row in rows]),
        "roads": tuple(roads),
        "abrupt": {name: it for name, it in data.map.abrupt.items() if grid.find(name) != OFF_MAP},
    }
    return Ground(data.model_copy(update={"map": data.map.model_copy(update=sound)}))


def _reach(ground: Ground, end: End, mobility: str, allowance: int) -> set[int]:
    """Return the hexes that an end's units could come to, given time."""
    starts = end.baseline | (ground.flanks if end.plan.arrivals.flanks else 0)
    for place in end.places:
        starts |= place.area
    edge = [hex for hex in hexes_in(starts) if getattr(ground.terrain[hex], mobility)]
    edge += hexes_in(starts & ground.roads)
    found, network = set(edge), ground.networks[mobility]
    while edge:
        hex = edge.pop()
        for to in [ground.grid.neighbour(hex, direction) for direction in range(6)]:
            if to == OFF_MAP or to in found or not network.joins(hex, to):
                continue
            if getattr(ground.terrain[to], mobility) <= allowance or ground.roads >> to & 1:
                found.add(to)
                edge.append(to)
    return found


def _objective_faults(data: TableData) -> Iterator[str]:
    if not data.victory.objectives:
        return
    ground = _ground(data)
    ends = [End(ground, data.north, True), End(ground, data.south, False)]
    figures, speeds = data.figures, [item.speed for item in data.equipment.values()]
    fastest = max(figures.foot_speed, figures.transport_speed, *speeds) * figures.march_multiple
    longest = max(fastest, figures.low_speed_march) + figures.road_bonus
    reached: dict[tuple[str, str], set[int]] = {}

    def can_reach(end: End, hex: int, units: str) -> bool:
        for mobility in (TRACKED, WHEELED) if units == "tank" else (FOOT, TRACKED, WHEELED):
            if (end.name, mobility) not in reached:
                reached[end.name, mobility] = _reach(ground, end, mobility, longest)
            if hex in reached[end.name, mobility]:
                return True
        return False

    for n, objective in enumerate(data.victory.objectives):
        scorers = [end for end in ends if objective.side in (None, end.name)]
        for k, hex in enumerate([ground.grid.find(name) for name in objective.hexes]):
            if hex == OFF_MAP:
                continue
            if cut_off := [
                e.name.title() for e in scorers if not can_reach(e, hex, objective.units)
            ]:
                yield (
                    f"victory.objectives[{n}].hexes[{k}]: {ground.grid.names[hex]} is unreachable"
                    f" for {' and '.join(cut_off)}: impassable ground or abrupt edges cut it off"
                )


def _idle_faults(data: TableData) -> Iterator[str]:
    """Give what the file asks for that can never come into play."""
    boxed = BOX in data.terrain and data.terrain[BOX].symbol in data.map.grid.split()
    for key, plan in (("north", data.north), ("south", data.south)):
        if plan.holds_boxes and not boxed:
            yield f"{key}.holds_boxes: the map has no box to hold. Add one, or turn this off."
    for n, objective in enumerate(data.victory.objectives):
        if objective.from_turn > data.turns:
            yield (
                f"victory.objectives[{n}].from_turn: {objective.name} scores from turn"
                f" {objective.from_turn}, but the game ends on turn {data.turns}"
            )


PART = Inspector(
    TableData,
    (
        checks.map_faults,
        checks.force_faults,
        _name_faults,
        _unit_faults,
        _setup_faults,
        _objective_faults,
    ),
    limits=(checks.size_faults,),
    slips=(_idle_faults,),
)
