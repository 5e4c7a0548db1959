"""Klondike's screen: status, foundation and stock on the left, columns A to G on the right."""

from __future__ import annotations

from functools import cached_property
from typing import ClassVar

from solon.old.games import Move, Position
from solon.old.games.klondike import COLUMNS, WASTE, Klondike
from solon.old.ui import cardart, status
from solon.old.ui.cardart import SIZES, Size
from solon.old.ui.events import Event
from solon.old.ui.grid import DIM, KEY, Box, Grid, Span
from solon.old.ui.painter import Painter
from solon.old.ui.prompts import Prompts
from solon.old.ui.table import Table

_SMALL = Size(5, 2, border=False)


def _panel_width(size: Size) -> int:
    return max(4 * (size.width + 1) + (7 if size.width > 5 else 5), 36)


def _width(size: Size) -> int:
    return _panel_width(size) + 7 * (size.width + 1) - 1


class Layout(Table[Klondike]):
    KEYS: ClassVar = {"S": "Stock", "P": "Peek"}

    @cached_property
    def prompts(self) -> Prompts:
        return Prompts(self, COLUMNS + WASTE)

    async def interact(self) -> Event | None:
        if not (event := await self.prompts.move()):
            return None
        on_stock = event.key if event.spot == ("draw", 0) else ""
        if event.key in ("S", " ") or on_stock == "click":
            self.play("draw")
        elif event.key == "P" or on_stock == "right-click":
            self.say(f"The next card is {cardart.name(self.position.peek())}", ("draw", 0))
        else:
            return event
        return None

    def show(self, position: Position, before: Position | None = None) -> None:
        super().show(position, before)
        self.fresh = {spot for spot in self.fresh if spot[0] != WASTE}  # It is always new.

    def keys(self) -> dict[str, str]:
        keys = super().keys()
        if self.position.turn != 1:
            del keys["P"]
        return keys

    def describe(self, move: Move) -> str:
        if move == "draw":
            return "turn the stock" if self.position.piles["stock"] else "turn the waste over"
        return super().describe(move)

    def paint(self, grid: Grid) -> None:
        painter = Painter(self, grid)
        fitting = (
            s for s in SIZES if _width(s) + 2 <= grid.width and 2 * s.height + 20 <= grid.height
        )
        size = next(fitting, _SMALL)
        left = (grid.width - _width(size)) // 2
        top = max((grid.height - 2 * size.height - 24) // 2, 0)
        rows = [
            [*status.title(self), Span(f"  Turn {self.position.turn}", DIM)],
            status.note(self),
            self.message_line(),
            [],
            *status.keys(self, 3, 4),
            [status.tally(self)],
            [status.lifetime(self)],
            *status.facts(self),
        ]
        for row, spans in enumerate(rows):
            grid.write(left, top + row, spans)
        self._paint_panel(grid, left, top + len(rows) + 1, size)
        x, y = left + _panel_width(size), top + 3 + size.border
        for i, column in enumerate(COLUMNS):
            painter.column(x + i * (size.width + 1), y, size, column)
        self.stage = Box(x, y, 7 * (size.width + 1) - 1, grid.height - y)

    def _paint_panel(self, grid: Grid, x: int, y: int, size: Size) -> None:
        painter = Painter(self, grid)
        pitch, home = size.width + 1, size if size.border else Size(5, 3)
        grid.frame(Box(x, y, 4 * pitch + 3, home.height + 2), DIM, "Foundation")
        for slot in range(4):
            painter.foundation(x + 2 + slot * pitch, y + 1, home, slot)

        x, y = x + 2, y + home.height + 3
        position, waste = self.position, self.position.piles[WASTE]
        again = position.can_turn_over()
        grid.put(x + size.width // 2 - 2, y, "Again" if again else "Stock", KEY if again else DIM)
        painter.stock(x, y + 1, size, "stock")
        if self.messages and self.peeked:
            cardart.face(grid, x, y + 1, position.peek(), size, "found")

        x += pitch + 2
        shown = range(len(waste))[-position.turn :]
        for place in shown:
            painter.card(x, y + 1, size, (WASTE, place))
            x += (4 if size.border else pitch) * (place != shown[-1])
        if not waste:
            painter.slot(x, y + 1, size, (WASTE, -1))
        grid.put(x + size.width // 2, y, WASTE, KEY)
