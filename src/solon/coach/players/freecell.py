"""The coach for FreeCell, where all is seen and so the solver is fair."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from solon.coach.known import mixed
from solon.coach.planner import Planner
from solon.engine.lookahead import breadth_first
from solon.engine.seen import Sight
from solon.solver.general.pruning import Pruning
from solon.solver.general.table import State, Step, Table, is_won

PLAIN_POSITIONS = 700
"""That a plain player looks through for the next card up."""


class FreeCellPlanner(Planner):
    EXACT = 60_000

    def plain_win(self, sight: Sight, slips: float = 0) -> bool:
        """Take the nearest way to a card up, by the search's moves: the real ones are slow."""
        table = Table(sight.position, Pruning.of(sight.position))
        state: State | None = table.first()
        while state and not is_won(state):
            if slips and self.dice.random() < slips:
                state = next((after for after, _ in self._after(table, state)), None)
            else:
                state = self._next_card_up(table, state)
        return bool(state)

    def _after(self, table: Table, state: State) -> Iterator[tuple[State, Step]]:
        for _, step in mixed(table.steps(state), self.dice):
            yield table.settled(state, step, ())[0], step

    def _next_card_up(self, table: Table, start: State) -> State | None:
        near = breadth_first(start, partial(self._after, table), lambda state: state[-1])
        return next(
            (state for state, _ in islice(near, PLAIN_POSITIONS) if state[2] is not start[2]), None
        )
