"""Convoy: the smallest game that Sandtable can serve, play and study."""

from pathlib import Path

from convoy.rules import ConvoyScenario
from sandtable.engine.rules import Ruleset

RULESET = Ruleset(
    name="convoy",
    title="Convoy",
    scale="Example",
    summary="Run one more ship past the submarines, or bank what has got through.",
    revision=1,
    folder=Path(__file__).parent,
    build=ConvoyScenario,
)
