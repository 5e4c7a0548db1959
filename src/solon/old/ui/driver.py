"""Runs a screen: hands it events, and paints what it asks for."""

from __future__ import annotations

import time
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING

from solon.old.text import wrap
from solon.old.ui.events import TICK, Event, Mouse, Show
from solon.old.ui.grid import Grid, Span

if TYPE_CHECKING:
    from solon.old.ui.terminal import Terminal

WIDTH, HEIGHT = 80, 24
DOUBLE_CLICK = 0.4

Flow = Coroutine[Show, Event, object]


class Driver:
    def __init__(self, flow: Flow, blank: Callable[[], Grid]) -> None:
        self._flow, self._blank = flow, blank
        self._grid: Grid | None = None
        self._last_click: tuple[object, float] = (None, 0)
        self.show: Show | None = None
        """What the screen is waiting in. None when it has ended."""
        self._resume(lambda: flow.send(None))  # type: ignore[arg-type]

    def _resume(self, step: Callable[[], Show]) -> None:
        self._grid = None
        try:
            self.show = step()
        except StopIteration:
            self.show = None

    def paint(self) -> Grid:
        grid = self._grid = self._blank()
        if _too_small(grid):
            words = f"Too small. Solon needs {WIDTH}x{HEIGHT}. Ctrl-C leaves; your game is kept."
            lines = wrap(words, grid.width)[: grid.height]
            for row, line in enumerate(lines, (grid.height - len(lines)) // 2):
                grid.centre(row, [Span(line)])
        elif self.show:
            try:
                self.show.paint(grid)
            except MemoryError:
                self._resume(lambda: self._flow.throw(MemoryError()))
                return self.paint()
        return grid

    def feed(self, given: str | Mouse) -> None:
        if given == "ctrl-c":
            self._flow.close()
            self.show = None
        elif given == "ctrl-l":
            self._grid = None
        elif self.show and (given == TICK or not _too_small(self._grid or self._blank())):
            event = self._event(given)
            self._resume(lambda: self._flow.send(event))

    def _event(self, given: str | Mouse) -> Event:
        if isinstance(given, str):
            return Event(given.upper() if len(given) == 1 else given)
        target = (self._grid or self.paint()).target(given.x, given.y)
        if isinstance(target, str) and given.action == "click":
            return Event(target, mouse=True)
        spot, double = None if isinstance(target, str) else target, False
        if given.action == "click":
            last, when = self._last_click
            double = last == spot and time.monotonic() - when < DOUBLE_CLICK
            self._last_click = (spot, time.monotonic())
        return Event(given.action, spot, True, double)


def _too_small(grid: Grid) -> bool:
    return grid.width < WIDTH or grid.height < HEIGHT


def run(flow: Flow, terminal: Terminal) -> None:
    driver = Driver(flow, terminal.blank)
    while driver.show:
        if not terminal.input.pending():  # During a paste, only the last picture matters.
            terminal.show(driver.paint())
        given = terminal.input.read(driver.show.timeout)
        if given == "ctrl-l":
            terminal.redraw()
        driver.feed(given)
