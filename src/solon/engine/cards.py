"""Cards, their names, and the shuffle that a deal number stands for."""

from collections import Counter
from collections.abc import Iterable, Sequence

from solon.engine.move import IllegalMove

try:  # The same hash as hashlib's, without the 4 ms that loading OpenSSL adds to start-up.
    from _sha3 import shake_256  # type: ignore[import-not-found]
except ImportError:
    from hashlib import shake_256

Card = str
"""Rank then suit, as in "TD"."""

Pile = tuple[Card, ...]
"""Bottom card first."""

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUIT_WORDS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
DECK: Pile = tuple(rank + suit for suit in SUITS for rank in RANKS)
RANK = {card: RANKS.index(card[0]) + 1 for card in DECK}
ACE, KING = 1, 13
UNSEEN: Card = "??"
"""Stands for a card that the player has not seen."""
NO_CARD: Card = "--"
LAST_DEAL = 999_999_999

_PLACE = {card: place for place, card in enumerate(DECK)}


class Told(str):
    """A card of a real table. It knows its place in the list that it was dealt from."""

    slot: int


class StandIn(Told):
    """Holds an unknown card's place, so that the rules work. It must never be shown or named."""


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def shown(card: str) -> str:
    """A card, or a rank alone, as the player sees it: "10♦"."""
    if card == UNSEEN or isinstance(card, StandIn):
        return UNSEEN
    return card[:1].replace("T", "10") + SIGNS.get(card[1:], "")


def deal_number(text: str) -> int:
    """Read a deal number, or raise ValueError."""
    if text.isascii() and text.isdigit() and len(text) < 20 and 1 <= int(text) <= LAST_DEAL:
        return int(text)
    raise ValueError(f"a deal is a number from 1 to {LAST_DEAL:,}, not {text[:20]!r}")


def digest(text: str) -> str:
    """Twelve hexadecimal digits that stand for a text, for ever."""
    found: str = shake_256(text.encode()).hexdigest(6)
    return found


def shuffled(cards: Iterable[Card], game: str, deal: int, hand: int = 1) -> list[Card]:
    """The cards in dealing order. Saves depend on this, so it must never change."""
    order = sorted(cards, key=_PLACE.__getitem__)
    stream = shake_256(f"solon/1/{game}/{deal}/{hand}".encode()).digest(8 * len(order))
    for step, i in enumerate(range(len(order) - 1, 0, -1)):
        j = int.from_bytes(stream[8 * step : 8 * step + 8], "big") % (i + 1)
        order[i], order[j] = order[j], order[i]
    return order


NOT_TOLD = "That card is not known here. Peek at your own table"


def masked(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(UNSEEN if isinstance(card, StandIn) else card for card in cards)


def filled(told: Sequence[Card], cards: Iterable[Card]) -> list[Card]:
    """With the rest of the cards in place of each UNSEEN. If those are all alike, they are known.

    Raises IllegalMove if what was told is not of these cards.
    """
    left = Counter(cards)
    left.subtract(card for card in told if card != UNSEEN)
    if left.total() != told.count(UNSEEN) or min(left.values(), default=0) < 0:
        raise IllegalMove("The cards that were given for it are not those that are left")
    # Aces come last, since where they go up as they are dealt, one would bring on another card.
    rest = iter(sorted(left.elements(), key=lambda card: (RANK[card] == ACE, card)))
    unknown = StandIn if len(+left) > 1 else Told
    found: list[Card] = []
    for slot, card in enumerate(told):
        found.append(own := unknown(next(rest)) if card == UNSEEN else Told(card))
        own.slot = slot
    return found
