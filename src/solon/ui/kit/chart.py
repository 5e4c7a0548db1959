"""Shares from 0 to 1 as bars of block signs. None is a gap."""

from collections.abc import Sequence

from solon.ui.kit.grid import DIM, KEY, Span

SCALE_WIDTH = 6
_BLOCKS = " ▁▂▃▄▅▆▇█"


def bars(shares: Sequence[float | None], height: int) -> list[str]:
    """From the top row down. A share is never so small that it does not show."""
    eighths = [0 if share is None else max(round(share * 8 * height), 1) for share in shares]
    rows = range(height - 1, -1, -1)
    return ["".join(_BLOCKS[max(min(e - 8 * row, 8), 0)] for e in eighths) for row in rows]


def chart(
    size: tuple[int, int], shares: Sequence[float | None], scale: tuple[str, str], end: str
) -> list[list[Span]]:
    """Its rows, with the top and the bottom of its scale at the left, and then its axis."""
    width, height = size
    marks = [scale[0], *[""] * (height - 2), scale[1]]
    pairs = zip(marks, bars(shares, height), strict=True)
    rows = [[Span(f"{mark:>4} │", DIM), Span(blocks, KEY)] for mark, blocks in pairs]
    return [*rows, [Span(f"{'':4} └" + (end and f" {end}").rjust(width - SCALE_WIDTH, "─"), DIM)]]
