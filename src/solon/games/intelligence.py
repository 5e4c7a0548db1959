"""Intelligence: two decks in fans that build both ways and are refilled from a stock."""

from __future__ import annotations

from solon.engine.cards import ACE, DECK, RANK, Card
from solon.engine.move import Move
from solon.engine.rules import Position
from solon.games.fans import COLUMNS, Fans


class Intelligence(Fans):
    NOTATION = r"[A-R]-([A-R]|up)|shuffle"
    STEPS = (1, -1)
    pack = DECK * 2
    goal = len(pack)

    def laid_out(self, position: Position, cards: list[Card]) -> Position:
        position = position.with_piles({**dict.fromkeys(COLUMNS, ()), "stock": tuple(cards[::-1])})
        for column in COLUMNS:
            position = self._refilled(position, column)
        return position

    def _refilled(self, position: Position, column: str) -> Position:
        """Deal three cards to an empty column. An ace goes up, and the next card replaces it."""
        stock = list(position.piles["stock"])
        cards: list[Card] = []
        while stock and len(cards) < 3:
            card = stock.pop()
            if RANK[card] == ACE:
                position = self.sent_home(position, card)
            else:
                cards.append(card)
        return position.with_piles({column: tuple(cards), "stock": tuple(stock)})

    def after(self, position: Position, move: Move) -> Position:
        position = super().after(position, move)
        if move.source and not position.piles[move.source]:
            return self._refilled(position, move.source)
        return position

    def progress(self, position: Position) -> int:
        return self.home(position) - len(position.piles["stock"])

    def leaves_choice(self, position: Position, move: Move) -> bool:
        card = position.top(move.source)
        playable = sum(position.piles[column][-1:] == (card,) for column in COLUMNS)
        return playable > len(self.room(position, card))

    def facts(self, position: Position) -> dict[str, str]:
        return {**super().facts(position), "Cards in stock": str(len(position.piles["stock"]))}


RULES = Intelligence
