"""What stays the same for a whole game: the map, the unit cards and how to win."""

from functools import lru_cache
from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.games.gazala import march
from sandtable.games.gazala.groups import Force, listing
from sandtable.games.gazala.notation import HQ_NAMES
from sandtable.games.gazala.schema import SELECTED, Gun, Objective, Terrain
from sandtable.games.gazala.state import State
from sandtable.games.gazala.table import Table
from sandtable.games.gazala.units import UnitType

COYS: Final = {"MIF": "Motorised Coy", "AIF": "Armoured infantry Coy", "FIF": "Foot Coy"}
ROLES: Final = {
    "Coy": "Infantry",
    "MMG": "Machine guns",
    "MTR": "Mortars",
    "AT": "Anti-tank guns",
    "ART": "Artillery",
    "TANK": "Tanks",
    "SPG": "Self-propelled guns",
    "CAR": "Armoured cars",
}
TRAITS: Final = {
    "LF": ("Low firepower", "Half firepower against soft targets.", "13.1"),
    "LT": ("Limited traverse", "Needs 1 more to hit a target that is not ahead.", "13.2"),
    "CB": ("Counter-battery", "Shells Spotted guns and mortars with no observer.", "13.3"),
    "LS": ("Low speed", "Gains less from a good March.", "13.3"),
    "DM": ("Defective mechanics", "May fail to March, or lose a vehicle.", "SR5"),
    "DG": ("Dual gun", "The second gun adds firepower against targets ahead.", "SR7"),
    "flame": ("Flame", "Ignores cover and saves, and hits more easily.", "8.11"),
    "reece": (
        "Reece",
        "Scouts. Their orders always cost 1. They may fire and then move, or search for an ambush.",
        "13.4",
    ),
    "crack": ("Crack", "Rerolls every miss in ready fire.", "SR4"),
    "automatic": ("Automatic weapons", "Rerolls one miss in ready fire.", "SR3"),
}


def scenery(state: State) -> Json:
    table, armies = state.table, (state.north, state.south)
    return {
        "title": table.data.title,
        "number": table.data.number,
        "summary": table.data.summary,
        "turns": table.data.turns,
        "phases": ["Reinforcements", "Initiative", "Orders"],
        "total": table.figures.total_points,
        "north": state.north.side,
        "map": map_of(table),
        "forces": {army.side: force(army.force) for army in armies},
        "victory": victory(table),
        "terrain": {name: _terrain_note(each) for name, each in table.data.terrain.items()},
    }


def map_of(table: Table) -> Json:
    grid, ground, data = table.grid, table.ground, table.data.map
    objectives: dict[str, list[int]] = {}
    for objective, area in table.objectives:
        for name in grid.named(area):
            objectives.setdefault(name, []).append(objective.points)
    return {
        "id": table.data.id,
        "columns": grid.columns,
        "rows": grid.rows,
        "terrain": {grid.names[h]: name for h, name in enumerate(ground.names) if name != "open"},
        "roads": [[name.upper() for name in road] for road in data.roads],
        "abrupt": {name.upper(): list(sides) for name, sides in data.abrupt.items()},
        "boxes": [grid.names[box] for box in ground.box_order],
        "labels": [{**label.model_dump(), "hex": label.hex.upper()} for label in data.labels],
        "objectives": {name: max(points) for name, points in objectives.items()},
    }


def _terrain_note(terrain: Terrain) -> str:
    notes = {
        f"cover for any {SELECTED[terrain.cover or 'any']}": terrain.cover is not None,
        "conceals infantry and guns": terrain.conceals,
        "blocks sight": terrain.blocks_sight,
        "slows vehicles" if terrain.tracked > 1 else "slows wheels": terrain.wheeled > 1,
        "infantry can dig in": terrain.dig_in,
    }
    return ", ".join([note for note, holds in notes.items() if holds])


def force(force: Force) -> Json:
    return {
        "name": force.name,
        "hqs": {HQ_NAMES[rank]: rating for rank, rating in enumerate(force.ratings)},
        "units": [_card(unit) for unit in force.units],
    }


