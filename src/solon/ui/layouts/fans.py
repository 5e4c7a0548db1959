"""The fan games' screen: status at the upper left, foundation at the right, and columns A to R."""

from solon.games.fans import COLUMNS
from solon.games.shuffles import SHUFFLE
from solon.ui.kit import cardart
from solon.ui.kit.cardart import Size
from solon.ui.kit.events import Event
from solon.ui.kit.grid import BAR, DIM, Box, Grid, Span, clipped
from solon.ui.table.column import paint_column
from solon.ui.table.painter import Painter
from solon.ui.table.prompts import Prompts
from solon.ui.table.screen import Controls, TableScreen
from solon.ui.table.status import WIDTH, Status, key_rows, paint_bar, paint_lines

_SMALL = Size(3, 3)
_KEY_WIDTH, _KEY_ROWS = 11, 3
_STATUS_ROWS = _KEY_ROWS + 3
_OTHER_ROWS = 9
"""In a large window: the bar, the note, the message line, the letters, and gaps between them."""


class FanLayout(Controls):
    def __init__(self) -> None:
        self.prompts = Prompts(COLUMNS)

    async def interact(self, table: TableScreen) -> Event | None:
        event = await self.prompts.move(table, SHUFFLE)
        if event and (event.key == "S" or (event.key == " " and table.is_offered(SHUFFLE))):
            await table.offer(SHUFFLE)
            return None
        return event

    def paint(self, painter: Painter, status: Status) -> Box:
        if (grid := painter.grid).is_small:
            return super().paint(painter, status)
        size = cardart.largest(
            lambda s: 18 * (s.width + 1) < grid.width and 5 * s.height + _OTHER_ROWS <= grid.height,
            _SMALL,
        )
        gap = int(size != _SMALL)
        width = 18 * (size.width + 1) - 1
        x, across = (grid.width - width) // 2, max(width, WIDTH - 1)
        left = (grid.width - across) // 2
        home = Size(max(size.width, 5), size.height)
        home_x = left + across - 4 * (home.width + 1) + 1
        paint_bar(grid, status, left, home_x - left - 1)
        grid.put(home_x, 0, "Foundation", BAR)
        for slot in range(len(painter.position.foundations)):
            row, place = divmod(slot, 4)
            y = 1 + gap + row * (home.height + gap)
            touches = not gap and slot + 4 < len(painter.position.foundations)
            painter.foundation(home_x + place * (home.width + 1), y, home, slot, touches)
        rows = max(y + home.height - 1 - gap, _STATUS_ROWS + gap)
        _paint_status(grid, status, Box(left, 1 + gap, home_x - left - 1, rows))
        y = 1 + gap + rows
        paint_lines(grid, status, left, y)
        y += 2 + gap
        step = max(min((grid.height - y - size.height) // 4, size.height - 1), 2)
        for i, column in enumerate(COLUMNS):
            room = Box(x + i * (size.width + 1), y, size.width, grid.height - y)
            paint_column(painter, room, size, column, step)
        return Box(left, y, across, grid.height - y)


def _paint_status(grid: Grid, status: Status, room: Box) -> None:
    """The keys, the tally and the figures, spaced out as far as the room allows."""
    x, y, width, height = room
    if status.panel:
        whole = status.panel_rows > _KEY_ROWS
        status.panel(grid, room if whole else room._replace(height=_KEY_ROWS + (not status.tally)))
        if whole:
            return
    step = 2 if height >= 2 * _STATUS_ROWS else 1
    cell = _KEY_WIDTH + 2 * (width > 5 * (_KEY_WIDTH + 2))
    rows = [] if status.panel else key_rows(status.keys, min(width, 5 * cell), cell)
    for row, spans in enumerate(rows[:_KEY_ROWS]):
        grid.write(x, y + row * step, spans)
    y += _KEY_ROWS * step + (height > _STATUS_ROWS)
    if status.tally:
        grid.write(x, y, clipped([Span(f"{status.tally}  "), Span(status.lifetime, DIM)], width))
    for column, texts in ((x, status.facts), (x + 24, status.meters)):
        for row, text in enumerate(texts, y + step):
            grid.put(column, row, text)
