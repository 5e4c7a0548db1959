"""The searches and trials of the positions since the last new card, so that none is made twice.

Each answer depends on what is asked and on the first of those positions, and never on what was
asked before. That is why the hint, the list, the tutor and the review cannot disagree.
"""

from collections.abc import Sequence

from solon.coach import values
from solon.coach.acts import up_to_new_card
from solon.coach.known import Known
from solon.coach.planner import Planner, planner_for
from solon.coach.values import Gap, Value
from solon.coach.ways import Way, Worlds
from solon.engine.move import IllegalMove, Move
from solon.engine.rules import Position
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver import WON

EFFORTS = (0.3, 1)
"""Of the search after a move, in each round of the analysis. The hint's own is 1."""
SOLVER_EFFORTS = (0.05, 0.3, 1)
"""The same where nothing is left to find out. Most wins are found at once."""


def _first(sight: Sight) -> Known:
    return Known.of(Sight(sight.since or sight.position, sight.unseen))


class SearchMemo:
    """It is given stand-ins for the real sights, so the same table is the same position."""

    def __init__(self, sight: Sight, effort: float = 1.0) -> None:
        self.first, self._effort = _first(sight), effort
        self.worlds = Worlds(self.first)
        self._efforts = SOLVER_EFFORTS if self.first.is_all_known else EFFORTS
        planner = planner_for(self.first)
        self.rounds = planner.ROUNDS
        self._fewest = planner.WORLDS
        self._misjudged = planner.MISJUDGED
        self.checks_hints = planner.CHECKS_HINTS and effort >= 1
        self._plans: dict[Position, Way] = {}
        self.first_plan: dict[Position, Way] = {}
        """What is left of the best way from the first position, at each of its steps."""
        self._searches: dict[tuple[Position, Move | None, float, bool], list[Way]] = {}
        self._planners: dict[tuple[Position, float], Planner] = {}

    def holds(self, sight: Sight) -> bool:
        return _first(sight) == self.first

    def value(self, ways: Sequence[Way], depth: int) -> Work[Value]:
        """Of the best of some ways, in the worlds of one round."""
        counts = [self._fewest << made for made in range(depth + 1)]
        return values.best_value(ways, self.first, self.worlds, counts)

    def gap(self, own: Value, other: Value) -> Gap:
        return values.gap(own, other, self.first, self._misjudged)

    def plan(self, sight: Sight) -> Work[Way]:
        """The planner's way on, valued as the analysis values any other."""
        if sight.position not in self._plans:
            way = yield from planner_for(Known.of(sight), self._effort).plan(self.worlds)
            if sight.unseen and not way.measures and way.verdict != WON:
                valued = yield from self._planner(sight, 1).valued(way.moves)
                valued = self.worlds.pooled(valued, sight.position)
                way = way._replace(trials=valued.trials, measures=valued.measures)
            self._plans[sight.position] = way
        return self._plans[sight.position]

    def ways_by(self, sight: Sight, move: Move, depth: int, lost: bool = False) -> Work[list[Way]]:
        """Those that start with a move. `lost` says that the solver has proved there is no win."""
        ways: list[Way] = []
        for effort in self._efforts[: depth + 1]:
            found = yield from self._search(sight, move, effort, lost)
            # What a shorter run of the solver left undecided is out of date.
            ways = [way for way in ways if not way.undecided and way not in found] + found
            if not any(way.cut_short for way in found):
                break
        return ways

    def quick_way(self, sight: Sight, move: Move) -> Work[Way]:
        """The first of `ways_by`, for one who asks only whether it wins."""
        if not self.first.is_all_known:
            return (yield from self.ways_by(sight, move, 0))[0]
        after = sight.play(move)
        way = yield from self._planner(after, self._efforts[0]).solved()
        return way._replace(moves=[move, *self._kept(way, after).moves])

    def _search(self, sight: Sight, move: Move, effort: float, lost: bool) -> Work[list[Way]]:
        after = sight.play(move)
        shows = after.shows_more_than(sight)
        start = sight if shows else after
        if (key := (start.position, move if shows else None, effort, lost)) not in self._searches:
            planner = self._planner(start, effort)
            if shows or lost:
                ways = [(yield from planner.valued([move]) if shows else planner.most_cards())]
            else:
                ways = yield from planner.ways()
            self._searches[key] = [self._kept(way, start) for way in ways]
        ways = self._searches[key]
        return ways if shows else [way._replace(moves=[move, *way.moves]) for way in ways]

    def tried_after(self, sight: Sight, move: Move, line: Sequence[Move]) -> Work[list[Way]]:
        """A line that is good here, if it still serves after another move."""
        after, rest = sight.play(move), list(line)
        if after.shows_more_than(sight):
            return []
        if move in rest:
            rest.remove(move)
        try:
            rest = up_to_new_card(after, rest)
        except IllegalMove:
            return []
        if after.position.played(rest).won:
            return [Way([move, *rest], WON)]
        if not rest or self.first.is_all_known:
            return []
        way = self._kept((yield from self._planner(after, EFFORTS[0]).valued(rest)), after)
        return [way._replace(moves=[move, *way.moves])]

    def _planner(self, sight: Sight, effort: float) -> Planner:
        if (key := (sight.position, effort)) not in self._planners:
            self._planners[key] = planner_for(Known.of(sight), effort * self._effort, careful=True)
        return self._planners[key]

    def _kept(self, way: Way, start: Sight) -> Way:
        listed = up_to_new_card(start, way.moves)
        way = way._replace(moves=[*listed, *way.moves[len(listed) :]])
        return self.worlds.pooled(way, start.position)
