"""Reading, replacing and locking single files, the same on every platform."""

import errno
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from solon.engine.text import BadFile

SIZE_LIMIT = 1_000_000
SECTOR = 512

T = TypeVar("T")

if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:
            return error.errno != errno.EACCES  # Any other is from a folder that has no locks.
        return True

    def _unlock(descriptor: int) -> None:
        # Closing alone lets go only when the system gets round to it.
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)
else:
    import fcntl

    def _try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            # Some network file systems have no locks. Saving unguarded beats not saving.
            return error.errno not in (errno.EAGAIN, errno.EACCES)
        return True

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


class Unreadable(BadFile):
    """The system would not hand a file over. That says nothing of the file, and may pass."""


Stamp = tuple[int, int, int]
"""Changes whenever a file is written or replaced."""


def stamp(path: str) -> Stamp | None:
    try:
        found = os.stat(path)
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size, found.st_ino


def make_folder(path: str) -> None:
    """With its parents, each for the user alone, as XDG asks.

    On Windows that mode would lock the user out of a folder that was made as administrator.
    """
    if not os.path.isdir(path):
        if (parent := os.path.dirname(path)) != path:
            make_folder(parent)
        with suppress(FileExistsError):
            os.mkdir(path, 0o777 if sys.platform == "win32" else 0o700)


def read(path: str, limit: int = SIZE_LIMIT) -> bytes:
    """A file's bytes, or standard input's for "-". Raises BadFile."""
    try:
        source = 0 if path == "-" else path
        with _patiently(lambda: open(source, "rb", closefd=source != 0)) as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Unreadable(error.strerror) from None
    if len(data) > limit:
        size = f"{limit // 10**6} MB" if limit >= 10**6 else f"{limit // 1000} kB"
        raise BadFile(f"the file is larger than the limit of {size}")
    return data


def read_own(path: str) -> str:
    """A file that Solon has written. Raises BadFile."""
    return read(path).decode("utf-8-sig", "replace")


def write(path: str, text: str) -> None:
    """Replace a file, so that it is whole at every moment. The caller holds its lock."""
    draft = path + ".tmp"
    try:
        with open(draft, "wb") as file:
            file.write(text.encode())
            file.flush()
            # Or a power cut could keep the rename and lose the contents.
            _sync(file.fileno())
        rename(draft, path)
    except OSError:
        with suppress(OSError):
            remove(draft)
        raise


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # Where fsync leaves the drive free to reorder its writes.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Not every file system can.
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


def remove(path: str) -> None:
    _patiently(lambda: os.remove(path))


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
        make_folder(os.path.dirname(self.path))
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
            with suppress(OSError):
                _unlock(self._descriptor)
            os.close(self._descriptor)
            self._descriptor = None
