"""Faults in a scenario's data that its shape alone does not show.

A record's scenario must pass these too, so a new check belongs in inspector.py.
"""

from collections.abc import Collection, Iterator
from itertools import pairwise

from sandtable.engine import limits
from sandtable.engine.errors import unknown
from sandtable.engine.sides import ALLIES, SIDES
from sandtable.engine.validation import expand
from sandtable.games.kasserine.ground import Ground
from sandtable.games.kasserine.ledger.book import HQ, PLATOON, Book
from sandtable.games.kasserine.schema import BattleData


def faults_in(data: BattleData) -> list[str]:
    faults = [*name_faults(data), *map_faults(data), *figure_faults(data)]
    return faults or list(battle_faults(Book(data)))


def _known(key: str, what: str, name: str, names: Collection[str]) -> list[str]:
    return [] if name in names else [f"{key}: {unknown(what, name, names)}"]


def name_faults(data: BattleData) -> Iterator[str]:
    companies = {company.id: company for company in data.companies}
    yield from _known("teams", "team", "Observer", data.teams)
    yield from _known("training", "training", "conscript", data.training)
    for key, item in data.teams.items():
        yield from _known(f"teams.{key}.mobility", "mobility", item.mobility, data.mobility)
        if item.kind != "vehicle" and (item.armour or "transport" in item.traits):
            yield f"teams.{key}: only a vehicle may have armour or be a transport"
        if "aa" in item.traits and item.weapon is None:
            yield f"teams.{key}.weapon: an AA team needs one"
    for key, aircraft in data.aircraft.items():
        for name in aircraft.destroys:
            yield from _known(f"aircraft.{key}.destroys", "aircraft", name, data.aircraft)
    for key, nation in data.nations.items():
        for name in nation.long_range_rerolls:
            yield from _known(f"nations.{key}.long_range_rerolls", "team", name, data.teams)
    for key, terrain in data.terrain.items():
        for name in terrain.only or []:
            yield from _known(f"terrain.{key}.only", "mobility", name, data.mobility)
    for n, company in enumerate(data.companies):
        key = f"companies[{n}]"
        yield from _known(f"{key}.nation", "nation", company.nation, data.nations)
        yield from _known(f"{key}.motivation", "motivation", company.motivation, data.motivation)
        yield from _known(f"{key}.training", "training", company.training, data.training)
        yield from _known(f"{key}.entry", "entry", company.entry, data.map.entries)
        parts = {"hq": company.hq} | {f"platoons.{k}": it for k, it in company.platoons.items()}
        for part, teams in parts.items():
            for name in sorted(set(expand(teams))):
                yield from _known(f"{key}.{part}", "team", name, data.teams)
    for n, force in enumerate(data.forces):
        key = f"forces[{n}]"
        yield from _known(f"{key}.company", "company", force.company, companies)
        if force.company in companies:
            for letter in force.platoons or []:
                letters = companies[force.company].platoons
                yield from _known(f"{key}.platoons", "platoon", letter, letters)
        for part, name in (("zone", force.zone), ("barred", force.barred)):
            if name:
                yield from _known(f"{key}.{part}", "zone", name, data.map.zones)
        if bool(force.zone) == bool(force.turn) or (force.released and not force.zone):
            yield f"{key}: a company needs either a zone to deploy in or a turn to arrive in"
    for n, flight in enumerate(data.flights):
        yield from _known(f"flights[{n}].aircraft", "aircraft", flight.aircraft, data.aircraft)
    for n, name in enumerate(data.objectives):
        yield from _known(f"objectives[{n}]", "objective", name, data.map.objectives)
    if data.minefield:
        yield from _known("minefield.zone", "zone", data.minefield.zone, data.map.zones)
    ids = [force.company for force in data.forces] + [flight.id for flight in data.flights]
    if len(set(ids)) < len(ids):
        yield "forces: two companies or flights have the same id"


