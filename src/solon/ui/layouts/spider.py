"""Spider's screen: ten columns with all the room there is, under the stock and finished runs."""

from __future__ import annotations

from collections.abc import Iterator

from solon.engine.cards import Pile
from solon.engine.move import DRAW
from solon.engine.position import FOUNDATION, Position
from solon.games.spider import COLUMNS, run_start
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
from solon.ui.table.status import HEADER_ROWS, Status, paint_header

_SMALL, _STRIP = Size(7, 4, border=False), Size(3, 1, border=False)
_STRIP_WIDTH = 8 * (_STRIP.width + 1) + 6


def _covered_runs(pile: Pile, down: int) -> Iterator[range]:
    """The runs of one suit that cannot be moved, and so may be folded."""
    end = run_start(pile, down, len(pile))
    while end > down:
        start = run_start(pile, down, end)
        yield range(start, end)
        end = start


class SpiderLayout(Layout):
    def __init__(self) -> None:
        self._prompts = Prompts(COLUMNS, always_quick=True)

    def keys(self, position: Position) -> dict[str, str]:
        return {"S": "Deal"}

    async def interact(self, table: TableScreen) -> Event | None:
        event = await self._prompts.move(table, "deal" if table.position.piles["stock"] else "")
        if event and (event.key in ("S", " ") or event.clicked == button(DRAW)):
            table.play(DRAW)
            return None
        return event

    def paint(self, painter: Painter, status: Status) -> Box:
        grid, position = painter.grid, painter.position
        size = cardart.largest(
            lambda s: 10 * (s.width + 1) <= grid.width and 2 * s.height + 26 <= grid.height, _SMALL
        )
        pitch, y = size.width + 1, HEADER_ROWS
        width = 10 * pitch - 1
        left = (grid.width - width + 1) // 2
        paint_header(grid, status, width, spare=0 if size.border else _STRIP_WIDTH)
        if size.border:
            painter.stock(left, y, size)
            for slot in range(len(position.foundations)):
                painter.foundation(left + (2 + slot) * pitch, y, size, slot)
            y += size.height + 1
        else:
            self._paint_strip(painter, left + width - _STRIP_WIDTH + 1)
        for i, name in enumerate(COLUMNS):
            runs = _covered_runs(position.piles[name], position.down[name])
            paint_column(painter, left + i * pitch, y, size, name, runs)
        return Box(left, HEADER_ROWS, width, grid.height - HEADER_ROWS)

    def _paint_strip(self, painter: Painter, x: int) -> None:
        """The finished runs and the stock, one line high, at the end of the figures."""
        slots = [slot for slot, pile in enumerate(painter.position.foundations) if pile]
        for slot in slots:
            painter.card(x + (7 - slot) * (_STRIP.width + 1), 3, _STRIP, (FOUNDATION, slot))
        if deals := len(painter.position.piles["stock"]) // len(COLUMNS):
            painter.stock(x + _STRIP_WIDTH - 6, 3, Size(deals, 1, border=False))
