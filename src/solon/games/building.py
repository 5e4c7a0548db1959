"""What may be built on a column, and how much of one may be picked up."""

from collections.abc import Callable

from solon.engine.cards import DECK, KING, RANK, RANKS, Card, Pile, is_red
from solon.engine.rules import NO_SPACES
from solon.games.description import Description

_STEPS = {"down": (-1,), "up": (1,), "up or down": (-1, 1)}
_MATCHES: dict[str, Callable[[Card, Card], bool]] = {
    "any suit": lambda card, onto: True,
    "suit": lambda card, onto: card[1] == onto[1],
    "colour": lambda card, onto: is_red(card) == is_red(onto),
    "other colour": lambda card, onto: is_red(card) != is_red(onto),
    "other suit": lambda card, onto: card[1] != onto[1],
}
_IN_SEQUENCE = {
    "any suit": ", in any suit",
    "suit": " and in suit",
    "colour": " and in the same colour",
    "other colour": " and in alternating colours",
    "other suit": ", each onto a different suit",
}
A_CARD = {
    "any suit": "a card",
    "suit": "a card of the same suit",
    "colour": "a card of the same colour",
    "other colour": "a card of the other colour",
    "other suit": "a card of a different suit",
}
ONE_RANK = {"down": "one rank higher", "up": "one rank lower", "up or down": "one rank away"}
"""With `A_CARD`, what a card is built on."""
_FILLERS = {"any card": DECK, "kings": DECK[KING - 1 :: KING], "nothing": ()}


class Building:
    def __init__(self, description: Description) -> None:
        self._description = description
        self.fillers = frozenset(_FILLERS[description.empty])
        """The cards that may go to an empty column."""
        self.onto = {card: self._built_on(card) for card in DECK}
        """For each card, those that may be built on it."""
        self.in_run = self.onto
        """Of those, the ones that may then move with it."""
        if description.move == "runs in suit":
            self.in_run = {
                card: frozenset(other for other in cards if other[1] == card[1])
                for card, cards in self.onto.items()
            }

    def _built_on(self, onto: Card) -> frozenset[Card]:
        description = self._description
        places = [RANK[onto] - 1 + step for step in _STEPS[description.build]]
        ranks = [RANKS[place % KING] for place in places if description.wraps or 0 <= place < KING]
        cards = (rank + suit for rank in ranks for suit in description.suits_in_pack)
        return frozenset(card for card in cards if _MATCHES[description.match](card, onto))

    def takes(self, column: Pile) -> frozenset[Card]:
        """The cards that may be built on a column, which may be empty."""
        return self.onto.get(column[-1], frozenset()) if column else self.fillers

    def movable(self, column: Pile, face_down: int) -> range:
        """The places of the cards that may be picked up, each with all that lies on it."""
        if self._description.move == "any cards":
            return range(face_down, len(column))
        start, in_run = max(len(column) - 1, 0), self.in_run
        while start > face_down and column[start] in in_run.get(column[start - 1], ()):
            start -= 1
        return range(start, len(column))

    def misfit(self, onto_a_card: bool) -> str:
        """The rule that a card breaks if it does not fit."""
        description = self._description
        if not onto_a_card and description.empty == "kings":
            return "Only a King can be moved to an empty column"
        if not onto_a_card and description.empty == "nothing":
            return NO_SPACES
        if description.move == "runs in suit":
            base = f"{A_CARD[description.match]} {ONE_RANK[description.build]}"
            return f"Move a card, or a run of one suit, onto {base}"
        return f"Move cards {description.build} in sequence{_IN_SEQUENCE[description.match]}"
