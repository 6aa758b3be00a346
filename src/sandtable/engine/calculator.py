"""The odds calculator: the kinds of question that a game answers, and the shape of an answer."""

import os
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from sandtable.engine import catalogue
from sandtable.engine.dice import Dice
from sandtable.engine.errors import IllegalAction, NeedDice, OptionError
from sandtable.engine.jsonish import Json
from sandtable.engine.odds import outcome
from sandtable.engine.parts import Part, part
from sandtable.engine.queries import Choice, Query, matched
from sandtable.engine.rules import P, Scenario

H = TypeVar("H", bound=Hashable)


class Distribution(NamedTuple):
    """The chance of each count, or of each named result. They add up to 1."""

    label: str
    chances: Mapping[Any, Fraction]

    @property
    def mean(self) -> Fraction | None:
        """Named results have none."""
        if not all(isinstance(key, int) for key in self.chances):
            return None
        return sum([count * chance for count, chance in self.chances.items()], Fraction(0))

    def json(self) -> Json:
        mean = self.mean
        return {
            "label": self.label,
            "outcomes": [outcome(str(key), chance) for key, chance in self.chances.items()],
            "mean": None if mean is None else {"value": float(mean), "exact": str(mean)},
        }


class Chance(NamedTuple):
    label: str
    chance: Fraction
    rule: str = ""

    def json(self) -> Json:
        return {**outcome(self.label, self.chance), "rule": self.rule}


class Modifier(NamedTuple):
    label: str
    value: str
    rule: str


class Odds(NamedTuple):
    """`headline` is the chance that matters most, and `also` holds others worth knowing."""

    title: str
    throw: str
    headline: Chance
    distributions: Sequence[Distribution]
    modifiers: Sequence[Modifier]
    also: Sequence[Chance] = ()

    def json(self) -> Json:
        return {
            "title": self.title,
            "throw": self.throw,
            "headline": self.headline.json(),
            "distributions": [each.json() for each in self.distributions],
            "modifiers": [each._asdict() for each in self.modifiers],
            "also": [each.json() for each in self.also],
        }


class Question(NamedTuple):
    """`answer` asks for all its options before it raises `IllegalAction` for what cannot be."""

    title: str
    answer: Callable[[Query], Odds]


class Calculator(Part[P]):
    def questions(self) -> dict[str, Question]:
        """Return each kind of question by name. The first is the default."""
        return {}


def counts(label: str, chances: Sequence[Fraction]) -> Distribution:
    """Return the distribution of a count, from the chance of none, of one and so on."""
    return Distribution(label, dict(enumerate(chances)))


def grouped(chances: Mapping[H, Fraction], key: Callable[[H], int]) -> dict[int, Fraction]:
    """Return the chance of each count that `key` reads from a result, with none left out."""
    found = dict.fromkeys(range(max(map(key, chances)) + 1), Fraction(0))
    for result, chance in chances.items():
        found[key(result)] += chance
    return found


def enumerated(play: Callable[[Dice], H]) -> dict[H, Fraction]:
    """Return the chance of each result of a short piece of play, by trying every throw."""
    found: dict[H, Fraction] = defaultdict(Fraction)
    throws: list[tuple[tuple[int, ...], int]] = [((), 1)]
    while throws:
        faces, ways = throws.pop()
        try:
            found[play(Dice(b"", 0, faces))] += Fraction(1, ways)
        except NeedDice as need:
            throws += [((*faces, face), ways * need.sides) for face in range(need.sides, 0, -1)]
    return dict(found)


def modifiers_of(factors: Sequence[Json]) -> list[Modifier]:
    return [Modifier(each["label"], each["value"], each["rule"]) for each in factors]


def from_card(card: Json, *distributions: Distribution) -> Odds:
    """Return the odds card that play shows. With no distributions, its outcomes are the one."""

    def chance(each: Json) -> Chance:
        return Chance(each["label"], Fraction(each["exact"]), each.get("rule", ""))

    results = {each["label"]: Fraction(each["exact"]) for each in card["outcomes"]}
    return Odds(
        card["title"],
        card["throw"],
        chance(card["headline"]),
        list(distributions or [Distribution("Result", results)]),
        modifiers_of(card["factors"]),
        [chance(each) for each in card["also"]],
    )


def percent(chance: float) -> str:
    """Never round a chance to impossible or to certain."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 else f"{chance:.1%}"


def questions(scenario: Scenario[Any]) -> dict[str, Question]:
    return part(scenario, Calculator).questions()


class Asked:
    """One question put to a scenario. It has `odds`, or else a `refusal` that says why not."""

    def __init__(self, scenario: Scenario[Any], kind: str, query: Query) -> None:
        self.scenario = scenario
        self.query = query
        self.questions = questions(scenario)
        if not self.questions:
            raise OptionError(f"{scenario.ruleset.title} has no odds calculator.")
        kinds = [Choice(name, each.title, name) for name, each in self.questions.items()]
        self.kind = matched("kind of roll", kind, kinds).item if kind else kinds[0].item
        self.odds: Odds | None = None
        self.refusal = IllegalAction("")
        try:
            self.odds = self.questions[self.kind].answer(query)
        except IllegalAction as refusal:
            self.refusal = refusal
        query.finish()

    def answer(self) -> Odds:
        if self.odds is None:
            raise self.refusal
        return self.odds

    def json(self) -> Json:
        return {
            "scenario": self.scenario.id,
            "kind": self.kind,
            "options": self.query.values(),
            **self.answer().json(),
            "rulebook": f"/rules/{self.scenario.ruleset.name}",
        }


def offered_scenario(name: str) -> Scenario[Any]:
    """Return a scenario by its id, or a game's first by the game's name. Never takes a path."""
    # A game's name needs neither the other games nor the user's shelf to be loaded.
    own = [catalogue.shipped(id) for id in catalogue.shipped_ids() if id.startswith(f"{name}/")]
    if exact := min(own, key=lambda each: each.number) if own else catalogue.lookup(name):
        return exact
    offered = catalogue.offered()
    firsts = {each.ruleset.name: each for each in reversed(offered)}
    choices = [Choice(game, each.ruleset.title, each) for game, each in sorted(firsts.items())]
    choices += [Choice(each.id, each.title, each) for each in offered]
    found: Scenario[Any] = matched("game or scenario", name, choices).item
    return found


def any_scenario(name: object) -> Scenario[Any]:
    """Like `offered_scenario`, but a path or a scenario itself will do."""
    if isinstance(name, Scenario):
        return name
    text = str(name)
    # Unlike Path.exists, this takes any text at all.
    is_path = os.path.exists(text) and text not in catalogue.rulesets()  # noqa: PTH110
    if is_path or isinstance(name, os.PathLike) or ".toml" in text.lower():
        return catalogue.find(name)
    return offered_scenario(text)


def odds(game: object, kind: str = "", /, **options: object) -> Odds:
    """Return the exact odds of one roll. `game` is a game's name, a scenario's id or a path."""
    return Asked(any_scenario(game), str(kind), Query(options)).answer()
