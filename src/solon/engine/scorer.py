"""How a game is scored. No rule depends on it."""

from collections.abc import Mapping
from typing import ClassVar

from solon.engine.move import Move
from solon.engine.rules import Position

Points = tuple[int, ...]
"""What a game must remember of its moves to give a score."""
Score = tuple[str, int] | None
"""The name of the scoring in use, and the score."""


class Scorer:
    """The score is the first of its points. With none, there is no score."""

    START: ClassVar[Points] = ()

    def points(self, points: Points, before: Position, move: Move, after: Position) -> Points:
        return points

    def score(self, position: Position, points: Points, preferences: Mapping[str, str]) -> Score:
        return (position.rules.game.scorings[0].name, points[0]) if points else None
