"""What the judges of Levant and Kasserine must both do."""

import re
from random import Random

from sandtable import new_game
from sandtable.engine.dice import seeded
from sandtable.engine.judge import Judge
from sandtable.engine.parts import part


def judge_of(game):
    return part(game.scenario, Judge)


def chance(game):
    return judge_of(game).chance(game.position)


def candidates(game):
    return [action.text for action in judge_of(game).candidates(game.position, Random(0), 12)]


def reason(game, action):
    return judge_of(game).reason(game.position, game.parse(action))


def played_out(game, action, seed):
    position = game.position.copy(seeded(seed))
    game.scenario.play(position, game.parse(action))
    judge_of(game).play_out(position, game.position, Random(seed))
    return position


def check_a_game(scenario, seed, most_steps=400):
    """Play any of the candidates, and now and then any listed action."""
    game, random, weighed = new_game(scenario, seed=seed), Random(seed), 0
    for _ in range(most_steps):
        if game.over:
            break
        before, texts = game.scenario.save(game.position), candidates(game)
        listed = random.choice(game.position.legal).text
        assert len(set(texts)) == len(texts)
        assert 0 <= chance(game) <= 1
        for text in (texts[0], texts[-1], listed):
            words = reason(game, text)
            assert re.fullmatch(r"[^{} ]+( [^{} ]+)+\.", words), text
        if len(texts) > 1 and weighed < 2:
            weighed += 1
            end, again = (played_out(game, texts[-1], 1) for _ in range(2))
            assert not game.scenario.faults(end)
            assert game.scenario.save(end) == game.scenario.save(again)
        assert game.scenario.save(game.position) == before
        game.apply(listed if random.random() < 0.1 else random.choice(texts))
    return game
