"""TriPeaks' screen: the three peaks, with the stock and the waste under them."""

from __future__ import annotations

from solon.games.tripeaks import ROWS, TriPeaks
from solon.ui.kit import cardart
from solon.ui.kit.cardart import Size
from solon.ui.kit.grid import Box
from solon.ui.layouts.clearing import ClearingLayout
from solon.ui.table.painter import Painter
from solon.ui.table.status import Status, paint_status, room_for_cards


def _foot(place: str) -> int:
    """How far along the bottom row a place's left slope ends. No two free cards share that."""
    return ROWS[-1].index(place) if place in ROWS[-1] else _foot(TriPeaks.COVERS[place][0])


def _height(size: Size, step: int = 2) -> int:
    return 3 * step + 2 * size.height + 1


class TriPeaksLayout(ClearingLayout):
    def letter(self, pile: str) -> str:
        return "ABCDEFGHIJ"[_foot(pile)]

    def paint(self, painter: Painter, status: Status) -> Box:
        grid = painter.grid
        _, top, _, room = room_for_cards(grid, status)
        size = cardart.largest(lambda s: 10 * (s.width + 1) <= grid.width and _height(s) <= room)
        pitch = size.width + 1
        step = min(2 + (room - _height(size)) // 4, size.height - 2)
        width, spare = 10 * pitch - 1, room - _height(size, step)
        left, y = (grid.width - width + 1) // 2, top + (spare + 1) // 3
        paint_status(grid, status, width)
        rows = [
            {place: left + _foot(place) * pitch + (3 - i) * pitch // 2 for place in row}
            for i, row in enumerate(ROWS)
        ]
        self.paint_rows(painter, rows, y, step, size)
        y += 3 * step + size.height + min(spare, 1)
        self.paint_talon(painter, grid.width // 2 - pitch, y, size)
        return Box(left, top, width, room)
