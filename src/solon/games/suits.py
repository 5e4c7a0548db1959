"""Foundations that are built in suit, a card at a time."""

from abc import ABC
from functools import cache

from solon.engine.cards import RANKS, SUITS, Card, Pile
from solon.engine.move import UP, IllegalMove, Move
from solon.engine.piles import FOUNDATION, IN_SUIT, Foundation, Spot
from solon.engine.rules import Position, Rules

UPWARDS = [(*(rank + suit for rank in RANKS), "") for suit in SUITS]
"""For each suit, its cards from the Ace, and then nothing."""
NOT_NEXT = "That card cannot move to the foundation"


def one_each(suits: str, way: str = UP) -> tuple[Foundation, ...]:
    return tuple(Foundation(IN_SUIT, suit, way) for suit in suits)


@cache
def _orders(rules: Rules, base_rank: int) -> list[Pile]:
    return [(*foundation.cards(base_rank), "") for foundation in rules.foundations]


def wanted(position: Position) -> list[Card]:
    """The card that each foundation takes next."""
    orders = _orders(position.rules, position.base_rank)
    return [order[len(pile)] for order, pile in zip(orders, position.foundations, strict=True)]


def room(position: Position, card: Card) -> list[int]:
    """The foundations that would take the card now."""
    return [slot for slot, next_card in enumerate(wanted(position)) if next_card == card]


def slot_for(position: Position, card: Card, way: str = UP, refusal: str = NOT_NEXT) -> int:
    """The foundation that a card goes to, or IllegalMove."""
    for slot in room(position, card):
        if position.rules.foundations[slot].way == way:
            return slot
    raise IllegalMove(refusal)


def sent_home(position: Position, card: Card, way: str = UP, refusal: str = NOT_NEXT) -> Position:
    return put_on(position, slot_for(position, card, way, refusal), card)


def put_on(position: Position, slot: int, card: Card) -> Position:
    foundations = list(position.foundations)
    foundations[slot] += (card,)
    return position._replace(foundations=tuple(foundations))


class InSuit(Rules, ABC):
    """A game with such foundations, in which the top card of any pile but the stock is free."""

    sweeps = True

    def home_moves(self, position: Position) -> list[Move]:
        cards, piles = wanted(position) if self.sweeps else (), position.piles.items()
        return [
            Move(name, way)
            for name, pile in piles
            if pile and pile[-1] in cards and name != self.STOCK
            for way in dict.fromkeys(self.foundations[at].way for at in room(position, pile[-1]))
        ]

    def landing(self, position: Position, move: Move) -> Spot | None:
        if move.verb or move.target in position.piles:
            return super().landing(position, move)
        card = position.card_at(self.picked(position, move)[0])
        return FOUNDATION, slot_for(position, card, move.target)
