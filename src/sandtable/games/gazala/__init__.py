"""Gazala 1942. Modules follow the chapters of rules.md, and cite its rule numbers."""

from pathlib import Path

from sandtable.engine.rules import Ruleset
from sandtable.games.gazala.scenario import GazalaScenario

RULESET = Ruleset(
    name="gazala",
    title="Gazala 1942",
    scale="Tactical",
    summary="Lead a dozen units across ridges, dust and wire.",
    revision=1,
    folder=Path(__file__).parent,
    build=GazalaScenario,
)
