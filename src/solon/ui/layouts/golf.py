"""Golf's screen: the stock and the waste on the left, and columns A to G."""

from __future__ import annotations

from solon.games.golf import COLUMNS
from solon.ui.kit.cardart import Size
from solon.ui.kit.grid import Box
from solon.ui.layouts.clearing import ClearingLayout
from solon.ui.layouts.sidebar import Sidebar
from solon.ui.table.painter import Painter


class GolfLayout(ClearingLayout, Sidebar):
    COLUMNS = COLUMNS
    LONG_COLUMN, USUAL_COLUMN = 13, 6

    def letter(self, pile: str) -> str:
        return pile

    def panel_size(self, size: Size) -> tuple[int, int]:
        return 2 * size.width + 7, size.height + 1

    def paint_panel(self, painter: Painter, room: Box, size: Size) -> None:
        self.paint_talon(painter, room.x, room.y + (room.height - size.height) // 2, size)
