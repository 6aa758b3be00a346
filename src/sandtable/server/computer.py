"""Computer players, thinking in worker processes and never on the event loop."""

import asyncio
import json
import logging
import os
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from subprocess import PIPE, Popen
from typing import Any

from sandtable.bots import SEARCHES, remote
from sandtable.engine.game import Game
from sandtable.server.deputies import DEPUTY
from sandtable.store.encoding import encode

MOST_SEARCHES = 4
LONGEST_THOUGHT = 20.0  # Seconds, which includes starting a worker and loading its scenario.

logger = logging.getLogger("sandtable")


class Worker:
    """One process, which starts when it is first asked. A pool could not stop it in mid-thought."""

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None

    def start(self) -> Popen[bytes]:
        command = [sys.executable, "-P", "-m", "sandtable.server.thinker"]
        self._process = self._process or Popen(command, stdin=PIPE, stdout=PIPE)
        return self._process

    async def ask(self, job: str, *details: object) -> Any:
        """Return the answer to one of the jobs in thinker.py."""
        try:
            return await asyncio.to_thread(_exchange, self.start(), encode([job, *details]))
        except BaseException:
            self.stop()  # Or its late answer would be taken for the next one.
            raise

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()


def _exchange(process: Popen[bytes], question: str) -> Any:
    assert process.stdin
    assert process.stdout
    process.stdin.write(f"{question}\n".encode())
    process.stdin.flush()
    if not (answer := process.stdout.readline()):
        raise ChildProcessError("Its process ended.")
    return json.loads(answer)


class Pool:
    """The last worker used is the next one lent, so one game starts only one process."""

    def __init__(self, size: int) -> None:
        self.workers = [Worker() for _ in range(size)]
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        for worker in self.workers:
            self._idle.put_nowait(worker)

    @asynccontextmanager
    async def borrow(self) -> AsyncIterator[Worker]:
        worker = await self._idle.get()
        try:
            yield worker
        finally:
            self._idle.put_nowait(worker)

    def close(self) -> None:
        for worker in self.workers:
            worker.stop()


class Computer:
    """Searches never hold every worker, so a player that answers at once does not wait for one."""

    def __init__(self) -> None:
        self.patience = LONGEST_THOUGHT
        searches = min(os.cpu_count() or 1, MOST_SEARCHES)
        self._searching = asyncio.Semaphore(searches)
        self._unattended = asyncio.Lock()
        self._pool = Pool(searches + 1)
        self._pool.workers[-1].start()

    async def choose(self, player: str, game: Game, attended: bool = True) -> str:
        """Return a legal action, whatever becomes of the player.

        Games that no person is playing search one at a time, however many there are.
        """
        async with AsyncExitStack() as stack:
            if player in SEARCHES:
                if not attended:
                    await stack.enter_async_context(self._unattended)
                await stack.enter_async_context(self._searching)
            worker = await stack.enter_async_context(self._pool.borrow())
            for name, next_best in ((player, f"the {DEPUTY} player"), (DEPUTY, "a plain action")):
                try:
                    async with asyncio.timeout(self.patience):
                        action: str = await worker.ask("move", name, remote.question(game))
                    game.parse(action)
                    return action
                except Exception as error:
                    fault = "overran" if isinstance(error, TimeoutError) else f"failed ({error!r})"
                    logger.error("The %s player %s, so %s stands in.", name, fault, next_best)
                    worker.stop()
        return game.position.legal[-1].text

    def close(self) -> None:
        self._pool.close()
