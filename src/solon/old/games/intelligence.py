"""Intelligence: two decks in fans that build both ways and are refilled from a stock."""

from __future__ import annotations

from solon.old.cards import ACE, RANK, Card
from solon.old.games.fans import COLUMNS, FanGame
from solon.old.games.position import Move


class Intelligence(FanGame):
    game = "intelligence"
    TITLE = "Intelligence"
    ABOUT = "Two decks. Build both ways; empty columns refill."
    HELP = "INTELL.HLP"
    ALIASES = ("intell",)
    DECKS = 2
    MOVE = r"[A-R]-([A-R]|up)|shuffle"
    STEPS = (1, -1)

    def _laid_out(self, cards: list[Card]) -> Intelligence:
        position = self._with({**dict.fromkeys(COLUMNS, ()), "stock": tuple(reversed(cards))})
        for column in COLUMNS:
            position = position._refilled(column)
        return position

    def _refilled(self, column: str) -> Intelligence:
        """Deal three cards to an empty column. An ace goes up, and the next card replaces it."""
        position, stock = self, list(self.piles["stock"])
        cards: list[Card] = []
        while stock and len(cards) < 3:
            card = stock.pop()
            if RANK[card] == ACE:
                position = position._sent_home(card)
            else:
                cards.append(card)
        return position._with({column: tuple(cards), "stock": tuple(stock)})

    def _after(self, move: Move) -> Intelligence:
        position = super()._after(move)
        if move != "shuffle" and not position.piles[move[0]]:
            return position._refilled(move[0])
        return position

    @property
    def progress(self) -> int:
        return self.home - len(self.piles["stock"])

    def face_down(self, pile: str) -> int:
        return len(self.piles[pile]) if pile == "stock" else 0

    def leaves_choice(self, move: Move) -> bool:
        card = self._top(move[0])
        playable = sum(self.piles[column][-1:] == (card,) for column in COLUMNS)
        return playable > len(self.room(card))

    def facts(self) -> dict[str, str]:
        return {**super().facts(), "Cards in stock": str(len(self.piles["stock"]))}
