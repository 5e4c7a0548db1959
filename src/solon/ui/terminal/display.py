"""Shows a grid through curses. The only file that imports it."""

from __future__ import annotations

import curses
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import groupby
from operator import ne, or_

from solon.ui.kit.grid import Grid
from solon.ui.kit.theme import Look, Style

if sys.platform == "win32":
    from solon.ui.terminal.windows import Keys
else:
    from solon.ui.terminal import terminfo
    from solon.ui.terminal.posix import Keys

# By name, because PDCurses numbers these in another order than an xterm does.
_BASIC = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")


class Terminal:
    def __init__(self, window: curses.window, settings: Mapping[str, str]) -> None:
        self._window, self._settings = window, settings
        curses.noecho()
        curses.raw()
        window.idcok(False)  # Terminals disagree about the colour that deleting a cell leaves.
        self._colors = 0
        if curses.has_colors():
            curses.start_color()
            with suppress(curses.error):
                curses.use_default_colors()
            # A direct-colour terminal reads numbers from 8 up as RGB.
            self._colors = 8 if curses.COLORS > 65536 else curses.COLORS
        self.keys = Keys(curses, window)
        self._probed = False
        self._shown = Grid(0, 0, Look())
        self._attributes: dict[Style, int] = {}
        self._pairs: dict[tuple[int, int], int] = {}
        self._glyphs: dict[int, str] = {}

    def blank(self) -> Grid:
        """An empty grid for the window and the settings as they are now."""
        if not self._probed and self._settings["ascii"] == "no":
            self._probed = True
            self.keys.probe()
            self.redraw()
        height, width = self._window.getmaxyx()
        return Grid(width, height, Look.of(self._settings, self._colors, self.keys.unicode()))

    def redraw(self) -> None:
        """Make the next `show` paint every cell."""
        self._shown = Grid(0, 0, Look())

    def show(self, grid: Grid) -> None:
        old, self._shown = self._shown, grid
        whole = (old.width, old.height, old.look) != (grid.width, grid.height, grid.look)
        if whole:
            self._glyphs, self._attributes = grid.look.glyphs(), {}
            self._window.clear()
        for y, (chars, styles) in enumerate(zip(grid.chars, grid.styles, strict=True)):
            if whole:
                self._show_cells(y, 0, chars, styles)
            elif chars != old.chars[y] or styles != old.styles[y]:
                changed = map(or_, map(ne, chars, old.chars[y]), map(ne, styles, old.styles[y]))
                for run in re.finditer(b"\1+", bytes(changed)):
                    cells = slice(*run.span())
                    self._show_cells(y, run.start(), chars[cells], styles[cells])
        with suppress(curses.error):  # The terminal has gone, as the next read will find.
            x, y = grid.cursor or (0, 0)
            self._window.move(y, min(x, grid.width - 1))
            self._window.refresh()

    def _show_cells(self, y: int, x: int, chars: list[str], styles: list[Style]) -> None:
        text = "".join(chars).translate(self._glyphs)
        if self._shown.look.ascii_only:
            text = text.encode("ascii", "replace").decode()
        start = 0
        for style, run in groupby(styles):
            end = start + len(list(run))
            attribute = self._attributes.get(style) or self._attribute(style)
            with suppress(curses.error):  # Curses draws the last cell, and then complains.
                self._window.addstr(y, x + start, text[start:end], attribute)
            start = end

    def _attribute(self, style: Style) -> int:
        look = self._shown.look
        attribute: int = sum(
            getattr(curses, f"A_{name.upper()}") for name in look.attributes(style)
        )
        if look.colors:
            colours = look.colours(style)
            if colours not in self._pairs:
                self._pairs[colours] = len(self._pairs) + 1
                curses.init_pair(len(self._pairs), *map(_colour_number, colours))
            attribute |= curses.color_pair(self._pairs[colours])
        self._attributes[style] = attribute
        return attribute


def _colour_number(xterm: int) -> int:
    return (
        xterm if xterm >= 16 else int(getattr(curses, f"COLOR_{_BASIC[xterm % 8]}")) + (xterm & 8)
    )


@contextmanager
def open_terminal(settings: Mapping[str, str]) -> Iterator[Terminal]:
    """Take over the terminal, and give it back however the program ends.

    Raises OSError, with the reason, if the terminal is unusable.
    """
    # Curses would trust these over the window's real size.
    os.environ.pop("LINES", None)
    os.environ.pop("COLUMNS", None)
    if sys.platform != "win32":
        terminfo.choose(curses, 0 if settings["colors"] == "auto" else int(settings["colors"]))
    window = curses.initscr()
    try:
        terminal = Terminal(window, settings)
        with terminal.keys.listening():
            yield terminal
    finally:
        with suppress(curses.error):
            if not curses.isendwin():
                curses.endwin()
