"""The Windows console in virtual-terminal mode, where it sends and takes what an xterm would."""

from __future__ import annotations

import codecs
import ctypes
import msvcrt
import signal
import struct
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from ctypes import wintypes

from solon.ui.terminal.stream import MOUSE, PASTE, Stream

assert sys.platform == "win32"

_KERNEL = ctypes.WinDLL("kernel32")

# The names are those of the console's documentation.
_WINDOW_INPUT, _MOUSE_INPUT, _EXTENDED_FLAGS, _VIRTUAL_TERMINAL_INPUT = 0x8, 0x10, 0x80, 0x200
_PROCESSED_OUTPUT, _VIRTUAL_TERMINAL_PROCESSING = 0x1, 0x4
_KEY_EVENT, _WINDOW_BUFFER_SIZE_EVENT = 1, 4
_INFINITE, _WAIT_TIMEOUT = 0xFFFFFFFF, 0x102
_INPUT_RECORD = struct.Struct("<HxxiHxxxx2sxxxx")
"""Its kind, and for a key: whether it went down, how often, and its character in UTF-16."""


def _handle(descriptor: int) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))


@contextmanager
def modes_kept() -> Iterator[None]:
    with ExitStack() as restore:
        for handle, before in ((_handle(descriptor), wintypes.DWORD()) for descriptor in (0, 1)):
            if _KERNEL.GetConsoleMode(handle, ctypes.byref(before)):
                restore.callback(_KERNEL.SetConsoleMode, handle, before)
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
            sys.stdout.buffer.write(data)  # Which takes UTF-8, whatever the code page.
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
        wait = wintypes.DWORD(_INFINITE if seconds is None else round(seconds * 1000))
        if _KERNEL.WaitForSingleObject(_handle(0), wait) == _WAIT_TIMEOUT:
            return False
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
