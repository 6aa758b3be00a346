"""Train a Gazala player with REINFORCE and NumPy, then measure it against `random`.

python examples/train.py [--games 1500] [--trials 400]
sandtable simulate gazala/vital-crossroads --axis examples/train.py:Agent --allies random
"""

import argparse
from functools import cache
from pathlib import Path

import numpy as np

import sandtable

WEIGHTS = "weights.npy"


class Policy:
    """A softmax over the open picks. Each is scored by its own bias and by what it points to."""

    def __init__(self, codec, weights=None):
        self.codec = codec
        widths = [len(codec.names[section]) for section in ("planes", "pieces", "pieces")]
        *self.starts, count = np.cumsum([codec.size, *widths])
        self.weights = np.zeros(count) if weights is None else weights

    def features(self, observation):
        """Return the open picks, and a row of features for each."""
        seen, groups = self.codec.split(observation["observation"]), self.codec.groups
        picks = np.flatnonzero(observation["action_mask"])
        rows = np.zeros((len(picks), len(self.weights)), np.float32)
        rows[np.arange(len(picks)), picks] = 1
        cells = seen["planes"].reshape(len(seen["planes"]), -1).T
        tables = {
            "hex": cells,
            "unit": seen["pieces"],
            "enemy": seen["pieces"][groups["enemy"].start :],
        }
        for (name, table), start in zip(tables.items(), self.starts, strict=True):
            first, last = np.searchsorted(picks, (groups[name].start, groups[name].stop))
            pointed_to = table[picks[first:last] - groups[name].start]
            rows[first:last, start : start + table.shape[1]] = pointed_to
        return picks, rows

    def sample(self, observation, random):
        """Return a pick, and the gradient of the logarithm of its chance."""
        picks, rows = self.features(observation)
        logits = rows @ self.weights
        chances = np.exp(logits - logits.max())
        n = np.argmax(logits + random.gumbel(size=len(picks)))
        return picks[n], rows[n] - chances @ rows / chances.sum()


def episode(env, policy, side, opponent, random):
    """Play one game. Return its reward, and each pick's gradient and the lead before it."""
    env.reset()
    gradients, leads = [], []
    while True:
        agent = env.agent_selection
        if agent != side and not env.terminations[agent]:
            env.play(opponent.choose(env.game))
            continue
        observation, reward, over, _, info = env.last()
        leads.append(2 * info["scores"][side] - sum(info["scores"].values()))
        if over:
            return reward if agent == side else -reward, gradients, leads
        pick, gradient = policy.sample(observation, random)
        gradients.append(gradient)
        env.step(pick)


def train(env, policy, games, opponent, random):
    mean = square = np.zeros_like(policy.weights)
    recent = []
    for game in range(1, games + 1):
        side = env.possible_agents[game % 2]
        reward, gradients, leads = episode(env, policy, side, opponent, random)
        # A pick is credited with the points gained after it, and most with those gained soon.
        gains, later = np.diff(leads).astype(float), 0.0
        for n in reversed(range(len(gains))):
            gains[n] = later = gains[n] + 0.97 * later
        step = (gains - gains.mean()) @ np.array(gradients)
        mean, square = 0.9 * mean + 0.1 * step, 0.99 * square + 0.01 * step**2  # Adam
        rate = 0.04 * (1 - (game - 1) / games)
        policy.weights += rate * mean / (np.sqrt(square / (1 - 0.99**game)) + 1e-3)
        recent.append(reward)
        if game % 250 == 0:
            print(f"{game:5} games: won {recent[-250:].count(1) / 250:.0%} of the last 250")


class Agent:
    """The trained player, for `sandtable simulate`. It reads the weights in the present folder."""

    def choose(self, game, random):
        policy, noise = saved(game.scenario), np.random.default_rng(random.getrandbits(64))
        return sandtable.rl.decide(game, lambda observation: policy.sample(observation, noise)[0])


@cache
def saved(scenario):
    if not Path(WEIGHTS).exists():
        raise FileNotFoundError(f"There is no {WEIGHTS} here. Run examples/train.py first.")
    return Policy(sandtable.rl.env(scenario).codec, np.load(WEIGHTS))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1500, help="games to learn from")
    parser.add_argument("--trials", type=int, default=400, help="further games to measure on")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    env = sandtable.rl.env("gazala/vital-crossroads", draw_options=True)
    env.reset(seed=asked.seed)
    policy, random = Policy(env.codec), np.random.default_rng(asked.seed)
    opponent = sandtable.new_player("random", asked.seed)
    train(env, policy, asked.games, opponent, random)
    np.save(WEIGHTS, policy.weights)

    sides = [env.possible_agents[n % 2] for n in range(asked.trials)]
    rewards = [episode(env, policy, side, opponent, random)[0] for side in sides]
    won, drawn, lost = (rewards.count(reward) for reward in (1, 0, -1))
    scores = (np.array(rewards) + 1) / 2
    print(
        f"Against random: {won} won, {drawn} drawn, {lost} lost."
        f" Score {scores.mean():.1%} +/- {1.96 * scores.std() / len(scores) ** 0.5:.1%} (95%)."
    )


if __name__ == "__main__":
    main()
