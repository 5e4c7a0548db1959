"""The coach for Montana: a search of the hand in play, for the longest runs that it allows.

What a shuffle deals depends on the runs alone, so they are all that an ending is worth.
"""

from collections.abc import Sequence
from itertools import islice

from solon.coach.planner import Planner
from solon.coach.ways import Way
from solon.engine.move import Move
from solon.engine.work import Work
from solon.games.shuffles import HANDS, SHUFFLE
from solon.solver import LOST, WON
from solon.solver.montana import MontanaSearch, run_lengths
from solon.solver.search import PAUSE

POSITIONS = 40_000


class MontanaPlanner(Planner):
    EXACT, ROUNDS = 60_000, 3

    def search(self) -> Work[list[Way]]:
        return [(yield from self.valued(()))]

    def valued(self, moves: Sequence[Move]) -> Work[Way]:
        moves = [move for move in moves if move != SHUFFLE] if (ends := SHUFFLE in moves) else moves
        way = yield from self._longest(moves, 1 if ends else self.budget(POSITIONS))
        if way.is_won:
            return way
        hand, goal = f"hand {HANDS - (self.position.redeals or 0)}", self.position.rules.goal
        measures = {hand: 1, f"{hand}: home": 1 - way.cards_left / goal}
        way = way._replace(cut_short=False, is_floor=False) if ends else way
        return way._replace(moves=[*way.moves, SHUFFLE], measures=measures)

    def most_cards(self) -> Work[Way]:
        return (yield from self._longest((), self.budget(self.EXACT)))._replace(verdict=LOST)

    def without_win(self, promising: Way) -> Work[Way]:
        longest = yield from self._longest((), self.budget(POSITIONS))
        return promising._replace(moves=longest.moves, cards_left=longest.cards_left)

    def _longest(self, moves: Sequence[Move], positions: int) -> Work[Way]:
        """The way on from some moves to the most cards in runs, with no shuffle."""
        search = MontanaSearch(self.position.played(moves)._replace(redeals=0))
        most, goal, met = -1, self.position.rules.goal, 0
        found = islice(search.explore(search.first()), positions)
        for met, (_, _, (table, _), route) in enumerate(found, 1):
            if (home := sum(run_lengths(table))) > most:
                most, search.best = home, route
            if most == goal:
                return Way([*moves, *search.line(route)], WON)
            if not met % PAUSE:
                yield
        line, is_cut = [*moves, *search.line(search.best)], met == positions
        return Way(line, cards_left=goal - most, most_home=most, cut_short=is_cut, is_floor=is_cut)
