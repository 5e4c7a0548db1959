"""The rules that Pyramid, TriPeaks and Golf share.

A tableau is cleared of cards that are free, with the help of a stock and a waste. Moves name
cards, and the game is won when the tableau is empty.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from solon.engine.cards import Card
from solon.engine.move import IllegalMove, Move
from solon.engine.piles import Spot
from solon.engine.quick_typing import ClassVar
from solon.engine.rules import Position, Rules

WASTE = "waste"
PLACES = tuple(str(number) for number in range(1, 29))
CARD = "[A2-9TJQK][CDHS]"


class Clearing(Rules):
    TABLEAU: ClassVar[Sequence[str]] = PLACES
    COVERS: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """For a place, the places that overlap it."""
    goal = len(PLACES)

    def is_free(self, position: Position, pile: str) -> bool:
        return not any(position.piles[cover] for cover in self.COVERS.get(pile, ()))

    def lying_on(self, position: Position, pile: str) -> list[Card]:
        covers = (
            cover for cover in self.COVERS.get(pile, ()) if not self.face_down(position, cover)
        )
        return [card for cover in covers for card in position.piles[cover]]

    def in_reach(self, position: Position) -> dict[Card, str]:
        piles = position.piles
        return {piles[n][-1]: n for n in self.TABLEAU if piles[n] and self.is_free(position, n)}

    def pile_of(self, position: Position, card: Card) -> str:
        if not (pile := self.in_reach(position).get(card)):
            raise IllegalMove("That card is not free")
        return pile

    def home(self, position: Position) -> int:
        return self.goal - sum(len(position.piles[name]) for name in self.TABLEAU)

    def is_won(self, position: Position) -> bool:
        return not any(map(position.piles.get, self.TABLEAU))

    def on_show(self, position: Position, pile: str) -> range:
        places = super().on_show(position, pile)
        return places[-1:] if pile == WASTE else places

    def picked(self, position: Position, move: Move) -> list[Spot]:
        cards = filter(None, (move.source, move.target))
        return [position.top_spot(self.pile_of(position, card)) for card in cards]

    def pile_name(self, position: Position, pile: str) -> str:
        return f"place {pile}" if pile in PLACES else super().pile_name(position, pile)

    def facts(self, position: Position) -> dict[str, str]:
        return {
            "Cards to clear": str(self.goal - self.home(position)),
            "Cards in stock": str(len(position.piles["stock"])),
        }
