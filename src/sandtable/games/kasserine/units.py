"""Teams, platoons and armies in play."""

from typing import Final

from sandtable.engine.lattice import NOWHERE
from sandtable.games.kasserine.ledger.book import PlatoonType, TeamType
from sandtable.games.kasserine.ledger.entries import Company
from sandtable.games.kasserine.orders import FIRING_FREELY, HOLDING, Adjustment

# Where a team is.
TABLE: Final = "table"
CARRIED: Final = "carried"
REAR: Final = "rear"
OFF: Final = "off"  # Off-table artillery, whose point is where it measures from (7.7).
DUE: Final = "due"  # It has yet to be deployed or to arrive.
GONE: Final = "gone"


class Team:
    """`moved` to `spent` say what it has done since its side's latest turn began."""

    def __init__(self, type: TeamType, platoon: "Platoon") -> None:
        self.type = type
        self.id = type.id
        self.kind = type.kind
        self.platoon = platoon
        self.place = DUE
        self.at = NOWHERE
        self.facing = 0  # 3.5
        self.bank = 0  # The only bank on which it can be until it takes the bridge, or 0 for any.
        self.carrier = ""
        self.bailed = False
        self.bogged = False
        self.dug_in = False
        self.flash = -2  # The player turn in which it last shot (11.1).
        self.moved = False
        self.dug = False
        self.shot = False
        self.assaulted = False
        self.spent = False  # It gapped or spotted, and so cannot shoot.
        self.flak = False  # It has fired at a flight in this player turn.

    def copy(self, platoon: "Platoon") -> "Team":
        twin = Team(self.type, platoon)
        twin.place, twin.at, twin.facing = self.place, self.at, self.facing
        twin.carrier, twin.bailed, twin.bogged = self.carrier, self.bailed, self.bogged
        twin.dug_in, twin.flash, twin.moved = self.dug_in, self.flash, self.moved
        twin.dug, twin.shot, twin.assaulted = self.dug, self.shot, self.assaulted
        twin.spent, twin.flak, twin.bank = self.spent, self.flak, self.bank
        return twin

    def is_active(self) -> bool:
        return not self.bailed and not self.bogged  # 2.1

    def is_pinned(self) -> bool:
        return self.platoon.pinned and not self.kind.armoured  # 6.8

    def with_passengers(self) -> list["Team"]:
        return [*self.platoon.passengers(self), self] if self.kind.transport else [self]

    def free_to_cross(self) -> None:
        """Let it be put down on either bank, as it may after the bridge or off the table."""
        for team in self.with_passengers():
            team.bank = 0

    def command_distance(self, vehicle_bonus: int) -> int:
        return self.platoon.company.type.command + (vehicle_bonus if self.kind.vehicle else 0)


class Platoon:
    """A platoon or a detachment, with its surviving teams in order."""

    def __init__(self, type: PlatoonType, company: Company) -> None:
        self.type = type
        self.id = type.id
        self.company = company
        self.side = company.type.side
        self.teams: list[Team] = []
        self.destroyed = 0  # Fighting teams.
        self.pinned = False
        self.order = HOLDING
        self.fire = FIRING_FREELY
        self.adjustments: tuple[Adjustment, ...] = ()
        self.entry = NOWHERE  # Where its player wants it to arrive.
        self.contact = False  # It had an enemy in sight when its last turn began (16.8).
        self.ranged = NOWHERE  # The point that it last ranged in on (7.5),
        self.ranged_turn = 0  # and when.
        # Since its side's latest turn began:
        self.went = False  # Its Movement step is over.
        self.doubled = False
        self.laboured = False  # It dug in, gapped or bombarded, which bars an extra move.
        self.assault = ""  # The platoon on which it declared an assault.
        self.charged = False
        self.fired = False
        self.hurried = False  # It has tried for an extra move.
        # In this player turn or step:
        self.vision = 0  # Inches at night, once rolled.
        self.hits = 0
        self.shaken = False  # A fighting team was destroyed or bailed.
        self.scouted = False

    def copy(self, company: Company) -> "Platoon":
        twin = Platoon(self.type, company)
        twin.teams = [team.copy(twin) for team in self.teams]
        twin.destroyed, twin.pinned, twin.order = self.destroyed, self.pinned, self.order
        twin.fire, twin.adjustments, twin.entry = self.fire, self.adjustments, self.entry
        twin.contact, twin.ranged, twin.ranged_turn = self.contact, self.ranged, self.ranged_turn
        twin.went, twin.doubled, twin.laboured = self.went, self.doubled, self.laboured
        twin.assault, twin.charged, twin.fired = self.assault, self.charged, self.fired
        twin.hurried, twin.vision, twin.hits = self.hurried, self.vision, self.hits
        twin.shaken, twin.scouted = self.shaken, self.scouted
        return twin

    def named(self) -> str:
        """Return what stands for it in the text of an event."""
        return f"{{{self.id}}}"

    def placed(self, place: str) -> list[Team]:
        return [team for team in self.teams if team.place == place]

    def on_table(self) -> list[Team]:
        return [team for team in self.teams if team.place == TABLE]

    def active(self) -> list[Team]:
        """Return its active teams on the table. The first is its guide (16.3)."""
        return [t for t in self.teams if t.place == TABLE and not t.bailed and not t.bogged]

    def can_move(self) -> bool:
        """Say whether it has a team that could move, or climb out of a bogged transport."""
        return bool(self.active() or self.placed(CARRIED))

    def fighting(self) -> list[Team]:
        return [team for team in self.teams if team.kind.fighting]

    def leader(self) -> Team | None:
        for team in self.teams:
            if team.kind.fighting:
                return team
        return None

    def passengers(self, transport: Team) -> list[Team]:
        return [team for team in self.teams if team.carrier == transport.id]

    def is_due(self) -> bool:
        return bool(self.teams) and self.teams[0].place == DUE

    def is_off_table(self) -> bool:
        return bool(self.teams) and self.teams[0].place == OFF

    def point(self) -> int:
        """Return where its guide stands, or else its first team, or NOWHERE."""
        teams = self.active() or self.on_table() or self.placed(OFF)
        return teams[0].at if teams else NOWHERE

    def rank(self) -> tuple[int, int]:
        return self.company.type.index, self.type.rank


class Army:
    def __init__(self, side: str) -> None:
        self.side = side
        self.platoons: list[Platoon] = []  # Those in play, in the order of 1.4.
        self.held = 0  # The points on which its teams stand.
        self.smoke: frozenset[int] = frozenset()
        self.asks: tuple[str, ...] = ()  # What its player wants to be prompted for.
        self.alerts: tuple[str, ...] = ()  # What has happened since its last turn began (16.8).

    def alert(self, reason: str) -> None:
        if reason not in self.alerts:
            self.alerts = (*self.alerts, reason)
