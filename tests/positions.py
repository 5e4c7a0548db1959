"""Positions for tests: made up, wandered into, or on the way to a win."""

import random
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from solon.boards import reading
from solon.boards.board import Asked
from solon.boards.records import parse
from solon.engine.cards import DECK
from solon.engine.move import IllegalMove
from solon.engine.rules import Rules
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.games import FIRST_TEN
from solon.games.catalogue import find
from solon.games.shapes import SHAPES
from solon.solver import within

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"

NAMES = [game.name for game in FIRST_TEN]
VARIANTS = [
    Rules.of(game, dict(zip((option.name for option in game.options), values, strict=True)))
    for game in FIRST_TEN
    for values in product(*(option.values for option in game.options))
]


def label(rules):
    return "-".join([rules.game.name, *rules.options.values()])


every_variant = pytest.mark.parametrize("rules", VARIANTS, ids=label)
every_shape = pytest.mark.parametrize("game", SHAPES)
every_game = pytest.mark.parametrize("game", NAMES)


def rules_of(game, **options):
    return Rules.of(find(game), {k.replace("_", "-"): str(v) for k, v in options.items()})


def deal(game, number=1, **options):
    return rules_of(game, **options).opening(number)


def made_up(game, piles, up="", options=None, down=None, **state):
    """A position with only these piles. `up` has each foundation's top card, or "-"."""
    position = deal(game, **(options or {}))
    foundations = [()] * len(position.foundations)
    for slot, top in enumerate(up.split()):
        suit = DECK[13 * (slot % 4) :][:13][
            :: -1 if game in ("zodiac", "crescent") and slot > 3 else 1
        ]
        foundations[slot] = suit[: suit.index(top) + 1] if top != "-" else ()
    return position._replace(
        piles={name: tuple(piles.get(name, "").split()) for name in position.piles},
        foundations=tuple(foundations),
        down=dict.fromkeys(position.down, 0) | (down or {}),
        **state,
    )


def read(position, moves):
    return [position.rules.read_move(move) for move in moves.split()]


def played(position, moves):
    return position.played(read(position, moves) if isinstance(moves, str) else moves)


def refusal(position, move):
    with pytest.raises(IllegalMove) as error:
        played(position, move)
    return str(error.value)


def texts(moves):
    return None if moves is None else [str(move) for move in moves]


def session_of(text, stored=False):
    return reading.read(text, Asked(stored=stored))[1]


def record_of(name):
    """One of the games that the coach once got wrong."""
    return parse((FIXTURES / "coach" / f"{name}.solon").read_text(), stored=True)


def sights_of(name):
    record = record_of(name)
    return Sight.of(record.opening()).along(record.moves)


def exchanged(opening, sights, chance):
    """The same game with the cards that it never showed exchanged, and other later shuffles."""
    unseen, piles = sights[-1].unseen, opening.piles
    cards = [card for name, count in unseen.items() for card in piles[name][:count]]
    chance.shuffle(cards)
    mixed = {
        name: (*(cards.pop() for _ in range(n)), *piles[name][n:]) for name, n in unseen.items()
    }
    return opening.with_piles(mixed)._replace(deal=chance.randrange(1, 10**9))


def wander(position, seed, length):
    """Random play that seldom shuffles. Yields each move and the position after it."""
    chance = random.Random(seed)
    for _ in range(length):
        if not (moves := position.moves()):
            return
        weights = [0.05 if move in position.rules.FINAL else 1 for move in moves]
        (move,) = chance.choices(moves, weights)
        position = position.play(move)
        yield move, position


def solved(position, nodes=30_000, tidy=False):
    """The solver's verdict within a number of positions, so that no clock has a say."""
    return finished(within(position, nodes, tidy)).verdict()


@cache
def winning(game, **options):
    """The first deal that is quickly won, and the win."""
    for number in range(1, 200):
        verdict, moves = solved(deal(game, number, **options), 20_000)
        if verdict == "won":
            return number, tuple(moves)
    raise AssertionError(f"no deal of {game} was won")
