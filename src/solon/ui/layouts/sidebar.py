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
from solon.ui.table.status import HEADER_ROWS, Status, paint_header

SMALL = Size(7, 4, border=False)


class Sidebar(Layout):
    COLUMNS: ClassVar[str]

    @abstractmethod
    def panel_size(self, size: Size) -> tuple[int, int]:
        """The width, with the gap after it, and the height, beside cards of this size."""

    @abstractmethod
    def paint_panel(self, painter: Painter, x: int, y: int, size: Size) -> None: ...

    def _width(self, size: Size) -> int:
        return self.panel_size(size)[0] + len(self.COLUMNS) * (size.width + 1) - 1

    def paint(self, painter: Painter, status: Status) -> Box:
        grid = painter.grid

        def fits(size: Size) -> bool:
            height = max(self.panel_size(size)[1], size.height + 15) + HEADER_ROWS + 1
            return self._width(size) + 2 <= grid.width and height <= grid.height

        size = cardart.largest(fits, SMALL)
        width, (panel, _) = self._width(size), self.panel_size(size)
        paint_header(grid, status, width)
        left, y = (grid.width - width + 1) // 2, HEADER_ROWS + (grid.height > 24)
        self.paint_panel(painter, left, y, size)
        for i, column in enumerate(self.COLUMNS):
            paint_column(painter, left + panel + i * (size.width + 1), y, size, column)
        return Box(left, y, width, grid.height - y)
