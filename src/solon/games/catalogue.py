"""All of Solon's games by name. A game file is read only when its game is wanted."""

from collections.abc import Iterable
from functools import cache

from solon.engine.game import Game
from solon.games import FIRST_TEN
from solon.games.shapes import SHAPES

FILES = (
    "forty-thieves",
    "josephine",
    "limited",
    "lucas",
    "streets",
    "number-ten",
    "indian",
    "forty-and-eight",
    "double-klondike",
    "westcliff",
    "whitehead",
    "thumb-and-pouch",
    "easthaven",
    "gypsy",
    "king-albert",
    "somerset",
    "canfield",
    "rainbow",
    "double-canfield",
    "spiderette",
    "will-o-the-wisp",
    "simple-simon",
    "mrs-mop",
    "scorpion",
    "wasp",
    "russian",
    "alaska",
    "bakers-game",
    "eight-off",
    "seahaven-towers",
    "beleaguered-castle",
    "streets-and-alleys",
    "fortress",
    "bakers-dozen",
    "spanish-patience",
    "fan",
)
"""Of the files in `files/`, but for those of the first ten games."""
NAMES = (*FILES, *SHAPES)


@cache
def shipped(name: str) -> Game:
    """With its measured rates. A game file is part of the package, as a module is."""
    from pkgutil import get_data

    from solon.games import fair_wins, gamefile, winnable

    if not (game := SHAPES.get(name)):
        data = get_data(__package__, f"files/{name}.toml") or b""
        game = gamefile.read(name, data.decode(), is_own=False)
    if name not in winnable.DEALS:
        return game
    won, undecided, tried = winnable.DEALS[name]
    rates = round(won / tried, 2), fair_wins.RATES.get(name)
    return game._replace(rates=rates, undecided=round(undecided / tried, 2))


def more_games() -> list[Game]:
    return list(map(shipped, NAMES))


def every_game() -> list[Game]:
    return [*FIRST_TEN, *more_games()]


def squeezed(name: str) -> str:
    """Names are the same with or without capitals, spaces and punctuation."""
    return name.lower().translate(dict.fromkeys(map(ord, " -_.'’")))


def among(games: Iterable[Game], name: str) -> Game | None:
    """The first that has this name, title or alias."""
    wanted = squeezed(name)
    return next((g for g in games if wanted in map(squeezed, (g.name, g.title, *g.aliases))), None)


def named(name: str) -> Game | None:
    """Reads no file but the game's own, and so does not know the other names that files give."""
    if game := among(FIRST_TEN, name):
        return game
    file = next((known for known in NAMES if squeezed(known) == squeezed(name)), None)
    return shipped(file) if file else None


def find(name: str) -> Game:
    """Raises ValueError."""
    if game := named(name) or among(more_games(), name):
        return game
    from difflib import get_close_matches

    close = get_close_matches(name[:30].lower(), [*(game.name for game in FIRST_TEN), *NAMES], 1)
    guess = f"the nearest is {close[0]}, and " if close else ""
    raise ValueError(f"unknown game {name[:30]!r}; {guess}solon games lists them all")
