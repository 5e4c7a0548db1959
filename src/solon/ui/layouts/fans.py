"""The fan games' screen: status at the upper left, foundation at the right, and columns A to R."""

from __future__ import annotations

from solon.engine.position import Position
from solon.games.fans import COLUMNS, SHUFFLE
from solon.ui.kit import cardart
from solon.ui.kit.cardart import Size
from solon.ui.kit.events import Event
from solon.ui.kit.grid import DIM, KEY, Box, Span, clipped
from solon.ui.table.column import paint_column
from solon.ui.table.layout import Layout
from solon.ui.table.painter import Painter
from solon.ui.table.prompts import Prompts
from solon.ui.table.screen import TableScreen
from solon.ui.table.status import Status, key_rows, paint_lines

_SMALL, _SMALL_HOME = Size(3, 3, border=False), Size(5, 3)
_STATUS_WIDTH, _KEY_ROWS = 53, 4


class FanLayout(Layout):
    def __init__(self) -> None:
        self.prompts = Prompts(COLUMNS)

    def keys(self, position: Position) -> dict[str, str]:
        return {"S": "Shuffle"}

    async def interact(self, table: TableScreen) -> Event | None:
        event = await self.prompts.move(table)
        stuck = table.dead_end and table.position.redeals
        if event and (event.key == "S" or (event.key == " " and stuck)):
            await table.offer(SHUFFLE)
            return None
        return event

    def paint(self, painter: Painter, status: Status) -> Box:
        grid = painter.grid
        size = cardart.largest(
            lambda s: 18 * (s.width + 1) < grid.width and s.height + 22 <= grid.height, _SMALL
        )
        width = 18 * (size.width + 1) - 1
        x = (grid.width - width) // 2
        left, right = (x, x + width) if size.border else (x - 3, x + width + 3)
        top = max((grid.height - 3 * size.height - 22) // 2, 0)

        keys = key_rows(status.keys, _STATUS_WIDTH, 11)
        rows = [
            clipped([Span(status.title, KEY), Span(f"  {status.deal}")], _STATUS_WIDTH),
            *keys,
            *[[]] * (_KEY_ROWS - len(keys)),
            clipped([Span(f"{status.tally}  "), Span(status.lifetime, DIM)], _STATUS_WIDTH),
            *([Span(fact)] for fact in status.facts),
        ]
        for row, spans in enumerate(rows[:1] if status.panel else rows):
            grid.write(left, top + row, spans)
        if status.panel:
            status.panel(grid, Box(left, top + 1, _STATUS_WIDTH, len(rows) - 1))
        else:
            for row, meter in enumerate(status.meters, len(rows) - len(status.facts)):
                grid.put(left + 24, top + row, meter)
        home = size if size.border else _SMALL_HOME
        y = top + max(len(rows), self._paint_foundations(painter, left, right, top, home))
        paint_lines(grid, status, left, y)
        y += 3 if size.border else 2
        for i, column in enumerate(COLUMNS):
            paint_column(painter, x + i * (size.width + 1), y, size, column)
        return Box(left, y, right - left, grid.height - y)

    def _paint_foundations(
        self, painter: Painter, left: int, right: int, y: int, size: Size
    ) -> int:
        """In one row if there is room, and else in two. Returns the height used."""
        count, pitch = len(painter.position.foundations), size.width + 1
        per_row = count if count * pitch <= right - left - _STATUS_WIDTH else 4
        x = right - per_row * pitch + 1
        painter.grid.put(x, y, "Foundation", DIM)
        for slot in range(count):
            row, place = divmod(slot, per_row)
            painter.foundation(x + place * pitch, y + 1 + row * size.height, size, slot)
        return 1 + count // per_row * size.height
