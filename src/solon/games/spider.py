"""Spider: ten columns build down in any suit, and a whole run of one suit leaves the table."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping

from solon.engine.cards import DECK, KING, RANK, Card, Pile
from solon.engine.game import Game
from solon.engine.move import DRAW, UP, IllegalMove, Move
from solon.engine.rules import Points, Position
from solon.games.columns import Columns, dealt_in_turn

COLUMNS = "ABCDEFGHIJ"
RUN_POINTS = 100
_SUITS = {"1": "S", "2": "HS", "4": "CDHS"}


def run_start(pile: Pile, down: int, end: int) -> int:
    """Where the run of one suit begins that has its last card just before the place `end`."""
    start = end - 1
    while start > down:
        lower, upper = pile[start - 1], pile[start]
        if lower[1] != upper[1] or RANK[lower] != RANK[upper] + 1:
            break
        start -= 1
    return max(start, 0)


class Spider(Columns):
    NOTATION = r"[A-J]-[A-J](-[1-9][0-9]?)?|draw"
    COLUMNS = SOURCES = COLUMNS
    LOOKAHEAD = 1500
    POINTS = (500,)
    goal = 2 * len(DECK)

    def __init__(self, game: Game, options: Mapping[str, str]) -> None:
        super().__init__(game, options)
        suits = _SUITS[options["suits"]]
        self.pack = tuple(card for card in DECK if card[1] in suits) * (8 // len(suits))

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        rest = iter(cards)
        piles = dealt_in_turn(rest, COLUMNS, [6] * 4 + [5] * 6)
        down = {column: len(pile) - 1 for column, pile in piles.items()}
        return Position(self, deal, {**piles, "stock": tuple(rest)[::-1]}, ((),) * 8, down)

    def fits(self, card: Card, onto: Pile) -> bool:
        return not onto or RANK[onto[-1]] == RANK[card] + 1

    def misfit(self, onto: Pile) -> str:
        return "Move a card, or a run of one suit, onto a card one rank higher"

    def movable(self, position: Position, source: str) -> range:
        pile = position.piles[source]
        return range(run_start(pile, position.down[source], len(pile)), len(pile))

    def other_moves(self, position: Position) -> Iterator[Move]:
        yield from self.builds(position)
        if not self._draw_refusal(position):
            yield DRAW

    def _draw_refusal(self, position: Position) -> str | None:
        if not position.piles["stock"]:
            return "No cards in the stock"
        sizes = [len(position.piles[column]) for column in COLUMNS]
        if not all(sizes) and sum(sizes) >= len(COLUMNS):
            return "Fill every empty column before you deal"
        return None

    def after(self, position: Position, move: Move) -> Position:
        if move.target == UP:
            raise IllegalMove("A run leaves the table by itself, once it goes from King to Ace")
        if move != DRAW:
            return self._collected(self.built(position, move), move.target)
        if refusal := self._draw_refusal(position):
            raise IllegalMove(refusal)
        stock = position.piles["stock"]
        dealt = {
            c: (*position.piles[c], card) for c, card in zip(COLUMNS, stock[::-1], strict=False)
        }
        position = position.with_piles({**dealt, "stock": stock[: -len(COLUMNS)]})
        for column in COLUMNS:
            position = self._collected(position, column)
        return position

    def _collected(self, position: Position, column: str) -> Position:
        """Take a run from King to Ace off a column, if it ends in one."""
        if len(run := self.movable(position, column)) < KING:
            return position
        foundations = list(position.foundations)
        foundations[foundations.index(())] = position.piles[column][run.start :][::-1]
        return self.cut(position._replace(foundations=tuple(foundations)), column, run.start)

    def points(self, points: Points, before: Position, move: Move, after: Position) -> Points:
        return (points[0] - 1 + RUN_POINTS * (after.home - before.home) // KING,)

    def score(
        self, position: Position, points: Points, preferences: Mapping[str, str]
    ) -> tuple[str, int] | None:
        return "spider", points[0]

    def essence(self, position: Position) -> Hashable:
        return tuple(sorted(position.piles.values()))

    def describe(self, position: Position, move: Move) -> str:
        return "deal a new row" if move == DRAW else super().describe(position, move)

    def facts(self, position: Position) -> dict[str, str]:
        return {"Deals left": str(-(-len(position.piles["stock"]) // len(COLUMNS)))}


RULES = Spider
