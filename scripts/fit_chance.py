"""Fits the weights in src/solon/coach/weights.py by self-play. Needs the `dev` extra.

Name sets of rules, as in "klondike turn 1", to fit only those. The weights of La Belle Lucie's last
hand steer its play; all the others only state the chance.
"""

import sys
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from solon.cli.ranges import results
from solon.coach import chance, weights
from solon.coach.advice import Coach
from solon.coach.known import Known
from solon.coach.players import lucie
from solon.engine.game import find
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.games import GAMES
from solon.games.suits import UPWARDS
from solon.solver import UNKNOWN, WON, within

FIRST_DEAL = 20_001
CASES = [
    ("lucie", {}, 600),
    ("intelligence", {}, 150),
    ("zodiac", {}, 200),
    ("klondike", {"turn": "3"}, 200),
    ("klondike", {"turn": "1"}, 200),
    ("klondike", {"turn": "3", "passes": "limited"}, 80),
    ("klondike", {"turn": "1", "passes": "limited"}, 80),
    ("freecell", {}, 300),
    ("spider", {"suits": "1"}, 80),
    ("spider", {"suits": "2"}, 80),
    ("spider", {"suits": "4"}, 100),
    ("yukon", {}, 200),
    ("pyramid", {}, 600),
    ("tripeaks", {}, 400),
    ("golf", {"wrap": "no"}, 600),
    ("golf", {"wrap": "yes"}, 300),
]


def game(rules, deal):
    """The measures at each hint that was not sure, with whether the game was then won."""
    sight, coach, rows = Sight.of(rules.opening(deal)), Coach(), []
    while not sight.position.won and (moves := finished(coach.moves(known := Known.of(sight)))):
        if coach.plan.verdict == UNKNOWN:
            rows += [chance.measures(coach.plan, known)] * len(moves)
        sight = sight.along(moves)[-1]
    return [(row, sight.position.won) for row in rows]


def last_hand(deal):
    rules, dice = find(GAMES, "lucie").rules(), Random(deal)
    heights = [dice.randrange(12), *(min(dice.randrange(17), 13) for _ in range(3))]
    homes = tuple(UPWARDS[suit][:height] for suit, height in enumerate(heights))
    hand = rules.next_hand(rules.bare(deal)._replace(redeals=1, foundations=homes))
    won = finished(within(hand, 20_000)).verdict().verdict == WON
    return [(lucie.last_hand_measures(heights), won)]


def fitted(task, count, shrink):
    """Logistic regression by Newton's method, with the weights drawn a little towards 0."""
    with results(task, range(FIRST_DEAL, FIRST_DEAL + count)) as games:
        rows = [row for rows in games for row in rows]
    if not rows:
        return ()
    width = max(len(row) for row, _ in rows)
    x = np.array([[*row, *[0] * (width - len(row))] for row, _ in rows], dtype=float)
    y, w = np.array([won for _, won in rows], dtype=float), np.zeros(width)
    pull = shrink * len(rows) / count  # The hints of one game are far from independent.
    for _ in range(30):
        p = 1 / (1 + np.exp(-x @ w))
        curve = (x.T * (p * (1 - p))) @ x + pull * np.eye(width)
        w += np.linalg.solve(curve, x.T @ (y - p) - pull * w)
    return tuple(round(float(weight), 2) for weight in w)


def store():
    lines = ['"""Written by scripts/fit_chance.py."""', "", "# fmt: off"]
    lines.append("WEIGHTS: dict[str, tuple[float, ...]] = {")
    for name, values in weights.WEIGHTS.items():
        rows = (", ".join(map(str, values[i : i + 10])) for i in range(0, len(values), 10))
        lines += [f'    "{name}": (', *(f"        {row}," for row in rows), "    ),"]
    Path(weights.__file__).write_text("\n".join([*lines, "}", ""]))


def main():
    tasks = {lucie.LAST_HAND: (last_hand, 20_000, 0.01)}
    for name, options, count in CASES:
        rules = find(GAMES, name).rules(options)
        tasks[chance.key(rules)] = (partial(game, rules), count, 0.02)
    for name in sys.argv[1:] or tasks:
        weights.WEIGHTS[name] = fitted(*tasks[name])
        store()
        print(name, weights.WEIGHTS[name], flush=True)


if __name__ == "__main__":
    main()
