"""All of Solon's games by name. A game file is read only when its game is wanted."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from solon.engine.game import Game
from solon.games import FIRST_TEN
from solon.games.shapes import SHAPES

FILES = (
    *("forty-thieves", "josephine", "limited", "lucas", "streets", "number-ten", "indian"),
    *("forty-and-eight", "double-klondike", "westcliff", "whitehead", "thumb-and-pouch"),
    *("easthaven", "gypsy", "king-albert", "somerset", "canfield", "rainbow", "double-canfield"),
    *("spiderette", "will-o-the-wisp", "simple-simon", "mrs-mop", "scorpion", "wasp", "russian"),
    *("alaska", "bakers-game", "eight-off", "seahaven-towers", "beleaguered-castle"),
    *("streets-and-alleys", "fortress", "bakers-dozen", "spanish-patience", "fan"),
)
"""Of the files in `files/`, but for those of the first ten games."""
NAMES = (*FILES, *SHAPES)
RATES = "games/rates.json"


def _package_file(path: str) -> str:
    """It is part of the package, as a module is."""
    from pkgutil import get_data

    return (get_data("solon", path) or b"").decode()


@cache
def measured(path: str) -> dict[str, Any]:
    """A table that a benchmark or a script has written."""
    import json

    return dict(json.loads(_package_file(path)))


def rates(game: Game) -> Mapping[str, float]:
    """The shares of its deals that the "solver" won and left "undecided", and that the "coach" won.

    Empty for a player's game.
    """
    return dict(measured(RATES).get(game.key, {}))


@cache
def shipped(name: str) -> Game:
    if name in SHAPES:
        return SHAPES[name]
    from solon.games import gamefile

    return gamefile.read(name, _package_file(f"games/files/{name}.toml"), is_own=False)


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
