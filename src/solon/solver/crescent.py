"""The search for Crescent. It prunes nothing, since any move changes what a shift brings up."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import pairwise, repeat
from random import Random
from typing import NamedTuple

from solon.engine.cards import DECK, KING, SUITS
from solon.engine.move import Move
from solon.games import suits
from solon.games.crescent import COLUMNS, SHIFT, fits
from solon.solver.search import CODE, LOST, UNKNOWN, WON, BestFirst, Run, coded


class Costs(NamedTuple):
    """Found by descent on the wins in 15,000 positions, with a compiled copy of this search."""

    card: float = 45
    move: float = 5
    loose: float = 30
    """For a card that could not have been built on the one under it."""
    block: float = 85
    """For a card that lies above one of its suit which is wanted sooner."""
    length: float = 4
    """For the square of a column's length."""
    depth: float = 10
    """For each card on the nearer copy of one that a foundation wants."""


FIRST_TRY, GROWTH, SPREAD = 10_000, 1.1, 2.8
"""A search wins soon or not at all. So it starts again and again, for more positions each time,
with each cost up to so many times higher or lower."""
PAUSE, ROOM = 100, 400_000
_SUIT = 16
_NEIGHBOURS = {CODE[card]: [CODE[other] for other in DECK if fits(card, other)] for card in DECK}

State = tuple[tuple[bytes, ...], bytes, int]
"""The columns, the card that each foundation wants or else 0, and the shifts that are left."""


def _column_cost(costs: Costs, column: bytes, wanted: bytes) -> int:
    loose = sum(card not in _NEIGHBOURS[under] for under, card in pairwise(column))
    blocks, soonest = 0, [KING] * len(SUITS)
    for card, wait in zip(column, column.translate(_waits(wanted)), strict=True):
        if wait > soonest[suit := card // _SUIT]:
            blocks += 1
        else:
            soonest[suit] = wait
    each = costs.card + costs.length * len(column)
    return round(each * len(column) + costs.loose * loose + costs.block * blocks)


@lru_cache(maxsize=10_000)
def _waits(wanted: bytes) -> bytes:
    """By each card's code: how many must go to a foundation before a copy of it can."""
    waits = bytearray([KING] * 256)
    for slot, first in enumerate(wanted):
        step, rank = 1 if slot < len(SUITS) else -1, first % _SUIT
        for wait in range(KING + 1 - rank if step > 0 else rank) if first else ():
            waits[first + step * wait] = min(waits[first + step * wait], wait)
    return bytes(waits)


class CrescentSearch(BestFirst[State]):
    def run(self) -> Run:
        dice, costs, positions = Random(0), Costs(), float(FIRST_TRY)
        fewest = self.start.rules.goal
        while positions < ROOM:
            self._column_cost = cache(partial(_column_cost, costs))
            self._depth_cost, self.MOVE_COST = round(costs.depth), round(costs.move)
            for met, (cost, _, (columns, _, _), route) in enumerate(self.explore(self.first()), 1):
                if (left := sum(map(len, columns))) < fewest:
                    fewest, self.best = left, route
                if not cost:
                    return WON
                if not met % PAUSE:
                    yield PAUSE
                if met > positions:
                    break
            else:
                return LOST
            costs = Costs(*(usual * SPREAD ** (2 * dice.random() - 1) for usual in Costs()))
            positions *= GROWTH
        return UNKNOWN

    def first(self) -> State:
        start = self.start
        orders = [[CODE[card] for card in each.cards()] for each in start.rules.foundations]
        self._next = [dict(pairwise([*order, 0])) for order in orders]
        wanted = bytes(CODE.get(card, 0) for card in suits.wanted(start))
        return tuple(coded(start, name) for name in COLUMNS), wanted, start.redeals or 0

    def key(self, state: State) -> tuple[bytes, int]:
        columns, wanted, shifts = state
        return b"\0".join(columns) + wanted, shifts

    def cost(self, state: State) -> int:
        columns, wanted, _ = state
        if not any(wanted):
            return 0
        cards, depths = b"\0".join(columns) + b"\0", 0
        for card in filter(None, wanted):
            one, other = cards.index(card), cards.rindex(card)
            depths += min(cards.index(0, one) - one, cards.index(0, other) - other)
        return sum(map(self._column_cost, columns, repeat(wanted))) + self._depth_cost * depths

    def successors(self, state: State) -> Iterator[tuple[State, Move]]:
        columns, wanted, shifts = state
        showing: dict[int, list[int]] = {}
        for at, column in enumerate(columns):
            if column:
                showing.setdefault(column[-1], []).append(at)
        for card, sources in showing.items():
            targets = [at for other in _NEIGHBOURS[card] for at in showing.get(other, ())]
            for source in sources if targets or card in wanted else ():
                rest = [*columns[:source], columns[source][:-1], *columns[source + 1 :]]
                for slot in (slot for slot, own in enumerate(wanted) if own == card):
                    now = wanted[:slot] + bytes([self._next[slot][card]]) + wanted[slot + 1 :]
                    way = self.start.rules.foundations[slot].way
                    yield (tuple(rest), now, shifts), Move(COLUMNS[source], way)
                for target in targets:
                    after = (*rest[:target], rest[target] + bytes([card]), *rest[target + 1 :])
                    yield (after, wanted, shifts), Move(COLUMNS[source], COLUMNS[target])

    def next_stage(self, state: State) -> Iterator[tuple[State, Move]]:
        columns, wanted, shifts = state
        if shifts:
            yield (tuple(column[1:] + column[:1] for column in columns), wanted, shifts - 1), SHIFT
