"""Regenerates the graded deals in src/solon/pools, for the games that are named or for all.

It takes about an hour of one core. It first writes any list of daily deals that is missing, and
with --daily no more. Those that exist are never touched: a date gives the same cards for ever.
"""

import sys
import textwrap
from functools import partial
from itertools import count, islice
from pathlib import Path

from solon.cli.ranges import results
from solon.coach import levels
from solon.engine.record import LEVELS
from solon.engine.work import finished
from solon.games import GAMES
from solon.solver import WON
from solon.solver.spider import SpiderSearch
from solon.storage import pools
from solon.thinking import no_collections

DAILY, GRADED = 1000, 200
FIRST_DAILY, FIRST_GRADED = 100_001, 200_001

DEEP_POSITIONS = 3000


def is_won_deeply(opening):
    """Four-suit Spider is won three times as soon by one deep round as by the usual widening."""
    search = SpiderSearch(opening)
    with no_collections():
        verdict = finished(search.round(search.rows(), DEEP_POSITIONS, width=1))
    return verdict == WON and opening.played(search.line(search.best)).won


# The options that have daily deals of their own, with the first deal to try and the test.
OWN_DAILIES = {
    "klondike": [({"turn": "1"}, 110_001, levels.is_winnable)],
    "spider": [
        ({"suits": "2"}, 110_001, levels.is_winnable),
        ({"suits": "4"}, 120_001, is_won_deeply),
    ],
}

# The options that are graded, with the coach's effort and the levels that they can offer.
DEFAULT = [({}, 1.0, LEVELS)]
CASES = {
    "intelligence": [({}, 0.1, LEVELS)],
    "zodiac": [({}, 0.3, LEVELS)],
    "klondike": [({"turn": "3"}, 0.2, LEVELS), ({"turn": "1"}, 0.2, LEVELS)],
    "spider": [({"suits": "1"}, 0.03, LEVELS), ({"suits": "2"}, 0.1, LEVELS[1:])],
}


def judged(judge, rules, deal):
    return deal, judge(rules.opening(deal))


def passing(test, rules, first, wanted):
    with results(partial(judged, test, rules), count(first)) as deals:
        return list(islice((deal for deal, passes in deals if passes), wanted))


def graded(rules, effort, offered):
    found = {"medium": [], "hard": []}
    task = partial(judged, partial(levels.grade, effort=effort), rules)
    with results(task, count(FIRST_GRADED)) as deals:
        while min(map(len, found.values())) < GRADED:
            deal, level = next(deals)
            found.get(level, []).append(deal)
    if "easy" in offered:
        found["easy"] = passing(levels.is_easy, rules, FIRST_GRADED, GRADED)
    return {pools.heading(rules, level): found[level][: 2 * GRADED] for level in offered}


def write(path, lists):
    parts = (f"{name}:\n{textwrap.fill(' '.join(map(str, deals)), 100)}\n" for name, deals in lists)
    Path(path).write_text("Written by scripts/pools.py.\n" + "".join(parts))
    print(path, flush=True)


def write_dailies(game):
    usual = ({}, FIRST_DAILY, levels.is_winnable)
    for options, first, test in [usual, *OWN_DAILIES.get(game.name, [])]:
        if not pools.has_daily(rules := game.rules(options)):
            deals = passing(test, rules, first, DAILY)
            write(pools.path_of(game, pools.daily_kind(rules)), [("daily", deals)])


def main():
    games = [game for game in GAMES if game.name in sys.argv[1:]] or GAMES
    for game in games:
        write_dailies(game)
        if "--daily" in sys.argv:
            continue
        lists = {}
        for options, effort, offered in CASES.get(game.name, DEFAULT):
            lists |= graded(game.rules(options), effort, offered)
        write(pools.path_of(game, "levels"), lists.items())


if __name__ == "__main__":
    main()
