"""Where Zodiac's cards lie."""

from functools import partial

from solon.engine.cards import RANKS, shown
from solon.engine.move import DRAW
from solon.engine.piles import FOUNDATION
from solon.games.zodiac import PLAY_NAMES, SHIFT, peek
from solon.ui.kit import cardart
from solon.ui.kit.cardart import NAME_WIDTH, Size
from solon.ui.kit.grid import ACTIVE, BAR, BAR_KEY, DIM, Box, Span
from solon.ui.table.arrangement import Item
from solon.ui.table.overlay import button
from solon.ui.table.painter import Painter
from solon.ui.table.status import WIDTH

_SHIFT_WIDTH = len("[Shift] ")
_HELD = "held"
GROUPS = (
    (Item(DRAW.verb), Item(SHIFT.verb, fan=_SHIFT_WIDTH - 1 - NAME_WIDTH)),
    tuple(Item(FOUNDATION, slot) for slot in (4, 5, 6, 7, 0, 1, 2, 3)),
    tuple(map(Item, RANKS)),
    tuple(Item(_HELD, place) for place in range(len(PLAY_NAMES))),
)
"""In a small window. The King Stacks are on the left there too."""


def _width(size: Size) -> int:
    return max(11 * (size.width + 1) + 9, WIDTH)


def _height(size: Size) -> int:
    return 3 * size.height + 5


def paint(painter: Painter, whole: Box, lettering: bool) -> Box:
    """`lettering` says that P has been typed, so the Play pile shows only its letters."""
    grid, position, overlay = painter.grid, painter.position, painter.overlay
    _, top, _, room = whole
    size = cardart.largest(lambda s: _width(s) + 1 <= grid.width and _height(s) <= room)
    width, spare = _width(size), room - _height(size)
    gap = min(spare // 3, 3)
    left, y = (grid.width - width) // 2, top + (spare - 2 * gap + 1) // 2

    pitch, level = size.width + 1, size.height + 2 + gap
    stacks = painter.foundations(left, y + 1 + gap // 2, size, "King Stacks", first=4)
    painter.foundations(left + width - stacks.width, stacks.y, size, "Ace Stacks")
    x = (grid.width - 7 * pitch + 2) // 2
    for i, rank in enumerate(RANKS):
        row, place = divmod(i, 7)
        at = x + place * pitch + row * (pitch // 2), y + row * level, size, rank
        state = position.piles[rank], position.held == rank, overlay.peeked, overlay.risen
        painter.once((at, state, painter.marks_on(rank)), partial(_paint_pile, painter, *at))
    y += 2 * level
    _paint_draw_pile(painter, left + 1, y, size)
    x = left + 1 + pitch + _SHIFT_WIDTH
    _paint_play_pile(painter, Box(x, y, left + width + 1 - x, size.height + 1), size, lettering)
    return Box(left, top, width, room)


def _paint_pile(painter: Painter, x: int, y: int, size: Size, rank: str) -> None:
    """Its rank above it, and on its lower edge how many cards it has."""
    grid, position = painter.grid, painter.position
    count = 0 if rank == position.held else len(position.piles[rank])
    painter.caption(x, y, size, shown(rank), "")
    spot, y = (rank, count - 1), y + 1
    if not count:
        cardart.slot(grid, x, y, size, "↓" if rank == position.held else "")
    elif painter.overlay.peeked != spot:
        painter.card(x, y, size, spot)
        card = position.card_at(spot)
        style = cardart.ink(card), painter.paper(painter.mark(spot, card))
        y += size.height - 1 - (spot == painter.overlay.risen)
        if size.height > 1:
            x += size.width > 5 or (size.height < 5 and size.width > NAME_WIDTH)
            grid.put(x, y, f"×{count}", style)
    else:
        if under := peek(position, rank):
            cardart.face(grid, x, y, under, size, "found")
        else:
            cardart.back(grid, x, y, size)
        grid.clickable(x, y, size.width, size.height, spot)


def _paint_draw_pile(painter: Painter, x: int, y: int, size: Size) -> None:
    """With its count and the Shift button beside it."""
    painter.caption(x - 1, y, size, "D", "Draw", presses="D")
    painter.stock(x, y + 1, size)
    x += size.width + 1
    painter.grid.put(x, y + size.height // 2, f" {len(painter.position.piles['draw'])}")
    _paint_shift(painter, x, y + size.height)


def _paint_shift(painter: Painter, x: int, y: int) -> None:
    spans = [Span("[", BAR, "S"), Span("S", BAR_KEY, "S"), Span("hift]", BAR, "S")]
    marked = painter.mark(button(SHIFT))
    painter.grid.write(x, y, [Span("»Shift ", ACTIVE, "S")] if marked else spans)


def paint_seat(painter: Painter, x: int, y: int, size: Size, item: Item, lettering: bool) -> None:
    position = painter.position
    if item.pile == FOUNDATION:
        painter.foundation(x, y + 1, size, item.number)
    elif item.pile == DRAW.verb:
        painter.caption(x, y, size, "D", "", presses="D")
        painter.stock(x, y + 1, size)
    elif item.pile == SHIFT.verb:
        _paint_shift(painter, x, y + size.height)
    elif item.pile != _HELD:
        _paint_pile(painter, x, y, size, item.pile)
    elif item.number < len(position.piles.get(position.held, ())):
        painter.caption(x, y, size, PLAY_NAMES[item.number][lettering:], "")
        painter.card(x, y + 1, size, (position.held, item.number))


def _paint_play_pile(painter: Painter, room: Box, size: Size, lettering: bool) -> None:
    position, (x, y, width, height) = painter.position, room
    if not position.held:
        painter.grid.put(x + 4, y + height // 2, "Draw a card to pick up its pile.", DIM)
        return
    count = len(position.piles[position.held])
    pitch = min(size.width + 1, (width - size.width) // max(count - 1, 1))
    for place, name in enumerate(PLAY_NAMES[:count]):
        showing = size._replace(width=min(size.width, pitch))
        painter.caption(x + place * pitch, y, showing, name[lettering:], "")
        painter.card(x + place * pitch, y + 1, size, (position.held, place), columns=showing.width)
