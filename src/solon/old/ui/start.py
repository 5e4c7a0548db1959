"""The way in from the command line."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextlib import suppress

from solon.old.storage.folder import Folder
from solon.old.storage.settings import Settings
from solon.old.ui import driver
from solon.old.ui.screen import App


def run(
    screen: Callable[[App], driver.Flow], flags: dict[str, str], input_used: bool = False
) -> None:
    """Run a screen on the terminal. Raises OSError, with the reason, if there is none to use.

    `input_used` says that standard input was a file, so keys must come from the terminal itself.
    """
    if input_used:
        with suppress(OSError):
            os.dup2(os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDWR), 0)
    # PDCurses would end the process on finding this out for itself.
    if not (os.isatty(0) and os.isatty(1)):
        raise OSError("this needs a terminal, but input or output is not one")
    try:
        from solon.old.ui.terminal import open_terminal
    except ImportError as error:
        cure = "install windows-curses" if sys.platform == "win32" else "use a Python built with it"
        raise OSError(f"curses is missing ({error}); {cure}") from None
    folder = Folder()
    app = App(folder, Settings(folder, flags))
    with open_terminal(app.settings) as terminal:
        driver.run(screen(app), terminal)
