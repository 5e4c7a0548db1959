"""Writes the list of the game of the day, in some minutes, unless it exists.

A date gives the same cards for ever, so an existing list is never touched. With --check, the solver
wins each of its deals again.
"""

import sys
from itertools import count
from pathlib import Path
from random import Random

from grading import NODES, is_winnable

from solon.cli.ranges import results
from solon.coach.known import mixed
from solon.engine.rules import Rules
from solon.games import catalogue
from solon.storage.pools import OF_THE_DAY
from solon.thinking import no_collections

ROUNDS, FIRST_DEAL = 25, 100_001
LONG_SEARCH = {"mrs-mop": 200_000, "forty-thieves": 60_000, "josephine": 60_000}
"""Positions, where few deals are won in the usual number."""


def is_won(name, deal):
    with no_collections():
        opening = Rules.of(catalogue.shipped(name)).opening(deal)
        return is_winnable(opening, LONG_SEARCH.get(name, NODES))


def deals_of(name):
    won = (deal for deal in count(FIRST_DEAL) if is_won(name, deal))
    return [next(won) for _ in range(ROUNDS)]


def in_turn():
    """Each family is spread evenly over a round, so that a game is seldom like the day before's."""
    dice, games = Random(1), catalogue.more_games()
    places = {}
    for family in dict.fromkeys(game.family for game in games):
        names, first = mixed((g.name for g in games if g.family == family), dice), dice.random()
        places |= {name: (first + at) / len(names) for at, name in enumerate(names)}
    return sorted(places, key=places.get)


def is_won_line(line):
    name, deal = line.split()
    return is_won(name, int(deal))


def main():
    path, names = Path(OF_THE_DAY), in_turn()
    if not path.exists():
        with results(deals_of, names) as found:
            rounds = list(zip(*found, strict=True))
        lines = (f"{n} {deal}\n" for own in rounds for n, deal in zip(names, own, strict=True))
        path.write_text("Written by scripts/game_of_the_day.py.\n" + "".join(lines))
    if "--check" in sys.argv:
        with results(is_won_line, path.read_text().splitlines()[1:]) as found:
            won, deals = sum(found), ROUNDS * len(names)
        print(f"The solver wins {won} of {deals}.")
        sys.exit(won != deals)


if __name__ == "__main__":
    main()
