"""Computer players, thinking in worker processes and never on the event loop."""

import asyncio
import os
from concurrent.futures.process import BrokenProcessPool

from sandtable.bots import remote
from sandtable.engine.game import Game
from sandtable.studies.workers import pool

MOST_WORKERS = 4


class Computer:
    def __init__(self) -> None:
        self._workers = min(os.cpu_count() or 1, MOST_WORKERS)
        self._pool = pool(self._workers)
        # The first game would otherwise wait for a process to start.
        self._warm = self._pool.submit(remote.warm_up)

    async def choose(self, player: str, game: Game) -> str:
        executor = self._pool
        try:
            # While the first worker is busy starting, a second job would start another.
            await asyncio.shield(asyncio.wrap_future(self._warm))
            return await asyncio.wrap_future(
                executor.submit(remote.answer, player, remote.question(game))
            )
        except BrokenProcessPool:
            if executor is self._pool:
                self._pool = pool(self._workers)
                self._warm = self._pool.submit(remote.warm_up)
            raise

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
