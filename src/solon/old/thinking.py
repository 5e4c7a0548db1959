"""Runs the solver, which knows no clock, against one."""

from __future__ import annotations

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager

from solon.old.games import Position
from solon.old.solver import Job, Verdict


class Thinker:
    """A search with a time limit, done in slices."""

    def __init__(self, position: Position, seconds: float, tidy: bool = False) -> None:
        self._started = time.monotonic()
        self.job, self._seconds = Job(position, tidy), seconds

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._started

    def think(self, seconds: float) -> bool:
        """Search for this much longer. True when the search is over, or out of time."""
        until = min(self.elapsed + seconds, self._seconds)
        while not self.job.step():
            if self.elapsed >= until:
                return until == self._seconds
        return True

    def verdict(self) -> Verdict:
        return self.job.verdict()._replace(seconds=self.elapsed)


@contextmanager
def no_collections() -> Iterator[None]:
    """A search makes no garbage cycles, and looking through its tables for some is slow."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # This moves everything to the oldest generation, which is seldom looked through.
        gc.freeze()
        gc.unfreeze()
        if enabled:
            gc.enable()


def think(position: Position, seconds: float) -> Verdict:
    with no_collections():
        thinker = Thinker(position, seconds)
        thinker.think(seconds)
        return thinker.verdict()
