"""Lists that drop down from a menu bar."""

from __future__ import annotations

from solon.old.ui.grid import ACTIVE, BAR, Box, Grid, Span, labels
from solon.old.ui.screen import Screen, stepped


class MenuBar:
    """The screen that owns one paints it last, over everything else."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._open: list[tuple[int, list[str], int]] = []

    async def choose(self, x: int, items: list[str], at: int = 0) -> str | None:
        """Open a list at column `x`, beside any that are open. None if the player closes it."""
        self._open.append((x, items, at))
        while True:
            self._open[-1] = (x, items, at)
            key = (await self._screen.wait(labels({"enter": "Choose", "esc": "Close"}))).key
            if key in ("esc", "click", "right-click"):
                return None
            if key == "enter" or key in items:
                return items[at] if key == "enter" else key
            starting = [i for i, item in enumerate(items) if item[0] == key]
            if len(starting) == 1:
                return items[starting[0]]
            at = (
                next((i for i in starting if i > at), starting[0])
                if starting
                else stepped(at, key, len(items))
            )

    def paint(self, grid: Grid) -> None:
        grid.clickable(0, 0, grid.width, grid.height, None)  # A click anywhere else closes it.
        for x, items, at in self._open:
            width = max(map(len, items)) + 2
            grid.frame(Box(x - 1, 1, width + 2, len(items) + 2), BAR)
            for i, item in enumerate(items):
                grid.write(
                    x, 2 + i, [Span(f" {item}".ljust(width), ACTIVE if i == at else BAR, item)]
                )
