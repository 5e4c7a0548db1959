"""The unfinished games of one kind, in words for both front ends."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from solon.engine.game import Game
from solon.engine.record import Record
from solon.engine.session import Session
from solon.engine.text import BadFile, counted, printable, sentence
from solon.play.active import ActiveGame
from solon.storage import saves
from solon.storage.folder import Folder

END_NOW = "End this game now?"
_UNITS = (("year", 365 * 86400), ("day", 86400), ("hour", 3600), ("minute", 60))


class Row(NamedTuple):
    deal: str
    rules: list[str]
    moves: int
    age: str


class WaitingGames:
    """The one played last comes first. A file is read only when its row is wanted."""

    def __init__(self, folder: Folder, game: Game, in_memory: Sequence[ActiveGame] = ()) -> None:
        self._game, self._held = game, {active.id: active for active in in_memory}
        self._saves = {save.id: save for save in saves.unfinished(folder, game)}
        self.ids = list(self._held | self._saves)
        self._rows: dict[str, Row | None] = {}

    def row(self, number: int) -> Row | None:
        """None if the file cannot be read."""
        if (game_id := self.ids[number]) not in self._rows:
            self._rows[game_id] = self._read(game_id)
        return self._rows[game_id]

    def question(self, number: int) -> str:
        with suppress(BadFile):
            if record := self._record(self.ids[number]):
                return question(Session(record))
        return END_NOW

    def _record(self, game_id: str) -> Record | None:
        held = self._held.get(game_id)
        return held.session.record() if held else self._saves[game_id].glance()

    def _read(self, game_id: str) -> Row | None:
        save = self._saves.get(game_id)
        if not (record := self._record(game_id)):
            return None
        notes, age = record.notes, time.time() - save.written()[0] / 1e9 if save else 0
        about = [*self._game.in_words(record.rules.variant), notes.level]
        about += ["real cards" if record.real else "assisted" if notes.assisted else ""]
        deal = printable(sentence(record.name))
        return Row(deal, list(filter(None, about)), len(record.moves), _ago(age))


def question(session: Session) -> str:
    """Before a waiting game is ended."""
    counts = f"It would count as a {session.position.outcome}. {END_NOW}"
    return END_NOW if session.record().real else counts


def end(active: ActiveGame) -> str:
    """Returns what became of it."""
    active.end()
    outcome = f"counted as a {active.session.position.outcome}"
    return f"That game is {'over' if active.is_real else outcome}"


def _ago(seconds: float) -> str:
    for unit, length in _UNITS:
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"
