"""How a game is scored. No rule depends on it."""

from collections.abc import Mapping
from typing import ClassVar

from solon.engine.game import Game, part
from solon.engine.move import Move
from solon.engine.rules import Position

Points = tuple[int, ...]
"""What a game must remember of its moves to give a score."""


class Scorer:
    """This one gives no score."""

    START: ClassVar[Points] = ()

    def points(self, points: Points, before: Position, move: Move, after: Position) -> Points:
        return points

    def score(
        self, position: Position, points: Points, preferences: Mapping[str, str]
    ) -> tuple[str, int] | None:
        """The name of the scoring in use, and the score."""
        return None


def scorer_for(game: Game) -> Scorer:
    scorer: Scorer = part(game.scorer)()
    return scorer
