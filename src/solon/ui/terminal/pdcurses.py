"""Keys and mouse on Windows, from PDCurses."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from solon.ui.kit.events import CLICK, DRAG, RELEASE, RIGHT_CLICK, TICK, Input, Mouse
from solon.ui.terminal.escapes import key_of
from solon.ui.terminal.terminal import Keys

# Some terminals send the number pad's codes for the ordinary arrows too.
_KEY_NAMES = {
    "up": "KEY_UP KEY_A2",
    "down": "KEY_DOWN KEY_C2",
    "left": "KEY_LEFT KEY_B1",
    "right": "KEY_RIGHT KEY_B3",
    "home": "KEY_HOME KEY_A1",
    "end": "KEY_END KEY_C1",
    "page-up": "KEY_PPAGE KEY_A3",
    "page-down": "KEY_NPAGE KEY_C3",
    "enter": "KEY_ENTER PADENTER",
    "backspace": "KEY_BACKSPACE KEY_DC",
    "shift-tab": "KEY_BTAB",
    "f1": "KEY_F1",
    "f2": "KEY_F2",
    "f10": "KEY_F10",
    "/": "PADSLASH",
    "ctrl-l": "KEY_RESIZE",  # PDCurses has already taken the new size.
}
_BUTTONS = {
    "BUTTON1_PRESSED": (CLICK,),
    "BUTTON1_RELEASED": (RELEASE,),
    "BUTTON1_CLICKED": (CLICK, RELEASE),
    "BUTTON1_DOUBLE_CLICKED": (CLICK, RELEASE),  # Sent for the second press alone.
    "BUTTON3_PRESSED": (RIGHT_CLICK,),
    "BUTTON3_CLICKED": (RIGHT_CLICK,),
    "BUTTON3_DOUBLE_CLICKED": (RIGHT_CLICK,),
    "BUTTON4_PRESSED": ("wheel-up",),
    "BUTTON5_PRESSED": ("wheel-down",),
}
POLL = 0.01
"""Seconds between looks at the keyboard. PDCurses's own wait looks only every 50 ms."""


class Polled(Keys):
    def __init__(self, curses: Any, window: Any, wide: bool) -> None:
        self._curses, self._window, self._wide = curses, window, wide
        self._queue: deque[Input] = deque()
        self._keys = {
            getattr(curses, name): key
            for key, names in _KEY_NAMES.items()
            for name in names.split()
            if hasattr(curses, name)
        }

    def unicode(self) -> bool:
        return not self._wide

    def probe(self) -> None:
        """PDCurses has no way to ask."""

    @contextmanager
    def listening(self) -> Iterator[None]:
        self._window.keypad(True)
        self._window.nodelay(True)
        # With a narrower mask, or an interval, quick clicks arrive with no button at all.
        self._curses.mousemask(self._curses.ALL_MOUSE_EVENTS)
        self._curses.mouseinterval(0)
        try:
            yield
        finally:
            self._curses.mousemask(0)

    def pending(self) -> bool:
        return bool(self._queue)

    def read(self, timeout: float | None, final_esc: bool = False) -> Input:
        started = time.monotonic()
        while not self._queue:
            try:
                self._queue += self._inputs(self._window.get_wch())
            except self._curses.error:
                if timeout is not None and time.monotonic() - started >= timeout:
                    return TICK
                time.sleep(POLL)
        return self._queue.popleft()

    def _inputs(self, code: str | int) -> list[Input]:
        if code == self._curses.KEY_MOUSE:
            with suppress(self._curses.error):
                _, x, y, _, state = self._curses.getmouse()
                if not state:  # Which is how the pointer is reported while a button is down.
                    return [Mouse(DRAG, x, y)]
                pressed = (n for n in _BUTTONS if state & getattr(self._curses, n, 0))
                return [Mouse(action, x, y) for name in pressed for action in _BUTTONS[name]]
        key = key_of(code) if isinstance(code, str) else self._keys.get(code)
        return [key] if key else []
