"""Advice during a game, and an account of it afterwards."""

from sandtable.bots.coach_hint import Hint, hint
from sandtable.bots.coach_report import Review, TurningPoint
from sandtable.bots.coach_review import review

__all__ = ["Hint", "Review", "TurningPoint", "hint", "review"]
