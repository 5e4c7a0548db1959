"""Yukon: Klondike's columns with no stock, where any face-up card moves with all that is on it."""

from __future__ import annotations

from solon.engine.cards import Card
from solon.engine.rules import Position
from solon.games.columns import AlternatingColumns, dealt_in_turn

COLUMNS = "ABCDEFG"


class Yukon(AlternatingColumns):
    NOTATION = r"[A-G]-(up|[A-G](-[1-9][0-9]?)?)"
    COLUMNS = SOURCES = COLUMNS
    LOOKAHEAD = 3000

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        return self.bare(deal)._replace(
            piles=dealt_in_turn(iter(cards), COLUMNS, (1, 6, 7, 8, 9, 10, 11)),
            down={column: i for i, column in enumerate(COLUMNS)},
        )

    def facts(self, position: Position) -> dict[str, str]:
        return {"Face down": str(sum(position.down.values()))}


RULES = Yukon
