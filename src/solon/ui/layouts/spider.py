"""Spider's screen: ten columns with all the room there is, under the stock and finished runs."""

from __future__ import annotations

from solon.engine.cards import shown
from solon.engine.move import DRAW
from solon.engine.piles import FOUNDATION
from solon.engine.rules import Position
from solon.ui.kit import cardart
from solon.ui.kit.cardart import Size
from solon.ui.kit.events import Event
from solon.ui.kit.grid import Box
from solon.ui.table.column import paint_column
from solon.ui.table.cue import button
from solon.ui.table.layout import Layout
from solon.ui.table.painter import Painter
from solon.ui.table.prompts import Prompts
from solon.ui.table.screen import TableScreen
from solon.ui.table.status import WIDTH, Status, has_figures, paint_status, room_for_cards

COLUMNS = "ABCDEFGHIJ"
_SMALL, _RUN_WIDTH = Size(7, 5), 2
_STRIP_WIDTH = 8 * _RUN_WIDTH + 1 + _SMALL.width
_LONG_COLUMN = 16


class SpiderLayout(Layout):
    def __init__(self) -> None:
        self._prompts = Prompts(COLUMNS, always_quick=True)

    def keys(self, position: Position) -> dict[str, str]:
        return {"S": "Deal"}

    async def interact(self, table: TableScreen) -> Event | None:
        event = await self._prompts.move(table, DRAW)
        if event and (event.key in ("S", " ") or event.clicked == button(DRAW)):
            table.play(DRAW)
            return None
        return event

    def paint(self, painter: Painter, status: Status) -> Box:
        grid, position = painter.grid, painter.position
        _, top, _, height = room_for_cards(grid, status)

        def has_top_row(size: Size) -> bool:
            return 2 * size.height + 2 + _LONG_COLUMN <= height

        size = cardart.largest(
            lambda s: 10 * (s.width + 1) <= grid.width and has_top_row(s), _SMALL
        )
        pitch, y = size.width + 1, top
        width = 10 * pitch - 1
        left = (grid.width - width + 1) // 2
        paint_status(grid, status, width, spare=0 if has_top_row(size) else _STRIP_WIDTH + 1)
        if has_top_row(size):
            painter.stock(left, y, size)
            for slot in range(len(position.foundations)):
                painter.foundation(left + (2 + slot) * pitch, y, size, slot)
            y += size.height + 1
        elif has_figures(status):
            self._paint_strip(painter, (grid.width + WIDTH) // 2 - _STRIP_WIDTH, grid.height - 1)
        for i, name in enumerate(COLUMNS):
            room = Box(left + i * pitch, y, size.width, top + height - y)
            paint_column(
                painter, room, size, name, 1 + (height > 2 * _LONG_COLUMN), shows_runs=True
            )
        return Box(left, top, width, height)

    def _paint_strip(self, painter: Painter, x: int, y: int) -> None:
        """The edges of the finished runs and of the stock, at the end of the figures."""
        for slot, pile in enumerate(painter.position.foundations):
            left = x + (7 - slot) * _RUN_WIDTH
            if pile:
                painter.grid.put(left, y, shown(pile[-1]), (pile[-1][1], "face"))
            painter.places[FOUNDATION, slot] = left, y, _SMALL
        if painter.position.piles["stock"]:
            x += _STRIP_WIDTH - _SMALL.width
            painter.stock(x, y, _SMALL, rows=1)
            if not painter.mark(button(DRAW)):
                painter.grid.put(x + 1, y, "Stock", ("back", "back"))
