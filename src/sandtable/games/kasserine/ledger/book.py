"""What a scenario fixes before play: its timetable, companies, platoons, teams and flights."""

from typing import Final, NamedTuple

from sandtable.engine.sides import ALLIES
from sandtable.engine.validation import expand
from sandtable.games.kasserine.schema import BattleData, CompanyData, FlightData, Force, Gun

# What a platoon is. All but the first are detachments (2.2).
PLATOON: Final = "platoon"
HQ: Final = "hq"
OBSERVER: Final = "observer"
DEMOLITION: Final = "demolition"
CAPTURED: Final = "captured"

MAIN: Final = "main"
MACHINE_GUN: Final = "mg"
NEVER: Final = 999


class Turn(NamedTuple):
    number: int
    period: int
    opens_period: bool
    night: bool
    wet: bool
    day: int
    hour: int

    def time(self) -> str:
        return f"{self.hour:02}00"


class Weapon:
    def __init__(self, name: str, gun: Gun, traits: frozenset[str]) -> None:
        self.name = name
        self.range: int = gun.range
        self.rate: int = gun.rate
        self.anti_tank: int = gun.anti_tank
        self.firepower: int = gun.firepower
        self.forward = "forward" in traits
        self.no_he = "no_he" in traits
        self.smoke = "smoke" in traits
        self.stabiliser = "stabiliser" in traits


class Kind:
    """The figures of one sort of team (14.1)."""

    def __init__(self, key: str, data: BattleData) -> None:
        item = data.teams[key]
        mobility = data.mobility[item.mobility]
        self.key = key
        self.name: str = item.name
        self.traits: frozenset[str] = frozenset(item.traits)
        self.infantry: bool = item.kind == "infantry"
        self.gun: bool = item.kind == "gun"
        self.vehicle: bool = item.kind == "vehicle"
        self.mobility: str = item.mobility
        self.rates: tuple[int, int, int] = mobility.rates
        self.on_foot: bool = mobility.on_foot
        self.heavy: bool = mobility.moves_or_shoots
        self.armoured = item.armour is not None
        self.armour: list[int] = list(item.armour) if item.armour else []
        self.assault: int = item.assault
        self.bombardment = item.bombardment
        self.transport = "transport" in self.traits
        self.recce = "recce" in self.traits
        self.shield = "shield" in self.traits
        self.fighting = not self.transport and "observer" not in self.traits
        self.strikes = self.fighting and (self.armoured or not self.vehicle)  # 8.4
        self.weapons = [Weapon(MAIN, item.weapon, self.traits)] if item.weapon else []
        if "machine_gun" in self.traits:
            self.weapons.append(Weapon(MACHINE_GUN, data.figures.machine_gun, frozenset()))
        self.range = max([weapon.range for weapon in self.weapons], default=0)


class TeamType:
    def __init__(self, id: str, kind: Kind) -> None:
        self.id = id
        self.kind = kind


class PlatoonType:
    """`rank` orders a company's platoons (1.4). An observer's `battery` is its platoon's id."""

    def __init__(
        self, id: str, name: str, role: str, rank: int, kinds: list[Kind], battery: str = ""
    ) -> None:
        self.id = id
        # The end of a detachment's id would only repeat its name.
        self.title = f"{id.partition('-')[0].removesuffix('HQ')} {name}"
        self.role = role
        self.rank = rank
        self.battery = battery
        self.teams = [TeamType(f"{id}.{n}", kind) for n, kind in enumerate(kinds, 1)]
        self.artillery = role == PLATOON and any(kind.bombardment is not None for kind in kinds)


class CompanyType:
    """A company of the force list (15.1), as one scenario fields it."""

    def __init__(
        self, index: int, item: CompanyData, force: Force, data: BattleData, kinds: dict[str, Kind]
    ) -> None:
        training = data.training[item.training]
        self.index = index
        self.id: str = item.id
        self.title = f"{item.id} {item.name}"
        self.data = item
        self.force = force
        self.nation = data.nations[item.nation]
        self.side: str = self.nation.side
        self.skill: int = training.skill
        self.base_score: int = training.base_score
        self.motivation: int = data.motivation[item.motivation]
        # 13.2
        self.command: int = (data.training["conscript"] if item.bunch_up else training).command
        staff = [kinds[key] for key in expand(item.hq)]
        self.platoons = [PlatoonType(f"{item.id}HQ", "HQ", HQ, 0, staff)]
        for letter, teams in sorted(item.platoons.items()):
            if force.platoons is None or letter in force.platoons:
                self._add(item.id + letter, [kinds[key] for key in expand(teams)], kinds)
        # Only the platoons that the scenario lists count for its morale (15.4).
        self.strength = len([each for each in self.platoons if each.role == PLATOON])

    def _add(self, id: str, teams: list[Kind], kinds: dict[str, Kind]) -> None:
        rank = len(self.platoons)
        self.platoons.append(PlatoonType(id, teams[0].name, PLATOON, rank, teams))
        if self.platoons[-1].artillery:
            observer = [kinds["Observer"]]
            self.platoons.append(
                PlatoonType(f"{id}-obs", "observer", OBSERVER, rank + 1, observer, id)
            )


class FlightType:
    def __init__(self, item: FlightData, data: BattleData) -> None:
        self.id: str = item.id
        self.side: str = item.side
        self.turn: int = item.turn
        self.key: str = item.aircraft
        self.aircraft = data.aircraft[item.aircraft]
        self.title = f"{item.name} Flight ({self.aircraft.name})"


class Book:
    def __init__(self, data: BattleData) -> None:
        self.data = data
        self.figures = data.figures
        self.kinds = {key: Kind(key, data) for key in data.teams}
        listed = {company.id: company for company in data.companies}
        self.companies = [
            CompanyType(n, listed[force.company], force, data, self.kinds)
            for n, force in enumerate(data.forces)
        ]
        self.flights = [FlightType(flight, data) for flight in data.flights]
        self.platoons = {each.id: each for company in self.companies for each in company.platoons}
        self.teams = {team.id: team for each in self.platoons.values() for team in each.teams}
        self.turns = {turn.number: turn for turn in _turns(data)}
        self.played = [n for n in self.turns if data.turns[0] <= n <= data.turns[1]]
        self.demolition = ""  # The id of the demolition team's detachment (13.4).
        if data.demolition:
            self.demolition = f"{data.demolition.platoon}-demo"
            self._detach(self.demolition, "demolition team", DEMOLITION)
        prizes = [
            team
            for company in self.companies
            for platoon in company.platoons
            for team in platoon.teams
            if company.side == ALLIES and team.kind.armoured and team.kind.fighting
        ]
        for n in range(1, len(prizes) + 1):
            self._detach(f"K{n}", "captured vehicle", CAPTURED)

    def _detach(self, id: str, name: str, role: str) -> None:
        self.platoons[id] = PlatoonType(id, name, role, 100 + len(self.platoons), [])

    def after(self, turn: int, turns: int = 1) -> int:
        """Return the number of the turn so many later, or NEVER if it is not played."""
        later = [n for n in self.played if n > turn]
        return later[turns - 1] if len(later) >= turns else NEVER


def _turns(data: BattleData) -> list[Turn]:
    timetable, turns = data.timetable, []
    for index, period in enumerate(timetable.periods):
        first, last = period.turns
        for n in range(first, last + 1):
            days, hour = divmod(period.hour + (n - first) * timetable.hours, 24)
            wet = n in timetable.wet
            turns.append(Turn(n, index, n == first, period.night, wet, period.day + days, hour))
    return turns
