"""The line that says what to do now, and the words on the button that ends a stage."""

from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.engine.sides import NAMES
from sandtable.games.levant import air, flow, supply, victory
from sandtable.games.levant import sequence as at
from sandtable.games.levant.state import State
from sandtable.games.levant.stores import counted

# For each stage: its title, what to do, and the label of `done`.
WORDS: Final = {
    at.EVENTS: ("Special event.", "Pick a dotted place for what it brings.", ""),
    at.DEFECTION: ("Defections.", "One of your Light units must lose a step.", ""),
    at.ARRIVALS: ("Reinforcements.", "Bring them in, or delay some for a turn.", "Bring them in"),
    at.GROUPS: ("Optional groups.", "Each one that you play costs 1 point.", "Play no more"),
    at.RELEASE: ("Garrisons.", "Release one unit, so that it can move.", ""),
    at.BOMBARD: ("Bombardment.", "Pick a bomber, then an enemy port.", "Done"),
    at.GENERAL_SUPPLY: ("General Supply.", "{short} must go short.", ""),
    at.SUPPLY_SPS: ("General Supply.", "An SP feeds every OoS unit in its range.", "Spend none"),
    at.MOVEMENT_SUPPLY: (
        "Movement Supply.",
        "Spend a supply point, or SP, on fuel? Without it motor units go half as far.",
        "Save the SPs",
    ),
    at.MARKERS: ("Replacements.", "Pick a unit, then an SP to pay for its step.", "Done"),
    at.CONVERSION: ("Supply Conversion.", "An SP on lorries can follow the army.", "Leave them"),
    at.AIRLIFT: ("Air transport.", "Pick one piece, then an airfield.", "No airlift"),
    at.CONVOY: ("Naval transport.", "Pick each piece of cargo, then its port.", "No convoy"),
    at.INTERDICTION: ("Convoy to {target}.", "Each interdictor adds 1 to its rolls.", "Roll"),
    at.RAID: (
        "Amphibious raid.",
        "Your commando may land from the sea, in a dotted hex.",
        "No raid",
    ),
    at.MOVEMENT: (
        "Movement.",
        "Pick a unit or a stack, then a hex. Attacks come next.",
        "End movement",
    ),
    at.TRANSFER: (
        "Declare attacks.",
        "Pick each enemy to attack.",
        "No attack",
    ),
    at.DECLARE: ("Declare attacks.", "Pick any other target, or begin.", "Begin combat"),
    at.COMBAT: ("Combat.", "Pick the attack to fight next.", ""),
    at.ATTACKERS: ("Attack on {target}.", "Pick the units that attack.", "Only these"),
    at.ATTACK_SUPPORT: (
        "Attack on {target}.",
        "Add guns, aircraft or ships in support.",
        "No more support",
    ),
    at.DEFENCE_SUPPORT: (
        "{target} is attacked.",
        "Add guns, aircraft or ships in support.",
        "Roll",
    ),
    at.ATTACK_LOSSES: ("Losses at {target}.", "Your attackers lose {attacker}.", ""),
    at.DEFENCE_LOSSES: ("Losses at {target}.", "Your defenders lose {defender}.", ""),
    at.STAND: ("{target} must be given up,", "unless you lose one more step.", ""),
    at.RETREAT: ("Retreat from {target}.", "Pick each unit, then a hex.", ""),
    at.STRAGGLERS: ("Retreat through a ZOC.", "One of those units loses a step.", ""),
    at.ADVANCE: ("{target} is empty.", "Pick the attackers that advance.", "Stay put"),
    at.EXPLOITATION: (
        "Exploitation.",
        "Horse and motor units may move again, half as far.",
        "End exploitation",
    ),
    at.REPLACEMENTS: ("Replacements.", "Pick a unit or a cadre, then a REPL's hex.", "Done"),
    at.DESTRUCTION: ("Destroy SPs?", "The enemy keeps half of any that it overruns.", "Keep them"),
    at.EMBARK: ("Re-embark?", "The commando may go back to a port.", "Stay ashore"),
    at.DEMOLITION: ("Port demolition.", "You may take a level off a threatened port.", "Done"),
    at.LAND: ("{lander} must land.", "Pick its base.", ""),
}


def done_label(state: State, stage: str) -> str:
    if stage == at.CONVOY and state.party:
        return "Sail"
    if stage == at.ADVANCE and state.stack(state.target, state.side):
        return "The rest stay"
    if stage == at.BOMBARD:
        return (
            "Roll" if any(unit.type.air and unit.aim >= 0 for unit in state.units) else "No bombing"
        )
    return WORDS[stage][2]


def prompt(state: State, side: str | None) -> Json:
    if state.result:
        return {
            "title": f"{victory.headline(state.result)}.",
            "text": state.result[2],
            "rule": "18.1",
        }
    stage, deciding = flow.waiting_on(state)
    lander = air.lander(state)
    facts = {
        "target": state.theatre.title(state.target) if state.target >= 0 else "",
        "lander": lander.type.name if lander else "",
        "attacker": counted(state.losses[0], "step"),
        "defender": counted(state.losses[1], "step"),
        "short": counted(len(supply.rations(state).unfed), "more unit")
        if stage == at.GENERAL_SUPPLY
        else "",
    }
    title, text, _ = WORDS[stage]
    if stage == at.TRANSFER and not any(action.verb == "attack" for action in state.legal):
        title, text = "Air transfer.", "No unit can attack. You may pick an air unit to move."
    if side != deciding:
        title, text = f"{NAMES[deciding]}: {state.program[state.step].phase}.", ""
    return {
        "title": title.format(**facts),
        "text": text.format(**facts),
        "rule": flow.STAGES[stage].rule,
    }
