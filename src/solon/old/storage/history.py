"""Finished games, and the lifetime figures that sum them up.

A game is counted by one rename, from its save to the next number in `finished/GAME/`, so it can
be counted neither twice nor by half. The figures file only says what the first so many games add
up to, which keeps start-up the same however many there are.
"""

import os
from contextlib import suppress
from itertools import count, takewhile
from typing import NamedTuple

from solon.old.games import Game
from solon.old.record import Record, parse
from solon.old.storage import files
from solon.old.storage.folder import Folder
from solon.old.text import BadFile, field, fields_text, is_version_line, meaningful_lines

_KIND = "solon statistics"


class Score(NamedTuple):
    wins: int = 0
    losses: int = 0
    quits: int = 0

    @property
    def played(self) -> int:
        return sum(self)

    @property
    def win_rate(self) -> float:
        return self.wins / self.played if self.played else 0.0

    def plus(self, outcome: str) -> "Score":
        return Score(
            self.wins + (outcome == "win"),
            self.losses + (outcome == "loss"),
            self.quits + (outcome == "quit"),
        )


class Figures(NamedTuple):
    """Streaks and fewest moves leave assisted games out."""

    unassisted: Score = Score()
    assisted: Score = Score()
    streak: int = 0
    best_streak: int = 0
    fewest_moves: int = 0
    """0 until a game has been won."""
    counted: int = 0
    """The number of the last finished game that is in these figures."""

    @property
    def overall(self) -> Score:
        return Score(*map(sum, zip(self.unassisted, self.assisted, strict=True)))

    def plus(self, record: Record) -> "Figures":
        if record.assisted:
            return self._replace(assisted=self.assisted.plus(record.result))
        figures = self._replace(unassisted=self.unassisted.plus(record.result), streak=0)
        if record.result != "win":
            return figures
        return figures._replace(
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
            fewest_moves=min(record.move_count, self.fewest_moves or record.move_count),
        )

    def flat(self) -> dict[str, object]:
        """By the names that the file uses."""
        numbers = (*self.unassisted, *self.assisted, *self[2:])
        return dict(zip(_NAMES, numbers, strict=True))


_NAMES = (*Score._fields, *(f"assisted_{name}" for name in Score._fields), *Figures._fields[2:])


def _read_figures(text: str) -> Figures:
    lines = [line for _, line in meaningful_lines(text)]
    if not any(is_version_line(line, _KIND) for line in lines):
        raise BadFile(f"no line says '{_KIND} 1'")
    fields = dict(filter(None, map(field, lines)))
    for name in _NAMES:
        if not fields.get(name, "").isdecimal() or len(fields[name]) > 12:
            raise BadFile(f"{name!r} is missing or is not a number")
    numbers = [int(fields[name]) for name in _NAMES]
    return Figures(Score(*numbers[:3]), Score(*numbers[3:6]), *numbers[6:])


def _read_finished(text: str) -> Record:
    record = parse(text)
    if not record.result:
        raise BadFile("the record has no 'result:' line")
    return record


class History:
    def __init__(self, folder: Folder, game: Game) -> None:
        self._folder, self._name = folder, game.game
        self._figures_path = folder.path("statistics", f"{game.game}.txt")

    def _path(self, number: int) -> str:
        return self._folder.path("finished", self._name, f"{number:06}.solon")

    def numbers(self) -> list[int]:
        """Of the finished games, oldest first."""
        stems = (name.removesuffix(".solon") for name in self._folder.names("finished", self._name))
        return sorted(int(stem) for stem in stems if stem.isdecimal())

    def record(self, number: int) -> Record | None:
        return self._folder.load(self._path(number), _read_finished)

    def figures(self) -> Figures:
        figures, stale = self._sum()
        if stale:
            with suppress(OSError), self._folder.alone():
                if (stored := self._stored()) is None or stored.counted < figures.counted:
                    self._store(figures)
        return figures

    def add(self, save: str) -> None:
        """Count a finished game by moving its file here. Raises OSError."""
        with self._folder.alone():
            path = self._path(self._sum()[0].counted + 1)
            os.makedirs(os.path.dirname(path), exist_ok=True)
            files.rename(save, path)
            self._store(self._sum()[0])

    def _stored(self) -> Figures | None:
        return self._folder.load(self._figures_path, _read_figures)

    def _store(self, figures: Figures) -> None:
        self._folder.write(self._figures_path, fields_text(_KIND, figures.flat()))

    def _sum(self) -> tuple[Figures, bool]:
        """The figures with every finished game in them, and whether the file lacks some."""
        if figures := self._stored():
            later = count(figures.counted + 1)
            missing = list(takewhile(lambda number: os.path.exists(self._path(number)), later))
        else:
            figures, missing = Figures(), self.numbers()
        for number in missing:
            record = self.record(number)
            figures = (figures.plus(record) if record else figures)._replace(counted=number)
        return figures, bool(missing)
