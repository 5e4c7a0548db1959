"""The solver's figures: 5 s a deal, a core for each. Not for Windows.

Name cases, such as "klondike turn 1", to run only those. "file" before a name is that game with the
general search, and "peer", "catalogue", "shapes" and "own" are groups. Tune on other deals,
with --first. With --store, the catalogue's results become the shares that Solon shows.
"""

import resource
import shutil
import subprocess
import time
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import median

from cases import asked_to_store, chosen, rules_named
from tables import store_rates

from solon.cli.batches import summary
from solon.cli.ranges import results
from solon.games import catalogue
from solon.games.shapes import SHAPES
from solon.solver import UNKNOWN, WON, Job
from solon.thinking import no_collections

PEER = (
    *("bakers-game", "eight-off", "seahaven-towers", "fan", "somerset", "king-albert"),
    *("beleaguered-castle", "streets-and-alleys", "spanish-patience", "simple-simon"),
    *("westcliff", "easthaven", "bakers-dozen", "double-klondike"),
    *("limited", "forty-thieves", "josephine"),
)
"""The games in which Solvitaire was measured."""
OWN = [path.name for path in sorted(Path(__file__).with_name("games").glob("*.toml"))]
"""Files that took no part in the tuning."""
GROUPS = {"peer": PEER, "catalogue": catalogue.FILES, "shapes": SHAPES, "own": OWN}
SLOW = ("josephine", "rainbow", "mrs-mop", "scorpion", "alaska", "maria.toml", "agnes.toml")
CASES = {
    **dict.fromkeys(("intelligence", "lucie"), range(1001, 1201)),
    "zodiac": range(1001, 2001),
    **dict.fromkeys(("klondike turn 3", "klondike turn 1"), range(1001, 1201)),
    "freecell": range(1, 10_001),
    "yukon": range(1001, 1301),
    **dict.fromkeys(("spider suits 1", "spider suits 2", "spider suits 4"), range(1001, 1101)),
    **dict.fromkeys(("pyramid", "tripeaks", "golf"), range(1001, 1101)),
    "file klondike turn 3": range(1001, 1201),
    **dict.fromkeys((*catalogue.NAMES, *OWN), range(1001, 1101)),
    **dict.fromkeys(SLOW, range(1001, 1061)),
    "bakers-game": range(1001, 2001),
    "black-hole": range(1001, 3001),
    "aces-up": range(1001, 1301),
    "crescent": range(1001, 1061),
}
IMPOSSIBLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)


def solved(rules, seconds, deal):
    """As `thinking.think`, but with the positions and the longest step."""
    with no_collections():
        started = last = time.monotonic()
        job, longest, is_over = Job(rules.opening(deal)), 0, False
        while not is_over and last - started < seconds:
            is_over = job.step()
            longest, last = max(longest, time.monotonic() - last), time.monotonic()
        verdict, moves = job.verdict()
    return {
        "deal": deal,
        "verdict": verdict,
        "length": sum(move.target != "up" for move in moves),
        "seconds": time.monotonic() - started,
        "positions": job.nodes,
        "step": longest,
        "mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6,
    }


def by_peer(deal):
    """Freecell Solver's seconds, the start of its process included, and whether it won."""
    opening = rules_named("freecell").opening(deal)
    board = "".join(" ".join(opening.piles[column]) + "\n" for column in "ABCDEFGH")
    started = time.perf_counter()
    found = subprocess.run(["fc-solve"], input=board, capture_output=True, text=True, check=False)
    return time.perf_counter() - started, "is solveable" in found.stdout


def report(name, deals, seconds=5.0):
    """Returns the deals that were won, undecided and tried."""
    with results(partial(solved, rules_named(name), seconds), deals) as found:
        answers = list(found)
    print(f"{name}: {summary(Counter(answer['verdict'] for answer in answers))}")
    if wins := [answer for answer in answers if answer["verdict"] == WON]:
        took, length = (median(win[key] for win in wins) for key in ("seconds", "length"))
        print(f"  median win {took:.3f} s, with {length} moves besides those up")
    if len(left := [a["deal"] for a in answers if a["verdict"] == UNKNOWN]) in range(1, 11):
        print(f"  undecided: {left}")
    longest, step, peak = (max(a[key] for a in answers) for key in ("seconds", "step", "mb"))
    speed = sum(a["positions"] for a in answers) / sum(a["seconds"] for a in answers)
    print(
        f"  longest search {longest:.2f} s, longest step {step * 1000:.0f} ms, peak {peak:.0f} MB,"
        f" {speed:,.0f} positions a second",
        flush=True,
    )
    return len(wins), len(left), len(answers)


def shares(won, undecided, tried):
    return {
        "solver": round(won / tried, 2),
        "undecided": round(undecided / tried, 2),
        "deals": tried,
    }


def main():
    counts, stores = {}, asked_to_store()
    for name, deals in chosen(CASES, __doc__, GROUPS):
        counts[name] = report(name, deals)
        if name == "freecell":
            report(name, IMPOSSIBLE, seconds=60)
            if shutil.which("fc-solve"):
                with results(by_peer, deals) as found:
                    times, wins = zip(*found, strict=True)
                print(f"  Freecell Solver won {sum(wins)}, median {median(times):.3f} s")
    if stores:
        store_rates({name: shares(*own) for name, own in counts.items()})
    decided = {name: 1 - undecided / tried for name, (_, undecided, tried) in counts.items()}
    for group, names in GROUPS.items():
        if decided.keys() >= set(names):
            mean, least = sum(map(decided.get, names)) / len(names), min(names, key=decided.get)
            print(f"{group}: {mean:.1%} decided, and at least {decided[least]:.0%} ({least})")


if __name__ == "__main__":
    main()
