"""What a study is to play. Nothing else has any bearing on its results."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any, Final

from sandtable.bots import SEARCHES, STRATEGIES
from sandtable.engine import catalogue
from sandtable.engine.errors import OptionError, unknown
from sandtable.engine.jsonish import dump
from sandtable.engine.options import Options
from sandtable.engine.rules import Scenario
from sandtable.engine.sides import SIDES
from sandtable.studies.figures import changed
from sandtable.studies.simulation import Series

MOST_GAMES: Final = 10_000_000
MOST_SCENARIOS: Final = 50
PLAYOUTS: Final = 100  # For a search player whose only limit is the clock, which never repeats.
TRIAL_DRAWS: Final = 12


@dataclass(frozen=True)
class Variant:
    """How the second game of each pair differs from the first."""

    options: Options = ()
    figures: Sequence[str] = ()
    scenarios: Sequence[Scenario[Any]] = ()  # One in place of each of the study's own.
    origin: str = ""  # What the user called those.


@dataclass(frozen=True)
class Arm:
    series: Series
    changes: tuple[str, ...]  # In words: a baseline's from its file, a variant's from the baseline.


@dataclass(frozen=True)
class Study:
    """Each subject is a scenario's baseline and any variant, and has `games` games of each."""

    subjects: tuple[tuple[Arm, ...], ...]
    games: int

    @property
    def rounds(self) -> int:
        """A round is one seed's game of a subject, or its pair of games."""
        return self.games * len(self.subjects)

    @property
    def arms(self) -> int:
        return len(self.subjects[0])

    def title(self) -> str:
        scenarios = [subject[0].series.scenario() for subject in self.subjects]
        games = dict.fromkeys(each.ruleset.title for each in scenarios)
        covered = f"{len(scenarios)} scenarios" if scenarios[1:] else scenarios[0].title
        return f"{', '.join(games)}: {covered}"

    def json(self) -> str:
        return dump(asdict(self))

    def fingerprint(self) -> str:
        """Return a name that only the very same study, on the same rules, can have."""
        digest = sha256(self.json().encode())
        for subject in self.subjects:
            digest.update(edition(subject[0].series.scenario()).encode())
        for name in self.subjects[0][0].series.players.values():
            if os.path.isfile(own := name.rpartition(":")[0]):  # noqa: PTH113
                digest.update(Path(own).read_bytes())
        return digest.hexdigest()[:16]


def only_built_in(players: Iterable[str]) -> None:
    """A server must refuse any other name, which could be that of Python code to run."""
    for name in players:
        if name not in STRATEGIES:
            raise OptionError(unknown("computer player", name, STRATEGIES))


def from_json(text: str) -> Study:
    """Return a study that a server stored. Its data folder may have come from anywhere."""

    def arm(series: dict[str, Any], changes: list[str]) -> Arm:
        only_built_in(series["players"].values())
        options = tuple((name, value) for name, value in series["options"])
        return Arm(replace(Series(**series), options=options), tuple(changes))

    data = json.loads(text)
    subjects = tuple(tuple(arm(**each) for each in subject) for subject in data["subjects"])
    return Study(subjects, data["games"])


@cache
def version() -> str:
    from importlib import metadata

    return metadata.version("sandtable")


def edition(scenario: Scenario[Any]) -> str:
    ruleset = scenario.ruleset
    return f"Sandtable {version()} with revision {ruleset.revision} of {ruleset.title}"


def spread(names: Sequence[str]) -> list[str]:
    """Replace each game's name with the ids of the scenarios that come with it."""
    ids: list[str] = []
    for name in names:
        shipped = catalogue.scenarios() if name in catalogue.rulesets() else []
        ids += [each.id for each in shipped if each.ruleset.name == name] or [name]
    return list(dict.fromkeys(ids))


def rivals(names: Sequence[str], against: str) -> list[Scenario[Any]]:
    """Return another scenario for each: the one named, or itself under a game's house rules."""
    from sandtable.engine.drafts.loading import EVERY, draft_at

    base = draft_at(Path(against)).own.get("base") if os.path.isfile(against) else None  # noqa: PTH113
    laid_over = str(base).endswith(EVERY)
    return [catalogue.find(f"{name}+{against}" if laid_over else against) for name in names]


def plan(
    scenarios: Sequence[Scenario[Any]],
    games: int,
    seed: int,
    players: Mapping[str, str],
    playouts: int | None = None,
    options: Options = (),
    figures: Sequence[str] = (),
    variant: Variant | None = None,
) -> Study:
    """Return a study, having refused whatever can be seen to be wrong before it starts."""
    if not 1 <= games <= MOST_GAMES:
        raise OptionError(f"A study plays 1 to {MOST_GAMES:,} games of each scenario.")
    if not 1 <= len(scenarios) <= MOST_SCENARIOS:
        raise OptionError(f"A study covers 1 to {MOST_SCENARIOS} scenarios.")
    budgets = [SEARCHES[name].playouts or PLAYOUTS for name in players.values() if name in SEARCHES]
    if playouts is None and budgets:
        playouts = max(budgets)
    seats = {side: players[side] for side in SIDES}
    subjects = []
    for n, given in enumerate(scenarios):
        scenario, changes = changed(given, figures)
        series = Series(scenario.source, seed, seats, options, playouts=playouts)
        arms = [Arm(series, tuple(changes))]
        if variant:
            other = changed(variant.scenarios[n], figures)[0] if variant.scenarios else scenario
            arms.append(_varied(series, other, variant))
        for arm in arms:
            _check(arm.series)
        subjects.append(tuple(arms))
    return Study(tuple(subjects), games)


def _varied(baseline: Series, scenario: Scenario[Any], variant: Variant) -> Arm:
    if scenario.ruleset is not baseline.scenario().ruleset:
        raise OptionError("A variant must be of the same game as the scenario it is compared with.")
    scenario, figures = changed(scenario, variant.figures)
    options = tuple(sorted(dict(baseline.options + variant.options).items()))
    series = replace(baseline, source=scenario.source, options=options)
    if series == baseline:
        raise OptionError(f"The variant is no different from {scenario.title} as it stands.")
    words = [variant.origin] if variant.origin else []
    words += [f"{name} = {value}" for name, value in variant.options]
    return Arm(series, (*words, *figures))


def _check(series: Series) -> None:
    series.seat(Random(0))
    scenario = series.scenario()
    scenario.resolve(series.options)
    try:
        for draw in range(TRIAL_DRAWS if series.options else 0):
            scenario.drawn(series.options, Random(draw))
    except OptionError as error:
        advice = "An option that belongs to one group needs that group to be set as well."
        raise OptionError(f"{error} {advice}") from None
