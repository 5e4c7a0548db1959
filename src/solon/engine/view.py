"""What can be seen of a position."""

from solon.engine.cards import Card
from solon.engine.piles import Role
from solon.engine.rules import Aspect


class View(Aspect):
    def face_down(self, pile: str) -> int:
        """How many of a pile's cards, from the bottom, lie face down."""
        role, position = self.rules.roles[pile], self.position
        if role == Role.STOCK:
            return len(position.piles[pile])
        if role == Role.RESERVE:
            return max(len(position.piles[pile]) - 1, 0)
        return position.down.get(pile, 0)

    def out_of_sight(self, pile: str) -> int:
        """How many of a pile's cards, from the bottom, not even a peek shows."""
        return self.face_down(pile)

    def on_show(self, pile: str) -> range:
        """The places of the cards that can be read off the table."""
        places = range(self.face_down(pile), len(self.position.piles[pile]))
        return places[-self.rules.turn :] if self.rules.roles[pile] == Role.WASTE else places

    def lying_on(self, pile: str) -> list[Card]:
        """The cards of other piles that overlap this one."""
        return []
