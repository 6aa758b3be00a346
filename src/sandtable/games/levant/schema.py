"""The shape of a Levant scenario's data. docs/levant.md describes it."""

from typing import Annotated, Literal, TypeVar

from pydantic import BeforeValidator, Field

from sandtable.engine.validation import Model, Name, Side, matching

T = TypeVar("T")


def _split(value: object) -> object:
    return value.split() if isinstance(value, str) else value


Mobility = Literal["foot", "horse", "motor"]
Count = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
Points = Annotated[float, Field(ge=0.5, le=99, multiple_of=0.5)]
Hex = Annotated[str, matching(r"^\d{4}$", "must be four digits: column, then row")]
Id = Annotated[
    str, matching(r"^[A-Za-z0-9][A-Za-z0-9-]{0,23}$", "must be up to 24 letters, digits and -")
]
Hexside = Annotated[str, matching(r"^\d{4}-\d{4}$", "must read like 0809-0810")]
Hexes = Annotated[list[Hex], BeforeValidator(_split, json_schema_input_type=str | list[Hex])]
Hexsides = Annotated[
    list[Hexside], BeforeValidator(_split, json_schema_input_type=str | list[Hexside])
]
Rows = Annotated[
    list[Annotated[str, Field(min_length=2, max_length=99)]], Field(min_length=2, max_length=99)
]
BySide = Annotated[dict[Side, T], Field(min_length=2)]
ByDie = Annotated[list[T], Field(min_length=6, max_length=6)]
Result = Annotated[str, matching(r"^\d/\dR?$", "must read like 1/0 or 0/2R")]


class Country(Model):
    name: Name
    side: Side | None = None
    closed: bool = False


class Place(Model):
    name: Name
    hex: Hex
    city: bool = False
    airfield: bool = False
    fort: bool = False


class Label(Model):
    text: Name
    hex: Hex
    kind: Literal["sea", "country", "range", "region"]


class Map(Model):
    miles: Positive
    north: Annotated[int, Field(ge=0, lt=360)]
    credits: list[str]
    terrain: Rows
    lands: Rows
    countries: dict[Annotated[str, matching(r"^[A-Z]$", "must be one capital letter")], Country]
    coastal: Hexes
    roads: list[Hexes]
    tracks: list[Hexes]
    railways: list[Hexes]
    rivers: dict[Name, Hexsides]
    places: list[Place]
    labels: list[Label]


class Box(Model):
    id: Id
    name: Name
    side: Side
    entries: list[Hex] = Field(default_factory=list)
    anchor: Hex
    distance: Count
    sea: bool = False


class Source(Model):
    name: Name
    hex: Hex
    capacity: Annotated[list[Count], Field(min_length=1, max_length=9)]
    side: Side | None = None
    while_held: bool = False
    landing: bool = True


class Counter(Model):
    id: Id
    name: Name
    label: Name | None = None
    support: Count = 0


class GroundUnit(Counter):
    kind: Literal["line", "artillery", "aa"] = "line"
    mobility: Mobility
    strength: Annotated[list[Positive], Field(min_length=1, max_length=2)]
    light: bool = False
    tank: bool = False
    commando: bool = False


class AirUnit(Counter):
    kind: Literal["fighter", "bomber"]
    bomb: Count = 0
    range: Positive


class NavalUnit(Counter):
    ports: list[Hex] = Field(default_factory=list)


class Force(Model):
    name: Name
    ground: Annotated[list[GroundUnit], Field(max_length=400)]
    air: Annotated[list[AirUnit], Field(max_length=50)]
    naval: Annotated[list[NavalUnit], Field(max_length=50)]

    @property
    def counters(self) -> list[Counter]:
        return [*self.ground, *self.air, *self.naval]


class Marker(Model):
    id: Id
    count: Positive = 1
    effect: Literal[
        "none",
        "sp in a port",
        "sp in a box",
        "sp in a captured place",
        "repl in a city",
        "enemy sp withheld",
        "enemy light step",
        "group",
    ] = "none"
    at: Id | None = None
    units: list[Id] = Field(default_factory=list)
    sps: Count = 0
    repls: Count = 0
    air_transport: bool = False


class Arrivals(Model):
    repls: list[Count]
    sps: dict[Id, list[Count]]


class Start(Model):
    at: Id
    turn: Positive | None = None
    garrison: bool = False
    reduced: bool = False
    spent: bool = False


class Setup(Model):
    pieces: dict[Id, Start]
    dumps: dict[Id, Count] = Field(default_factory=dict)
    msus: dict[Id, Count] = Field(default_factory=dict)
    captured: list[Hex] = Field(default_factory=list)
    levels: dict[Hex, Count] = Field(default_factory=dict)
    held: list[Id] = Field(default_factory=list)
    first_draw: Id | None = None


class Figures(Model):
    line_stack: Positive
    support_stack: Positive
    garrison_alarm: Count
    supply_line: Positive
    msus: BySide[Count]
    convoy_units: Count
    convoy_sps: Count
    interdictors: Count
    demolition_range: Count
    allowance: Annotated[dict[Mobility, Positive], Field(min_length=3)]
    rail_pieces: Count
    motor_pool: BySide[Count]
    most_left_shifts: Count
    air_support: Count
    naval_support: Count
    raid_range: Count
    retreat: Annotated[int, Field(ge=1, le=6)]
    replacement_markers: Count
    destruction_alarm: Count


class Terrain(Model):
    foot: Points
    motor: Points | None = None
    shift: Count


class Tables(Model):
    naval_transport: ByDie[Literal["arrives", "delayed", "sunk"]]
    effectiveness: ByDie[Annotated[int, Field(ge=-9, le=9)]]
    bombardment: ByDie[Annotated[list[Count], Field(min_length=1)]]
    combat: ByDie[Annotated[list[Result], Field(min_length=1)]]


class Victory(Model):
    sudden: Hex
    capitals: Annotated[list[Hex], Field(min_length=1)]
    surrender_number: Count
    units_per_point: Positive
    points: dict[Hex, Count]
    surrender: bool = True
    decisive_by: Count = 0
    allied_score: Count | None = None
    axis_decisive_score: Count | None = None
    hold: Hex | None = None
    breakthrough: list[Hex] = Field(default_factory=list)


class InPlay(Model):
    countries: list[str]
    last_column: Positive


Omission = Literal[
    "events", "reinforcements", "bombardment", "naval transport", "replacements", "demolition"
]


class ScenarioData(Model):
    game: Literal["levant"]
    id: Annotated[str, matching(r"^[a-z0-9][a-z0-9/-]{0,79}$", "must read like levant/my-battle")]
    title: Name
    number: Count = 0
    summary: Annotated[str, Field(max_length=400)] = ""
    rule: Annotated[str, Field(max_length=8)] = "18.1"
    setup: Id
    first_turn: Positive = 1
    last_turn: Positive
    finish_turn: Positive | None = None
    focus: Annotated[list[Hex], Field(min_length=1)]
    without: list[Omission] = Field(default_factory=list)
    in_play: InPlay | None = None
    victory: Victory
    turns: list[Name]
    figures: Figures
    terrain: Annotated[
        dict[Literal["clear", "desert", "rough", "mountain", "river"], Terrain], Field(min_length=5)
    ]
    ways: Annotated[dict[Literal["road", "track", "railway"], Points], Field(min_length=3)]
    tables: Tables
    map: Map
    boxes: Annotated[list[Box], Field(max_length=9)]
    sources: Annotated[list[Source], Field(max_length=50)]
    forces: BySide[Force]
    cups: BySide[list[Marker]]
    arrivals: Arrivals
    setups: dict[Id, Setup]
