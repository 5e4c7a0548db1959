"""The coach for FreeCell, where all is seen and so the solver is fair."""

from __future__ import annotations

from itertools import islice

from solon.coach.known import mixed
from solon.coach.planner import Planner
from solon.coach.ways import Way
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver import LOST, WON
from solon.solver.freecell import FreeCellSearch, State
from solon.solver.search import PAUSE

PLAIN_POSITIONS = 100
"""Whose moves a plain player looks through for the next card up."""


class _Broad(FreeCellSearch):
    LEVELS, RIVALS = 60, ()


class FreeCellPlanner(Planner):
    EXACT = 12_000
    BROAD = 45_000

    def without_win(self, promising: Way) -> Work[Way]:
        """The quick search can sink under an early mistake, so try a broader one."""
        if promising.verdict == LOST:
            return promising
        search = _Broad(self.position)
        for _ in islice(search.run(), self.budget(self.BROAD) // PAUSE + 1):
            yield
        moves = search.line(search.best)
        return Way(moves, WON) if self.position.played(moves).won else promising

    def plain_win(self, sight: Sight, slips: float = 0) -> bool:
        """Take the nearest way to a card up, by the search's moves: the real ones are slow."""
        search = FreeCellSearch(sight.position)
        state: State | None = search.first()
        while state and any(state[0]):
            if slips and self.dice.random() < slips:
                state = next(iter(self._after(search, state)), None)
            else:
                state = self._next_card_up(search, state)
        return bool(state)

    def _after(self, search: FreeCellSearch, state: State) -> list[State]:
        return mixed((after for after, _ in search.successors(state)), self.dice)

    def _next_card_up(self, search: FreeCellSearch, start: State) -> State | None:
        queue, met = [start], {search.key(start)}
        for state in islice(queue, PLAIN_POSITIONS):
            for after in self._after(search, state):
                if after[2] != start[2]:
                    return after
                if (key := search.key(after)) not in met:
                    met.add(key)
                    queue.append(after)
        return None
