"""What shared code asks of a position that is no part of play.

Each answers from the piles' roles, and a game that differs lists a subclass among its `ASPECTS`.
"""

from collections.abc import Hashable

from solon.engine.cards import Card, Pile, shown
from solon.engine.move import DRAW, Move
from solon.engine.piles import FOUNDATION, REMOVED, STACK_NAMES, Role
from solon.engine.rules import Aspect
from solon.engine.text import counted


class View(Aspect):
    """What can be seen."""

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


class Guide(Aspect):
    """Advice for whatever looks ahead: the sweep, the dead-end notice and the coach."""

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


_PASSES_LEFT = {None: "unlimited", 0: "none after this", 1: "one more", 2: "two more"}


def passes_left(redeals: int | None) -> str:
    return _PASSES_LEFT.get(redeals, f"{redeals} more")


class Wording(Aspect):
    """The piles, figures and moves in a player's words."""

    def facts(self) -> dict[str, str]:
        """What the status area tells the player, by label."""
        return {}

    def how_to_tell(self, is_opening: bool) -> str:
        """The cards of a real table, if there is more to it than the order in which they lie."""
        return "Type them as they were dealt, Aces too." if self.rules.deals_aces_up else ""

    def pile_name(self, pile: str) -> str:
        """Of a pile, or of FOUNDATION."""
        role = self.rules.roles.get(pile, FOUNDATION)
        if role == Role.COLUMN:
            return pile
        is_lettered = self.rules.piles(role)[1:] or role == Role.CELL
        return f"{role} {pile}" if is_lettered else f"the {role}"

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


class Formats(Aspect):
    """What a position and its moves are like when they are written down, and read back."""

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
