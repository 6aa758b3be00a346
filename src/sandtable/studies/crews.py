"""Who plays a study's games: this computer's cores, or a Dask cluster."""

import logging
import multiprocessing
import os
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor
from contextlib import contextmanager
from typing import Final, NamedTuple

from sandtable.engine.errors import SandtableError, quoted
from sandtable.studies.workers import pool

SCHEDULER_PATIENCE: Final = 5  # Seconds.
WORKER_PATIENCE: Final = 60
RESUME: Final = "The games played so far are kept: run the study again to go on."


class Crew(NamedTuple):
    executor: Executor
    size: Callable[[], int]  # How many tasks it can now run at once.


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    most = 61 if os.name == "nt" else 256  # Windows can wait on no more processes.
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, most)


@contextmanager
def local(workers: int | None = None) -> Iterator[Crew]:
    size, others = workers or cores(), set(multiprocessing.active_children())
    with pool(size) as executor:
        try:
            yield Crew(executor, lambda: size)
        except BrokenExecutor:
            raise SandtableError(f"A worker process was killed. {RESUME}") from None
        except BaseException:
            # A pool waits for the games in hand, and one of those can take minutes.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


@contextmanager
def cluster(address: str) -> Iterator[Crew]:
    try:
        from distributed import Client, KilledWorker, Security
        from distributed.comm import get_address_host_port
    except ImportError:
        raise SandtableError("A cluster needs Dask: pip install 'sandtable[cluster]'") from None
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
