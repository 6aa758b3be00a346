"""A stopwatch for the wall clock and for processor time, which a busy machine disturbs less."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import psutil


class Time(NamedTuple):
    wall: float
    processor: float


def _used() -> float:
    """Return the processor time of all that this process has started, running or not."""
    me = psutil.Process()
    used = sum(me.cpu_times()[2:4])
    for child in me.children(recursive=True):
        with suppress(psutil.Error):
            used += sum(child.cpu_times()[:4])
    return used


class Watch:
    def __init__(self, only: str) -> None:
        self.only = only
        self.times: dict[str, Time] = {}
        self.requests: set[tuple[str, str]] = set()  # Each method and path.

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        used, started = _used(), time.perf_counter()
        yield
        self.times[name] = Time(time.perf_counter() - started, _used() - used)
