"""From a study's sums to its figures. The JSON file is this, and the report shows it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

from sandtable.bots import SEARCHES
from sandtable.engine.census import WHOLE, Census
from sandtable.engine.jsonish import Json
from sandtable.engine.parts import part
from sandtable.engine.sides import ALLIES, AXIS, SIDES
from sandtable.studies import verdicts
from sandtable.studies.counting import ARMS, DRAW, LEAD, LENGTH, WINS, Tally
from sandtable.studies.plan import Arm, Study, version
from sandtable.studies.statistics import holm, mean, mean_interval, share, sign_flip_test

FORMAT: Final = "sandtable-study"
RESULTS: Final = (*SIDES, DRAW)
CHANCE: Final = 0.05
UNIT_COLUMNS: Final = ("fielded", "survival", "strength", "lost", "caused", "points")


def _under(tally: Tally, *prefix: object) -> Tally:
    """Return the sums whose keys start so, in order and without that start."""
    size = len(prefix)
    return Counter({key[size:]: total for key, total in tally.items() if key[:size] == prefix})


def _by_label(tally: Tally, *prefix: object) -> Counter[Any]:
    return Counter(dict(sorted((label, n) for (label,), n in _under(tally, *prefix).items())))


def summarise(study: Study, tally: Tally) -> Json:
    scenarios = []
    for n, subject in enumerate(study.subjects):
        sums = [_under(tally, n, index) for index in range(len(subject))]
        baseline, *variants = [_arm(*each) for each in zip(subject, sums, strict=True)]
        for variant in variants:
            measures = list(_measures(baseline, variant, _under(sums[1], "change")))
            baseline.update(variant=variant, comparison={"measures": measures})
        scenarios.append(baseline)
    _judge([each["comparison"] for each in scenarios if "comparison" in each])
    series = study.subjects[0][0].series
    return {
        "format": FORMAT,
        "version": 1,
        "games": study.rounds,
        "wins": {result: sum(each["wins"][result] for each in scenarios) for result in RESULTS},
        "actions": sum(each["actions"] for each in scenarios),
        "seed": series.seed,
        "sandtable": version(),
        "players": series.players,
        "playouts": {s: series.playouts for s in SIDES if series.players[s] in SEARCHES},
        "verdict": verdicts.of_study(scenarios),
        "scenarios": scenarios,
    }


def _arm(arm: Arm, sums: Tally) -> Json:
    scenario, winners = arm.series.scenario(), _by_label(sums, "winner")
    games, contests = winners.total(), [_contest(SIDES, winners)]
    for rivals in sorted({key[:2] for key in _under(sums, "roles")}):
        contests.append(_contest(rivals, _by_label(sums, "roles", *rivals)))
    scores = {side: _by_label(sums, "score", side) for side in SIDES}
    camps, gauges = (sorted({key[0] for key in _under(sums, each)}) for each in ("death", "gauge"))
    return {
        "id": scenario.id,
        "title": scenario.title,
        "game": scenario.ruleset.name,
        "rules_revision": scenario.ruleset.revision,
        "options": dict(arm.series.options),
        "changes": list(arm.changes),
        "games": games,
        "wins": {result: winners[result] for result in RESULTS},
        "actions": sums["actions",],
        "verdict": verdicts.of_arm(contests),
        "contests": contests,
        "terms": part(scenario, Census).terms()._asdict(),
        "scores": {side: _distribution(scores[side]) for side in SIDES},
        LEAD: _distribution(_by_label(sums, "lead")),
        LENGTH: _distribution(_by_label(sums, "length")),
        "gauges": {name: _distribution(_by_label(sums, "gauge", name)) for name in gauges},
        "findings": {text: share(n, games) for text, n in _by_label(sums, "finding").items()},
        "grid": _grid(_under(sums, "forces")),
        "deaths": {camp: dict(_by_label(sums, "death", camp)) for camp in camps},
        "units": _units(_under(sums, "unit")),
    }


def _contest(rivals: Sequence[str], winners: Counter[str]) -> Json:
    games = winners.total()
    decided = {name: share(winners[name], games - winners[DRAW]) for name in rivals}
    return {
        "of_all": {name: share(winners[name], games) for name in (*rivals, DRAW)},
        "of_decided": decided,
        "verdict": verdicts.of_contest(decided),
    }


def _distribution(values: Mapping[int, int]) -> Json:
    counts = {str(value): times for value, times in values.items()}
    return {"mean": round(mean(values), 4), "counts": counts}


def _grid(sums: Tally) -> Json | None:
    """Return the Axis's share of the decided games for each pair of forces, and for each force."""

    def cell(axis: str | None, allies: str | None) -> Json:
        winners: Counter[str] = Counter()
        for (first, second, winner), times in sums.items():
            if axis in (first, None) and allies in (second, None):
                winners[winner] += times
        return {"games": winners.total(), **share(winners[AXIS], winners[AXIS] + winners[ALLIES])}

    rows, columns = (sorted({key[n] for key in sums}) for n in (0, 1))
    if not sums:
        return None
    return {
        "cells": {axis: {allies: cell(axis, allies) for allies in columns} for axis in rows},
        AXIS: {axis: cell(axis, None) for axis in rows},
        ALLIES: {allies: cell(None, allies) for allies in columns},
    }


