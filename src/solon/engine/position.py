"""One moment of one game: where every card lies."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from solon.engine.cards import Card, Pile
from solon.engine.move import IllegalMove, Move
from solon.engine.quick_typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from solon.engine.rules import Rules

Spot = tuple[str, int]
"""Where a card lies: its pile's name, and its place from the bottom. An empty pile's is -1."""

FOUNDATION = "foundation"
"""In a spot, in place of a pile's name. The place is then the foundation's number."""

NO_CARDS = "No cards in that column"


class Position(NamedTuple):
    """A value that never changes. What may happen to it is for its `rules` to say."""

    rules: Rules
    deal: int
    piles: Mapping[str, Pile]
    foundations: tuple[Pile, ...] = ()
    """The cards that have left play."""
    down: Mapping[str, int] = {}
    """For each column that has had face-down cards, how many it has."""
    redeals: int | None = 0
    """How often cards may still be shuffled, or the waste turned over. None is without limit."""
    held: str = ""
    """The pile that is picked up."""
    grace_used: bool = False
    """Whether a move that is allowed once in a game has been made."""

    def moves(self) -> list[Move]:
        """Every legal move, once."""
        return [] if self.won else [*self.rules.home_moves(self), *self.rules.other_moves(self)]

    def play(self, move: Move) -> Position:
        """The next position, or IllegalMove."""
        if self.won:
            raise IllegalMove("The game is already won")
        return self.rules.after(self, move)

    def played(self, moves: Iterable[Move]) -> Position:
        position = self
        for move in moves:
            position = position.play(move)
        return position

    @property
    def home(self) -> int:
        return self.rules.home(self)

    @property
    def won(self) -> bool:
        return self.rules.is_won(self)

    @property
    def outcome(self) -> str:
        """How the game counts if it ends now."""
        return "win" if self.won else "quit" if self.rules.may_quit(self) else "loss"

    def top(self, pile: str) -> Card:
        if not self.piles[pile]:
            raise IllegalMove(NO_CARDS)
        return self.piles[pile][-1]

    def top_spot(self, pile: str) -> Spot:
        return pile, len(self.piles[pile]) - 1

    def card_at(self, spot: Spot) -> Card:
        pile, place = spot
        return self.foundations[place][-1] if pile == FOUNDATION else self.piles[pile][place]

    def with_piles(self, changed: Mapping[str, Pile]) -> Position:
        return Position(self.rules, self.deal, {**self.piles, **changed}, *self[3:])

    def __hash__(self) -> int:
        return hash(tuple(self.piles.values()))

    def __repr__(self) -> str:
        piles = "; ".join(f"{name}: {' '.join(pile)}" for name, pile in self.piles.items() if pile)
        return f"<{self.rules.game.title}, deal {self.deal}, {self.home} home; {piles}>"
