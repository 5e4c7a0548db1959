"""The Windows console in virtual-terminal mode, where it sends and takes what an xterm would."""

import codecs
import ctypes
import msvcrt
import signal
import struct
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from ctypes import wintypes
from math import inf

from solon.ui.terminal.stream import MOUSE, PASTE, Stream

assert sys.platform == "win32"

_KERNEL = ctypes.WinDLL("kernel32")

# The names are those of the console's documentation.
_WINDOW_INPUT, _MOUSE_INPUT, _EXTENDED_FLAGS, _VIRTUAL_TERMINAL_INPUT = 0x8, 0x10, 0x80, 0x200
_INSERT_MODE, _QUICK_EDIT_MODE = 0x20, 0x40
_PROCESSED_OUTPUT, _VIRTUAL_TERMINAL_PROCESSING = 0x1, 0x4
_KEY_EVENT, _WINDOW_BUFFER_SIZE_EVENT = 1, 4
_WAIT_TIMEOUT = 0x102
_LONGEST_WAIT = 0.2
"""Seconds. Python handles a signal, such as Ctrl-Break, only between two waits."""
_INPUT_RECORD = struct.Struct("<HxxiHxxxx2sxxxx")
"""Its kind, and for a key: whether it went down, how often, and its character in UTF-16."""


def _handle(descriptor: int) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))


def _milliseconds(seconds: float) -> int:
    return round(1000 * min(seconds, _LONGEST_WAIT))


@contextmanager
def modes_kept() -> Iterator[None]:
    with ExitStack() as restore:
        for descriptor in (0, 1):
            handle, before = _handle(descriptor), wintypes.DWORD()
            if _KERNEL.GetConsoleMode(handle, ctypes.byref(before)):
                restore.callback(_KERNEL.SetConsoleMode, handle, before.value)
                # Without this flag Quick Edit can be neither read nor set. It is on by default.
                if descriptor == 0 and not before.value & _EXTENDED_FLAGS:
                    usual = before.value | _EXTENDED_FLAGS | _QUICK_EDIT_MODE | _INSERT_MODE
                    restore.callback(_KERNEL.SetConsoleMode, handle, usual)
        yield


@contextmanager
def raw() -> Iterator[None]:
    """What is left out turns off echo, line editing, Ctrl-C as a signal, and Quick Edit."""
    keys = _WINDOW_INPUT | _MOUSE_INPUT | _EXTENDED_FLAGS | _VIRTUAL_TERMINAL_INPUT
    screen = _PROCESSED_OUTPUT | _VIRTUAL_TERMINAL_PROCESSING
    with modes_kept():
        if not all(_KERNEL.SetConsoleMode(_handle(d), m) for d, m in ((0, keys), (1, screen))):
            raise OSError("this console is too old; try Windows Terminal, or --plain")
        yield


class Console(Stream):
    _characters = codecs.getincrementaldecoder("utf-16-le")("replace")

    @staticmethod
    def send(data: bytes) -> None:
        with suppress(OSError):
            while data:  # It takes UTF-8 in any code page, but unbuffered only so much at once.
                data = data[sys.stdout.buffer.write(data) :]
            sys.stdout.buffer.flush()

    @contextmanager
    def listening(self) -> Iterator[None]:
        # Ctrl-Break would end the process with the console still in these modes.
        signal.signal(signal.SIGBREAK, lambda *_: self._queue.append("ctrl-c"))
        self._display.take()
        self.send(MOUSE[0] + PASTE[0])
        try:
            yield
        finally:
            self.send(MOUSE[1] + PASTE[1])
            _KERNEL.FlushConsoleInputBuffer(_handle(0))

    def _listen(self, seconds: float | None) -> bool:
        left = inf if seconds is None else seconds
        while _KERNEL.WaitForSingleObject(_handle(0), _milliseconds(left)) == _WAIT_TIMEOUT:
            if self._queue or (left := left - _LONGEST_WAIT) <= 0:
                return bool(self._queue)
        room, count = 256, wintypes.DWORD()
        records = ctypes.create_string_buffer(room * _INPUT_RECORD.size)
        if not _KERNEL.ReadConsoleInputW(_handle(0), records, room, ctypes.byref(count)):
            self._queue.append("ctrl-c")  # The console has closed.
        typed, read = b"", records.raw[: count.value * _INPUT_RECORD.size]
        for kind, down, times, character in _INPUT_RECORD.iter_unpack(read):
            if kind == _WINDOW_BUFFER_SIZE_EVENT:
                self._queue.append("ctrl-l")
            elif kind == _KEY_EVENT and down and any(character):
                typed += character * max(times, 1)
        if text := self._characters.decode(typed):
            self._received(text.encode())
        return True
