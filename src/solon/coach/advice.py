"""The coach: one piece of advice after another, each a step of a plan."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from solon.coach import chance
from solon.coach.acts import up_to_news
from solon.coach.known import Known, Worlds
from solon.coach.planner import Planner, planner_for
from solon.coach.teacher import Reason, teacher_for
from solon.coach.ways import Measures, Way
from solon.engine.guide import Guide
from solon.engine.move import Move
from solon.engine.rules import Position
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver import LOST, UNKNOWN, WON
from solon.solver.shorten import shortened

LOOK_BACK = 32
"""Moves without progress that `Coach.catch_up` goes through, at the least and at half the most."""


class Advice(NamedTuple):
    moves: Sequence[Move]
    """The plan, up to the first move that shows a new card. Empty if there is nothing to offer."""
    reason: Reason
    chance: chance.Chance
    """Of winning. It is 0 or 1 only if that holds for every order of the unseen cards."""


class Plan(NamedTuple):
    planner: Planner
    way: Way
    moves: Sequence[Move]
    """As much of the way as is to be played."""
    steps: list[Known]
    """Where each of those is made."""
    end: Known | None
    """Where they lead, unless the last shows a new card."""


class Coach:
    """Remembers its plan, so that following it is instant and never goes back on itself."""

    def __init__(self, effort: float = 1.0) -> None:
        self._effort = effort
        self.plan: Plan | None = None
        self._basis: Plan | None = None
        """What the chance rests on: the first plan that was followed since the last new card."""
        self._worlds: dict[tuple[str, ...], Worlds] = {}

    def advise(self, sight: Sight) -> Work[Advice]:
        known = Known.of(sight)
        moves = yield from self.moves(known)
        assert self.plan
        reason = teacher_for(known.stand_in()).reason(self.plan.way._replace(moves=moves))
        return Advice(moves, reason, (yield from self._chance()))

    def moves(self, known: Known) -> Work[Sequence[Move]]:
        if not (self.plan and known in self.plan.steps):
            self.plan = yield from self._make_plan(known)
        return self.plan.moves[self.plan.steps.index(known) :]

    def catch_up(self, sights: Sequence[Sight]) -> Work[None]:
        """Take up the plan that it would have by now, had it been asked before each of these moves.

        That is exact while they were its own moves. Otherwise it goes back only to the last
        progress, which is enough to keep one hint from undoing another.
        """
        last = len(sights) - 1
        news = (i for i in range(last, 0, -1) if sights[i].shows_more_than(sights[i - 1]))
        start = next(news, 0)
        for i in range(start, last):
            moves = yield from self.moves(Known.of(sights[i]))
            if not moves or sights[i].position.play(moves[0]) != sights[i + 1].position:
                break
        else:
            return
        progress = [Guide.of(sight.position).progress() for sight in sights[start:]]
        start = max(start + progress.index(max(progress)), last - last % LOOK_BACK - LOOK_BACK)
        self.plan = None
        for sight in sights[start:last]:
            yield from self.moves(Known.of(sight))

    def _worlds_for(self, known: Known) -> Worlds:
        if known.unseen not in self._worlds:
            self._worlds = {known.unseen: Worlds(known)}
        return self._worlds[known.unseen]

    def _make_plan(self, known: Known) -> Work[Plan]:
        planner, start = planner_for(known, self._effort), known.stand_in()
        won = known.position.won
        way = Way(verdict=WON) if won else (yield from planner.plan(self._worlds_for(known)))
        moves = _worth_playing(start, shortened(start.position, _worth_playing(start, way.moves)))
        if not moves and not won:
            nearest = yield from planner.nearest_way()
            moves = _worth_playing(start, nearest.moves)
            if nearest.verdict == LOST or not (known.is_open or way.verdict == LOST):
                way = nearest
        *steps, end = start.along(moves)
        way = way._replace(verdict=WON) if end.position.won else way
        quiet_end = None if end.shows_more_than(start) else Known.of(end)
        plan = Plan(planner, way, moves, [*map(Known.of, steps)] or [known], quiet_end)
        if not (self.plan and self.plan.end == known) or way.verdict != UNKNOWN:
            self._basis = plan
        return plan

    def measures(self) -> Work[Measures]:
        """What the chance is worked out from, where it is not proved."""
        assert self._basis
        planner, way, moves, _, _ = self._basis
        if not (way.trials or way.measures or planner.known.is_open):
            way = yield from planner.valued(moves)
            self._basis = self._basis._replace(way=way)
        if not way.trials:
            return way.measures
        yield from way.trials.extend(self._worlds_for(planner.known), planner.WORLDS)
        return chance.trial_measures(way.trials.mean(len(way.trials.results)), planner.known, False)

    def _chance(self) -> Work[chance.Chance]:
        assert self._basis
        if (verdict := self._basis.way.verdict) != UNKNOWN:
            return chance.Chance(float(verdict == WON))
        return chance.estimate(self._basis.planner.position.rules, (yield from self.measures()))


def _worth_playing(start: Sight, moves: Sequence[Move]) -> list[Move]:
    """A plan as far as its first new card, or else its last progress. So hints always end."""
    rules, made = start.position.rules, up_to_news(start, moves)
    sights = start.along(made)
    if made and made[-1] in rules.FINAL and (ups := rules.home_moves(sights[-2].position)):
        return [*made[:-1], ups[0]]
    if sights[-1].shows_more_than(start):
        return made
    progress = [Guide.of(sight.position).progress() for sight in sights]
    return made[: progress.index(max(progress))]


def advice_after(sights: Sequence[Sight]) -> Work[Advice]:
    """For the last of a game's sights, with no memory of earlier advice."""
    coach = Coach()
    yield from coach.catch_up(sights)
    return (yield from coach.advise(sights[-1]))


def play_out(sights: Sequence[Sight], coach: Coach) -> Work[tuple[list[Move], Position]]:
    """Follow the hints to the end, from the last of a game's sights."""
    yield from coach.catch_up(sights)
    sight, played = sights[-1], list[Move]()
    while not sight.position.won and (moves := (yield from coach.moves(Known.of(sight)))):
        for move in moves:
            sight = sight.play(move)
        played += moves
    return played, sight.position
