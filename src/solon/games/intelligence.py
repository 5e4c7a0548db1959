"""Intelligence: two decks in fans that build both ways and are refilled from a stock."""

from solon.engine.aspects import Guide
from solon.engine.cards import ACE, DECK, KING, RANK, SUITS, Card
from solon.engine.move import Move
from solon.engine.piles import Role
from solon.engine.rules import Position
from solon.games import suits
from solon.games.fans import COLUMNS, Fans
from solon.games.shuffles import ShuffleFormats, ShuffleWording


class IntelligenceGuide(Guide):
    def leaves_choice(self, move: Move) -> bool:
        position, card = self.position, self.position.top(move.source)
        playable = sum(position.piles[column][-1:] == (card,) for column in COLUMNS)
        return playable > len(suits.room(position, card))


class IntelligenceFormats(ShuffleFormats):
    def most_cards(self) -> dict[str, int]:
        return {}  # The stock's size depends on how many Aces a deal has sent up.

    def fault(self, pile: str) -> str:
        piles = self.position.piles
        is_gap = not piles[pile] and piles["stock"]
        return "is empty, but would have been refilled from the stock" if is_gap else ""


class Intelligence(Fans):
    ASPECTS = (ShuffleWording, IntelligenceGuide, IntelligenceFormats)
    roles = dict.fromkeys(COLUMNS, Role.COLUMN) | {"stock": Role.STOCK}
    foundations, deals_aces_up = suits.one_each(SUITS * 2), True
    notation = r"[A-R]-([A-R]|up)|shuffle"
    STEPS = (1, -1)
    pack = DECK * 2
    taken_out = pack[::KING]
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
                position = suits.sent_home(position, card)
            else:
                cards.append(card)
        return position.with_piles({column: tuple(cards), "stock": tuple(stock)})

    def after(self, position: Position, move: Move) -> Position:
        position = super().after(position, move)
        if move.source and not position.piles[move.source]:
            return self._refilled(position, move.source)
        return position
