"""Reading, replacing and locking single files, the same on every platform."""

from __future__ import annotations

import errno
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from solon.old.text import BadFile

SIZE_LIMIT = 1_000_000
SECTOR = 512

T = TypeVar("T")

if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError:
            return False
        return True
else:
    import fcntl

    def _try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            # Some network file systems have no locks. Saving unguarded beats not saving.
            return error.errno not in (errno.EAGAIN, errno.EACCES)
        return True


def read(path: str) -> bytes:
    """A file's bytes, or standard input's for "-". Raises BadFile."""
    try:
        with _patiently(
            lambda: open(0 if path == "-" else path, "rb", closefd=path != "-")
        ) as file:
            data = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise BadFile(error.strerror) from None
    if len(data) > SIZE_LIMIT:
        raise BadFile("the file is larger than the limit of 1 MB")
    return data


def write(path: str, text: str) -> None:
    """Replace a file, so that it is whole at every moment. The caller holds its lock."""
    draft = path + ".tmp"
    try:
        with open(draft, "wb") as file:
            file.write(text.encode())
        rename(draft, path)
    except OSError:
        with suppress(OSError):
            os.remove(draft)
        raise


def append(path: str, text: str) -> bool:
    """Add to a file if that can be done atomically, which is many times quicker than `write`.

    A write that stays within one sector is cut short neither by a signal nor by a full disk.
    """
    data = text.encode()
    with suppress(OSError), open(path, "r+b", buffering=0) as file:
        used = file.seek(0, os.SEEK_END) % SECTOR
        return 0 < used <= SECTOR - len(data) and file.write(data) == len(data)
    return False


def create(path: str, text: str) -> str:
    """Write a new file, numbering its name if that is taken. Returns the path used."""
    path = unused(path)
    with open(path, "xb") as file:
        file.write(text.encode())
    return path


def unused(path: str) -> str:
    stem, extension = os.path.splitext(path)
    copy = 1
    while os.path.lexists(path):
        copy += 1
        path = f"{stem}-{copy}{extension}"
    return path


def rename(source: str, target: str) -> None:
    _patiently(lambda: os.replace(source, target))


def _patiently(action: Callable[[], T]) -> T:
    """Windows refuses a file while another program, such as a virus scanner, is at it."""
    for _ in range(20 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return action()
        time.sleep(0.01)
    return action()


class Lock:
    """Keeps other copies of Solon out. The system lets go of it when a process dies."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._descriptor: int | None = None

    def acquire(self, seconds: float = 0) -> bool:
        """False if another process holds the lock. OSError if the lock file cannot be made."""
        if self._descriptor is not None:
            return True
        os.makedirs(os.path.dirname(self.path), exist_ok=True)
        descriptor = os.open(self.path, os.O_RDWR | os.O_CREAT, 0o666)
        deadline = time.monotonic() + seconds
        while not _try_lock(descriptor):
            if time.monotonic() >= deadline:
                os.close(descriptor)
                return False
            time.sleep(0.005)
        self._descriptor = descriptor
        return True

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
