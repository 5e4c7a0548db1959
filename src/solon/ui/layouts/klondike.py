"""Klondike's screen: the foundation and the stock on the left, and columns A to G."""

from solon.engine.aspects import View
from solon.engine.cards import shown
from solon.engine.move import DRAW
from solon.engine.rules import Position
from solon.games import talon
from solon.games.klondike import COLUMNS, WASTE, peek
from solon.ui.kit import cardart
from solon.ui.kit.cardart import NAME_WIDTH, Size
from solon.ui.kit.events import RIGHT_CLICK, Event
from solon.ui.kit.grid import Box, Span, label
from solon.ui.table.arrangement import Item
from solon.ui.table.column import paint_column
from solon.ui.table.overlay import Overlay, button
from solon.ui.table.painter import Painter
from solon.ui.table.prompts import Prompts
from solon.ui.table.screen import Controls, TableScreen
from solon.ui.table.status import Status, paint_status, room_for_cards

_STOCK = button(DRAW)
_SMALL = Size(7, 5)
_LONG_COLUMN, _USUAL_COLUMN = 16, 8
"""Cards are larger than `_SMALL` only if the first still fits. The second is spread out."""


def _fan(size: Size) -> int:
    """How far apart the waste's cards lie."""
    return NAME_WIDTH + (size.width > 7)


def _panel(size: Size) -> Size:
    """With the gap after it."""
    return Size(2 * size.width + 2 * _fan(size) + 3, 3 * size.height + 3)


def _width(size: Size) -> int:
    return _panel(size).width + len(COLUMNS) * (size.width + 1) - 1


class KlondikeLayout(Controls):
    def __init__(self) -> None:
        self._prompts = Prompts(COLUMNS + WASTE)

    def keys(self, position: Position) -> dict[str, str]:
        return {"P": "Peek"} if position.rules.turn == 1 else {}

    async def interact(self, table: TableScreen) -> Event | None:
        if not (event := await self._prompts.move(table, DRAW)):
            return None
        if event.key in ("S", " ") or event.clicked == _STOCK:
            table.play(DRAW)
        elif event.key == "P" or (event.button, event.spot) == (RIGHT_CLICK, _STOCK):
            table.say(f"The next card is {shown(peek(table.position))}", Overlay(peeked=_STOCK))
        elif event.key == "T" and table.position.rules.takes_back:
            return await self._prompts.take_back(table)
        else:
            return event
        return None

    def paint_seat(self, painter: Painter, x: int, y: int, size: Size, item: Item) -> None:
        super().paint_seat(painter, x, y, size, item)
        if painter.overlay.peeked and item.pile == painter.position.rules.STOCK:
            cardart.face(painter.grid, x, y + 1, peek(painter.position), size, "found")

    def paint(self, painter: Painter, status: Status) -> Box:
        if (grid := painter.grid).is_small:
            return super().paint(painter, status)
        _, y, _, height = room_for_cards(grid, status)

        def fits(size: Size) -> bool:
            needed = max(_panel(size).height, size.height + _LONG_COLUMN)
            return _width(size) + 2 <= grid.width and needed <= height

        size = cardart.largest(fits, _SMALL)
        width, panel = _width(size), _panel(size).width
        paint_status(grid, status, width)
        left = (grid.width - width + 1) // 2
        self._paint_panel(painter, Box(left, y, panel, height), size)
        step = min((height - size.height) // (_USUAL_COLUMN - 1), size.height // 2)
        for i, column in enumerate(COLUMNS):
            room = Box(left + panel + i * (size.width + 1), y, size.width, height)
            paint_column(painter, room, size, column, step)
        return Box(left, y, width, height)

    def _paint_panel(self, painter: Painter, room: Box, size: Size) -> None:
        grid, position, (x, y, _, height) = painter.grid, painter.position, room
        spare = height - _panel(size).height
        home = size._replace(height=size.height - (spare < 0))
        box = painter.foundations(x + 1, y, home, "Foundation")
        if position.rules.takes_back:
            grid.write(box.x + 3, y + box.height - 1, [Span(" "), *label("T", "Take back ")[:-1]])
        y += box.height + (spare > 0)
        painter.caption(x, y, size, "S", "Stock", presses="S")
        painter.stock(x, y + 1, size, "Again" if talon.can_turn_over(position, WASTE) else "")
        if painter.overlay.peeked:
            cardart.face(grid, x, y + 1, peek(position), size, "found")
        x += size.width + 1
        under = View.of(position).on_show(WASTE)[:-1]
        x = painter.fan(x, y + 1, size, WASTE, under, _fan(size))
        painter.letter(x + (not under), y, size, WASTE, "Waste")
        painter.top(x + (not under), y + 1, size, WASTE)
