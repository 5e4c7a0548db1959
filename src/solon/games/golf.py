"""Golf: seven open columns are played onto the waste. The cards that are left are the score."""

from __future__ import annotations

from collections.abc import Mapping

from solon.engine.cards import Card
from solon.engine.game import Game
from solon.engine.rules import Points, Position
from solon.games.chains import Chains

COLUMNS = "ABCDEFG"
DEPTH = 5


class Golf(Chains):
    TABLEAU = COLUMNS
    goal = DEPTH * len(COLUMNS)

    def __init__(self, game: Game, options: Mapping[str, str]) -> None:
        super().__init__(game, options)
        self.wraps = options["wrap"] == "yes"

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        columns = {name: tuple(cards[DEPTH * i :][:DEPTH]) for i, name in enumerate(COLUMNS)}
        return self.with_talon(deal, columns, cards[self.goal :])

    def score(
        self, position: Position, points: Points, preferences: Mapping[str, str]
    ) -> tuple[str, int] | None:
        left = self.goal - self.home(position)
        return "golf", left or -len(position.piles["stock"])


RULES = Golf
