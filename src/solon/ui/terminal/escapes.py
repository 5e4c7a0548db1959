"""Bytes from a terminal, as keys and mouse actions.

This is done here rather than by curses because terminfo often disagrees with the terminal about
F1, Home and End, and because the ncurses in macOS knows neither the wheel nor wide windows.
"""

from __future__ import annotations

import re

from solon.ui.kit import events
from solon.ui.kit.events import CLICK, DRAG, RELEASE, RIGHT_CLICK, WHEEL, Input, Mouse, Paste

CONTROL_KEYS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\x08": "backspace",
    "\x7f": "backspace",
    "\x1b": "esc",
    "\x03": "ctrl-c",
    "\x0c": "ctrl-l",
    "\x0e": "ctrl-n",
    "\x0f": "ctrl-o",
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
    "f2": "OQ [12~ [[B [Q",
    "f10": "[21~",
    "/": "Oo",
}

ESC_WAIT = 0.04
"""Seconds for an Esc to turn out to be the start of a sequence, or Alt."""
SLOW_ESC_WAIT = 0.3
"""The same once a link has shown that it is slow, or where a false Esc would end the program."""
SEQUENCE_WAIT = 1.0
"""For the rest of a sequence, also after its Esc has been given out as a key."""
PASTE_LIMIT = 1000

WIDE, NARROW = "wide", "narrow"
"""Come as keys, to say how the terminal drew `PROBE`."""
PROBE = "\r♠─\x1b[6n".encode()

_ESC, _PASTE_START, _PASTE_END = b"\x1b", b"\x1b[200~", b"\x1b[201~"
_CHARACTER = rb"[\xc2-\xf4][\x80-\xbf]+|[\x00-\xff]"
_KEY = rb"\x1b\[\[[A-E]|\x1b\[(?!M|\[|<)[0-?]*[ -#%-/]*[$@-~]|\x1bO[0-9;]*[@-~]"
_TOKEN = (
    rb"\x1b\[<(\d{1,3});(\d{1,5});(\d{1,5})([Mm])"  # A mouse report.
    rb"|\x1b\[\d{1,5};(\d{1,5})R"  # Where the cursor is.
    rb"|\x1b\[M[\x00-\xff]{3}"  # One from a terminal that has only the old kind.
    rb"|\x1b\[<[0-?]*[@-~]|\x1b?(?:" + _KEY + rb")"  # A key, perhaps with Alt.
    rb"|\x1b[\]P_^][^\x00-\x1f]*(?:\x07|\x1b\\)"  # A terminal's reply to some question.
    rb"|\x1b(?![\x03\x1b])(?:" + _CHARACTER + rb")"  # Alt with a character.
    rb"|\r\n|" + _CHARACTER
)
_UNFINISHED = (
    rb"(\x1b{1,2}(\[M[\x00-\xff]{0,2}|\[\[|\[[0-?]{0,40}|O[0-9;]*)?|\x1b[\]P_^][^\x00-\x1f]*\x1b?"
    rb"|\x1b?([\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2}))\Z"
)


