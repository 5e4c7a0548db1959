"""The coach for the fan games: an exact search of the hand in play.

A refill is taken to bring three cards that fit nowhere, so a plan promises only what is certain.

What a shuffle deals depends on the foundations alone, so they are all that an ending is worth.
Fewer cards are not always better: a few of one suit are often blocked by their King.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise
from math import log

from solon.coach import chance
from solon.coach.planner import Planner
from solon.coach.ways import Measures, Way
from solon.engine.cards import KING
from solon.engine.move import Move
from solon.engine.rules import Rules
from solon.engine.work import Work
from solon.games.shuffles import HANDS, SHUFFLE
from solon.solver import WON
from solon.solver.fans import SLICE, FanSearch, Hand, Heights, Tableau, can_go_up, disorder
from solon.solver.search import Route

POSITIONS = 2000
LAST_POSITIONS = 4000
"""Before giving a hand up."""
SIZES = (1, 3, 6, 12, 24, 52, 104)
"""Numbers of cards to be dealt again, each with a weight of its own."""
FREE_ENOUGH = 200
"""Positions within reach. Every search that the chance rests on can count this far."""
REFILL_GAIN = 30
"""For each card that refills take from the stock, beside the solver's own gain."""


def _in_hand(redeals: int | None, measures: Measures) -> Measures:
    """They mean different things in each hand, so each has weights of its own."""
    return {f"hand {HANDS - (redeals or 0)}: {name}": value for name, value in measures.items()}


def shuffle_measures(heights: Heights, redeals: int | None) -> Measures:
    """Of the cards that a hand leaves when it ends with these foundations."""
    if not redeals:
        return {"stuck": 1}
    runs = [KING - height for height in heights if height < KING]
    cards = sum(runs)
    spread = sum(run * run for run in runs) / cards**2
    measures = {
        "suits": len({slot % 4 for slot, height in enumerate(heights) if height < KING}) / cards,
        "spread": spread,
        "spread, few cards": spread * 3 / cards,
        "longest run": max(runs) / KING,
        "fan of one": (cards % 3 == 1) / cards**0.5,
        "fan of two": (cards % 3 == 2) / cards**0.5,
    }
    # Between two of the sizes, the weight goes straight from the one's to the other's.
    low, high = next(pair for pair in pairwise(SIZES) if cards <= pair[1])
    share = (cards - low) / (high - low)
    return _in_hand(redeals, measures | {f"{low} cards": 1 - share, f"{high} cards": share})


@lru_cache(maxsize=20_000)
def _worth(rules: Rules, redeals: int | None, heights: Heights) -> float:
    """How good it is to end a hand with these foundations."""
    if not redeals:
        return sum(heights)
    return chance.estimate(rules, shuffle_measures(heights, redeals)).value


class FanPlanner(Planner):
    def search(self) -> Work[list[Way]]:
        way = yield from self.valued(())
        return [way] if way.moves else []

    def valued(self, moves: Sequence[Move]) -> Work[Way]:
        start = self.position
        hand, stock = Hand(start, (), 0), len(start.piles.get("stock", ()))
        end = hand.start_after([move for move in moves if move != SHUFFLE])
        if SHUFFLE in moves:
            measures = shuffle_measures(end[1], start.redeals)
            return Way(moves, measures=measures, cards_left=self._left(end[1]))
        best: Route = ()
        ending_worth = partial(_worth, start.rules, start.redeals)
        top, fewest, fullest = (False, False, -1.0), stock, (0, 0.0, end[1])
        while hand.frontier:
            if hand.slices * SLICE >= self.budget(POSITIONS if fewest < stock else LAST_POSITIONS):
                break
            for cost, table, route in hand.explore():
                columns, heights, left, _ = table
                fewest = min(fewest, left)
                if not any(columns):
                    return Way([*moves, *FanSearch(start).line(route)], WON)
                if (home := sum(heights)) >= fullest[0]:
                    fullest = max(fullest, (home, ending_worth(heights), heights))
                if left < stock:  # What counts then is a table that will give more refills.
                    worth = (True, True, float(REFILL_GAIN * (stock - left) - cost))
                else:
                    worth = (False, not can_go_up(columns, heights), ending_worth(heights))
                if worth > top:
                    top, best, end = worth, route, table
            yield
        moves, (most_home, _, heights) = [*moves, *FanSearch(start).line(best)], fullest
        if fewest < stock:
            measures = self._refill_measures(end, stock, most_home, len(hand.seen))
        else:
            measures = shuffle_measures(end[1], start.redeals)
            moves += [SHUFFLE] if start.redeals else []
        return Way(
            moves,
            measures=measures,
            cards_left=self._left(end[1]),
            most_home=most_home,
            fullest=shuffle_measures(heights, start.redeals),
            cut_short=bool(hand.frontier),
        )

    def _left(self, heights: Heights) -> int:
        return self.position.rules.goal - sum(heights)

    def _refill_measures(self, end: Tableau, stock: int, most_home: int, met: int) -> Measures:
        columns, _, left, _ = end
        refills = -((left - stock) // 3)
        measures = {
            "refill": 1,
            "refills": min(refills, 6) / 6,
            "one refill": 1 / refills,
            "freedom": log(min(met + 1, FREE_ENOUGH)) / log(FREE_ENOUGH),
            "home": most_home / self.position.rules.goal,
            "stock": left / 50,
            "stock, one refill": left / 50 / refills,
            "disorder": disorder(columns) / 300,
        }
        return _in_hand(self.position.redeals, measures)
