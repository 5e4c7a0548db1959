"""Keys, mouse and signals on Linux and macOS. `display` lends this file its curses."""

from __future__ import annotations

import os
import select
import signal
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from solon.engine.quick_typing import Any
from solon.ui.kit.events import RESUMED, TICK, Input
from solon.ui.terminal.escapes import NARROW, PROBE, WIDE, Decoder

assert sys.platform != "win32"

# Buttons, the pointer while one is down, and both in the form that has no limit of columns.
_MOUSE_ON, _MOUSE_OFF = b"\x1b[?1000h\x1b[?1002h\x1b[?1006h", b"\x1b[?1006l\x1b[?1002l\x1b[?1000l"
_PASTE_ON, _PASTE_OFF = b"\x1b[?2004h", b"\x1b[?2004l"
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
    signal.SIGCONT: RESUMED,
    signal.SIGTSTP: "ctrl-z",
    signal.SIGINT: "ctrl-c",
    signal.SIGQUIT: "ctrl-c",
    signal.SIGTERM: "ctrl-c",
    signal.SIGHUP: "ctrl-c",
}


class Keys:
    def __init__(self, curses: Any, window: Any) -> None:
        self._curses, self._window = curses, window
        curses.typeahead(-1)
        # Until it has been ended once, ncurses makes a system call for every cursor movement.
        curses.endwin()
        window.refresh()
        known = {curses.tigetstr(name): key for name, key in _CAPABILITIES.items()}
        self._decoder = Decoder({data: key for data, key in known.items() if data})
        self._queue: deque[Input] = deque()
        self._heard = monotonic()
        self._signals, self._signals_in = os.pipe()
        term = os.environ["TERM"]
        self._basic = term.startswith("linux") or (term.startswith("vt") and term[2:3].isdigit())
        # The fonts of the Linux console often lack the suits.
        self._utf8 = window.encoding.lower().replace("-", "") == "utf8" and not self._basic
        # Until the terminal has answered, the language is the best guess.
        locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
        self._wide = locale.startswith(("zh_", "ja_", "ko_"))

    def unicode(self) -> bool:
        """Whether suits and box lines can be drawn, in one cell each."""
        return self._utf8 and not self._wide

    def probe(self) -> None:
        """Ask the terminal how wide it draws them. The answer comes among the keys."""
        if self._utf8:
            self._decoder.probing = True
            self._send(PROBE)

    @contextmanager
    def listening(self) -> Iterator[None]:
        """Signals arrive through a pipe as keys, so none can cut a save or a paint in half."""
        os.set_blocking(self._signals_in, False)
        signal.set_wakeup_fd(self._signals_in, warn_on_full_buffer=False)
        for number in _SIGNALS:
            signal.signal(number, lambda *_: None)
        self._set_modes(True)
        try:
            yield
        finally:
            # A game that is killed while it is stopped ends in the background.
            signal.signal(signal.SIGTTOU, signal.SIG_IGN)
            self._set_modes(False)
            if _in_foreground():
                with suppress(self._curses.error):
                    self._curses.flushinp()  # Or the release of a last click would reach the shell.

    def _set_modes(self, on: bool) -> None:
        if not self._basic:
            self._send(_MOUSE_ON if on else _MOUSE_OFF)
        if not self._basic or os.environ["TERM"].startswith("linux"):
            self._send(_PASTE_ON if on else _PASTE_OFF)

    def _send(self, data: bytes) -> None:
        with suppress(OSError):
            os.write(1, data)

    def pending(self) -> bool:
        return bool(self._queue)

    def read(self, timeout: float | None, final_esc: bool = False) -> Input:
        """The next input, or TICK. Sleeps until there is one."""
        while not self._queue:
            patience = self._decoder.patience(final_esc)
            silence = None if patience is None else max(self._heard + patience - monotonic(), 0)
            wait = min((w for w in (timeout, silence) if w is not None), default=None)
            ready = select.select([0, self._signals], [], [], wait)[0]
            if self._signals in ready:
                self._take_signals()
            elif ready:
                self._receive()
            elif wait == silence:
                self._queue += self._decoder.feed(b"")
            else:
                return TICK
        key = self._queue.popleft()
        if key in (WIDE, NARROW):
            was, self._wide = self._wide, key == WIDE
            return "ctrl-l" if was != self._wide else self.read(timeout, final_esc)
        if key in ("ctrl-z", RESUMED):
            return self._resume(stop=key == "ctrl-z")
        if key == "ctrl-l":
            self._measure()
        return key

    def _take_signals(self) -> None:
        keys = [_SIGNALS[signal.Signals(number)] for number in os.read(self._signals, 64)]
        self._queue += ["ctrl-c"] if "ctrl-c" in keys else keys

    def _receive(self) -> None:
        try:
            data = os.read(0, 4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        self._heard = monotonic()
        self._queue += self._decoder.feed(data) if data else ["ctrl-c"]  # The terminal has closed.

    def _measure(self) -> None:
        with suppress(OSError, self._curses.error):
            width, height = os.get_terminal_size(1)
            if width and height and (height, width) != self._window.getmaxyx():
                self._curses.resize_term(height, width)

    def _resume(self, stop: bool) -> Input:
        """Take the terminal again after a stop, whether that is to come or came from outside."""
        if stop:
            self._set_modes(False)
            self._curses.endwin()
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(0, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
        while True:
            if select.select([self._signals], [], [], 0)[0]:
                self._take_signals()
            if "ctrl-c" in self._queue:
                return "ctrl-c"
            if _in_foreground():
                break
            os.kill(os.getpid(), signal.SIGSTOP)  # After `bg`, there is nothing to do but wait.
        self._queue = deque(key for key in self._queue if key != RESUMED)
        with suppress(self._curses.error):
            if not self._curses.isendwin():
                self._curses.endwin()  # The shell has set the terminal up for itself meanwhile.
            self._window.refresh()
        self._set_modes(True)
        self._measure()
        return RESUMED


def _in_foreground() -> bool:
    try:
        return os.tcgetpgrp(0) == os.getpgrp()
    except OSError:
        return True
