"""TriPeaks' screen: the three peaks, with the stock and the waste under them."""

from __future__ import annotations

from solon.games.tripeaks import ROWS, TriPeaks
from solon.ui.kit import cardart
from solon.ui.kit.cardart import Size
from solon.ui.kit.grid import Box
from solon.ui.layouts.clearing import ClearingLayout
from solon.ui.table.painter import Painter
from solon.ui.table.status import HEADER_ROWS, Status, paint_header


def _foot(place: str) -> int:
    """How far along the bottom row a place's left slope ends. No two free cards share that."""
    return ROWS[-1].index(place) if place in ROWS[-1] else _foot(TriPeaks.COVERS[place][0])


def _step(size: Size) -> int:
    return (size.height + 1) // 2 - (size.height == 5)


def _height(size: Size) -> int:
    return 3 * _step(size) + 2 * size.height + 1


class TriPeaksLayout(ClearingLayout):
    def letter(self, pile: str) -> str:
        return "ABCDEFGHIJ"[_foot(pile)]

    def paint(self, painter: Painter, status: Status) -> Box:
        grid = painter.grid
        room = grid.height - HEADER_ROWS
        size = cardart.largest(lambda s: 10 * (s.width + 1) <= grid.width and _height(s) <= room)
        pitch = size.width + 1
        width, spare = 10 * pitch - 1, room - _height(size)
        left, y = (grid.width - width + 1) // 2, HEADER_ROWS + spare // 3
        paint_header(grid, status, width)
        rows = [
            {place: left + _foot(place) * pitch + (3 - i) * pitch // 2 for place in row}
            for i, row in enumerate(ROWS)
        ]
        self.paint_rows(painter, rows, y, _step(size), size)
        y += 3 * _step(size) + size.height + min(spare, 1)
        self.paint_talon(painter, grid.width // 2 - pitch, y, size)
        return Box(left, HEADER_ROWS, width, room)
