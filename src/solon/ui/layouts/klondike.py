"""Klondike's screen: the foundation and the stock on the left, and columns A to G."""

from __future__ import annotations

from solon.engine.cards import shown
from solon.engine.move import DRAW
from solon.engine.rules import Position
from solon.engine.view import View
from solon.games import talon
from solon.games.klondike import COLUMNS, WASTE, peek
from solon.ui.kit import cardart
from solon.ui.kit.cardart import NAME_WIDTH, Size
from solon.ui.kit.events import RIGHT_CLICK, Event
from solon.ui.kit.grid import Box, Span, label
from solon.ui.layouts.sidebar import Sidebar
from solon.ui.table.cue import Cue, button
from solon.ui.table.painter import Painter
from solon.ui.table.prompts import Prompts
from solon.ui.table.screen import TableScreen

_STOCK = button(DRAW)


def _fan(size: Size) -> int:
    """How far apart the waste's cards lie."""
    return NAME_WIDTH + (size.width > 7)


class KlondikeLayout(Sidebar):
    COLUMNS = COLUMNS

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
            table.say(f"The next card is {shown(peek(table.position))}", Cue(peeked=_STOCK))
        elif event.key == "T" and table.position.rules.takes_back:
            return await self._prompts.take_back(table)
        else:
            return event
        return None

    def panel_size(self, size: Size) -> tuple[int, int]:
        return 2 * size.width + 2 * _fan(size) + 3, 3 * size.height + 3

    def paint_panel(self, painter: Painter, room: Box, size: Size) -> None:
        grid, position, (x, y, _, height) = painter.grid, painter.position, room
        spare = height - self.panel_size(size)[1]
        home = size._replace(height=size.height - (spare < 0))
        box = painter.foundations(x + 1, y, home, "Foundation")
        if position.rules.takes_back:
            grid.write(box.x + 3, y + box.height - 1, [Span(" "), *label("T", "Take back ")[:-1]])
        y += box.height + (spare > 0)
        painter.caption(x, y, size, "S", "Stock", presses="S")
        painter.stock(x, y + 1, size, "Again" if talon.can_turn_over(position, WASTE) else "")
        if painter.cue.peeked:
            cardart.face(grid, x, y + 1, peek(position), size, "found")
        x += size.width + 1
        under = View.of(position).on_show(WASTE)[:-1]
        x = painter.fan(x, y + 1, size, WASTE, under, _fan(size))
        painter.letter(x + (not under), y, size, WASTE, "Waste")
        painter.top(x + (not under), y + 1, size, WASTE)
