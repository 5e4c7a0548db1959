"""The solver's figures, on one core. Run it with the Python that Solon is installed in.

Deals 1001 to 1100 are for reporting. Tune on others, with --first and --count. Not for Windows.
"""

import argparse
import multiprocessing
import resource
import tempfile
import time
from collections import Counter
from statistics import median

import solon
from solon.old.games import find_game
from solon.old.storage.folder import Folder
from solon.old.storage.settings import Settings
from solon.old.ui.driver import Driver
from solon.old.ui.events import TICK
from solon.old.ui.grid import Grid
from solon.old.ui.play import Dealer
from solon.old.ui.screen import App
from solon.old.ui.theme import Look

CASES = [
    ("intelligence", {}),
    ("lucie", {}),
    ("zodiac", {}),
    ("klondike", {"turn": "3"}),
    ("klondike", {"turn": "1"}),
]
HARDER_WISHES = [
    ("zodiac", {"min-draw": "30"}),
    ("klondike", {"turn": "3", "passes": "limited"}),
    ("klondike", {"turn": "1", "passes": "limited"}),
]


def name(game, options):
    return " ".join([game, *options.values()]).ljust(20)


def peak_mb(position):
    """Of a search with no time limit, which ends when its tables are full."""
    found = solon.solve(position, seconds=600)
    return found, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6


def verdicts(deals, seconds):
    print(f"Deals {deals[0]} to {deals[-1]}, {seconds} s each")
    undecided = []
    for game, options in CASES:
        found = {
            number: solon.solve(solon.deal(game, number, **options), seconds) for number in deals
        }
        count = Counter(each.verdict for each in found.values())
        wins = [each.seconds for each in found.values() if each.verdict == "won"]
        print(
            f"  {name(game, options)} won {count['won']}, lost {count['lost']}, "
            f"unknown {count['unknown']}, median win {median(wins):.3f} s, "
            f"longest search {max(each.seconds for each in found.values()):.2f} s",
            flush=True,
        )
        unknown = [number for number, each in found.items() if each.verdict == "unknown"]
        undecided += [solon.deal(game, number, **options) for number in unknown[:2]]
    return undecided


def wait_for_winnable(game, flags):
    with tempfile.TemporaryDirectory() as home:
        folder, started = Folder(home), time.perf_counter()
        dealer = Dealer(App(folder, Settings(folder, flags | {"winnable": "yes"})), find_game(game))
        driver = Driver(dealer.run(), lambda: Grid(80, 24, Look()))
        while not dealer.table:
            driver.paint()
            driver.feed(TICK)
        return time.perf_counter() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1001)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=5)
    given = parser.parse_args()
    undecided = verdicts(range(given.first, given.first + given.count), given.seconds)

    print(f"The wait for a winnable deal, {given.count} times")
    for game, flags in CASES + HARDER_WISHES:
        waits = [wait_for_winnable(game, flags) for _ in range(given.count)]
        print(
            f"  {name(game, flags)} median {median(waits):.2f} s, worst {max(waits):.2f} s",
            flush=True,
        )

    print("Peak memory with no time limit, each in a new process")
    third_hands = [solon.deal("intelligence", n).play("shuffle").play("shuffle") for n in (1, 2)]
    for position in undecided + third_hands:
        with multiprocessing.get_context("forkserver").Pool(1) as pool:
            found, peak = pool.apply(peak_mb, [position])
        label = f"{name(position.game, position.options)} deal {position.deal}"
        print(f"  {label}: {found.verdict} in {found.seconds:.0f} s, {peak:.0f} MB")


if __name__ == "__main__":
    main()
