"""Regenerates the graded deals in src/solon/pools, for the games that are named or for all.

It takes many hours of one core. It first writes any list of daily deals that is missing, and
with --daily no more. Those that exist are never touched: a date gives the same cards for ever.
"""

import sys
import textwrap
from functools import partial
from itertools import chain, count, islice
from pathlib import Path

import grading

from solon.cli.ranges import results
from solon.engine.record import LEVELS
from solon.engine.rules import Rules
from solon.games import FIRST_TEN
from solon.storage import pools

DAILY, GRADED = 1000, 200
FIRST_DAILY, FIRST_GRADED = 100_001, 200_001
BATCH = 25
"""Deals for a worker at a time, since most are ruled out sooner than they can be sent."""

LONG_SEARCH = 400_000
"""Positions, for four-suit Spider."""

# The options that have daily deals of their own, with the first deal to try and the test.
OWN_DAILIES = {
    "klondike": [({"turn": "1"}, 110_001, grading.is_winnable)],
    "spider": [
        ({"suits": "2"}, 110_001, grading.is_winnable),
        ({"suits": "4"}, 120_001, partial(grading.is_winnable, nodes=LONG_SEARCH)),
    ],
}

# The options that are graded, with the coach's effort at medium and hard, and the levels on offer.
DEFAULT = [({}, 1.0, LEVELS)]
CASES = {
    "intelligence": [({}, 0.3, LEVELS)],
    "zodiac": [({}, 0.3, LEVELS)],
    "klondike": [({"turn": "3"}, 1.0, LEVELS), ({"turn": "1"}, 1.0, LEVELS)],
    "spider": [({"suits": "1"}, 1.0, LEVELS), ({"suits": "2"}, 1.0, LEVELS[1:])],
}

# One card more or less changes all that a shuffle deals, so a win that rests on one is luck.
# Where most do, a level also says how many cards plain play brings home before the first shuffle.
FIRST_HAND = {("intelligence", "easy"): range(26, 105), ("intelligence", "hard"): range(14)}


def has_level(level, effort, opening):
    wanted = FIRST_HAND.get((opening.rules.game.name, level))
    if wanted and not all(home in wanted for home in grading.first_hands(opening)):
        return False
    if level == "easy":
        return grading.is_easy(opening)
    return (grading.is_medium if level == "medium" else grading.is_hard)(opening, effort)


def passing_in_batch(test, rules, first):
    return [deal for deal in range(first, first + BATCH) if test(rules.opening(deal))]


def passing(test, rules, first, wanted):
    with results(partial(passing_in_batch, test, rules), count(first, BATCH)) as batches:
        return list(islice(chain.from_iterable(batches), wanted))


def graded(rules, effort, offered):
    return {
        pools.heading(rules, level): passing(
            partial(has_level, level, effort), rules, FIRST_GRADED, GRADED
        )
        for level in offered
    }


def write(path, lists):
    parts = (f"{name}:\n{textwrap.fill(' '.join(map(str, deals)), 100)}\n" for name, deals in lists)
    Path(path).write_text("Written by scripts/pools.py.\n" + "".join(parts))
    print(path, flush=True)


def write_dailies(game):
    usual = ({}, FIRST_DAILY, grading.is_winnable)
    for options, first, test in [usual, *OWN_DAILIES.get(game.name, [])]:
        if not pools.has_daily(rules := Rules.of(game, options)):
            deals = passing(test, rules, first, DAILY)
            write(pools.path_of(game, pools.daily_kind(rules)), [("daily", deals)])


def main():
    games = [game for game in FIRST_TEN if game.name in sys.argv[1:]] or FIRST_TEN
    for game in games:
        write_dailies(game)
        if "--daily" in sys.argv:
            continue
        lists = {}
        for options, effort, offered in CASES.get(game.name, DEFAULT):
            lists |= graded(Rules.of(game, options), effort, offered)
        write(pools.path_of(game, "levels"), lists.items())


if __name__ == "__main__":
    main()
