"""The coach for FreeCell, where all is seen and so the solver is fair."""

from __future__ import annotations

from itertools import islice

from solon.coach.planner import Plan, Planner
from solon.engine.move import Move
from solon.engine.work import Work
from solon.solver import WON
from solon.solver.freecell import FreeCellSearch
from solon.solver.search import PAUSE


class _Broad(FreeCellSearch):
    LEVELS = 60


class FreeCellPlanner(Planner):
    EXACT = 12_000
    BROAD = 45_000

    def without_win(self, promising: list[Move]) -> Work[Plan]:
        """The quick search can sink under an early mistake, so try a broader one."""
        search = _Broad(self.position)
        for _ in islice(search.run(), self.budget(self.BROAD) // PAUSE + 1):
            yield
        moves = search.line(search.best)
        return Plan(moves, verdict=WON) if self.position.played(moves).won else Plan(promising)
