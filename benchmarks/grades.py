"""Holds the analysis against what moves truly cost, as costs.py has measured, and times it.

Name cases, such as "zodiac", to run only those. Times are the processor's. Not for Windows.
"""

import argparse
import json
import resource
from collections import Counter
from pathlib import Path
from statistics import median
from time import process_time

from cases import rules_named
from costs import DEALS, EFFORTS

from solon.coach.analysis import Analysis
from solon.coach.grades import MISTAKE, SOUND
from solon.engine.seen import Sight
from solon.thinking import no_collections

COSTLY, FREE = 0.15, 0.025
"""A move that was measured to cost at least the first, or at most the second."""


def analysed(sight):
    """The analysis, the time to its first rows and to its end, and its longest step."""
    started = last = process_time()
    analysis, first, longest = Analysis(sight), None, 0
    with no_collections():
        for _ in analysis.work():
            longest, last = max(longest, process_time() - last), process_time()
            first = first or (analysis.rows and last - started)
    whole = process_time() - started
    return analysis, (first or whole, whole, longest)


def graded(line):
    """The times, and each measured move's row with its true cost."""
    rules = rules_named(line["case"])
    played = map(rules.read_move, line["played"].split())
    analysis, times = analysed(Sight.of(rules.opening(line["deal"])).along(played)[-1])
    (_, most), *others = line["wins"].items()
    return times, [(analysis.row(rules.read_move(m)), (most - won) / DEALS) for m, won in others]


def summary(name, costly, free):
    return (
        f"{name}: of {costly.total()} costly {costly[MISTAKE]} mistake, {costly[SOUND]} sound;"
        f" of {free.total()} that cost nothing {free[MISTAKE]} mistake, {free[SOUND]} sound"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="CASE", help=", ".join(EFFORTS))
    parser.add_argument("--costs", type=Path, default=Path(__file__).with_name("costs.jsonl"))
    parser.add_argument("--misses", action="store_true", help="list the moves that are misjudged")
    given = parser.parse_args()
    lines = list(map(json.loads, given.costs.read_text().splitlines()))
    all_costly, all_free = Counter(), Counter()
    for name in given.names or EFFORTS:
        costly, free, times = Counter(), Counter(), []
        for line in (line for line in lines if line["case"] == name):
            took, rows = graded(line)
            times.append(took)
            for row, cost in rows:
                costly[row.grade] += cost >= COSTLY
                free[row.grade] += cost <= FREE
                if given.misses and (cost <= FREE if row.grade == MISTAKE else cost >= COSTLY):
                    said = f"{row.grade}, {row.chance.value:.2f}, {row.cost:.2f} ± {row.error:.2f}"
                    print(f"  deal {line['deal']} {row.move}: {said}; {line['wins']}")
        first, whole, longest = zip(*times, strict=True)
        print(summary(name, costly, free))
        print(
            f"  first rows {median(first):.2f} s, all {median(whole):.2f} s,"
            f" worst {max(whole):.1f} s, longest step {max(longest) * 1000:.0f} ms",
            flush=True,
        )
        all_costly, all_free = all_costly + costly, all_free + free
    print(summary("all", all_costly, all_free))
    print(f"peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