def span(values: list[int]) -> str:
    """Return "5" or "5–7"."""
    if not values:
        return "–"
    low, high = min(values), max(values)
    return str(low) if low == high else f"{low}–{high}"


def _figures(unit: UnitType, count: int) -> list[Json]:
    """Return the figures of a unit that has this many stands left."""
    stands = unit.stands[:count]
    guns = [gun for stand in stands for gun in stand.guns]
    second_guns = len(guns) - len(stands)
    firepower = sum([s.guns[0].firepower for s in stands]) + unit.figures.second_gun * second_guns
    ranges = [span([gun.range for gun in guns])] if unit.range else []
    ranges += [f"{unit.indirect_range} ind."] if unit.indirect_range else []
    armour = f"{span([s.front for s in stands])} / {span([s.side for s in stands])}"
    figures = {
        "Armour": armour if unit.armoured else "Soft",
        "Firepower": f"{firepower:g}",
        "Pen.": span([gun.penetration for gun in guns if gun.penetration is not None]),
        "Range": " / ".join(ranges),
        "Move": f"{unit.allowance} / {march.full_allowance(unit)}",
    }
    return [{"label": label, "value": value} for label, value in figures.items()]


def _card(unit: UnitType) -> Json:
    first = unit.stands[0]
    names = [stand.item.name for stand in unit.stands if stand.attached or not unit.coy]
    makeup = listing(names)
    if unit.coy:
        makeup = COYS[unit.transport] + (f" with {makeup}" if names else "")
    return {
        "id": unit.id,
        "name": unit.name,
        "title": unit.title,
        "label": unit.label,
        "ordinal": unit.ordinal,
        "symbol": first.item.symbol,
        "stands": len(unit.stands),
        "role": ROLES[first.item.kind],
        "makeup": makeup,
        "quality": unit.quality.title(),
        "reece": unit.reece,
        "wrecks": unit.vehicle,
        "figures": [_figures(unit, count + 1) for count in range(len(unit.stands))],
        "traits": [
            {"name": TRAITS[key][0], "text": TRAITS[key][1], "rule": TRAITS[key][2]}
            for key in _traits(unit)
        ],
    }


def _gun_traits(gun: Gun, attached: bool) -> list[str]:
    ignored = ("LT", "FR") if attached else ("FR",)
    return [trait for trait in gun.traits if trait not in ignored] + ["flame"] * gun.flame


@lru_cache(1024)
def _traits(unit: UnitType) -> list[str]:
    own = {
        "reece": unit.reece,
        "crack": unit.crack,
        "automatic": unit.german_coy and not unit.crack,
    }
    traits = [key for key, has in own.items() if has]
    traits += unit.stands[0].item.traits
    for stand in unit.stands:
        traits += ["DG"] if stand.guns[1:] else _gun_traits(stand.guns[0], stand.attached)
    return list(dict.fromkeys(traits))


def victory(table: Table) -> list[Json]:
    rules = table.data.victory
    lines: list[Json] = [
        {"points": each.points, "text": _objective(each), "hexes": table.grid.named(area)}
        for each, area in table.objectives
    ]
    for index, kill in enumerate(rules.kills):
        other = "other " if index and kill.units == "any" else ""
        lines.append(
            {"points": kill.points, "text": f"Each {other}{SELECTED[kill.units]} destroyed."}
        )
    if rules.captured_hq:
        lines.append({"points": rules.captured_hq, "text": "Each HQ captured."})
    return [{**line, "rule": rules.rule} for line in lines]


def _objective(objective: Objective) -> str:
    who = f"{objective.side.title()} " if objective.side else ""
    what = who + ("HQ or " if objective.count_hqs else "") + SELECTED[objective.units]
    hexes = ", ".join(objective.hexes)
    if objective.per == "unit":
        text = f"each {what} in {hexes}"
    else:
        text = f"{'each of ' if objective.hexes[1:] else ''}{hexes} with any {what} in it"
    text += f", up to {objective.limit}" if objective.limit is not None else ""
    text += f", from turn {objective.from_turn}" if objective.from_turn > 1 else ""
    return f"{objective.name}: {text}." + (" This ends the game." if objective.ends_game else "")
