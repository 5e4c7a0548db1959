"""Positions for tests: made up, wandered into, or on the way to a win."""

import random
from functools import cache
from itertools import product
from pathlib import Path

import pytest

import solon.old as solon
from solon.old.cards import DECK
from solon.old.games import GAMES
from solon.old.solver import Job

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"

VARIANTS = [
    (game.game, dict(zip((option.name for option in game.OPTIONS), values, strict=True)))
    for game in GAMES
    for values in product(*(option.values for option in game.OPTIONS))
]
every_variant = pytest.mark.parametrize(
    ("game", "options"), VARIANTS, ids=["-".join([g, *o.values()]) for g, o in VARIANTS]
)
every_game = pytest.mark.parametrize("game", [game.game for game in GAMES])


def made_up(game, piles, up="", options=None, **state):
    """A position with only these piles. `up` has each foundation's top card, or "-"."""
    position = solon.deal(game, 1, **(options or {}))
    foundations = [()] * len(position.foundations)
    for slot, top in enumerate(up.split()):
        suit = DECK[13 * (slot % 4) :][:13][:: -1 if game == "zodiac" and slot > 3 else 1]
        foundations[slot] = suit[: suit.index(top) + 1] if top != "-" else ()
    if game == "klondike":
        state.setdefault("hidden", (0,) * 7)
    piles = {name: tuple(piles.get(name, "").split()) for name in position.piles}
    return position._with(piles, foundations=tuple(foundations), **state)


def played(position, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        position = position.play(move)
    return position


def wander(position, seed, length):
    """Random play that seldom shuffles. Yields each move and the position after it."""
    chance = random.Random(seed)
    for _ in range(length):
        moves = position.legal_moves()
        if not moves:
            return
        weights = [0.05 if move in position.FINAL_MOVES else 1 for move in moves]
        (move,) = chance.choices(moves, weights)
        position = position.play(move)
        yield move, position


def solved(position, nodes=30_000, tidy=False):
    """The solver's verdict within a number of positions, so that no clock has a say."""
    job = Job(position, tidy)
    while not job.step() and job.nodes < nodes:
        pass
    return job.verdict()


@cache
def winning(game, **options):
    """The first deal that is quickly won, and the win."""
    for number in range(1, 50):
        verdict = solved(solon.deal(game, number, **options), 5000)
        if verdict.verdict == "won":
            return number, tuple(verdict.moves)
    raise AssertionError(f"no deal of {game} was won")


def finished(generator):
    """What a generator returns."""
    try:
        while True:
            next(generator)
    except StopIteration as end:
        return end.value
