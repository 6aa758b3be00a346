"""The shape of a Gazala scenario's data. docs/scenarios.md describes it."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from sandtable.engine.validation import Face, Model, Name, Side, expand, matching, tallies

Selector = Literal[
    "any", "coy", "not_coy", "infantry", "gun", "anti_tank", "coy_or_gun",
    "armoured", "soft", "tank", "reece",
]  # fmt: skip
SELECTED = {
    "any": "unit",
    "coy": "Coy",
    "not_coy": "unit other than a Coy",
    "infantry": "infantry unit",
    "gun": "gun unit",
    "anti_tank": "anti-tank unit",
    "coy_or_gun": "Coy or gun unit",
    "armoured": "armoured unit",
    "soft": "soft unit",
    "tank": "tank unit",
    "reece": "Reece unit",
}
Quality = Literal["green", "average", "elite", "crack"]
Count = Annotated[int, Field(ge=1, le=30)]
Amount = Annotated[int, Field(ge=0, le=99)]
Speed = Annotated[int, Field(ge=1, le=10)]
Key = Annotated[
    str, matching(r"^[a-z0-9][a-z0-9_-]{0,39}$", "must be up to 40 of a-z, 0-9, _ and -")
]
Stands = Annotated[str, tallies("2 GRANT, 1 STUART")]


class Drv(Model):
    green: Face
    average: Face
    elite: Face
    crack: Face


class Ratings(Model):
    ghq: Count
    hq: Count
    foo: Count


class Figures(Model):
    total_points: Annotated[int, Field(ge=1, le=999)]
    stacking: Count
    drv: Drv
    ratings: Ratings
    command_range: Amount
    transfer_range: Amount
    march_multiple: Face
    low_speed_march: Speed
    road_bonus: Annotated[int, Field(ge=0, le=10)]
    foot_speed: Speed
    transport_speed: Speed
    spotting_range: Amount
    reveal_range: Amount
    ambush_distance: Count
    close_ambush_distance: Count
    hit_vehicle: Face
    hit_other: Face
    long_range: Count
    kill_base: Amount
    flame_kill: Face
    second_gun: Annotated[float, Field(ge=0, le=4)]
    indirect_minimum: Count
    indirect_exposed: Face
    indirect_other: Face
    indirect_close_topped: Face
    indirect_kill: Face
    indirect_thick_armour: Amount
    garrison_save: Face
    box_save: Face
    dug_in_save: Face
    assault_hit: Face
    assault_hit_weak: Face
    assault_penetration: Amount
    wire_sides: Face
    mines_found: Face
    mines_hit: Face


class Terrain(Model):
    symbol: Annotated[str, matching(r"^\S$", "must be one character")]
    foot: Amount  # 0 is impassable.
    tracked: Amount
    wheeled: Amount
    cover: Selector | None = None
    conceals: bool = False
    blocks_sight: bool = False
    dig_in: bool = False
    close_ambush: bool = False


class Gun(Model):
    firepower: Annotated[float, Field(gt=0, le=4)]
    penetration: Amount | None = None
    flame: bool = False
    range: Amount
    indirect_range: Amount = 0
    traits: tuple[Literal["LF", "LT", "FR", "CB"], ...] = ()


class Equipment(Model):
    name: Name
    short: Annotated[
        str, matching(r"^\w[\w ./]*$", "must be letters, digits, . and /", max_length=12)
    ]
    symbol: Key
    kind: Literal["Coy", "MMG", "MTR", "AT", "ART", "TANK", "SPG", "CAR"] = Field(alias="class")
    date: str = ""
    armour: tuple[Amount, Amount] | None = None
    speed: Speed = 2
    running_gear: Literal["tracked", "half-track", "wheeled"] = "wheeled"
    traits: tuple[Literal["DM", "LS"], ...] = ()
    attached_as: str | None = None
    gun: Gun
    second_gun: Gun | None = None


class Slot(Model):
    """Stands that are fixed, or an exclusive choice of them."""

    choice: Key | None = None
    of: Annotated[list[Stands], Field(min_length=1)]
    quality: dict[str, Quality] = Field(default_factory=dict)


def _fixed(value: object) -> object:
    return {"of": [value]} if isinstance(value, str) else value


Slots = Annotated[
    tuple[Annotated[Slot, BeforeValidator(_fixed, json_schema_input_type=Stands | Slot)], ...],
    Field(max_length=8),
]


class Line(Model):
    count: Count = 1
    coy: Literal["MIF", "FIF", "AIF"] | None = None
    quality: Quality = "average"
    reece: bool = False
    scout: bool = False
    stands: Slots = ()
    pool: Slots = ()
    pool_use: Literal["attached", "separate", "either"] = "attached"
    shares_pool: bool = False


class Group(Model):
    id: Key
    name: Name
    side: Side
    nation: Name
    foo: bool = False
    units: Annotated[list[Line], Field(min_length=1)]


class Commitment(Model):
    units: Selector
    up_to: Count | None = None  # None commits them all.
    ambush: bool = False


class Place(Model):
    units: Selector
    count: Count = 1
    rows: Annotated[list[Count], Field(min_length=1)]
    optional: bool = False


class Arrivals(Model):
    attempts: Amount
    from_turn: Count = 1
    roll: bool = True
    flanks: bool = False


class Plan(Model):
    """How North or South takes the field."""

    commit: tuple[Commitment, ...] = (Commitment(units="any"),)
    attach_all: bool = False
    holds_boxes: bool = False
    ambush_rows: Amount = 7
    deploy: Annotated[tuple[Place, ...], Field(max_length=6)] = ()
    arrivals: Arrivals


class Kill(Model):
    units: Selector
    points: Amount


class Objective(Model):
    name: Name
    hexes: Annotated[list[str], Field(min_length=1)]
    side: Literal["north", "south"] | None = None
    units: Selector
    per: Literal["hex", "unit"] = "hex"
    count_hqs: bool = False
    points: Amount
    limit: Amount | None = None
    from_turn: Count = 1
    ends_game: bool = False


class Victory(Model):
    rule: Name = "16.1"
    kills: tuple[Kill, ...] = ()  # The first that fits a unit counts.
    captured_hq: Amount = 0
    objectives: tuple[Objective, ...] = ()


class Label(Model):
    text: Name
    hex: str
    kind: Literal["road", "ridge", "place", "water"] = "place"


class Map(Model):
    grid: str
    roads: tuple[list[str], ...] = ()
    abrupt: dict[str, list[Literal["NE", "E", "SE", "SW", "W", "NW"]]] = Field(default_factory=dict)
    labels: tuple[Label, ...] = ()

    @property
    def symbols(self) -> list[list[str]]:
        return [line.split() for line in self.grid.splitlines() if line.strip()]


class DefaultGroups(Model):
    axis: Key
    allies: Key


class TableData(Model):
    game: Literal["gazala"]
    id: Annotated[str, matching(r"^[\w/-]+$", "must read like gazala/my-table", max_length=80)]
    title: Name
    number: Amount = 0
    summary: Annotated[str, Field(max_length=400)] = ""
    turns: Count
    more_coys_take_north: bool = False
    north: Plan
    south: Plan
    victory: Victory
    map: Map
    figures: Figures
    terrain: dict[Key, Terrain]
    equipment: dict[str, Equipment]
    default_groups: DefaultGroups
    groups: list[Group]
    choice_labels: dict[str, Name]


def most_units(group: Group) -> int:
    """Return how many units a group has with every weapon of its pools detached."""
    pools = [slot for line in group.units for slot in line.pool]
    detached = sum(max(len(set(expand(stands))) for stands in slot.of) for slot in pools)
    return sum(line.count for line in group.units) + detached
