"""What every search looks like from outside, and the best-first search that several share."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import pairwise
from typing import Any, Generic, TypeVar

from solon.engine.aspects import Guide
from solon.engine.cards import DECK, RANK, SUITS, UNSEEN, Card
from solon.engine.move import Move
from solon.engine.rules import Position

WON, LOST, UNKNOWN = "won", "lost", "unknown"

BLANK = 15
"""An unseen card, in the coach's searches. It fits nowhere, and nothing fits on it."""
FACE_DOWN = 64
"""Added to a card's code."""
_FACE_UP = bytes(range(FACE_DOWN))
CODE = {card: 16 * SUITS.index(card[1]) + RANK[card] for card in DECK} | {UNSEEN: BLANK}
"""Cards as bytes, so that the next card of a suit is one more, and the rank is `code & 15`."""
CARD = {code: card for card, code in CODE.items()}

PAUSE = 200
"""Positions between two yields, where each is quick."""

Run = Generator[int, None, str]
"""Yields the number of positions tried since it last yielded, and returns a verdict."""

Route = tuple[Any, ...]
"""The way to a position: (the route before it, the last step), or () at the start."""

State = TypeVar("State")


def steps(route: Route) -> list[Any]:
    found = []
    while route:
        route, step = route
        found.append(step)
    return found[::-1]


def coded(position: Position, pile: str) -> bytes:
    down = position.down.get(pile, 0)
    cards = enumerate(position.piles[pile])
    return bytes(CODE[card] + (FACE_DOWN if place < down else 0) for place, card in cards)


def face_down(columns: Iterable[bytes]) -> int:
    return len(b"".join(columns).translate(None, _FACE_UP))


def filled(columns: Iterable[bytes], cards: Iterable[Card]) -> tuple[bytes, ...]:
    """With these cards in the places of the blank ones."""
    codes = map(CODE.__getitem__, cards)
    return tuple(
        bytes(next(codes) + code - BLANK if code & 15 == BLANK else code for code in column)
        for column in columns
    )


def turned_up(column: bytes) -> bytes:
    """A column whose top card is face up."""
    if column and column[-1] >= FACE_DOWN:
        return column[:-1] + bytes((column[-1] - FACE_DOWN,))
    return column


class Search(ABC):
    """A search that pauses every few milliseconds, so its caller owns the clock."""

    def __init__(self, start: Position, tidy: bool = False) -> None:
        self.start = start
        self.tidy = tidy
        """Never shuffle while a card could still go up."""
        self.tables: list[list[Any] | set[Any] | dict[Any, Any]] = []
        """What grows large, so that it can be freed a little at a time."""
        self.best: Route = ()
        """The way to the win, or to the best position so far."""

    @abstractmethod
    def run(self) -> Run:
        """Search. LOST is returned only when every position within reach has been tried."""

    def line(self, route: Route) -> list[Move]:
        """A route, as moves of the real game."""
        return steps(route)


class BestFirst(Search, Generic[State]):
    """Tries the cheapest position next. A game supplies a compact state, its moves and its cost."""

    MOVE_COST = 1
    ROOM = 200_000
    """Positions to meet before it gives up."""

    @abstractmethod
    def first(self) -> State: ...

    @abstractmethod
    def successors(self, state: State) -> Iterable[tuple[State, object]]:
        """Each with the step that leads to it."""

    def key(self, state: State) -> Hashable:
        """Equal for states that offer the same play."""
        return state

    @abstractmethod
    def cost(self, state: State) -> int:
        """How far a win seems to be. It is 0 for a win, and for nothing else."""

    def next_stage(self, state: State) -> Iterable[tuple[State, object]]:
        """Like `successors`, for a move that deals or turns the table anew.

        Each stage has its own frontier, and they take turns. Otherwise the search would never
        leave the first, since a new table looks worse than a well-played one.
        """
        return ()

    def explore(self, first: State) -> Iterator[tuple[int, int, State, Route]]:
        """Every state within reach, as it is met: its cost, its depth, itself and the way there."""
        key, cost_of, move_cost = self.key, self.cost, self.MOVE_COST
        seen = {key(first)}
        heaps: list[list[tuple[int, int, int, State, Route]]] = [[(0, 0, 0, first, ())]]
        heaps += [[] for _ in range(self.start.redeals or 0)]
        self.tables, stages = [seen, *heaps], [*pairwise([*heaps, []])]
        yield cost_of(first), 0, first, ()
        while any(heaps):
            for own, later in (stage for stage in stages if stage[0]):
                _, _, depth, state, route = heappop(own)
                depth += 1
                for heap, found in ((own, self.successors(state)), (later, self.next_stage(state))):
                    for after, step in found:
                        if (name := key(after)) not in seen:
                            seen.add(name)
                            cost, way = cost_of(after), (route, step)
                            place = cost + move_cost * depth
                            heappush(heap, (place, -len(seen), depth, after, way))
                            yield cost, depth, after, way

    def run(self) -> Run:
        least = self.cost(first := self.first()) + 1
        for met, (cost, _, _, route) in enumerate(self.explore(first), 1):
            if cost < least:
                least, self.best = cost, route
                if not cost:
                    return WON
            if met > self.ROOM:
                return UNKNOWN
            if not met % PAUSE:
                yield PAUSE
        return LOST


class PlainSearch(BestFirst[Position]):
    """On the real rules with no pruning: slow, but right for any game."""

    MOVE_COST = 0

    def first(self) -> Position:
        return self.start

    def successors(self, state: Position) -> Iterable[tuple[Position, object]]:
        return ((state.play(move), move) for move in state.moves())

    def cost(self, state: Position) -> int:
        return 0 if state.won else 2 * len(state.rules.pack) - Guide.of(state).progress()
