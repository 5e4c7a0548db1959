"""Searches for a win. Pure: the caller decides how long, a step at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from solon.old.games import Move, Position, lookahead
from solon.old.solver.fans import FanSearch
from solon.old.solver.klondike import KlondikeSearch
from solon.old.solver.search import LOST, UNKNOWN, WON, PlainSearch, Search
from solon.old.solver.zodiac import ZodiacSearch

__all__ = ["LOST", "UNKNOWN", "WON", "Job", "Verdict", "fallback"]

_SEARCHES: dict[str, type[Search]] = {
    "intelligence": FanSearch,
    "lucie": FanSearch,
    "klondike": KlondikeSearch,
    "zodiac": ZodiacSearch,
}


class Verdict(NamedTuple):
    verdict: str
    """"won", "lost" or "unknown"."""
    moves: Sequence[Move] = ()
    """The win, if there is one."""
    seconds: float = 0.0
    promising: Sequence[Move] = ()
    """Without a win, the way to the best position that was found."""


class Job:
    """One search. A game that has no search of its own gets the plain one."""

    def __init__(self, position: Position, tidy: bool = False) -> None:
        self._position = position
        self._search = _SEARCHES.get(position.game, PlainSearch)(position, tidy)
        self._run = self._search.run()
        self._result = ""
        self.nodes = 0

    def step(self) -> bool:
        """Work for a few milliseconds. True when the search is over."""
        try:
            self.nodes += next(self._run)
        except StopIteration as end:
            self._result = self._result or end.value or UNKNOWN
        return bool(self._result)

    def free(self) -> Iterator[None]:
        """Give back the memory in small steps. All at once, it can take a fifth of a second."""
        for table in self._search.tables:
            while table:
                for _ in range(min(len(table), 200)):
                    table.pop()
                yield

    def verdict(self) -> Verdict:
        """What is known so far. A win counts only once the real rules have played it through."""
        line = self._search.line()
        if reduce(Position.play, line, self._position).won:
            return Verdict(WON, line)
        return Verdict(LOST if self._result == LOST else UNKNOWN, promising=line)


def fallback(position: Position) -> list[Move]:
    """Something to suggest when a search found no better position: any progress, or a shuffle."""
    search = lookahead.way_on(position)
    try:
        for _ in range(1000):
            next(search)
    except StopIteration as end:
        if end.value:
            return list(end.value)
    return position.final_moves()
