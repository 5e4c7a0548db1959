"""The puzzles that come with Solon. scripts/puzzles.py finds them, and only ever adds to a file.

A puzzle is a line: `number | kind | right ways to start | options | deal | moves so far`. The moves
of one way are joined by `+`. A puzzle that the coach can no longer prove has `retired` for its
right ways, and keeps its number. They are served in the order of the lines.
"""

from collections.abc import Sequence
from typing import NamedTuple

from solon.boards.records import parse
from solon.engine.game import Game
from solon.engine.move import Move
from solon.engine.record import Record
from solon.engine.session import Session
from solon.engine.text import BadFile, split_lines
from solon.games import FIRST_TEN
from solon.storage import files, pools

WIN, MOVE = "win", "move"
RETIRED = "retired"


class Puzzle(NamedTuple):
    kind: str
    record: Record
    lines: Sequence[Sequence[Move]]
    """The right ways to start. None if it is retired."""

    @property
    def answers(self) -> list[Move]:
        """The right first moves."""
        return list(dict.fromkeys(line[0] for line in self.lines))

    def text(self, number: int) -> str:
        record, moves = self.record, " ".join(map(str, self.record.moves))
        right = " ".join("+".join(map(str, line)) for line in self.lines) or RETIRED
        parts = number, self.kind, right, record.rules.variant, record.deal, moves
        return " | ".join(map(str, parts))


class Puzzles:
    def __init__(self, game: Game) -> None:
        """Raises BadFile. A line is read only when its puzzle is wanted."""
        self._game, self.path = game, pools.path_of(game, "puzzles")
        try:
            text = files.read_own(self.path) if game in FIRST_TEN else ""
            lines = [line.split("|") for line in split_lines(text)]
        except BadFile as error:
            raise BadFile(f"The puzzles of {game.title} cannot be read: {error}") from None
        numbered = {name.strip(): parts for name, *parts in lines}
        self._lines = {int(n): own for n, own in numbered.items() if n.isdecimal() and not n[9:]}
        self.numbers = range(1, max(self._lines, default=0) + 1)
        self.order = list(dict.fromkeys([*filter(None, self._lines), *self.numbers]))
        self.served = [n for n in self.order if RETIRED not in "".join(self._lines.get(n, ()))]

    def __getitem__(self, number: int) -> Puzzle:
        try:
            return self._read(self._lines.get(number, []))
        except (BadFile, ValueError) as error:
            raise BadFile(f"Puzzle {number} of {self._game.title} is damaged: {error}") from None

    def _read(self, parts: list[str]) -> Puzzle:
        if len(parts) != 5 or parts[0].strip() not in (WIN, MOVE) or not parts[1].strip():
            raise BadFile("its line is missing or cut short")
        kind, answers, options, deal, moves = map(str.strip, parts)
        headers = [option.strip().replace(" ", ": ") for option in options.split(",")]
        lines = ["solon 1", f"game: {self._game.name}", *headers, f"deal: {deal}", "moves:", moves]
        record = parse("\n".join(lines))._replace(lines=())
        position, ways = Session(record).position, answers.replace(RETIRED, "").split()
        right = [tuple(map(record.rules.read_move, way.split("+"))) for way in ways]
        for line in right:
            position.played(line)
        return Puzzle(kind, record, right)
