"""What the player has seen, which is all that fair advice may rest on.

In every game the cards of a pile that have never been seen lie together at its bottom. So a count
for each pile says all that is not known.
"""

from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import NamedTuple

from solon.engine.aspects import View
from solon.engine.move import Move
from solon.engine.rules import Position


class Sight(NamedTuple):
    """A position, and what the moves that led to it have left unseen."""

    position: Position
    unseen: Mapping[str, int]
    """Only piles that have such cards are in it."""
    since: Position | None = None
    """Where the last new card was seen, if there have been moves since."""

    @classmethod
    def of(cls, position: Position) -> "Sight":
        """As it is to someone who has seen no earlier position."""
        counts = {pile: View.of(position).out_of_sight(pile) for pile in position.piles}
        return cls(position, {pile: count for pile, count in counts.items() if count})

    def play(self, move: Move) -> "Sight":
        after, unseen = self.position.play(move), self.unseen
        if move in after.rules.FINAL:
            return Sight.of(after)
        since = self.since or self.position
        if not unseen:
            return Sight(after, unseen, since)
        view, down = View.of(after), after.down
        for pile, count in self.unseen.items():
            if down.get(pile, 0) >= count or (now := view.out_of_sight(pile)) >= count:
                continue
            changes = {pile: now}
            if count > View.of(self.position).out_of_sight(pile):
                changes = self._unrecalled(view, pile)
            if changes[pile] < count:
                unseen = {name: n for name, n in {**unseen, **changes}.items() if n}
        return Sight(after, unseen, since if unseen is self.unseen else None)

    def _unrecalled(self, after: View, pile: str) -> dict[str, int]:
        """A board may leave out cards that a peek, or a good memory, would tell. They stay unseen
        until they are on show. Turned over into the stock, they make all of that unseen."""
        stock, changes = after.rules.STOCK, {pile: after.on_show(pile).start}
        if len(after.position.piles.get(stock, ())) > len(self.position.piles.get(stock, ())):
            changes[stock] = after.face_down(stock)
        return changes

    def along(self, moves: Iterable[Move]) -> "list[Sight]":
        """This sight, and the one after each move."""
        return list(accumulate(moves, Sight.play, initial=self))

    def shows_more_than(self, before: "Sight") -> bool:
        """Whether the moves since `before` have shown a card for the first time, or shuffled."""
        return self.unseen is not before.unseen
