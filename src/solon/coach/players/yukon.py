"""The coach for Yukon: the likeliest ways to turn up a card are tried in sampled deals."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import islice

from solon.coach.known import World
from solon.coach.planner import Planner
from solon.coach.players.yukon_table import State, YukonTable
from solon.coach.ways import Trials, Way
from solon.engine.move import Move
from solon.engine.work import Work
from solon.solver.search import BLANK, CODE, FACE_DOWN, PAUSE, Trail, face_down, filled

POSITIONS, CAREFUL_POSITIONS = 3000, 600
"""For the cards in view, where each that turns up is taken to fit nowhere."""
RIVALS, TRIAL_POSITIONS = 4, 150
STEP_POSITIONS = 60
"""In a careful trial, to find the next card to turn up."""
NEAR_MISS = 0.2
"""What a careful trial is worth that turns up all but the last card."""
DETOUR_COST = 12
"""For each move before a plan's first new card, since that card may well change the plan."""
TRUST = 0.001
"""What a plan's cost with the cards in view counts for, beside its trials."""


def _openings(search: YukonTable, positions: int) -> Work[dict[Trail, int]]:
    """Each way to a first new card, with the least cost of any table that lies beyond it."""
    down = face_down(search.first()[0])
    starts: dict[int, tuple[Trail, Trail, int]] = {}
    """By the identity of a trail that turns up a card: itself, its opening, and that one's cost."""
    costs: dict[Trail, int] = {}
    explored = islice(search.explore(search.first()), positions)
    for met, (cost, depth, (columns, _), trail) in enumerate(explored):
        if face_down(columns) < down:
            _, opening, detour = starts.get(id(trail[0]), (trail, trail, DETOUR_COST * depth))
            starts[id(trail)] = trail, opening, detour
            cost += depth + detour
            costs[opening] = min(cost, costs.get(opening, cost))
        if not met % PAUSE:
            yield
    return costs


class YukonPlanner(Planner):
    TRIALS, WORLDS = 60, 12
    MISJUDGED = 0.15

    def search(self) -> Work[list[Way]]:
        search = YukonTable(self.position)
        costs = yield from _openings(
            search, self.budget(CAREFUL_POSITIONS if self.careful else POSITIONS)
        )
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
        trial, near = (_careful_trial, NEAR_MISS) if self.careful else (_trial, 1)
        search = YukonTable(self.position)
        play = partial(trial, search, self._blank_after(moves))
        return Way(moves, trials=Trials(play, lambda down: near * (1 - down / 21), self.careful))

    def _blank_after(self, moves: Sequence[Move]) -> State:
        """With the unseen cards blank again. They have not moved, though one may have turned up."""
        columns, heights = YukonTable(self.known.stand_in().position.played(moves)).first()
        unseen = {CODE[card] for card in self.known.unseen}
        return tuple(
            bytes(code & FACE_DOWN | BLANK if code % FACE_DOWN in unseen else code for code in pile)
            for pile in columns
        ), heights


def _careful_trial(search: YukonTable, end: State, world: World) -> int:
    """How many stay face down if one card after another is turned up by the nearest way."""
    state: State | None = filled(end[0], world), end[1]
    while state and (down := face_down(state[0])):
        near = islice(search.explore(state), STEP_POSITIONS)
        state = next((s for _, _, s, _ in near if face_down(s[0]) < down), None)
    return down


def _trial(search: YukonTable, end: State, world: World) -> int:
    """How many cards a short search leaves face down."""
    explored = islice(search.explore((filled(end[0], world), end[1])), TRIAL_POSITIONS)
    return min(face_down(columns) for _, _, (columns, _), _ in explored)
