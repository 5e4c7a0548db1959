"""Game files for tests: the catalogue's, and random ones."""

import json
import random
from contextlib import suppress
from functools import cache

import pytest

from positions import label, rules_of
from solon.engine.rules import Rules
from solon.engine.text import BadFile
from solon.games import catalogue, gamefile

MINE = """\
title = "My Game"

[columns]
cards = [1, 2, 3, 4, 5, 6, 7]
face-down = [0, 1, 2, 3, 4, 5, 6]
match = "other colour"
move = "runs"

[stock]
passes = "unlimited"
"""

every_later_game = pytest.mark.parametrize("rules", [*map(rules_of, catalogue.FILES)], ids=label)


def rules_from(text, name="mine"):
    return Rules.of(gamefile.read(name, text))


def _random_keys(chance):
    def mostly(usual, *others):
        return chance.choice(others) if chance.random() < 0.35 else usual

    sizes = [chance.randint(1, 5) for _ in range(chance.choice([1, 3, 4, 5, 6, 8, 12]))]
    cells, to = mostly(0, 1, 2, 4), mostly("waste", "columns")
    keys = {
        "decks": mostly(1, 2),
        "suits": mostly(4, 2, 1),
        "dealt": mostly("across", "down"),
        "columns.cards": sizes,
        "columns.face-down": mostly([], [chance.randrange(size) for size in sizes]),
        "columns.build": mostly("down", "up", "up or down"),
        "columns.match": chance.choice(
            ["any suit", "suit", "colour", "other colour", "other suit"]
        ),
        "columns.move": chance.choice(["one card", "runs", "runs in suit", "any cards"]),
        "columns.empty": mostly("any card", "kings", "nothing"),
        "columns.kings-first": mostly(False, True),
        "cells.count": cells,
        "cells.filled": chance.randint(0, cells),
        "reserve.cards": mostly(0, 1, 3, 6),
        "reserve.open": mostly(False, True),
        "stock.to": to,
    }
    if chance.random() < 0.2:
        keys["foundations.take"] = "whole suits"
    else:
        keys["foundations.start"] = chance.choice(["empty", "aces", "first card"])
        keys["foundations.take-back"] = mostly(False, True)
    if to == "columns":
        return keys | {"stock.no-gaps": mostly(False, True)}
    return keys | {"stock.turn": mostly(1, 2, 3, 9), "stock.passes": mostly(1, 2, 5, "unlimited")}


@cache
def random_game(seed):
    """Its keys, and its rules."""
    chance = random.Random(seed)
    while True:
        keys = _random_keys(chance)
        with suppress(BadFile):
            text = "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
            return keys, rules_from(text, f"random {seed}")


def eager_play(position, seed, length):
    """Random play that likes to send cards up and dislikes drawing. Yields moves and positions."""
    chance = random.Random(seed)
    for _ in range(length):
        if not (moves := position.moves()):
            return
        weights = [6 if move.target == "up" else 0.7 if move.verb else 1 for move in moves]
        (move,) = chance.choices(moves, weights)
        yield move, (position := position.play(move))
