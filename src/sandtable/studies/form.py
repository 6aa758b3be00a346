"""What can be set or varied in a study, for a form to offer."""

import json
from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import Any, Final

from sandtable.engine.jsonish import Json
from sandtable.engine.options import Chooser, Options
from sandtable.engine.rules import Scenario
from sandtable.studies.figures import numbers

DRAWS: Final = 24
MOST_FIGURES: Final = 1500


def fields(scenarios: Sequence[Scenario[Any]], given: Options) -> list[Json]:
    """Return the options that every game would have, whatever else is drawn for it."""
    forms = []
    for draw in range(max(DRAWS, len(scenarios))):
        chooser = Chooser(given, Random(draw), lenient=True)
        scenarios[draw % len(scenarios)].choose(chooser)
        forms.append({field["name"]: field for field in chooser.fields})
    return [
        {**field, "drawn": any(form[name]["value"] != field["value"] for form in forms)}
        for name, field in forms[0].items()
        if all(name in form and form[name]["choices"] == field["choices"] for form in forms)
    ]


def figures(scenario: Scenario[Any]) -> dict[str, float]:
    """Return a scenario's figures by key, the plainest first, without its map's coordinates."""
    data = json.loads(scenario.source)
    found = numbers({key: value for key, value in data.items() if key not in ("map", "number")})
    return dict(islice(sorted(found, key=lambda each: each[0].count(".")), MOST_FIGURES))
