"""Klondike: seven columns that build down in alternating colours, fed by a stock."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from solon.engine.cards import RANK, SUITS, Card
from solon.engine.move import DRAW, UP, IllegalMove, Move
from solon.engine.piles import FOUNDATION, Spot
from solon.engine.rules import Points, Position
from solon.games import talon
from solon.games.columns import AlternatingColumns, dealt_in_turn

COLUMNS = "ABCDEFG"
WASTE = "H"


def turn(position: Position) -> int:
    return int(position.rules.options["turn"])


def takes_back(position: Position) -> bool:
    return position.rules.options["take-back"] == "yes"


def peek(position: Position) -> Card:
    """The next card of the stock. Looking is not a move."""
    if turn(position) != 1:
        raise IllegalMove("You can peek only when turning one card at a time")
    if not position.piles["stock"]:
        raise IllegalMove("No cards in the stock")
    return position.piles["stock"][-1]


class Klondike(AlternatingColumns):
    NOTATION = r"[A-H]-([A-H]|up)|draw|[A2-9TJQK][CDHS]-[A-H]"
    COLUMNS = COLUMNS
    SOURCES = COLUMNS + WASTE
    COUNTS = False
    POINTS = (0, 1)
    """The standard score, and the number of this pass."""

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        rest = iter(cards)
        piles = dealt_in_turn(rest, COLUMNS, range(1, 8))
        piles |= {WASTE: (), "stock": tuple(rest)[::-1]}
        limit = {"1": 0, "3": 2}[self.options["turn"]]
        return self.bare(deal)._replace(
            piles=piles,
            down={column: i for i, column in enumerate(COLUMNS)},
            redeals=limit if self.options["passes"] == "limited" else None,
        )

    def movable(self, position: Position, source: str) -> range:
        places = self.on_show(position, source)
        return places[-1:] if source == WASTE else places

    def other_moves(self, position: Position) -> Iterator[Move]:
        yield from self.builds(position)
        if talon.can_draw(position, WASTE):
            yield DRAW
        if takes_back(position):
            for card in (pile[-1] for pile in position.foundations if pile):
                yield from (Move(card, c) for c in COLUMNS if self.fits(card, position.piles[c]))

    def after(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            return talon.drawn(position, WASTE, turn(position))
        if move.source == WASTE and not position.piles[WASTE]:
            raise IllegalMove("No cards in the waste")
        if move.target == WASTE:
            raise IllegalMove("Cards cannot be moved to the waste")
        if move.source in RANK:
            return self._taken_back(position, move.source, move.target)
        return super().after(position, move)

    def _taken_back(self, position: Position, card: Card, column: str) -> Position:
        slot, onto = SUITS.index(card[1]), position.piles[column]
        if not takes_back(position):
            raise IllegalMove("Nothing comes back from a foundation")
        if position.foundations[slot][-1:] != (card,):
            raise IllegalMove("That card is not on top of a foundation")
        if not self.fits(card, onto):
            raise IllegalMove(self.misfit(onto))
        foundations = list(position.foundations)
        foundations[slot] = foundations[slot][:-1]
        return position.with_piles({column: (*onto, card)})._replace(foundations=tuple(foundations))

    def progress(self, position: Position) -> int:
        talon_size = len(position.piles["stock"]) + len(position.piles[WASTE])
        return super().progress(position) - talon_size

    def leaves_choice(self, position: Position, move: Move) -> bool:
        if move.source == WASTE and turn(position) == 3:
            return True  # Taking it regroups the stock for the next pass.
        return super().leaves_choice(position, move)

    def points(self, points: Points, before: Position, move: Move, after: Position) -> Points:
        score, number = points
        if move == DRAW:
            if before.piles["stock"]:
                return points
            number += 1
            score -= 100 if turn(before) == 1 else 20 if number >= 4 else 0
        elif move.source in RANK:
            score -= 15
        elif move.target == UP:
            score += 10
        elif move.source == WASTE:
            score += 5
        if after.down != before.down:
            score += 5
        return max(score, 0), number

    def score(
        self, position: Position, points: Points, preferences: Mapping[str, str]
    ) -> tuple[str, int] | None:
        scores = {"standard": points[0], "vegas": 5 * self.home(position) - 52}
        name = preferences.get("score", "none")
        return (name, scores[name]) if name in scores else None

    def out_of_sight(self, position: Position, pile: str) -> int:
        down = self.face_down(position, pile)
        return max(down - 1, 0) if pile == "stock" and turn(position) == 1 else down

    def on_show(self, position: Position, pile: str) -> range:
        places = super().on_show(position, pile)
        return places[-turn(position) :] if pile == WASTE else places

    def picked(self, position: Position, move: Move) -> list[Spot]:
        if move.source in RANK:
            return [(FOUNDATION, SUITS.index(move.source[1]))]
        return super().picked(position, move)

    def pile_name(self, position: Position, pile: str) -> str:
        return "the waste" if pile == WASTE else super().pile_name(position, pile)

    def describe(self, position: Position, move: Move) -> str:
        return talon.describe_draw(position) if move == DRAW else super().describe(position, move)

    def facts(self, position: Position) -> dict[str, str]:
        return {
            "Passes left": talon.PASSES_LEFT[position.redeals],
            "Cards in stock": str(len(position.piles["stock"])),
        }

    def json_keys(self, position: Position) -> dict[str, object]:
        return {**super().json_keys(position), "passes_left": position.redeals}


RULES = Klondike
