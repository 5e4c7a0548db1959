"""What a position and its moves are like when they are written down, and read back."""

from solon.engine.cards import Card, Pile
from solon.engine.move import Move
from solon.engine.piles import REMOVED, Role
from solon.engine.rules import Aspect


class Formats(Aspect):
    def as_listed(self, move: Move) -> Move:
        """A legal move in the one spelling that the list of legal moves has for it."""
        if not move.cards:
            return move
        longest = move._replace(cards=0)
        return longest if move.cards == len(self.rules.picked(self.position, longest)) else move

    def json_keys(self) -> dict[str, object]:
        """What its JSON has besides the keys of all games. These are promised for ever."""
        return {}

    def stated(self) -> dict[str, str]:
        """What a printout must say to be read back, besides the piles, the facts and the top card
        of each foundation."""
        kinds = zip(self.rules.foundations, self.position.foundations, strict=True)
        removed = [card for kind, pile in kinds if kind.takes == REMOVED for card in pile]
        return {"Foundations": " ".join(removed)} if removed else {}

    # A position that someone has typed may be one that cannot be. It may have unseen cards.

    def most_cards(self) -> dict[str, int]:
        """For each pile that has a limit."""
        rules, first = self.rules, self.rules.opening(1).piles
        most = dict.fromkeys((*rules.piles(Role.CELL), *rules.piles(Role.PLACE)), 1)
        for role in (Role.RESERVE, Role.STOCK):
            most |= {pile: len(first[pile]) for pile in rules.piles(role)}
        for waste in (pile for pile in rules.piles(Role.WASTE) if not first[pile]):
            most[waste] = max(most[rules.STOCK] - len(self.position.piles[rules.STOCK]), 0)
        return most

    def fault(self, pile: str) -> str:
        """What else is wrong with a pile, in words that follow its name."""
        return ""

    def unremovable(self, removed: Pile) -> dict[Card, str]:
        """Those of these cards that cannot have been removed, each with the cause."""
        return {}
