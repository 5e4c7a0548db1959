"""Crescent: two decks in sixteen open columns go up from the Aces and down from the Kings."""

from collections.abc import Iterator

from solon.engine.aspects import Formats, Guide, Wording
from solon.engine.book import Book, Topic
from solon.engine.cards import ACE, DECK, KING, RANK, SUITS, Card, shuffled
from solon.engine.move import DOWN, UP, IllegalMove, Move
from solon.engine.piles import Role
from solon.engine.rules import NO_SPACES, Position
from solon.games import suits

COLUMNS = "ABCDEFGHIJKLMNOP"
SHIFT, SHIFTS = Move(verb="shift"), 3
NOT_A_NEIGHBOUR = "Move a card onto one of its suit that is one rank higher or lower"
NO_SHIFT = "You don't have any more shifts!"

BOOK = Book(
    [
        "Of two decks, one Ace and one King of each suit start eight foundations: the Ace Stacks "
        "and the King Stacks. The other 96 are dealt face up, six to each of columns A to P."
    ],
    (
        Topic(
            "Going up",
            "An Ace Stack is built up in suit, as far as the King.",
            "Only a top card moves, and nothing ever leaves a Stack.",
            lambda position, move: move.target == UP,
        ),
        Topic(
            "Going down",
            "A King Stack is built down in suit, as far as the Ace.",
            "So of a card's two copies, one goes up and the other goes down.",
            lambda position, move: move.target == DOWN,
        ),
        Topic(
            "Building",
            "A top card goes on a top card of its suit, one rank higher or lower.",
            "King and Ace are neighbours. Nothing fills an empty column.",
            lambda position, move: move.target in position.piles,
        ),
        Topic(
            "The shift",
            "Three times in a game, you may move every column's bottom card to its top.",
            "A shift is no shuffle, so you can see what it will bring, and can undo it.",
            lambda position, move: move == SHIFT,
        ),
    ),
    {
        suits.NOT_NEXT: "No Stack of its suit is ready for it.",
        NOT_A_NEIGHBOUR: "It does not fit there.",
        NO_SPACES: "A column that is cleared stays empty.",
        NO_SHIFT: "All three have been used.",
    },
)


def fits(card: Card, onto: Card) -> bool:
    return card[1] == onto[1] and abs(RANK[card] - RANK[onto]) in (1, KING - 1)


class CrescentGuide(Guide):
    def leaves_choice(self, move: Move) -> bool:
        """While its twin is in play, that may be the one to send. An Ace can take a King too."""
        card = self.position.top(move.source)
        left = [other for pile in self.position.piles.values() for other in pile]
        is_needed = any({RANK[card], RANK[c]} == {ACE, KING} and fits(c, card) for c in left)
        return left.count(card) > 1 or is_needed

    def patience(self) -> int:
        return 1500  # About a tenth of a second's positions.


class CrescentWording(Wording):
    def facts(self) -> dict[str, str]:
        return {"Shifts left": str(self.position.redeals)}


class CrescentFormats(Formats):
    def json_keys(self) -> dict[str, object]:
        return {"shifts_left": self.position.redeals}


class Crescent(suits.InSuit):
    ASPECTS = (CrescentGuide, CrescentWording, CrescentFormats)
    roles, dealing_order = dict.fromkeys(COLUMNS, Role.COLUMN), "across"
    foundations = suits.one_each(SUITS, UP) + suits.one_each(SUITS, DOWN)
    notation, book = "[A-P]-([A-P]|up|down)|shift", BOOK
    pack, taken_out = DECK * 2, tuple(each.first_card(ACE) for each in foundations)
    goal = len(pack)

    def shuffled(self, deal: int) -> list[Card]:
        rest = (self.pack[at] for at in self.dealt_out(self.pack))
        return [*self.taken_out, *shuffled(rest, self.game.name, deal)]

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        firsts = tuple((card,) for card in self.taken_out)
        return Position(self, deal, self.across(COLUMNS, cards), firsts, redeals=SHIFTS)

    def other_moves(self, position: Position) -> Iterator[Move]:
        tops = [(name, pile[-1]) for name, pile in position.piles.items() if pile]
        for source, card in tops:
            yield from (Move(source, target) for target, onto in tops if fits(card, onto))
        if position.redeals:
            yield SHIFT

    def after(self, position: Position, move: Move) -> Position:
        if move == SHIFT:
            if not position.redeals:
                raise IllegalMove(NO_SHIFT)
            shifted = {name: pile[1:] + pile[:1] for name, pile in position.piles.items()}
            return position.with_piles(shifted)._replace(redeals=position.redeals - 1)
        card = position.top(move.source)
        taken = position.with_piles({move.source: position.piles[move.source][:-1]})
        if move.target in (UP, DOWN):
            return suits.sent_home(taken, card, move.target)
        if not (onto := position.piles[move.target]):
            raise IllegalMove(NO_SPACES)
        if not fits(card, onto[-1]):
            raise IllegalMove(NOT_A_NEIGHBOUR)
        return taken.with_piles({move.target: (*onto, card)})
