"""Where a card can lie, and what each such place is for."""

from typing import NamedTuple

from solon.engine.cards import ACE, RANKS, Card, Pile
from solon.engine.move import DOWN, UP

Spot = tuple[str, int]
"""Where a card lies: its pile's name, and its place from the bottom. An empty pile's is -1."""

FOUNDATION = "foundation"
"""In a spot, in place of a pile's name. The place is then the foundation's number."""


class Role:
    """What a pile is for. Shared code asks for this, and never for the class of the rules."""

    COLUMN = "column"
    PLACE = "place"
    """For one card, which others may overlap."""
    CELL = "cell"
    RESERVE = "reserve"
    """Only its top card is face up, and no card ever goes to it."""
    WASTE = "waste"
    STOCK = "stock"


IN_SUIT, WHOLE_SUITS, REMOVED = "cards", "whole suits", "removed cards"
"""What a foundation takes: one suit a card at a time, any one suit at once, or any cards."""

STACK_NAMES = {UP: "Ace Stack", DOWN: "King Stack"}
"""Of foundations, in a game that builds them both ways."""


class Foundation(NamedTuple):
    takes: str
    suit: str = ""
    """Of one that is built in suit."""
    way: str = UP

    def first_card(self, base_rank: int) -> Card:
        """Empty unless it is built in suit."""
        return self.suit and RANKS[-1 if self.way == DOWN else base_rank - 1] + self.suit

    def cards(self, base_rank: int = ACE) -> Pile:
        """In the order in which it takes them. Empty unless it is built in suit."""
        ranks = RANKS[base_rank - 1 :] + RANKS[: base_rank - 1]
        ranks = ranks[::-1] if self.way == DOWN else ranks
        return tuple(rank + self.suit for rank in ranks if self.suit)
