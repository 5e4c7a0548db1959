"""Pyramid's screen: the pyramid, with the stock and the waste beside its peak."""

from __future__ import annotations

from solon.games import talon
from solon.games.clearing import WASTE
from solon.games.pyramid import ROWS
from solon.ui.kit import cardart
from solon.ui.kit.cardart import Size
from solon.ui.kit.grid import Box
from solon.ui.layouts.clearing import ClearingLayout
from solon.ui.table.painter import Painter
from solon.ui.table.status import Status, paint_status, room_for_cards

# A place has the letter of its slope. No two free cards are on one.
_LETTERS = {place: letter for row in ROWS for place, letter in zip(row, "ABCDEFG", strict=False)}
_LETTERS |= {"stock": "H", WASTE: "I"}


def _height(size: Size, step: int) -> int:
    return 6 * step + size.height


class PyramidLayout(ClearingLayout):
    def letter(self, pile: str) -> str:
        return _LETTERS[pile]

    def paint(self, painter: Painter, status: Status) -> Box:
        grid, position = painter.grid, painter.position
        _, top, _, room = room_for_cards(grid, status)
        size = cardart.largest(
            lambda s: 9 * (s.width + 1) + 4 < grid.width and _height(s, s.height // 2) <= room
        )
        pitch, step = size.width + 1, min((room - size.height) // 6, size.height - 2)
        width = 9 * pitch + 3
        left, y = (grid.width - width) // 2, top + (room - _height(size, step) + 1) // 2
        paint_status(grid, status, width)
        rows = [
            {place: left + 2 + (9 - len(row) + 2 * i) * pitch // 2 for i, place in enumerate(row)}
            for row in ROWS
        ]
        self.paint_rows(painter, rows, y, step, size)

        # The stock's top card can be paired, so it is the cards under it that a click turns.
        stock, edge = position.piles["stock"], size.width // 2 + 1
        painter.caption(left, y, size, "S", "Stock", presses="S")
        again = not stock and talon.can_turn_over(position, WASTE)
        painter.stock(left, y + 1, size, "Again" if again else "")
        if stock:
            self.paint_lettered(painter, left + edge, y + 1, size, "stock")
        painter.caption(left + edge + pitch + 1, y, size, "", "Waste")
        self.paint_lettered(painter, left + edge + pitch + 1, y + 1, size, WASTE)
        painter.caption(left + width - size.width, y, size, "", "Removed")
        painter.foundation(left + width - size.width, y + 1, size, 0)
        return Box(left, top, width, room)
