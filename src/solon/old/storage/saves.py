"""Unfinished games. Each has a file of its own, locked by the copy of Solon that is playing it."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import suppress

from solon.old.games import Game
from solon.old.record import Record, parse
from solon.old.session import Session
from solon.old.storage import files
from solon.old.storage.folder import Folder
from solon.old.storage.history import History
from solon.old.text import BadFile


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
        ended = record.ended or time.strftime("%Y-%m-%d %H:%M")
        with self._folder.attempt():
            self._write(record._replace(result=outcome, ended=ended))
            History(self._folder, self._game).add(self.path)
        self.release()

    def claim(self) -> Session | None:
        """Lock the game and take it up, unless it is in use, unusable or over."""
        with suppress(OSError):  # In a read-only folder there is nothing to guard.
            if not self._lock.acquire():
                return None
        if found := self._folder.load(self.path, self._read):
            record, session = found
            if not (record.result or session.position.won):
                return session
            self.finish(record, session.position.outcome)
        self.release()
        return None

    def release(self) -> None:
        self._lock.release()
        if not os.path.exists(self.path):  # The name is never used again, so this is no race.
            with suppress(OSError):
                os.remove(self._lock.path)

    def _write(self, record: Record) -> None:
        if self._lock.acquire():
            self._folder.write(self.path, record.text())

    def _read(self, text: str) -> tuple[Record, Session]:
        record = parse(text)
        if type(record.opening) is not self._game:
            raise BadFile(f"it is not a game of {self._game.TITLE}")
        return record, Session(record)


def unfinished(folder: Folder, game: Game) -> Iterator[tuple[Session, Save]]:
    """Claim each game that is waiting, the one played last first."""

    def written(save: Save) -> int:
        try:
            return os.stat(save.path).st_mtime_ns
        except OSError:
            return 0

    names = (name for name in folder.names("saves") if name.endswith(".solon"))
    saves = [Save(folder, game, name) for name in names if name.startswith(game.game)]
    for save in sorted(saves, key=written, reverse=True):
        if session := save.claim():
            yield session, save


def settle(folder: Folder, game: Game) -> bool:
    """Count games that ended in a copy of Solon which then died. True if a game is waiting."""
    waiting = False
    for _, save in unfinished(folder, game):
        save.release()
        waiting = True
    return waiting
