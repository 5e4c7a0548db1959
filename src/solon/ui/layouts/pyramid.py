"""Pyramid's screen: the pyramid, with the stock and the waste beside its peak."""

from __future__ import annotations

from solon.engine.move import DRAW
from solon.games import talon
from solon.games.clearing import WASTE
from solon.games.pyramid import ROWS
from solon.ui.kit import cardart
from solon.ui.kit.cardart import Size
from solon.ui.kit.grid import ACTIVE, BAR, DIM, Box, Span
from solon.ui.layouts.clearing import ClearingLayout
from solon.ui.table.cue import button
from solon.ui.table.painter import Painter
from solon.ui.table.status import HEADER_ROWS, Status, paint_header

# A place has the letter of its slope. No two free cards are on one.
_LETTERS = {place: letter for row in ROWS for place, letter in zip(row, "ABCDEFG", strict=False)}
_LETTERS |= {"stock": "H", WASTE: "I"}


def _step(size: Size) -> int:
    return size.height // 2


def _height(size: Size) -> int:
    return 6 * _step(size) + size.height


class PyramidLayout(ClearingLayout):
    def letter(self, pile: str) -> str:
        return _LETTERS[pile]

    def paint(self, painter: Painter, status: Status) -> Box:
        grid, position = painter.grid, painter.position
        room = grid.height - HEADER_ROWS
        size = cardart.largest(lambda s: 9 * (s.width + 1) < grid.width and _height(s) <= room)
        pitch = size.width + 1
        width = 9 * pitch - 1
        left, y = (grid.width - width) // 2, HEADER_ROWS + (room - _height(size)) // 2
        paint_header(grid, status, width)
        rows = [
            {place: left + (9 - len(row) + 2 * i) * pitch // 2 for i, place in enumerate(row)}
            for row in ROWS
        ]
        self.paint_rows(painter, rows, y, _step(size), size)

        hinted = painter.mark(button(DRAW))
        grid.write(
            left + size.width // 2 - 3,
            y,
            [Span("»Stock " if hinted else "[Stock]", ACTIVE if hinted else BAR, "S")],
        )
        grid.put(left + pitch + size.width // 2 - 2, y, "Waste", DIM)
        if position.piles["stock"]:
            self.paint_lettered(painter, left, y + 1, size, "stock")
        else:
            painter.stock(
                left, y + 1, size, "Again" if talon.can_turn_over(position, WASTE) else ""
            )
        self.paint_lettered(painter, left + pitch, y + 1, size, WASTE)
        return Box(left, HEADER_ROWS, width, room)
