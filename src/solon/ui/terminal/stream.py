"""Keys and mouse from a terminal that sends them as bytes, on any platform."""

from abc import abstractmethod
from collections import deque
from time import monotonic

from solon.ui.kit.events import TICK, Input
from solon.ui.terminal.escapes import NARROW, PROBE, WIDE, Decoder
from solon.ui.terminal.terminal import Display, Keys

# Buttons, the pointer while one is down, and both in the form that has no limit of columns.
MOUSE = b"\x1b[?1000h\x1b[?1002h\x1b[?1006h", b"\x1b[?1006l\x1b[?1002l\x1b[?1000l"
PASTE = b"\x1b[?2004h", b"\x1b[?2004l"
"""Each is what turns a mode on, and what turns it off."""


class Stream(Keys):
    def __init__(
        self, display: Display, own_keys: dict[bytes, str], utf8: bool, wide: bool
    ) -> None:
        """`wide` is a guess at how suits are drawn, until the terminal has answered."""
        self._display, self._decoder = display, Decoder(own_keys)
        self._utf8, self._wide = utf8, wide
        self._queue: deque[Input] = deque()
        self._heard = monotonic()

    @staticmethod
    @abstractmethod
    def send(data: bytes) -> None: ...

    @abstractmethod
    def _listen(self, seconds: float | None) -> bool:
        """Sleep until something comes, and take it in. False if nothing does."""

    def _received(self, data: bytes) -> None:
        self._heard = monotonic()
        self._queue += self._decoder.feed(data)

    def unicode(self) -> bool:
        return self._utf8 and not self._wide

    def probe(self) -> None:
        """The answer comes among the keys."""
        if self._utf8:
            self._decoder.probing = True
            self.send(PROBE)

    def pending(self) -> bool:
        return bool(self._queue)

    def read(self, timeout: float | None, final_esc: bool = False) -> Input:
        while not self._queue:
            patience = self._decoder.patience(final_esc)
            silence = None if patience is None else max(self._heard + patience - monotonic(), 0)
            wait = min((w for w in (timeout, silence) if w is not None), default=None)
            if self._listen(wait):
                continue
            if wait != silence:
                return TICK
            self._queue += self._decoder.feed(b"")
        key = self._queue.popleft()
        if key in (WIDE, NARROW):
            was, self._wide = self._wide, key == WIDE
            return "ctrl-l" if was != self._wide else self.read(timeout, final_esc)
        if key == "ctrl-l":
            self._display.measure()
        return key
