"""A combat between any units, fought on a map of four hexes that the user describes."""

from collections.abc import Iterable
from typing import Final

from sandtable.engine.calculator import Distribution, Odds, from_card, grouped
from sandtable.engine.dice import Dice
from sandtable.engine.errors import IllegalAction
from sandtable.engine.queries import Choice, Query, plain
from sandtable.engine.sides import ALLIES, NAMES, SIDES, opponent
from sandtable.games.levant import combat, tables
from sandtable.games.levant.battle import battle
from sandtable.games.levant.pieces import (
    ARTILLERY,
    AT_SEA,
    CUT_OFF,
    LINE,
    NAVAL,
    RAIDED,
    Piece,
    PieceType,
    fresh,
)
from sandtable.games.levant.schema import Country, Place, ScenarioData
from sandtable.games.levant.screen import odds as cards
from sandtable.games.levant.setting import Setting
from sandtable.games.levant.state import State
from sandtable.games.levant.theatre import TERRAIN, Theatre, grid_of

SIDE_CHOICES: Final = [Choice(side, NAMES[side], side) for side in SIDES]
HERE: Final = "0101"
NEAR: Final = "0102"
NEIGHBOURS: Final = 6
MOST_SUPPORT: Final = 12
LETTERS: Final = {name: letter for letter, name in TERRAIN.items()}
WORKS: Final = [Choice(name.lower(), name, name.lower()) for name in ("None", "City", "Fort")]


def _group(type: PieceType) -> str:
    if type.kind == LINE:
        return "Tanks" if type.tank else "Light units" if type.light else "Line units"
    return "Air" if type.air else {ARTILLERY: "Artillery", NAVAL: "Naval"}.get(type.kind, "AA")


def _factors(type: PieceType) -> str:
    if type.kind == LINE:
        return f"strength {type.strength[-1]}"
    return f"support {type.support}" if type.support else ""


def choices_of(types: Iterable[PieceType]) -> list[Choice[PieceType]]:
    return [
        Choice(type.id.lower(), type.name, type, _group(type), _factors(type)) for type in types
    ]


def _units(
    query: Query, name: str, types: list[PieceType], usual: int, most: int, prefix: str
) -> list[Piece]:
    choices = choices_of(types)
    default = [each.value for each in choices[:usual]]
    chosen = query.several(name, "Units", choices, default, 1, most)
    named = [each._replace(note="") for each in choices_of(chosen)]
    sturdy = [each for each in named if each.item.steps > 1]
    reduced = query.several(f"{prefix}reduced", "Reduced", sturdy)
    cut_off = query.several(f"{prefix}oos", "Out of Supply", named)
    pieces = [fresh(type, type.side, 0) for type in chosen]
    for piece in pieces:
        piece.steps -= piece.type in reduced
        if piece.type in cut_off:
            piece.fed = CUT_OFF
    return pieces


def _support(query: Query, name: str, types: list[PieceType]) -> list[PieceType]:
    choices = choices_of([type for type in types if type.support])
    return query.several(name, "Support", choices, most=MOST_SUPPORT)


def _theatre(query: Query, data: ScenarioData) -> Theatre:
    """Ask about the defender's hex. A place on the real map fills in the defaults."""
    query.section = "The hex"
    sheet = data.map
    places: list[Choice[Place | None]] = [Choice("any", "Anywhere", None)]
    for each in sorted(sheet.places, key=lambda place: place.name):
        places.append(Choice(each.hex, each.name, each))
    place, usual, built = query.pick("place", "Place", places), "clear", "none"
    if place:
        column, row = divmod(grid_of(sheet).find(place.hex), len(sheet.terrain))
        usual = TERRAIN.get(sheet.terrain[row][column], usual)
        built = "city" if place.city else "fort" if place.fort else built
    terrain = query.pick("terrain", "Terrain", plain(LETTERS), usual)
    works = query.pick("works", "City or fort", WORKS, built)
    river = query.flag("river", "Every attacker crosses a river")
    name = place.name if place else f"a {terrain} hex" if works == "none" else f"a {works}"
    small = {
        "terrain": [LETTERS[terrain] * 2] * 2,
        "lands": ["AA"] * 2,
        "countries": {"A": Country(name="Anywhere", side="axis")},
        "coastal": [HERE] if place is None or place.hex in sheet.coastal else [],
        "rivers": {"river": [f"{HERE}-{NEAR}"]} if river else {},
        "places": [Place(name=name, hex=HERE, city=works == "city", fort=works == "fort")],
    }
    bare = {"map": sheet.model_copy(update=small), "boxes": [], "sources": [], "in_play": None}
    return Theatre(data.model_copy(update=bare))


def attack(setting: Setting, query: Query) -> Odds:
    figures = setting.figures
    query.section = "Attacker"
    side = query.pick("side", "Side", SIDE_CHOICES, ALLIES)
    own, enemy = [[t for t in setting.units if t.side == each] for each in (side, opponent(side))]
    lines = [type for type in own if type.kind == LINE]
    attackers = _units(query, "attackers", lines, 2, NEIGHBOURS * figures.line_stack, "")
    helping = _support(query, "support", own)
    commandos = [unit for unit in attackers if unit.type.commando]
    if query.flag("raid", "The commando landed in a raid", bool(commandos)):
        commandos[0].marks |= RAIDED
    query.section = "Defender"
    ground, room = [type for type in enemy if type.ground], figures.line_stack
    defenders = _units(query, "defenders", ground, 2, room + figures.support_stack, "defenders-")
    helping += _support(query, "defence-support", enemy)
    theatre = _theatre(query, setting.data)

    state = State(setting, [], Dice(b""), attackers + defenders)
    state.theatre, state.side, hex = theatre, side, theatre.find(HERE)
    for unit in state.units:
        state.put(unit, theatre.find(NEAR) if unit.side == side else hex)
    stack = state.presence(state.enemy)
    if stack.lines.get(hex, 0) > room or stack.supports.get(hex, 0) > figures.support_stack:
        limits = f"{room} line units and {figures.support_stack} support units"
        raise IllegalAction(f"A hex holds at most {limits}.", "3.1")
    backing: list[Piece] = []
    for type in helping:
        piece = fresh(type, type.side, AT_SEA if type.kind == NAVAL else theatre.find(NEAR))
        if bar := combat.support_bar(state, piece, hex, backing):
            raise IllegalAction(f"{type.name} {bar[0]}.", bar[1])
        backing.append(piece)

    results = cards.results(state, battle(state, hex, attackers, defenders, backing))
    named = {_named(result): chance for result, chance in results.items()}
    card = cards.combat_card(state, hex, attackers, backing)
    return from_card(
        {**card, "also": []},  # The user says what support the defender gives.
        Distribution("Result", named),
        Distribution("Steps that the defender must lose", grouped(results, lambda r: r.defender)),
        Distribution("Steps that the attacker must lose", grouped(results, lambda r: r.attacker)),
    )


def _named(result: tables.Result) -> str:
    return f"{tables.result_code(result)}: {tables.result_words(result)}"
