"""Black Hole: seventeen open columns are played onto one pile, with no stock to help."""

from solon.engine.book import Book, Topic
from solon.engine.cards import ACE, KING, RANK, Card
from solon.engine.piles import Role
from solon.engine.rules import Position
from solon.games.chains import NOT_A_NEIGHBOUR, Chains
from solon.games.clearing import CARD, NOT_FREE, WASTE

COLUMNS = "ABCDEFGHIJKLMNOPQ"
FIRST_CARD = "AS"

BOOK = Book(
    [
        "The Ace of spades starts the waste, the black hole. The other 51 cards are dealt "
        "face up, three to each of columns A to Q. There is no stock, and no building."
    ],
    (
        Topic(
            "Playing",
            "A top card goes on the waste if it is one rank above or below, in any suit.",
            "That frees the card under it. A chain may turn back as often as you like.",
            lambda position, move: RANK[move.source] not in (ACE, KING),
        ),
        Topic(
            "Round the corner",
            "King and Ace are neighbours, so either goes on the other.",
            "When no top card fits, all that is left is to undo or to end the game.",
            lambda position, move: {RANK[move.source], RANK[position.top(WASTE)]} == {ACE, KING},
        ),
    ),
    {NOT_A_NEIGHBOUR: "Only the rank counts.", NOT_FREE: "Another card lies on it."},
)


class BlackHole(Chains):
    TABLEAU = COLUMNS
    roles, dealing_order = dict.fromkeys(COLUMNS, Role.COLUMN) | {WASTE: Role.WASTE}, "across"
    notation, book = CARD, BOOK
    taken_out = (FIRST_CARD,)
    goal = 3 * len(COLUMNS)

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        return Position(self, deal, {**self.across(COLUMNS, cards), WASTE: self.taken_out})
