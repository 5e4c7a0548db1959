"""The coach for Spider: it searches the cards in view, taking each that turns up to fit nowhere."""

from __future__ import annotations

from collections.abc import Sequence

from solon.coach import reasons
from solon.coach.known import mixed
from solon.coach.planner import Plan, Planner
from solon.engine.move import DRAW, Move
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver.search import PAUSE, Trail, face_down
from solon.solver.spider import SpiderSearch, State, can_deal, dealt

POSITIONS, LAST_POSITIONS = 2500, 15_000
"""The second is before giving the game up."""
MOVE_COST = 0.5
DOWN_COST = 5
"""Beside the solver's own cost of a face-down card."""


class SpiderPlanner(Planner):
    EXACT = 30_000

    def guess(self) -> Work[Plan]:
        """Turn up a card if that can be done at all. Otherwise leave the best table, and deal."""
        search, deals = SpiderSearch(self.position), len(self.position.piles["stock"]) // 10
        down = face_down(search.first())
        least, end = (True, float("inf")), search.first()
        best: Trail = ()
        usual, most = self.budget(POSITIONS) + 30, self.budget(LAST_POSITIONS)
        for met, (cost, depth, state, trail) in enumerate(search.explore(end)):
            if met >= usual and (deals or met >= most or face_down(end) < down):
                break
            left = face_down(state)
            worth = (left == down, cost + MOVE_COST * depth + DOWN_COST * left)
            if worth < least and (left < down or not deals or can_deal(state)):
                least, best, end = worth, trail, state
            if not met % PAUSE:
                yield
        moves, stuck = search.line(best), face_down(end) == down
        if stuck and deals and can_deal(end):
            moves.append(DRAW)
        measures = (1, search.cost(end) / 500, face_down(end) / 20, stuck)
        return Plan(moves, [sign * (deals == stage) for stage in range(6) for sign in measures])

    def reason(self, sight: Sight, moves: Sequence[Move]) -> str:
        act, *later = acts = reasons.acts_of(sight.position, moves)
        if act.move == DRAW:
            sought = "turn up a card" if any(sight.position.down.values()) else "tidy further"
            return f"no way was found to {sought}, so deal a new row"
        if moves[-1] != DRAW or act.after.home > act.before.home:
            return ""
        space = act.move.target
        if not act.onto and not any(space in (other.source, other.move.target) for other in later):
            return f"fills {space}, since no column may be empty for the next deal"
        return reasons.step(acts, "tidy up before the deal")

    def plain_win(self, sight: Sight) -> bool:
        """Make any move that improves the table at once. With none, fill the spaces and deal."""
        search = SpiderSearch(sight.position)
        state, rows = search.first(), search.rows()
        while cost := search.cost(state) or len(rows):
            after = mixed((after for after, _ in search.successors(state)), self.dice)
            better = [other for other in after if search.cost(other) < cost]
            if better:
                state = min(better[:3], key=search.cost)
            elif not rows:
                return False
            else:
                while not can_deal(state):
                    fuller = (s for s, _ in search.successors(state) if _spaces(s) < _spaces(state))
                    if not (state := min(fuller, key=search.cost, default=())):
                        return False
                state = dealt(state, rows.pop(0))
        return True


def _spaces(state: State) -> int:
    return state.count(b"")
