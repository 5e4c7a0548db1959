"""Paints a column of cards, and squeezes it when it is longer than its room."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from solon.ui.kit import cardart
from solon.ui.kit.cardart import Size
from solon.ui.kit.grid import KEY
from solon.ui.kit.theme import RULED
from solon.ui.table.cue import BELOW
from solon.ui.table.painter import Painter

_NAME = Size(3, 1, border=False)

Row = Sequence[int]
"""The places of the cards that share a line: one, two side by side, or a run folded to its ends."""


def paint_column(
    painter: Painter, x: int, y: int, size: Size, name: str, runs: Iterable[range] = ()
) -> None:
    """A column's letter, and under it its cards, down to the last row. `runs` may be folded."""
    grid, position = painter.grid, painter.position
    pile, down = position.piles[name], position.down.get(name, 0)
    painter.letter(x, y, size, name)
    y += 1
    room = grid.height - y
    grid.clickable(x, y, size.width, room, (name, BELOW))
    if not pile:
        painter.slot(x, y, size, (name, -1))
        return
    backs = down if len(pile) + 1 < room else min(down, 1)
    for _ in range(backs):
        cardart.back(grid, x, y, size, 1)
        if backs < down:
            grid.put(x + size.width // 2 - 1, y, f"×{down}", ("back" + RULED, "back"))
        grid.clickable(x, y, size.width, 1, (name, len(pile)))
        y += 1
    room -= backs
    *rows, (top,) = _rows(painter, name, range(down, len(pile)), room, runs, size.width >= 7)
    spread = (room - size.height) // max(len(rows), 1)
    step = max(min(spread, size.height - 1 if size.width < 5 else (size.height + 2) // 3), 1)
    for row in rows:
        if len(row) == 1:
            painter.card(x, y, size, (name, row[0]), step)
        else:
            ink = ("S" + RULED, "face")
            grid.put(x, y, ("…" if len(row) > 2 else "").center(size.width), ink)
            painter.card(x, y, _NAME, (name, row[0]), 1)
            painter.card(x + size.width - _NAME.width, y, _NAME, (name, row[-1]), 1)
        y += step
    painter.card(x, y, size, (name, top), grid.height - y if y + size.height > grid.height else 0)
    if sum(map(len, rows)) + 1 < len(pile) - down:
        grid.put(min(x + size.width, grid.width - 1), grid.height - 1, "+", KEY)


def _rows(
    painter: Painter, name: str, places: range, room: int, runs: Iterable[range], wide: bool
) -> list[Row]:
    """The face-up cards by line. Runs fold first, then cards pair up, and last some are hidden."""
    rows: list[Row] = [(place,) for place in places]
    if len(rows) <= room:
        return rows
    pile = painter.position.piles[name]

    def is_marked(row: Row) -> bool:
        return any(painter.mark((name, place), pile[place]) for place in row)

    for run in sorted(runs, key=len, reverse=True) if wide else ():
        if len(rows) > room and len(run) > 2 and not is_marked(run[1:-1]):
            at = rows.index((run[0],))
            rows[at : at + len(run)] = [run]
    at = 0
    while wide and len(rows) > room and at + 2 < len(rows):
        if len(rows[at]) == len(rows[at + 1]) == 1:
            rows[at : at + 2] = [(*rows[at], *rows[at + 1])]
        at += 1
    kept = sorted(rows[:-1], key=lambda row: not is_marked(row))[: room - 1]
    return [*sorted(kept, key=lambda row: row[0]), rows[-1]]
