"""The coach for FreeCell, where all is seen and so the solver is fair."""

from __future__ import annotations

from itertools import islice

from solon.coach.planner import Planner
from solon.coach.ways import Way
from solon.engine.work import Work
from solon.solver import LOST, WON
from solon.solver.freecell import FreeCellSearch
from solon.solver.search import PAUSE


class _Broad(FreeCellSearch):
    LEVELS, RIVALS = 60, ()


class FreeCellPlanner(Planner):
    EXACT = 12_000
    BROAD = 45_000
    SOLVER_STEPS = 800

    def without_win(self, promising: Way) -> Work[Way]:
        """The quick search can sink under an early mistake, so try a broader one."""
        if promising.verdict == LOST:
            return promising
        search = _Broad(self.position)
        for _ in islice(search.run(), self.budget(self.BROAD) // PAUSE + 1):
            yield
        moves = search.line(search.best)
        return Way(moves, WON) if self.position.played(moves).won else promising
