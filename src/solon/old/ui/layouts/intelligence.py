"""Intelligence's screen: status, foundation, message line, and columns A to R."""

from __future__ import annotations

from functools import cached_property
from typing import ClassVar, TypeVar

from solon.old.games.fans import COLUMNS, FanGame
from solon.old.ui import status
from solon.old.ui.cardart import SIZES, Size
from solon.old.ui.events import Event
from solon.old.ui.grid import DIM, Box, Grid
from solon.old.ui.painter import Painter
from solon.old.ui.prompts import Prompts
from solon.old.ui.table import Table

F = TypeVar("F", bound=FanGame)

_SMALL = Size(3, 2, border=False)
_STATUS_WIDTH = 53


class Layout(Table[F]):
    KEYS: ClassVar = {"S": "Shuffle"}
    WORDS: ClassVar = {"shuffle": "shuffle"}

    @cached_property
    def prompts(self) -> Prompts:
        return Prompts(self, COLUMNS)

    async def interact(self) -> Event | None:
        event = await self.prompts.move()
        if event and event.key == "S":
            await self.offer("shuffle")
            return None
        return event

    def paint(self, grid: Grid) -> None:
        painter = Painter(self, grid)
        fitting = (
            s for s in SIZES if 18 * (s.width + 1) < grid.width and s.height + 22 <= grid.height
        )
        size = next(fitting, _SMALL)
        width = 18 * (size.width + 1) - 1
        x = (grid.width - width) // 2
        left, right = (x, x + width) if size.border else (x - 3, x + width + 3)
        top = max((grid.height - 2 * size.height - 20) // 2, 0)

        rows = [
            status.title(self),
            *status.keys(self, 4, 3),
            [status.tally(self), status.lifetime(self)],
            *status.facts(self),
        ]
        for row, spans in enumerate(rows):
            grid.write(left, top + row, spans)
        home = size if size.border else Size(5, 3)
        y = top + max(len(rows), self._paint_foundations(grid, left, right, top, home))
        grid.write(left, y, status.note(self))
        grid.write(left, y + 1, self.message_line())
        y += 3 if size.border else 2
        for i, column in enumerate(COLUMNS):
            painter.column(x + i * (size.width + 1), y, size, column)
        self.stage = Box(left, y, right - left, grid.height - y)

    def _paint_foundations(self, grid: Grid, left: int, right: int, y: int, size: Size) -> int:
        """In one row if there is room, and else in two. Returns the height used."""
        painter = Painter(self, grid)
        count, pitch = len(self.position.foundations), size.width + 1
        per_row = count if count * pitch <= right - left - _STATUS_WIDTH else 4
        x = right - per_row * pitch + 1
        grid.put(x, y, "Foundation", DIM)
        for slot in range(count):
            row, place = divmod(slot, per_row)
            painter.foundation(x + place * pitch, y + 1 + row * size.height, size, slot)
        return 1 + count // per_row * size.height
