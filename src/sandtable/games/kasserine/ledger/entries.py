"""The ledger, and what it keeps of each company and flight."""

from typing import Final

from mypy_extensions import mypyc_attr

from sandtable.engine.dice import Dice
from sandtable.engine.events import Roll
from sandtable.engine.rules import Position
from sandtable.engine.sides import ALLIES, opponent
from sandtable.games.kasserine.ledger.book import Book, CompanyType, FlightType, Turn
from sandtable.games.kasserine.ledger.rolls import Check, credit, throw

# A company's state in a night (11.3).
WAITING: Final = "waiting"
MOVING: Final = "moving"
STOPPED: Final = "stopped"
# A flight's fight, when it is not the number of one (10.2).
UNPAIRED: Final = 0
KEPT_OUT: Final = -1
CONTESTED: Final = "contested"


class Company:
    def __init__(self, type: CompanyType) -> None:
        self.type = type
        self.arrived = False
        self.broken = False
        self.hq = len(type.platoons[0].teams)  # Its HQ teams that survive.
        self.lost = 0  # Its platoons that have broken.
        self.night = WAITING
        self.failures = 0
        self.tested = False  # It has taken this turn's night test,
        self.organised = False  # and may move.
        self.used = False  # In this period,
        self.run: int = type.force.used  # and in so many in a row before it.
        self.exhausted = False
        self.resting = False
        self.rests_next = False  # It is to rest in the coming period.

    def copy(self) -> "Company":
        twin = Company(self.type)
        twin.arrived, twin.broken, twin.hq = self.arrived, self.broken, self.hq
        twin.lost, twin.night, twin.failures = self.lost, self.night, self.failures
        twin.tested, twin.organised, twin.used = self.tested, self.organised, self.used
        twin.run, twin.exhausted, twin.resting = self.run, self.exhausted, self.resting
        twin.rests_next = self.rests_next
        return twin


class Flight:
    def __init__(self, type: FlightType, planes: int) -> None:
        self.type = type
        self.planes = planes
        self.ready = type.turn  # The next turn in which it is available.
        self.aloft = False  # It appeared this turn, and has yet to make its ground attack.
        self.fight = UNPAIRED
        self.fired = 0  # Its planes that have attacked in that fight.

    def copy(self) -> "Flight":
        twin = Flight(self.type, self.planes)
        twin.ready, twin.aloft = self.ready, self.aloft
        twin.fight, twin.fired = self.fight, self.fired
        return twin


@mypyc_attr(allow_interpreted_subclasses=True)
class Ledger(Position):
    """All of a battle that can be written down without measuring."""

    def __init__(self, book: Book, night_stop: str, dice: Dice) -> None:
        super().__init__(dice)
        self.book = book
        self.figures = book.figures
        self.night_stop = night_stop
        self.turn = 0  # Until the first turn begins.
        self.night = False
        self.side = ALLIES  # Whose player turn or deployment it is.
        self.companies: list[Company] = []
        self.flights: list[Flight] = []
        self.bridge = True
        self.demolition = False  # A team is in place to blow it,
        self.demolition_turn = 0  # and last tried in this turn.
        self.prizes: dict[str, str] = {}  # Each abandoned vehicle's captor, or "".
        self.holders: dict[str, str] = {}  # The last side to hold each objective.
        self.contested: list[str] = []
        self.beaten: list[str] = []  # Sides with nothing left.

    def open(self) -> None:
        """Write in the forces and objectives as they are before the battle."""
        self.companies = [Company(company) for company in self.book.companies]
        self.flights = [Flight(flight, self.figures.planes) for flight in self.book.flights]
        self.holders = dict.fromkeys(self.book.data.objectives, ALLIES)

    def copy_into(self, twin: "Ledger") -> None:
        twin.to_act, twin.legal = self.to_act, self.legal
        twin.turn, twin.night, twin.side = self.turn, self.night, self.side
        twin.companies = [company.copy() for company in self.companies]
        twin.flights = [flight.copy() for flight in self.flights]
        twin.bridge, twin.demolition = self.bridge, self.demolition
        twin.demolition_turn = self.demolition_turn
        twin.prizes, twin.holders = self.prizes.copy(), self.holders.copy()
        twin.contested, twin.beaten = self.contested.copy(), self.beaten.copy()

    def now(self) -> Turn:
        return self.book.turns[self.turn or self.book.played[0]]

    def company(self, id: str) -> Company:
        return {company.type.id: company for company in self.companies}[id]

    def flight(self, id: str) -> Flight:
        return {flight.type.id: flight for flight in self.flights}[id]

    def tell(
        self, kind: str, side: str, text: str, rule: str, *rolls: Roll, **shown: object
    ) -> None:
        if self.watched:
            # A mine is told of its victim, and any other attack of whoever makes it.
            credit(rolls, opponent(side) if kind == "mine" else side)
            super().tell(kind, side, text, rule, *rolls, **shown)

    def test(self, test: Check, rule: str, side: str, who: str, passes: str, fails: str) -> bool:
        """Roll one check, and tell what `who` does."""
        rolls: list[Roll] = []
        passed = throw(self.dice, rule, test, 1, "Test", rolls) > 0
        self.tell("test", side, f"{who} {passes if passed else fails}.", rule, *rolls)
        return passed
