"""Spider as its coach searches it: between two deals, and without moves that hardly ever help."""

from collections.abc import Hashable, Iterator
from functools import lru_cache

from solon.engine.cards import KING
from solon.engine.move import Move
from solon.solver.search import BLANK, FACE_DOWN, BestFirst, Route, coded, steps, turned_up

COLUMNS = "ABCDEFGHIJ"
COLUMN_COST, DOWN_COST, SUIT_BREAK_COST, BREAK_COST, RISE_COST, CARD_COST = 24, 10, 10, 16, 4, 1

State = tuple[bytes, ...]
Step = tuple[int, int, int]
"""The source, the target, and the number of cards."""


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


def collected(column: bytes) -> bytes:
    if column[-1] & 15 == 1 and run_length(column) == KING:
        return turned_up(column[:-KING])
    return column


def can_deal(state: State) -> bool:
    return all(state) or sum(map(len, state)) < len(state)


class SpiderTable(BestFirst[State]):
    def first(self) -> State:
        return tuple(coded(self.start, name) for name in COLUMNS)

    def key(self, state: State) -> Hashable:
        return b"\0".join(sorted(state))

    def cost(self, state: State) -> int:
        return sum(map(_cost, state))

    def successors(self, state: State) -> Iterator[tuple[State, Step]]:
        takers: list[list[int]] = [[] for _ in range(16)]
        for i, column in enumerate(state):
            takers[column[-1] & 15 if column else 0].append(i)
        spaces = takers[0][:1]
        for source, column in enumerate(state):
            if not column or column[-1] == BLANK:
                continue
            top, length = column[-1], run_length(column)
            for size in range(1, length + 1):
                targets = takers[(top & 15) + size]
                if size == length < len(column):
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
                        after[target] = collected(state[target] + column[-size:])
                        yield tuple(after), (source, target, size)

    def line(self, route: Route) -> list[Move]:
        return [Move(COLUMNS[source], COLUMNS[to], size) for source, to, size in steps(route)]
