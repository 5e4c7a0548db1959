"""Finished games, and the lifetime figures that sum them up.

A game is counted by one rename, from its save to the next number in `finished/GAME/`, so it can
be counted neither twice nor by half. The statistics file says which of those files it has added
up. So start-up reads that file alone, and a game that arrives late still counts.
"""

from __future__ import annotations

import os
import time
from collections.abc import Container, Generator, Iterable, Iterator
from contextlib import suppress
from functools import cached_property

from solon.engine.game import Game
from solon.engine.record import Record
from solon.engine.text import BadFile
from solon.storage import files
from solon.storage.details import Details
from solon.storage.figures import Figures, Sums
from solon.storage.fileset import number_of, numbered
from solon.storage.folder import Folder


def read_stored(text: str, game: Game) -> Record:
    """A record from the data folder, which should be of this game. Raises BadFile."""
    from solon.boards.records import parse  # On use, since a new deal reads none.

    return parse(text, stored=True, game=game if game.is_own else None)


def read_finished(text: str, game: Game) -> Record:
    record = read_stored(text, game)
    if not record.notes.result or record.rules.game != game:
        raise BadFile(f"it is not a finished game of {game.title}")
    return record


class History:
    def __init__(self, folder: Folder, game: Game) -> None:
        self._folder, self._game = folder, game
        self.path = folder.path("statistics", f"{game.key}.txt")
        self._details_path = folder.path("statistics", f"{game.key}-details.txt")
        self.sums = folder.glance(self.path, Sums.read) or Sums()
        """As stored, until `catch_up` has added the games that the file lacks."""

    def _stored(self) -> Sums:
        return self._folder.load(self.path, Sums.read) or Sums()

    @cached_property
    def details(self) -> Details:
        """Like `sums`, but read only when it is wanted."""
        return self._folder.glance(self._details_path, Details.read) or Details()

    def _stored_details(self) -> Details:
        return self._folder.load(self._details_path, Details.read) or Details()

    def rows(self) -> dict[str, Figures]:
        """The game's figures under "", and then those of each set of rules."""
        rows = [("", self.sums.overall), *sorted(self.sums.variants.items())]
        return {name: self.details.completed(self._game, name, row) for name, row in rows}

    def note_review(self, record: Record) -> None:
        """The review tells of a deal, so a daily one is assisted from then on."""
        if record.notes.daily:
            with suppress(OSError), self._folder.alone():
                self.details = self._stored_details()
                self.details.make_known(record)
                self._folder.write(self._details_path, self.details.text())

    def names(self) -> list[str]:
        """Of the finished games' files, oldest first."""
        names = (n for n in self._folder.names("finished", self._game.key) if n.endswith(".solon"))
        return sorted(names, key=lambda name: (number_of(name), len(name), name))

    def record(self, name: str) -> Record | None:
        """None if the file is unusable. It is left in place, since it may still be arriving."""
        path = self._folder.path("finished", self._game.key, name)
        try:
            text = files.read_own(path)
            return read_finished(text, self._game) if text else None
        except BadFile as error:
            self._folder.tell_once(f"Cannot count {self._folder.name(path)}: {error}")
            return None

    def add(self, save: str) -> None:
        """Count a finished game by moving its file here. Raises OSError."""
        with self._folder.alone():
            taken = self._stored().counted
            for name in self.names():
                taken.add(name)
            path = self._folder.path("finished", self._game.key, numbered(taken.next_number()))
            files.make_folder(os.path.dirname(path))
            files.rename(save, files.unused(path))

    def catch_up(self) -> Iterator[float]:
        """Add up the games that the file lacks, and store the sums. Yields the share done."""
        try:
            stamps = {path: files.stamp(path) for path in (self._details_path, self.path)}
            sums, self.details = self._stored(), self._stored_details()
        except OSError:
            return
        if (yield from self.add_up(sums)):
            texts = {self._details_path: self.details.text(), self.path: sums.text()}
            with suppress(OSError), self._folder.alone():
                for path, text in texts.items():
                    if files.stamp(path) in (None, stamps[path]):  # Or another copy has been at it.
                        self._folder.write(path, text)
        self.sums = sums

    def add_up(self, sums: Sums) -> Generator[float, None, bool]:
        """Add the files that the sums or the details lack. Returns whether there were any."""
        names = self.names()
        details_grew = yield from self._add_to_details(sums, names)
        sums_grew = yield from self._add_to_both(sums, names)
        return details_grew or sums_grew

    def _add_to_details(self, sums: Sums, names: list[str]) -> Generator[float, None, bool]:
        """The games that the sums have, and the details lack."""
        lacking = [n for n in names if n in sums.measured and n not in self.details.added]
        for done, name in enumerate(lacking):
            if record := self.record(name):
                self.details.add(record)
                self.details.added.add(name)
            yield done / len(lacking)
        return any(name in self.details.added for name in lacking)

    def _add_to_both(self, sums: Sums, names: list[str]) -> Generator[float, None, bool]:
        """The files that the sums have not measured, of which some may be copies of others."""
        new = _own_names_first(name for name in names if name not in sums.measured)
        earlier = _CountedGames(sums, names)
        for done, name in enumerate(new):
            if record := self.record(name):
                if name not in sums.counted and not _is_in_turn(name, sums):
                    yield from earlier.read_files(self, share=done / len(new))
                self._add_file(name, record, sums, earlier)
                earlier.note(name, record)
                for files_done in (sums.counted, sums.measured, self.details.added):
                    files_done.add(name)
            yield done / len(new)
        return any(name in sums.measured for name in new)

    def _add_file(self, name: str, record: Record, sums: Sums, earlier: _CountedGames) -> None:
        """Add what the sums lack of one file's game: all of it, all but its result, or nothing."""
        if name in sums.counted:  # By format 1, which kept only results.
            self._add(sums, record, has_result=True)
        elif earlier.has(name, record):
            self._add_rival(name, record, earlier.names, sums)
        elif not earlier.was_renamed(record):
            self._add(sums, record, has_result=False)
        elif earlier.only_results:
            self._add(sums, record, has_result=True)

    def _add(self, sums: Sums, record: Record, has_result: bool) -> None:
        self.details.add(record)
        sums.add(record, has_result, self.details.won_before(record))

    def _add_rival(self, name: str, copy: Record, present: Container[str], sums: Sums) -> None:
        """When two machines use one number, syncing renames either file to a "conflicted copy".

        If that is the game which was counted here, the other has taken its name unnoticed.
        """
        proper = numbered(number_of(name))
        is_rival = proper != name and proper in present and sums.has_counted(copy.notes.id)
        rival = self.record(proper) if is_rival else None
        if rival and rival.notes.id and not sums.has_counted(rival.notes.id):
            self._add(sums, rival, has_result=False)


