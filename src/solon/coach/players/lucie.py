"""The coach for La Belle Lucie, which also chooses what to leave for the last hand.

Fewer cards are not always better there. A long suit with little else is often blocked by its King,
and a short last fan frees a card.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import exp

from solon.coach.players.fans import FanPlanner
from solon.coach.weights import WEIGHTS
from solon.engine.cards import KING
from solon.engine.move import Move
from solon.engine.seen import Sight
from solon.games.fans import SHUFFLE
from solon.solver.fans import Heights

LAST_HAND = "last hand of lucie"


def last_hand_measures(heights: Heights) -> list[float]:
    suits = [KING - height for height in heights if height < KING]
    cards = sum(suits)
    spread = sum(suit * suit for suit in suits) / cards**2
    short_fan = [(cards % 3 == size) / cards**0.5 for size in (1, 2)]
    return [1, cards / 52, 1 / cards, len(suits) / cards, spread, max(suits) / KING, *short_fan]


class LuciePlanner(FanPlanner):
    def ending_worth(self, heights: Heights) -> float:
        """Before the last shuffle, the chance that the last hand is won."""
        if self.position.redeals != 1:
            return super().ending_worth(heights)
        pairs = zip(WEIGHTS.get(LAST_HAND, ()), last_hand_measures(heights), strict=False)
        return 1 / (1 + exp(-sum(weight * measure for weight, measure in pairs)))

    def reason(self, sight: Sight, moves: Sequence[Move]) -> str:
        if moves[0] == SHUFFLE and self.most_home > sight.position.home:
            left = sight.position.rules.goal - sight.position.home
            return f"stop digging: these {left} cards make a better last hand than fewer would"
        return ""
