"""The Yukon search: best-first, with the columns in any order."""

from collections.abc import Hashable, Iterator
from functools import lru_cache

from solon.engine.cards import KING
from solon.engine.move import UP, Move
from solon.games.yukon import COLUMNS
from solon.solver.colours import HOLDS, Heights, heights_of, raised, safe_to_send_up, wanted
from solon.solver.search import BLANK, FACE_DOWN, BestFirst, Trail, coded, steps, turned_up

HOME = -1
"""In a step, in place of a column's number."""
KINGS = bytes(16 * suit + KING for suit in range(4))

CARD_COST, DOWN_COST, BREAK_COST, OVER_SUIT_COST, OVER_BASE_COST = 2, 8, 5, 3, 4

State = tuple[tuple[bytes, ...], Heights]
Step = tuple[int, int, int]
"""The source, the target, and the number of cards."""


@lru_cache(maxsize=100_000)
def _cost(column: bytes) -> int:
    cards = [card % FACE_DOWN for card in column]
    down = sum(card >= FACE_DOWN for card in column)
    cost = CARD_COST * len(column) + DOWN_COST * down
    for i, card in enumerate(cards):
        if i > down and card in HOLDS[cards[i - 1]]:
            continue
        if i or card & 15 != KING:
            cost += BREAK_COST
        if card != BLANK:
            cost += OVER_SUIT_COST * any(card & ~15 < low < card for low in cards[:i])
            cost += OVER_BASE_COST * sum(card in HOLDS[low] for low in cards[:i])
    return cost


class YukonSearch(BestFirst[State]):
    LEVELS = 60

    def first(self) -> State:
        return tuple(coded(self.start, name) for name in COLUMNS), heights_of(self.start)

    def key(self, state: State) -> Hashable:
        return b"\0".join(sorted(state[0]))

    def cost(self, state: State) -> int:
        return sum(map(_cost, state[0]))

    def successors(self, state: State) -> Iterator[tuple[State, Step]]:
        columns, heights = state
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
