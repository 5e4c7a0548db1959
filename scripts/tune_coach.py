"""Looks for better costs for the general coach, and prints them for players/costs.py.

Name some games of one kind, as in: tune_coach.py 20000 easthaven gypsy. Each of so many pairs of
games is one random deal, played with the costs moved a little one way and then the opposite way.
The costs follow the side that does better. A clear gain takes tens of thousands of pairs, which
is some hours of one core. Afterwards, fit the chances again.
"""

import sys
from functools import partial
from math import sqrt
from random import Random

from fit_chance import rules_named

from solon.cli.ranges import results
from solon.coach.advice import Coach, play_out
from solon.coach.players import costs
from solon.engine.seen import Sight
from solon.engine.work import finished

FIRST_DEAL, BATCH, EFFORT = 1_000_001, 40, 0.1
RATE = 0.1
"""The size of a step, against that of a trial's change."""
NEAR_MISS = 0.3
"""What a lost game is worth that brings all but a card home."""
FIXED = ("depths", "repeat", "stock_is_waste", "looks_for_dead_ends")
MAY_BE_GAINS = ("low", "low_bottom", "stock")


def flat(weights):
    """Each number with its name."""
    for name, value in weights._asdict().items():
        if isinstance(value, tuple):
            yield from flat(value)
        elif name not in FIXED:
            yield name, value


def rebuilt(weights, numbers):
    """With the next numbers of an iterator."""
    changes = {
        name: rebuilt(value, numbers) if isinstance(value, tuple) else round(next(numbers))
        for name, value in weights._asdict().items()
        if name not in FIXED
    }
    return weights._replace(**changes)


def change(numbers, deal):
    dice = Random(deal)
    return [dice.gauss(0, 2 + abs(number) / 5) for number in numbers]


def gain(names, numbers, deal):
    """Of this deal's change, over the opposite one."""
    rules, worths = rules_named(names[deal % len(names)]), []
    kind = costs.kind_for(rules.description)
    for side in (1, -1):
        moved = (n + side * by for n, by in zip(numbers, change(numbers, deal), strict=True))
        costs.COSTS[kind] = rebuilt(costs.COSTS[kind], moved)
        _, end = finished(play_out([Sight.of(rules.opening(deal))], Coach(EFFORT)))
        worths.append(1 if end.won else NEAR_MISS * end.home / rules.goal)
    return worths[0] - worths[1]


def main():
    pairs, *names = sys.argv[1:] or sys.exit(__doc__)
    start = costs.costs_for(rules_named(names[0]).description)
    labels, numbers = zip(*flat(start), strict=True)
    for first in range(FIRST_DEAL, FIRST_DEAL + int(pairs), BATCH):
        deals = range(first, first + BATCH)
        with results(partial(gain, names, numbers), deals) as found:
            gains = list(found)
        step = RATE / (sqrt(sum(each * each for each in gains)) or 1)
        for each, changes in zip(gains, [change(numbers, deal) for deal in deals], strict=True):
            numbers = [n + step * each * by for n, by in zip(numbers, changes, strict=True)]
        numbers = [
            n if x in MAY_BE_GAINS else max(n, 0) for x, n in zip(labels, numbers, strict=True)
        ]
    print(rebuilt(start, iter(numbers)))


if __name__ == "__main__":
    main()
