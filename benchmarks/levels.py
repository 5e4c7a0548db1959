"""Checks the levels with a plain player that took no part in the grading.

It knows only the real rules. It takes the move that looks best one move ahead, with no new card
counted, and never goes back to a position. In the fan games and FreeCell it looks a little further.
"""

from functools import partial
from itertools import pairwise
from random import Random

from cases import chosen, rules_named

from solon.cli.ranges import results
from solon.engine import lookahead
from solon.engine.cards import RANK
from solon.engine.move import DRAW
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.games import suits
from solon.storage import pools

NAMES = ("intelligence", "zodiac", "klondike turn 3", "klondike turn 1", "lucie", "freecell")
NAMES += ("spider suits 1", "yukon", "pyramid", "tripeaks", "golf")


def in_sequence(position):
    """How many face-up cards lie on the next higher rank, less the columns in use."""
    piles = [position.piles[name][down:] for name, down in position.down.items()]
    links = sum(RANK[a] == RANK[b] + 1 for pile in piles for a, b in pairwise(pile))
    return links - sum(map(bool, piles)) / 10


def tidying(sight, moves):
    """A move that brings more cards into sequence. Shifting leaves a wanted rank on top."""
    position, rules = sight.position, sight.position.rules
    if position.held and len(pile := position.piles[position.held]) > 1:
        wanted = [card for card in suits.wanted(position) if card]
        gaps = [
            min((abs(RANK[c] - RANK[w]) for w in wanted if w[1] == c[1]), default=0) for c in pile
        ]
        return [move for move in moves if move.verb == "shift" and gaps[-1] > min(gaps)]
    quiet = [
        m for m in moves if rules.COUNTS and not m.verb and sight.play(m).unseen is sight.unseen
    ]
    return [move for move in quiet if in_sequence(position.play(move)) > in_sequence(position)]


def filling(position, ordered):
    """Where spaces bar the stock, as in Spider: any cards into them, and then the draw."""
    way = []
    while position.piles.get("stock") and DRAW not in (moves := ordered(position.moves())):
        fills = (m for m in moves if spaces(position.play(m)) < spaces(position))
        if not (move := next(fills, None)):
            return []
        way.append(move)
        position = position.play(move)
    return way and [*way, DRAW]


def spaces(position):
    return sum(not position.piles[name] for name in position.down)


def wins(rules, deal):
    sight, dice, passed = Sight.of(rules.opening(deal)), Random(deal), set()

    def ordered(moves):
        return sorted(dice.sample(moves, len(moves)), key=lambda move: bool(move.verb))

    while not sight.position.won and sight.position not in passed:
        passed.add(sight.position)
        moves = ordered(sight.position.moves())
        way = finished(lookahead.way_on(sight, 60 if sight.position.down else 400, ordered))
        if not way or len(way) > 1 or way[0].verb:
            way = tidying(sight, moves)[:1] or way or filling(sight.position, ordered)
        sight = sight.along(way or lookahead.final_moves(sight.position))[-1]
    return sight.position.won


def main():
    for name, random_deals in chosen(dict.fromkeys(NAMES, range(1001, 1201)), __doc__):
        rules, rates = rules_named(name), []
        for level in ("easy", "medium", "hard", "random"):
            deals = random_deals if level == "random" else pools.graded(rules, level)
            with results(partial(wins, rules), deals[: len(random_deals)]) as found:
                rates.append(f"{level} {sum(found) / len(random_deals):.0%}")
        print(f"{name}: {', '.join(rates)}", flush=True)


if __name__ == "__main__":
    main()
