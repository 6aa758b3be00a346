"""Sight and routes on random positions, against the rulebook's methods done the slow way."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from random import Random

import pytest

from sandtable.engine import catalogue
from tests.games.gazala.scene import TABLES, Scene

Cube = tuple[int, int, int]
CUBES = {
    f"{letter}{row + 1}": (column - row // 2, -(column - row // 2) - row, row)
    for row in range(11)
    for column, letter in enumerate("ABCDEFGHIJK")
}
NAMES = {cube: name for name, cube in CUBES.items()}
STEPS = {
    "NE": (1, 0, -1),
    "E": (1, -1, 0),
    "SE": (0, -1, 1),
    "SW": (-1, 0, 1),
    "W": (-1, 1, 0),
    "NW": (0, 1, -1),
}
DEAR = {"foot": "", "tracked": "rO", "wheeled": "srO"}  # The terrain that costs 2.
MILLION = 10**6


def distance(start: str, end: str) -> int:
    return max(abs(a - b) for a, b in zip(CUBES[start], CUBES[end], strict=True))


@cache
def neighbours(hex: str) -> dict[str, str]:
    """Return each adjacent hex with the side that leads to it, in direction order."""
    x, y, z = CUBES[hex]
    cubes = {(x + dx, y + dy, z + dz): side for side, (dx, dy, dz) in STEPS.items()}
    return {NAMES[cube]: side for cube, side in cubes.items() if cube in NAMES}


def containing(point: list[int], scale: int) -> str | None:
    """Return the hex whose centre is nearest to a point given in units of 1/scale."""
    left, top = point[0] // scale, point[2] // scale
    centres = [(x, -x - z, z) for x in (left, left + 1) for z in (top, top + 1)]
    nearest = min(
        centres, key=lambda at: sum((scale * a - b) ** 2 for a, b in zip(at, point, strict=True))
    )
    return NAMES.get(nearest)


@cache
def line(start: str, end: str, sign: int) -> list[str | None]:
    """6.1"""
    n = distance(start, end)
    ends = list(zip(CUBES[start], CUBES[end], (1, 2, -3), strict=True))
    return [
        containing(
            [(a * (n - i) + b * i) * MILLION + sign * n * by for a, b, by in ends], n * MILLION
        )
        for i in range(1, n)
    ]


class Map:
    def __init__(self, table: int) -> None:
        data = json.loads(catalogue.shipped(TABLES[table]).source)["map"]
        self.terrain = dict(zip(CUBES, data["grid"].split(), strict=True))
        self.roads = {hex for road in data.get("roads", []) for hex in road}
        self.abrupt = data["abrupt"]

    def having(self, symbols: str) -> list[str]:
        return [hex for hex, symbol in self.terrain.items() if symbol in symbols]

    def is_abrupt(self, hex: str, towards: str | None) -> bool:
        return neighbours(hex).get(towards or "") in self.abrupt.get(hex, [])

    def clear_lines(self, start: str, end: str, smoke: list[str]) -> list[list[str | None]]:
        blocking = {*smoke, *self.having("RO")}
        lines = [line(start, end, sign) for sign in (1, -1)]
        return [hexes for hexes in lines if blocking.isdisjoint(hexes)]


@pytest.mark.rule("6.1", "15.1")
@pytest.mark.parametrize("seed", range(25))
def test_line_of_sight(seed: int) -> None:
    random, table = Random(seed), seed % 5 + 1
    ground = Map(table)
    hexes, smoke = random.sample(list(CUBES), 12), random.sample(list(CUBES), seed)
    scene = Scene([f"{hex}: MIF" for hex in hexes], table=table, smoke=smoke)
    unseen = scene.game.view()["unseen"]
    for number, start in enumerate(hexes, 1):
        near = [end for end in CUBES if distance(start, end) <= 10]
        hidden = {end for end in near if not ground.clear_lines(start, end, smoke)}
        assert set(unseen[f"axis-Coy-{number}"]) == hidden, start


@pytest.mark.rule("6.1", "SR8", "13.5")
@pytest.mark.parametrize("seed", range(25))
def test_shots_at_tanks_on_a_ridge(seed: int) -> None:
    random, table = Random(seed), seed % 5 + 1
    ground = Map(table)
    ridge = random.choice(ground.having("R"))
    in_range = [hex for hex in CUBES if 1 <= distance(hex, ridge) <= 6]
    hexes = random.sample(in_range, 20)
    smoke = random.sample([hex for hex in in_range if distance(hex, ridge) <= 3], seed // 5)
    north = [f"{hex}: 2 FLAK88" for hex in hexes]
    scene = Scene(north, [f"{ridge}: 3 STUART"], table=table, smoke=smoke)

    expected = {}
    for number, start in enumerate(hexes, 1):
        if lines := ground.clear_lines(start, ridge, smoke):
            hull_down = all(ground.is_abrupt(ridge, [start, *hexes][-1]) for hexes in lines)
            needed = 4 + (distance(start, ridge) >= 3) + hull_down
            expected[f"FlaK-{number} fire Stuart"] = f"3 dice needing {needed}"
    offers = [offer for offer in scene.game.view("axis")["actions"] if "odds" in offer]
    assert {offer["text"]: offer["odds"]["throw"].rstrip("+") for offer in offers} == expected


@dataclass
class Traffic:
    """All that a move has to reckon with."""

    ground: Map
    mobility: str
    friends: list[str]
    enemies: list[str]
    mined: list[str]
    wire: list[set[str]]
    suspect: set[str] = field(default_factory=set)
    relief: set[str] = field(default_factory=set)

    def cost(self, start: str, end: str) -> int | None:
        """4.1, 4.2, 15.3 and M5.4"""
        ground = self.ground
        abrupt = ground.is_abrupt(start, end) or ground.is_abrupt(end, start)
        if (
            end in self.enemies
            or (self.friends.count(end) == 2 and end not in self.relief)
            or (abrupt and self.mobility != "foot")
            or ({start, end} in self.wire and self.mobility == "wheeled")
        ):
            return None
        by_road = {start, end} <= ground.roads
        return 2 if ground.terrain[end] in DEAR[self.mobility] and not by_road else 1

    def stops(self, hex: str) -> bool:
        beside_enemy = any(enemy in neighbours(hex) for enemy in self.enemies)
        return beside_enemy or hex in self.mined or hex in self.relief

    def routes(
        self, path: list[str], points: int
    ) -> Iterator[tuple[int, int, list[int], list[str]]]:
        """Yield every way on from a path: its hazards, its cost, its directions and its hexes."""
        here = path[-1]
        for hex, side in neighbours(here).items():
            cost = self.cost(here, hex)
            if cost is None or cost > points or hex in path:
                continue
            hazards = ({here, hex} in self.wire) + (hex in self.mined) + (hex in self.suspect)
            direction = list(STEPS).index(side)
            yield hazards, cost, [direction], [*path, hex]
            if not self.stops(hex):
                for more, dearer, turns, whole in self.routes([*path, hex], points - cost):
                    yield hazards + more, cost + dearer, [direction, *turns], whole

    def best_routes(self, start: str, points: int, road_bonus: bool) -> dict[str, list[str]]:
        """4.3"""
        best: dict[str, list[str]] = {}
        for _, cost, _, path in sorted(self.routes([start], points + road_bonus)):
            if cost <= points or {start, path[-1]} <= self.ground.roads:
                best.setdefault(path[-1], path)
        return best


# Stands, name, mobility and points in an Advance, then the same on a passed March.
MOVERS = [
    ("3 PZ3G", "PzIII", "tracked", 2, "tracked", 4),
    ("2 MATILDA", "Matilda", "tracked", 2, "tracked", 3),
    ("3 AB41", "AB41", "wheeled", 2, "wheeled", 4),
    ("3 PAK38", "Pak38", "foot", 0, "wheeled", 4),
    ("MIF", "Coy-1", "foot", 1, "wheeled", 4),
    ("AIF", "Coy-1", "foot", 1, "tracked", 4),
    ("FIF", "Coy-1", "foot", 1, "foot", 2),
]


@pytest.mark.rule("4.1", "4.2", "4.3", "3.2", "3.3", "15.3", "M5.4")
@pytest.mark.parametrize("seed", range(140))
def test_destinations_and_routes(seed: int) -> None:
    random = Random(seed)
    table, side = random.choice([1, 2, 3, 4, 5, 5, 5]), random.choice(["north", "south"])
    stands, name, *moves = MOVERS[seed % len(MOVERS)]
    ground = Map(table)
    start = random.choice(sorted(ground.roads) if ground.roads and seed % 3 == 0 else list(CUBES))
    near = [hex for hex in CUBES if 1 <= distance(start, hex) <= 4]
    boxes = [box for box in ground.having("B") if box != start]

    *held, first_enemy, second_enemy = random.sample([hex for hex in near if hex not in boxes], 5)
    held += random.sample(boxes, len(boxes) // 2)
    friends, enemies = held + held[1:], [first_enemy, second_enemy][: random.randrange(3)]
    mined = random.sample(near, 3)
    wire = [{hex, random.choice(list(neighbours(hex)))} for hex in random.sample(near, 10)]
    traffic = Traffic(ground, "", friends, enemies, mined, wire)
    if side == "south":
        around = {hex for box in boxes for hex in neighbours(box)}
        traffic.suspect = around - {*friends, *enemies, *mined}
    elif name == "Coy-1":
        traffic.relief = {*boxes} & {*friends}

    own = [f"{start}: {stands}", *[f"{hex}: MIF, idle" for hex in friends]]
    other = [f"{hex}: MIF" for hex in enemies]
    scene = Scene(
        *((own, other) if side == "north" else (other, own)),
        table=table,
        acting=side,
        mined=mined,
        mined_boxes=boxes,
        wire=["/".join(pair) for pair in wire],
    )

    def offered(verb: str) -> dict[str, list[str]]:
        offers = scene.game.view(scene.game.to_act)["actions"]
        return {o["hex"]: o["path"] for o in offers if o["text"].startswith(f"{name} {verb} ")}

    traffic.mobility = moves[0]
    assert offered("advance") == traffic.best_routes(start, moves[1], road_bonus=False)
    scene.play(f"{name} march", 1)
    traffic.mobility = moves[2]
    assert offered("to") == traffic.best_routes(start, moves[3], road_bonus=True)
