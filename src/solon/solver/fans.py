"""The search for Intelligence and La Belle Lucie.

What a shuffle deals depends only on the foundations, so the game is a tree of hands: each way of
ending a hand starts another. Each hand is searched best-first, a slice at a time, and the next
slice goes to the hand that has got furthest for the least effort.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import cast

from solon.engine.cards import KING
from solon.engine.move import UP, Move
from solon.engine.rules import Position
from solon.games.fans import COLUMNS, Fans
from solon.games.lucie import lift as lifting
from solon.games.shuffles import SHUFFLE
from solon.games.suits import UPWARDS
from solon.solver.search import CARD, CODE, LOST, UNKNOWN, WON, Route, Run, Search, steps

HOME, NEXT_HAND = -1, -2
"""In a step, in place of a column's number. A lift has its own column there."""

STATE_LIMIT = 1_000_000
SLICE = 40
"""Positions tried in one hand before choosing a hand again."""

# What a position costs, within a hand.
CARD_COST, STOCK_COST, MOVE_COST, LIFT_COST = 10, 14, 1, 20
OUT_OF_SEQUENCE, OVER_OWN_SUIT, OVER_LOWER_RANK = 4, 5, 3
# What a hand costs, in cards not yet home.
SLICE_COST, UNTIDY_COST = 2, 10
HEAD_START = 25
"""Slices for the hand in play before any other, so that a win does not shuffle too soon."""

Heights = tuple[int, ...]
Tableau = tuple[list[bytes], Heights, int, bool]
"""The columns, the foundations, the cards left in stock, and whether a lift may be made."""


@lru_cache(maxsize=20_000)
def _wanted(heights: Heights) -> dict[int, Heights]:
    """For each card that can go up, the heights after it has."""
    return {
        16 * (slot % 4) + height + 1: (*heights[:slot], height + 1, *heights[slot + 1 :])
        for slot, height in reversed(list(enumerate(heights)))
    }


