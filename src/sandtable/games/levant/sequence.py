"""The sequence of play (4.1), and the stages at which a game can wait."""

from functools import cache
from typing import Final

from sandtable.engine.sides import ALLIES, AXIS

TURN_RECORD: Final = "turn record"
EVENTS: Final = "events"
ARRIVALS: Final = "arrivals"
GROUPS: Final = "groups"
RELEASE: Final = "release"
BOMBARD: Final = "bombard"
GENERAL_SUPPLY: Final = "general supply"
MOVEMENT_SUPPLY: Final = "movement supply"
READY: Final = "ready"
MARKERS: Final = "markers"
CONVERSION: Final = "conversion"
SEGMENT: Final = "segment"
AIRLIFT: Final = "airlift"
CONVOY: Final = "convoy"
RAID: Final = "raid"
MOVEMENT: Final = "movement"
TRANSFER: Final = "transfer"
COMBAT: Final = "combat"
EXPLOITATION: Final = "exploitation"
REPLACEMENTS: Final = "replacements"
REARM: Final = "rearm"
DESTRUCTION: Final = "destruction"
RENEWAL: Final = "renewal"
EMBARK: Final = "embark"
RECOVERY: Final = "recovery"
DEMOLITION: Final = "demolition"
VICTORY: Final = "victory"

# Stages within a step.
DEFECTION: Final = "defection"
SUPPLY_SPS: Final = "supply sps"
INTERDICTION: Final = "interdiction"
DECLARE: Final = "declare"
ATTACKERS: Final = "attackers"
ATTACK_SUPPORT: Final = "attack support"
DEFENCE_SUPPORT: Final = "defence support"
ATTACK_LOSSES: Final = "attack losses"
DEFENCE_LOSSES: Final = "defence losses"
STAND: Final = "stand"
RETREAT: Final = "retreat"
STRAGGLERS: Final = "stragglers"
ADVANCE: Final = "advance"
LAND: Final = "land"  # It interrupts any other stage.

WITHIN: Final[dict[str, tuple[str, ...]]] = {
    EVENTS: (DEFECTION,),
    GENERAL_SUPPLY: (SUPPLY_SPS,),
    CONVOY: (INTERDICTION,),
    TRANSFER: (DECLARE,),
    COMBAT: (
        ATTACKERS, ATTACK_SUPPORT, DEFENCE_SUPPORT, ATTACK_LOSSES, DEFENCE_LOSSES,
        STAND, RETREAT, STRAGGLERS, ADVANCE,
    ),
}  # fmt: skip

SEGMENTS: Final = {
    "A": "Strategic Segment",
    "B": "First Axis Operations",
    "C": "First Allied Operations",
    "D": "Inter-Operational Segment",
    "E": "Second Axis Operations",
    "F": "Second Allied Operations",
    "G": "Recovery Segment",
}
OPERATIONS: Final = {"B": AXIS, "C": ALLIES, "E": AXIS, "F": ALLIES}

NOBODY: Final = ("",)
BOTH: Final = (ALLIES, AXIS)  # The Allies go first.


class Step:
    def __init__(self, segment: str, phase: str, stage: str, side: str) -> None:
        self.segment = segment
        self.phase = phase
        self.stage = stage
        self.side = side


def _phase(segment: str, name: str, *stages: tuple[str, tuple[str, ...]]) -> list[Step]:
    return [Step(segment, name, stage, side) for stage, sides in stages for side in sides]


def _operations(segment: str) -> list[Step]:
    phases = {
        "Transport": (SEGMENT, AIRLIFT, CONVOY, RAID),
        "Movement": (MOVEMENT, TRANSFER),
        "Combat": (COMBAT,),
        "Exploitation": (EXPLOITATION,),
        "Administrative": (REPLACEMENTS, REARM, DESTRUCTION, RENEWAL, EMBARK),
    }
    side = OPERATIONS[segment]
    return [Step(segment, name, stage, side) for name, stages in phases.items() for stage in stages]


@cache
def program(printed_order: bool) -> list[Step]:
    """4.1: return the steps of one turn. 4.2 says where Bombardment comes."""
    bombardment = _phase("A", "Bombardment", (BOMBARD, BOTH))
    supply = _phase(
        "A",
        "Supply Status",
        (GENERAL_SUPPLY, BOTH),
        (MOVEMENT_SUPPLY, BOTH),
        (READY, NOBODY),
        (MARKERS, (ALLIES,)),
    ) + _phase("A", "Supply Conversion", (CONVERSION, BOTH))
    return [
        *_phase("A", "Turn Record", (TURN_RECORD, NOBODY)),
        *_phase("A", "Special Events", (EVENTS, BOTH)),
        *_phase("A", "Reinforcements", (ARRIVALS, BOTH), (GROUPS, BOTH), (RELEASE, (AXIS,))),
        *(supply + bombardment if printed_order else bombardment + supply),
        *_operations("B"),
        *_operations("C"),
        *_phase("D", "Supply Conversion", (CONVERSION, BOTH)),
        *_operations("E"),
        *_operations("F"),
        *_phase("G", "Engineering", (RECOVERY, NOBODY), (DEMOLITION, BOTH)),
        *_phase("G", "Victory Determination", (VICTORY, NOBODY)),
    ]
