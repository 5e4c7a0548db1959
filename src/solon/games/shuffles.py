"""Games of three hands, in which the cards that are left are shuffled and dealt again twice."""

from collections import Counter

from solon.engine.aspects import Formats, Wording
from solon.engine.cards import UNSEEN, Card, filled, shuffled
from solon.engine.move import IllegalMove, Move
from solon.engine.rules import Position

HANDS = 3
SHUFFLE = Move(verb="shuffle")
NO_SHUFFLE = "You don't have any more shuffles!"


class ShuffleWording(Wording):
    def facts(self) -> dict[str, str]:
        facts, piles = {"Shuffles left": str(self.position.redeals)}, self.position.piles
        return facts | ({"Cards in stock": str(len(piles["stock"]))} if "stock" in piles else {})


class ShuffleFormats(Formats):
    def json_keys(self) -> dict[str, object]:
        return {"shuffles_left": self.position.redeals}


def next_hand(position: Position) -> tuple[Position, list[Card]]:
    """With one shuffle fewer, and what that deals. It depends only on the cards that are home."""
    if not position.redeals:
        raise IllegalMove(NO_SHUFFLE)
    rules, hand = position.rules, HANDS + 1 - position.redeals
    left = rules.in_play - Counter(rules.at_home(position))
    if position.hands is None:
        cards = shuffled(left.elements(), rules.game.name, position.deal, hand)
    else:
        told = next(iter(position.hands[hand - 2 :]), ()) or (UNSEEN,) * left.total()
        cards = filled(told, map(str, left.elements()))
    return position._replace(redeals=position.redeals - 1), cards
