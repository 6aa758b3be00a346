"""The coach's work in a server's worker process. It is never sent the dice to come."""

import json
from collections import OrderedDict
from typing import Final

from sandtable.bots.coach_hint import hint
from sandtable.bots.coach_review import Study
from sandtable.engine import catalogue
from sandtable.engine.dice import Dice
from sandtable.engine.errors import SandtableError
from sandtable.engine.game import Game
from sandtable.engine.jsonish import Json
from sandtable.engine.options import given_options

SPELL: Final = 0.4  # Seconds of a review for each request.
PATIENCE: Final = 90  # Seconds of processor time for a whole review.
MOST_STUDIES: Final = 8

_studies: OrderedDict[str, Study] = OrderedDict()


def advise(source: str, given: dict[str, str], saved: Json) -> Json:
    scenario, options = catalogue.from_data(json.loads(source)), given_options(given)
    return hint(Game(scenario, options, scenario.restore(options, saved, Dice(b"")))).json()


def study(name: str, script: Json | None) -> Json | None:
    """Take a review a little further. None asks for the script of one that is not under way."""
    try:
        if not (found := _studies.pop(name, None)):
            if script is None:
                return None
            found = Study(script, patience=PATIENCE)
        review = found.advance(SPELL)
    except SandtableError as error:
        return {"refusal": str(error)}
    if not review.done:
        _studies[name] = found
    if len(_studies) > MOST_STUDIES:
        _studies.popitem(last=False)
    return review.json()
