"""The Python interface, in which moves are text. docs/python.md describes it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike, fspath
from types import MappingProxyType
from typing import NamedTuple

from solon.coach.advice import advice_after, analysis_after
from solon.coach.analysis import Analysis
from solon.coach.grades import Row
from solon.engine import rules as engine
from solon.engine.cards import deal_number
from solon.engine.move import IllegalMove, UnreadableMove
from solon.engine.seen import Sight
from solon.engine.text import BadFile
from solon.storage.folder import Folder
from solon.storage.library import Library
from solon.thinking import think, thought

__all__ = ["IllegalMove", "Position", "UnreadableMove", "analyse", "deal", "hint", "solve"]


@dataclass(frozen=True, repr=False)
class Position:
    """One moment of one game. `play` gives the next."""

    _state: engine.Position

    @property
    def game(self) -> str:
        return self._state.rules.game.name

    @property
    def deal(self) -> int:
        return self._state.deal

    @property
    def options(self) -> Mapping[str, str]:
        return MappingProxyType(self._state.rules.stated_options)

    @property
    def piles(self) -> Mapping[str, tuple[str, ...]]:
        return MappingProxyType(self._state.piles)

    @property
    def home(self) -> int:
        return self._state.home

    @property
    def won(self) -> bool:
        return self._state.won

    def legal_moves(self) -> list[str]:
        return list(map(str, self._state.moves()))

    def play(self, move: str) -> Position:
        return Position(self._state.play(self._state.rules.read_move(move)))

    def __repr__(self) -> str:
        rules = self._state.rules
        return f"<{rules.game.title}, deal {self.deal}, {self.home} of {rules.goal} cards home>"


class Verdict(NamedTuple):
    verdict: str
    moves: Sequence[str]
    seconds: float


class _Advice(NamedTuple):
    move: str | None
    moves: list[str]
    reason: str
    chance: float


class Hint(_Advice):
    """It unpacks as its first four fields, which were once all that it had."""

    estimated: bool = True
    principle: str | None = None


@dataclass(frozen=True)
class RatedMove:
    move: str
    chance: float
    cost: float
    error: float
    grade: str
    proved: bool
    reason: str
    estimated: bool
    principle: str | None


def deal(game: str | PathLike[str], number: int, **options: str | int) -> Position:
    """The opening position of a numbered deal, as in `deal("klondike", 1, turn=1)`.

    The game is a name, or the path of a game file.
    """
    if not isinstance(game, (str, PathLike)):
        raise ValueError(f"a game is given by its name or path, and comes first, not {game!r}")
    try:
        found = Library(Folder()).find(fspath(game))
    except BadFile as error:
        raise ValueError(str(error)) from None
    given = {name.replace("_", "-"): str(value) for name, value in options.items()}
    for name in given.keys() - {option.name for option in found.options}:
        raise ValueError(f"{found.title} has no option {name!r}")
    return Position(engine.Rules.of(found, given).opening(deal_number(str(number))))


def solve(position: Position, seconds: float = 5.0) -> Verdict:
    """Search for a win from `position` for at most `seconds`, seeing every card."""
    if seconds != seconds:
        raise ValueError("seconds must be a number, not NaN")
    (verdict, moves), took = think(_state_of(position), seconds)
    return Verdict(verdict, list(map(str, moves)) or (), took)


def hint(opening: Position, moves: Iterable[str] = ()) -> Hint:
    """The coach's advice after these moves, from what they have shown and no more."""
    return hint_after(_sights(opening, moves))


def analyse(opening: Position, moves: Iterable[str] = ()) -> list[RatedMove]:
    """Every legal move after these, best first, rated by what they have shown and no more."""
    analysis = thought(analysis_after(_sights(opening, moves)))
    return [rated(analysis, row) for row in analysis.rows]


# The commands use these too, since they may start from a board.


def hint_after(sights: Sequence[Sight]) -> Hint:
    plan, (words, principle), chance = thought(advice_after(sights))
    moves = list(map(str, plan))
    found = Hint(moves[0] if moves else None, moves, words, chance.rounded)
    found.estimated, found.principle = chance.estimated, principle.name if principle else None
    return found


def rated(analysis: Analysis, row: Row) -> RatedMove:
    words, principle = analysis.reason(row)
    figures = row.chance.rounded, round(float(row.cost), 2), round(float(row.error), 3)
    name = principle.name if principle else None
    return RatedMove(
        str(row.move), *figures, row.grade, row.proved, words, row.chance.estimated, name
    )


def _sights(opening: Position, moves: Iterable[str]) -> list[Sight]:
    start, texts = _state_of(opening), moves.split() if isinstance(moves, str) else moves
    return Sight.of(start).along(map(start.rules.read_move, texts))


def _state_of(position: Position) -> engine.Position:
    if not isinstance(position, Position):
        raise ValueError(f"expected a position from solon.deal, not {position!r}")
    return position._state
