"""FreeCell: every card is face up, and four cells hold one each."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from solon.engine.cards import RANKS, SUITS, Card, Pile
from solon.engine.move import IllegalMove, Move
from solon.engine.rules import Position
from solon.games.columns import AlternatingColumns

COLUMNS = "ABCDEFGH"
CELLS = tuple("IJKL")


class FreeCell(AlternatingColumns):
    NOTATION = r"[A-L]-(up|[A-L](-[1-9][0-9]?)?)"
    COLUMNS = COLUMNS
    SOURCES = COLUMNS + "".join(CELLS)
    LOOKAHEAD = 1500

    def shuffled(self, deal: int) -> list[Card]:
        """Microsoft's shuffle, so that a deal number is the one that players know."""
        left = [rank + suit for rank in RANKS for suit in SUITS]
        cards, seed = [], deal
        while left:
            seed = (214013 * seed + 2531011) % 2**31
            index = (seed >> 16) % len(left)
            left[index], left[-1] = left[-1], left[index]
            cards.append(left.pop())
        return cards

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        columns = {name: tuple(cards[i :: len(COLUMNS)]) for i, name in enumerate(COLUMNS)}
        return self.bare(deal).with_piles({**columns, **dict.fromkeys(CELLS, ())})

    def fits(self, card: Card, onto: Pile) -> bool:
        return not onto or super().fits(card, onto)

    def movable(self, position: Position, source: str) -> range:
        pile = position.piles[source]
        start = max(len(pile) - 1, 0)
        while start and self.fits(pile[start], pile[:start]):
            start -= 1
        return range(start, len(pile))

    def capacity(self, position: Position, target: str) -> int:
        cells = sum(not position.piles[cell] for cell in CELLS)
        columns = sum(not position.piles[name] for name in COLUMNS if name != target)
        return (1 + cells) << columns

    def other_moves(self, position: Position) -> Iterator[Move]:
        yield from self.builds(position)
        free = [cell for cell in CELLS if not position.piles[cell]]
        yield from (Move(name, cell) for name in COLUMNS if position.piles[name] for cell in free)

    def after(self, position: Position, move: Move) -> Position:
        if move.source in CELLS and not position.piles[move.source]:
            raise IllegalMove("No card in that cell")
        if move.target not in CELLS:
            return super().after(position, move)
        card = position.top(move.source)
        if move.source in CELLS:
            raise IllegalMove("A card cannot move from cell to cell")
        if position.piles[move.target] or move.cards > 1:
            raise IllegalMove("A cell holds only one card")
        rest = position.piles[move.source][:-1]
        return position.with_piles({move.source: rest, move.target: (card,)})

    def essence(self, position: Position) -> Hashable:
        return frozenset(position.piles[name] for name in COLUMNS), self.home(position)

    def pile_name(self, position: Position, pile: str) -> str:
        return f"cell {pile}" if pile in CELLS else super().pile_name(position, pile)

    def facts(self, position: Position) -> dict[str, str]:
        return {"Longest move": str(min(self.capacity(position, ""), len(RANKS)))}


RULES = FreeCell
