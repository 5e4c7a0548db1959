"""Klondike: seven columns that build down in alternating colours, fed by a stock."""

from __future__ import annotations

from collections.abc import Iterator

from solon.old.cards import DECK, KING, RANK, SUITS, Card, is_red, shuffled
from solon.old.games.option import Option
from solon.old.games.position import IllegalMove, Move, Position, Spot

COLUMNS = "ABCDEFG"
WASTE = "H"


class Klondike(Position):
    game = "klondike"
    TITLE = "Klondike"
    ABOUT = "The one everybody knows. Turn one card or three."
    HELP = "KLONDIKE.HLP"
    MOVE = r"[A-H]-([A-H]|up)|draw"
    OUTCOMES = ("win", "loss")
    OPTIONS = (
        Option("turn", "Cards turned", ("3", "1"), "How many cards each draw turns."),
        Option(
            "passes",
            "Passes",
            ("unlimited", "limited"),
            "Limited is one pass through the stock when turning 1, three when turning 3.",
        ),
    )

    hidden: tuple[int, ...]
    """The number of face-down cards in each column."""
    passes_left: int | None
    """How often the waste may still be turned over. None is without limit."""

    @property
    def turn(self) -> int:
        return int(self.options["turn"])

    def _dealt(self) -> Klondike:
        cards = iter(shuffled(DECK, self.game, self.deal))
        piles = {c: tuple(next(cards) for _ in range(i + 1)) for i, c in enumerate(COLUMNS)}
        piles |= {WASTE: (), "stock": tuple(cards)[::-1]}
        passes = {1: 0, 3: 2}[self.turn] if self.options["passes"] == "limited" else None
        return self._with(piles, hidden=tuple(range(len(COLUMNS))), passes_left=passes)

    def home_moves(self) -> list[Move]:
        return self._tops_that_go_up(COLUMNS + WASTE)

    def _other_moves(self) -> Iterator[Move]:
        for source in filter(self.piles.get, COLUMNS + WASTE):
            yield from (f"{source}-{c}" for c in COLUMNS if self._run(source, c) is not None)
        if self.piles["stock"] or self.can_turn_over():
            yield "draw"

    def can_turn_over(self) -> bool:
        """Whether a draw would now turn the waste over, for another pass."""
        return not self.piles["stock"] and bool(self.piles[WASTE]) and self.passes_left != 0

    def _after(self, move: Move) -> Klondike:
        if move == "draw":
            return self._drawn()
        source, target = move.split("-")
        if source == WASTE and not self.piles[WASTE]:
            raise IllegalMove("No cards in the waste")
        card = self._top(source)
        if target == "up":
            return self._cut(source, len(self.piles[source]) - 1)._sent_home(card)
        if target == WASTE:
            raise IllegalMove("Cards cannot be moved to the waste")
        start = self._run(source, target)
        if start is None and self.piles[target]:
            raise IllegalMove("Move cards down in sequence and in alternating colours")
        if start is None:
            raise IllegalMove("Only a King can be moved to an empty column")
        run = self.piles[source][start:]
        return self._cut(source, start)._with({target: self.piles[target] + run})

    def _run(self, source: str, target: str) -> int | None:
        """Where the part of `source` starts that fits on `target`, if any part does."""
        pile, onto = self.piles[source], self.piles[target]
        start = len(pile) - 1 - ((RANK[onto[-1]] - 1 if onto else KING) - RANK[pile[-1]])
        lowest = len(pile) - 1 if source == WASTE else self.face_down(source)
        if not lowest <= start < len(pile) or (onto and is_red(onto[-1]) == is_red(pile[start])):
            return None
        return start

    def _cut(self, pile: str, keep: int) -> Klondike:
        """Take cards off a pile. A card that this uncovers turns up."""
        hidden = tuple(
            min(down, max(keep - 1, 0)) if column == pile else down
            for column, down in zip(COLUMNS, self.hidden, strict=True)
        )
        return self._with({pile: self.piles[pile][:keep]}, hidden=hidden)

    def _drawn(self) -> Klondike:
        stock, waste = self.piles["stock"], self.piles[WASTE]
        if stock:
            turned = stock[-self.turn :][::-1]
            return self._with({"stock": stock[: -self.turn], WASTE: waste + turned})
        if not waste:
            raise IllegalMove("No cards are left in the stock or the waste")
        if self.passes_left == 0:
            raise IllegalMove("You don't have any more passes through the stock!")
        passes = self.passes_left and self.passes_left - 1
        return self._with({"stock": waste[::-1], WASTE: ()}, passes_left=passes)

    def peek(self) -> Card:
        """The next card of the stock. Looking is not a move."""
        if self.turn != 1:
            raise IllegalMove("You can peek only when turning one card at a time")
        if not self.piles["stock"]:
            raise IllegalMove("No cards in the stock")
        return self.piles["stock"][-1]

    @property
    def progress(self) -> int:
        return self.home - sum(self.hidden) - len(self.piles["stock"]) - len(self.piles[WASTE])

    def must_draw(self) -> bool:
        return bool(self.piles["stock"])

    def face_down(self, pile: str) -> int:
        if pile == "stock":
            return len(self.piles[pile])
        return 0 if pile == WASTE else self.hidden[COLUMNS.index(pile)]

    def origin(self, move: Move) -> Spot | None:
        source, _, target = move.partition("-")
        if target in self.piles and (start := self._run(source, target)) is not None:
            return source, start
        return super().origin(move)

    def leaves_choice(self, move: Move) -> bool:
        card = self._top(move[0])
        if move[0] == WASTE and self.turn == 3:
            return True  # Taking it regroups the stock for the next pass.
        others = [
            len(pile)
            for suit, pile in zip(SUITS, self.foundations, strict=True)
            if is_red("A" + suit) != is_red(card)
        ]
        return RANK[card] > 2 and min(others) < RANK[card] - 1

    def facts(self) -> dict[str, str]:
        passes = {None: "unlimited", 0: "none after this", 1: "one more", 2: "two more"}[
            self.passes_left
        ]
        return {"Passes left": passes, "Cards in stock": str(len(self.piles["stock"]))}
