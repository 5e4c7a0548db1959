"""Sets of rules by their names, and the tables of what has been measured with them."""

import json
from pathlib import Path

import solon
from solon.engine.rules import Rules
from solon.games import catalogue, gamefile

TRIAL_GAMES = Path(__file__).parent.parent / "benchmarks" / "games"


def rules_named(name):
    """As in "klondike turn 1", "file klondike" for its game file alone, or "maria.toml"."""
    first, *words = name.replace(",", "").removeprefix("file ").split()
    if first.endswith(".toml"):
        game = gamefile.read(first.removesuffix(".toml"), (TRIAL_GAMES / first).read_text())
    elif name.startswith("file "):
        game = gamefile.read(first, catalogue.shipped(first).file)
    else:
        game = catalogue.find(first)
    return Rules.of(game, dict(zip(words[::2], words[1::2], strict=True)))


def store(path, table):
    """Write one of the package's tables again, with a line for each entry."""
    rows = ",\n".join(f"{json.dumps(key)}: {json.dumps(own)}" for key, own in table.items())
    (Path(solon.__file__).parent / path).write_text(f"{{\n{rows}\n}}\n")


def store_rates(changes):
    """By each game's name, those of its `catalogue.rates` that have been measured again."""
    games = catalogue.every_game()
    rates = {game.name: {**catalogue.rates(game), **changes.get(game.name, {})} for game in games}
    store(catalogue.RATES, {name: own for name, own in rates.items() if own})
