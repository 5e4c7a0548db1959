"""The rules that TriPeaks, Golf and Black Hole share: free cards go onto the waste in chains."""

from collections.abc import Iterator
from typing import ClassVar

from solon.engine.cards import KING, RANK, Card, Pile, shown
from solon.engine.move import DRAW, IllegalMove, Move
from solon.engine.piles import Spot
from solon.engine.rules import Aspect, Position
from solon.games import talon
from solon.games.clearing import (
    CARD,
    WASTE,
    Clearing,
    ClearingFormats,
    ClearingGuide,
    ClearingWording,
)

NOT_A_NEIGHBOUR = "Play a card one rank above or below the card on the waste"


class ChainWording(ClearingWording):
    def describe(self, move: Move) -> str:
        return super().describe(move) if move == DRAW else f"play {shown(move.source)}"


class ChainFormats(ClearingFormats):
    def fault(self, pile: str) -> str:
        if pile == WASTE and not self.position.piles[WASTE]:
            return "is empty, but always has a card"
        return super().fault(pile)


class Chains(Clearing):
    """A free card goes onto the waste if it is one rank above or below the card there."""

    ASPECTS: ClassVar[tuple[type[Aspect], ...]] = (ClearingGuide, ChainWording, ChainFormats)
    notation = f"{CARD}|draw"
    wraps = True
    """Whether King and Ace are neighbours."""

    def with_talon(self, deal: int, tableau: dict[str, Pile], rest: list[Card]) -> Position:
        return Position(self, deal, {**tableau, "stock": tuple(rest[:0:-1]), WASTE: (rest[0],)})

    def follows(self, card: Card, base: Card) -> bool:
        gap = abs(RANK[card] - RANK[base])
        return gap == 1 or (self.wraps and gap == KING - 1)

    def other_moves(self, position: Position) -> Iterator[Move]:
        base = position.top(WASTE)
        yield from (Move(card) for card in self.in_reach(position) if self.follows(card, base))
        if position.piles.get("stock"):
            yield DRAW

    def after(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            if not position.piles["stock"]:
                raise IllegalMove(talon.NO_STOCK)
            return talon.drawn(position, WASTE)
        card, pile = move.source, self.pile_of(position, move.source)
        if not self.follows(card, position.top(WASTE)):
            raise IllegalMove(NOT_A_NEIGHBOUR)
        waste = (*position.piles[WASTE], card)
        return position.with_piles({pile: position.piles[pile][:-1], WASTE: waste})

    def landing(self, position: Position, move: Move) -> Spot | None:
        return None if move == DRAW else position.top_spot(WASTE)
