"""The display where there is no curses: standard terminal sequences, written directly."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, suppress

from solon.ui.kit.theme import BRIGHT, Look, Style
from solon.ui.terminal.terminal import Display

_PLAIN, _CLEAR = "\x1b[m", "\x1b[H\x1b[2J"
# A screen of its own, and no wrapping, so that the last cell does not scroll it.
_START, _END = "\x1b[?1049h\x1b[?7l", "\x1b[?7h\x1b[?1049l"
_ATTRIBUTES = {"bold": "1", "underline": "4", "reverse": "7"}
_INK, _PAPER = 30, 40

_Pen = tuple[str, ...]
"""The parameters that select the attributes, and then, with colour, the ink and the paper."""


class Sequences(Display):
    def __init__(
        self,
        colors: int,
        raw: Callable[[], AbstractContextManager[None]],
        send: Callable[[bytes], None],
    ) -> None:
        """`raw` sets the terminal to pass on every key, with no echo."""
        self.colors, self._raw, self._send = colors, raw, send
        self._taken = ExitStack()
        self._size, self._look = (80, 24), Look()
        self._pens: dict[Style, _Pen] = {}
        self._pen: _Pen = ()
        self._cursor: tuple[int, int] | None = None
        self._unsent: list[str] = []

    def take(self) -> None:
        self.give_back()
        self._taken.enter_context(self._raw())
        self._send(_START.encode())
        self._taken.callback(self._send, (_PLAIN + _CLEAR + _END).encode())
        self.measure()

    def give_back(self) -> None:
        self._taken.close()

    def measure(self) -> None:
        with suppress(OSError):
            width, height = os.get_terminal_size(1)
            self._size = (width, height) if width and height else self._size

    def size(self) -> tuple[int, int]:
        return self._size

    def clear(self, look: Look) -> None:
        self._look, self._pens, self._pen, self._cursor = look, {}, (), (0, 0)
        self._unsent = [_PLAIN, _CLEAR]

    def put(self, x: int, y: int, text: str, style: Style) -> None:
        self._move(x, y)
        pen, old = self._pens.get(style) or self._new_pen(style), self._pen
        if pen != old:
            changed = pen
            if pen[:1] == old[:1]:  # The first resets the colours too.
                changed = tuple(part for part in pen if part not in old)
            self._unsent.append(f"\x1b[{';'.join(changed)}m")
        self._unsent.append(text)
        end = x + len(text)
        self._pen, self._cursor = pen, (end, y) if end < self._size[0] else None

    def flush(self, x: int, y: int) -> None:
        self._move(x, y)
        self._send("".join(self._unsent).encode())
        self._unsent, self._cursor = [], (x, y)

    def _move(self, x: int, y: int) -> None:
        if (x, y) != self._cursor:
            self._unsent.append(f"\x1b[{y + 1};{x + 1}H")

    def _new_pen(self, style: Style) -> _Pen:
        look = self._look
        pen = [";".join(["0", *sorted(_ATTRIBUTES[name] for name in look.attributes(style))])]
        if look.colors:
            pen += map(_colour, (_INK, _PAPER), look.colours(style))
        self._pens[style] = tuple(pen)
        return self._pens[style]


def _colour(base: int, number: int) -> str:
    if number >= 2 * BRIGHT:
        return f"{base + 8};5;{number}"
    return str(base + number if number < BRIGHT else base + 60 + number - BRIGHT)
