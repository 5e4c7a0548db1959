"""Advice for whatever looks ahead from a position: the sweep, the dead-end notice and the coach."""

from collections.abc import Hashable

from solon.engine.move import Move
from solon.engine.rules import Aspect


class Guide(Aspect):
    def progress(self) -> int:
        """Grows with every step towards a win, and is level while cards only go to and fro."""
        position = self.position
        stock = position.piles.get(self.rules.STOCK, ())
        return position.home - sum(position.down.values()) - len(stock)

    def essence(self) -> Hashable:
        """Equal for positions that offer the same play."""
        position = self.position
        homes = map(len, position.foundations)  # A card may have gone up or down.
        return (*position.piles.values(), *homes, position.redeals, position.grace_used)

    def leaves_choice(self, move: Move) -> bool:
        """Whether one of `home_moves` is a real decision, which a sweep must not make."""
        return False

    def patience(self) -> int:
        """How many positions are worth trying before a dead end is given up on."""
        return 20_000
