"""The coach for the fan games: an exact search of the hand in play.

A refill is taken to bring three cards that fit nowhere, so a plan promises only what is certain.
"""

from __future__ import annotations

from solon.coach.known import Known, mixed
from solon.coach.planner import Plan, Planner
from solon.engine.move import Move
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.games.fans import HANDS, SHUFFLE
from solon.solver import WON
from solon.solver.fans import SLICE, FanSearch, Hand, Heights, can_go_up
from solon.solver.search import Trail

POSITIONS = 800
LAST_POSITIONS = 4000
"""Before giving a hand up."""
PLAIN_SLICES = 3
REFILL_GAIN = 10
"""For each card that refills take from the stock, beside the solver's own gain."""


class FanPlanner(Planner):
    def guess(self) -> Work[Plan]:
        start = self.position
        hand, stock = Hand(start, (), 0), len(start.piles.get("stock", ()))
        best: Trail = ()
        top, fewest, end = (False, False, -1.0), stock, tuple(map(len, start.foundations))
        while hand.frontier:
            if hand.slices * SLICE >= self.budget(POSITIONS if fewest < stock else LAST_POSITIONS):
                break
            for cost, (columns, heights, left, _), trail in hand.explore():
                self.most_home, fewest = max(self.most_home, sum(heights)), min(fewest, left)
                if not any(columns):
                    return Plan(FanSearch(start).line(trail), verdict=WON)
                if left < stock:  # What counts then is a table that will give more refills.
                    worth = (True, True, float(REFILL_GAIN * (stock - left) - cost))
                else:
                    worth = (False, not can_go_up(columns, heights), self.ending_worth(heights))
                if worth > top:
                    top, best, end = worth, trail, heights
            yield
        moves = FanSearch(start).line(best)
        if fewest == stock and start.redeals:
            moves.append(SHUFFLE)
        share, refills = sum(end) / start.rules.goal, fewest < stock
        measures = [1, share, share**2, refills, refills * fewest / 50, self.ending_worth(end)]
        # They mean different things in each hand, so each has weights of its own.
        return Plan(moves, [m * (hand == start.redeals) for hand in range(HANDS) for m in measures])

    def plain_win(self, sight: Sight) -> bool:
        """Look a few moves ahead for a card to send up or a column to empty, or else shuffle."""
        while not sight.position.won:
            known = Known.of(sight).position
            hand, stock = Hand(known, (), 0), len(known.piles.get("stock", ()))
            found = (
                trail
                for _ in range(PLAIN_SLICES)
                for _, (_, heights, left, _), trail in hand.explore()
                if sum(heights) > known.home or left < stock
            )
            moves = mixed(known.rules.home_moves(known), self.dice)[:1]
            moves = moves or FanSearch(known).line(next(found, ()))
            if not moves and not known.redeals:
                return False
            sight = sight.along(moves or [SHUFFLE])[-1]
        return True

    def ending_worth(self, heights: Heights) -> float:
        """How good it is to end the hand with these foundations."""
        return sum(heights) / self.position.rules.goal

    def without_win(self, promising: list[Move]) -> Work[Plan]:
        yield
        return Plan(promising)
