"""Lists that drop down from a menu bar."""

from collections.abc import Awaitable, Callable

from solon.ui.kit.events import Event
from solon.ui.kit.grid import ACTIVE, BAR, Box, Grid, Span
from solon.ui.kit.lists import Choice


class MenuBar:
    """The screen that owns one paints it last, over everything else."""

    def __init__(self, next_event: Callable[[], Awaitable[Event]]) -> None:
        self._next_event = next_event
        self._open: list[tuple[int, list[str], Choice]] = []

    async def choose(self, x: int, items: list[str], at: int = 0) -> str | None:
        """Open a list at column `x`, beside any that are open. None if the player closes it."""
        choice = Choice(len(items), at)
        self._open.append((x, items, choice))
        while True:
            event = await self._next_event()
            if event.key == "esc" or (event.button and event.is_press):
                return None
            if event.key == "enter" or event.key in items:
                return items[choice.at] if event.key == "enter" else event.key
            starting = [i for i, item in enumerate(items) if item[0] == event.key]
            if len(starting) == 1:
                return items[starting[0]]
            if starting:
                choice.at = next((i for i in starting if i > choice.at), starting[0])
            choice.move(event.key)

    def paint(self, grid: Grid) -> None:
        grid.clickable(0, 0, grid.width, grid.height, None)  # A click anywhere else closes it.
        for x, items, choice in self._open:
            width = max(map(len, items)) + 2
            grid.frame(Box(x - 1, 1, width + 2, len(items) + 2), BAR)
            for i, item in enumerate(items):
                here = i == choice.at
                text = f"{'►' if here else ' '}{item}".ljust(width)
                grid.write(x, 2 + i, [Span(text, ACTIVE if here else BAR, item, here)])
