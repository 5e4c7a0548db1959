"""A lock that cannot be had never costs a game in silence."""

import errno
import io
import runpy
import sys
from types import SimpleNamespace

import pytest

from solon.cli import main
from solon.storage import files


@pytest.mark.parametrize(("number", "is_free"), [(errno.EACCES, False), (errno.EINVAL, True)])
def test_on_windows_only_one_error_means_that_a_lock_is_held(monkeypatch, number, is_free):
    def locking(*_):
        raise OSError(number, "no")

    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_NBLCK=2))
        patch.setattr(sys, "platform", "win32")
        try_lock = runpy.run_path(files.__file__)["_try_lock"]
    assert try_lock(0) == is_free


def test_a_game_that_was_not_written_is_not_said_to_be_kept(home, monkeypatch, capfd):
    monkeypatch.setattr(files, "_try_lock", lambda _: False)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"draw\nquit\n")))
    main(["golf", "--plain"])
    said = capfd.readouterr().out
    assert "Not saved: another copy" in said and "is kept" not in said
