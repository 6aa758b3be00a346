"""Levant's scripted player: its speed, its strength, and the story that its campaigns tell.

python -m benchmarks.levant [GAMES FOR EACH FIGURE] [SEED] [SCENARIO]
"""

import sys
from collections import Counter, defaultdict
from random import Random
from statistics import mean, median, quantiles
from time import process_time

import sandtable
from sandtable.engine.sides import ALLIES, AXIS, SIDES, opponent
from sandtable.games.levant import flow, notation, sequence, victory
from sandtable.games.levant.pieces import LINE
from sandtable.games.levant.screen.proposals import PROPOSED

SCENARIOS = ["levant/litani", "levant/damascus", "levant/campaign", "levant/ii-july"]
# An axis is used when the Allies take one of its places.
AXES = {
    "coast": ["Sidon"],
    "centre": ["Merdjayoun", "Jezzine"],
    "Damascus": ["Kissoue", "Damascus"],
    "desert": ["Palmyra", "Deir ez-Zor"],
}
NEVER = 99
SPENDING = (notation.SUPPLY, notation.FUEL, notation.REFIT)


class Story:
    """One game, played as it is made. `weak` plays at random."""

    def __init__(self, scenario: str, seed: int, weak: str | None = None) -> None:
        game, random = sandtable.new_game(scenario, seed=seed), Random(seed)
        names = {side: "random" if side == weak else "scripted" for side in SIDES}
        players = {
            side: sandtable.new_player(names[side], random.getrandbits(32)) for side in SIDES
        }
        self.taken: dict[str, int] = {}  # The turn on which each place first fell.
        self.attacked: set[str] = set()
        self.at_beirut = False
        self.unfed = defaultdict(list)
        self.counts = Counter()
        self.thinking = defaultdict(list)
        self.seconds = 0.0
        while side := game.to_act:
            state, start = game.position, process_time()
            stage, turn = flow.waiting_on(state)[0], state.turn
            action = players[side].choose(game)
            self.thinking[stage in PROPOSED].append(process_time() - start)
            game.apply(action)
            self.seconds += process_time() - start
            self.note(game.position, side, stage, action, turn)
        self.winner, self.turns = game.winner, game.position.turn
        self.score = victory.score(game.position)
        self.lost = {side: victory.units_lost(game.position, side) for side in SIDES}

    def note(self, state, side: str, stage: str, action, turn: int) -> None:
        theatre = state.theatre
        for hex, place in theatre.places.items():
            if state.allied_places >> hex & 1:
                self.taken.setdefault(place.name, turn)
        if action.verb == notation.ATTACK:
            self.attacked.add(theatre.title(action.place))
            self.counts[side, "attacks"] += 1
        if action.verb in SPENDING and stage != sequence.REPLACEMENTS:
            self.counts[side, "SPs"] += 1
        if action.verb == notation.DONE and stage == sequence.MOVEMENT:
            self.unfed[side].append(sum(unit.oos for unit in state.ground[side]))
            near = theatre.next_to(theatre.find("1213"))
            lines = [
                unit for unit in state.ground[ALLIES] if unit.type.kind == LINE and unit.at >= 0
            ]
            self.at_beirut |= any(near >> unit.at & 1 for unit in lines)


def share(facts) -> str:
    return f"{mean([bool(fact) for fact in facts]):.0%}"


def tell(stories: list[Story]) -> None:
    seconds = [story.seconds for story in stories]
    print(f"  Seconds a game: median {median(seconds):.2f}, longest {max(seconds):.2f}")
    for proposed, name in ((True, "proposal"), (False, "other decision")):
        times = [1000 * time for story in stories for time in story.thinking[proposed]]
        high = quantiles(times, n=100)[-1]
        print(f"  ms a {name}: mean {mean(times):.2f}, 99% {high:.1f}, longest {max(times):.1f}")
    ends = Counter(story.turns for story in stories if story.winner == ALLIES)
    print(f"  Allied wins by turn: {dict(sorted(ends.items()))}")
    print(f"  Final scores: {dict(sorted(Counter(story.score for story in stories).items()))}")
    for name in (
        "Sidon",
        "Merdjayoun",
        "Damascus",
        "Rayak",
        "Damour",
        "Beirut",
        "Palmyra",
        "Deir ez-Zor",
        "Homs",
        "Aleppo",
        "Tripoli",
    ):
        turns = [story.taken[name] for story in stories if name in story.taken]
        when = f", on turn {mean(turns):.1f}" if turns else ""
        attacked = share(name in story.attacked for story in stories)
        print(f"  {name:12} attacked {attacked:>4}, taken {len(turns) / len(stories):4.0%}{when}")
    print(f"  Allies next to Beirut: {share(story.at_beirut for story in stories)}")
    falls = [[story.taken.get(name, NEVER) for name in ("Damascus", "Beirut")] for story in stories]
    first = Counter(damascus for damascus, beirut in falls if damascus < beirut)
    print(f"  Damascus falls first, by turn: {dict(sorted(first.items()))}")
    used = [
        f"{axis} {share(any(name in story.taken for name in names) for story in stories)}"
        for axis, names in AXES.items()
    ]
    print(f"  Axes used: {', '.join(used)}")
    for side in SIDES:
        unfed = mean(count for story in stories for count in story.unfed[side])
        spent, attacks = (
            mean(s.counts[side, kind] for s in stories) for kind in ("SPs", "attacks")
        )
        lost = mean(story.lost[side] for story in stories)
        print(
            f"  {side:6} {unfed:.1f} units OoS at a time, {spent:.1f} SPs spent,"
            f" {attacks:.1f} attacks, {lost:.1f} units lost"
        )


if __name__ == "__main__":
    games, first = [int(number) for number in sys.argv[1:3]] + [40, 9_000_000][len(sys.argv) - 1 :]
    seeds = range(first, first + games)
    for scenario in sys.argv[3:] or SCENARIOS:
        print(f"{scenario}, {games} games for each figure")
        for side in SIDES:
            wins = share(Story(scenario, seed, opponent(side)).winner == side for seed in seeds)
            print(f"  Scripted beats random as {side}: {wins}", flush=True)
        stories = [Story(scenario, seed) for seed in seeds]
        allied, axis = (share(story.winner == side for story in stories) for side in (ALLIES, AXIS))
        print(f"  Scripted against scripted: Allies {allied}, Axis {axis}", flush=True)
        if scenario == "levant/campaign":
            tell(stories)
