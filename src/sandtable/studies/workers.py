"""Worker processes that behave alike on every system and never outlive their parent."""

import gc
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor

MOST_ON_WINDOWS = 61  # It can wait on no more processes.


def pool(workers: int) -> ProcessPoolExecutor:
    """Return a pool that starts up to this many processes as it needs them."""
    size = min(workers, MOST_ON_WINDOWS) if os.name == "nt" else workers
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _begin)


def _begin() -> None:
    gc.set_threshold(50_000)  # Games leave few cycles, and the rules' caches take long to walk.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's business.
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
