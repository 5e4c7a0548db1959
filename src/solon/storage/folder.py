"""The player's data folder, and what to do when it or a file in it is out of order."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from solon.engine.text import BadFile, NewerFile
from solon.storage import files

T = TypeVar("T")


def data_folder() -> str:
    if home := os.environ.get("SOLON_HOME"):
        return os.path.abspath(os.path.expanduser(home))
    from platformdirs import user_data_dir  # On use: it is the slowest import of a start.

    # Players' games are already there. Left alone, platformdirs would follow XDG_DATA_HOME on
    # macOS too, and on Windows would ask the system and not LOCALAPPDATA.
    changes = {"XDG_DATA_HOME": ""} if sys.platform == "darwin" else {}
    changes["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = os.environ.get("LOCALAPPDATA", "")
    before = {name: os.environ[name] for name in changes if name in os.environ}
    os.environ.update(changes)
    try:
        return user_data_dir("solon", appauthor=False)
    finally:
        for name in changes:
            os.environ.pop(name, None)
        os.environ.update(before)


def left_behind(root: str) -> list[str]:
    """The Microsoft Store's Python redirects the usual folder to one of that Python's version."""
    from glob import escape, glob

    packages = os.path.join(escape(os.environ.get("LOCALAPPDATA", "")), "Packages")
    inside = os.path.join("PythonSoftwareFoundation.Python.*", "LocalCache", "Local", "solon")
    found = glob(os.path.join(packages, inside)) if "LOCALAPPDATA" in os.environ else []
    return sorted(path for path in found if os.path.realpath(path) != os.path.realpath(root))


def _is_missing(path: str) -> bool:
    try:
        os.stat(path)
    except OSError as error:
        return isinstance(error, (FileNotFoundError, NotADirectoryError))
    return False


class Folder:
    """Trouble here never stops play. It becomes a line for the player to see."""

    def __init__(self, root: str | None = None) -> None:
        self.root = root or data_folder()
        self.notices: list[str] = []
        """Each to be shown once."""
        self.trouble = ""
        """Why something is not saved, for as long as that is so."""
        self._unwritten: dict[str, Callable[[], None]] = {}
        self._told: set[str] = set()
        self._stuck: set[str] = set()
        self.newer: set[str] = set()
        """The files that need a later release. They are neither moved nor written."""

    def path(self, *names: str) -> str:
        return os.path.join(self.root, *names)

    def has_stored(self, path: str) -> bool:
        """Whether a file is among the games that Solon has stored here."""
        found = os.path.realpath(path)
        kinds = ("saves", "finished", "aside", "real")
        return any(found.startswith(os.path.realpath(self.path(kind)) + os.sep) for kind in kinds)

    def names(self, *folder: str) -> list[str]:
        try:
            return os.listdir(self.path(*folder))
        except OSError:
            return []

    def load(
        self, path: str, parse: Callable[[str], T], read: Callable[[str], str] = files.read_own
    ) -> T | None:
        """A file's contents. None if it is missing, newer, or damaged and so set aside.

        Raises OSError if it is there but cannot be read just now, which is no fault of the file's.
        """
        for tries_left in (1, 0):
            try:
                return parse(read(path))
            except files.Unreadable as error:
                if _is_missing(path):
                    break
                if not tries_left:
                    self.tell_once(f"Cannot read {self.name(path)} just now: {error}")
                    raise OSError(errno.EIO, str(error)) from None
            except BadFile as error:
                self.refuse(path, error)
                break
        return None

    def glance(self, path: str, parse: Callable[[str], T]) -> T | None:
        """As `load`, for one who will not write. What cannot be read just now is None too."""
        with suppress(OSError):
            return self.load(path, parse)
        return None

    def name(self, path: str) -> str:
        return os.path.relpath(path, self.root)

    def tell_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def refuse(self, path: str, error: BadFile) -> None:
        if isinstance(error, NewerFile):
            self.newer.add(path)
            self.tell_once(f"Cannot use {self.name(path)}: {error}. It is left as it is")
        else:
            self.set_aside(path, error)

    def set_aside(self, path: str, cause: object) -> None:
        """Under a name that tells where it came from."""
        aside = files.unused(self.path("aside", self.name(path).replace(os.sep, "-")))
        try:
            files.make_folder(self.path("aside"))
            files.rename(path, aside)
            self._stuck.discard(path)
            fate = f"It is kept as {aside}"
        except OSError:
            self._stuck.add(path)
            fate = "It is left as it is"
        self.tell_once(f"Cannot use {self.name(path)}: {cause}. {fate}")

    def write(self, path: str, text: str) -> None:
        if path in self.newer:
            return
        if path in self._stuck:
            raise OSError(errno.EEXIST, "a damaged file is in the way")
        files.make_folder(os.path.dirname(path))
        files.write(path, text)

    def attempt(self, path: str, write: Callable[[], None]) -> None:
        """Write now, or else at a later `retry`. A newer write to a path takes an older's place."""
        self._unwritten[path] = write
        self.retry()

    def retry(self) -> None:
        trouble = ""
        for path, write in list(self._unwritten.items()):
            try:
                write()
                del self._unwritten[path]
            except OSError as error:
                trouble = error.strerror or str(error)
        if trouble and not self.trouble:
            self.notices.append(f"Cannot save ({trouble}), but you can play on")
        self.trouble = trouble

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
