"""What a designer's file is checked for, beyond what a record's scenario is."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from math import dist

from sandtable.engine import limits
from sandtable.engine.drafts.inspector import Inspector, repeats
from sandtable.engine.errors import unknown
from sandtable.engine.sides import NAMES, SIDES
from sandtable.engine.validation import expand
from sandtable.games.kasserine import checks
from sandtable.games.kasserine.ground import Ground
from sandtable.games.kasserine.ledger.book import Book
from sandtable.games.kasserine.schema import BattleData, CompanyData, Point

LONGEST_OUTLINES = 20_000  # Drawing the table takes time in step with this.
Edge = tuple[Point, Point]


def _size_faults(data: BattleData) -> Iterator[str]:
    listed = {company.id: company for company in data.companies}
    forces = [(each, listed[each.company]) for each in data.forces if each.company in listed]
    teams = [company.hq for _, company in forces] + [
        teams
        for force, company in forces
        for letter, teams in company.platoons.items()
        if force.platoons is None or letter in force.platoons
    ]
    if sum([len(expand(each)) for each in teams]) > limits.PIECES:
        yield f"forces: a game may have at most {limits.PIECES:,} pieces"
    table = data.map
    lines = [road.line for road in (table.river, *table.roads)]
    lines += [[*area.polygon, area.polygon[0]] for area in table.areas]
    if sum([dist(a, b) for line in lines for a, b in pairwise(line)]) > LONGEST_OUTLINES:
        yield f"map: river, roads and outlines may be at most {LONGEST_OUTLINES:,} inches in all"


def _name_faults(data: BattleData) -> Iterator[str]:
    yield from repeats([(f"companies[{n}].id", each.id) for n, each in enumerate(data.companies)])
    yield from repeats([(f"objectives[{n}]", name) for n, name in enumerate(data.objectives)])
    platoons = dict.fromkeys(
        company.id + ending
        for company in data.companies
        for ending in ("HQ", *company.platoons, *[f"{letter}-obs" for letter in company.platoons])
    )
    for name in data.setup:
        if name not in platoons:
            yield f"setup.{name}: {unknown('platoon', name, platoons)}"


def _side_of(edge: Edge, point: Point) -> int:
    (x0, y0), (x1, y1) = edge
    turn = (x1 - x0) * (point[1] - y0) - (y1 - y0) * (point[0] - x0)
    return (turn > 0) - (turn < 0)


def _meet(a: Edge, b: Edge) -> bool:
    for axis in (0, 1):
        mine, other = (a[0][axis], a[1][axis]), (b[0][axis], b[1][axis])
        if max(mine) < min(other) or max(other) < min(mine):
            return False
    return _side_of(a, b[0]) * _side_of(a, b[1]) <= 0 and _side_of(b, a[0]) * _side_of(b, a[1]) <= 0


def _polygon_faults(data: BattleData) -> Iterator[str]:
    for n, area in enumerate(data.map.areas):
        key = f"map.areas[{n}].polygon"
        edges = [(a, b) for a, b in pairwise([*area.polygon, area.polygon[0]]) if a != b]
        if not any(_side_of(edges[0], corner) for corner in (area.polygon if edges else [])):
            yield f"{key}: the corners of {area.name} lie on one line, so it has no inside"
            continue
        for (i, a), (j, b) in combinations(enumerate(edges), 2):
            if 1 < j - i < len(edges) - 1 and _meet(a, b):
                first, second = (f"{p[0]},{p[1]} to {q[0]},{q[1]}" for p, q in (a, b))
                yield (
                    f"{key}: the polygon of {area.name} crosses itself, where {first} meets"
                    f" {second}. List its corners in order around the edge."
                )
                break


def _sound(data: BattleData) -> BattleData:
    """Return the data without the names that other checks refuse, so that the rest is checked."""
    table = data.map

    def is_known(company: CompanyData) -> bool:
        return company.nation in data.nations and company.entry in table.entries

    def mended(teams: str) -> str:
        parts = [part for part in teams.split(", ") if part[2:] in kinds]
        return ", ".join(parts) or f"1 {spare}"

    kinds = {key: team for key, team in data.teams.items() if team.mobility in data.mobility}
    spare = max(kinds, key=lambda key: (bool(kinds[key].weapon), kinds[key].kind == "infantry"))
    companies = [
        company.model_copy(
            update={
                "hq": mended(company.hq),
                "platoons": {key: mended(teams) for key, teams in company.platoons.items()},
                "training": company.training if company.training in data.training else "conscript",
                "motivation": min(data.motivation),
            }
        )
        for company in data.companies
        if is_known(company)
    ]
    ids = {company.id for company in companies}
    sound_map = {"areas": [area for area in table.areas if area.kind in data.terrain]}
    return data.model_copy(
        update={
            "map": table.model_copy(update=sound_map),
            "teams": kinds,
            "companies": companies,
            "forces": [force for force in data.forces if force.company in ids],
            "flights": [flight for flight in data.flights if flight.aircraft in data.aircraft],
            "objectives": [name for name in data.objectives if name in table.objectives],
        }
    )


def _reach(book: Book, ground: Ground, side: str) -> int:
    """Return the points that a side's fighting teams could come to, given time."""
    starts: dict[str, int] = {}
    for company in [each for each in book.companies if each.side == side]:
        start = ground.zones.get(company.force.zone) or ground.stretches[company.data.entry]
        for team in [team for each in company.platoons for team in each.teams]:
            if team.kind.fighting:
                starts[team.kind.mobility] = starts.get(team.kind.mobility, 0) | start
    found = 0
    for mobility, start in starts.items():
        going = ground.enterable(mobility, True)
        left = start & going
        while left:
            joined = ground.grid.joined(left.bit_length() - 1, going)
            found, left = found | joined, left & ~joined
    return found


def _table_faults(data: BattleData) -> Iterator[str]:
    sound = _sound(data)
    book, whole = Book(sound), len(sound.forces) == len(data.forces)
    # With a company left out, these would be only that fault's echoes.
    yield from checks.battle_faults(book) if whole else checks.turn_faults(book)
    ground = Ground(sound)
    present = [side for side in SIDES if any(each.side == side for each in book.companies)]
    reached = {side: _reach(book, ground, side) for side in present}
    for name, point in ground.objectives.items():
        near = ground.grid.disc(point, data.figures.objective_distance)
        if cut_off := [NAMES[side] for side in present if not reached[side] & near]:
            yield (
                f"map.objectives.{name}: {name} is unreachable for the {' and the '.join(cut_off)}:"
                " the river, or ground that their teams cannot enter, cuts it off"
            )
    yield from checks.ground_faults(book, ground)


PART = Inspector(
    BattleData,
    (
        checks.name_faults,
        checks.map_faults,
        checks.figure_faults,
        _name_faults,
        _polygon_faults,
        _table_faults,
    ),
    limits=(_size_faults,),
)
