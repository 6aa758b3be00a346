"""The decisions that a player may leave to standing instructions."""

from typing import Final

from sandtable.engine.rules import Routine
from sandtable.games.gazala import stages
from sandtable.games.gazala.notation import PASS

ROUTINES: Final = [
    Routine("reaction", "Reaction fire at a moving enemy", (stages.REACT,), PASS.verb),
    Routine("reveal", "Springing an ambush that scouts have found", (stages.REVEALED,), PASS.verb),
    Routine("retreat", "Retreating from an assault", (stages.RETREAT,)),
    Routine("tie", "Settling a tie for initiative", (stages.TIE,)),
]
