"""The terminal on Linux and macOS: choosing a display, and keys, mouse and signals."""

import os
import select
import signal
import sys
import termios
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from solon.ui.kit.events import RESUMED, Input
from solon.ui.terminal import terminfo
from solon.ui.terminal.stream import MOUSE, PASTE, Stream
from solon.ui.terminal.terminal import Display, Keys

assert sys.platform != "win32"

_SIGNALS = {
    signal.SIGWINCH: "ctrl-l",
    signal.SIGCONT: RESUMED,
    signal.SIGTSTP: "ctrl-z",
    signal.SIGINT: "ctrl-c",
    signal.SIGQUIT: "ctrl-c",
    signal.SIGTERM: "ctrl-c",
    signal.SIGHUP: "ctrl-c",
}


def connect(colors: int, on_exit: ExitStack) -> tuple[Display, Keys]:
    """With that many colours, though the terminal claims fewer. Raises OSError."""
    term = os.environ.get("TERM", "")
    with suppress(ImportError):
        from solon.ui.terminal.display import Curses

        if terminfo.choose(Curses.library, colors):
            curses = Curses(on_exit)
            own_keys = terminfo.keys(curses.library)
            return curses, Tty(curses, term, own_keys, curses.window.encoding)
    from locale import CODESET, nl_langinfo

    from solon.ui.terminal.sequences import Sequences

    display = Sequences(max(colors, terminfo.likely_colors(term)), _raw, Tty.send)
    on_exit.callback(display.give_back)
    return display, Tty(display, term, {}, nl_langinfo(CODESET))


@contextmanager
def _raw() -> Iterator[None]:
    import tty

    before = termios.tcgetattr(0)
    tty.setraw(0, termios.TCSADRAIN)
    try:
        yield
    finally:
        with suppress(termios.error):  # The terminal has gone.
            termios.tcsetattr(0, termios.TCSADRAIN, before)


class Tty(Stream):
    def __init__(
        self, display: Display, term: str, own_keys: dict[bytes, str], encoding: str
    ) -> None:
        basic = terminfo.is_basic(term)
        locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
        # The fonts of the Linux console often lack the suits.
        utf8 = encoding.lower().replace("-", "") == "utf8" and not basic
        super().__init__(display, own_keys, utf8, locale.startswith(("zh_", "ja_", "ko_")))
        basic_modes = [PASTE] if term.startswith("linux") else []
        self._modes = basic_modes if basic else [MOUSE, PASTE]
        self._signals, self._signals_in = os.pipe()

    @staticmethod
    def send(data: bytes) -> None:
        with suppress(OSError):
            while data:
                select.select([], [1], [])  # Another program may have left it non-blocking.
                data = data[os.write(1, data) :]

    @contextmanager
    def listening(self) -> Iterator[None]:
        """Signals arrive through a pipe as keys, so none can cut a save or a paint in half."""
        os.set_blocking(self._signals_in, False)
        signal.set_wakeup_fd(self._signals_in, warn_on_full_buffer=False)
        for number in _SIGNALS:
            signal.signal(number, lambda *_: None)
        self._take()
        try:
            yield
        finally:
            # A game that is killed while it is stopped ends in the background.
            signal.signal(signal.SIGTTOU, signal.SIG_IGN)
            self._stop_modes()
            if _in_foreground():
                with suppress(termios.error):  # Or the release of a last click reaches the shell.
                    termios.tcflush(0, termios.TCIFLUSH)

    def _take(self) -> None:
        self._display.take()
        self.send(b"".join(on for on, _ in self._modes))

    def _stop_modes(self) -> None:
        self.send(b"".join(off for _, off in self._modes))

    def read(self, timeout: float | None, final_esc: bool = False) -> Input:
        key = super().read(timeout, final_esc)
        return self._resume(stop=key == "ctrl-z") if key in ("ctrl-z", RESUMED) else key

    def _listen(self, seconds: float | None) -> bool:
        ready = select.select([0, self._signals], [], [], seconds)[0]
        if self._signals in ready:
            self._take_signals()
        elif ready:
            self._receive()
        return bool(ready)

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
        if data:
            self._received(data)
        else:
            self._queue.append("ctrl-c")  # The terminal has closed.

    def _resume(self, stop: bool) -> Input:
        """Take the terminal again after a stop, whether that is to come or came from outside."""
        if stop:
            self._stop_modes()
            self._display.give_back()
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
        self._take()
        self._display.measure()
        return RESUMED


def _in_foreground() -> bool:
    try:
        return os.tcgetpgrp(0) == os.getpgrp()
    except OSError:
        return True
