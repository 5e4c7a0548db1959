"""The rules of foundations that are built in suit, a card at a time."""

from __future__ import annotations

from collections.abc import Iterable

from solon.engine.cards import RANKS, SUITS, Card
from solon.engine.move import DOWN, UP, IllegalMove, Move
from solon.engine.piles import FOUNDATION, Spot
from solon.engine.rules import Position, Rules

UPWARDS = [(*(rank + suit for rank in RANKS), "") for suit in SUITS]
"""For each suit, its cards from the Ace, and then nothing."""


class SuitFoundations(Rules):
    """The foundations are in suit order, four for each deck."""

    SWEEPS = True

    def bare(self, deal: int) -> Position:
        return Position(self, deal, {}, ((),) * (len(self.pack) // len(RANKS)))

    def wanted(self, position: Position) -> list[Card]:
        """The card that each foundation takes next."""
        return [UPWARDS[slot % 4][len(pile)] for slot, pile in enumerate(position.foundations)]

    def room(self, position: Position, card: Card) -> list[int]:
        """The foundations that would take the card now."""
        return [slot for slot, wanted in enumerate(self.wanted(position)) if wanted == card]

    def tops_that_go_up(self, position: Position, piles: Iterable[str]) -> list[Move]:
        wanted = self.wanted(position)
        tops = ((name, position.piles[name]) for name in piles)
        return [Move(name, UP) for name, pile in tops if pile and pile[-1] in wanted]

    def slot_for(self, position: Position, card: Card, way: str) -> int:
        """The foundation that a card goes to, or IllegalMove."""
        if not (room := self.room(position, card)):
            raise IllegalMove("That card cannot move to the foundation")
        return room[0]

    def sent_home(self, position: Position, card: Card, way: str = UP) -> Position:
        foundations = list(position.foundations)
        foundations[self.slot_for(position, card, way)] += (card,)
        return position._replace(foundations=tuple(foundations))

    def landing(self, position: Position, move: Move) -> Spot | None:
        if move.target not in (UP, DOWN):
            return super().landing(position, move)
        card = position.card_at(self.picked(position, move)[0])
        return FOUNDATION, self.slot_for(position, card, move.target)

    def first_card(self, position: Position, slot: int) -> Card:
        return (position.foundations[slot] or [self.wanted(position)[slot]])[0]
