"""Unfinished games. Each has a file of its own, locked by the copy of Solon that is playing it."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import suppress

from solon.engine.game import Game
from solon.engine.record import Notes, Record, parse, step_text
from solon.engine.session import Session
from solon.engine.text import BadFile, decode
from solon.games import GAMES
from solon.storage import files
from solon.storage.folder import Folder
from solon.storage.history import History

ID_LENGTH = 12


class Save:
    """The file of one game. No file exists until `keep` has a game that has been played."""

    def __init__(self, folder: Folder, game: Game, game_id: str = "") -> None:
        self._folder, self._game = folder, game
        self.id = game_id or os.urandom(ID_LENGTH // 2).hex()
        self.path = folder.path("saves", f"{game.name}-{self.id}.solon")
        self.copies: list[str] = []
        """The files that were found for this game. Syncing can make more than one."""
        self._lock = files.Lock(self.path + ".lock")
        self._stamp: files.Stamp | None = None
        self._kept: tuple[int, Notes] | None = None
        """The number of steps and the notes that the file was last given."""

    def keep(self, record: Record) -> None:
        """To be called after every change to the game, and on leaving it."""
        if record.notes.played:
            self._folder.attempt(self.path, lambda: self._update(record))

    def finish(self, record: Record) -> None:
        """Count a game that has a result. If this is cut short, a later look completes it."""
        ended = record.notes.ended or time.strftime("%Y-%m-%d %H:%M")
        record = record._replace(notes=record.notes._replace(ended=ended, id=self.id))

        def count() -> None:
            self._write(record)
            History(self._folder, self._game).add(self.path)
            self.release()

        self._folder.attempt(self.path, count)

    def claim(self, wanted: Callable[[Record], bool] = lambda _: True) -> Session | None:
        """Lock the game and take it up, unless it is in use, unusable, over or not wanted."""
        if not self._try_lock():
            return None
        with suppress(OSError):
            if (record := self._best_copy()) and wanted(record) and (session := self._open(record)):
                if not (record.notes.result or session.position.won):
                    return session
                result = record.notes.result or "win"
                self.finish(record._replace(notes=record.notes._replace(result=result)))
                return None
        self.release()
        return None

    def is_waiting(self) -> bool:
        """A quick look, which replays nothing."""
        if not self._try_lock():
            return False
        if self.header("result") or self._is_counted():
            self.claim(lambda record: bool(record.notes.result))
            return False
        self.release()
        return True

    def header(self, name: str) -> str:
        """A header's value, if a file has it as Solon writes it."""
        for path in self.copies:
            with suppress(BadFile):
                if value := files.read(path).partition(f"\n{name}: ".encode())[2]:
                    return value.partition(b"\n")[0].decode(errors="replace").strip()
        return ""

    def release(self) -> None:
        self._lock.release()
        if not os.path.exists(self.path):  # The name is never used again, so this is no race.
            with suppress(OSError):
                files.remove(self._lock.path)

    def _try_lock(self) -> bool:
        try:
            return self._lock.acquire()
        except OSError:
            return True  # In a read-only folder there is nothing to guard.

    def _is_counted(self) -> bool:
        return History(self._folder, self._game).sums.has_counted(self.id)

    def _best_copy(self) -> Record | None:
        """Read the copy that has got furthest, give it the proper name, and set the rest aside."""
        read = ((path, self._folder.load(path, self._parse)) for path in self.copies)
        records = {path: record for path, record in read if record}
        if not records:
            return None
        best = max(records, key=lambda p: (records[p].notes.result, len(records[p].lines), -len(p)))
        counted = self._is_counted()
        for path in records:
            if counted or path != best:
                fate = "has been counted" if counted else "is kept"
                self._folder.set_aside(path, f"it is a second copy of a game that {fate}")
        if counted:
            return None
        if best != self.path:
            files.rename(best, self.path)
        self.copies, self._stamp = [self.path], files.stamp(self.path)
        return records[best]

    def _parse(self, text: str) -> Record:
        record = parse(text, GAMES)
        if record.rules.game != self._game:
            raise BadFile(f"it is not a game of {self._game.title}")
        return record

    def _open(self, record: Record) -> Session | None:
        try:
            return Session(record)
        except BadFile as error:
            self._folder.set_aside(self.path, error)
            return None

    def _update(self, record: Record) -> None:
        steps, notes = len(record.steps), record.notes
        kept, self._kept = self._kept, None
        added = None
        if kept and files.stamp(self.path) == self._stamp:
            old_steps, old_notes = kept
            if steps - old_steps in (0, 1) and old_notes._replace(time=notes.time) == notes:
                added = step_text(record.steps[-1]) + "\n" if steps > old_steps else ""
                added += f"time: {notes.time}\n" if notes.time != old_notes.time else ""
        if added is None or (added and not files.append(self.path, added)):
            self._write(record)
        self._kept, self._stamp = (steps, notes), files.stamp(self.path)

    def _write(self, record: Record) -> None:
        if not self._lock.acquire():
            return
        if files.stamp(self.path) not in (None, self._stamp):
            with suppress(BadFile):
                if len(parse(decode(files.read(self.path)), GAMES).lines) > len(record.moves):
                    self._folder.set_aside(self.path, "the same game was played on elsewhere")
        self._folder.write(self.path, record.text())
        self._stamp = files.stamp(self.path)


def unfinished(folder: Folder, game: Game) -> list[Save]:
    """The saves of a game, the one played last first."""
    saves: dict[str, Save] = {}
    for name in folder.names("saves"):
        owner, _, rest = name.partition("-")
        if owner == game.name and name.endswith(".solon"):
            game_id = rest.removesuffix(".solon")
            if not game_id[:ID_LENGTH].strip("0123456789abcdef"):
                game_id = game_id[:ID_LENGTH]  # What follows marks a copy.
            save = saves.setdefault(game_id, Save(folder, game, game_id))
            save.copies.append(folder.path("saves", name))

    def written(save: Save) -> files.Stamp:
        return max(files.stamp(path) or (0, 0, 0) for path in save.copies)

    return sorted(saves.values(), key=written, reverse=True)


def settle(folder: Folder, game: Game) -> None:
    """Count the games that ended in a copy of Solon which then died."""
    for save in unfinished(folder, game):
        if save.claim():
            save.release()
