"""What a screen needs that stays the same all game: the map, the cards and the charts."""

from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.engine.sides import ALLIES, SIDES
from sandtable.games.levant import sequence
from sandtable.games.levant.pieces import GROUP, REPL, SP, PieceType
from sandtable.games.levant.schema import Terrain
from sandtable.games.levant.setting import Setting
from sandtable.games.levant.state import State
from sandtable.games.levant.stores import counted
from sandtable.games.levant.theatre import SEA

TRAITS: Final = {
    "light": ("Light", "It has no zone of control, and needs no capacity.", "6.3"),
    "tank": ("Tank", "It shifts an attack on open ground that has no tank.", "9.4"),
    "commando": ("Commando", "It can raid the coast from a port.", "10.61"),
}


def map_of(setting: Setting) -> Json:
    theatre, sheet = setting.theatre, setting.data.map
    names, ports = theatre.grid.names, {theatre.names[hex] for hex in theatre.ports}
    drawn: Json = {
        "id": setting.data.game,
        "columns": theatre.grid.rows,
        "rows": theatre.grid.columns,
        "north": sheet.north,
        "miles": sheet.miles,
        "focus": setting.data.focus,
        "hexes": {
            names[hex]: [theatre.terrain[hex], land]
            for hex, land in enumerate(theatre.country)
            if land != SEA
        },
        "countries": {letter: land.name for letter, land in sheet.countries.items()},
        "neutral": [letter for letter, land in sheet.countries.items() if land.side is None],
        "coastal": sheet.coastal,
        "places": [
            {
                "name": place.name,
                "hex": place.hex,
                "kind": "city" if place.city else "town",
                "port": place.hex in ports,
                "airfield": place.airfield,
                "fort": place.fort,
            }
            for place in sheet.places
        ],
        "roads": sheet.roads,
        "tracks": sheet.tracks,
        "railways": sheet.railways,
        "rivers": {name: [s.split("-") for s in sides] for name, sides in sheet.rivers.items()},
        "entries": {hex: box.name for box in theatre.boxes.values() for hex in box.entries},
        "labels": [label.model_dump() for label in sheet.labels],
        "credits": sheet.credits,
    }
    if setting.data.in_play:
        drawn["in_play"] = theatre.grid.named(theatre.land)
    return drawn


def brings(setting: Setting, group: PieceType) -> str:
    marker = setting.markers[group.side][group.id]
    parts = [setting.by_id[id.lower()].name for id in marker.units]
    parts += ["the air transport marker"] if marker.air_transport else []
    parts += [counted(n, name) for n, name in ((marker.sps, "SP"), (marker.repls, "REPL")) if n]
    return ", ".join(parts)


def _card(setting: Setting, type: PieceType) -> Json:
    card: Json = {"title": type.name, "label": type.label, "kind": type.kind, "traits": []}
    if type.ground or type.store:
        card.update(mobility=type.mobility, allowance=setting.allowance[type.mobility])
    if type.ground:
        card["strength"] = type.strength
    for name, figure in (("support", type.support), ("bomb", type.bomb), ("range", type.range)):
        if figure:
            card[name] = figure
    for flag, has in (("light", type.light), ("tank", type.tank), ("commando", type.commando)):
        if has:
            card[flag] = True
            card["traits"].append(dict(zip(("name", "text", "rule"), TRAITS[flag], strict=True)))
    if type.kind == GROUP:
        text = f"It brings {brings(setting, type)}, and costs 1 point."
        card["traits"].append({"name": "Optional group", "text": text, "rule": "5.4"})
    return card


def _effect(ground: Terrain) -> str:
    motor = f"{ground.motor:g} by motor" if ground.motor else "closed to motors off the road"
    shift = f". An attack on it shifts {ground.shift} left" if ground.shift else ""
    return f"costs {ground.foot:g} on foot, {motor}{shift}"


def _aims(state: State) -> list[Json]:
    data, theatre = state.setting.data, state.theatre
    rules = data.victory

    def named(hexes: list[str], word: str) -> str:
        return f" {word} ".join([theatre.title(theatre.find(hex)) for hex in hexes])

    aims = []
    if rules.hold:
        beyond = (
            f"decisively if a unit other than a commando is in {named(rules.breakthrough, 'or')}"
        )
        text = f"The Allies win if they hold {named([rules.hold], '')} at the end, {beyond}."
        aims.append((text, data.rule))
    if rules.surrender:
        text = f"Vichy surrenders if the Allies hold {named(rules.capitals, 'and')} as a turn ends."
        if not state.to_the_finish:
            text += f" With one, it does so if a die plus the score is {rules.surrender_number}+."
        aims.append((text, "18.3"))
    if rules.allied_score is not None:
        aims.append((f"The Allies also win with a score of {rules.allied_score}+.", data.rule))
    last = f"turn {state.last_turn}, {data.turns[state.last_turn - 1]}"
    aims.append((f"Otherwise the Axis wins after {last}.", data.rule))
    aims.append(
        (f"The Axis wins at once if it holds {named([rules.sudden], '')} for two turns.", "18.1")
    )
    return [{"text": text, "rule": rule} for text, rule in aims]


def _calendar(state: State) -> list[Json]:
    """Return each turn with what arrives on it."""
    setting, turns = state.setting, []
    data = setting.data
    for turn in range(data.first_turn, state.last_turn + 1):
        units = [
            t.id
            for t in setting.units
            if getattr(setting.setup.pieces.get(t.id), "turn", 0) == turn
        ]
        stores = [
            f"{counted(counts[turn - 1])} in {box.name}"
            for box in state.theatre.boxes.values()
            if sum((counts := data.arrivals.sps.get(box.id, []))[turn - 1 : turn])
        ]
        if setting.allows("reinforcements") and (
            repls := sum(data.arrivals.repls[turn - 1 : turn])
        ):
            stores.append(counted(repls, "Axis REPL"))
        turns.append({"turn": turn, "name": data.turns[turn - 1], "units": units, "stores": stores})
    return turns


def _outline(state: State) -> list[Json]:
    return [
        {
            "letter": letter,
            "name": name,
            "side": sequence.OPERATIONS.get(letter, ""),
            "phases": list(dict.fromkeys([s.phase for s in state.program if s.segment == letter])),
        }
        for letter, name in sequence.SEGMENTS.items()
    ]


def scenery(state: State) -> Json:
    setting, theatre, data = state.setting, state.theatre, state.setting.data
    scored = data.victory.surrender or data.victory.allied_score is not None
    stores = [setting.stock[kind][0] for kind in (SP, REPL) if setting.stock[kind]]
    return {
        "title": data.title,
        "summary": data.summary,
        "map": map_of(setting),
        "forces": {side: {"name": setting.force_names[side]} for side in SIDES},
        "cards": {type.id: _card(setting, type) for type in setting.units}
        | {type.name: _card(setting, type) for type in stores},
        "boxes": [
            {"id": box.id, "name": box.name, "side": box.side} for box in theatre.boxes.values()
        ],
        "sources": [
            {
                "name": source.name,
                "hex": source.hex,
                "track": source.capacity,
                "port": not source.side,
            }
            for source in theatre.sources.values()
        ],
        "calendar": _calendar(state),
        "sequence": _outline(state),
        "aims": _aims(state),
        "points": dict(data.victory.points) if scored else {},
        "homes": theatre.grid.named(theatre.homeland[ALLIES] & theatre.towns),
        "prize": data.victory.hold or "",
        "units_per_point": data.victory.units_per_point,
        "terrain": {name: _effect(ground) for name, ground in data.terrain.items()},
    }
