"""Gazala 1942. Modules follow the chapters of rules.md, and cite its rule numbers."""

from pathlib import Path
from typing import Any

from sandtable.engine.rules import Ruleset, Scenario


# The rules are imported when first wanted, so that the server starts without them.
def _scenario(ruleset: Ruleset, source: str) -> Scenario[Any]:
    from sandtable.games.gazala.scenario import GazalaScenario

    return GazalaScenario(ruleset, source)


RULESET = Ruleset(
    name="gazala",
    title="Gazala 1942",
    scale="Tactical",
    summary="Lead a dozen units across ridges, dust and wire.",
    revision=1,
    folder=Path(__file__).parent,
    build=_scenario,
)
