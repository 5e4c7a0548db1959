"""The coaches for FreeCell, Black Hole and Crescent, where all is seen, so the solver is fair."""

from solon.coach.planner import Planner
from solon.solver import black_hole


class FreeCellPlanner(Planner):
    EXACT = 60_000


class BlackHolePlanner(Planner):
    EXACT = 2 * black_hole.ROOM  # So it goes on for as long as the solver ever does.


class CrescentPlanner(Planner):
    EXACT, ROUNDS, SHARES_EXACT = 100_000, 3, True
