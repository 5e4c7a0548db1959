"""The screen of a game that has a panel on the left, and columns beside it."""

from __future__ import annotations

from abc import abstractmethod

from solon.engine.quick_typing import ClassVar
from solon.ui.kit import cardart
from solon.ui.kit.cardart import Size
from solon.ui.kit.grid import Box
from solon.ui.table.column import paint_column
from solon.ui.table.layout import Layout
from solon.ui.table.painter import Painter
from solon.ui.table.status import Status, paint_status, room_for_cards

SMALL = Size(7, 5)


class Sidebar(Layout):
    COLUMNS: ClassVar[str]
    LONG_COLUMN: ClassVar[int] = 16
    """A card is larger than `SMALL` only if a column of this many cards still fits."""
    USUAL_COLUMN: ClassVar[int] = 8
    """One of this many is spread over the height that there is."""

    @abstractmethod
    def panel_size(self, size: Size) -> tuple[int, int]:
        """The width, with the gap after it, and the height, beside cards of this size."""

    @abstractmethod
    def paint_panel(self, painter: Painter, room: Box, size: Size) -> None: ...

    def _width(self, size: Size) -> int:
        return self.panel_size(size)[0] + len(self.COLUMNS) * (size.width + 1) - 1

    def paint(self, painter: Painter, status: Status) -> Box:
        grid = painter.grid
        _, y, _, height = room_for_cards(grid, status)

        def fits(size: Size) -> bool:
            needed = max(self.panel_size(size)[1], size.height + self.LONG_COLUMN)
            return self._width(size) + 2 <= grid.width and needed <= height

        size = cardart.largest(fits, SMALL)
        width, (panel, _) = self._width(size), self.panel_size(size)
        paint_status(grid, status, width)
        left = (grid.width - width + 1) // 2
        self.paint_panel(painter, Box(left, y, panel, height), size)
        step = min((height - size.height) // (self.USUAL_COLUMN - 1), size.height // 2)
        for i, column in enumerate(self.COLUMNS):
            room = Box(left + panel + i * (size.width + 1), y, size.width, height)
            paint_column(painter, room, size, column, step)
        return Box(left, y, width, height)
