"""The shape of a Kasserine scenario's data."""

from typing import Annotated, Literal

from pydantic import Field

from sandtable.engine.validation import Face, Model, Name, Side, matching, tallies

Count = Annotated[int, Field(ge=1, le=30)]
Amount = Annotated[int, Field(ge=0, le=30)]
Inches = Annotated[int, Field(ge=1, le=200)]
Coordinate = Annotated[int, Field(ge=0, le=400)]
TurnNumber = Annotated[int, Field(ge=1, le=200)]
Key = Annotated[str, matching(r"^[A-Za-z0-9_]{1,30}$", "must be up to 30 letters, digits and _")]
Letter = Annotated[str, matching(r"^[a-z]$", "must be one small letter")]
Teams = Annotated[str, tallies("6 Rifle, 1 Bazooka")]
Point = tuple[Coordinate, Coordinate]
Rect = tuple[Coordinate, Coordinate, Coordinate, Coordinate]
Trait = Literal[
    "aa", "forward", "hmg", "machine_gun", "mortar", "no_he", "observer", "pioneer", "recce",
    "rifle", "shield", "smoke", "stabiliser", "transport",
]  # fmt: skip


class Bombardment(Model):
    range: Inches
    anti_tank: Amount
    firepower: Face


class Gun(Bombardment):
    rate: Count


class Figures(Model):
    vehicle_command: Amount
    enemy_distance: Count
    double_multiple: Face
    double_distance: Count
    double_dice: Face
    bogging: Face
    transport_room: Count
    mount_distance: Count
    passenger_save: Face
    recall_distance: Inches
    mine_sections: Count
    mine_section_size: Annotated[int, Field(ge=1, le=2)]
    mine_anti_tank: Amount
    mine_firepower: Face
    gap_distance: Count
    pinned_hmg_dice: Count
    long_range: Inches
    infantry_save: Face
    gun_save: Face
    hidden_gun_save: Face
    vehicle_save: Face
    pinning_hits: Count
    least_bombardment: Amount
    template: Amount
    danger_close: Amount
    ranging_attempts: Face
    small_battery: Amount
    smoke_radius: Amount
    smoke_sight: Inches
    charge: Count
    defensive_fire: Count
    stopping_hits: Count
    stopping_vehicles: Count
    strike_distance: Count
    counterattack_distance: Count
    break_off_distance: Amount
    consolidation: Count
    planes: Face
    flight_appears: Face
    air_safety: Amount
    flak_reach: Amount
    machine_gun_flak: Face
    refuelling: Amount
    night_rate: Count
    night_sight: Count
    tireless_periods: Count
    objective_distance: Count
    outnumbering: Count
    held_points: Count
    contested_points: Amount
    demolition_distance: Count
    capture_distance: Annotated[float, Field(ge=1, le=30)]
    scout_distance: Inches
    extra_move: Count
    arrived_distance: Amount
    spacing: Count
    column_spacing: Count
    gather_spacing: Count
    alert_distance: Inches
    stride: Count
    placing_grid: Annotated[int, Field(ge=2, le=30)]
    machine_gun: Gun


class Training(Model):
    skill: Annotated[int, Field(ge=2, le=6)]
    base_score: Face
    command: Count


class Mobility(Model):
    rates: tuple[Count, Count, Count]
    on_foot: bool = False
    moves_or_shoots: bool = False


class Terrain(Model):
    level: Amount = 0
    depth: Count | None = None
    sight: Amount = 0
    only: list[Key] | None = None
    very_difficult: bool = False
    bulletproof: bool = False
    hides_from_air: bool = False
    stops_bombarding: bool = False


class Nation(Model):
    name: Name
    side: Side
    replaces_leaders: bool = False  # 2.3
    slit_trenches: bool = False  # 13.3
    captures: bool = False  # 13.5
    gaps_well: bool = False  # 13.6
    extra_move: Literal["", "skill", "motivation"] = ""  # 13.8, as are the next four.
    stubborn: bool = False
    long_range_rerolls: list[Key] = Field(default_factory=list)
    foot_double: Amount = 0
    stabilisers: bool = False
    keeps_transport: bool = False  # 13.9


