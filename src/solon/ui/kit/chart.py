"""Shares from 0 to 1 as bars of block signs. None is a gap."""

from __future__ import annotations

from collections.abc import Sequence

from solon.ui.kit.grid import DIM, KEY, Box, Grid, Span

SCALE_WIDTH = 6
_BLOCKS = " ▁▂▃▄▅▆▇█"


def bars(shares: Sequence[float | None], height: int) -> list[str]:
    """From the top row down. A share is never so small that it does not show."""
    eighths = [0 if share is None else max(round(share * 8 * height), 1) for share in shares]
    rows = range(height - 1, -1, -1)
    return ["".join(_BLOCKS[max(min(e - 8 * row, 8), 0)] for e in eighths) for row in rows]


def paint_chart(
    grid: Grid, room: Box, shares: Sequence[float | None], scale: tuple[str, str], end: str
) -> None:
    """With the top and the bottom of its scale at the left, and its axis under the room."""
    x, y, width, height = room
    for row, blocks in enumerate(bars(shares, height)):
        mark = scale[0] if not row else scale[1] if row == height - 1 else ""
        grid.write(x, y + row, [Span(f"{mark:>4} │", DIM), Span(blocks, KEY)])
    grid.put(x, y + height, f"{'':4} └" + f" {end}".rjust(width - SCALE_WIDTH, "─"), DIM)
