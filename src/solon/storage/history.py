"""Finished games, and the lifetime figures that sum them up.

A game is counted by one rename, from its save to the next number in `finished/GAME/`, so it can
be counted neither twice nor by half. The statistics file says which of those files it has added
up. So start-up reads that file alone, and a game that arrives late still counts.
"""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from solon.engine.game import Game
from solon.engine.record import Record, parse
from solon.engine.text import (
    BadFile,
    decode,
)
from solon.games import GAMES
from solon.storage import files
from solon.storage.figures import Sums
from solon.storage.folder import Folder

MOST_GAMES = 2_000_000


def _key(name: str) -> str:
    """What the statistics file calls a finished game's file: its number, if that is its name."""
    if name == f"{_number(name):06}.solon":
        return str(_number(name))
    from hashlib import sha256  # Slow to load, and seldom needed.

    return "x" + sha256(name.encode(errors="replace")).hexdigest()[:12]


def _number(name: str) -> int:
    """That a file's name starts with."""
    return int("0" + name[: len(name) - len(name.lstrip("0123456789"))])


def _unpacked(words: list[str]) -> set[str]:
    """Keys, with each range such as 1-39 written out."""
    keys: set[str] = set()
    for word in words:
        first, _, last = word.partition("-")
        if first.isdecimal() and last.isdecimal() and len(word) < 30:
            keys.update(map(str, range(int(first), min(int(last), MOST_GAMES) + 1)))
        else:
            keys.add(word)
    return keys


def _packed(keys: set[str]) -> list[str]:
    numbers = sorted(int(key) for key in keys if key.isdecimal())
    runs = (list(run) for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return [f"{run[0][1]}-{run[-1][1]}" for run in runs] + sorted(
        k for k in keys if not k.isdecimal()
    )


class History:
    def __init__(self, folder: Folder, game: Game) -> None:
        self._folder, self._game = folder, game
        self._path = folder.path("statistics", f"{game.name}.txt")
        self.sums = Sums()
        """As stored, until `catch_up` has added the games that the file lacks."""
        with suppress(OSError):
            self.sums = self._stored()

    def _stored(self) -> Sums:
        return self._folder.load(self._path, Sums.read) or Sums()

    def names(self) -> list[str]:
        """Of the finished games' files, oldest first."""
        names = (n for n in self._folder.names("finished", self._game.name) if n.endswith(".solon"))
        return sorted(names, key=lambda name: (_number(name), len(name), name))

    def record(self, name: str) -> Record | None:
        """None if the file is unusable. It is left in place, since it may still be arriving."""
        path = self._folder.path("finished", self._game.name, name)
        try:
            if not (text := decode(files.read(path))):
                return None
            record = parse(text, GAMES)
            if not record.notes.result or record.rules.game != self._game:
                raise BadFile(f"it is not a finished game of {self._game.title}")
        except BadFile as error:
            self._folder.tell_once(f"Cannot count {self._folder.name(path)}: {error}")
            return None
        return record

    def add(self, save: str) -> None:
        """Count a finished game by moving its file here. Raises OSError."""
        with self._folder.alone():
            keys = _unpacked(self._stored().lists["counted"]) | set(map(_key, self.names()))
            number = max((int(key) for key in keys if key.isdecimal()), default=0) + 1
            path = self._folder.path("finished", self._game.name, f"{number:06}.solon")
            files.make_folder(os.path.dirname(path))
            files.rename(save, path)

    def catch_up(self) -> Iterator[float]:
        """Add up the games that the file lacks, and store the sums. Yields the share done."""
        try:
            stamp, sums = files.stamp(self._path), self._stored()
        except OSError:
            return
        lists = sums.lists
        counted, measured = _unpacked(lists["counted"]), _unpacked(lists["measured"])
        new = [name for name in self.names() if _key(name) not in measured]
        before = len(measured)
        for done, name in enumerate(new):
            if record := self.record(name):
                if original := self._unless_copy(name, record, sums):
                    sums.add(original, _key(name) in counted)
                measured.add(_key(name))
            yield done / len(new)
        if len(measured) > before:
            lists["counted"], lists["measured"] = _packed(counted | measured), _packed(measured)
            with suppress(OSError), self._folder.alone():
                if files.stamp(self._path) in (
                    None,
                    stamp,
                ):  # Or another copy has been at it.
                    self._folder.write(self._path, sums.text())
        self.sums = sums

    def _unless_copy(self, name: str, record: Record, sums: Sums) -> Record | None:
        """The game that a new file adds, if it adds one.

        When two machines use one number, syncing renames either file to a "conflicted copy".
        """
        numbered = f"{_number(name):06}.solon"
        rival = self.record(numbered) if numbered != name and numbered in self.names() else None
        if rival and rival._replace(lines=()) == record._replace(lines=()):
            return None
        if not (record.notes.id and sums.has_counted(record.notes.id)):
            return record
        return rival if rival and rival.notes.id and not sums.has_counted(rival.notes.id) else None


def reset(folder: Folder) -> str:
    """Move the finished games and their sums aside, all or none. Returns where. Raises OSError."""
    with folder.alone():
        aside = files.unused(folder.path("aside", time.strftime("reset-%Y-%m-%d")))
        files.make_folder(aside)
        moved = []
        try:
            for name in ("finished", "statistics"):
                if os.path.exists(folder.path(name)):
                    files.rename(folder.path(name), os.path.join(aside, name))
                    moved.append(name)
        except OSError:
            for name in moved:
                files.rename(os.path.join(aside, name), folder.path(name))
            raise
    return aside
