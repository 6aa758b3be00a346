"""What a study counts of a game besides its score: its units' deeds, and where they die."""

from collections.abc import Sequence
from typing import Final, Generic, NamedTuple

from mypy_extensions import mypyc_attr

from sandtable.engine.actions import Action
from sandtable.engine.events import Event
from sandtable.engine.game import Game
from sandtable.engine.parts import Part
from sandtable.engine.rules import P
from sandtable.engine.sketch import Point, Sketch

# Credit is counted in parts of this, so that sums are whole and the same in any order.
WHOLE: Final = 2520


class Service(NamedTuple):
    """One unit's game. Units of one name are added up. `caused` and `points` are in WHOLEs."""

    side: str
    name: str
    survived: bool
    strength: int
    lost: int
    caused: int
    points: int


class Terms(NamedTuple):
    """The words in which a report gives a game's figures."""

    length: str = "actions"
    strength: str = ""  # What a unit's losses are counted in.
    deaths: str = ""  # What the map counts.
    credit: str = ""  # How a unit is credited with losses and points.


def share(credits: dict[str, int], units: Sequence[str], amount: int) -> None:
    """Divide an amount equally among some units."""
    for unit in units:
        credits[unit] = credits.get(unit, 0) + amount // len(units)


@mypyc_attr(allow_interpreted_subclasses=True)
class Count(Generic[P]):
    """Follows one game from its first decision. It must never change how the game goes."""

    def __init__(self, game: Game, position: P) -> None:
        self.game = game
        self.position = position  # A seeded game is played in place.
        self.caused: dict[str, int] = {}  # By unit id, in WHOLEs.
        self.points: dict[str, int] = {}
        self.deaths: list[tuple[str, str]] = []  # Whose each was, and the name of its place.

    def play(self, action: Action) -> None:
        self.game.apply(action)

    def watch(self, action: Action) -> list[Event]:
        """Play an action and return its events, which costs far less than the game's history."""
        position = self.position
        position.watched = True
        self.game.apply(action)
        events = position.events
        position.watched, position.events = False, []
        return events

    def service(
        self, id: str, side: str, name: str, survived: bool, strength: int, left: int
    ) -> Service:
        caused, points = self.caused.get(id, 0), self.points.get(id, 0)
        return Service(side, name, survived, strength, strength - left, caused, points)

    def finish(self) -> list[Service]:
        """Count what the last position shows, and return each unit that took part."""
        return []


@mypyc_attr(allow_interpreted_subclasses=True)
class Census(Part[P]):
    """The methods that take a position are given the last one of a game."""

    def terms(self) -> Terms:
        return Terms()

    def count(self, game: Game, position: P) -> Count[P]:
        return Count(game, position)

    def length(self, position: P, actions: int) -> int:
        return actions

    def roles(self, position: P) -> dict[str, str]:
        """Return two roles that either side may have, always in one order, with who had each."""
        return {}

    def forces(self, position: P) -> dict[str, str]:
        """Return the name of each side's force, if that changes from game to game."""
        return {}

    def gauges(self, position: P) -> dict[str, int]:
        """Return any other figures, by title, whose distributions a report should show."""
        return {}

    def findings(self, position: P) -> list[str]:
        """Return facts about the ending whose frequency a designer would want to know."""
        return []

    def sketch(self) -> Sketch | None:
        """Return the terrain on which deaths are drawn."""
        return None

    def locate(self, place: str) -> tuple[Point, str]:
        """Return where the place of a death lies on the sketch, and what players call it."""
        return (0.0, 0.0), place
