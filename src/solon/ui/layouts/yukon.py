"""Yukon's screen: the foundation on the left, and columns A to G."""

from __future__ import annotations

from solon.ui.kit.cardart import Size
from solon.ui.kit.events import Event
from solon.ui.kit.grid import Box
from solon.ui.layouts.sidebar import Sidebar
from solon.ui.table.painter import Painter
from solon.ui.table.prompts import Prompts
from solon.ui.table.screen import TableScreen

COLUMNS = "ABCDEFG"


class YukonLayout(Sidebar):
    COLUMNS = COLUMNS
    LONG_COLUMN, USUAL_COLUMN = 22, 11

    def __init__(self) -> None:
        self._prompts = Prompts(COLUMNS, always_quick=True)

    async def interact(self, table: TableScreen) -> Event | None:
        return await self._prompts.move(table)

    def panel_size(self, size: Size) -> tuple[int, int]:
        return 2 * size.width + 8, 2 * size.height + 3

    def paint_panel(self, painter: Painter, room: Box, size: Size) -> None:
        painter.foundations(room.x, room.y, size, "Foundation")
