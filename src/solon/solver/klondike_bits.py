"""Sets of cards, and of Klondike's moves, as the bits of a number.

Each rank has four bits, the Aces lowest. Twins, the two cards of one rank and colour, are
neighbours. The colours swap places from rank to rank, so the two cards that can be built on a pair
of twins are exactly one rank's width below it.

A set of moves is three sets of cards side by side: those to send up, those to build with, and those
to take back from their foundations. So `card << BUILD` is the move that builds with a card.
"""

from collections.abc import Iterable, Iterator

from solon.engine.cards import DECK, RANK, RANKS, SUITS, Card, is_red

RANK_WIDTH = len(SUITS)


def _bit(card: Card) -> int:
    pair = is_red(card) ^ RANK[card] % 2
    return 1 << RANK_WIDTH * (RANK[card] - 1) + 2 * pair + (card[1] in "HS")


def mask(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


BIT = {card: _bit(card) for card in DECK}
CARD = {bit: card for card, bit in BIT.items()}
ALL = mask(DECK)
KINGS = mask(card for card in DECK if card[0] == "K")
FIRST_TWINS = mask(card for card in DECK if card[1] in "CD")
BOTH = 0b11
"""Times some first twins, it gives their pairs."""
NEXT = {BIT[card]: 0 if card[0] == "K" else BIT[RANKS[RANK[card]] + card[1]] for card in DECK}
"""The card that follows each on its foundation."""

BUILD, BACK = len(DECK), 2 * len(DECK)
UP_MOVES, ANY_MOVE = ALL, -1


def card_of(move: int) -> int:
    return (move | move >> BUILD | move >> BACK) & ALL


def lowest(bits: int) -> int:
    """Or 0, if there is none."""
    return bits & -bits


def highest(bits: int) -> int:
    return 1 << bits.bit_length() - 1


def each(bits: int) -> Iterator[int]:
    """The lowest first."""
    while bits:
        yield bits & -bits
        bits &= bits - 1


def twins_of(cards: int) -> int:
    return (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS


TWIN = {card: twins_of(card) for card in CARD}


def fitting_on(cards: int) -> int:
    """The cards that could be built on any of these."""
    return ((cards | cards >> 1) & FIRST_TWINS) * BOTH >> RANK_WIDTH


def fitting_under(cards: int) -> int:
    """The cards on which any of these could be built."""
    return ((cards | cards >> 1) & FIRST_TWINS) * BOTH << RANK_WIDTH


def free_pairs(showing: int, built: int) -> int:
    """The pairs of twins of which more are showing than have a card built on them."""
    # In these two, a pair's bits hold a count from 0 to 2.
    count = (showing & FIRST_TWINS) + (showing >> 1 & FIRST_TWINS)
    covered = (built & FIRST_TWINS) + (built >> 1 & FIRST_TWINS) << RANK_WIDTH
    free = count - covered
    return ((free | free >> 1) & FIRST_TWINS) * BOTH
