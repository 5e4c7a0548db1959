"""The rules of the games. Pure: no terminal, files, clock or random state."""

from importlib import import_module

from solon.old.cards import deal_number
from solon.old.games.option import Option
from solon.old.games.position import IllegalMove, Move, Position, Spot, UnreadableMove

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

# Each name is a module here, with a class of that name, and a module in `ui/layouts`.
_NAMES = ("intelligence", "zodiac", "klondike", "lucie")

GAMES: tuple[Game, ...] = tuple(
    getattr(import_module(f"solon.old.games.{name}"), name.title()) for name in _NAMES
)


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
