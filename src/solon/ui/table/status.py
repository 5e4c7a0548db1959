"""What surrounds the cards: a bar, the keys, the note and the message line above, figures below."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from solon.ui.kit.grid import (
    BAR,
    BAR_KEY,
    DIM,
    Box,
    Grid,
    Span,
    clipped,
    label,
    labels,
    length,
    wrapped,
)

WIDTH = 78
PANEL_ROWS = 3
"""The most that a panel gets in the place of the keys."""
_AIRY = 27
"""From this height on, a blank row parts the cards from the lines above and below them."""
_SPARE_KEYS = ("ctrl-o", "ctrl-n", "ctrl-r", "V", "f10", "end", "home", "Z", "Y")
"""Those that are left to the help where there is no room, first to last."""
_WRAPPED = 2
"""In a narrow window, the rows that are kept for each of the keys, the note and the line."""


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
    idle_keys: Collection[str] = ()
    """Of no use just now. Their places stay blank, so that no other slides under the pointer."""
    panel: Callable[[Grid, Box], None] | None = None
    """Takes the place of the keys."""
    panel_rows: int = 0


def key_rows(keys: Mapping[str, str], width: int, cell: int) -> list[list[Span]]:
    """Every key's label, in columns. A long one takes two."""
    return _key_rows(tuple(keys.items()), width, cell)


@lru_cache(maxsize=16)
def _key_rows(keys: tuple[tuple[str, str], ...], width: int, cell: int) -> list[list[Span]]:
    rows: list[list[Span]] = [[]]
    for key, word in keys:
        spans = label(key, word)[:-1]
        if length(rows[-1]) + length(spans) > width:
            rows.append([])
        rows[-1] += [*spans, Span(" " * (cell - length(spans) % cell))]
    return [row[:-1] for row in rows]


@lru_cache(maxsize=16)
def _key_lines(
    items: tuple[tuple[str, str], ...], idle: tuple[str, ...], width: int, most: int
) -> list[list[Span]]:
    keys = dict(items)
    spare = [key for key in _SPARE_KEYS if key in keys]
    while (rows := wrapped(labels(keys), width))[most:] and spare:
        del keys[spare.pop(0)]
    del rows[most:]
    return [[Span(" " * len(s.text)) if s.key in idle else s for s in row] for row in rows]


def paint_bar(grid: Grid, status: Status, x: int, width: int, menus: tuple[str, ...] = ()) -> int:
    """The top row. Returns how much of the width is left."""
    grid.put(0, 0, " " * grid.width, BAR)
    bar = [s for m in menus for s in (Span(m[0], BAR_KEY, m[0]), Span(f"{m[1:]}  ", BAR, m[0]))]
    bar += [Span(status.title, BAR_KEY), Span(f"  {status.deal}", BAR)]
    grid.write(x, 0, clipped(bar, width))
    return width - length(bar)


def paint_lines(grid: Grid, status: Status, x: int, y: int) -> None:
    """The note, and under it the message line."""
    grid.write(x, y, clipped(status.note, grid.width - x))
    grid.prompt(y + 1, [clipped(status.line, grid.width - x)], x)


def has_figures(status: Status) -> bool:
    return status.panel_rows < PANEL_ROWS


def _note_row(status: Status) -> int:
    return 1 + min(status.panel_rows or 1, PANEL_ROWS)


def _narrow_rows(status: Status) -> tuple[int, int]:
    """How many lie between the bar and the cards, and how many under the cards."""
    if not status.panel:
        return 3 * _WRAPPED, _WRAPPED
    return 5 * _WRAPPED - has_figures(status), has_figures(status)


def room_for_cards(grid: Grid, status: Status) -> Box:
    if grid.is_narrow:
        above, below = _narrow_rows(status)
        return Box(0, 1 + above, grid.width, grid.height - 1 - above - below)
    gap = grid.height >= _AIRY
    top = _note_row(status) + 2 + gap
    return Box(0, top, grid.width, grid.height - top - has_figures(status) * (1 + gap))


def _paint_narrow(grid: Grid, status: Status, menus: tuple[str, ...]) -> None:
    """The texts wrap. The message line has first call on the rows, and the keys the last."""
    (above, below), width = _narrow_rows(status), grid.width - 2
    free = paint_bar(grid, status, 1, width, menus)
    line = wrapped(status.line, width)[:above]
    y = 1 + above - max(len(line), _WRAPPED)
    note = wrapped(status.note, width)[: y - 1] if status.note else []
    if status.panel:
        rows = y - 1 - len(note) if has_figures(status) else min(y - 1 - len(note), 2 * _WRAPPED)
        status.panel(grid, Box(1, 1, width, rows))
    else:
        keys = _key_lines(tuple(status.keys.items()), tuple(status.idle_keys), width, _WRAPPED)
        grid.paragraph(1, keys[: y - 1 - len(note)], 1)
    grid.paragraph(y - len(note), note, 1)
    grid.prompt(y, line, 1)
    figures = [""] * below
    if len(status.tally) + 2 <= free:
        grid.put(1 + width - len(status.tally), 0, status.tally, BAR)
    tally = [status.tally] if len(status.tally) + 2 > free else []
    for text in (*status.facts, *status.meters, *tally):
        for row in [row for row in range(below) if len(figures[row] + text) <= width][:1]:
            figures[row] += f"{text}  "
    for y, text in enumerate(figures, grid.height - below):
        grid.put(0, y, f" {text.rstrip()}".ljust(grid.width), BAR)


def paint_status(grid: Grid, status: Status, width: int, menus: tuple[str, ...] = ()) -> None:
    """Around cards of this width."""
    if grid.is_narrow:
        _paint_narrow(grid, status, menus)
        return
    width = min(max(width, WIDTH), grid.width - 2)
    left, note, foot = (grid.width - width) // 2, _note_row(status), grid.height - 1
    free = {0: paint_bar(grid, status, 1 if menus else left, width, menus)}
    if status.panel:
        status.panel(grid, Box(left, 1, width, note - 1))
    else:
        keys = _key_lines(tuple(status.keys.items()), tuple(status.idle_keys), width, 1)
        grid.paragraph(1, keys, left)
    # Each text goes to the first of its rows that has room, of which the note's is the last resort.
    free |= {foot: (width + 2) * has_figures(status), note: width - length(status.note)}
    texts = dict.fromkeys(free, "")
    figures = (status.facts + status.meters) * has_figures(status)
    choices: list[tuple[str, tuple[int, ...]]] = [(status.tally, (0, foot))]
    choices += [*((text, (foot, 0, note)) for text in figures), (status.lifetime, (0, foot))]
    for text, rows in choices:
        for y in [y for y in rows if text and len(texts[y] + text) + 2 <= free[y]][:1]:
            texts[y] += f"  {text}"
    grid.put(left + width - len(texts[0]), 0, texts[0], BAR)
    grid.put(left + width - len(texts[note]), note, texts[note], DIM)
    if has_figures(status):
        grid.put(0, foot, (" " * left + texts[foot].lstrip()).ljust(grid.width), BAR)
    paint_lines(grid, status, left, note)
