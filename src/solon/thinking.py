"""Runs the solver, which knows no clock, against one."""

from __future__ import annotations

import gc
import time

from solon.games import Position
from solon.solver import Job, Verdict


class Thinker:
    """A search with a time limit, done in slices. Use it in a `with`."""

    def __init__(self, position: Position, seconds: float, tidy: bool = False) -> None:
        self._started = time.monotonic()
        self._job, self._seconds = Job(position, tidy), seconds

    def __enter__(self) -> Thinker:
        # A search makes no cycles, and a collection over its tables would stall the screen.
        self._collecting = gc.isenabled()
        gc.disable()
        return self

    def __exit__(self, *_: object) -> None:
        del self._job
        if self._collecting:
            gc.enable()

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._started

    def think(self, seconds: float) -> bool:
        """Search for this much longer. True when the search is over, or out of time."""
        until = min(self.elapsed + seconds, self._seconds)
        while not self._job.step():
            if self.elapsed >= until:
                return until == self._seconds
        return True

    def verdict(self) -> Verdict:
        return self._job.verdict()._replace(seconds=self.elapsed)


def think(position: Position, seconds: float) -> Verdict:
    with Thinker(position, seconds) as thinker:
        thinker.think(seconds)
        return thinker.verdict()
