"""The rules that Pyramid and the games of chains share.

A tableau is cleared of cards that are free, with the help of a waste. Moves name
cards, and the game is won when the tableau is empty.
"""

from collections.abc import Sequence
from typing import ClassVar

from solon.engine.aspects import Formats, Guide, View, Wording
from solon.engine.cards import Card
from solon.engine.move import IllegalMove, Move
from solon.engine.piles import Role, Spot
from solon.engine.rules import Position, Rules

WASTE = "waste"
PLACES = tuple(str(number) for number in range(1, 29))
TALON = {"stock": Role.STOCK, WASTE: Role.WASTE}
CARD = "[A2-9TJQK][CDHS]"
NOT_FREE = "That card is not free"


class Clearing(Rules):
    TABLEAU: ClassVar[Sequence[str]] = PLACES
    roles = dict.fromkeys(PLACES, Role.PLACE) | TALON
    goal = len(PLACES)

    def is_free(self, position: Position, pile: str) -> bool:
        return not any(map(position.piles.__getitem__, self.COVERS.get(pile, ())))

    def in_reach(self, position: Position) -> dict[Card, str]:
        piles = position.piles
        return {piles[n][-1]: n for n in self.TABLEAU if piles[n] and self.is_free(position, n)}

    def pile_of(self, position: Position, card: Card) -> str:
        if not (pile := self.in_reach(position).get(card)):
            raise IllegalMove(NOT_FREE)
        return pile

    def home(self, position: Position) -> int:
        return self.goal - sum(len(position.piles[name]) for name in self.TABLEAU)

    def is_won(self, position: Position) -> bool:
        return not any(map(position.piles.get, self.TABLEAU))

    def picked(self, position: Position, move: Move) -> list[Spot]:
        cards = filter(None, (move.source, move.target))
        return [position.top_spot(self.pile_of(position, card)) for card in cards]


class ClearingView(View):
    rules: Clearing

    def lying_on(self, pile: str) -> list[Card]:
        covers = (cover for cover in self.rules.COVERS.get(pile, ()) if not self.face_down(cover))
        return [card for cover in covers for card in self.position.piles[cover]]


class ClearingGuide(Guide):
    def progress(self) -> int:
        """Removing cards counts even if none of them is of the tableau. Drawing does not."""
        return self.position.home + sum(map(len, self.position.foundations))


class ClearingWording(Wording):
    def facts(self) -> dict[str, str]:
        facts, piles = {"Cards to clear": self.rules.goal - self.position.home}, self.position.piles
        facts |= {"Cards in stock": len(piles["stock"])} if "stock" in piles else {}
        return {label: str(number) for label, number in facts.items()}


class ClearingFormats(Formats):
    rules: Clearing

    def most_cards(self) -> dict[str, int]:
        first = self.rules.opening(1).piles
        return super().most_cards() | {pile: len(first[pile]) for pile in self.rules.TABLEAU}

    def fault(self, pile: str) -> str:
        is_hole = not self.position.piles[pile] and not self.rules.is_free(self.position, pile)
        return "is empty, but a card still lies over it" if is_hole else ""
