"""The Spider search, which goes deal by deal.

A whole game is too large for one search. So each stretch between two deals is searched a little,
from a few of the best endings of the stretch before. If that finds no win, it starts again, wider.
"""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from heapq import nsmallest
from itertools import count, islice

from solon.engine.cards import KING
from solon.engine.move import DRAW, Move
from solon.solver.search import (
    BLANK,
    CODE,
    FACE_DOWN,
    LOST,
    PAUSE,
    UNKNOWN,
    WON,
    BestFirst,
    Run,
    Trail,
    coded,
    steps,
    turned_up,
)

COLUMNS = "ABCDEFGHIJ"
COLUMN_COST, DOWN_COST, SUIT_BREAK_COST, BREAK_COST, RISE_COST, CARD_COST = 24, 10, 10, 16, 4, 1
FIRST_EFFORT, LAST_EFFORT = 400, 100_000
"""Positions for each search of a stretch."""
FIRST_WIDTH, GROWTH = 2, 1.4

State = tuple[bytes, ...]
Step = tuple[int, int, int]
"""The source, the target, and the number of cards. A deal is None."""


@lru_cache(maxsize=200_000)
def _cost(column: bytes) -> int:
    if len(column) < 2:
        return COLUMN_COST + CARD_COST if column else 0
    under, card = column[-2:]
    if under >= FACE_DOWN:
        cost = DOWN_COST + BREAK_COST
    elif under == card + 1:
        cost = 0
    elif under & 15 == (card & 15) + 1:
        cost = SUIT_BREAK_COST
    else:
        cost = BREAK_COST + RISE_COST * (under & 15 <= card & 15)
    return _cost(column[:-1]) + cost + CARD_COST


@lru_cache(maxsize=200_000)
def run_length(column: bytes) -> int:
    length = 1
    while length < len(column) and column[-length - 1] == column[-length] + 1:
        length += 1
    return length


def _collected(column: bytes) -> bytes:
    if column[-1] & 15 == 1 and run_length(column) == KING:
        return turned_up(column[:-KING])
    return column


def can_deal(state: State) -> bool:
    return all(state) or sum(map(len, state)) < len(state)


class SpiderSearch(BestFirst[State]):
    thorough = False
    """Whether to try the moves that hardly ever help, and to tell columns apart by letter."""

    def first(self) -> State:
        return tuple(coded(self.start, name) for name in COLUMNS)

    def key(self, state: State) -> Hashable:
        return state if self.thorough else b"\0".join(sorted(state))

    def cost(self, state: State) -> int:
        return sum(map(_cost, state))

    def successors(self, state: State) -> Iterator[tuple[State, Step]]:
        takers: list[list[int]] = [[] for _ in range(16)]
        for i, column in enumerate(state):
            takers[column[-1] & 15 if column else 0].append(i)
        thorough = self.thorough
        spaces = takers[0] if thorough else takers[0][:1]
        for source, column in enumerate(state):
            if not column or column[-1] == BLANK:
                continue
            top, length = column[-1], run_length(column)
            for size in range(1, length + 1):
                targets = takers[(top & 15) + size]
                if thorough or size == length < len(column):
                    targets = targets + spaces
                elif size < length:
                    # Split a run only to make a longer one, or to fill a space for the deal.
                    targets = [
                        target
                        for target in targets
                        if state[target][-1] == top + size
                        and run_length(state[target]) > length - size
                    ]
                    if size == 1 and length == len(column):
                        targets += spaces
                for target in targets:
                    if target != source:
                        after = list(state)
                        after[source] = turned_up(column[:-size])
                        after[target] = _collected(state[target] + column[-size:])
                        yield tuple(after), (source, target, size)

    def rows(self) -> list[bytes]:
        """The deals to come."""
        stock = bytes(CODE[card] for card in reversed(self.start.piles["stock"]))
        return [stock[i : i + len(COLUMNS)] for i in range(0, len(stock), len(COLUMNS))]

    def run(self) -> Run:
        for widening in count():
            effort, width = FIRST_EFFORT * GROWTH**widening, FIRST_WIDTH * GROWTH**widening
            if effort > LAST_EFFORT:
                break
            verdict = yield from self.round(self.rows(), int(effort), int(width))
            if verdict == WON or (verdict == LOST and self.thorough):
                return verdict
            self.thorough |= verdict == LOST
        return UNKNOWN

    def round(self, rows: list[bytes], effort: int, width: int) -> Run:
        """Go through the deals once. LOST if there was no win, and nothing had to be left out."""
        starts: list[tuple[State, Trail]] = [(self.first(), ())]
        verdict = LOST
        for row in (*rows, b""):
            endings: list[tuple[int, State, Trail]] = []
            budget = effort if row else 3 * effort
            for first, way in starts:
                found, met = [], 0
                for cost, _, state, trail in islice(self.explore(first, way), budget):
                    if row and can_deal(state):
                        found.append((cost, state, trail))
                    elif not cost and not row:
                        self.best = trail
                        return WON
                    met += 1
                    if not met % PAUSE:
                        yield PAUSE
                share = max(width // len(starts), 2)
                if met == budget or len(found) > share:
                    verdict = UNKNOWN
                endings += nsmallest(share, found, key=lambda end: end[0])
            if len(endings) > width:
                verdict = UNKNOWN
            starts = [
                (dealt(state, row), (trail, None))
                for _, state, trail in nsmallest(width, endings, key=lambda end: end[0])
            ]
            yield 1
        return verdict

    def line(self, trail: Trail) -> list[Move]:
        return [
            Move(COLUMNS[step[0]], COLUMNS[step[1]], step[2]) if step else DRAW
            for (step,) in steps(trail)
        ]


def dealt(state: State, row: bytes) -> State:
    dealt = (_collected(column + row[i : i + 1]) for i, column in enumerate(state[: len(row)]))
    return (*dealt, *state[len(row) :])
