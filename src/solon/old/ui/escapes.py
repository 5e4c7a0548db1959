"""Bytes from a terminal, as keys and mouse actions.

This is done here rather than by curses because terminfo often disagrees with the terminal about
F1, Home and End, and because the ncurses in macOS knows neither the wheel nor wide windows.
"""

from __future__ import annotations

import re

from solon.old.ui.events import Mouse

CONTROL_KEYS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\x08": "backspace",
    "\x7f": "backspace",
    "\x1b": "esc",
    "\x03": "ctrl-c",
    "\x0c": "ctrl-l",
    "\x12": "ctrl-r",
    "\x1a": "ctrl-z",
}

_COMMON = {
    "up": "[A OA",
    "down": "[B OB",
    "right": "[C OC",
    "left": "[D OD",
    "home": "[H OH [1~ [7~",
    "end": "[F OF [4~ [8~",
    "page-up": "[5~",
    "page-down": "[6~",
    "backspace": "[3~",
    "shift-tab": "[Z",
    "enter": "OM",
    "f1": "OP [11~ [[A [P",
    "f10": "[21~",
    "/": "Oo",
}

_TOKEN = (
    rb"\x1b\[<(\d{1,3});(\d{1,5});(\d{1,5})([Mm])"  # A mouse report.
    rb"|\x1b\[M[\x00-\xff]{3}"  # One from a terminal that has only the old kind.
    rb"|\x1b\[\[[A-E]|\x1b\[(?!M|\[)[0-?]*[ -#%-/]*[$@-~]|\x1bO[0-9;]*[@-~]"  # A key.
    rb"|\x1b[\]P_^][^\x00-\x1f]*(?:\x07|\x1b\\)"  # A terminal's reply to some question.
    rb"|\r\n|[\xc2-\xf4][\x80-\xbf]+|[\x00-\xff]"
)
_UNFINISHED = rb"\x1b(\[M[\x00-\xff]{0,2}|\[\[|\[[0-?]{0,40}|O)?\Z"


class Decoder:
    def __init__(self, terminfo: dict[bytes, str]) -> None:
        """`terminfo` has the terminal's own sequences, by key name."""
        common = {b"\x1b" + s.encode(): key for key, text in _COMMON.items() for s in text.split()}
        self._keys = terminfo | common | {b"\r\n": "enter"}
        self.unfinished = b""
        """The start of what may be a longer sequence. If no more comes soon, `feed` nothing."""

    def feed(self, data: bytes) -> list[str | Mouse]:
        text, self.unfinished = self.unfinished + data, b""
        if not data:
            return ["esc"] if text == b"\x1b" else []
        if len(text) == 1 and text != b"\x1b":
            return [key] if (key := self._key(text)) else []
        if tail := re.search(_UNFINISHED, text[-50:]):
            text, self.unfinished = text[: -len(tail[0])], tail[0]
        inputs = (self._input(token) for token in re.finditer(_TOKEN, text))
        return [found for found in inputs if found]

    def _input(self, token: re.Match[bytes]) -> str | Mouse | None:
        if token[1]:
            return _mouse(int(token[1]), int(token[2]), int(token[3]), token[4] == b"m")
        if token[0].startswith(b"\x1b[M"):
            button, x, y = (byte - 32 for byte in token[0][3:])
            return _mouse(button & ~3, x, y, True) if button & 67 == 3 else _mouse(button, x, y)
        return self._key(token[0])

    def _key(self, data: bytes) -> str | None:
        return self._keys.get(data) or key_of(data.decode(errors="replace"))


def key_of(char: str) -> str | None:
    """The key that a typed character stands for, if any."""
    return CONTROL_KEYS.get(char) or (char if len(char) == 1 and char.isprintable() else None)


def _mouse(button: int, x: int, y: int, released: bool = False) -> Mouse | None:
    button &= ~28  # Shift, Alt and Ctrl.
    presses = {0: "click", 2: "right-click", 64: "wheel-up", 65: "wheel-down"}
    action = ({0: "release"} if released else presses).get(button)
    return Mouse(action, x - 1, y - 1) if action else None
