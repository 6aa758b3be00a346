"""What the policy notices of an action. Each term numbers a weight, and most are in points."""

from typing import Final

NAMES: Final[list[str]] = []


def _term(name: str) -> int:
    NAMES.append(name)
    return len(NAMES) - 1


# A hex to stand in.
PROGRESS: Final = _term("progress")
DISTANCE: Final = _term("distance to task")
TOO_LATE: Final = _term("too far to arrive in time")
HOLDING: Final = _term("holding")
ON_POST: Final = _term("on an objective")
BY_POST: Final = _term("beside an objective")
BY_ENEMY_POST: Final = _term("in reach of an enemy's objective")
NEXT_SHOT: Final = _term("next shot")
NEXT_ASSAULT: Final = _term("next assault")
FIRE_NOW: Final = _term("under fire this turn")
FIRE_LATER: Final = _term("under fire next turn")
FIRE_SHARED: Final = _term("under fire that others share")
FIRE_PINNED: Final = _term("under fire of the pinned")
FIRE_MOVING: Final = _term("under fire after an advance")
SHELLFIRE: Final = _term("in range of artillery")
ASSAULT_NOW: Final = _term("open to assault this turn")
ASSAULT_LATER: Final = _term("open to assault next turn")
RINGS: Final = [_term(f"within {hexes} of the enemy") for hexes in (1, 2, 3, 4)]
COVER: Final = _term("cover")
RIDGE: Final = _term("ridge")
STACKED: Final = _term("stacked")
SUPPORTED: Final = _term("friends near")
IN_COMMAND: Final = _term("in command")
OBSERVING: Final = _term("observing")
FORWARD: Final = _term("rows forward")
ROAD: Final = _term("road")
FLANK: Final = _term("near a flank")
RISK: Final = _term("risk on the way")
EXPOSED_RISK: Final = _term("risk on the way, exposed")

# A shot.
SHOT: Final = _term("shot")
MOVING_SHOT: Final = _term("shot after moving")
HARM: Final = _term("harm")
KILL_POINTS: Final = _term("points for a kill")
KILL: Final = _term("kill")
AT_STRENGTH: Final = _term("harm to strength")
AT_READY: Final = _term("harm to the ready")
AT_PINNED: Final = _term("harm to the pinned")
AT_POST: Final = _term("harm on an objective")
AT_SCORER: Final = _term("harm to a scorer")
AT_THREAT: Final = _term("harm to a threat")
SOFTENING: Final = _term("harm before an assault")
ELSEWHERE: Final = _term("scouting or smoke")

# An assault.
ASSAULT_VALUE: Final = _term("assault value")
WINNING: Final = _term("chance to win")
WINNING_POST: Final = _term("chance to win an objective")
INFLICTED: Final = _term("losses inflicted")
SUFFERED: Final = _term("losses suffered")
SECOND_WAVE: Final = _term("others can assault")
UNSOFTENED: Final = _term("others can fire first")
COVERED: Final = _term("enemies can react")

# An order, and what it gives up.
FIRING: Final = _term("fire")
ADVANCING: Final = _term("advance")
MARCHING: Final = _term("march")
ASSAULTING: Final = _term("assault")
DIGGING: Final = _term("dig")
LEAVING_TRENCH: Final = _term("leave a trench")
MOVING_ON: Final = _term("move on")
OUT_OF_COMMAND: Final = _term("costs two")
SHORT_OF_POINTS: Final = _term("short of points")
OVERWATCH: Final = _term("overwatch")
WATCHING: Final = _term("enemies yet to move")
THREATENED: Final = _term("threatened")

# Reactions and ambushes.
REACTING: Final = _term("react")
SPOILING: Final = _term("spoil a shot")
STOPPING: Final = _term("stop an assault")
OWN_ORDER: Final = _term("own order")
SPRINGING: Final = _term("spring an ambush")
PATIENCE: Final = _term("patience")
BEST_PROGRESS: Final = _term("best progress on offer")
LAST_HIDDEN: Final = _term("last in ambush")
UNGUARDED: Final = _term("objective unguarded")

# Taking the field.
SCRIPTED: Final = _term("the scripted choice")
CALLING: Final = _term("call")
STRENGTH: Final = _term("strength")
MATCH: Final = _term("match for the enemy")
ARTILLERY: Final = _term("artillery")
SPEED: Final = _term("speed")
SAME_ARM: Final = _term("same arm")
FLANKING: Final = _term("flank entry")
MINING: Final = _term("mines")
GOING_FIRST: Final = _term("go first")

# A term's weight is a sum over these, each times how far it holds.
SETTINGS: Final = (
    "always",
    "attacking",
    "defending",
    "storming",
    "last ditch",
    "no objectives",
    "last turn",
    "time left",
    "ahead",
    "stronger",
    "enemy to move",
    "to move again",
    "coy",
    "tank",
    "gun",
    "reece",
    "last stand",
)
