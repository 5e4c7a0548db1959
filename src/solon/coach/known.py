"""What the coach is handed in place of a position, so that it cannot cheat."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple, TypeVar

from solon.engine.cards import LAST_DEAL, UNSEEN, Card
from solon.engine.position import Position
from solon.engine.seen import Sight

T = TypeVar("T")


class Known(NamedTuple):
    position: Position
    """With UNSEEN for each card that has not been seen, and with no deal number."""
    unseen: tuple[Card, ...]
    """Which cards those are, in sorted order."""

    @classmethod
    def of(cls, sight: Sight) -> "Known":
        piles = sight.position.piles
        masked = {name: (UNSEEN,) * n + piles[name][n:] for name, n in sight.unseen.items()}
        cards = sorted(card for name, n in sight.unseen.items() for card in piles[name][:n])
        return cls(sight.position.with_piles(masked)._replace(deal=0), tuple(cards))

    def dice(self) -> Random:
        """Random numbers that are the same whenever the same has been seen."""
        return Random(repr(self.position))

    def sample(self, dice: Random) -> Sight:
        """One of the games that agree with what has been seen, later shuffles included."""
        cards = mixed(self.unseen, dice)
        piles = self.position.piles
        counts = {name: pile.count(UNSEEN) for name, pile in piles.items() if UNSEEN in pile}
        filled = {
            name: (*(cards.pop() for _ in range(n)), *piles[name][n:]) for name, n in counts.items()
        }
        deal = 1 + int(dice.random() * LAST_DEAL)
        return Sight(self.position.with_piles(filled)._replace(deal=deal), counts)


def mixed(items: Iterable[T], dice: Random) -> list[T]:
    """In random order. Of `Random`, only `random()` is the same in every version of Python."""
    return sorted(items, key=lambda _: dice.random())
