"""Which sets of rules, and which deals, a benchmark is to run."""

import argparse
import sys
from functools import partial
from pathlib import Path

from solon.cli.ranges import results
from solon.games.catalogue import FILES, shipped

sys.path.append(str(Path(__file__).parent.parent / "scripts"))  # For plain.py and tables.py.
from tables import rules_named


def by_family():
    """The games of the catalogue's files."""
    families = {}
    for game in map(shipped, FILES):
        families.setdefault(game.family, []).append(game.name)
    return families


def chosen(cases, about, groups=None):
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("names", nargs="*", metavar="CASE", help=", ".join(cases))
    parser.add_argument("--first", type=int)
    parser.add_argument("--count", type=int)
    given = parser.parse_args()
    for asked in given.names or cases:
        for name in (groups or {}).get(asked, [asked]):
            usual = cases.get(name) or cases.get(name.removeprefix("file "), range(1001, 1011))
            first = given.first or usual.start
            yield name, range(first, first + (given.count or len(usual)))


def _on_deal(task, name, deal):
    games = by_family().get(name, [name])
    return task(rules_named(games[deal % len(games)]), deal)


def run(task, report, cases, about):
    """A task for each deal, and a report for each case. A family's games take turns by deal."""
    families = dict.fromkeys(by_family(), range(1001, 1021))
    every = []
    for name, deals in chosen(cases | families, about, {"families": families}):
        with results(partial(_on_deal, task, name), deals) as found:
            every += (games := list(found))
        report(name, games)
    report("all", every)


def asked_to_store():
    """Whether --store is given. It is taken off the command line, so call this before `chosen`."""
    given, sys.argv = sys.argv, [word for word in sys.argv if word != "--store"]
    return given != sys.argv
