"""Golf: seven open columns are played onto the waste. The cards that are left are the score."""

from collections.abc import Mapping

from solon.engine.cards import Card
from solon.engine.game import Game
from solon.engine.piles import Role
from solon.engine.rules import Position
from solon.games.chains import Chains
from solon.games.clearing import TALON

COLUMNS = "ABCDEFG"
DEPTH = 5


class Golf(Chains):
    TABLEAU = COLUMNS
    roles, dealing_order = dict.fromkeys(COLUMNS, Role.COLUMN) | TALON, "down"
    goal = DEPTH * len(COLUMNS)

    def __init__(self, game: Game, options: Mapping[str, str]) -> None:
        super().__init__(game, options)
        self.wraps = options["wrap"] == "yes"

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        columns = {name: tuple(cards[DEPTH * i :][:DEPTH]) for i, name in enumerate(COLUMNS)}
        return self.with_talon(deal, columns, cards[self.goal :])
