"""The Yukon search: best-first, with the columns in any order."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from solon.engine.cards import KING
from solon.engine.move import UP, Move
from solon.solver.colours import HOLDS, LOWER, Heights, heights_of, raised, safe_to_send_up, wanted
from solon.solver.search import BLANK, FACE_DOWN, BestFirst, Trail, coded, steps, turned_up

COLUMNS = "ABCDEFG"
HOME = -1
"""In a step, in place of a column's number."""
KINGS = bytes(16 * suit + KING for suit in range(4))
_TURNED_UP = bytes(code % FACE_DOWN for code in range(256))
_BASES = {card: [base for base, held in HOLDS.items() if card in held] for card in HOLDS}


class Weights(NamedTuple):
    """What a position costs."""

    card: int = 2
    down: int = 8
    breaks: int = 5
    """For a card that is out of sequence."""
    over_suit: int = 3
    """More, if it is above a lower card of its suit."""
    over_base: int = 4
    """More, for each card under it that it could be built on."""
    column: int = 0
    depth: int = 0
    """More for a face-down card, for each card under it."""


State = tuple[tuple[bytes, ...], Heights]
Step = tuple[int, int, int]
"""The source, the target, and the number of cards."""


@cache
def _column_costs(weights: Weights) -> Callable[[bytes], int]:
    @lru_cache(maxsize=50_000)
    def cost(column: bytes) -> int:
        if not column:
            return 0
        card, under = column[-1] % FACE_DOWN, column[:-1]
        total = weights.card + (cost(under) if under else weights.column)
        if column[-1] >= FACE_DOWN:
            total += weights.down + weights.depth * len(under)
        if under and under[-1] < FACE_DOWN and card in HOLDS[under[-1]]:
            return total
        total += weights.breaks * (bool(under) or card & 15 != KING)
        if card != BLANK:
            under = under.translate(_TURNED_UP)
            total += weights.over_suit * (not LOWER[card].isdisjoint(under))
            total += weights.over_base * sum(map(under.count, _BASES[card]))
        return total

    return cost


def is_stuck(columns: tuple[bytes, ...], heights: Heights) -> bool:
    """Whether some card could never go up, even were no move to use up a place.

    Every card has first to leave the one that it now lies on, and only that uncovers that one.
    """
    table = b"\0" + b"\0".join(columns) + b"\0"
    cards = table.translate(_TURNED_UP)
    bare = {column[-1] for column in columns if column}
    has_space, limits = b"" in columns, [16 * suit + up + 1 for suit, up in enumerate(heights)]
    left = bytearray(len(table))
    waiting = [at for at in range(len(cards) - 1, 0, -1) if cards[at]]

    def can_be_built(card: int, at: int) -> bool:
        for base in _BASES[card]:
            if base in bare:
                # One that it carries along is of use only once something between has left.
                to = cards.find(base)
                if to < at or 0 in cards[at:to] or 1 in left[at + 1 : to + 1]:
                    return True
        return has_space and card & 15 == KING

    while True:
        for suit, card in enumerate(limits):  # Each is the first of its suit that cannot go up.
            while card in bare:
                card += 1
            limits[suit] = card
        if all(card & 15 > KING for card in limits):
            return False
        still = []
        for at in waiting:
            card = cards[at]
            if card in bare:
                can_leave = card < limits[card >> 4] or can_be_built(card, at)
            else:
                can_leave = table[at] == card and can_be_built(card, at)
            if not can_leave:
                still.append(at)
            elif under := cards[at - 1]:
                left[at] = 1
                bare.add(under)
            else:
                has_space = True
        if len(still) == len(waiting):
            return True
        waiting = still


class YukonSearch(BestFirst[State]):
    LEVELS = 60
    WEIGHTS = Weights()
    HEAD_START = 2000
    RIVALS = ({"WEIGHTS": Weights(1, 40, 40, 0, 0), "MOVE_COST": 0},)

    @cached_property
    def _column_cost(self) -> Callable[[bytes], int]:
        return _column_costs(self.WEIGHTS)

    def first(self) -> State:
        return tuple(coded(self.start, name) for name in COLUMNS), heights_of(self.start)

    def key(self, state: State) -> Hashable:
        return b"\0".join(sorted(state[0]))

    def cost(self, state: State) -> int:
        return sum(map(self._column_cost, state[0]))

    def successors(self, state: State) -> Iterator[tuple[State, Step]]:
        columns, heights = state
        if self.past_head_start and is_stuck(columns, heights):  # Too slow for an easy game.
            return
        going_up, safe = wanted(heights), safe_to_send_up(heights, passed=False)
        ups = [i for i, column in enumerate(columns) if column and column[-1] in going_up]
        forced = [i for i in ups if columns[i][-1] in safe][:1]
        for source in forced or ups:
            after = list(columns)
            after[source] = turned_up(columns[source][:-1])
            yield (tuple(after), raised(heights, columns[source][-1])), (source, HOME, 1)
        if forced:
            return
        table = b"\0".join(columns) + b"\0"
        for target, onto in enumerate(columns):
            if not onto and target != columns.index(onto):
                continue
            for card in HOLDS[onto[-1]] if onto else KINGS:
                if (at := table.find(card)) < 0:
                    continue
                source, count = table.count(0, 0, at), table.find(0, at) - at
                column = columns[source]
                if source != target and (onto or count < len(column)):
                    after = list(columns)
                    after[source] = turned_up(column[:-count])
                    after[target] = onto + column[-count:]
                    yield (tuple(after), heights), (source, target, count)

    def line(self, trail: Trail) -> list[Move]:
        return [
            Move(COLUMNS[source], UP)
            if target == HOME
            else Move(COLUMNS[source], COLUMNS[target], count)
            for ((source, target, count),) in steps(trail)
        ]
