"""An order's notation in words, with the platoons and the place that it concerns."""

from typing import Final

from sandtable.engine.errors import IllegalAction
from sandtable.engine.tutor import Phrase
from sandtable.games.kasserine import defaults, orders
from sandtable.games.kasserine.commands import moving, reading
from sandtable.games.kasserine.commands.words import Subject, Words, spelled
from sandtable.games.kasserine.screen import decision
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import Platoon

TO_A_PLACE: Final = {
    "move": "move to",
    "to": "move to",
    "extra": "press on to",
    "advance": "advance to",
    "place": "deploy at",
    "enter": "arrive at",
    "mines": "lay mines at",
    "demolition": "post the demolition team at",
}
AT_AN_ENEMY: Final = {
    "assault": "assault",
    "shoot": "shoot at",
    "bombard": "bombard",
    "smoke": "fire smoke at",
    "strike": "strike",
    "scout": "scout",
    "fire at": "fire at",
    "fire bombard": "bombard",
    "fire smoke": "fire smoke at",
}
PLAIN: Final = {"hold": "hold", "dig": "dig in", "gap": "gap the minefield", "rest": "rest"}
MANNERS: Final = {
    **decision.MANNERS,
    orders.LINE: "in line",
    orders.COLUMN: "in column",
    orders.EXTRA: "pressing on",
    orders.UNLOAD: "then dismount",
    orders.ENTRENCH: "then dig in",
    "now": "at once",
}
MOST_NAMED: Final = 2  # More platoons than this go by their ids alone.


def phrase(state: State, text: str) -> Phrase:
    words, unit = text.lower().split(), state.picked
    if words[0] not in reading.VERBS and words[0] not in reading.UNIT_VERBS:
        unit = words.pop(0)
    platoons: list[Platoon] = []
    name = ""
    if words[0] in reading.UNIT_VERBS:
        subject = Subject(state, unit)
        platoons, name = subject.platoons, _name(subject)
    elif asked := defaults.asked(state):
        platoons, name = [asked], _title(asked)
    deed, path, target = _deed(state, platoons, words)
    said = f"{name}: {deed[0].lower()}{deed[1:]}" if name else f"{deed[0].upper()}{deed[1:]}"
    return Phrase(text, said, tuple([platoon.id for platoon in platoons]), path, target)


def _title(platoon: Platoon) -> str:
    title = platoon.type.title
    return title if title.startswith(platoon.company.type.id) else f"{platoon.id} {title}"


def _name(subject: Subject) -> str:
    if subject.team:
        return subject.name
    if subject.companies or len(subject.platoons) > MOST_NAMED:
        return subject.name.replace("+", ", ")
    return " and ".join([_title(platoon) for platoon in subject.platoons])


def _deed(
    state: State, platoons: list[Platoon], words: list[str]
) -> tuple[str, tuple[str, ...], str]:
    """Return what is to be done, where, and to whom."""
    verb, *rest = words
    if verb == "fire" and rest and f"fire {rest[0]}" in AT_AN_ENEMY:
        verb = f"fire {rest.pop(0)}"
    if not any(team.kind.transport for platoon in platoons for team in platoon.teams):
        rest = [word for word in rest if word != orders.UNLOAD]
    manners = "".join([f", {MANNERS[word]}" for word in rest if word in MANNERS])
    enemy = state.platoons.get(spelled(rest[0]).partition(".")[0]) if rest else None
    if verb in AT_AN_ENEMY and enemy:
        weapon = f" with {rest[1]}" if verb == "strike" else ""
        return f"{AT_AN_ENEMY[verb]} {_title(enemy)}{weapon}{manners}", (), enemy.id
    if verb in TO_A_PLACE and rest and (place := _place(state, platoons, rest[0])):
        goals = {state.grid.name(at): name for name, at in state.ground.objectives.items()}
        name = goals.get(place) if "," in rest[0] else spelled(rest[0])
        where = f"{name} ({place})" if name else place
        return f"{TO_A_PLACE[verb]} {where}{manners}", (place,), ""
    if verb in PLAIN and "next" not in rest:
        return f"{PLAIN[verb]}{manners}", (), ""
    if verb == "pick":
        return f"give orders to {spelled(rest[0])}", (), ""
    return decision.label(state, "off" if verb == "off" else " ".join(words)), (), ""


def _place(state: State, platoons: list[Platoon], word: str) -> str:
    words = Words(state, [word])
    if words.is_point():
        return state.grid.name(words.point())
    if not platoons:
        return ""
    try:
        return state.grid.name(words.destination(moving.whereabouts(state, platoons[0])))
    except IllegalAction:  # The word is a manner, and the order keeps its old destination.
        return ""