def map_faults(data: BattleData) -> Iterator[str]:
    table = data.map
    lines = {"map.river.line": table.river.line}
    lines |= {f"map.roads[{n}].line": road.line for n, road in enumerate(table.roads)}
    lines |= {f"map.areas[{n}].polygon": area.polygon for n, area in enumerate(table.areas)}
    points = {f"{key}[{n}]": point for key, line in lines.items() for n, point in enumerate(line)}
    points |= {f"map.objectives.{name}": point for name, point in table.objectives.items()}
    points |= {f"map.entries.{name}.arrow": entry.arrow for name, entry in table.entries.items()}
    points |= {f"map.zones.{name}.centre": z.centre for name, z in table.zones.items() if z.centre}
    points |= {f"setup.{name}": point for name, point in data.setup.items()}
    points |= {"minefield.corner": data.minefield.corner} if data.minefield else {}
    points |= {"demolition.at": data.demolition.at} if data.demolition else {}
    for key, (x, y) in points.items():
        if x > table.length or y > table.width:
            yield (
                f"{key}: {x},{y} is off the table, which ends at {table.length},{table.width}."
                f" The nearest point is {min(x, table.length)},{min(y, table.width)}."
            )
    rects = {f"map.entries.{name}": entry.stretch for name, entry in table.entries.items()}
    for name, entry in table.entries.items():
        if entry.arrow[0] not in (0, table.length) and entry.arrow[1] not in (0, table.width):
            yield f"map.entries.{name}.arrow: must be on an edge of the table"
    for name, zone in table.zones.items():
        if zone.rect:
            rects[f"map.zones.{name}"] = zone.rect
        elif not zone.centre:
            yield f"map.zones.{name}: needs a rect, or a centre and a radius"
    for key, (x0, y0, x1, y1) in rects.items():
        if not (x0 <= x1 <= table.length and y0 <= y1 <= table.width):
            yield f"{key}: needs [x_min, y_min, x_max, y_max], all on the table"
    for n, area in enumerate(table.areas):
        yield from _known(f"map.areas[{n}].kind", "terrain", area.kind, data.terrain)


def figure_faults(data: BattleData) -> Iterator[str]:
    for key, mobility in data.mobility.items():
        if list(mobility.rates) != sorted(mobility.rates, reverse=True):
            yield f"mobility.{key}.rates: a rate may not rise from road to open to rough"
    turns = [turn for period in data.timetable.periods for turn in period.turns]
    if turns != sorted(turns) or any(a == b for a, b in list(pairwise(turns))[1::2]):
        yield "timetable.periods: the turns must run in order"
    figures = data.figures
    if figures.danger_close < figures.template or figures.air_safety**2 < 2 * figures.template**2:
        yield "figures.template: a template may not reach the friends of those who fire it"


def turn_faults(book: Book) -> Iterator[str]:
    first, last = book.data.turns
    if first > last or first not in book.turns or last not in book.turns:
        yield "turns: needs a first and a last turn, both in the timetable"


def battle_faults(book: Book) -> Iterator[str]:
    data = book.data
    first, last = data.turns
    yield from turn_faults(book)
    if len(book.teams) > limits.PIECES:
        yield f"forces: a game may have at most {limits.PIECES:,} pieces"
    for side in SIDES:
        if not any(company.side == side for company in book.companies):
            yield f"forces: the {side} have no company"
    for company in book.companies:
        if company.force.turn and not (
            company.force.turn in book.turns and first <= company.force.turn <= last
        ):
            yield f"forces[{company.index}].turn: {company.id} arrives in a turn that is not played"
        for platoon in company.platoons:
            if company.force.zone and platoon.id not in data.setup:
                yield f"setup.{platoon.id}: missing"
            if platoon.role == PLATOON and not platoon.teams[0].kind.fighting:
                yield f"companies: {platoon.id} must begin with a fighting team"
            if platoon.role == HQ and not all(team.kind.fighting for team in platoon.teams):
                yield f"companies: {platoon.id} may have only fighting teams"
    if data.demolition:
        able = [
            platoon.id
            for company in book.companies
            for platoon in company.platoons
            if company.force.zone and company.side == ALLIES and platoon.role == PLATOON
            if len(platoon.teams) > 1 and platoon.teams[-1].kind.infantry
        ]
        yield from _known("demolition.platoon", "platoon", data.demolition.platoon, able)


def ground_faults(book: Book, ground: Ground) -> Iterator[str]:
    """Name what would stop a battle from being set up, which shows only on the drawn table."""
    figures, field = book.figures, book.data.minefield
    length, depth = figures.mine_sections * figures.mine_section_size, figures.mine_section_size
    if field:
        x, y = field.corner
        far_x, far_y = (x + length, y + depth) if field.along == "x" else (x + depth, y + length)
        off_table = far_x > ground.grid.length + 1 or far_y > ground.grid.width + 1
        if off_table or ground.grid.rect(x, y, far_x - 1, far_y - 1) & ~ground.zones[field.zone]:
            yield "minefield.corner: the whole minefield must lie in its zone"
    if book.demolition and not ground.bridge:
        yield "demolition: no road crosses the river, so there is no bridge"
    deployed = [company for company in book.companies if company.force.zone]
    for company in deployed:
        force = company.force
        zone = ground.zones[force.zone] & ~ground.zones.get(force.barred, 0)
        rivals = [each for each in deployed if ground.zones[each.force.zone] & zone]
        needed = sum([len(platoon.teams) for each in rivals for platoon in each.platoons])
        needed += length * depth if field else 0
        mobilities = {team.kind.mobility for each in company.platoons for team in each.teams}
        room = min([(zone & ground.enterable(each, True)).bit_count() for each in mobilities])
        if room <= needed:
            yield f"map.zones.{force.zone}: there is too little room for {company.id} to deploy"
