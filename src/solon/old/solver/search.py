"""What every search looks like from outside, and the plain one that any game can use."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from heapq import heappop, heappush
from typing import Any

from solon.old.cards import DECK, RANK, SUITS
from solon.old.games import Move, Position

WON, LOST, UNKNOWN = "won", "lost", "unknown"

CODE = {card: 16 * SUITS.index(card[1]) + RANK[card] for card in DECK}
"""Cards as bytes, so that the next card of a suit is one more."""
CARD = {code: card for card, code in CODE.items()}

PAUSE = 200
"""Positions between two yields, where each is quick."""

Run = Generator[int, None, str]
"""Yields the number of positions tried since it last yielded, and returns a verdict."""

Trail = tuple[Any, ...]
"""The way to a position: (the trail before it, *the last step), or () at the start."""


def steps(trail: Trail) -> list[tuple[Any, ...]]:
    found = []
    while trail:
        found.append(trail[1:])
        trail = trail[0]
    return found[::-1]


def in_turn(levels: list[list[Any]]) -> Iterator[tuple[int, Any]]:
    """Empty some growing heaps, one for each depth, taking the best few of each in turn.

    One heap for all would spend itself at the deep end, under an early mistake.
    """
    while any(levels):
        for depth, level in enumerate(levels):
            for _ in range(4):
                if not level:
                    break
                yield depth, heappop(level)


class Search(ABC):
    """A search that pauses every few milliseconds, so its caller owns the clock."""

    def __init__(self, start: Position, tidy: bool = False) -> None:
        self.start = start
        self.tidy = tidy
        """Never shuffle while a card could still go up."""
        self.tables: list[list[Any] | set[Any]] = []
        """What grows large, so that it can be freed a little at a time."""
        self.best: Trail = ()
        """The way to the win, or to the best position so far."""

    @abstractmethod
    def run(self) -> Run:
        """Search. LOST is returned only when every position within reach has been tried."""

    @abstractmethod
    def line(self) -> list[Move]:
        """`best`, as moves of the real game."""


class PlainSearch(Search):
    """Best-first on the real rules with no pruning: slow, but right for any game."""

    LIMIT = 150_000

    def run(self) -> Run:
        seen, most = {self.start}, self.start.progress
        frontier: list[tuple[int, int, Position, Trail]] = [(0, 0, self.start, ())]
        while frontier:
            if len(seen) > self.LIMIT:
                return UNKNOWN
            _, _, here, trail = heappop(frontier)
            if here.progress > most:
                most, self.best = here.progress, trail
            if here.won:
                return WON
            for move in here.legal_moves():
                if (after := here.play(move)) not in seen:
                    seen.add(after)
                    heappush(frontier, (-after.progress, len(seen), after, (trail, move)))
            yield 1
        return LOST

    def line(self) -> list[Move]:
        return [move for (move,) in steps(self.best)]