class Decoder:
    """Whenever `patience` seconds go by with no bytes, it must be fed nothing."""

    def __init__(self, terminfo: dict[bytes, str]) -> None:
        """`terminfo` has the terminal's own sequences, by key name."""
        common = {_ESC + s.encode(): key for key, text in _COMMON.items() for s in text.split()}
        self._keys = terminfo | common | {b"\r\n": "enter", _ESC + b"\t": "shift-tab"}
        self._unfinished = b""
        self._pasted: bytes | None = None
        self._after_esc = False
        """An Esc was given out a moment ago, and the rest of a sequence may yet follow."""
        self._slow = False
        self.probing = False

    def patience(self, final_esc: bool = False) -> float | None:
        """How long to wait for more, or None if nothing is expected."""
        if self._pasted is None and self._unfinished in (_ESC, 2 * _ESC):
            return SLOW_ESC_WAIT if self._slow or final_esc else ESC_WAIT
        if self._after_esc and self._unfinished:
            return SLOW_ESC_WAIT
        waiting = self._unfinished or self._after_esc or self._pasted is not None
        return SEQUENCE_WAIT if waiting else None

    def feed(self, data: bytes) -> list[Input]:
        text, self._unfinished = self._unfinished + data, b""
        after_esc, self._after_esc = self._after_esc, False
        if not data:
            return self._given_up(text, after_esc)
        if after_esc and text == b"O":  # Which may be a letter, or the middle of F1.
            self._unfinished, self._after_esc = text, True
            return []
        if after_esc and _is_rest_of_a_key(text):
            self._slow = True
            return [events.NOT_ESC, *self._decoded(_ESC + text)]
        return self._decoded(text)

    def _given_up(self, text: bytes, after_esc: bool) -> list[Input]:
        pasted, self._pasted = self._pasted, None
        if pasted is not None:
            return [Paste(pasted.decode(errors="replace"))]
        if after_esc:
            return ["O"] if text else []
        self._after_esc = bool(text) and not text.strip(_ESC)
        return ["esc"] * len(text) if self._after_esc else []

    def _decoded(self, text: bytes) -> list[Input]:
        inputs: list[Input] = []
        while text:
            if self._pasted is None:
                typed, started, text = text.partition(_PASTE_START)
                inputs += self._typed(typed, whole=bool(started))
                self._pasted = b"" if started else None
                continue
            pasted, ended, text = text.partition(_PASTE_END)
            if not ended:  # The end may have come in part.
                keep = len(_PASTE_END) - 1
                pasted, self._unfinished = pasted[:-keep], pasted[-keep:]
            self._pasted = (self._pasted + pasted)[:PASTE_LIMIT]
            if ended:
                inputs += self._given_up(b"", False)
        return inputs

    def _typed(self, text: bytes, whole: bool) -> list[Input]:
        if len(text) == 1 and text.isascii() and text != _ESC:  # By far the commonest.
            return [key] if (key := self._key(text)) else []
        if not whole and (tail := re.search(_UNFINISHED, text[-80:])):
            text, self._unfinished = text[: -len(tail[0])], tail[0]
        inputs = (self._input(token) for token in re.finditer(_TOKEN, text))
        return [found for found in inputs if found]

    def _input(self, token: re.Match[bytes]) -> Input | None:
        if token[1]:
            return _mouse(int(token[1]), int(token[2]), int(token[3]), token[4] == b"m")
        if token[0].startswith(b"\x1b[M"):
            button, x, y = (byte - 32 for byte in token[0][3:])
            return _mouse(button & ~3, x, y, True) if button & 67 == 3 else _mouse(button, x, y)
        if self.probing and token[5]:
            self.probing = False
            return NARROW if int(token[5]) <= 3 else WIDE
        return self._key(token[0])

    def _key(self, data: bytes) -> str | None:
        return self._keys.get(data) or key_of(data.decode(errors="replace").replace("\ufffd", "??"))


def _is_rest_of_a_key(text: bytes) -> bool:
    return bool(re.match(rb"\[|O([A-FHMP-Sj-y]|[0-9;]+[A-S])", text))


def key_of(char: str) -> str | None:
    """The key that a typed character stands for, if any."""
    return CONTROL_KEYS.get(char) or (char if len(char) == 1 and char.isprintable() else None)


def _mouse(button: int, x: int, y: int, released: bool = False) -> Mouse | None:
    button &= ~28  # Shift, Alt and Ctrl.
    presses = {0: CLICK, 2: RIGHT_CLICK, 32: DRAG, 64: WHEEL[0], 65: WHEEL[1]}
    action = ({0: RELEASE} if released else presses).get(button)
    return Mouse(action, x - 1, y - 1) if action else None
