"""Faults in a scenario's data that its schema cannot see. Each line names its key.

A record's scenario must pass these too, so a new check belongs in inspector.py.
"""

from sandtable.games.levant.checks.data import data_faults
from sandtable.games.levant.checks.start import setup_faults

__all__ = ["data_faults", "setup_faults"]
