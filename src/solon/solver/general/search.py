"""The general search: the best position of each queue in turn, with a queue for each moment.

A moment is a number of draws, and a number of moves since the last. Positions of one moment can be
compared fairly, and each round is one more try at the whole game, so no early mistake sinks it.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import compress, count

from solon.engine.move import Move
from solon.engine.rules import Position
from solon.solver.general.piles import COST, COST_BITS, LIKENESS
from solon.solver.general.table import DRAWING, State, Step, Table, is_won
from solon.solver.search import LOST, PAUSE, UNKNOWN, WON, Run, Search, Trail, steps

ROOM = 1_500_000
"""A position takes one part of this, and a pile or a stock two."""
ORDER_BITS = 24
"""The low bits of a place in a queue, by which the latest of equals comes first."""

Waiting = tuple[int, State, Trail, Step | None]
"""Its place in the queue, the state before it, the way there, and the step that leads on."""


def _best_of_each(levels: list[list[Waiting]]) -> Iterator[tuple[int, Waiting]]:
    while any(levels):
        for level in compress(count(), levels):
            yield level, heappop(levels[level])


class GeneralSearch(Search):
    def __init__(self, start: Position, tidy: bool = False) -> None:
        super().__init__(start, tidy)
        self._table = Table(start)

    def run(self) -> Run:
        table, depths, repeat_cost = (
            self._table,
            self._table.weights.depths,
            self._table.weights.repeat,
        )
        if table.is_stuck(first := table.first()):
            return LOST
        seen, repeats = {first[-1] >> COST_BITS}, dict[int, int]()
        levels: list[list[Waiting]] = [[] for _ in range(depths)]
        levels[0].append((0, first, (), None))
        self.tables = [seen, repeats, table.piles, table.stocks, table.homes, *levels]
        nearest, counted = (0, -COST), 0
        for level, (_, state, trail, step) in _best_of_each(levels):
            state, trail, is_further = table.settled(state, step, trail)
            _, _, home, total = state
            if is_further:
                if total >> COST_BITS in seen:
                    continue
                seen.add(total >> COST_BITS)
            if (nearness := (home.count, -(total & COST))) > nearest:
                nearest, self.best = nearness, trail
            if not total & COST and is_won(state):
                self.best = trail
                return WON
            repeats[total & LIKENESS] = repeats.get(total & LIKENESS, 0) + 1
            later = levels[level + 1] if (level + 1) % depths else levels[level]
            for after, step in table.steps(state):
                if (name := after >> COST_BITS) not in seen:
                    seen.add(name)
                    cost = (after & COST) + repeat_cost * repeats.get(
                        after & LIKENESS, 0
                    ).bit_length()
                    queue = self._after_a_draw(levels, level) if step is DRAWING else later
                    heappush(queue, ((cost << ORDER_BITS) - len(seen), state, trail, step))
            if (tried := len(seen) - counted) >= PAUSE or not repeats[total & LIKENESS] % PAUSE:
                if len(seen) + 2 * (len(table.piles) + len(table.stocks)) > ROOM:
                    return UNKNOWN
                counted += tried
                yield tried
        return LOST

    def _after_a_draw(self, levels: list[list[Waiting]], level: int) -> list[Waiting]:
        depths = self._table.weights.depths
        if (level := level - level % depths + depths) == len(levels):
            levels += (more := [list[Waiting]() for _ in range(depths)])
            self.tables += more
        return levels[level]

    def line(self, trail: Trail) -> list[Move]:
        return self._table.line(step for (step,) in steps(trail))
