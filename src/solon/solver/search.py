"""What every search looks like from outside, and the best-first search that several share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Generator, Hashable, Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from typing import Any, ClassVar, Generic, TypeVar

from solon.engine.cards import DECK, RANK, SUITS, UNSEEN, Card
from solon.engine.guide import Guide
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

PER_DEPTH = 4
"""Positions that `in_turn` takes from one heap before it goes on to the next."""

NEARLY_DONE, LAST_TURNS = 0.12, 40
"""A search with under this share of its positions waiting may soon prove a loss, and so gets this
many turns for each of a rival's."""

Run = Generator[int, None, str]
"""Yields the number of positions tried since it last yielded, and returns a verdict."""

Trail = tuple[Any, ...]
"""The way to a position: (the trail before it, *the last step), or () at the start."""

State = TypeVar("State")


def steps(trail: Trail) -> list[tuple[Any, ...]]:
    found = []
    while trail:
        found.append(trail[1:])
        trail = trail[0]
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


def in_turn(levels: list[list[Any]]) -> Iterator[tuple[int, Any]]:
    """Empty some growing heaps, one for each depth, taking the best few of each in turn.

    One heap for all would spend itself at the deep end, under an early mistake.
    """
    while any(levels):
        for depth, level in enumerate(levels):
            for _ in range(PER_DEPTH):
                if not level:
                    break
                yield depth, heappop(level)


class Search(ABC):
    """A search that pauses every few milliseconds, so its caller owns the clock."""

    def __init__(self, start: Position, tidy: bool = False) -> None:
        self.start = start
        self.tidy = tidy
        """Never shuffle while a card could still go up."""
        self.tables: list[list[Any] | set[Any] | dict[Any, Any]] = []
        """What grows large, so that it can be freed a little at a time."""
        self.best: Trail = ()
        """The way to the win, or to the best position so far."""

    @abstractmethod
    def run(self) -> Run:
        """Search. LOST is returned only when every position within reach has been tried."""

    @abstractmethod
    def line(self, trail: Trail) -> list[Move]:
        """A trail, as moves of the real game."""


class BestFirst(Search, Generic[State]):
    """Tries the cheapest position next. A game supplies a compact state, its moves and its cost."""

    MOVE_COST = 1
    LEVELS = 1
    """With more, each depth up to this has a queue of its own: see `in_turn`."""
    ROOM: ClassVar[int] = 2_200_000
    """A position that has been tried takes one part of this, and one that is waiting four."""
    HEAD_START: ClassVar[int] = 0
    """Positions for this search alone. Most games are decided by then."""
    RIVALS: ClassVar[Sequence[Mapping[str, object]]] = ()
    """Searches that then take turns with it, by the attributes in which they differ. One that has
    sunk under an early mistake seldom gets out, but an unlike one seldom makes the same."""

    past_head_start = False
    _own: Sequence[Any] = ()
    """Of the tables: the positions that it has met, and its queues."""

    @abstractmethod
    def first(self) -> State: ...

    @abstractmethod
    def successors(self, state: State) -> Iterable[tuple[State, object]]:
        """Each with the step that leads to it."""

    @abstractmethod
    def key(self, state: State) -> Hashable:
        """Equal for states that offer the same play."""

    @abstractmethod
    def cost(self, state: State) -> int:
        """How far a win seems to be. It is 0 for a win, and for nothing else."""

    def explore(self, first: State, trail: Trail = ()) -> Iterator[tuple[int, int, State, Trail]]:
        """Every state within reach, as it is met: its cost, its depth, itself and the way there."""
        key, cost_of, move_cost = self.key, self.cost, self.MOVE_COST
        seen = {key(first)}
        levels: list[list[tuple[int, int, int, State, Trail]]] = [[] for _ in range(self.LEVELS)]
        levels[0].append((0, 0, 0, first, trail))
        self._own = self.tables = [seen, *levels]
        yield cost_of(first), 0, first, trail
        for level, (_, _, depth, state, trail) in in_turn(levels):
            frontier = levels[min(level + 1, len(levels) - 1)]
            depth += 1
            for after, step in self.successors(state):
                if (name := key(after)) not in seen:
                    seen.add(name)
                    cost, way = cost_of(after), (trail, step)
                    heappush(frontier, (cost + move_cost * depth, -len(seen), depth, after, way))
                    yield cost, depth, after, way

    def run(self) -> Run:
        runs, met = {self: self._run_alone()}, 0
        while True:
            if met >= self.HEAD_START and not self.past_head_start:
                runs |= {rival: rival._run_alone() for rival in map(self._rival, self.RIVALS)}
                self.past_head_start = True
            seen, *levels = self._own or [()]
            is_narrow = len(runs) > 1 and sum(map(len, levels)) < NEARLY_DONE * len(seen)
            for search in [self] * (LAST_TURNS - 1) * is_narrow + [*runs]:
                try:
                    next(runs[search])
                except StopIteration as end:
                    self.best = search.best
                    return str(end.value)
                met += PAUSE
                self.tables = [table for each in runs for table in each._own]
                waiting = sum(len(table) for each in runs for table in each._own[1:])
                if met + 3 * waiting > self.ROOM:
                    return UNKNOWN
                yield PAUSE

    def _rival(self, differences: Mapping[str, object]) -> BestFirst[State]:
        rival = type(self)(self.start)
        vars(rival).update(differences, past_head_start=True)
        return rival

    def _run_alone(self) -> Generator[None, None, str]:
        least = self.cost(first := self.first()) + 1
        for met, (cost, _, _, trail) in enumerate(self.explore(first), 1):
            if cost < least:
                least, self.best = cost, trail
                if not cost:
                    return WON
            if not met % PAUSE:
                yield
        return LOST


class PlainSearch(BestFirst[Position]):
    """On the real rules with no pruning: slow, but right for any game."""

    MOVE_COST = 0
    ROOM = 400_000

    def first(self) -> Position:
        return self.start

    def successors(self, state: Position) -> Iterable[tuple[Position, object]]:
        return ((state.play(move), move) for move in state.moves())

    def key(self, state: Position) -> Hashable:
        return state

    def cost(self, state: Position) -> int:
        return 0 if state.won else 2 * len(state.rules.pack) - Guide.of(state).progress()

    def line(self, trail: Trail) -> list[Move]:
        return [move for (move,) in steps(trail)]
