"""Yukon as its coach searches it, with blanks for the cards that have not been seen."""

from collections.abc import Hashable, Iterator
from functools import lru_cache

from solon.engine.cards import DECK, KING, RANK, is_red
from solon.engine.move import UP, Move
from solon.solver.colours import Heights, safe_to_send_up, wanted
from solon.solver.search import BLANK, CODE, FACE_DOWN, BestFirst, Trail, coded, steps, turned_up

COLUMNS = "ABCDEFG"
HOME = -1
"""In a step, in place of a column's number."""
KINGS = bytes(16 * suit + KING for suit in range(4))
_TURNED_UP = bytes(code % FACE_DOWN for code in range(256))
HOLDS = {BLANK: b""} | {
    CODE[base]: bytes(
        CODE[card] for card in DECK if RANK[card] == RANK[base] - 1 and is_red(card) != is_red(base)
    )
    for base in DECK
}
"""The cards that may be built on each card."""
LOWER = {code: frozenset(range((code & ~15) + 1, code)) for code in CODE.values()}
"""The cards that must go up before each."""
_BASES = {card: [base for base, held in HOLDS.items() if card in held] for card in HOLDS}


# What a table costs.
CARD_COST, COLUMN_COST = 4, 12
DOWN_COST, DEPTH_COST = 66, 8
"""For a face-down card, and more for each card under it."""
BREAK_COST, OVER_SUIT_COST, OVER_BASE_COST = 4, 1, 3
"""For a card that is out of sequence; more if it is above a lower card of its suit; and more for
each card under it that it could be built on."""

State = tuple[tuple[bytes, ...], Heights]
Step = tuple[int, int, int]
"""The source, the target, and the number of cards."""


@lru_cache(maxsize=50_000)
def _column_cost(column: bytes) -> int:
    if not column:
        return 0
    card, under = column[-1] % FACE_DOWN, column[:-1]
    total = CARD_COST + (_column_cost(under) if under else COLUMN_COST)
    if column[-1] >= FACE_DOWN:
        total += DOWN_COST + DEPTH_COST * len(under)
    if under and under[-1] < FACE_DOWN and card in HOLDS[under[-1]]:
        return total
    total += BREAK_COST * (bool(under) or card & 15 != KING)
    if card != BLANK:
        under = under.translate(_TURNED_UP)
        total += OVER_SUIT_COST * (not LOWER[card].isdisjoint(under))
        total += OVER_BASE_COST * sum(map(under.count, _BASES[card]))
    return total


def _raised(heights: Heights, card: int) -> Heights:
    suit = card >> 4
    return (*heights[:suit], card & 15, *heights[suit + 1 :])


class YukonTable(BestFirst[State]):
    def first(self) -> State:
        return tuple(coded(self.start, name) for name in COLUMNS), tuple(
            map(len, self.start.foundations)
        )

    def key(self, state: State) -> Hashable:
        return b"\0".join(sorted(state[0]))

    def cost(self, state: State) -> int:
        return sum(map(_column_cost, state[0]))

    def successors(self, state: State) -> Iterator[tuple[State, Step]]:
        columns, heights = state
        going_up, safe = wanted(heights), safe_to_send_up(heights, passed=False)
        ups = [i for i, column in enumerate(columns) if column and column[-1] in going_up]
        forced = [i for i in ups if columns[i][-1] in safe][:1]
        for source in forced or ups:
            after = list(columns)
            after[source] = turned_up(columns[source][:-1])
            yield (tuple(after), _raised(heights, columns[source][-1])), (source, HOME, 1)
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
