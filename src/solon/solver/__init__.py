"""Searches for a win, seeing every card. Pure: the caller decides how long, a step at a time."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from solon.engine.game import part
from solon.engine.move import Move
from solon.engine.real import has_unknown
from solon.engine.rules import Position
from solon.solver.search import LOST, UNKNOWN, WON, Search
from solon.solver.shorten import shortened

__all__ = ["LOST", "UNKNOWN", "WON", "Job", "Verdict", "why_unknown", "within"]


class Verdict(NamedTuple):
    verdict: str
    """WON, LOST or UNKNOWN."""
    moves: Sequence[Move] = ()
    """The win, if there is one."""


def _lacks_shuffle(position: Position) -> bool:
    return bool(position.rules.FINAL and position.redeals) and position.hands is not None


def why_unknown(position: Position) -> str:
    """If it is for more than a lack of time that the solver has no verdict."""
    if has_unknown(position):
        return "the solver has to see every card, and some are still unknown"
    if _lacks_shuffle(position):
        return "no win was found without a shuffle, and nobody knows the next hand"
    return ""


class Job:
    """One search, of the kind that the game names."""

    def __init__(self, position: Position, tidy: bool = False) -> None:
        self._lacks_shuffle = _lacks_shuffle(position)
        if self._lacks_shuffle:  # A win must do without one, and without the last hand's grace.
            position = position._replace(redeals=0, grace_used=True)
        self._search: Search = part(position.rules.game.solver)(position, tidy)
        self._run = self._search.run()
        self._result = WON if position.won else UNKNOWN if has_unknown(position) else ""
        self.nodes = 0

    def step(self) -> bool:
        """Work for a few milliseconds. True when the search is over."""
        try:
            self.nodes += 0 if self._result else next(self._run)
        except StopIteration as end:
            self._result = UNKNOWN if self._lacks_shuffle and end.value == LOST else end.value
        return bool(self._result)

    def free(self) -> Iterator[None]:
        """Give back the memory in small steps. All at once, it can take a fifth of a second."""
        for table in self._search.tables:
            take = table.popitem if isinstance(table, dict) else table.pop
            while table:
                for _ in range(min(len(table), 200)):
                    take()
                yield

    def promising(self) -> list[Move]:
        """The way to the best position so far."""
        return self._search.line(self._search.best)

    def verdict(self) -> Verdict:
        """What is known so far. A win counts only once the real rules have played it through."""
        if self._result != WON:
            return Verdict(self._result or UNKNOWN)
        start = self._search.start
        line = shortened(start, self.promising())
        return Verdict(WON, line) if start.played(line).won else Verdict(UNKNOWN)


def within(position: Position, nodes: float, tidy: bool = False) -> Generator[None, None, Job]:
    """Search a number of positions, so that no clock has a say in the result."""
    job = Job(position, tidy)
    while not job.step() and job.nodes < nodes:
        yield
    return job
