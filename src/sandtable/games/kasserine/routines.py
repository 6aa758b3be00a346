"""The decisions that a player may leave to standing instructions."""

from typing import Final

from sandtable.engine.rules import Routine
from sandtable.games.kasserine import stages

# The game stops for these only as the labels say (16.7), whatever the instruction.
ROUTINES: Final = [
    Routine("air", "Fights in the air, if ticked in the Stops tab", stages.AIR_PHASE),
    Routine("flak", "Anti-aircraft fire, if ticked in Stops or resting", (stages.FLAK,)),
    Routine("scout", "Scouting, if ticked in Stops", (stages.SCOUT,)),
    Routine("bridge", "Blowing the bridge, if ticked in Stops", (stages.BRIDGE,)),
    Routine(
        "assaults",
        "Defensive fire, counterattacks and advances, if ticked in Stops or resting",
        stages.FIGHTING,
    ),
]
