"""The way in from the command line to a screen."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress

from solon.play.app import App
from solon.ui.kit.driver import Driver, Flow
from solon.ui.kit.events import RESUMED
from solon.ui.terminal.terminal import Terminal


def run(app: App, flow: Flow, input_used: bool = False) -> None:
    """Run a screen on the terminal. Raises OSError, with the reason, if there is none to use.

    `input_used` says that standard input was a file, so keys must come from the terminal itself.
    """
    try:
        _run(app, flow, input_used)
    finally:
        flow.close()


def _run(app: App, flow: Flow, input_used: bool) -> None:
    if input_used:
        with suppress(OSError):
            os.dup2(os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDWR), 0)
    # PDCurses would end the process on finding this out for itself.
    if not (os.isatty(0) and os.isatty(1)):
        raise OSError("this needs a terminal, but input or output is not one; games take --plain")
    with _opened(app.settings) as terminal:
        driver = Driver(flow, terminal.blank)
        while driver.show:
            # Of keys that come in a burst, only the last picture matters.
            if driver.needs_paint and not terminal.keys.pending():
                terminal.show(driver.paint())
            final_esc = driver.show.final_esc or driver.too_small
            given = terminal.keys.read(driver.show.timeout, final_esc)
            if given in ("ctrl-l", RESUMED):
                terminal.redraw()
            driver.feed(given)


@contextmanager
def _opened(settings: Mapping[str, str]) -> Iterator[Terminal]:
    """Take over the terminal, and give it back however the program ends."""
    if sys.platform == "win32":
        from solon.ui.terminal.windows import connect
    else:
        from solon.ui.terminal.posix import connect

    colors = 0 if settings["colors"] == "auto" else int(settings["colors"])
    with ExitStack() as on_exit:
        display, keys = connect(colors, on_exit)
        with keys.listening():
            yield Terminal(display, keys, settings)
