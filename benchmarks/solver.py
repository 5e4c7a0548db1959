"""The solver's figures: 5 s a deal, a core for each. Not for Windows.

Name cases, such as "klondike turn 1", to run only those. Tune on other deals, with --first.
"""

import resource
import shutil
import subprocess
import time
from collections import Counter
from functools import partial
from statistics import median

from cases import chosen, rules_named

from solon.cli.batches import answer_for, summary
from solon.cli.ranges import results

CASES = {
    **dict.fromkeys(("intelligence", "lucie"), range(1001, 1201)),
    "zodiac": range(1001, 2001),
    **dict.fromkeys(("klondike turn 3", "klondike turn 1"), range(1001, 1201)),
    "freecell": range(1, 10_001),
    "yukon": range(1001, 1301),
    **dict.fromkeys(("spider suits 1", "spider suits 2", "spider suits 4"), range(1001, 1101)),
    **dict.fromkeys(("pyramid", "tripeaks", "golf"), range(1001, 1101)),
}
IMPOSSIBLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)


def solved(rules, seconds, deal):
    answer = answer_for("solve", rules, seconds, deal)
    return answer | {"mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6}


def by_peer(deal):
    """Freecell Solver's seconds, the start of its process included, and whether it won."""
    opening = rules_named("freecell").opening(deal)
    board = "".join(" ".join(opening.piles[column]) + "\n" for column in "ABCDEFGH")
    started = time.perf_counter()
    found = subprocess.run(["fc-solve"], input=board, capture_output=True, text=True, check=False)
    return time.perf_counter() - started, "is solveable" in found.stdout


def report(name, deals, seconds=5.0):
    with results(partial(solved, rules_named(name), seconds), deals) as found:
        answers = list(found)
    print(f"{name}: {summary(Counter(answer['verdict'] for answer in answers))}")
    if wins := [answer for answer in answers if answer["verdict"] == "won"]:
        lengths = (sum(not move.endswith("-up") for move in win["moves"]) for win in wins)
        took = median(win["seconds"] for win in wins)
        print(f"  median win {took:.3f} s, with {median(lengths)} moves besides those up")
    if len(left := [a["deal"] for a in answers if a["verdict"] == "unknown"]) in range(1, 11):
        print(f"  undecided: {left}")
    longest, peak = (max(answer[key] for answer in answers) for key in ("seconds", "mb"))
    print(f"  longest search {longest:.2f} s, peak {peak:.0f} MB", flush=True)


def main():
    for name, deals in chosen(CASES, __doc__):
        report(name, deals)
        if name == "freecell":
            report(name, IMPOSSIBLE, seconds=60)
            if shutil.which("fc-solve"):
                with results(by_peer, deals) as found:
                    times, wins = zip(*found, strict=True)
                print(f"  Freecell Solver won {sum(wins)}, median {median(times):.3f} s")


if __name__ == "__main__":
    main()
