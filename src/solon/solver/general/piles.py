"""The piles of the general search. Each is worked out once, and shared by all that have it.

A pile is written as bytes: a mark for its kind, and then its cards from the bottom. Cards are coded
as in `search.py`, but with their ranks counted from the one that starts a foundation. A set of
cards is a mask, with a bit for each code.

A pile's **value** is three numbers in one: its cost, a random number for its misfits, and a random
name. So one sum says what a position costs, which others are like it, and whether it has been met,
in whatever order its piles are.
"""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from solon.engine.cards import DECK, KING, RANK, SUITS, UNSEEN, Card
from solon.engine.piles import WHOLE_SUITS
from solon.games.columns import Columns
from solon.solver.general.weights import PileWeights, Weights
from solon.solver.search import BLANK, FACE_DOWN, turned_up

COST_BITS, LIKENESS_BITS, NAME_BITS = 18, 24, 76
"""With names so long, two of a million positions share one in under one search in 10**11."""
COST, LIKENESS = (1 << COST_BITS) - 1, (1 << LIKENESS_BITS) - 1 << COST_BITS

CELL, RESERVE, WASTE, COLUMN = range(128, 132)
"""The marks. While rows are still to be dealt, each column has a later one of its own."""
BIT = [1 << code % FACE_DOWN for code in range(2 * FACE_DOWN)]
EVERY_CARD = (1 << FACE_DOWN) - 1 - BIT[BLANK]
_LOWER_IN_SUIT = [(1 << code) - (1 << (code & ~15)) for code in range(FACE_DOWN)]
_WHOLE_SUITS = tuple(bytes(range(16 * suit + KING, 16 * suit, -1)) for suit in range(len(SUITS)))


def codes_from(base_rank: int) -> dict[Card, int]:
    codes = {c: 16 * SUITS.index(c[1]) + (RANK[c] - base_rank) % KING + 1 for c in DECK}
    return codes | {UNSEEN: BLANK}


@lru_cache(maxsize=16)
def _masks(rules: Columns, base_rank: int) -> tuple[list[int], list[int], list[int], int]:
    """For each byte: what it takes, what takes it, and what runs on from it. Then the fillers."""
    building, codes = rules.building, codes_from(base_rank)

    def mask(cards: Iterable[Card]) -> int:
        return sum(BIT[codes[card]] for card in cards)

    onto, bases, in_run = ([0] * 256 for _ in range(3))
    for card in DECK:
        code = codes[card]
        onto[code], in_run[code] = mask(building.onto[card]), mask(building.in_run[card])
        bases[code] = mask(base for base in DECK if card in building.onto[base])
    return onto, bases, in_run, mask(building.fillers)


class Pile:
    __slots__ = ("cards", "held", "lowest", "movable", "reach", "run", "takes", "top", "value")

    def __init__(self, cards: bytes, value: int, takes: int) -> None:
        """As if it were empty."""
        self.cards, self.value, self.takes = cards, value, takes
        self.top = self.held = self.movable = 0
        """Masks: of its top card, of all its cards, and of those that may be picked up."""
        self.reach = self.run = 0
        """How many may be picked up, and how many at the top are a run."""
        self.lowest = KING


