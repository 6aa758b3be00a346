"""The rulebook's order of battle and scenarios (19, 20), from the scenarios that the game ships."""

from sandtable.engine import catalogue
from sandtable.engine.markdown import table
from sandtable.engine.sides import NAMES
from sandtable.games.levant.schema import Counter, GroundUnit, ScenarioData
from sandtable.games.levant.setting import marker_name

SCENARIOS = ("litani", "damascus", "campaign", "ii-july")
OFF_THE_MAP = {"cadre": "Cadre Box", "out": "out for good", "sea": "in play"}


def tables(data: ScenarioData) -> dict[str, str]:
    shipped = {
        name: ScenarioData.model_validate_json(catalogue.shipped(f"levant/{name}").source)
        for name in SCENARIOS
    }
    columns = [shipped["campaign"], shipped["ii-july"]]
    return {
        "ground_units": _ground_units(data, columns),
        "air_and_naval_units": _air_and_naval_units(data, columns),
        **{name.replace("-", "_"): _scenario(each) for name, each in shipped.items()},
    }


def place_name(data: ScenarioData, at: str) -> str:
    """Return what a player calls a hex or a box, whether or not the scenario has it in play."""
    names = {place.hex: place.name for place in data.map.places}
    return (names | {box.id: box.name for box in data.boxes}).get(at, at)


def start_of(data: ScenarioData, unit: Counter) -> str:
    start = data.setups[data.setup].pieces.get(unit.id)
    if start is None:
        groups = [m for cup in data.cups.values() for m in cup if unit.id in m.units]
        return f"with {marker_name(groups[0])}" if groups else "–"
    if start.turn:
        return f"turn {start.turn}, {place_name(data, start.at)}"
    at = start.at if start.at.isdigit() else OFF_THE_MAP.get(start.at, place_name(data, start.at))
    spent = "Sailed" if start.at == "sea" else "Fired" if isinstance(unit, GroundUnit) else "Flown"
    notes = (("garrison", start.garrison), ("reduced", start.reduced), (spent, start.spent))
    return ", ".join([at, *[note for note, applies in notes if applies]])


def type_of(unit: GroundUnit) -> str:
    traits = (
        ("Light", unit.light),
        ("tank", unit.tank),
        ("commando", unit.commando),
        ("AA", unit.kind == "aa"),
        (f"artillery, support {unit.support}", unit.kind == "artillery"),
    )
    return " ".join([unit.mobility, *[trait for trait, applies in traits if applies]])


def _ground_units(data: ScenarioData, columns: list[ScenarioData]) -> str:
    parts = []
    for force in data.forces.values():
        rows = [
            [unit.id, unit.name, type_of(unit), "/".join([str(n) for n in unit.strength])]
            + [start_of(each, unit) for each in columns]
            for unit in force.ground
        ]
        header = ["Id", "Name", "Type", "Strength", "Campaign", "II July"]
        parts.append(f"#### {force.name}\n\n{table(header, rows)}")
    return "\n\n".join(parts)


def _air_and_naval_units(data: ScenarioData, columns: list[ScenarioData]) -> str:
    rows = []
    for side, force in data.forces.items():
        units: list[tuple[Counter, str, int, int]] = [
            (air, air.kind, air.bomb, air.range) for air in force.air
        ]
        units += [(naval, "naval", 0, 0) for naval in force.naval]
        for unit, kind, bomb, reach in units:
            ratings = [str(rating or "–") for rating in (unit.support, bomb, reach)]
            rows.append(
                [unit.name, NAMES[side], kind, *ratings] + [start_of(c, unit) for c in columns]
            )
    header = ["Unit", "Side", "Kind", "Support", "Bomb rating", "Range", "Campaign", "II July"]
    return table(header, rows)


def _places(data: ScenarioData, hexes: list[str], between: str = ", ") -> str:
    return between.join([place_name(data, hex) for hex in hexes])


def stocks_of(data: ScenarioData, stocks: dict[str, int]) -> str:
    return ", ".join([f"{count} at {place_name(data, at)}" for at, count in stocks.items()])


def _victory(data: ScenarioData) -> list[list[str]]:
    rules = data.victory
    if rules.hold:
        allies = (
            f"if they hold {place_name(data, rules.hold)} at the end. It is decisive if a unit"
            f" other than a commando is also in {_places(data, rules.breakthrough, ' or ')}."
        )
    elif rules.decisive_by < data.last_turn:
        allies = f"by surrender, which is decisive if it comes by turn {rules.decisive_by}."
    else:
        allies = "by surrender, which is decisive."
    if rules.allied_score is not None:
        allies += f" They also win with a final score of {rules.allied_score} or more."
    axis = "otherwise."
    if rules.axis_decisive_score is not None:
        axis += f" It is decisive if the final score is {rules.axis_decisive_score} or less."
    return [["The Allies win", allies], ["The Axis wins", axis]]


def _scenario(data: ScenarioData) -> str:
    setup = data.setups[data.setup]
    levels = [f"{place_name(data, hex)} at level {n}" for hex, n in setup.levels.items()]
    # Only a scenario on part of the map has pieces that the order of battle does not place.
    units = [
        unit.name + ("" if start.at == "sea" else f" ({place_name(data, start.at)})")
        for force in data.forces.values()
        for unit in force.counters
        if data.in_play and (start := setup.pieces.get(unit.id))
    ]
    rows = [
        ["Turns", f"{data.first_turn} to {data.last_turn}"],
        ["Units", ", ".join(units)],
        ["Taken by the Allies", _places(data, setup.captured)],
        ["Damaged ports", ", ".join(levels)],
        ["SPs in dumps", stocks_of(data, setup.dumps)],
        ["MSUs", stocks_of(data, setup.msus)],
        ["Group markers held", ", ".join(setup.held).replace("-", " ")],
        *_victory(data),
    ]
    return "\n".join([f"- **{label}:** {text}" for label, text in rows if text])
