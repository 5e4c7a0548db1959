"""FreeCell's standard notation, such as `5a 8h 27va`, in each of its dialects."""

import re
from itertools import groupby
from typing import NamedTuple

from solon.engine.aspects import Formats
from solon.engine.game import Game
from solon.engine.lookahead import sweepable
from solon.engine.move import UP, IllegalMove, Move, UnreadableMove, spelled
from solon.engine.rules import Position
from solon.engine.text import BadFile, Words

COLUMNS, CELLS = "ABCDEFGH", tuple("IJKL")
MOVE = r"([1-8a-d])([1-8a-dh])(?:v([1-9a-d]))?"
_PILES = dict(zip("12345678abcdh", [*COLUMNS, *CELLS, UP], strict=True))
_CLOSING = ("this game is", "total number of", "this scan generated")


def is_for(game: Game) -> bool:
    return game.key == "freecell"


class Dialect(NamedTuple):
    sends_up: bool
    """Whether the safe moves to the foundation are left out, and made after each move."""
    takes_run: bool
    """Whether a bare move to an empty column takes all that the cells allow, and not one card."""


_DIALECTS = (Dialect(False, False), Dialect(True, True), Dialect(False, True), Dialect(True, False))
"""Freecell Solver's, the catalogues', and the two mixtures that people write."""


def translated(position: Position, words: Words) -> Words:
    """In Solon's notation, by the first dialect in which all are legal. Raises BadFile."""
    kept: Words = []
    for number, group in groupby(words, key=lambda word: word[0]):
        line = [word for _, word in group]
        if not " ".join(line[:3]).startswith(_CLOSING):  # As Freecell Solver ends its output.
            kept += [(number, word) for word in line if not re.fullmatch(r"\d+[.)]", word)]
    faults: list[tuple[int, str]] = []
    for dialect in _DIALECTS:
        try:
            return _in_dialect(position, kept, dialect)
        except _Stopped as stop:
            faults.append(stop.args)
    raise BadFile(max(faults, key=lambda fault: fault[0])[1])


class _Stopped(Exception):
    """With the number of the move that cannot be made, and the cause."""


def _in_dialect(position: Position, words: Words, dialect: Dialect) -> Words:
    found: Words = []
    rules, made = position.rules, 0
    for number, word in words:
        if word == "+":
            found.append((number, word))
            continue
        made, standard = made + 1, re.fullmatch(MOVE, word)
        try:
            move = _move(position, dialect, *standard.groups()) if standard else None
            position = position.play(move := move or rules.read_move(spelled(word)))
        except (IllegalMove, UnreadableMove) as error:
            written = word if standard else spelled(word)
            raise _Stopped(made, f"line {number}, move {made} ({written[:20]}): {error}") from None
        found.append((number, str(move)))
        while dialect.sends_up and standard and (safe := sweepable(position)):
            found += [(number, "+"), (number, str(safe))]
            position = position.play(safe)
    return found


def _move(
    position: Position, dialect: Dialect, source: str, target: str, count: str | None
) -> Move:
    move = Move(_PILES[source], _PILES[target])
    if move.target == UP or (position.piles[move.target] and not count):
        return move
    cards = int(count or "1", 16)
    if dialect.takes_run and not count and move.target not in CELLS:
        free = sum(not position.piles[cell] for cell in CELLS)
        cards = max(min(len(position.rules.movable(position, move.source)), free + 1), 1)
    return Formats.of(position).as_listed(move._replace(cards=cards))
