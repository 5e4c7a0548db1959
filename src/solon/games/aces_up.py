"""Aces Up: four columns are dealt a row at a time, and the lower cards of each suit go out."""

from collections.abc import Iterator

from solon.engine.aspects import Formats, Guide, Wording
from solon.engine.book import Book, Topic
from solon.engine.cards import ACE, DECK, KING, RANK, SUITS, Card, Pile, shown
from solon.engine.move import DRAW, UP, IllegalMove, Move
from solon.engine.piles import FOUNDATION, REMOVED, Foundation, Role, Spot
from solon.engine.rules import Position, Rules
from solon.games import suits, talon

COLUMNS = "ABCD"
HEIGHT = {card: KING + 1 if rank == ACE else rank for card, rank in RANK.items()}
"""The rank, with Aces high."""
NOT_BEATEN = "A card goes out only if a higher one of its suit is on top of another column"
NOT_EMPTY = "A card can move only to an empty column"

BOOK = Book(
    ["Columns A to D get one card each, face up. The other 48 are the stock."],
    (
        Topic(
            "Going out",
            "A top card goes out if another top card of its suit is higher.",
            "Aces are high, so they never go out. You win when only they are left.",
            lambda position, move: move.target == UP,
        ),
        Topic(
            "The stock",
            "A deal puts one more card on each column, whether it is empty or not.",
            "There are twelve deals, and no second pass.",
            lambda position, move: move == DRAW,
        ),
        Topic(
            "Spaces",
            "Any top card may move to an empty column, and to no other.",
            "That is the only way to get a card off another, short of putting it out.",
            lambda position, move: move.target in [*COLUMNS] and position.piles[move.source][1:],
        ),
    ),
    {
        NOT_BEATEN: "A card that is covered does not count.",
        NOT_EMPTY: "Cards are not built on each other.",
        talon.NO_STOCK: "The last row has been dealt.",
    },
)


def beaten_by(position: Position, card: Card) -> Card:
    """The highest top card of its suit, if that is a higher one."""
    tops = (position.piles[name][-1] for name in COLUMNS if position.piles[name])
    higher = [top for top in tops if top[1] == card[1] and HEIGHT[top] > HEIGHT[card]]
    return max(higher, key=HEIGHT.__getitem__, default="")


class AcesUpGuide(Guide):
    def progress(self) -> int:
        """It is progress to fill a space, so a game does not end while that can uncover a card."""
        return 2 * super().progress() + sum(bool(self.position.piles[name]) for name in COLUMNS)


class AcesUpWording(Wording):
    def facts(self) -> dict[str, str]:
        deals = len(self.position.piles["stock"]) // len(COLUMNS)
        left = self.rules.goal - self.position.home
        return {"Cards to clear": str(left), "Deals left": str(deals)}

    def describe(self, move: Move) -> str:
        if move.target != UP:
            return super().describe(move)
        return f"remove {shown(self.position.top(move.source))} from {move.source}"


class AcesUpFormats(Formats):
    def fault(self, pile: str) -> str:
        is_odd = pile == "stock" and len(self.position.piles[pile]) % len(COLUMNS)
        return f"is dealt in rows of {len(COLUMNS)}, and has no whole number" if is_odd else ""

    def unremovable(self, removed: Pile) -> dict[Card, str]:
        return {card: "an Ace never goes out" for card in removed if RANK[card] == ACE}


class AcesUp(Rules):
    ASPECTS = (AcesUpGuide, AcesUpWording, AcesUpFormats)
    roles = dict.fromkeys(COLUMNS, Role.COLUMN) | {"stock": Role.STOCK}
    foundations, sweeps = (Foundation(REMOVED),), True
    notation, book, dealing_order = "[A-D]-([A-D]|up)|draw", BOOK, "across"
    goal = len(DECK) - len(SUITS)

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        row, stock = cards[: len(COLUMNS)], tuple(cards[len(COLUMNS) :][::-1])
        return self.bare(deal).with_piles({**self.across(COLUMNS, row), "stock": stock})

    def home_moves(self, position: Position) -> list[Move]:
        held = (name for name in COLUMNS if position.piles[name])
        return [Move(name, UP) for name in held if beaten_by(position, position.top(name))]

    def other_moves(self, position: Position) -> Iterator[Move]:
        spaces = [name for name in COLUMNS if not position.piles[name]]
        yield from (Move(name, space) for name in COLUMNS if name not in spaces for space in spaces)
        if position.piles["stock"]:
            yield DRAW

    def after(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            return talon.row_dealt(position, COLUMNS)
        card = position.top(move.source)
        taken = position.with_piles({move.source: position.piles[move.source][:-1]})
        if move.target == UP:
            if not beaten_by(position, card):
                raise IllegalMove(NOT_BEATEN)
            return suits.put_on(taken, 0, card)
        if position.piles[move.target]:
            raise IllegalMove(NOT_EMPTY)
        return taken.with_piles({move.target: (card,)})

    def landing(self, position: Position, move: Move) -> Spot | None:
        return (FOUNDATION, 0) if move.target == UP else super().landing(position, move)

    def is_won(self, position: Position) -> bool:
        return position.home == self.goal