def _own_names_first(names: Iterable[str]) -> list[str]:
    """So that of two copies of a game, the one with a name that Solon gave is counted."""
    return sorted(names, key=lambda name: not number_of(name))


def _is_in_turn(name: str, sums: Sums) -> bool:
    """Whether the name is one that Solon would have given a new game."""
    return name == numbered(number_of(name)) and number_of(name) <= sums.counted.next_number()


class _CountedGames:
    """Knows a game that is in the sums when its file turns up under another name."""

    def __init__(self, sums: Sums, names: list[str]) -> None:
        self._sums = sums
        self.names = dict.fromkeys(names)
        """Of all the finished games' files, in order."""
        self.only_results = not sums.measured
        """As in format 1."""
        self._seen: set[object] = set()
        self._gone: int | None = None
        """How many of the games have no file. None until `read_files` has run."""
        self._recent_since = ""
        """When the first game ended of those whose ids the sums remember."""

    def read_files(self, history: History, share: float) -> Iterator[float]:
        """Read those of every counted game, once. That is slow, so it waits for an odd name."""
        if self._gone is not None:
            return
        self._seen, games, recent = set(), 0, []
        for name in _own_names_first(self.names):
            if name in self._sums.counted and (record := history.record(name)):
                if _identity(record, number_of(name)) not in self._seen:
                    games += 1
                self.note(name, record)
                if self._sums.has_counted(record.notes.id):
                    recent.append(record.notes.ended)
                yield share
        self._gone = self._sums.overall.played() - games
        self._recent_since = min(recent, default="")

    def note(self, name: str, record: Record) -> None:
        self._seen |= {_identity(record, number_of(name)), _identity(record, 0)}

    def has(self, name: str, record: Record) -> bool:
        seen = _identity(record, number_of(name)) in self._seen
        return seen or self._sums.has_counted(record.notes.id)

    def was_renamed(self, record: Record) -> bool:
        """Takes a game for one of those that have no file, unless it cannot be."""
        notes = record.notes
        is_later = notes.id and self._recent_since and notes.ended > self._recent_since
        if not self._gone or self._gone < 0 or is_later or self._sums.surely_lacks(notes.id):
            return False
        self._gone -= 1
        return True


def _identity(record: Record, number: int) -> object:
    """Release 1.0.0 gave no ids, and two of its games can be alike in all but their numbers."""
    return record.notes.id or hash((record.deal, record.notes, number, *record.steps))


def latest(pasts: Iterable[History], most: int) -> dict[tuple[History, str], Record]:
    """The games that ended last, by their files, the newest first."""
    named = ((past, name) for past in pasts for name in past.names()[::-1][:most])
    games = [(file, record) for file in named if (record := History.record(*file))]
    return dict(sorted(games, key=lambda game: game[1].notes.ended, reverse=True)[:most])


def export(record: Record) -> str:
    """Write a game to the current directory. Returns how that went, in words."""
    try:
        deal = record.deal if record.numbered else "board"
        name = files.create(f"{record.rules.game.key}-{deal}.solon", record.bare().text())
    except OSError as error:
        return f"Cannot export to the current directory: {error.strerror}"
    return f"Exported to {name} in the current directory"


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
