"""Who plays a study's games: this computer's cores, or a Dask cluster."""

import logging
import multiprocessing
import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor
from contextlib import contextmanager
from typing import Final

from sandtable.engine.errors import SandtableError, quoted
from sandtable.studies.workers import pool

GAMES_IN_A_SHIFT: Final = 5000  # For each worker.
SHORTEST_SHIFT: Final = 15  # Seconds, so that starting workers is never much of the work.
SCHEDULER_PATIENCE: Final = 5  # Seconds.
WORKER_PATIENCE: Final = 60
RESUME: Final = "The games played so far are kept: run the study again to go on."


class Crew:
    def __init__(self, executor: Executor, size: Callable[[], int]) -> None:
        self.executor = executor
        self.size = size  # How many tasks it can now run at once.

    def engage(self, games: int) -> Executor:
        """Return the executor that is to play some more games."""
        return self.executor


class Shifts(Crew):
    """Replaces its processes now and then, since the rules' caches go on filling for hours."""

    def __init__(self, workers: int) -> None:
        super().__init__(pool(workers), lambda: workers)
        self._games, self._began = 0, time.monotonic()

    def engage(self, games: int) -> Executor:
        long_enough = time.monotonic() - self._began >= SHORTEST_SHIFT
        if long_enough and self._games >= GAMES_IN_A_SHIFT * self.size():
            self.executor.shutdown(wait=False)  # It still finishes the tasks that it has.
            self.executor = pool(self.size())
            self._games, self._began = 0, time.monotonic()
        self._games += games
        return self.executor


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def local(workers: int | None = None) -> Iterator[Crew]:
    crew = Shifts(workers or cores())
    others = set(multiprocessing.active_children())
    try:
        yield crew
    except BaseException as error:
        # A pool waits for the games in hand, and one of those can take minutes.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        if isinstance(error, BrokenExecutor):
            raise SandtableError(f"A worker process was killed. {RESUME}") from None
        raise
    finally:
        crew.executor.shutdown()


@contextmanager
def cluster(address: str) -> Iterator[Crew]:
    try:
        from distributed import Client, KilledWorker, Security
        from distributed.comm import get_address_host_port
    except ImportError:
        raise SandtableError('A cluster needs Dask: pip install "sandtable[cluster]"') from None
    where = f"Dask scheduler at {quoted(address)}"
    if address.startswith("tls:") and not Security().get_connection_args("client")["ssl_context"]:
        raise SandtableError(f"The {where} needs certificates in Dask's distributed.comm.tls.")
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # It logs tracebacks.
    try:
        get_address_host_port(address)  # A client that is given a malformed one cannot be closed.
        client = Client(address, timeout=SCHEDULER_PATIENCE, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError):
        advice = "Give the address that `dask scheduler` prints, such as tcp://10.0.0.5:8786."
        raise SandtableError(f"There is no {where}. {advice}") from None

    def size() -> int:
        if client.status != "running":
            raise CancelledError
        return max(1, len(client.nthreads()))

    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_PATIENCE)
        except TimeoutError:
            advice = "Start some with `dask worker ADDRESS --nworkers auto --nthreads 1`."
            raise SandtableError(f"The {where} has no workers. {advice}") from None
        try:
            yield Crew(client.get_executor(pure=False), size)
        except KilledWorker:
            raise SandtableError(f"The cluster's workers keep dying. {RESUME}") from None
        except (CancelledError, ConnectionError, TimeoutError):
            raise SandtableError(f"The {where} was lost. {RESUME}") from None
