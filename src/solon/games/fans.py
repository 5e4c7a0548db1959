"""The rules that Intelligence and La Belle Lucie share.

Eighteen columns are dealt in threes, face up. One top card moves at a time, in suit, and never to
an empty column. The cards that are left may be shuffled and dealt again twice.
"""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from solon.engine.cards import RANK, Card
from solon.engine.move import UP, IllegalMove, Move
from solon.engine.piles import Role
from solon.engine.rules import NO_SPACES, Position
from solon.games import suits
from solon.games.shuffles import HANDS, SHUFFLE, next_hand

COLUMNS = "ABCDEFGHIJKLMNOPQR"


class Fans(suits.InSuit):
    FINAL = (SHUFFLE,)
    STEPS: ClassVar[tuple[int, ...]]
    """A card goes onto one of its suit whose rank is higher by one of these."""

    roles = dict.fromkeys(COLUMNS, Role.COLUMN)
    dealing_order = "down"

    @abstractmethod
    def laid_out(self, position: Position, cards: list[Card]) -> Position:
        """Deal these cards to the table, in place of what lies there."""

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        return self.laid_out(self.bare(deal)._replace(redeals=HANDS - 1), cards)

    def other_moves(self, position: Position) -> Iterator[Move]:
        tops = {column: pile[-1] for column in COLUMNS if (pile := position.piles[column])}
        showing: dict[tuple[str, int], list[str]] = {}
        for column, card in tops.items():
            showing.setdefault((card[1], RANK[card]), []).append(column)
        for column, card in tops.items():
            for step in self.STEPS:
                for target in showing.get((card[1], RANK[card] + step), ()):
                    yield Move(column, target)
        if position.redeals:
            yield SHUFFLE

    def after(self, position: Position, move: Move) -> Position:
        if move == SHUFFLE:
            return self.next_hand(position)
        card, piles = position.top(move.source), position.piles
        rest = piles[move.source][:-1]
        if move.target == UP:
            return suits.sent_home(position.with_piles({move.source: rest}), card)
        if not piles[move.target]:
            raise IllegalMove(NO_SPACES)
        base = piles[move.target][-1]
        if base[1] != card[1] or RANK[base] - RANK[card] not in self.STEPS:
            raise IllegalMove("Move cards in suit and sequence within tableau")
        return position.with_piles({move.source: rest, move.target: (*piles[move.target], card)})

    def next_hand(self, position: Position) -> Position:
        """What a shuffle deals, which depends on the foundations and on nothing on the table."""
        return self.laid_out(*next_hand(position))

    def may_quit(self, position: Position) -> bool:
        return bool(position.redeals)
