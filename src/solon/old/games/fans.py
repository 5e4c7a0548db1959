"""The rules that Intelligence and La Belle Lucie share.

Eighteen columns are dealt in threes, face up. One top card moves at a time, in suit, and never to
an empty column. The cards that are left may be shuffled and dealt again twice.
"""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from solon.old.cards import DECK, RANK, Card, Pile, shuffled
from solon.old.games.position import IllegalMove, Move, Position

if TYPE_CHECKING:
    from typing_extensions import Self

COLUMNS = "ABCDEFGHIJKLMNOPQR"
HANDS = 3


class FanGame(Position):
    FINAL_MOVES = ("shuffle",)
    STEPS: ClassVar[tuple[int, ...]]
    """A card goes onto one of its suit whose rank is higher by one of these."""

    shuffles_left: int

    @abstractmethod
    def _laid_out(self, cards: list[Card]) -> Self:
        """Deal these cards to the table, in place of what lies there."""

    def _dealt(self) -> Self:
        cards = shuffled(DECK * self.DECKS, self.game, self.deal)
        return self._with(shuffles_left=HANDS - 1)._laid_out(cards)

    def home_moves(self) -> list[Move]:
        return self._tops_that_go_up(COLUMNS)

    def _other_moves(self) -> Iterator[Move]:
        tops = {column: pile[-1] for column in COLUMNS if (pile := self.piles[column])}
        showing: dict[tuple[str, int], list[str]] = {}
        for column, card in tops.items():
            showing.setdefault((card[1], RANK[card]), []).append(column)
        for column, card in tops.items():
            for step in self.STEPS:
                for target in showing.get((card[1], RANK[card] + step), ()):
                    yield f"{column}-{target}"
        if self.shuffles_left:
            yield "shuffle"

    def _after(self, move: Move) -> Self:
        if move == "shuffle":
            return self.next_hand(self.foundations)
        source, target = move.split("-")
        card = self._top(source)
        taken = self._with({source: self.piles[source][:-1]})
        if target == "up":
            return taken._sent_home(card)
        if not self.piles[target]:
            raise IllegalMove("Cards cannot be moved to empty columns")
        base = self.piles[target][-1]
        if base[1] != card[1] or RANK[base] - RANK[card] not in self.STEPS:
            raise IllegalMove("Move cards in suit and sequence within tableau")
        return taken._with({target: (*self.piles[target], card)})

    def next_hand(self, foundations: tuple[Pile, ...]) -> Self:
        """What a shuffle deals if this hand ends with these foundations. Nothing else matters."""
        if not self.shuffles_left:
            raise IllegalMove("You don't have any more shuffles!")
        home = [card for pile in foundations for card in pile]
        left = Counter(DECK * self.DECKS) - Counter(home)
        cards = shuffled(left.elements(), self.game, self.deal, HANDS + 1 - self.shuffles_left)
        position = self._with(foundations=foundations, shuffles_left=self.shuffles_left - 1)
        return position._laid_out(cards)

    def _may_quit(self) -> bool:
        return self.shuffles_left > 0

    def facts(self) -> dict[str, str]:
        return {"Shuffles left": str(self.shuffles_left)}
