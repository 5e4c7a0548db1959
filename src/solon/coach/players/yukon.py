"""The coach for Yukon: the likeliest ways to turn up a card are tried in sampled deals."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import islice

from solon.coach.known import World
from solon.coach.planner import Planner
from solon.coach.ways import Trials, Way
from solon.engine.move import Move
from solon.engine.work import Work
from solon.solver.search import PAUSE, Trail, face_down
from solon.solver.yukon import State, YukonSearch

POSITIONS = 600
"""For the cards in view, where each that turns up is taken to fit nowhere."""
RIVALS, TRIAL_POSITIONS = 4, 100
STEP_POSITIONS = 60
"""In a careful trial, to find the next card to turn up."""
NEAR_MISS = 0.2
"""What a careful trial is worth that turns up all but the last card."""
DOWN_COST = 40
TRUST = 0.001
"""What a plan's cost with the cards in view counts for, beside its trials."""


class _Greedy(YukonSearch):
    LEVELS = 1

    def cost(self, state: State) -> int:
        return super().cost(state) + DOWN_COST * face_down(state[0])


class YukonPlanner(Planner):
    TRIALS, WORLDS, STEPS = 36, 12, 1000
    MISJUDGED = 0.15

    def search(self) -> Work[list[Way]]:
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
        ways = []
        for trail in rivals:
            way = yield from self.valued(search.line(trail))
            ways.append(way._replace(handicap=TRUST * costs[trail], cut_short=self.effort < 1))
        return ways

    def valued(self, moves: Sequence[Move]) -> Work[Way]:
        yield
        trial, near = (self._careful_trial, NEAR_MISS) if self.careful else (self._trial, 1)
        trials = Trials(partial(trial, moves), lambda down: near * (1 - down / 21), self.careful)
        return Way(moves, trials=trials)

    def _careful_trial(self, moves: Sequence[Move], world: World) -> int:
        """How many stay face down if one card after another is turned up by the nearest way."""
        search = _Greedy(self.known.in_world(world).position.played(moves))
        state: State | None = search.first()
        while state and (down := face_down(state[0])):
            near = islice(search.explore(state), STEP_POSITIONS)
            state = next((s for _, _, s, _ in near if face_down(s[0]) < down), None)
        return down

    def _trial(self, moves: Sequence[Move], world: World) -> int:
        """How many cards a short search leaves face down."""
        search = _Greedy(self.known.in_world(world).position.played(moves))
        explored = islice(search.explore(search.first()), TRIAL_POSITIONS)
        return min(face_down(columns) for _, _, (columns, _), _ in explored)