class Piles(dict[bytes, Pile]):
    """For some cards, the pile that is left once the top is face up and whole suits have gone."""

    def __init__(self, rules: Columns, base_rank: int, weights: Weights, forgets: bool) -> None:
        """If it `forgets`, a built card adds the same to a name wherever it lies."""
        description = rules.description
        self.onto, self.bases, self._in_run, self.fillers = _masks(rules, base_rank)
        self._any_cards = description.move == "any cards"
        self._collects = description.take == WHOLE_SUITS
        self._column = weights.column
        self._others = {
            CELL: PileWeights(weights.cell),
            RESERVE: PileWeights(weights.reserve),
            WASTE: weights.waste,
        }
        self._dice = Random(0)
        self._card_names = [self.name() & ~LIKENESS for _ in range(FACE_DOWN)] if forgets else []

    def name(self, likeness: int = 0) -> int:
        """A new value with no cost. It has a new likeness too, unless one is given."""
        bits = self._dice.getrandbits(NAME_BITS + LIKENESS_BITS) << COST_BITS
        return bits & ~LIKENESS | likeness & LIKENESS if likeness else bits

    def __missing__(self, cards: bytes) -> Pile:
        if len(cards) == 1:
            takes = self.fillers if cards[0] >= COLUMN else EVERY_CARD if cards[0] == CELL else 0
            pile = Pile(cards, self.name(), takes)
        elif cards[-1] >= FACE_DOWN:
            pile = self[turned_up(cards)]
        elif self._collects and cards[0] >= COLUMN and cards.endswith(_WHOLE_SUITS):
            pile = self[cards[:-KING]]
        else:
            pile = self._as_they_lie(cards)
        self[cards] = pile
        return pile

    def _as_they_lie(self, cards: bytes) -> Pile:
        under = self[below := cards[:-1]]
        if under.cards != below:
            under = self._as_they_lie(below)
        code, base, is_column = cards[-1] % FACE_DOWN, below[-1], cards[0] >= COLUMN
        bit, rank = BIT[code], code & 15
        weights = self._column if is_column else self._others[cards[0]]
        if code == BLANK:
            return self._unseen_on(under, cards, weights)
        cost = weights.card + weights.low * (KING - rank)
        fits, run = self.onto[base] & bit, under.run if self._in_run[base] & bit else 0
        if cards[-1] >= FACE_DOWN:
            cost += weights.face_down
        if under.held & BIT[BLANK]:
            cost += weights.over_unseen
        if not under.held:
            cost += weights.bottom + weights.low_bottom * (KING - rank)
        elif fits:
            cost += (weights.other_suit if code >> 4 != base >> 4 else 0) - weights.run * run
        else:
            cost += weights.misfit + (weights.misfit_rising if rank >= base & 15 else 0)
            cost += weights.misfit_over_base * (under.held & self.bases[code]).bit_count()
        if rank > under.lowest:
            cost += weights.over_lowest * (rank - under.lowest)
            cost += 0 if fits else weights.misfit_over_lower
            cost += weights.over_suit if under.held & _LOWER_IN_SUIT[code] else 0
        if fits and self._card_names and cards[0] == COLUMN:
            name = (under.value & ~COST) + self._card_names[code]
        else:
            name = self.name(under.value if (fits and is_column) or cards[0] == CELL else 0)
        value = name | max((under.value & COST) + cost, 0)
        pile = Pile(cards, value, self.onto[code] if is_column else 0)
        pile.top, pile.held, pile.lowest = bit, under.held | bit, min(rank, under.lowest)
        pile.movable, pile.reach, pile.run = bit, 1, run + 1
        if is_column and (run or (self._any_cards and base < FACE_DOWN)):
            pile.movable, pile.reach = under.movable | bit, under.reach + 1
        return pile

    def _unseen_on(self, under: Pile, cards: bytes, weights: PileWeights) -> Pile:
        """With a card that the coach has not seen. That stays where it is, and takes nothing."""
        cost = weights.card + (0 if under.held else weights.bottom)
        if cards[-1] >= FACE_DOWN:
            cost += weights.face_down + weights.deep * (len(under.cards) - 1)
        pile = Pile(cards, self.name() | (under.value & COST) + cost, 0)
        pile.top, pile.held, pile.lowest = BIT[BLANK], under.held | BIT[BLANK], under.lowest
        return pile


class Stock:
    """The stock, with the waste if there is one."""

    __slots__ = ("cards", "movable", "passes", "places", "turned", "value")

    def __init__(
        self, cards: bytes, turned: int, passes: int | None, turn: int, value: int
    ) -> None:
        self.cards, self.turned, self.passes, self.value = cards, turned, passes, value
        """The cards in the order of drawing, of which the first so many are in the waste."""
        self.places: Iterable[int] = (turned,) if turned else ()
        """Sizes of the waste at which its top card can be had, at no cost in draws."""
        if passes is None and cards:
            size = len(cards)
            sizes = {*range(turned or turn, size, turn), *range(turn, size, turn), size}
            self.places = bytes(sizes)
        self.movable = sum({BIT[cards[place - 1]] for place in self.places})


class Stocks(dict[tuple[bytes, int, int | None], Stock]):
    """By their cards, how many are turned, and how often the waste may still be turned over."""

    def __init__(self, piles: Piles, turn: int, weights: Weights) -> None:
        self._piles, self._turn, self._weights = piles, turn, weights
        self._likenesses: dict[tuple[int, int | None], int] = {}

    def __missing__(self, key: tuple[bytes, int, int | None]) -> Stock:
        cards, turned, passes = key
        if passes is None and turned and (turned == len(cards) or not turned % self._turn):
            stock = self[cards, 0, None]  # A new pass offers the same cards.
        else:
            cost, left = self._weights.stock * len(cards), len(cards)
            if passes is not None:
                waste = cards if self._weights.stock_is_waste else cards[:turned]
                waste = bytes((WASTE,)) + waste.replace(bytes((BLANK,)), b"")
                cost, left = self._piles[waste].value & COST, left - turned
            name = self._piles.name()
            name = self._piles.name(self._likenesses.setdefault((left, passes), name))
            stock = Stock(cards, turned, passes, self._turn, name | cost)
        self[key] = stock
        return stock
