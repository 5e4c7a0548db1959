"""Runs the solver, which knows no clock, against one."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solon.engine.rules import Position
from solon.engine.work import T, Work, finished
from solon.solver import Job, Verdict

SECONDS = 5.0


def timer(share: float) -> Callable[[], float]:
    started = time.monotonic()
    return lambda: (time.monotonic() - started) / (SECONDS * share)


@contextmanager
def no_collections() -> Iterator[None]:
    """A search makes no garbage cycles, and looking through its tables for some is slow."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # This moves everything to the oldest generation, which is seldom looked through. It would
        # also thaw what a caller has frozen.
        if not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()
        if enabled:
            gc.enable()


def thought(work: Work[T]) -> T:
    """Do a search with no pause."""
    with no_collections():
        return finished(work)


def think(position: Position, seconds: float) -> tuple[Verdict, float]:
    """The verdict within a time, and the time that it took."""
    with no_collections():
        started, job = time.monotonic(), Job(position)
        while not job.step() and time.monotonic() - started < seconds:
            pass
        return job.verdict(), time.monotonic() - started
