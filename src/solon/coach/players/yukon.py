"""The coach for Yukon: the likeliest ways to turn up a card are tried in sampled deals."""

from __future__ import annotations

from itertools import islice

from solon.coach.planner import Plan, Planner, race, signs_of
from solon.engine.move import Move
from solon.engine.position import Position
from solon.engine.work import Work
from solon.solver.search import PAUSE, Trail, face_down
from solon.solver.yukon import State, YukonSearch

POSITIONS = 600
"""For the cards in view, where each that turns up is taken to fit nowhere."""
RIVALS, TRIALS, TRIAL_POSITIONS = 4, 36, 100
DOWN_COST = 40
TRUST = 0.001
"""What a plan's cost with the cards in view counts for, beside its trials."""


class _Greedy(YukonSearch):
    LEVELS = 1

    def cost(self, state: State) -> int:
        return super().cost(state) + DOWN_COST * face_down(state[0])


class YukonPlanner(Planner):
    def guess(self) -> Work[Plan]:
        search = _Greedy(self.position)
        down = face_down(search.first()[0])
        openings: dict[Trail, Trail] = {}
        """For each trail that turns up a card, the start of it that does so first."""
        costs: dict[Trail, int] = {}
        explored = islice(search.explore(search.first()), self.budget(POSITIONS))
        for met, (cost, depth, (columns, _), trail) in enumerate(explored):
            if face_down(columns) < down:
                opening = openings[trail] = openings.get(trail[0], trail)
                costs[opening] = min(cost + depth, costs.get(opening, cost + depth))
            if not met % PAUSE:
                yield
        # Of the ways that end with the same move, only the best is tried.
        by_end = {trail[1]: trail for trail in sorted(costs, key=costs.__getitem__, reverse=True)}
        rivals = sorted(by_end.values(), key=costs.__getitem__)[:RIVALS]
        if not rivals:
            return Plan()
        moves, results = yield from race(
            [search.line(trail) for trail in rivals],
            lambda: self.known.sample(self.dice).position,
            _trial,
            self.budget(TRIALS),
            [TRUST * costs[trail] for trail in rivals],
        )
        return Plan(moves, [*signs_of(results), costs[rivals[0]] / 500])


def _trial(moves: list[Move], world: Position) -> float:
    """1 if a short search turns up every card, and less for each that it leaves."""
    search = _Greedy(world.played(moves))
    explored = islice(search.explore(search.first()), TRIAL_POSITIONS)
    return 1 - min(face_down(columns) for _, _, (columns, _), _ in explored) / 21
