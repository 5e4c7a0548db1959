"""Chooses a display on Windows."""

import os
import sys
from contextlib import ExitStack, suppress

from solon.ui.terminal.terminal import Display, Keys

assert sys.platform == "win32"

_WIDE_CODE_PAGES = ("932", "936", "949", "950")


def connect(colors: int, on_exit: ExitStack) -> tuple[Display, Keys]:
    """A console has what colours it has, so `colors` is not needed."""
    from solon.ui.terminal.console import Console, modes_kept, raw

    # The old console draws suits two cells wide for Chinese, Japanese and Korean.
    wide = (os.device_encoding(1) or "").removeprefix("cp") in _WIDE_CODE_PAGES
    wide = wide and "WT_SESSION" not in os.environ
    with suppress(ImportError):
        from solon.ui.terminal.display import Curses
        from solon.ui.terminal.pdcurses import Polled

        on_exit.enter_context(modes_kept())  # PDCurses leaves newlines switched off.
        curses = Curses(on_exit)
        return curses, Polled(curses.library, curses.window, wide)
    from solon.ui.terminal.sequences import Sequences

    display = Sequences(256, raw, Console.send)
    on_exit.callback(display.give_back)
    return display, Console(display, {}, utf8=True, wide=wide)
