"""The scripted player. It prices each choice in points, one order ahead, and takes the best."""

from sandtable.games.gazala.scripted.player import choose

__all__ = ["choose"]
