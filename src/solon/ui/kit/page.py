"""A screen that is no table: a title, a body, lines about it, and the message line."""

from collections.abc import Sequence

from solon.ui.kit.grid import BAR, BAR_KEY, KEY, TALL, Box, Grid, Span, clipped, wrapped

WIDTH = 78
_TALLEST_SHEET = 28
Rows = list[list[Span]]


def paint_page(
    grid: Grid, title: str, body: tuple[int, int], about: Sequence[list[Span]], line: list[Span]
) -> Box:
    """In the middle of the window. Returns as much of the body's width and height as there is."""
    width, gap = min(grid.width - 2, WIDTH), grid.height >= TALL
    rows, prompt = [row for spans in about for row in wrapped(spans, width)], wrapped(line, width)
    # Room is kept for texts that wrap, so that the body stays put when they change.
    each = 1 + grid.is_narrow
    above, below = 1 + gap, max(len(rows) + len(prompt), each * (len(about) + 1)) + gap
    below += gap and bool(about) and not grid.is_narrow
    height = max(min(body[1], grid.height - above - below), 0)
    top = max(grid.height - above - height - below, 0) // 2
    grid.centre(top, clipped([Span(title, KEY)], width))
    grid.paragraph(top + above + height + gap, rows)
    grid.prompt(top + above + height + below - len(prompt), prompt)
    across = min(body[0], width)
    return Box((grid.width - across + 1) // 2, top + above, across, height)


def paint_sheet(grid: Grid, kind: str, title: str, line: list[Span]) -> Box:
    """A bar above and the message line below. Returns the room between them."""
    width = min(grid.width - 2, WIDTH)
    x, prompt = (grid.width - width) // 2, wrapped(line, width)
    grid.put(0, 0, " " * grid.width, BAR)
    grid.write(x, 0, clipped([Span(f"{kind}  ", BAR_KEY), Span(title, BAR)], width))
    top = 1 + (grid.height > TALL) + max(grid.height - _TALLEST_SHEET, 0) // 3
    height = min(grid.height - top - max(len(prompt), 1 + grid.is_narrow), _TALLEST_SHEET)
    grid.prompt(top + height, prompt, x)
    return Box(x, top, width, height)


class Scroll:
    """Rows of text, of which the arrows and the wheel show more if they do not all fit."""

    def __init__(self) -> None:
        self._top = 0

    def move(self, key: str) -> None:
        self._top += {"up": -1, "down": 1, "wheel-up": -1, "wheel-down": 1}.get(key, 0)

    def paint(self, grid: Grid, room: Box, rows: Rows) -> None:
        self._top = top = max(min(self._top, len(rows) - room.height), 0)
        grid.paragraph(room.y, rows[top : top + room.height], room.x)
        if top:
            grid.write(room.x + room.width, room.y, [Span("↑", KEY, "up")])
        if rows[top + room.height :]:
            grid.write(room.x + room.width, room.y + room.height - 1, [Span("↓", KEY, "down")])
