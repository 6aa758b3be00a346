"""Computer players, thinking in worker processes and never on the event loop."""

import asyncio
import os
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from sandtable.bots import remote
from sandtable.engine.game import Game
from sandtable.studies.workers import pool

MOST_WORKERS = 4


class Computer:
    """The last worker used is the next one asked, so one game starts only one process."""

    def __init__(self) -> None:
        self._workers = [pool(1) for _ in range(min(os.cpu_count() or 1, MOST_WORKERS))]
        self._idle: asyncio.LifoQueue[int] = asyncio.LifoQueue()
        for index in range(len(self._workers)):
            self._idle.put_nowait(index)
        self._workers[-1].submit(remote.warm_up)

    async def choose(self, player: str, game: Game) -> str:
        index = await self._idle.get()
        try:
            return await _ask(self._workers[index], player, game)
        except BrokenProcessPool:
            self._workers[index] = pool(1)
            return await _ask(self._workers[index], player, game)
        finally:
            self._idle.put_nowait(index)

    def close(self) -> None:
        for worker in self._workers:
            worker.shutdown(cancel_futures=True)


async def _ask(worker: ProcessPoolExecutor, player: str, game: Game) -> str:
    return await asyncio.wrap_future(worker.submit(remote.answer, player, remote.question(game)))
