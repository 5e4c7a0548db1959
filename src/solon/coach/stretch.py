"""What has been worked out since the last new card, which every analysis until the next can use."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from solon.coach.acts import up_to_news
from solon.coach.known import Known, Worlds
from solon.coach.planner import Planner, planner_for
from solon.coach.ways import Trials, Way
from solon.engine.guide import Guide
from solon.engine.move import IllegalMove, Move
from solon.engine.rules import Position
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver import LOST, WON

EFFORTS = (0.3, 1, 3)
"""Of a planner's search, at each depth of the analysis. The hints' is 1."""
SOLVER_EFFORTS = (0.05, 0.3, 1, 2)
"""The same where nothing is left to find out. Most wins are found at once."""


class Stretch:
    """Its sights all descend from one stand-in, so the same table is the same position."""

    def __init__(self, known: Known) -> None:
        self.start, self.worlds = known.stand_in(), Worlds(known)
        self._efforts = SOLVER_EFFORTS if known.is_open else EFFORTS
        self._ways: dict[tuple[Position, Move | None], list[Way]] = {}
        """From a position: those that were searched for, or those that start with one move."""
        self._searched: dict[tuple[Position, Move | None], int] = {}
        """The depth of the last search, if that was cut short."""
        self.lost: set[Position] = set()
        """Where nothing is left to find out, and the solver has proved that there is no win."""
        self._trials: dict[Hashable, Trials] = {}
        self._planners: dict[tuple[Position, float], Planner] = {}

    def ways(self, sight: Sight, depth: int) -> Work[list[Way]]:
        """The ways on from a position."""
        if self._wants_search(key := (sight.position, None), depth):
            planner = self._planner(sight, depth)
            if sight.position in self.lost:
                self._keep(key, sight, [(yield from planner.most_cards())], depth)
            else:
                self._keep(key, sight, (yield from planner.ways()), depth)
            if planner.known.is_open and self._ways[key][-1].verdict == LOST:
                self._searched[key] = len(self._efforts)
                self.lost.add(sight.position)
        return self._ways[key]

    def ways_by(self, sight: Sight, move: Move, depth: int) -> Work[list[Way]]:
        """Those that start with a move."""
        if (after := sight.play(move)).shows_more_than(sight):
            if self._wants_search(key := (sight.position, move), depth):
                way = yield from self._planner(sight, depth).valued([move])
                self._keep(key, sight, [way], depth)
            return self._ways[key]
        if sight.position in self.lost:
            self.lost.add(after.position)
        for way in self._ways.get((sight.position, None), ()):
            if way.moves[:1] == [move]:
                self.learn(after, way._replace(moves=way.moves[1:]))
        return [
            way._replace(moves=[move, *way.moves]) for way in (yield from self.ways(after, depth))
        ]

    def try_after(self, sight: Sight, move: Move, line: Sequence[Move], depth: int) -> Work[None]:
        """See whether a line that is good here still serves after another move."""
        after, rest = sight.play(move), up_to_news(sight, line)
        if after.shows_more_than(sight):
            return
        if move in rest:
            rest.remove(move)
        try:
            rest = up_to_news(after, rest)
        except IllegalMove:
            return
        planner = self._planner(after, depth)
        if after.position.played(rest).won:
            self.learn(after, Way(rest, WON))
        elif rest and not planner.known.is_open:
            self.learn(after, (yield from planner.valued(rest)))

    def learn(self, sight: Sight, way: Way) -> None:
        """Take in a way from a position that was found by other means."""
        self._add((sight.position, None), sight, way)

    def _wants_search(self, key: tuple[Position, Move | None], depth: int) -> bool:
        if any(way.verdict == WON for way in self._ways.get(key, ())):
            return False
        return self._searched.get(key, -1) < min(depth, len(self._efforts) - 1)

    def _planner(self, sight: Sight, depth: int) -> Planner:
        effort = self._efforts[min(depth, len(self._efforts) - 1)]
        if (key := (sight.position, effort)) not in self._planners:
            self._planners[key] = planner_for(Known.of(sight), effort, careful=True)
        return self._planners[key]

    def _keep(
        self, key: tuple[Position, Move | None], sight: Sight, ways: list[Way], depth: int
    ) -> None:
        finished = not any(way.cut_short for way in ways)
        self._searched[key] = len(self._efforts) if finished else depth
        # What a shorter run of the solver left undecided is out of date.
        self._ways[key] = [way for way in self._ways.get(key, ()) if not way.error]
        for way in ways:
            self._add(key, sight, way)

    def _add(self, key: tuple[Position, Move | None], sight: Sight, way: Way) -> None:
        """Ways that come to the same end share their trials, so it is valued once."""
        listed = up_to_news(sight, way.moves)
        way = way._replace(moves=[*listed, *way.moves[len(listed) :]])
        if way.trials:
            end = sight.position.played(way.moves)
            way = way._replace(trials=self._trials.setdefault(Guide.of(end).essence(), way.trials))
            way = way._replace(verdict=WON) if end.won else way
        known = self._ways.setdefault(key, [])
        if not any(way.trials is other.trials if way.trials else way == other for other in known):
            known.append(way)
