"""Cards that lie on a real table, where Solon knows only those that it has been told."""

from collections import Counter
from collections.abc import Iterable, Sequence

from solon.engine.cards import ACE, RANK, UNSEEN, Card, StandIn, Told
from solon.engine.move import IllegalMove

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
