"""Hints during a game, and its review afterwards.

The coach has its own workers, and works only while a request waits. So it takes no turn from a
computer player, and nobody can leave work behind.
"""

import asyncio
import logging
import os
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, HTTPException, Request

from sandtable.bots.coach_replay import script_of
from sandtable.engine.errors import IllegalAction, RecordError
from sandtable.engine.jsonish import Json
from sandtable.server import deputies, orders
from sandtable.server.access import Asker, AtStep, Found, seat_of, too_many
from sandtable.server.computer import LONGEST_THOUGHT, Pool, Worker
from sandtable.server.floods import visitor

MOST_WAITING = 6  # Fewer than the reviews that a worker keeps under way.
MOST_FOR_A_VISITOR = 2
KEPT_ANSWERS = 200

logger = logging.getLogger("sandtable")


class Desk:
    """Some workers, a short queue for them, and their latest answers."""

    def __init__(self, what: str, workers: int) -> None:
        self.pool = Pool(workers)
        self.answers: OrderedDict[str, Json] = OrderedDict()
        self._what = what
        self._waiting: Counter[str] = Counter()

    def keep(self, name: str, answer: Json) -> None:
        self.answers[name] = answer
        if len(self.answers) > KEPT_ANSWERS:
            self.answers.popitem(last=False)

    @asynccontextmanager
    async def turn(self, asker: str) -> AsyncIterator[Worker]:
        if self._waiting.total() >= MOST_WAITING or self._waiting[asker] >= MOST_FOR_A_VISITOR:
            raise too_many(f"{self._what} at once", 2)
        self._waiting[asker] += 1
        try:
            async with self.pool.borrow() as worker, asyncio.timeout(LONGEST_THOUGHT):
                yield worker
        except OSError as error:  # It overran, or its process ended.
            logger.error("The coach failed: %r", error)
            raise HTTPException(503, "The coach could not work this out. Try again.") from None
        finally:
            self._waiting -= Counter([asker])


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.hints = Desk("hints", 2 if (os.cpu_count() or 1) > 2 else 1)
    app.state.reviews = Desk("reviews", 1)
    yield
    app.state.hints.pool.close()
    app.state.reviews.pool.close()


router = APIRouter(prefix="/api/games", lifespan=_lifespan)


@router.post("/{game_id}/hint")
async def hint(at: AtStep, caller: Asker, request: Request) -> Json:
    """Advise a seat whose move it is, in a game against the computer."""
    match = await caller.matches.get(caller.game_id)
    side, game = seat_of(match, caller.token), orders.game_in(match)
    if not deputies.is_coached(match, side):
        raise orders.NotYours("Hints are for games against the computer, outside a campaign.")
    orders.check_step(match, at.step)
    if game.over:
        raise IllegalAction("The game is over.")
    if game.to_act != side or deputies.deputy(match):
        raise orders.NotYours("It is not your move, so there is nothing to advise.")
    desk: Desk = request.app.state.hints
    name = f"{match.id} {match.step}"
    if name not in desk.answers:
        async with desk.turn(visitor(request)) as worker:
            position = game.scenario.source, game.options, game.scenario.save(game.position)
            desk.keep(name, desk.answers.get(name) or await worker.ask("hint", *position))
    return {"step": match.step, **desk.answers[name]}


@router.post("/{game_id}/review")
async def review(match: Found, request: Request) -> Json:
    """Take a finished game's review a little further, and return it. Ask until it is `done`."""
    game = orders.game_in(match)
    if not game.over:
        raise IllegalAction("The coach reviews a game only once it is over.")
    desk: Desk = request.app.state.reviews
    if not (found := desk.answers.get(match.id)):
        async with desk.turn(visitor(request)) as worker:
            found = (
                desk.answers.get(match.id)
                or await worker.ask("review", match.id, None)
                or await worker.ask("review", match.id, await asyncio.to_thread(script_of, game))
            )
            if found.get("done", True):
                desk.keep(match.id, found)
    if "refusal" in found:
        raise RecordError(found["refusal"])
    return found
