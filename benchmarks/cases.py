"""Which sets of rules, and which deals, a benchmark is to run."""

import argparse

from solon.engine.rules import Rules
from solon.games.catalogue import find


def rules_named(name):
    """As in "klondike turn 1"."""
    game, *words = name.split()
    return Rules.of(find(game), dict(zip(words[::2], words[1::2], strict=True)))


def chosen(cases, about):
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("names", nargs="*", metavar="CASE", help=", ".join(cases))
    parser.add_argument("--first", type=int)
    parser.add_argument("--count", type=int)
    given = parser.parse_args()
    for name in given.names or cases:
        first = given.first or cases[name].start
        yield name, range(first, first + (given.count or len(cases[name])))
