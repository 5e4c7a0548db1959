"""Unfinished games. Each has a file of its own, locked by the copy of Solon that is playing it."""

import errno
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from solon.engine import real
from solon.engine.game import Game
from solon.engine.move import Step
from solon.engine.record import LATEST_FORMAT, Notes, Record, step_text
from solon.engine.session import Session
from solon.engine.text import BadFile, NewerFile, format_version, meaningful_lines
from solon.games import catalogue
from solon.storage import days, files
from solon.storage.folder import Folder
from solon.storage.history import History, read_stored

ID_LENGTH = 12
REAL = "real"
"""The folder of the finished games that were played with real cards."""


def read_save(text: str, game: Game) -> Record:
    record = read_stored(_without_torn_end(text), game)
    if record.rules.game != game:
        raise BadFile(f"it is not a game of {game.title}")
    return record


def _without_torn_end(text: str) -> str:
    """A power cut can leave NULs where the last moves were, and half a word before them."""
    head, start, moves = text.partition("\nmoves:\n")
    moves, torn, _ = moves.partition("\0")
    if not torn:
        return text
    lines, _, last = moves.rpartition("\n")
    return f"{head}{start}{lines}\n{'' if ':' in last else last.rpartition(' ')[0]}\n"


def id_in(name: str, game: Game) -> str:
    """Of a save's file, whose name is GAME-ID.solon, or a little longer if it is a copy."""
    rest = name.removeprefix(f"{game.key}-").removesuffix(".solon")
    return rest if rest[:ID_LENGTH].strip("0123456789abcdef") else rest[:ID_LENGTH]


class Save:
    """The file of one game. No file exists until `keep` has a game that has been played."""

    def __init__(self, folder: Folder, game: Game, game_id: str = "") -> None:
        self._folder, self._game = folder, game
        self.id = game_id or os.urandom(ID_LENGTH // 2).hex()
        self.path = folder.path("saves", f"{game.key}-{self.id}.solon")
        self.copies: list[str] = []
        """The files that were found for this game. Syncing can make more than one."""
        self._lock = files.Lock(self.path + ".lock")
        self._stamp: files.Stamp | None = None
        self._steps: list[Step] = []
        self._cards: object = None
        self._notes: Notes | None = None
        """What the file was last given. No notes, if it must be written anew."""

    def keep(self, record: Record) -> None:
        """To be called after every change to the game, and on leaving it."""
        if record.notes.played:
            self._folder.attempt(self.path, lambda: self._update(record))

    def finish(self, record: Record) -> None:
        """Count a game that has a result. If this is cut short, a later look completes it."""
        ended = record.notes.ended or days.now()
        record = record._replace(notes=record.notes._replace(ended=ended, id=self.id))

        def count() -> None:
            self._write(record)
            if record.real:  # It counts in no statistics, but is kept to be reviewed.
                files.make_folder(self._folder.path(REAL))
                kept = self._folder.path(REAL, os.path.basename(self.path))
                files.rename(self.path, files.unused(kept))
            else:
                History(self._folder, self._game).add(self.path)
            self.release()

        self._folder.attempt(self.path, count)

    def claim(self, wanted: Callable[[Record], bool] = lambda _: True) -> Session | None:
        """Lock the game and take it up, unless it is in use, unusable, over or not wanted."""
        if not self._try_lock():
            return None
        with suppress(OSError):
            if (record := self._best_copy()) and wanted(record) and (session := self._open(record)):
                is_won = session.position.won and not real.shows_unknown(session.position)
                if not (record.notes.result or is_won):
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
        return not all(map(_is_newer, self.copies))

    def glance(self) -> Record | None:
        """The game as its file has it, with no lock and no move checked. None if it is unusable."""
        with suppress(BadFile):
            return read_save(files.read_own(self.copies[0]), self._game)
        return None

    def written(self) -> files.Stamp:
        return max(files.stamp(path) or (0, 0, 0) for path in self.copies or [self.path])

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
        if not records or self._folder.newer.intersection(self.copies):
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
        self._steps = list(records[best].steps)
        return records[best]

    def _parse(self, text: str) -> Record:
        record = read_save(text, self._game)
        if _without_torn_end(text) != text:
            cause = f"A saved game of {self._game.title} was cut short, as by a power cut"
            self._folder.tell_once(f"{cause}. Its last moves may be missing")
        return record

    def _open(self, record: Record) -> Session | None:
        try:
            return real.checked(record)
        except BadFile as error:
            newer = NewerFile("it has a header and a move that need a newer Solon")
            self._folder.refuse(self.path, newer if record.notes.unknown else error)
            return None

    def _update(self, record: Record) -> None:
        steps, notes = list(record.steps), record.notes
        old, self._notes = self._notes, None
        added, more = None, len(steps) - len(self._steps)
        only_grew = more in (0, 1) and old == notes._replace(time=old.time if old else 0)
        cards = record.start, record.cards, record.hands  # At a real table, these grow too.
        if old and only_grew and cards == self._cards and files.stamp(self.path) == self._stamp:
            added = step_text(steps[-1]) + "\n" if more else ""
            added += f"time: {notes.time}\n" if notes.time != old.time else ""
        if added is None or (added and not files.append(self.path, added)):
            self._write(record)
        self._steps, self._notes, self._stamp = steps, notes, files.stamp(self.path)
        self._cards = cards

    def _write(self, record: Record) -> None:
        if not self._lock.acquire():
            raise OSError(errno.EACCES, "another copy of Solon has this game")
        if files.stamp(self.path) not in (None, self._stamp) and not self._is_behind(record):
            files.rename(self.path, files.unused(self.path))
            notice = "This game was also played elsewhere. The longer one will resume"
            self._folder.tell_once(notice)
        self._folder.write(self.path, record.text())
        self._stamp = files.stamp(self.path)

    def _is_behind(self, record: Record) -> bool:
        """Whether what syncing has put in the file's place is only an earlier state of the game."""
        with suppress(BadFile):
            theirs = read_save(files.read_own(self.path), self._game).steps
            return theirs in (self._steps[: len(theirs)], record.steps[: len(theirs)])
        return False


def _is_newer(path: str) -> bool:
    try:
        for _, line in islice(meaningful_lines(files.read_own(path)), 1):
            format_version(line, "solon", LATEST_FORMAT)
    except BadFile as error:
        return isinstance(error, NewerFile)
    return False


def unfinished(folder: Folder, game: Game) -> list[Save]:
    """The saves of a game, the one played last first."""
    saves: dict[str, Save] = {}
    start = f"{game.key}-"
    longer = tuple(f"{other}-" for other in catalogue.NAMES if other.startswith(start))
    for name in folder.names("saves"):
        if name.startswith(start) and name.endswith(".solon") and not name.startswith(longer):
            save = saves.setdefault(game_id := id_in(name, game), Save(folder, game, game_id))
            save.copies.append(folder.path("saves", name))
    return sorted(saves.values(), key=Save.written, reverse=True)


def waiting(folder: Folder, game: Game, most: int) -> int:
    """How many saves could be resumed, counted no further than `most`."""
    return len(list(islice(filter(Save.is_waiting, unfinished(folder, game)), most)))


def settle(folder: Folder, game: Game, thorough: bool = True) -> None:
    """Count the games that ended in a copy of Solon which then died.

    One that died between the winning move and the result is found only by playing every save.
    """
    for save in unfinished(folder, game):
        if (thorough or save.header("result")) and save.claim():
            save.release()
