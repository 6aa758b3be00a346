"""Random games, for the tests that hold for every scenario."""

import json
from itertools import product
from random import Random

import sandtable
from sandtable.engine import catalogue
from sandtable.engine.dice import Dice
from sandtable.engine.options import Chooser, given_options
from sandtable.engine.sides import SIDES

SCENARIOS = [scenario.id for scenario in sandtable.scenarios()]
LONGEST_GAME = 20_000
# Too long to be played through by every test. A shorter scenario of the same game stands in.
EPICS = ["levant/campaign", "levant/ii-july", "kasserine/thala", "kasserine/battle"]


def scenarios_of(game):
    return [scenario for scenario in SCENARIOS if scenario.startswith(f"{game}/")]


def through_json(value):
    # Sorted, because a record must not lean on the order of its keys.
    return json.loads(json.dumps(value, sort_keys=True))


def play(game, random, count=LONGEST_GAME):
    for _ in range(count):
        if not game.over:
            game.apply(random.choice(game.legal_actions()))
    return game


def played(count=LONGEST_GAME, scenario="gazala/rush", seed=1):
    return play(sandtable.new_game(scenario, seed=seed), Random(seed), count)


def fields_of(scenario):
    chooser = Chooser(())
    catalogue.find(scenario).choose(chooser)
    return {
        field["name"]: [choice["value"] for choice in field["choices"]] for field in chooser.fields
    }


def variants(scenario):
    """Return every mix of a scenario's groups and of its switches for the whole game."""
    fields = {
        name: values
        for name, values in fields_of(scenario).items()
        if name.endswith("_group") or (set(values) == {"yes", "no"} and not name.startswith(SIDES))
    }
    return [dict(zip(fields, mix, strict=True)) for mix in product(*fields.values())]


def drawn_game(scenario, seed, **given):
    options = catalogue.find(scenario).drawn(tuple(sorted(given.items())), Random(seed))
    return sandtable.new_game(scenario, seed=seed, options=options)


def check_saving(game):
    scenario, saved = game.scenario, game.scenario.save(game.position)
    loaded = scenario.restore(given_options(game.options), through_json(saved), Dice(b""))
    assert scenario.save(loaded) == saved
    assert [action.text for action in loaded.legal] == [str(a) for a in game.legal_actions()]


def play_checking(game, random, saving=0):
    """Play a game out at random, checking every position, and return how many actions it took.

    One position in every `saving` is also saved and loaded.
    """
    scenario, ids = game.scenario, {}
    for count in range(LONGEST_GAME):
        assert scenario.faults(game.position) == []
        if saving and count % saving == 0:
            check_saving(game)
        legal = game.legal_actions()
        if game.over:
            assert legal == []
            assert min(game.scores.values()) >= 0
            return count
        assert len(legal) > 1, "a game stops only for a real decision"
        assert game.to_act in ("axis", "allies")
        assert len({action.id for action in legal}) == len(legal)
        assert len({action.text.lower() for action in legal}) == len(legal)
        action = random.choice(legal)
        assert 0 <= action.id < scenario.action_count
        assert ids.setdefault((game.to_act, action.text), action.id) == action.id
        game.apply(action)
    raise AssertionError("the game did not end")
