"""Telling bad luck from bad moves.

A step's luck is its result less the mean result of the same action on other dice. A mistake is an
action that a search ranks below another, and that then loses to it again on dice which the search
never saw. Every trial is seeded by its step, and the work is counted, so a review repeats.
"""

import time
from collections.abc import Iterator
from math import hypot, inf
from random import Random
from typing import Final

from sandtable.bots import coach_words, search
from sandtable.bots.budget import given_budget
from sandtable.bots.coach_replay import Replay, script_of
from sandtable.bots.coach_report import Review
from sandtable.bots.coach_trials import fresh_dice, mean_and_error, standing, throw_again
from sandtable.engine.actions import Action
from sandtable.engine.game import Game
from sandtable.engine.jsonish import Json
from sandtable.engine.judge import Judge
from sandtable.engine.parts import part
from sandtable.engine.rules import Position
from sandtable.engine.sides import AXIS
from sandtable.engine.tutor import Effort, Tutor

NOTABLE: Final = 0.03  # The least swing that is called luck.
COSTLY: Final = (0.10, 0.05)  # The least that is called a mistake, in the opening and after it.
OPENING: Final = 0.25  # Its share of the turns. The playouts then end farthest from the result.
SUSPECT: Final = 0.02  # The least loss in the search that earns a second trial.
PROOF: Final = 3.0  # Standard errors by which the second trial must confirm it.
CLOSE_LOOKS: Final = 10  # Rolls that are thrown again many times over.
THROWS: Final = (2, 32)  # The fewest and most for each roll,
CLOSE_THROWS: Final = (16, 120)  # and for each close look.
PLAYOUTS: Final = (16, 96)  # The fewest and most in the search of each decision.
HORIZON: Final = 12  # Steps after a decision in which its cost may show.
GLANCE: Final = 0.1  # What it costs, in playouts, to list a decision's candidates.


def _within(value: float, bounds: tuple[int, int]) -> int:
    return int(min(max(value, bounds[0]), bounds[1]))