def _units(sums: Tally) -> list[Json]:
    """Return each unit's means for one game in which it took part."""
    units = []
    for key in sorted({key[:3] for key in sums}, key=lambda key: (key[0] != AXIS, key)):
        fielded = sums[*key, "fielded"]
        totals: dict[str, float] = {
            "survival": sums[*key, "survived"],
            **{name: sums[*key, name] for name in ("strength", "lost")},
            **{name: sums[*key, name] / WHOLE for name in ("caused", "points")},
        }
        means = {name: round(total / fielded, 4) for name, total in totals.items()}
        units.append({"side": key[0], "force": key[1], "name": key[2], "fielded": fielded, **means})
    return units


def _measures(baseline: Json, variant: Json, sums: Tally) -> Iterator[Json]:
    for n, contest in enumerate(baseline["contests"]):
        rival = next(iter(contest["of_all"]))
        won = [arm["contests"][n]["of_all"] for arm in (baseline, variant)]
        means = [
            (each[rival]["count"] + each[DRAW]["count"] / 2) / baseline["games"] for each in won
        ]
        name = f"{verdicts.called(rival)}’s share of the wins"
        yield _measure(WINS, name, "percentage points", means, _by_label(sums, WINS, rival))
    for kind, name, unit in (
        (LEAD, "the Axis’s lead", "points"),
        (LENGTH, "the length of a game", baseline["terms"]["length"]),
    ):
        means = [arm[kind]["mean"] for arm in (baseline, variant)]
        yield _measure(kind, name, unit, means, _by_label(sums, kind, ""))


def _measure(kind: str, name: str, unit: str, means: list[float], changes: Counter[int]) -> Json:
    step = 2 if kind == WINS else 1  # Wins are counted in halves.
    low, high = mean_interval(changes, step)
    values = {"change": mean(changes) / step, "low": low / step, "high": high / step}
    values.update(zip(ARMS, means, strict=True))
    return {
        "kind": kind,
        "name": name,
        "unit": unit,
        **{key: round(value, 6) for key, value in values.items()},
        "pairs_changed": changes.total() - changes[0],
        "p": float(f"{sign_flip_test(changes):.4g}"),
    }


def _judge(comparisons: Sequence[Json]) -> None:
    measures = [measure for each in comparisons for measure in each["measures"]]
    for measure, p in zip(measures, holm([each["p"] for each in measures]), strict=True):
        measure.update(adjusted_p=float(f"{p:.4g}"), real=p < CHANCE)
    for each in comparisons:
        each["verdict"] = verdicts.of_comparison(each["measures"])


def unit_rows(summary: Json) -> Iterator[Sequence[object]]:
    columns = ("side", "force", "name", *UNIT_COLUMNS)
    yield ("scenario", "arm", *columns)
    for scenario in summary["scenarios"]:
        for name, arm in zip(ARMS, (scenario, scenario.get("variant")), strict=True):
            for unit in arm["units"] if arm else []:
                yield (arm["id"], name, *[unit[column] for column in columns])
