"""A scenario's set-up, arrivals and victory, and each side's order of battle."""

from sandtable.engine.sheets import Chart, from_rulebook, pairs
from sandtable.games.levant.pieces import GROUP, PieceType
from sandtable.games.levant.screen import reference, scenery
from sandtable.games.levant.screen.reference_forces import place_name, start_of, stocks_of, type_of
from sandtable.games.levant.setting import Setting
from sandtable.games.levant.state import State


def taking_part(setting: Setting) -> list[PieceType]:
    """Return the units that are set up, are due, or may come with an optional group."""
    ids, held = set(setting.setup.pieces), setting.setup.held
    for cup in setting.markers.values():
        ids |= {
            id for m in cup.values() if setting.allows("events") or m.id in held for id in m.units
        }
    return [type for type in setting.units if type.id in ids and type.kind != GROUP]


def _named(type: PieceType) -> str:
    return f"{type.id} {type.label}" if type.ground else type.label


def briefing(state: State) -> list[Chart]:
    setting, shown = state.setting, scenery.scenery(state)
    data, setup, tables = setting.data, setting.setup, reference.tables(setting)
    lines = {
        "Taken by the Allies": ", ".join([place_name(data, hex) for hex in setup.captured]),
        "Ports": ", ".join(
            [f"{place_name(data, h)} at level {n}" for h, n in setup.levels.items()]
        ),
        "SPs in dumps": stocks_of(data, setup.dumps),
        "MSUs": stocks_of(data, setup.msus),
        "Groups held": ", ".join(setup.held).replace("-", " "),
        "First draw": (setup.first_draw or "").replace("-", " "),
        "Rules left out": ", ".join(data.without),
    }
    arrivals = [
        [
            f"{turn['turn']}: {turn['name']}",
            ", ".join([_named(setting.by_id[id.lower()]) for id in turn["units"]]),
            ", ".join(turn["stores"]),
        ]
        for turn in shown["calendar"]
    ]
    charts = [
        pairs(
            "Setting up",
            data.rule,
            *[line for line in lines.items() if line[1]],
            notes=[data.summary],
        ),
        Chart("Turns and arrivals", "5.3", ["Turn", "Units", "Supplies"], arrivals),
        Chart("Victory", "18.1", notes=[aim["text"] for aim in shown["aims"]]),
    ]
    if shown["points"]:
        charts.append(from_rulebook("The score", "18.2", tables["score"]))
    if setting.allows("events"):
        charts.append(from_rulebook("Special Events", "5.2", tables["events"]))
    return [*charts, Chart("The map", "2.4", notes=data.map.credits)]


def _ratings(type: PieceType) -> list[str]:
    return [str(rating or "–") for rating in (type.support, type.bomb, type.range)]


def roster(setting: Setting, side: str) -> list[Chart]:
    data, present = setting.data, {type.id for type in taking_part(setting)}
    force = next(force for name, force in data.forces.items() if name == side)
    names = {place.hex: place.name for place in data.map.places}

    def where(text: str) -> str:
        hex = text.partition(",")[0]
        return text.replace(hex, f"{hex} {names[hex]}", 1) if hex in names else text

    ground = [
        [
            each.id,
            each.name,
            type_of(each),
            "/".join(map(str, each.strength)),
            where(start_of(data, each)),
        ]
        for each in force.ground
        if each.id in present
    ]
    others = [
        [each.name, type.kind, *_ratings(type), where(start_of(data, each))]
        for each in (*force.air, *force.naval)
        if each.id in present and (type := setting.by_id[each.id.lower()])
    ]
    return [
        Chart(force.name, "19.2", ["Id", "Name", "Type", "Strength", "Start"], ground),
        Chart(
            "Air and naval", "19.3", ["Name", "Kind", "Support", "Bomb", "Range", "Start"], others
        ),
    ]
