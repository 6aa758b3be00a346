"""Random damage to a scenario's whole data, and a few steps of play with what survives."""

import json
from random import Random

from sandtable.authoring.faults import faults_of, whole_data
from sandtable.engine import catalogue
from sandtable.engine.game import new_game
from sandtable.engine.options import Chooser
from sandtable.engine.records import load

ODD = [0, 1, 2, 3, 6, 30, 99, 200, -1, 10**30, 0.5, True, False, "", "x", "<b>", "A1", [], {}, [1]]


def places(data, steps=()):
    yield steps, data
    if isinstance(data, dict | list):
        for step, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from places(value, (*steps, step))


def mutate(data, random):
    """Change one thing, mostly to what is plausible there, and return what was done."""
    top = random.choice(sorted(data))
    everything = list(places(data[top], (top,)))
    steps, old = random.choice(everything)
    parent, last = data, steps[-1]
    for step in steps[:-1]:
        parent = parent[step]
    alike = [value for at, value in everything if at[-1] == last or at[:-1] == steps[:-1]]
    how = random.choice(["alike"] * 3 + ["near"] * 4 + ["odd", "drop", "drop", "double"])
    if how == "drop":
        del parent[last]
    elif how == "double":
        if isinstance(parent, list):
            parent.append(json.loads(json.dumps(old)))
        else:
            parent[last[:-1] + "x"] = json.loads(json.dumps(old))
    elif how == "near" and isinstance(old, int):
        numbers = [0, 1, 2, 6, 10, 30, 99, old + 1, old - 1, old * 2]
        parent[last] = not old if isinstance(old, bool) else random.choice(numbers)
    elif how == "near" and isinstance(old, str) and old:
        at = random.randrange(len(old))
        parent[last] = old[:at] + random.choice(old + "0B.") + old[at + 1 :]
    elif how == "near" and isinstance(old, list):
        parent[last] = old[: random.randrange(len(old) + 1)]
    else:
        parent[last] = json.loads(json.dumps(random.choice(ODD if how == "odd" else alike)))
    return steps, how, None if how in ("drop", "double") else parent[last]


def mutant(scenario_id, seed):
    """Return a file's own data, standing wholly by itself, and what was done to it."""
    random, scenario = Random(seed), catalogue.shipped(scenario_id)
    data = json.loads(scenario.source)
    done = [mutate(data, random) for _ in range(random.randint(1, 3))]
    common = catalogue.common_data(scenario.ruleset)
    return data | {"replaces": [key for key in common if isinstance(common[key], dict)]}, done


def survives(own, seed, steps):
    """Check the data and, if it has no faults, play it. Return whether it had none."""
    faults = faults_of(own)
    assert not [fault for fault in faults if "cannot be set up" in fault.message]
    if faults:
        return False
    random, scenario = Random(seed), catalogue.from_data(whole_data(own))
    chooser = Chooser((), random)
    scenario.choose(chooser)
    game = new_game(scenario, seed, dict(chooser.finish()))
    for step in range(steps):
        if game.over:
            break
        if step % 20 == 0:
            json.dumps(game.view(game.to_act))
        scripted = random.random() < 0.5
        legal = game.legal_actions()
        game.apply(scenario.scripted(game.position, random) if scripted else random.choice(legal))
    assert load(game.record()).scores == game.scores
    return True
