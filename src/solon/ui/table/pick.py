"""The cards that the player has picked up, and where they can go."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from solon.engine import lookahead
from solon.engine.aspects import View
from solon.engine.cards import shown
from solon.engine.move import DOWN, UP, IllegalMove, Move
from solon.engine.piles import FOUNDATION, STACK_NAMES, Role, Spot
from solon.engine.rules import NO_CARD_IN, Position
from solon.ui.table.overlay import BELOW

legal_moves = lru_cache(maxsize=2)(Position.moves)
"""The prompts ask at every key. The table asks first, while it waits for one."""


class Pick(NamedTuple):
    """What the player has picked up."""

    source: str
    """As a move names it."""
    spots: Sequence[Spot]
    cards: int = 0
    """How many the player has asked for. 0 leaves that to the destination."""
    or_more: bool = False
    """Whether more than that go to a place that takes only more."""

    @classmethod
    def of_pile(cls, position: Position, pile: str, cards: int = 0) -> "Pick":
        if not (size := len(position.piles[pile])):
            raise IllegalMove(NO_CARD_IN[position.rules.roles[pile]])
        places = View.of(position).on_show(pile)[-(cards or 1) :]
        return cls(pile, [(pile, place) for place in places or [size - 1]], cards)

    @classmethod
    def clicked(cls, position: Position, spot: Spot | None, piles: Sequence[str]) -> "Pick | None":
        """What a click picks up, if it is on one of the piles or on a card that can come back."""
        if not spot or spot[1] == BELOW:
            return None
        (pile, place), rules = spot, position.rules
        if pile == FOUNDATION:
            card = "".join(position.foundations[place][-1:])
            return cls(card, [spot]) if card and position.moves_from(card) else None
        if pile not in piles:
            return None
        if place in rules.movable(position, pile):
            return cls.of_pile(position, pile, len(position.piles[pile]) - place)
        is_column = rules.roles[pile] == Role.COLUMN
        if rules.COUNTS and is_column and place in View.of(position).on_show(pile):
            raise IllegalMove("That card cannot move with the cards that lie on it")
        return cls.of_pile(position, pile)

    @classmethod
    def pointed(cls, position: Position, spot: Spot | None) -> "Pick | None":
        """What the cursor picks up. From a column's top card that may be any run."""
        pick = cls.clicked(position, spot, list(position.piles))
        return pick._replace(or_more=pick.cards == 1) if pick else None

    def moves(self, position: Position) -> list[Move]:
        """Where it can go."""
        rules = position.rules
        moves = [m for m in legal_moves(position) if m.source == self.source and not m.verb]
        if not self.cards:
            return [move for move in moves if not move.cards]
        exact = [move for move in moves if len(rules.picked(position, move)) == self.cards]
        others = (move for move in moves if self.or_more and not move.cards)
        return exact + [move for move in others if all(move.target != m.target for m in exact)]

    def to(self, position: Position, target: str) -> Move:
        """The move to a place. If it is not legal, the rules will say why."""
        moves = {move.target: move for move in self.moves(position)[::-1]}
        if target in STACK_NAMES and target not in moves:  # Any foundation stands for all.
            target = DOWN if DOWN in moves else UP
        if target == UP and self.cards > 1:
            raise IllegalMove("That card cannot move to the foundation")
        count = self.cards if position.rules.COUNTS else 0
        return moves.get(target) or Move(self.source, target, count)

    def obvious(self, position: Position) -> Move:
        if not (move := lookahead.obvious(position, self.moves(position))):
            raise IllegalMove(f"{shown(position.card_at(self.spots[0]))} has nowhere to go")
        return move
