"""Where Zodiac's cards lie."""

from __future__ import annotations

from solon.engine.cards import RANKS, shown
from solon.games.zodiac import PLAY_NAMES, SHIFT, peek
from solon.ui.kit import cardart
from solon.ui.kit.cardart import Size
from solon.ui.kit.grid import ACTIVE, BAR, DIM, KEY, Box, Span
from solon.ui.table.cue import button
from solon.ui.table.painter import Painter
from solon.ui.table.status import HEADER_ROWS, WIDTH, Status, paint_header


def _width(size: Size) -> int:
    return max(11 * (size.width + 1) + 9, WIDTH)


def _height(size: Size) -> int:
    return HEADER_ROWS + 3 * size.height + 5


def paint(painter: Painter, status: Status) -> Box:
    grid = painter.grid
    size = cardart.largest(lambda s: _width(s) + 1 <= grid.width and _height(s) <= grid.height)
    width, spare = _width(size), grid.height - _height(size)
    left, top = (grid.width - width) // 2, HEADER_ROWS + spare // 3
    paint_header(grid, status, width, ("Game", "Options", "Help"))

    stacks = painter.foundations(left, top + 1, size, "King Stacks", first=4)
    painter.foundations(left + width - stacks.width, top + 1, size, "Ace Stacks")
    pitch, level = size.width + 1, size.height + 2
    x = (grid.width - 7 * pitch + 2) // 2
    for i, rank in enumerate(RANKS):
        row, place = divmod(i, 7)
        _paint_pile(
            painter, x + place * pitch + row * (pitch // 2), top + 1 + row * level, size, rank
        )
    _paint_hand(painter, Box(left, top + 2 * level + min(spare, 1), width, size.height), size)
    return Box(left, HEADER_ROWS, width, grid.height - HEADER_ROWS)


def _paint_pile(painter: Painter, x: int, y: int, size: Size, rank: str) -> None:
    grid, position = painter.grid, painter.position
    count = 0 if rank == position.held else len(position.piles[rank])
    name, spot = shown(rank), (rank, count - 1)
    extra = f" ×{count}" if count else ""
    caption = [Span(name, KEY), Span(extra, DIM)]
    grid.write(x + (size.width - len(name + extra) + 1) // 2, y + size.height, caption)
    if not count:
        cardart.slot(grid, x, y, size, "↓" if rank == position.held else "")
    elif painter.cue.peeked != spot:
        painter.card(x, y, size, spot)
    else:
        if card := peek(position, rank):
            cardart.face(grid, x, y, card, size, "found")
        else:
            cardart.back(grid, x, y, size)
        grid.clickable(x, y, size.width, size.height, spot)


def _paint_hand(painter: Painter, area: Box, size: Size) -> None:
    """The Draw pile, its count, the Shift button and the Play pile."""
    grid, position, (x, y, width, height) = painter.grid, painter.position, area
    painter.stock(x, y, size)
    grid.put(x + size.width // 2 - 2, y + height, "Draw", DIM)
    x += size.width + 1
    grid.put(x, y + height // 2 - 1, f" {len(position.piles['draw'])}")
    marked = painter.mark(button(SHIFT))
    grid.write(
        x,
        y + height - 1,
        [Span("»Shift " if marked else "[Shift]", ACTIVE if marked else BAR, "S")],
    )
    x += 8
    if not position.held:
        grid.put(x + 4, y + height // 2 - 1, "Draw a card to pick up its pile.", DIM)
        return
    count = len(position.piles[position.held])
    pitch = min(size.width + 1, (area.x + width + 1 - x - size.width) // max(count - 1, 1))
    for place in range(count):
        painter.card(x + place * pitch, y, size, (position.held, place))
        grid.put(
            x + place * pitch + min(size.width, pitch) // 2, y + height, PLAY_NAMES[place][1], KEY
        )