class Study:
    """A review under way. It works in short spells, so that one process can serve several."""

    def __init__(self, script: Json, playouts: int | None = None, patience: float = inf) -> None:
        """`patience` is the processor time, in seconds, after which no more is judged."""
        self._replay = Replay(script)
        self._scenario = self._replay.scenario
        self._tutor = part(self._scenario, Tutor)
        self._playouts = playouts
        self._patience = patience
        self._decisions: list[int] = []
        self._errors: dict[int, float] = {}
        self._spent = 0.0
        self.review = Review(len(self._replay.steps))
        self._work = self._stages()

    def advance(self, seconds: float) -> Review:
        """Work for about so long, or until the graph or the whole review is complete."""
        review, started, used = self.review, time.perf_counter(), time.process_time()
        drawing = len(review.chances) < review.steps
        for review.progress in self._work:
            drawn = len(review.chances) == review.steps
            if drawn and time.process_time() - used > self._patience:
                review.hurried = True
                break
            if time.perf_counter() - started > seconds or (drawing and drawn):
                self._patience -= time.process_time() - used
                return review
        review.progress, review.done = 1.0, True
        return review

    def _stages(self) -> Iterator[float]:
        """Yield the share of the work that is done, after each small piece of it."""
        efforts = []
        for n, position in enumerate(self._replay.positions()):
            efforts.append(self._tutor.effort(position))
            self._draw(n, position)
            if n + 1 < self.review.steps:
                yield 0.05 * n / self.review.steps
        yield 0.05
        effort: Effort = min(efforts)
        for share in self._measure_luck(effort.throws):
            yield 0.05 + 0.25 * share
        for share in self._seek_mistakes(self._playouts or effort.playouts):
            yield 0.3 + 0.7 * min(share, 1.0)

    def _draw(self, n: int, position: Position) -> None:
        review, replay = self.review, self._replay
        same = n in replay.actions and self._tutor.is_deferred(replay.actions[n])
        review.chances.append(review.chances[-1] if same else standing(self._scenario, position))
        if n + 1 < review.steps and (turn := replay.steps[n + 1].turn):
            review.turns.setdefault(turn, n)
        if n in replay.actions and not self._tutor.is_clerical(replay.actions[n]):
            self._decisions.append(n)
            review.decisions += 1
        elif n and n not in replay.actions:
            review.resignation = coach_words.resignation(replay, review.chances[-1])

    def _measure_luck(self, throws: int) -> Iterator[float]:
        review, replay = self.review, self._replay
        rolled = [n for n in replay.actions if replay.steps[n].dice]
        each = _within(throws / 2 / max(len(rolled), 1), THROWS)
        for index, n in enumerate(rolled):
            for _ in self._throw(n, each, "first"):
                yield index / len(rolled) / 2
        largest = sorted(rolled, key=lambda n: -abs(review.luck[n]))[:CLOSE_LOOKS]
        each = _within(throws / 2 / CLOSE_LOOKS, CLOSE_THROWS)
        for index, n in enumerate([n for n in largest if abs(review.luck[n]) >= SUSPECT]):
            results = []
            for result in self._throw(n, each, "again"):
                results.append(result)
                yield 0.5 + index / len(largest) / 2
            swing = review.luck[n]
            if abs(swing) >= max(NOTABLE, PROOF * self._errors[n]):
                as_far = [r for r in results if (r - review.chances[n]) * swing >= -1e-9]
                review.rolls.append(coach_words.luck(replay, n, swing, len(as_far), each))

    def _throw(self, n: int, times: int, trial: str) -> Iterator[float]:
        """Yield the Axis's chance after a step on each of some other dice, and note its luck."""
        before, action = self._replay.before(n), self._replay.actions[n]
        random, results = Random(f"{trial} {n}"), []
        for _ in range(times):
            results.append(throw_again(self._scenario, before, action, fresh_dice(random)))
            yield results[-1]
        expected, self._errors[n] = mean_and_error(results)
        self.review.luck[n] = self.review.chances[n] - expected
        self.review.luck_error = hypot(*self._errors.values())

    def _suspicion(self, n: int) -> float:
        """Return how far the mover's chance sank soon after a step, apart from luck."""
        chances, luck, steps = self.review.chances, self.review.luck, self._replay.steps
        sunk = 0.0
        for later in range(n, min(n + HORIZON, len(chances))):
            change = chances[later] - chances[later - 1] - luck.get(later, 0.0)
            sunk -= change * (1 - (later - n) / HORIZON) * (1 if steps[n].side == AXIS else -1)
        # Little can be lost in a game that is settled, or by an order that can still be changed.
        final = bool(steps[n].dice) or steps[min(n + 1, len(steps) - 1)].side != steps[n].side
        return sunk + chances[n - 1] * (1 - chances[n - 1]) * (0.2 if final else 0.1)

    def _seek_mistakes(self, budget: int) -> Iterator[float]:
        """Examine the most suspect first, and last those that were the judge's first choice."""
        judge = part(self._scenario, Judge)
        each = _within(budget / max(len(self._decisions), 1), PLAYOUTS)
        queue = [(n, False) for n in sorted(self._decisions, key=lambda n: -self._suspicion(n))]
        glances = int(budget / 3 / GLANCE)
        for index, (n, deferred) in enumerate(queue):
            if self._spent >= budget:
                return
            if index >= glances and not deferred:
                continue
            root, played = self._tutor.prepared(self._replay.before(n)), self._replay.actions[n]
            first, *others = judge.candidates(root, Random(n), 2)
            self._spent += GLANCE
            yield self._done(budget)
            if first.text != played.text or deferred:
                for _ in self._examine(n, root, each):
                    yield self._done(budget)
            elif others:
                queue.append((n, True))
                continue
            self.review.examined.append(n)

    def _done(self, budget: int) -> float:
        return max(self._spent / budget, len(self.review.examined) / len(self._decisions))

    def _examine(self, n: int, root: Position, playouts: int) -> Iterator[None]:
        played, random = self._replay.actions[n], Random(f"choice {n}")
        weighed = search.weigh(self._replay.game(root), random, playouts, also=[played])
        self._spent += sum([each.playouts for each in weighed])
        yield
        own = next(each for each in weighed if each.action.text == played.text)
        best = max(weighed, key=lambda each: each.chance if each.playouts >= own.playouts else 0)
        # A few playouts that all ended alike may have ended the search, and prove nothing.
        if best is own or (best.chance - own.chance < SUSPECT and best.error > 0):
            return
        leads = []
        for lead in self._duel(root, best.action, played, random, playouts):
            leads.append(lead)
            yield
        loss, error = mean_and_error(leads)
        steps = self._replay.steps
        least = COSTLY[steps[n].turn > OPENING * steps[-1].turn]
        if len(leads) == playouts and loss >= max(least, PROOF * error):
            self.review.add_mistake(coach_words.mistake(self._replay, n, root, best.action, loss))

    def _duel(
        self, root: Position, better: Action, played: Action, random: Random, rounds: int
    ) -> Iterator[float]:
        """Yield by how much one action beats another on the same dice. A lost cause ends early."""
        judge, total = part(self._scenario, Judge), 0.0
        for done in range(1, rounds + 1):
            secret = fresh_dice(random).secret
            lead = search.playout(judge, root, better, secret)
            lead -= search.playout(judge, root, played, secret)
            self._spent, total = self._spent + 2, total + lead
            yield lead
            if done >= rounds // 3 and total / done < SUSPECT / 2:
                return


def review(game: Game, playouts: int | None = None) -> Review:
    """Return the winning chances, luck and mistakes of a game so far.

    `playouts` replaces the game's own limit on the search for mistakes.
    """
    budget = given_budget(playouts, None)
    study = Study(script_of(game), budget.playouts if budget else None)
    while not study.review.done:
        study.advance(inf)
    return study.review
