"""The decisions that a player may leave to standing instructions."""

from typing import Final

from sandtable.engine.rules import Routine
from sandtable.games.levant import sequence as at
from sandtable.games.levant.notation import DONE

ROUTINES: Final = [
    Routine("support", "Support when you are attacked", (at.DEFENCE_SUPPORT,), DONE),
    Routine(
        "losses",
        "Your defenders' losses and retreats",
        (at.DEFECTION, at.DEFENCE_LOSSES, at.STAND, at.RETREAT, at.STRAGGLERS),
    ),
    Routine("interdiction", "Interdicting convoys", (at.INTERDICTION,), DONE),
    Routine("landing", "Where air units land", (at.LAND,)),
    Routine("arrivals", "Events, arrivals and garrisons", (at.EVENTS, at.ARRIVALS, at.RELEASE)),
    Routine("groups", "Optional groups", (at.GROUPS,), DONE),
    Routine("bombardment", "Bombing ports", (at.BOMBARD,), DONE),
    Routine(
        "supply",
        "Supply, fuel, MSUs and Allied replacements",
        (at.GENERAL_SUPPLY, at.SUPPLY_SPS, at.MOVEMENT_SUPPLY, at.MARKERS, at.CONVERSION),
    ),
    Routine("raids", "The commando's raids", (at.RAID, at.EMBARK), DONE),
    Routine("destruction", "Destroying SPs that are in danger", (at.DESTRUCTION,), DONE),
    Routine("demolition", "Demolishing ports", (at.DEMOLITION,), DONE),
]