@lru_cache(maxsize=100_000)
def _cost(column: bytes) -> int:
    cost = CARD_COST * len(column)
    for i, card in enumerate(column[1:], 1):
        cost += {-1: 0, 1: OUT_OF_SEQUENCE // 2}.get(card - column[i - 1], OUT_OF_SEQUENCE)
        cost += OVER_OWN_SUIT * any(card & ~15 < low < card for low in column[:i])
        cost += OVER_LOWER_RANK * any(low & 15 < card & 15 for low in column[:i])
    return cost


def disorder(columns: list[bytes]) -> int:
    """How much the cards are in each other's way."""
    return sum(_cost(column) - CARD_COST * len(column) for column in columns)


def can_go_up(columns: list[bytes], heights: Heights) -> bool:
    return any(column[-1] in _wanted(heights) for column in columns if column)


def _is_settled(column: bytes, lift: bool) -> bool:
    """Whether, with one deck, the top card can only ever go up, so that covering it is free."""
    top = column[-1]
    if lift:  # Which could reach under any top card, unless all that is there is its own run.
        return column == bytes(range(column[0], top - 1, -1))
    return len(column) == 1 or top & 15 == KING or column[-2] == top + 1


def _might_clear(columns: list[bytes], heights: Heights, lifted: int = 0) -> bool:
    """Whether one deck could be cleared if building buried nothing. If not, it cannot be at all."""
    wanted = [16 * suit + height + 1 for suit, height in enumerate(heights)]
    columns = [column.replace(bytes((lifted,)), b"") for column in columns]
    uncovered, before = {lifted}, 0
    while len(uncovered) > before:
        before = len(uncovered)
        for i, column in enumerate(columns):
            while column:
                card = column[-1]
                uncovered.add(card)
                while wanted[card >> 4] in uncovered:
                    wanted[card >> 4] += 1
                if card >= wanted[card >> 4] and card + 1 not in uncovered:
                    break
                columns[i] = column = column[:-1]
    return not any(columns)


class Hand:
    """The search within one deal of the cards."""

    def __init__(self, position: Position, route: Route, untidy: int) -> None:
        self.position = position
        self.untidy = untidy
        """How many shuffles on the way here left a card that could have gone up."""
        self.most_home, self.slices = position.home, 0
        self._stock = bytes(CODE[card] for card in position.piles.get("stock", ()))
        self._both_ways = -1 in cast(Fans, position.rules).STEPS
        self._last_of_one_deck = len(position.foundations) == 4 and not position.redeals
        columns = [bytes(CODE[card] for card in position.piles[c]) for c in COLUMNS]
        lift = any(move.verb == "lift" for move in position.moves())
        table = (columns, tuple(map(len, position.foundations)), len(self._stock), lift)
        self._worth_lifting = {
            card for card in b"".join(columns) * lift if _might_clear(columns, table[1], card)
        }
        self.seen: set[bytes] = set()
        self.frontier: list[tuple[int, int, Tableau, Route]] = [(0, 0, table, route)]

    def start_after(self, moves: Iterable[Move]) -> Tableau:
        """Search from where these builds and moves up lead, in place of the first position."""
        table = self.frontier[0][2]
        for move in moves:
            target = HOME if move.target == UP else COLUMNS.index(move.target)
            _, table = self.played(table, COLUMNS.index(move.source), target, -1)
        self.frontier = [(0, 0, table, ())]
        return table

    def cost(self) -> float:
        gained = self.most_home - self.position.home
        effort = SLICE_COST * self.slices + UNTIDY_COST * self.untidy
        return effort - self.most_home - gained / 2

    def explore(self) -> Iterator[tuple[int, Tableau, Route]]:
        """The next slice of positions, each with its cost against the first."""
        self.slices += 1
        for _ in range(SLICE):
            if not self.frontier:
                return
            cost, _, table, route = heappop(self.frontier)
            yield cost, table, route
            for source, target, place in self.moves(table):
                change, after = self.played(table, source, target, place)
                columns, _, stock, lift = after
                # Which letter a column has makes no difference.
                key = b"\0".join(sorted(columns)) + bytes((stock + lift,))
                if key not in self.seen:
                    self.seen.add(key)
                    step = (route, (source, target, table[0][source][place]))
                    heappush(self.frontier, (cost + change, -len(self.seen), after, step))

    def moves(self, table: Tableau) -> list[tuple[int, int, int]]:
        """Each as (source, target, the card's place in its column)."""
        columns, heights, _, lift = table
        is_last = self._last_of_one_deck
        if is_last and not (self._worth_lifting if lift else _might_clear(columns, heights)):
            return []
        wanted = _wanted(heights)
        tops: dict[int, list[int]] = {}
        for i, column in enumerate(columns):
            if column:
                tops.setdefault(column[-1], []).append(i)
        moves = [(i, HOME, -1) for card in tops if card in wanted for i in tops[card]]
        if moves and is_last:
            return moves[:1]
        pairs = ((i, j) for c in tops if c + 1 in tops for i in tops[c] for j in tops[c + 1])
        for low, high in pairs:
            if self._both_ways:
                moves += (low, high, -1), (high, low, -1)
            elif len(columns[low]) > 1:  # A lone card is as well off where it is.
                if _is_settled(columns[high], lift):
                    return [(low, high, -1)]
                moves.append((low, high, -1))
        if lift:  # A lift can wait until its card can move, or take another.
            moves += [
                (i, i, place)
                for i, column in enumerate(columns)
                for place, card in enumerate(column[:-1])
                if card in self._worth_lifting
                and (card in wanted or card + 1 in tops or card - 1 in tops)
            ]
        return moves

    def played(self, table: Tableau, source: int, target: int, place: int) -> tuple[int, Tableau]:
        """The change in cost, and the table after a move."""
        columns, heights, stock, lift = table
        after, old, change = columns[:], columns[source], MOVE_COST
        rest = old[:-1]
        if target == source:
            rest, lift = old[:place] + old[place + 1 :] + old[place : place + 1], False
            change += LIFT_COST
        elif target == HOME:
            heights = _wanted(heights)[old[-1]]
        else:
            after[target] += old[-1:]
            change += _cost(after[target]) - _cost(columns[target])
        if not rest:
            while stock and len(rest) < 3:
                stock, change = stock - 1, change - STOCK_COST
                if self._stock[stock] & 15 == 1:
                    heights = _wanted(heights)[self._stock[stock]]
                else:
                    rest += self._stock[stock : stock + 1]
        after[source] = rest
        return change + _cost(rest) - _cost(old), (after, heights, stock, lift)


Ending = tuple[Position, Heights, Route, int]
"""A hand that is not dealt yet: the hand before, how that ended, the way there, and `untidy`."""


class FanSearch(Search):
    def run(self) -> Run:
        first, rules = Hand(self.start, (), 0), cast(Fans, self.start.rules)
        ticket, most, held = count(1), self.start.home, 0
        queue: list[tuple[float, int, Hand | Ending]] = [(0, 0, first)]
        # For each ending, how untidy the best way to it is, or -1 once its hand has been dealt.
        endings: dict[tuple[int | None, Heights], int] = {}
        while queue:
            if held + len(endings) > STATE_LIMIT:
                return UNKNOWN
            hand = heappop(queue)[2]
            if not isinstance(hand, Hand):
                before, heights, route, untidy = hand
                if endings[before.redeals, heights] < 0:
                    continue
                endings[before.redeals, heights] = -1
                homes = tuple(UPWARDS[slot % 4][:size] for slot, size in enumerate(heights))
                dealt = rules.next_hand(before._replace(foundations=homes))
                hand = Hand(dealt, (route, (0, NEXT_HAND, 0)), untidy)
            held -= len(hand.seen)
            shuffles, tried = hand.position.redeals, 0
            for _, (columns, heights, _, _), route in hand.explore():
                home, tried = sum(heights), tried + 1
                hand.most_home = max(hand.most_home, home)
                if home > most:
                    most, self.best = home, route
                if not any(columns):
                    return WON
                if shuffles and (known := endings.get((shuffles, heights), 3)) > hand.untidy:
                    untidy = hand.untidy + can_go_up(columns, heights)
                    if untidy < known and not (untidy and self.tidy):
                        endings[shuffles, heights] = untidy
                        ending = (hand.position, heights, route, untidy)
                        heappush(queue, (UNTIDY_COST * untidy - home, next(ticket), ending))
            if hand.frontier:
                held += len(hand.seen)
                early = hand is first and hand.slices < HEAD_START
                heappush(queue, (-1000 if early else hand.cost(), next(ticket), hand))
            yield tried
        return UNKNOWN if self.tidy else LOST

    def line(self, route: Route) -> list[Move]:
        return [_move(*step) for step in steps(route)]


def _move(source: int, target: int, card: int) -> Move:
    if target == NEXT_HAND:
        return SHUFFLE
    if target == source:
        return lifting(CARD[card])
    return Move(COLUMNS[source], UP if target == HOME else COLUMNS[target])
