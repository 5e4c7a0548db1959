"""What the coach is handed in place of a position, so that it cannot cheat."""

from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import NamedTuple, TypeVar

from solon.engine.cards import LAST_DEAL, UNSEEN, Card
from solon.engine.rules import Position
from solon.engine.seen import Sight

T = TypeVar("T")

World = tuple[Card, ...]
"""One order of the unseen cards: pile after pile, each from its bottom."""


class Known(NamedTuple):
    position: Position
    """With UNSEEN for each card that has not been seen, and with no deal number."""
    unseen: tuple[Card, ...]
    """Which cards those are, in sorted order."""

    @classmethod
    def of(cls, sight: Sight) -> "Known":
        piles = sight.position.piles
        masked = {name: (UNSEEN,) * n + piles[name][n:] for name, n in sight.unseen.items()}
        cards = sorted(str(card) for name, n in sight.unseen.items() for card in piles[name][:n])
        return cls(sight.position.with_piles(masked)._replace(deal=0, hands=None), tuple(cards))

    @property
    def is_all_known(self) -> bool:
        """Whether there is nothing left to find out, so that the solver is fair."""
        return not self.unseen and not (self.position.rules.FINAL and self.position.redeals)

    def in_world(self, world: World, deal: int = 1) -> Sight:
        """The game in which the unseen cards lie like this. `deal` seeds its later shuffles."""
        cards, piles = iter(world), self.position.piles
        counts = {name: pile.count(UNSEEN) for name, pile in piles.items() if UNSEEN in pile}
        filled = {name: (*islice(cards, n), *piles[name][n:]) for name, n in counts.items()}
        return Sight(self.position.with_piles(filled)._replace(deal=deal), counts)

    def sample(self, dice: Random) -> Sight:
        """One of the games that agree with what has been seen, later shuffles included."""
        return self.in_world(tuple(mixed(self.unseen, dice)), 1 + int(dice.random() * LAST_DEAL))

    def stand_in(self) -> Sight:
        """Any one of those games, for trying moves that show no new card."""
        return self.in_world(self.unseen)


def mixed(items: Iterable[T], dice: Random) -> list[T]:
    """In random order. Of `Random`, only `random()` is the same in every version of Python."""
    return sorted(items, key=lambda _: dice.random())