class Moment(Model):
    day: Annotated[int, Field(ge=1, le=31)]
    hour: Annotated[int, Field(ge=0, le=23)]


class Period(Moment):
    turns: tuple[TurnNumber, TurnNumber]
    night: bool = False


class Scoring(Moment):
    turn: TurnNumber


class Timetable(Model):
    hours: Count
    month: Name
    wet: list[TurnNumber]
    scoring: Scoring
    periods: Annotated[list[Period], Field(min_length=1, max_length=50)]


class Equipment(Model):
    name: Name
    kind: Literal["infantry", "gun", "vehicle"]
    mobility: Key
    armour: tuple[Amount, Amount, Amount] | None = None
    weapon: Gun | None = None
    bombardment: Bombardment | None = None
    assault: Amount = 2
    traits: list[Trait] = Field(default_factory=list)


class AirWeapon(Model):
    hit: Face
    anti_tank: Amount
    firepower: Face
    armour: Literal["side", "top"]


class Aircraft(Model):
    name: Name
    order: Count
    fighter: bool
    destroys: dict[Key, Face]
    weapons: dict[Key, AirWeapon]


class CompanyData(Model):
    id: Annotated[str, matching(r"^[A-JL-Z][0-9]{1,2}$", "must read like X1, and not begin with K")]
    name: Name
    nation: Key
    motivation: Key
    training: Key
    entry: Key
    green: bool = False
    bunch_up: bool = False
    automatic_rifles: bool = False
    hq: Teams
    platoons: dict[Letter, Teams]


class Line(Model):
    name: Name
    half_width: Face
    line: Annotated[list[Point], Field(min_length=2, max_length=100)]


class Area(Model):
    name: Name
    kind: Key
    polygon: Annotated[list[Point], Field(min_length=3, max_length=100)]


class Entry(Model):
    stretch: Rect
    arrow: Point
    open: bool = False


class Zone(Model):
    rect: Rect | None = None
    centre: Point | None = None
    radius: Inches = 1


class Map(Model):
    length: Annotated[int, Field(ge=24, le=240)]
    width: Annotated[int, Field(ge=24, le=144)]
    river: Line
    roads: Annotated[list[Line], Field(max_length=20)]
    areas: Annotated[list[Area], Field(max_length=200)]
    objectives: dict[Key, Point]
    entries: dict[Key, Entry]
    zones: dict[Key, Zone]


class Force(Model):
    """A company's part in a scenario."""

    company: Key
    platoons: list[Letter] | None = None
    zone: str = ""
    turn: Annotated[int, Field(ge=0, le=200)] = 0
    dug_in: bool = False
    released: Annotated[int, Field(ge=0, le=200)] = 0  # It stays in its zone until this turn.
    barred: str = ""  # A zone that it may never enter.
    used: Amount = 0  # The periods in a row in which it was used before play.


class FlightData(Model):
    id: Annotated[str, matching(r"^[A-JL-Z][0-9]{1,2}$", "must read like X1, and not begin with K")]
    name: Name
    side: Side
    aircraft: Key
    turn: TurnNumber


class Minefield(Model):
    zone: Key
    corner: Point
    along: Literal["x", "y"]


class Demolition(Model):
    platoon: Key
    at: Point


class BattleData(Model):
    game: Literal["kasserine"]
    id: Name
    title: Name
    number: int = 0
    summary: Annotated[str, Field(max_length=400)] = ""
    turns: tuple[TurnNumber, TurnNumber]
    objectives: Annotated[list[Key], Field(min_length=1, max_length=20)]
    minefield: Minefield | None = None
    demolition: Demolition | None = None
    forces: Annotated[list[Force], Field(max_length=60)]
    flights: Annotated[list[FlightData], Field(max_length=30)] = Field(default_factory=list)
    setup: dict[str, Point] = Field(default_factory=dict)
    figures: Figures
    training: dict[Key, Training]
    motivation: dict[Key, Annotated[int, Field(ge=2, le=6)]]
    mobility: dict[Key, Mobility]
    terrain: dict[Key, Terrain]
    nations: dict[Key, Nation]
    timetable: Timetable
    teams: dict[Key, Equipment]
    aircraft: dict[Key, Aircraft]
    companies: list[CompanyData]
    map: Map
