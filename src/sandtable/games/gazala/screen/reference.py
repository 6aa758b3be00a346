"""The rulebook's tables, made from the data that the game plays by."""

from collections.abc import Sequence

from sandtable.engine.markdown import table
from sandtable.engine.sides import NAMES
from sandtable.engine.validation import expand
from sandtable.games.gazala.groups import listing
from sandtable.games.gazala.schema import SELECTED, Equipment, Gun, Line, Slot, TableData

EQUIPMENT = ["Item", "Class", "Armour", "FP", "Pen", "Speed", "Traits", "Range", "Date"]


def tables(data: TableData) -> dict[str, str]:
    return {"terrain": _terrain(data), "groups": _groups(data), "equipment": _equipment(data)}


def _terrain(data: TableData) -> str:
    ridged = "across an abrupt side ([SR8](#SR8))"
    rows = [
        [
            name.title(),
            *[str(cost or "no entry") for cost in (each.foot, each.tracked, each.wheeled)],
            f"any {SELECTED[each.cover]}" if each.cover else ridged if name == "ridge" else "no",
            "yes" if each.blocks_sight else "no",
        ]
        for name, each in data.terrain.items()
    ]
    return table(
        ["Terrain", "Foot", "Tracked or half-track", "Wheeled", "Cover", "Blocks sight"], rows
    )


def _slots(data: TableData, slots: Sequence[Slot]) -> str:
    def option(slot: Slot, text: str) -> str:
        quality = f" ({slot.quality[text].title()})" if text in slot.quality else ""
        return listing([data.equipment[key].name for key in expand(text)]) + quality

    return "; ".join([" *or* ".join([option(slot, text) for text in slot.of]) for slot in slots])


def _line(data: TableData, line: Line) -> list[str]:
    marks = [line.quality.title()] + ["Reece"] * line.reece + ["scout"] * line.scout
    use = {"attached": "attached", "separate": "a separate unit", "either": "may be detached"}
    pool = f"{_slots(data, line.pool)} ({use[line.pool_use]})" if line.pool else ""
    stands = _slots(data, line.stands)
    if line.coy:
        stands = f"{line.coy} Coy" + (f" with {stands}" if stands else "")
    shared = "shares the pool above" if line.shares_pool else ""
    return [str(line.count), stands, ", ".join(marks), pool or shared]


def _groups(data: TableData) -> str:
    return "\n\n".join(
        [
            f"#### {group.name} ({NAMES[group.side]}, {group.nation})\n\n"
            + table(["Units", "Stands", "Quality", "Pool"], [_line(data, u) for u in group.units])
            for group in data.groups
        ]
    )


def gun_row(item: Equipment, gun: Gun) -> list[str]:
    first = gun is item.gun
    vehicle = item.kind in ("TANK", "SPG", "CAR")
    armour = "{}/{}".format(*item.armour) if item.armour else "s/s" if vehicle else "–"
    traits = [*(item.traits if first else ()), *gun.traits] + (["DG"] if item.second_gun else [])
    return [
        item.name if first else f"{item.name}, second gun",
        item.kind if first else "",
        armour if first else "",
        f"{gun.firepower:g}",
        "f" if gun.flame else "–" if gun.penetration is None else str(gun.penetration),
        f"{item.speed} {item.running_gear}" if vehicle and first else "",
        " ".join(traits),
        f"{gun.range}/{gun.indirect_range}" if gun.indirect_range else str(gun.range),
        item.date,
    ]


def _equipment(data: TableData) -> str:
    classes = ["Coy", "MMG", "MTR", "AT", "ART", "TANK", "SPG", "CAR"]
    items = sorted(data.equipment.values(), key=lambda item: (classes.index(item.kind), item.name))
    rows = [gun_row(item, gun) for item in items for gun in (item.gun, item.second_gun) if gun]
    return table(EQUIPMENT, rows)
