"""What an action is good for, in a sentence."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.dice import Dice
from sandtable.engine.lattice import NOWHERE
from sandtable.games.kasserine import orders, stages
from sandtable.games.kasserine.commands import reading
from sandtable.games.kasserine.commands.moving import whereabouts
from sandtable.games.kasserine.commands.words import Subject, Words
from sandtable.games.kasserine.ground import BLOCKED
from sandtable.games.kasserine.ledger.book import HQ
from sandtable.games.kasserine.scripted.forces import inches
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import Platoon

# In these, {who} is the unit that takes the order, and {whom} is the enemy that it names.
PLAIN: Final = {
    "ask": "Stopping in every turn lets you change orders that are no longer wise.",
    "auto": "The standing orders can take care of this.",
    "back": "Nothing on this list is better than the standing orders.",
    "pick": "This lists the orders that the unit can be given.",
    "mines": "Mines slow the attack, and hold it under your guns.",
    "demolition": "A team at the bridge can blow it before the enemy crosses.",
    "send": "This flight has the best chance in the fight.",
    "join": "The spare flight does most good there.",
    "attack": "That flight is the best one to shoot down.",
    "strike": "That is the aim point at which the flight can do most harm.",
    "scout": "Scouting makes a platoon that has gone to ground easier to hit.",
    "advance": "The winner of an assault can move to better ground for nothing.",
    "place": "There {who} starts on the bank where it will fight, ready for its first move.",
    "garrison": "Set up on the objective, {who} counts towards holding it without having to move.",
    "enter": "There {who} comes on nearest to where it is needed.",
    "off": "From off the table {who} can reach the fighting, and cannot be overrun.",
    "dig": "If {who} passes its test, foxholes give it bulletproof cover and concealment.",
    "gap": "A gap in the mines lets the rest through unharmed.",
    "assault": "An assault by {who} can drive {whom} off its ground, which fire alone seldom does.",
    "rest": "Resting now keeps {who} from being exhausted in the next period.",
    "resume": "It is time for {who} to fight again.",
    "organise": "A company must pass this test before it can move at night.",
    "go": "The standing order of {who} is sound, so it can be carried out now.",
    "look": "The roll shows how far {who} can see before it picks a target.",
    "to": "This puts the team on better ground than its place in the formation.",
    "extra": "An extra move gains {who} ground at no cost.",
    "shoot": "Of the targets that {who} has, {whom} is the one most worth its fire.",
    "bombard": "Shells from {who} can pin {whom} as well as harm it.",
    "shell armour": "Shells from {who} strike the top armour of {whom}.",
    "smoke": "Smoke on {whom} blocks its sight beyond 16″, and yours of it.",
    "fire free": "With no target that stands out, {who} can take its best shot.",
    "fire close": "Long shots would give {who} away for little gain.",
    "fire hold": "Holding fire leaves {who} gone to ground, so long as it keeps still.",
    "fire blow": "The enemy is near enough to take the bridge, so it is time to blow it.",
}
ANSWERS: Final = {  # To yes, and to no.
    stages.BRIDGE: (PLAIN["fire blow"], "The enemy is not near yet, and you may need the bridge."),
    stages.FLAK: ("Flak may bring the planes down before they strike.", "Flak gives you away."),
    stages.DEFEND: ("Defensive fire may stop the charge.", "Firing would end the company's rest."),
    stages.COUNTER: ("A counterattack may keep your ground.", "Breaking off saves the platoon."),
}
ONWARD: Final = {
    stages.DEPLOY: "The set-up is sound as it stands.",
    stages.MOVE: "The standing orders suit the position, so let the platoons carry them out.",
    stages.AIR_ATTACK: "The flight will pick the aim point at which it can do most harm.",
    stages.SHOOT: "Each platoon has a good fire order, so let them shoot.",
    stages.MINES: "The usual minefield covers the way to the objective.",
    stages.DEMOLITION: "The usual post lets the team blow the bridge in time.",
}


def _nearest_objective(state: State, point: int) -> tuple[str, float]:
    places = state.ground.objectives
    name = min(places, key=lambda each: state.grid.gap(places[each], point))
    return name, inches(state, places[name], point)


def _target(state: State, platoon: Platoon, point: int) -> str:
    """Return the nearest enemy platoon that a platoon could fire at from a point, if any."""
    reach = max([team.kind.range for team in platoon.teams], default=0)
    seen = [
        (state.grid.gap(point, team.at), enemy.id)
        for enemy in state.enemy(platoon.side).platoons
        for team in enemy.on_table()
        if state.grid.within(point, team.at, reach)
        and state.ground.sight(point, team.at) != BLOCKED
    ]
    return min(seen)[1] if seen else ""


def _counts(platoon: Platoon) -> bool:
    """12.4"""
    return platoon.type.role != HQ and bool(platoon.fighting())


def _hold(state: State, who: str, platoon: Platoon) -> str:
    here = whereabouts(state, platoon)
    name, away = _nearest_objective(state, here)
    if away <= state.figures.objective_distance and _counts(platoon):
        return f"Standing fast keeps {who} on {name}."
    if not any(team.is_pinned() for team in platoon.teams) and (
        target := _target(state, platoon, here)
    ):
        return f"At the halt {who} fires at its full rate, with {target} in range."
    return f"Moving would expose {who} for too little gain."


def _move(state: State, who: str, platoon: Platoon, words: list[str]) -> str:
    twin = state.copy(Dice(b""))
    reading.prepare(twin, " ".join([platoon.id, *[word for word in words if word != "now"]]))()
    order, here = twin.platoons[platoon.id].order, whereabouts(state, platoon)
    to = here if order.to == NOWHERE else order.to
    name, away = _nearest_objective(state, to)
    pace = " at the double" if orders.DOUBLE in order.switches else ""
    if away <= state.figures.objective_distance:
        if not _counts(platoon):
            return f"This sends {who}{pace} to {name}."
        return f"This sends {who}{pace} to {name}, where its teams count towards holding it."
    if state.grid.within(here, to, state.figures.stride) and (foe := _target(state, platoon, to)):
        return f"From {state.grid.name(to)}, {who} can fire on {foe}."
    if inches(state, here, state.ground.objectives[name]) > away + 1:
        return f"This brings {who}{pace} to within {away:.0f}″ of {name}."
    ground = state.ground.describe(to)
    if state.ground.area[to]:
        return f"This puts {who} in the cover of the {ground} at {state.grid.name(to)}."
    return f"At {state.grid.name(to)}, {who} is better placed against the enemy's fire."


def reason(state: State, action: Action) -> str:
    words = Words(state, action.text.split()).left
    verb = words[0]
    if verb in ("yes", "no"):
        return ANSWERS.get(state.stage, ("", "Nothing is to be gained by it."))[verb == "no"]
    if verb in ("done", "next"):
        return ONWARD.get(state.stage, "The standing orders can see to the rest of this step.")
    if verb in reading.VERBS:
        return PLAIN[verb]
    named = verb not in reading.UNIT_VERBS
    subject, words = Subject(state, verb if named else state.picked), words[named:]
    verb, who = words[0], subject.name.replace("+", " with ")
    able = [each for each in subject.platoons if whereabouts(state, each) != NOWHERE]
    able = [each for each in able if not each.is_off_table()]
    if verb == orders.MOVE:
        return _move(state, who, able[0], words)
    if verb == orders.HOLD:
        return _hold(state, who, able[0])
    if verb == "place":
        away = _nearest_objective(state, Words(state, words[1:2]).point())[1]
        on = away <= state.figures.objective_distance and _counts(subject.platoons[0])
        verb = "garrison" if on else verb
    if verb == "fire":
        aimed = {orders.TARGET: "shoot", orders.BOMBARD: "bombard", orders.SMOKE: "smoke"}
        verb = aimed.get(words[1], f"fire {words[1]}")
    enemies = {each.id.lower(): each.id for each in state.enemy(state.side).platoons}
    whom = [enemies[id] for word in words if (id := word.partition(".")[0]) in enemies]
    if verb == "bombard" and whom and all(t.kind.armoured for t in state.platoons[whom[0]].teams):
        verb = "shell armour"  # Which ignores pinning (6.8).
    return PLAIN[verb].format(who=who, whom=whom[0] if whom else "the enemy")
