"""The display through curses. The only file that imports it."""

import curses
import os
import sys
from contextlib import ExitStack, suppress

from solon.ui.kit.theme import Look, Style
from solon.ui.terminal.terminal import Display

# By name, because PDCurses numbers these in another order than an xterm does.
_BASIC = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")


class Curses(Display):
    library = curses
    """Lent to the files that read keys and terminfo."""

    def __init__(self, on_exit: ExitStack) -> None:
        on_exit.callback(self.give_back)
        # Curses would trust these over the window's real size.
        os.environ.pop("LINES", None)
        os.environ.pop("COLUMNS", None)
        self.window = curses.initscr()
        self._look = Look()
        self._attributes: dict[Style, int] = {}
        self._pairs: dict[tuple[int, int], int] = {}
        curses.noecho()
        curses.raw()
        self.window.idcok(False)  # Terminals disagree about the colour that deleting a cell leaves.
        if curses.has_colors():
            curses.start_color()
            with suppress(curses.error):
                curses.use_default_colors()
            # A direct-colour terminal reads numbers from 8 up as RGB.
            self.colors = 8 if curses.COLORS > 65536 else curses.COLORS
        if sys.platform != "win32":
            curses.typeahead(-1)

    def take(self) -> None:
        # The shell may have set the terminal up for itself. And until it has been ended once,
        # ncurses makes a system call for every cursor movement.
        if sys.platform != "win32":
            self.give_back()
            with suppress(curses.error):
                self.window.refresh()

    def give_back(self) -> None:
        with suppress(curses.error):
            if not curses.isendwin():
                curses.endwin()

    def measure(self) -> None:
        with suppress(OSError, curses.error):
            width, height = os.get_terminal_size(1)
            if width and height and (width, height) != self.size():
                curses.resize_term(height, width)

    def size(self) -> tuple[int, int]:
        height, width = self.window.getmaxyx()
        return width, height

    def clear(self, look: Look) -> None:
        self._look, self._attributes = look, {}
        self.window.clear()

    def put(self, x: int, y: int, text: str, style: Style) -> None:
        attribute = self._attributes.get(style) or self._attribute(style)
        try:  # noqa: SIM105 - `suppress` would double the time of this
            self.window.addstr(y, x, text, attribute)
        except curses.error:  # Curses draws the last cell, and then complains.
            pass

    def flush(self, x: int, y: int) -> None:
        with suppress(curses.error):  # The terminal has gone, as the next read will find.
            self.window.move(y, x)
            self.window.refresh()

    def _attribute(self, style: Style) -> int:
        look = self._look
        attribute: int = sum(getattr(curses, f"A_{own.upper()}") for own in look.attributes(style))
        if look.colors:
            colours = look.colours(style)
            if colours not in self._pairs:
                self._pairs[colours] = len(self._pairs) + 1
                curses.init_pair(len(self._pairs), *map(_colour_number, colours))
            attribute |= curses.color_pair(self._pairs[colours])
        self._attributes[style] = attribute
        return attribute


def _colour_number(xterm: int) -> int:
    basic = int(getattr(curses, f"COLOR_{_BASIC[xterm % 8]}"))
    return xterm if xterm >= 16 else basic + (xterm & 8)
