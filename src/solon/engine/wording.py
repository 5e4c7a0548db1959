"""A position's piles, figures and moves in a player's words."""

from solon.engine.cards import shown
from solon.engine.move import DRAW, Move
from solon.engine.piles import FOUNDATION, STACK_NAMES, Role
from solon.engine.rules import Aspect
from solon.engine.text import counted

_PASSES_LEFT = {None: "unlimited", 0: "none after this", 1: "one more", 2: "two more"}


def passes_left(redeals: int | None) -> str:
    return _PASSES_LEFT.get(redeals, f"{redeals} more")


class Wording(Aspect):
    def facts(self) -> dict[str, str]:
        """What the status area tells the player, by label."""
        return {}

    def pile_name(self, pile: str) -> str:
        """Of a pile, or of FOUNDATION."""
        role = self.rules.roles.get(pile, FOUNDATION)
        if role == Role.COLUMN:
            return pile
        return (
            f"{role} {pile}" if self.rules.piles(role)[1:] or role == Role.CELL else f"the {role}"
        )

    def describe(self, move: Move) -> str:
        """A legal move as an order: "move 5♥ from A to C"."""
        position = self.position
        if move == DRAW and self.rules.piles(Role.WASTE):
            return "turn the stock" if position.piles[self.rules.STOCK] else "turn the waste over"
        if move.verb:
            return "deal a new row" if move == DRAW else move.verb
        first, *rest = self.rules.picked(position, move)
        cards = shown(position.card_at(first))
        if rest:
            cards += f" and {counted(len(rest), 'card')} on it"
        target = self.pile_name(FOUNDATION if move.target in STACK_NAMES else move.target)
        if move.target in STACK_NAMES and self.rules.builds_both_ways:
            target = f"its {STACK_NAMES[move.target]}"
        return f"move {cards} from {self.pile_name(first[0])} to {target}"
