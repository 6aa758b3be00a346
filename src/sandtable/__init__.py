"""Sandtable's public Python API. See docs/python.md."""

from sandtable import rl
from sandtable.bots import new_player
from sandtable.engine.actions import Action
from sandtable.engine.aid import Aid, new_aid
from sandtable.engine.calculator import Odds, odds
from sandtable.engine.catalogue import scenarios
from sandtable.engine.errors import (
    IllegalAction,
    NeedDice,
    OptionError,
    RecordError,
    SandtableError,
    ScenarioError,
)
from sandtable.engine.game import Game, new_game
from sandtable.engine.records import load

__all__ = [
    "Action",
    "Aid",
    "Game",
    "IllegalAction",
    "NeedDice",
    "Odds",
    "OptionError",
    "RecordError",
    "SandtableError",
    "ScenarioError",
    "load",
    "new_aid",
    "new_game",
    "new_player",
    "odds",
    "rl",
    "scenarios",
]
