"""The games being played. The database is the truth, and those in memory are a cache."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from sqlalchemy.exc import SQLAlchemyError

from sandtable.engine.errors import SandtableError
from sandtable.engine.game import Game
from sandtable.engine.jsonish import Json
from sandtable.server import deputies, orders
from sandtable.server.computer import Computer
from sandtable.server.writer import Writer
from sandtable.store.database import cause_of
from sandtable.store.games import GameStore, StaleStep
from sandtable.store.match import Match, new_match

KEPT_IN_MEMORY = 1000
KEPT_BYTES = 200_000_000  # Of steps, as they were when each game came into memory.
LONGEST_WAIT = 20  # Seconds, which is within the patience of most proxies.
RETRY = 2  # Seconds, after the database has failed the computer.
UNKNOWN = 2**31  # Later than any edition.

logger = logging.getLogger("sandtable")


class NoSuchGame(SandtableError):
    def __init__(self) -> None:
        super().__init__("There is no such game on this server.")


class Matches:
    def __init__(self, store: GameStore, computer: Computer) -> None:
        self.store = store
        self.closing = False
        self._computer = computer
        self._writer = Writer(store)
        self._cache: OrderedDict[str, Match] = OrderedDict()
        self._sizes: dict[str, int] = {}
        self._changed: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._thinking: dict[str, asyncio.Task[None]] = {}
        self._announced: dict[str, int] = {}  # Editions that the cache may not have yet.

    async def create(
        self, game: Game, seats: dict[str, str], local: bool, club: bool = False
    ) -> Json:
        match, codes = new_match(game, seats, local, club)
        await self.add(match)
        return {"id": match.id, **codes}

    async def add(self, match: Match) -> None:
        await asyncio.to_thread(self.store.create, match)
        self.set_going(self._keep(match))

    async def get(self, game_id: str) -> Match:
        """Return a match as the database has it."""
        return self.set_going(await self._refresh(game_id))

    async def known(self, game_id: str) -> Match:
        """Return a match as this process last heard of it."""
        if match := self._current(game_id):
            return match
        # The news may be of this process's own change, which is on its way into the cache.
        async with self._locks.setdefault(game_id, asyncio.Lock()):
            return self._current(game_id) or await self._fetch(game_id)

    def watch(self, game_id: str) -> asyncio.Event:
        """Return the event that the match's next change sets."""
        return self._changed.setdefault(game_id, asyncio.Event())

    async def after(self, game_id: str, step: int) -> Match:
        """Return the match once it is past a step, or as it is after a long wait."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT):
                changed, match = self.watch(game_id), await self.get(game_id)
                while match.step == step and not self.closing:
                    await changed.wait()
                    changed, match = self.watch(game_id), await self.known(game_id)
                return match
        return await self.get(game_id)

    async def change(self, game_id: str, make: Callable[[Match], Match]) -> Match:
        """Commit what `make` returns. It is asked again if it was shown a match out of date."""
        async with self._locks.setdefault(game_id, asyncio.Lock()):
            before = self._current(game_id) or await self._fetch(game_id)
            while True:
                try:
                    after = make(before)
                    if after is not before:
                        after = replace(after, edition=before.edition + 1)
                        await self._writer.save(before, after)
                    return self.set_going(self._keep(after))
                except SandtableError:
                    newest = await self._refresh(game_id)
                    if newest.edition == before.edition:
                        raise
                    before = newest

    async def delete(self, game_id: str) -> None:
        await asyncio.to_thread(self.store.delete, game_id)
        self._forget(game_id)

    def set_going(self, match: Match) -> Match:
        """Have the computer move, if it is to."""
        if deputies.deputy(match) and match.id not in self._thinking and not self.closing:
            self._thinking[match.id] = asyncio.create_task(self._play_computer(match.id))
        return match

    def heard(self, game_id: str, edition: int) -> None:
        """Note a change that another process may have made, and wake whoever is watching."""
        if game_id in self._cache or game_id in self._changed or game_id in self._announced:
            self._announced[game_id] = max(edition, self._announced.get(game_id, 0))
            if not self._current(game_id):
                self._wake(game_id)

    def missed(self) -> None:
        for game_id in {*self._cache, *self._changed}:
            self.heard(game_id, UNKNOWN)

    def close(self) -> None:
        """Answer everyone who is waiting, so that the server can stop at once."""
        self.closing = True
        for game_id in list(self._changed):
            self._wake(game_id)
        for task in self._thinking.values():
            task.cancel()

    def _current(self, game_id: str) -> Match | None:
        match = self._cache.get(game_id)
        return match if match and match.edition >= self._announced.get(game_id, 0) else None

    async def _fetch(self, game_id: str) -> Match:
        """Catch up with the news. Any that arrives meanwhile is left for the next look."""
        self._announced[game_id] = 0
        try:
            return await self._refresh(game_id)
        except BaseException:
            self._announced.pop(game_id, None)
            if game_id in self._cache:
                self._announced[game_id] = UNKNOWN
            raise

    async def _refresh(self, game_id: str) -> Match:
        match = await asyncio.to_thread(self.store.load, game_id, self._cache.get(game_id))
        if match is None:
            self._forget(game_id)
            raise NoSuchGame
        return self._keep(match)

    def _wake(self, game_id: str) -> None:
        if changed := self._changed.pop(game_id, None):
            changed.set()

    def _forget(self, game_id: str) -> None:
        self._cache.pop(game_id, None)
        self._sizes.pop(game_id, None)
        self._announced.pop(game_id, None)
        self._wake(game_id)

    def _keep(self, match: Match) -> Match:
        """Cache a match unless a later one is there, and wake its watchers if it is news."""
        known = self._cache.pop(match.id, None)
        newer = known is None or match.edition > known.edition
        self._cache[match.id] = match if newer or known is None else known
        if newer:
            self._wake(match.id)
        if known is None:
            self._sizes[match.id] = sum(map(len, match.game.history().steps))
            while len(self._cache) > 1 and (
                len(self._cache) > KEPT_IN_MEMORY or sum(self._sizes.values()) > KEPT_BYTES
            ):
                oldest, _ = self._cache.popitem(last=False)
                del self._sizes[oldest]
                self._announced.pop(oldest, None)
        return match

    async def _play_computer(self, game_id: str) -> None:
        try:
            while True:
                try:
                    if not (player := deputies.deputy(match := await self.known(game_id))):
                        return
                    action = deputies.declined(match) or await self._computer.choose(
                        player, match.game, deputies.is_attended(match)
                    )
                    await self.change(game_id, partial(orders.deputise, match.step, action))
                except StaleStep:
                    pass  # Its opponent undid the move that it answers, or another server moved.
                except SQLAlchemyError as error:
                    logger.error("The computer's move was not saved: %s", cause_of(error))
                    await asyncio.sleep(RETRY)
        except NoSuchGame:
            pass
        except Exception:
            logger.exception(
                "The computer could not move. It tries again when the game is next opened."
            )
        finally:
            del self._thinking[game_id]
