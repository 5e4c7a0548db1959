"""Keys, mouse and signals on Linux and macOS. `terminal` lends this file its curses."""

from __future__ import annotations

import os
import select
import signal
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from solon.old.ui.escapes import Decoder
from solon.old.ui.events import TICK, Mouse

assert sys.platform != "win32"

ESC_WAIT = 0.02
"""Seconds for an Esc to turn out to be the start of a sequence."""
SEQUENCE_WAIT = 0.5

_MOUSE_ON, _MOUSE_OFF = b"\x1b[?1000h\x1b[?1006h", b"\x1b[?1006l\x1b[?1000l"
_CAPABILITIES = {
    "kf1": "f1",
    "kf10": "f10",
    "khome": "home",
    "kend": "end",
    "kpp": "page-up",
    "knp": "page-down",
    "kcbt": "shift-tab",
}
_SIGNALS = {
    signal.SIGWINCH: "ctrl-l",
    signal.SIGCONT: "ctrl-l",
    signal.SIGTSTP: "ctrl-z",
    signal.SIGINT: "ctrl-c",
    signal.SIGQUIT: "ctrl-c",
    signal.SIGTERM: "ctrl-c",
    signal.SIGHUP: "ctrl-c",
}


def prepare(curses: Any, colors: int) -> None:
    """Check that the terminal will do, and see that curses allows it that many colours."""
    term = os.environ.get("TERM", "")
    # The terminfo that comes with macOS is older than tmux's name for itself.
    for name in (term, "screen-256color") if term == "tmux-256color" else (term,):
        with suppress(curses.error):
            curses.setupterm(name or "unknown")
            os.environ["TERM"] = name
            break
    else:
        raise OSError(f"unknown terminal type TERM={term!r}; try TERM=xterm")
    if not curses.tigetstr("cup"):
        raise OSError(f"the terminal TERM={term!r} cannot move its cursor; try TERM=xterm")
    if colors > max(curses.tigetnum("colors"), 0):
        for richer in (term.split("-")[0] + "-256color", "xterm-256color"):
            if _is_known(richer):
                os.environ["TERM"] = richer
                break


def _is_known(term: str) -> bool:
    # Python can look up only one terminal type in each process.
    import subprocess

    probe = [sys.executable, "-IS", "-c", f"import _curses; _curses.setupterm({term!r})"]
    return subprocess.run(probe, capture_output=True, check=False).returncode == 0


class Input:
    def __init__(self, curses: Any, window: Any) -> None:
        self._curses, self._window = curses, window
        curses.typeahead(-1)
        # Until it has been ended once, ncurses makes a system call for every cursor movement.
        curses.endwin()
        window.refresh()
        known = {curses.tigetstr(name): key for name, key in _CAPABILITIES.items()}
        self._decoder = Decoder({data: key for data, key in known.items() if data})
        self._queue: deque[str | Mouse] = deque()
        self._signals, self._signals_in = os.pipe()
        self._basic = os.environ["TERM"].startswith(("linux", "vt"))

    def unicode(self) -> bool:
        # The fonts of the Linux console often lack the suits.
        return self._window.encoding.lower().replace("-", "") == "utf8" and not self._basic

    @contextmanager
    def listening(self) -> Iterator[None]:
        """Signals arrive through a pipe as keys, so none can cut a save or a paint in half."""
        os.set_blocking(self._signals_in, False)
        signal.set_wakeup_fd(self._signals_in, warn_on_full_buffer=False)
        for number in _SIGNALS:
            signal.signal(number, lambda *_: None)
        self._report_mouse(_MOUSE_ON)
        try:
            yield
        finally:
            self._report_mouse(_MOUSE_OFF)
            with suppress(self._curses.error):
                self._curses.flushinp()  # Or the release of a last click would reach the shell.

    def _report_mouse(self, switch: bytes) -> None:
        if not self._basic:
            with suppress(OSError):
                os.write(1, switch)

    def pending(self) -> bool:
        return bool(self._queue)

    def read(self, timeout: float | None) -> str | Mouse:
        """The next key or mouse action, or TICK. Sleeps until there is one."""
        while not self._queue:
            unfinished = self._decoder.unfinished
            wait = ESC_WAIT if unfinished == b"\x1b" else SEQUENCE_WAIT if unfinished else timeout
            ready = select.select([0, self._signals], [], [], wait)[0]
            if self._signals in ready:
                self._queue += (_SIGNALS[signal.Signals(n)] for n in os.read(self._signals, 64))
            elif ready:
                self._receive()
            elif unfinished:
                self._queue += self._decoder.feed(b"")
            else:
                return TICK
        key = self._queue.popleft()
        if key == "ctrl-z":
            self._suspend()
        elif key != "ctrl-l":
            return key
        with suppress(OSError, self._curses.error):
            width, height = os.get_terminal_size(1)
            if width and height and (height, width) != self._window.getmaxyx():
                self._curses.resize_term(height, width)
        return "ctrl-l"

    def _receive(self) -> None:
        try:
            data = os.read(0, 4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        self._queue += self._decoder.feed(data) if data else ["ctrl-c"]  # The terminal has closed.

    def _suspend(self) -> None:
        self._report_mouse(_MOUSE_OFF)
        self._curses.endwin()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0, signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
        with suppress(self._curses.error):
            self._window.refresh()
        self._report_mouse(_MOUSE_ON)
