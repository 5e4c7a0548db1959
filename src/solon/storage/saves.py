"""Unfinished games. Each has a file of its own, locked by the copy of Solon that is playing it."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import suppress

from solon.games import Game
from solon.record import Record, parse
from solon.session import Session
from solon.storage import files
from solon.storage.folder import Folder
from solon.storage.history import History
from solon.text import BadFile


class Save:
    """The file of one game. No file exists until `keep` has something to write."""

    def __init__(self, folder: Folder, game: Game, name: str = "") -> None:
        self._folder, self._game = folder, game
        self.path = folder.path("saves", name or f"{game.game}-{os.urandom(6).hex()}.solon")
        self._lock = files.Lock(self.path + ".lock")
        self._kept: tuple[int, bool] | None = None
        """How many steps the file is known to hold, and whether it says "assisted"."""

    def keep(self, record: Record) -> None:
        """To be called after every change to the game."""
        before, self._kept = self._kept, None
        with self._folder.attempt():
            if not record.steps:
                if os.path.exists(self.path):
                    os.remove(self.path)
                return
            one_more = before == (len(record.steps) - 1, record.assisted)
            if not (one_more and files.append(self.path, record.steps[-1] + "\n")):
                self._write(record)
            self._kept = (len(record.steps), record.assisted)

    def finish(self, record: Record, outcome: str) -> None:
        """Count the game. If this is cut short, the next look at the saves completes it."""
        with self._folder.attempt():
            self._write(record._replace(result=outcome, ended=time.strftime("%Y-%m-%d %H:%M")))
            self._count()
        self.release()

    def release(self) -> None:
        self._lock.release()
        if not os.path.exists(self.path):  # The name is never used again, so this is no race.
            with suppress(OSError):
                os.remove(self._lock.path)

    def _write(self, record: Record) -> None:
        if self._lock.acquire():
            self._folder.write(self.path, record.text())

    def _count(self) -> None:
        History(self._folder, self._game).add(self.path)

    def _claim(self) -> Record | None:
        """Lock the game and read it, unless it is in use, unusable or over."""
        with suppress(OSError):  # In a read-only folder there is nothing to guard.
            if not self._lock.acquire():
                return None
        record = self._folder.load(self.path, self._parse)
        if record and record.result:
            with self._folder.attempt():
                self._count()
            return None
        return record

    def _parse(self, text: str) -> Record:
        record = parse(text)
        if type(record.opening) is not self._game:
            raise BadFile(f"it is not a game of {self._game.TITLE}")
        return record


def _unfinished(folder: Folder, game: Game) -> Iterator[tuple[Save, Record]]:
    """Claim each game that is waiting, the one played last first."""

    def written(save: Save) -> int:
        try:
            return os.stat(save.path).st_mtime_ns
        except OSError:
            return 0

    names = folder.names("saves")
    saves = [Save(folder, game, n) for n in names if n.startswith(game.game) and n[-6:] == ".solon"]
    for save in sorted(saves, key=written, reverse=True):
        if record := save._claim():
            yield save, record
        else:
            save.release()


def settle(folder: Folder, game: Game) -> bool:
    """Count games that ended in a copy of Solon which then died. True if a game is waiting."""
    waiting = False
    for save, _ in _unfinished(folder, game):
        save.release()
        waiting = True
    return waiting


def resume(folder: Folder, game: Game) -> tuple[Session, Save] | None:
    for save, record in _unfinished(folder, game):
        try:
            return Session(record), save
        except BadFile as error:
            folder.set_aside(save.path, error)
            save.release()
    return None
