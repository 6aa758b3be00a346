"""From an action's text to its deed. Listed and free actions are read alike.

An order is "<unit> <verb> <words>". Without a unit it is for the one that has been picked.
"""

from collections.abc import Callable
from functools import partial
from typing import Final

from sandtable.engine.errors import IllegalAction, unknown
from sandtable.games.kasserine import orders, stages
from sandtable.games.kasserine.commands import answers, firing, moving, placing
from sandtable.games.kasserine.commands.words import Deed, Subject, Words
from sandtable.games.kasserine.state import State

Stages = tuple[str, ...]
LONGEST: Final = 500
COMMANDING: Final = (stages.DEPLOY, *stages.ORDERING)
YES_OR_NO: Final = (stages.BRIDGE, stages.FLAK, stages.DEFEND, stages.COUNTER)
STEPS: Final = (stages.AIR_ATTACK, *stages.ORDERING)


def _go(state: State, subject: Subject, words: Words) -> Deed:
    if state.stage == stages.MOVE:
        return moving.go(state, subject)
    return (firing.go if state.stage == stages.SHOOT else answers.charge)(state, subject)


def _back(state: State, subject: Subject, words: Words) -> Deed:
    return lambda: None


# Each verb, with the stages that take it. None stands for every stage.
VERBS: Final[dict[str, tuple[Stages | None, Callable[[State, Words], Deed]]]] = {
    "done": ((*stages.SETTING_UP, *STEPS), partial(answers.onward, False)),
    "next": (STEPS, partial(answers.onward, True)),
    "pick": (COMMANDING, answers.pick),
    "ask": (None, partial(answers.ask, True)),
    "auto": (None, partial(answers.ask, False)),
    "yes": (YES_OR_NO, partial(answers.answer, True)),
    "no": (
        (*YES_OR_NO, stages.SCOUT, stages.CONSOLIDATE, stages.AIR_ATTACK),
        partial(answers.answer, False),
    ),
    "mines": ((stages.MINES,), placing.mines),
    "demolition": ((stages.DEMOLITION,), placing.demolition),
    "send": ((stages.NAME_FLIGHT, stages.MATCH_FLIGHT), answers.send),
    "join": ((stages.SPARE_FLIGHT,), answers.join),
    "attack": ((stages.DOGFIGHT,), answers.attack),
    "strike": ((stages.AIR_ATTACK,), answers.strike),
    "scout": ((stages.SCOUT,), answers.scout),
    "advance": ((stages.CONSOLIDATE,), answers.advance),
}
UNIT_VERBS: Final[dict[str, tuple[Stages, Callable[[State, Subject, Words], Deed]]]] = {
    "back": (COMMANDING, _back),
    "place": ((stages.DEPLOY,), placing.place),
    "off": ((stages.DEPLOY, stages.MOVE), placing.off),
    "enter": ((stages.MOVE,), placing.enter),
    "hold": (COMMANDING, partial(moving.give, orders.HOLD)),
    "move": (COMMANDING, partial(moving.give, orders.MOVE)),
    "dig": (COMMANDING, partial(moving.give, orders.DIG)),
    "gap": (COMMANDING, partial(moving.give, orders.GAP)),
    "assault": (COMMANDING, partial(moving.give, orders.ASSAULT)),
    "to": ((stages.MOVE,), moving.adjust),
    "rest": (COMMANDING, partial(moving.rest, True)),
    "resume": (COMMANDING, partial(moving.rest, False)),
    "organise": ((stages.MOVE,), moving.organise),
    "go": ((stages.MOVE, stages.SHOOT, stages.ASSAULT), _go),
    "fire": (COMMANDING, firing.give),
    "look": ((stages.SHOOT,), firing.look),
    "shoot": ((stages.SHOOT,), firing.shoot),
    "bombard": ((stages.SHOOT,), firing.bombard),
    "smoke": ((stages.SHOOT,), firing.smoke),
    "extra": ((stages.EXTRA,), moving.extra),
}


def _check_stage(state: State, verb: str, allowed: Stages | None) -> None:
    if allowed is not None and state.stage not in allowed:
        fitting = [each for each, (at, _) in VERBS.items() if at and state.stage in at]
        fitting += [each for each, (at, _) in UNIT_VERBS.items() if state.stage in at]
        raise IllegalAction(f"This is not the time for '{verb}'. Use: {', '.join(fitting)}.", "4.2")


def prepare(state: State, text: str) -> Deed:
    """Return what an action does, or refuse it. Nothing changes until the deed is called."""
    if len(text) > LONGEST:
        raise IllegalAction(f"An action may have at most {LONGEST} characters.", "16.1")
    words = Words(state, text.split())
    verb, unit = words.take("a verb"), state.picked
    if verb in VERBS:
        _check_stage(state, verb, VERBS[verb][0])
        deed = VERBS[verb][1](state, words)
        words.finish()
        return deed
    if verb not in UNIT_VERBS and words.left:
        unit, verb = verb, words.take("a verb")
    if verb not in UNIT_VERBS:
        raise IllegalAction(unknown("order", verb, [*UNIT_VERBS, *VERBS]), "16.1")
    _check_stage(state, verb, UNIT_VERBS[verb][0])
    if not unit:
        raise IllegalAction(f"Say whom the order is for, as in X1a {verb}.", "16.1")
    subject = Subject(state, unit)
    if subject.team is not None and verb not in ("to", "place"):
        raise IllegalAction("A single team can only be placed, or sent 'to' a point.", "16.5")
    deed = UNIT_VERBS[verb][1](state, subject, words)
    words.finish()
    return partial(_deal, state, subject.name if subject.name == state.picked else "", deed)


def is_legal(state: State, text: str) -> bool:
    try:
        prepare(state, text)
    except IllegalAction:
        return False
    return True


def _deal(state: State, picked: str, deed: Deed) -> None:
    """Do a unit's deed. One that was picked is not listed again in this stage."""
    if picked and picked not in state.dealt:
        state.dealt = (*state.dealt, picked)
    state.picked = ""
    deed()
