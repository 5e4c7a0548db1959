"""The general search: the best position of each queue in turn, with a queue for each moment.

A moment is a number of draws, and a number of moves since the last. Positions of one moment can be
compared fairly, and each round is one more try at the whole game, so no early mistake sinks it.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import compress, count

from solon.engine.move import Move
from solon.engine.rules import Position
from solon.solver.general.piles import COST, COST_BITS, LIKENESS
from solon.solver.general.pruning import Pruning
from solon.solver.general.table import DRAWING, State, Step, Table, is_won
from solon.solver.search import LOST, PAUSE, UNKNOWN, WON, Route, Run, Search, steps

ROOM = 1_500_000
"""A position takes one part of this, and a pile or a stock two."""
HEAD_START = 8000
"""Positions to meet before it asks of new kinds whether they are stuck, which is slow."""
SETS = 13
"""For the positions that have been met. One would take a sixth of a second to grow."""
ORDER_BITS = 24
"""The low bits of a place in a queue, by which the latest of equals comes first."""

Waiting = tuple[int, State, Route, Step | None]
"""Its place in the queue, the state before it, the way there, and the step that leads on."""


def _best_of_each(levels: list[list[Waiting]]) -> Iterator[tuple[int, Waiting]]:
    while any(levels):
        for level in compress(count(), levels):
            yield level, heappop(levels[level])


class GeneralSearch(Search):
    def __init__(self, start: Position, tidy: bool = False) -> None:
        super().__init__(start, tidy)
        self._pruning = Pruning.of(start)
        self._table = Table(start, self._pruning)

    def run(self) -> Run:
        verdict = yield from self._search()
        if verdict == LOST and self._pruning.may_miss_wins:
            self._table = Table(self.start, self._pruning._replace(keeps_runs=False))
            self.best = ()
            verdict = yield from self._search()
        return verdict

    def _search(self) -> Run:
        table, weights = self._table, self._table.weights
        if table.is_stuck(first := table.first()):
            return LOST
        seen: list[set[int]] = [set() for _ in range(SETS)]
        seen[(name := first[-1] >> COST_BITS) % SETS].add(name)
        repeats: dict[int, int] = {}
        levels: list[list[Waiting]] = [[] for _ in range(weights.depths)]
        levels[0].append((0, first, (), None))
        self.tables = [*seen, repeats, table.piles, table.stocks, table.homes, *levels]
        nearest, met, counted = (0, -COST), 1, 0
        for tried, (level, (_, state, route, step)) in enumerate(_best_of_each(levels), 1):
            if met - counted >= PAUSE:
                yield met - counted
                counted = met
                if met + 2 * (len(table.piles) + len(table.stocks)) > ROOM:
                    return UNKNOWN
            elif not tried % PAUSE:
                yield 0
            state, route, is_further = table.settled(state, step, route)
            _, _, home, total = state
            if is_further:
                if (name := total >> COST_BITS) in (names := seen[name % SETS]):
                    continue
                names.add(name)
                met += 1
            if (nearness := (home.count, -(total & COST))) > nearest:
                nearest, self.best = nearness, route
            if not total & COST and is_won(state):
                self.best = route
                return WON
            alike = repeats.get(total & LIKENESS, 0)
            may_ask = not alike and weights.looks_for_dead_ends and met > HEAD_START
            if may_ask and table.is_stuck(state):
                continue
            repeats[total & LIKENESS] = alike + 1
            later = levels[level + 1] if (level + 1) % weights.depths else levels[level]
            for after, step in table.steps(state):
                if (name := after >> COST_BITS) not in (names := seen[name % SETS]):
                    names.add(name)
                    met += 1
                    doublings = repeats.get(after & LIKENESS, 0).bit_length()
                    cost = (after & COST) + weights.repeat * doublings
                    queue = self._after_a_draw(levels, level) if step is DRAWING else later
                    heappush(queue, ((cost << ORDER_BITS) - met, state, route, step))
        return LOST

    def _after_a_draw(self, levels: list[list[Waiting]], level: int) -> list[Waiting]:
        depths = self._table.weights.depths
        if (level := level - level % depths + depths) == len(levels):
            levels += (more := [list[Waiting]() for _ in range(depths)])
            self.tables += more
        return levels[level]

    def line(self, route: Route) -> list[Move]:
        return self._table.line(steps(route))
