"""The status area: its pieces, and the way that most games arrange them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache

from solon.engine.quick_typing import NamedTuple
from solon.ui.kit.grid import BAR, BAR_KEY, DIM, Box, Grid, Span, clipped, label, labels, length

HEADER_ROWS = 6
WIDTH = 78


class Status(NamedTuple):
    title: str
    deal: str
    """With the options, the level and the like."""
    keys: Mapping[str, str]
    tally: str
    lifetime: str
    facts: list[str]
    """The game's own."""
    meters: list[str]
    """Moves, time and score."""
    note: list[Span]
    line: list[Span]
    panel: Callable[[Grid, Box], None] | None = None
    """Takes the place of the keys and the figures."""


def key_rows(keys: Mapping[str, str], width: int, cell: int = 0) -> list[list[Span]]:
    """Every key's label, on as many rows as it takes. With `cell`, they stand in columns."""
    return _key_rows(tuple(keys.items()), width, cell)


@lru_cache(maxsize=16)
def _key_rows(keys: tuple[tuple[str, str], ...], width: int, cell: int) -> list[list[Span]]:
    rows: list[list[Span]] = [[]]
    whole = length(labels(dict(keys)))
    if not cell and whole > width:  # Two rows of about one length look better.
        width = min(width, whole // 2 + 12)
    for key, word in keys:
        *spans, gap = label(key, word, cell)
        if length(rows[-1]) + length(spans) > width:
            rows.append([])
        rows[-1] += [*spans, gap]
    return [row[:-1] for row in rows]


def paint_lines(grid: Grid, status: Status, x: int, y: int) -> None:
    """The note, and under it the message line."""
    grid.write(x, y, clipped(status.note, grid.width - x))
    grid.prompt(y + 1, clipped(status.line, grid.width - x), x)


def paint_header(
    grid: Grid, status: Status, width: int, menus: tuple[str, ...] = (), spare: int = 0
) -> None:
    """A bar, the keys, the figures, the note and the message line, above cards of this width.

    `spare` cells are left free at the end of the figures.
    """
    width = min(max(width, WIDTH), grid.width - 2)
    left = (grid.width - width) // 2
    grid.put(0, 0, " " * grid.width, BAR)
    bar = [s for m in menus for s in (Span(m[0], BAR_KEY, m[0]), Span(f"{m[1:]}  ", BAR, m[0]))]
    bar += [Span(status.title, BAR_KEY), Span(f"  {status.deal}", BAR)]
    grid.write(1 if menus else left, 0, clipped(bar, width))
    if status.panel:
        status.panel(grid, Box(left, 1, width - spare, 3))
        paint_lines(grid, status, left, 4)
        return
    rows = key_rows(status.keys, width)
    if len(rows) > 2:
        raise ValueError("a game has more keys than the header has room for")
    for y, row in enumerate(rows, 1):
        grid.write(left, y, row)

    # Each text goes to the first of its places that has room: the bar's end, the figures' row, or
    # the end of the note's row while the note leaves that free.
    room = {0: width - length(bar), 3: width - spare, 4: width - length(status.note)}
    wishes = [(status.tally, (0, 3)), *((text, (3, 0, 4)) for text in status.facts + status.meters)]
    lines = dict.fromkeys(room, "")
    for text, places in [*wishes, (status.lifetime, (0, 3))]:
        for y in [y for y in places if text and len(lines[y] + text) + 2 <= room[y]][:1]:
            lines[y] += f"  {text}"
    grid.put(left + width - len(lines[0]), 0, lines[0], BAR)
    grid.put(left, 3, lines[3].lstrip(), DIM)
    grid.put(left + width - len(lines[4]), 4, lines[4], DIM)
    paint_lines(grid, status, left, 4)
