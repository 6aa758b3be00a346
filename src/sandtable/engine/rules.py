"""What a game gives the engine: its positions, its scenarios and its entry point."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from mypy_extensions import mypyc_attr

from sandtable.engine.actions import Action
from sandtable.engine.dice import Dice
from sandtable.engine.errors import IllegalAction, unknown
from sandtable.engine.events import Event, Roll
from sandtable.engine.jsonish import Json
from sandtable.engine.options import Chooser, Options
from sandtable.engine.points import ScoreLine


@mypyc_attr(allow_interpreted_subclasses=True)
class Position:
    """Plain data that holds all of one moment, waiting on one side's decision."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.to_act: str | None = None  # None when the game is over.
        self.legal: list[Action] = []  # Replaced, never changed, so copies share it.
        self.watched = False  # Rules make events only for a watched position.
        self.events: list[Event] = []

    def copy(self, dice: Dice) -> "Position":
        """Return an unwatched copy that rolls these dice."""
        raise NotImplementedError

    def tell(
        self, kind: str, side: str, text: str, rule: str, *rolls: Roll, **shown: object
    ) -> None:
        """Emit an `Event`, if anyone is watching."""
        if self.watched:
            self.events.append(Event(kind, side, text, rule, rolls, shown))


class Routine(NamedTuple):
    """A kind of decision that a player may leave to a standing instruction."""

    name: str
    label: str
    stages: tuple[str, ...]  # Where it comes up, as `Scenario.stage` names them.
    decline: str = ""  # The verb that says no to it, if one does.


P = TypeVar("P", bound=Position)


@mypyc_attr(allow_interpreted_subclasses=True)
class Scenario(Generic[P]):
    """A game's rules applied to one scenario's data. All games of it share one of these."""

    def __init__(self, ruleset: "Ruleset", source: str) -> None:
        data = json.loads(source)
        self.ruleset = ruleset
        self.source = source  # The scenario's data, as JSON.
        self.id: str = data["id"]
        self.title: str = data["title"]
        self.number: int = data.get("number", 0)
        self.summary: str = data.get("summary", "")
        self.action_count = 0
        self.parts: dict[str, Any] = {}  # See parts.py.
        self.resolve: Callable[[Options], Options] = lru_cache(256)(self._resolve)

    def __repr__(self) -> str:
        return f"<Scenario {self.id}>"

    def _resolve(self, given: Options, random: Random | None = None) -> Options:
        chooser = Chooser(given, random)
        self.ask(chooser)
        return chooser.finish()

    def ask(self, chooser: Chooser) -> None:
        """Ask for each option. Override this if describing the forces in `choose` is slow."""
        self.choose(chooser)

    def choose(self, chooser: Chooser) -> Json:
        """Ask for each option, and return what a page shows of the forces they give."""
        return {}

    def drawn(self, given: Options, random: Random | None) -> dict[str, str]:
        """Return every option, with those not given drawn at random, or else at their defaults."""
        return dict(self._resolve(given, random))

    def start(self, options: Options, dice: Dice, watched: bool) -> P:
        """Return the position at the first decision."""
        raise NotImplementedError

    def play(self, position: P, action: Action) -> None:
        """Carry out a legal action, and go on to the next real decision."""
        raise NotImplementedError

    def read(self, position: P, text: str) -> Action:
        """Return the legal but unlisted action that `text` means, or raise `IllegalAction`."""
        raise IllegalAction(unknown("action", text, [action.text for action in position.legal]))

    def scores(self, position: P) -> dict[str, int]:
        raise NotImplementedError

    def raw_scores(self, position: P) -> dict[str, int]:
        """Return the scores before any cap on their total."""
        return self.scores(position)

    def score_sheet(self) -> list[ScoreLine]:
        """Return the ways to score, for a campaign that plays this on a real table."""
        return []

    def listing(self, position: P) -> Json:
        """Return what to add to, or replace in, a game's line in the list of saved games."""
        return {}

    def routines(self) -> list[Routine]:
        """Return the decisions that would hold up slow play, such as those made out of turn."""
        return []

    def stage(self, position: P) -> str:
        """Return the name of the present decision, by which its routine is found."""
        return ""

    def routine(self, position: P) -> Routine | None:
        stage = self.stage(position)
        return next((each for each in self.routines() if stage in each.stages), None)

    def is_setting_up(self, position: P) -> bool:
        """Say whether these are the decisions that a player may hand to the computer."""
        return False

    def faults(self, position: P) -> list[str]:
        """Return the invariants that the position breaks."""
        return []

    def save(self, position: P) -> Json:
        raise NotImplementedError

    def restore(self, options: Options, saved: Json, dice: Dice) -> P:
        """Return a saved position, or raise `RecordError`."""
        raise NotImplementedError

    def map(self) -> Json:
        """Return what a screen needs to draw the empty map."""
        return {}

    def scenery(self, position: P) -> Json:
        """Return what a screen needs that stays the same for the whole game."""
        return {"title": self.title}

    def board(self, position: P) -> Json:
        """Return what lies on the table, with no nulls. Records hold its diffs."""
        raise NotImplementedError

    def decision(self, position: P, side: str | None) -> Json:
        """Return the `prompt`, this side's `actions` and whatever explains them."""
        raise NotImplementedError

    def preview(self, position: P, text: str) -> Json:
        """Return what a screen may show of a legal action before it is played. It rolls no die."""
        return {}

    def measure(self, position: P, start: str, end: str) -> Json:
        """Return what lies between two places or, with no end, what is hidden from the first."""
        return {}

    def scripted(self, position: P, random: Random) -> Action:
        """Return the choice of the game's own computer player."""
        raise NotImplementedError

    def reference(self) -> Mapping[str, str]:
        """Return the Markdown tables that the rulebook takes from the data, by name."""
        return {}


class AidKind:
    """An aid for a real table. It starts from any of `scenarios`, by default the first.

    `build` takes that scenario and the aid's own source, and returns its `AidRules`.
    """

    def __init__(
        self,
        name: str,
        title: str,
        summary: str,
        scenarios: tuple[str, ...],
        build: Callable[["AidKind", Scenario[Any], str], Scenario[Any]],
    ) -> None:
        self.name = name
        self.title = title
        self.summary = summary
        self.scenarios = scenarios
        self.build = build


class Ruleset:
    """What a `sandtable.games` entry point names.

    `folder` holds `rules.md`, `static/`, the data that all scenarios share in
    `data/*.toml`, and the scenarios in `data/scenarios/`. `revision` rises with
    each change to the rules or to the events and boards that they make.
    """

    def __init__(
        self,
        name: str,
        title: str,
        scale: str,
        summary: str,
        revision: int,
        folder: Path,
        build: Callable[["Ruleset", str], Scenario[Any]],
        largest_die: int = 6,
        aids: tuple[AidKind, ...] = (),
    ) -> None:
        self.name = name
        self.title = title
        self.scale = scale
        self.summary = summary
        self.revision = revision
        self.folder = folder
        self.build = build
        self.largest_die = largest_die
        self.aids = {aid.name: aid for aid in aids}
