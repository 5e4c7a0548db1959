"""Wins games on a Windows console, by keys and by clicks, with each display. `wine.sh` runs this.

The game shares this process's console, so the report goes to the file named as the argument.
"""

import ctypes
import os
import struct
import subprocess
import sys
import tempfile
import time
from ctypes import wintypes
from pathlib import Path

from player import Player, play_out
from positions import FIXTURES, winning
from terminals import Screen, Stream, sent_for

KERNEL = ctypes.WinDLL("kernel32")
KERNEL.CreateFileW.restype = wintypes.HANDLE
ENHANCED = 0x100
# The virtual key, the character and the state of the control keys.
KEYS = {
    "enter": (0x0D, 13, 0),
    "pad-enter": (0x0D, 13, ENHANCED),
    "esc": (0x1B, 27, 0),
    "backspace": (0x08, 8, 0),
    "f1": (0x70, 0, 0),
    "f10": (0x79, 0, 0),
    "left": (0x25, 0, ENHANCED),
    "right": (0x27, 0, ENHANCED),
    "pad-page-down": (0x22, 0, 0),
    "ctrl-c": (0x43, 3, 8),
}
# The buttons that are down, and the kind of event.
MOUSE = {"click": (1, 0), "right-click": (2, 0), "release": (0, 0), "wheel-down": (0xFF880000, 4)}


def console(name):
    return wintypes.HANDLE(KERNEL.CreateFileW(name, 0xC0000000, 3, None, 3, 0, None))


INPUT = console("CONIN$")


def feed(given):
    if isinstance(given, str):
        key, char, state = KEYS.get(given) or (0, ord(given), 0)
        records = [struct.pack("<HxxiHHHHI", 1, down, 1, key, 0, char, state) for down in (1, 0)]
    else:
        buttons, kind = MOUSE[given.action]
        records = [struct.pack("<HxxhhIII", 2, given.x, given.y, buttons, 0, kind)]
    for record in records:
        assert KERNEL.WriteConsoleInputW(INPUT, record, 1, ctypes.byref(wintypes.DWORD()))


def screen():
    output, rows = console("CONOUT$"), []  # Opened anew, because curses switches buffers.
    for y in range(24):
        row = ctypes.create_unicode_buffer(81)
        KERNEL.ReadConsoleOutputCharacterW(output, row, 80, y << 16, ctypes.byref(wintypes.DWORD()))
        rows.append(row.value)
    KERNEL.CloseHandle(output)
    return "\n".join(rows)


def modes():
    found = [wintypes.DWORD(), wintypes.DWORD()]
    for name, mode in zip(("CONIN$", "CONOUT$"), found, strict=True):
        assert KERNEL.GetConsoleMode(console(name), ctypes.byref(mode))
    return [mode.value for mode in found]


class WithCurses:
    # Wine's console claims more colours than it can show.
    start, flags, path = ("-m", "solon"), ("--colors", "16"), ()
    feed, screen = staticmethod(feed), staticmethod(screen)


class WithSequences:
    """Wine's console neither makes nor reads sequences, so this does both in its place.

    The game reads them from the real console. What it writes there is copied to an emulator.
    """

    flags, path = (), (str(FIXTURES / "no-curses"),)

    def __init__(self):
        self._copy, self._read = Path(tempfile.mkdtemp(), "output"), 0
        self._copy.touch()
        self._emulator = Screen(80, 24)
        self._stream = Stream(self._emulator)
        self.start = "-c", COPYING.format(str(self._copy))

    def feed(self, given):
        text = sent_for(given.removeprefix("pad-") if isinstance(given, str) else given)
        records = b"".join(struct.pack("<HxxiHHHHI", 1, 1, 1, 0, 0, ord(c), 0) for c in text)
        assert KERNEL.WriteConsoleInputW(INPUT, records, len(text), ctypes.byref(wintypes.DWORD()))

    def screen(self):
        self._stream.feed(new := self._copy.read_bytes()[self._read :])
        self._read += len(new)
        return "\n".join(self._emulator.display)


COPYING = """
import sys
from solon.cli import main
from solon.ui.terminal.console import Console
copy, send = open({!r}, "ab", 0), Console.send
Console.send = staticmethod(lambda data: (send(data), copy.write(data)))
sys.exit(main())
"""


def win(display, game, mouse):
    def expect(text):
        deadline = time.monotonic() + 30
        while text not in display.screen():
            assert time.monotonic() < deadline, f"expected\n{text}\nbut saw\n{display.screen()}"
            time.sleep(0.02)

    feed, before = display.feed, modes()
    number, moves = winning(game)
    model = Player(tempfile.mkdtemp(), game, number, colors=16)
    command = [sys.executable, *display.start, game, "--deal", str(number), *display.flags]
    path = os.pathsep.join([*display.path, os.environ["PYTHONPATH"]])
    own = {"SOLON_HOME": tempfile.mkdtemp(), "PYTHONPATH": path}
    process = subprocess.Popen(command, env=os.environ | own)

    def both(*inputs):
        for given in inputs:
            model.feed(given.removeprefix("pad-") if isinstance(given, str) else given)
            feed(given)
            expect(model.text)

    try:
        expect(model.text)
        assert modes() != before
        both("f1", "pad-page-down", model.clicks("esc", "wheel-down")[0], "esc", "f10", "k", "esc")
        if mouse:
            both(*model.clicks(("2", len(model.position.piles["2"]) - 1), "right-click"), "esc")
        else:
            both("a", "backspace", "b", "pad-enter", "esc")
        play_out(model, moves, mouse, echo=feed)
        expect("!!!YOU WON!!!")
        expect("Wins: 1")
        feed("ctrl-c")
        assert (process.wait(30), modes()) == (0, before), (modes(), before)
    finally:
        process.kill()
    how = f"{'clicks' if mouse else 'keys'}, {type(display).__name__}"
    print(f"{game} deal {number} won by {how}", file=sys.stderr)


if __name__ == "__main__":
    sys.stderr = open(sys.argv[1], "w", encoding="utf-8")  # noqa: SIM115 - for tracebacks too
    for kind in (WithCurses, WithSequences):
        win(kind(), "intelligence", mouse=False)
        win(kind(), "zodiac", mouse=True)
