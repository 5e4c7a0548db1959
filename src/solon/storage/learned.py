"""How a game's lesson and puzzles have gone."""

import re
from datetime import date

from solon.engine.game import Game
from solon.engine.text import BadFile, field, fields_text, format_version, meaningful_lines
from solon.storage.folder import Folder

LESSON = "lesson"
FIRST_TRY, SOLVED, FAILED = "first try", "solved", "failed"
"""A failure is followed by its date."""

_KIND = "solon learned"
_RESULT = re.compile(rf"{FIRST_TRY}|{SOLVED}|{FAILED} \d{{4}}-\d\d-\d\d")


class Learned:
    def __init__(self, folder: Folder, game: Game) -> None:
        self._folder, self._path = folder, folder.path("learned", f"{game.key}.txt")
        self.results, _ = folder.glance(self._path, self._read) or ({}, [])
        """By LESSON, a puzzle's number, or the name of one of the player's own positions."""
        self._changed: dict[str, str] = {}

    def _read(self, text: str) -> tuple[dict[str, str], list[str]]:
        """The results, and the lines that are none, which are kept."""
        results, others, versioned = {}, list[str](), False
        for number, line in meaningful_lines(text):
            name, result = field(line) or ("", "")
            if format_version(line, _KIND):
                versioned = True
            elif _RESULT.fullmatch(result):
                results[name] = result
            elif versioned:
                if not others:
                    file = self._folder.name(self._path)
                    self._folder.tell_once(f"Skipped in {file}: line {number} is no result")
                others.append(line)
        if not (versioned or results):
            raise BadFile(f"no line says '{_KIND} 1'")
        return results, others

    def note(self, name: str, solved: bool, today: date) -> None:
        """Solved is with no wrong move and no answer shown. What was once solved stays so."""
        if (before := self.results.get(name)) in (FIRST_TRY, SOLVED):
            return
        result = f"{FAILED} {today}"
        if solved and before != result:  # On the day of a failure, the answer is still fresh.
            result = SOLVED if before else FIRST_TRY
        self.results[name] = self._changed[name] = result
        self._folder.attempt(self._path, self._store)

    def is_due(self, name: str, today: date) -> bool:
        """Whether it was failed on another day."""
        result = self.results.get(name, "")
        return result.startswith(FAILED) and result != f"{FAILED} {today}"

    def _store(self) -> None:
        with self._folder.alone():
            results, others = self._folder.load(self._path, self._read) or ({}, [])
            text = fields_text(f"{_KIND} 1", results | self._changed)
            self._folder.write(self._path, text + "".join(f"{line}\n" for line in others))
        self._changed = {}
