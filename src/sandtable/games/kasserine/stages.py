"""The places at which a game can stand. `defaults.py` says what happens at each."""

from typing import Final

MINES: Final = "mines"
DEMOLITION: Final = "demolition"
DEPLOY: Final = "deploy"
NEW_TURN: Final = "new_turn"
NAME_FLIGHT: Final = "name_flight"
MATCH_FLIGHT: Final = "match_flight"
SPARE_FLIGHT: Final = "spare_flight"
DOGFIGHT: Final = "dogfight"
START: Final = "start"
MOVE: Final = "move"
BRIDGE: Final = "bridge"
AIR_ATTACK: Final = "air_attack"
FLAK: Final = "flak"
SCOUT: Final = "scout"
SHOOT: Final = "shoot"
ASSAULT: Final = "assault"
DEFEND: Final = "defend"
COUNTER: Final = "counter"
CONSOLIDATE: Final = "consolidate"
EXTRA: Final = "extra"
OVER: Final = "over"

SETTING_UP: Final = (MINES, DEMOLITION, DEPLOY)
AIR_PHASE: Final = (NEW_TURN, NAME_FLIGHT, MATCH_FLIGHT, SPARE_FLIGHT, DOGFIGHT)
SHOOTING: Final = (BRIDGE, AIR_ATTACK, FLAK, SCOUT, SHOOT)
FIGHTING: Final = (DEFEND, COUNTER, CONSOLIDATE)
# Where a side gives orders to any of its platoons.
ORDERING: Final = (MOVE, SHOOT, ASSAULT, EXTRA)

# What a player may ask to be prompted for (16.7, 16.8).
PROMPTS: Final = ("turn", "air", "flak", "scout", "bridge", "defend", "counter", "consolidate")
