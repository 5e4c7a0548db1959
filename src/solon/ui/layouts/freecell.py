"""FreeCell's screen: the cells and the foundation on the left, and columns A to H."""

from __future__ import annotations

from solon.ui.kit.cardart import Size
from solon.ui.kit.events import Event
from solon.ui.kit.grid import DIM, Box
from solon.ui.layouts.sidebar import Sidebar
from solon.ui.table.painter import Painter
from solon.ui.table.prompts import Prompts
from solon.ui.table.screen import TableScreen

COLUMNS, CELLS = "ABCDEFGH", "IJKL"


def _panel_card(size: Size) -> Size:
    return Size(7, 5) if size.width > 7 else Size(5, 4)


class FreeCellLayout(Sidebar):
    COLUMNS = COLUMNS
    USUAL_COLUMN = 10

    def __init__(self) -> None:
        self._prompts = Prompts(COLUMNS + CELLS, always_quick=True)

    async def interact(self, table: TableScreen) -> Event | None:
        return await self._prompts.move(table)

    def panel_size(self, size: Size) -> tuple[int, int]:
        card = _panel_card(size)
        return 2 * card.width + (4 if card.width < 7 else 7), 4 * card.height + 4

    def paint_panel(self, painter: Painter, room: Box, size: Size) -> None:
        x, y, _, height = room
        card = _panel_card(size) if self.panel_size(size)[1] <= height + 1 else Size(5, 3)
        across, down = card.width + 1, card.height + 1
        for i, cell in enumerate(CELLS):
            painter.letter(x + i % 2 * across, y + i // 2 * down, card, cell)
            painter.top(x + i % 2 * across, y + i // 2 * down + 1, card, cell)
        y += 2 * down + (4 * down <= height)
        painter.grid.put(x, y, "Foundation".center(2 * across - 1), DIM)
        down -= 4 * down >= height
        for slot in range(4):
            painter.foundation(x + slot % 2 * across, y + 1 + slot // 2 * down, card, slot)
