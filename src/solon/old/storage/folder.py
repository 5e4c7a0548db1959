"""The player's data folder, and what to do when it or a file in it is out of order."""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from solon.old.storage import files
from solon.old.text import BadFile, decode

T = TypeVar("T")


def default_path() -> str:
    # These are the folders that `platformdirs` gives. Importing it would double start-up time.
    if home := os.environ.get("SOLON_HOME"):
        return os.path.abspath(os.path.expanduser(home))
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or os.path.expanduser(r"~\AppData\Local")
    elif sys.platform == "darwin":
        base = os.path.expanduser("~/Library/Application Support")
    elif not os.path.isabs(base := os.environ.get("XDG_DATA_HOME", "")):
        base = os.path.expanduser("~/.local/share")
    return os.path.join(base, "solon")


class Folder:
    """Trouble here never stops play. It becomes a line in `notices`, for the player to see."""

    def __init__(self, root: str | None = None) -> None:
        self.root = root or default_path()
        self.notices: list[str] = []
        self._write_failed = False
        self._stuck: set[str] = set()

    def path(self, *names: str) -> str:
        return os.path.join(self.root, *names)

    def names(self, *folder: str) -> list[str]:
        try:
            return os.listdir(self.path(*folder))
        except OSError:
            return []

    def load(self, path: str, parse: Callable[[str], T]) -> T | None:
        """A file's contents. None if it is missing, or is unusable and has been set aside."""
        try:
            return parse(decode(files.read(path)))
        except BadFile as error:
            if os.path.exists(path):
                self.set_aside(path, error)
            return None

    def set_aside(self, path: str, error: BadFile) -> None:
        if path in self._stuck:
            return
        name = os.path.relpath(path, self.root)
        aside = files.unused(self.path("aside", name.replace(os.sep, "-")))
        try:
            os.makedirs(self.path("aside"), exist_ok=True)
            files.rename(path, aside)
            fate = f"It is kept as {aside}"
        except OSError:
            self._stuck.add(path)
            fate = "It is left as it is"
        self.notices.append(f"Cannot use {name}: {error}. {fate}")

    def write(self, path: str, text: str) -> None:
        if path in self._stuck:
            raise OSError(errno.EEXIST, "a damaged file is in the way")
        os.makedirs(os.path.dirname(path), exist_ok=True)
        files.write(path, text)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Turn a failure to write into a notice, the first time."""
        try:
            yield
        except OSError as error:
            if not self._write_failed:
                self.notices.append(f"Cannot save ({error.strerror}), but you can play on")
            self._write_failed = True

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Keep other copies of Solon away from the files that all of them share."""
        lock = files.Lock(self.path("lock"))
        if not lock.acquire(seconds=2):
            raise OSError(errno.EBUSY, "another copy of Solon is holding the data folder")
        try:
            yield
        finally:
            lock.release()
