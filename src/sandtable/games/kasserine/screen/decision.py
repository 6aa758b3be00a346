"""The decision in hand, as one side sees it."""

from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.engine.sides import NAMES
from sandtable.games.kasserine import aircraft, defaults, stages
from sandtable.games.kasserine.ledger import air
from sandtable.games.kasserine.screen import prompts
from sandtable.games.kasserine.state import State

# Each stage's title, its text with {} for the platoon or flight concerned, and its rule.
PROMPTS: Final = {
    stages.MINES: ("Minefield", "Pick a place for your mines, or accept the one shown.", "12.1"),
    stages.DEMOLITION: ("The bridge", "Pick a post for the demolition team, or accept.", "13.4"),
    stages.DEPLOY: ("Deployment", "Drag any platoon within its zone, or accept.", "12.1"),
    stages.NAME_FLIGHT: (
        "Air fight",
        "Which of your flights fights next? The Allies then choose who meets it.",
        "10.2",
    ),
    stages.MATCH_FLIGHT: ("Air fight", "Which of your flights should fight {}?", "10.2"),
    stages.SPARE_FLIGHT: ("Air fight", "{} has no opponent. Should it join a fight?", "10.2"),
    stages.DOGFIGHT: ("Air fight", "Which flight should a plane of {} fire at?", "10.3"),
    stages.MOVE: ("Movement", "Drag platoons where they should go, then end the turn.", "16.1"),
    stages.BRIDGE: ("The bridge", "Should {} try to blow the bridge?", "13.4"),
    stages.AIR_ATTACK: ("Ground attack", "Pick an enemy for {}.", "10.4"),
    stages.FLAK: ("Anti-aircraft fire", "Should {} fire at the planes?", "10.5"),
    stages.SCOUT: ("Scouting", "Choose a platoon for {} to scout.", "13.7"),
    stages.SHOOT: (
        "Shooting",
        "Aim any platoon. The rest fire by themselves.",
        "6.1",
    ),
    stages.ASSAULT: ("Assault", "Choose which assault goes in next.", "8.2"),
    stages.DEFEND: ("Defensive fire", "Should {} fire at the charging teams?", "8.3"),
    stages.COUNTER: ("Counterattack", "Should {} counterattack? If not, it breaks off.", "8.5"),
    stages.CONSOLIDATE: ("Assault won", "{} may make a short move.", "8.6"),
    stages.EXTRA: ("Extra moves", "Drag any platoon that should try to press on.", "13.8"),
}
LABELS: Final = {
    "back": "Leave its orders",
    "go": "Carry out its order now",
    "dig": "Dig in",
    "gap night": "Gap the minefield",
    "hold dismount": "Dismount",
    "off": "Stay off the table",
    "rest next": "Rest in the next period",
    "resume": "End its rest",
    **prompts.REFRAINING,
    "join none": "Keep out",
    "bombard repeat": "Repeat the bombardment",
    "fire free": "Fire at will",
    "fire close": "Fire at close range only",
    "fire hold": "Hold fire",
    "fire blow": "Blow the bridge",
}
# What `next` does in each step.
ONWARD: Final = {stages.MOVE: "Move, then aim", stages.SHOOT: "Fire, then stop"}
# How a verb's label begins, and how the words after its first read.
OPENINGS: Final = {
    "pick": "Orders for",
    "move": "Move towards",
    "extra": "Press on",
    "shoot": "Shoot at",
    "smoke": "Fire smoke at",
    "place": "Place at",
    "enter": "Arrive at",
}
# What "yes" and "no" mean at each prompt.
ANSWERS: Final = {
    stages.BRIDGE: ("Blow the bridge", "Not yet"),
    stages.AIR_ATTACK: ("", "Call it off"),
    stages.FLAK: ("Fire", "Hold fire"),
    stages.SCOUT: ("", "Do not scout"),
    stages.DEFEND: ("Fire", "Hold fire"),
    stages.COUNTER: ("Counterattack", "Break off"),
    stages.CONSOLIDATE: ("", "Stay put"),
}
MANNERS: Final = {
    "double": "at the double",
    "mount": "mounted",
    "dismount": "on foot",
    "gather": "gathered",
    "mines": "across mines",
}


def decision(state: State, side: str | None) -> Json:
    deciding = side is not None and side == state.to_act
    asked = defaults.asked(state)
    return {
        "prompt": prompt(state, side),
        "actions": [offer(state, action.text) for action in state.legal] if deciding else [],
        "stage": state.stage,
        "mover": asked.id if asked else state.picked or None,
        "reasons": list(state.reasons) if deciding and state.stage == stages.MOVE else [],
        "asks": list(state.armies[side].asks) if side else [],
        "menu": prompts.of_prompt(state) if deciding else {},
    }


def _concerned(state: State) -> str:
    if (platoon := defaults.asked(state)) is not None:
        return platoon.type.title
    if state.stage == stages.MATCH_FLIGHT:
        return state.flight(state.raid.flight).type.title
    if state.stage == stages.SPARE_FLIGHT:
        return air.spares(state)[0].type.title
    flight = aircraft.attacker(state) if state.stage == stages.DOGFIGHT else aircraft.raider(state)
    return flight.type.title if flight else ""


def prompt(state: State, side: str | None) -> Json:
    if state.to_act is None:
        return {"title": "The battle is over", "text": "The objectives are scored.", "rule": "12.4"}
    title, text, rule = PROMPTS[state.stage]
    if side != state.to_act:
        text = f"Waiting for the {NAMES[state.to_act]}."
    elif state.picked:
        text = "Choose an order for " + state.picked + "."
    return {"title": title, "text": text.format(_concerned(state)), "rule": rule}


def offer(state: State, text: str) -> Json:
    shown: Json = {"text": text, "label": label(state, text)}
    if state.picked or text.startswith("pick "):
        shown["piece"] = state.picked or text.split()[1]
    return shown


def _air_label(state: State, verb: str, word: str) -> str:
    if verb == "join":
        enemies = [each for each in prompts.enemy_flights(state) if each.fight == int(word)]
        return f"Join in against {' and '.join([each.type.title for each in enemies])}"
    flight = state.flight(word)
    planes = f"{flight.planes} plane{'s' * (flight.planes != 1)}"
    if verb == "send":
        return f"{flight.type.title}, {planes}"
    need = air.to_destroy(aircraft.attacker(state), flight).need
    return f"{flight.type.title}, {planes}: needs {need}+"


def label(state: State, text: str) -> str:
    if text == "done":
        return "Accept" if state.stage in stages.SETTING_UP else "End turn"
    if text == "next":
        return ONWARD.get(state.stage, "End this step")
    verb, *words = text.split()
    if verb in ("yes", "no") and state.stage in ANSWERS:
        return ANSWERS[state.stage][verb == "no"]
    if verb in ("send", "attack", "join") and text not in LABELS:
        return _air_label(state, verb, words[0])
    if text in LABELS or not words:
        return LABELS.get(text, text.capitalize())
    platoon = state.platoons.get(words[0])
    manners = [MANNERS.get(word, word) for word in words[1:] if word != "night"]
    opening = (
        f"{OPENINGS.get(verb, verb.capitalize())} {platoon.type.title if platoon else words[0]}"
    )
    return ", ".join([opening, *manners])
