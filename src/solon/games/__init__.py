"""The rules of the games. Pure: no terminal, files, clock or random state."""

from solon.cards import deal_number
from solon.games.intelligence import Intelligence
from solon.games.klondike import Klondike
from solon.games.lucie import Lucie
from solon.games.option import Option
from solon.games.position import IllegalMove, Move, Position, Spot, UnreadableMove
from solon.games.zodiac import Zodiac

__all__ = [
    "GAMES",
    "Game",
    "IllegalMove",
    "Move",
    "Option",
    "Position",
    "Spot",
    "UnreadableMove",
    "deal",
    "find_game",
]

Game = type[Position]

GAMES: tuple[Game, ...] = (Intelligence, Zodiac, Klondike, Lucie)


def find_game(name: str) -> Game:
    """The game with this name, title or alias in any letter case, or ValueError."""
    for game in GAMES:
        if name.lower() in (game.game, game.TITLE.lower(), *game.ALIASES):
            return game
    raise ValueError(f"unknown game {name[:30]!r}; choose {', '.join(g.game for g in GAMES)}")


def deal(game: str, number: int, **options: str | int) -> Position:
    """The opening position of a numbered deal, as in `deal("klondike", 1, turn=1)`."""
    rules = find_game(game)
    for name in options:
        if name not in (option.name for option in rules.OPTIONS):
            raise ValueError(f"{rules.TITLE} has no option {name!r}")
    return rules.opening(deal_number(str(number)), {k: str(v) for k, v in options.items()})
