"""The Windows console, against a stand-in that behaves as Microsoft documents it."""

import ctypes
import runpy
import sys
from types import SimpleNamespace

import pytest

from positions import ROOT
from solon.ui.kit.events import TICK
from solon.ui.terminal import stream  # noqa: F401  (Loaded before the platform is changed.)

EXTENDED, QUICK_EDIT, TIMEOUT = 0x80, 0x40, 0x102


class Kernel:
    """Quick Edit is read and set only along with the extended flag."""

    def __init__(self):
        self.modes, self.quick_edit, self.waits = {0: 0x7, 1: 0x3}, True, []
        self.during_a_wait = lambda: None

    def GetConsoleMode(self, handle, mode):
        own = self.modes[handle.value or 0]
        mode._obj.value = own | (QUICK_EDIT if self.quick_edit and own & EXTENDED else 0)
        return 1

    def SetConsoleMode(self, handle, mode):
        mode = getattr(mode, "value", mode)
        self.modes[handle.value or 0] = mode & ~QUICK_EDIT
        self.quick_edit = bool(mode & QUICK_EDIT) if mode & EXTENDED else self.quick_edit
        return 1

    def WaitForSingleObject(self, _, milliseconds):
        self.waits.append(getattr(milliseconds, "value", milliseconds))
        self.during_a_wait()
        return TIMEOUT


@pytest.fixture
def windows(monkeypatch):
    kernel = Kernel()
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=int))
        patch.setattr(ctypes, "WinDLL", lambda _: kernel, raising=False)
        patch.setattr(sys, "platform", "win32")
        names = runpy.run_path(str(ROOT / "src" / "solon" / "ui" / "terminal" / "console.py"))
    return SimpleNamespace(kernel=kernel, console=names["Console"](None, {}, True, False), **names)


def test_a_short_write_is_followed_by_the_rest(windows, monkeypatch):
    parts = []
    raw = SimpleNamespace(write=lambda data: parts.append(data[:7]) or len(data[:7]), flush=int)
    monkeypatch.setattr(sys, "stdout", SimpleNamespace(buffer=raw))
    windows.console.send(frame := bytes(range(100)))
    assert b"".join(parts) == frame


def test_ctrl_break_needs_no_key_after_it(windows):
    windows.kernel.during_a_wait = lambda: windows.console._queue.append("ctrl-c")
    assert windows.console.read(None) == "ctrl-c" and windows.kernel.waits == [200]


def test_a_wait_still_lasts_its_time(windows):
    assert windows.console.read(0.5) == TICK and sum(windows.kernel.waits) == 500


@pytest.mark.parametrize(("mode", "quick_edit"), [(0x7, True), (0x87, True), (0x87, False)])
def test_quick_edit_is_put_back(windows, mode, quick_edit):
    kernel = windows.kernel
    kernel.modes[0], kernel.quick_edit = mode, quick_edit
    with windows.raw():
        assert not kernel.quick_edit
    assert (kernel.modes, kernel.quick_edit) == ({0: mode, 1: 0x3}, quick_edit)
