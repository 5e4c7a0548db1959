"""The puzzles that come with Solon. scripts/puzzles.py finds them, and only ever adds to a file.

A puzzle is a line: `number | kind | right first moves | options | deal | moves so far`. One that
the coach can no longer prove has `retired` for its right moves, and keeps its number.
"""

from __future__ import annotations

from typing import NamedTuple

from solon.boards.records import parse
from solon.engine.game import Game
from solon.engine.move import Move
from solon.engine.record import Record
from solon.engine.session import Session
from solon.engine.text import BadFile, split_lines
from solon.storage import files, pools

WIN, MOVE = "win", "move"
RETIRED = "retired"


class Puzzle(NamedTuple):
    kind: str
    record: Record
    answers: list[Move]
    """Empty if it is retired."""

    def line(self, number: int) -> str:
        record = self.record
        answers, moves = (" ".join(map(str, moves)) for moves in (self.answers, record.moves))
        answers = answers if self.answers else RETIRED
        return (
            f"{number} | {self.kind} | {answers} | {record.rules.variant} | {record.deal} | {moves}"
        )


class Puzzles:
    def __init__(self, game: Game) -> None:
        """Raises BadFile. A line is read only when its puzzle is wanted."""
        self._game, self.path = game, pools.path_of(game, "puzzles")
        try:
            lines = [line.split("|") for line in split_lines(files.read_own(self.path))]
        except BadFile as error:
            raise BadFile(f"The puzzles of {game.title} cannot be read: {error}") from None
        numbered = {name.strip(): parts for name, *parts in lines}
        self._lines = {
            int(n): parts for n, parts in numbered.items() if n.isdecimal() and not n[9:]
        }
        self.numbers = range(1, max(self._lines, default=0) + 1)
        self.served = [n for n in self.numbers if RETIRED not in "".join(self._lines.get(n, ()))]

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
        position, right = (
            Session(record).position,
            list(map(record.rules.read_move, answers.replace(RETIRED, "").split())),
        )
        for move in right:
            position.play(move)
        return Puzzle(kind, record, right)
