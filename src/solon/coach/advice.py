"""The coach: one piece of advice after another, each a step of a plan."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from solon.coach import chance, reasons
from solon.coach.known import Known
from solon.coach.planner import Plan, Planner
from solon.engine import lookahead
from solon.engine.game import part
from solon.engine.move import Move
from solon.engine.position import Position
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver import LOST, WON
from solon.solver.shorten import shortened

LOOK_BACK = 32
"""Moves without progress that `Coach.catch_up` goes through, at the least and at half the most."""


class Advice(NamedTuple):
    moves: Sequence[Move]
    """The plan, up to the first move that shows a new card. Empty if there is nothing to offer."""
    reason: str
    chance: float
    """Of winning. It is 0 or 1 only if that holds for every order of the unseen cards."""


def planner_for(known: Known, effort: float = 1.0) -> Planner:
    planner: Planner = part(known.position.rules.game.planner)(known, effort)
    return planner


class Coach:
    """Remembers its plan, so that following it is instant and never goes back on itself."""

    def __init__(self, effort: float = 1.0) -> None:
        self._effort = effort
        self._steps: list[Known] = []
        """Where each move of the plan is made."""
        self._moves: Sequence[Move] = ()
        self._planner: Planner | None = None
        self.plan = Plan()

    @property
    def most_home(self) -> int:
        return self._planner.most_home if self._planner else 0

    def advise(self, sight: Sight) -> Work[Advice]:
        known = Known.of(sight)
        moves = yield from self.moves(known)
        assert self._planner
        sample = known.sample(known.dice())
        reason = reasons.reason(self._planner, sample, moves)
        return Advice(moves, reason, chance.of(self.plan, self._planner.known))

    def moves(self, known: Known) -> Work[Sequence[Move]]:
        if known not in self._steps:
            yield from self._make_plan(known)
        return self._moves[self._steps.index(known) :]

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
        progress = [sight.position.rules.progress(sight.position) for sight in sights[start:]]
        start = max(start + progress.index(max(progress)), last - last % LOOK_BACK - LOOK_BACK)
        self._steps = []
        for sight in sights[start:last]:
            yield from self.moves(Known.of(sight))

    def _make_plan(self, known: Known) -> Work[None]:
        planner, start = planner_for(known, self._effort), known.sample(known.dice())
        plan = Plan(verdict=WON) if known.position.won else (yield from planner.plan())
        moves = _up_to_news(start, shortened(start.position, _up_to_news(start, plan.moves)))
        if not moves and not known.position.won:
            way = yield from lookahead.way_on(start, planner.budget(2000) + 100)
            moves = way or lookahead.final_moves(start.position)
            if way == [] and not moves:
                plan = plan._replace(verdict=LOST)
        steps, sight = [known], start
        for move in moves[:-1]:
            sight = sight.play(move)
            steps.append(Known.of(sight))
        self._planner, self.plan, self._steps, self._moves = planner, plan, steps, moves


def _up_to_news(start: Sight, moves: Sequence[Move]) -> list[Move]:
    """A plan as far as its first new card, or else its last progress. So hints always end."""
    rules, sight = start.position.rules, start
    made: list[Move] = []
    most, kept = rules.progress(start.position), 0
    for move in moves:
        if move in rules.FINAL and (ups := rules.home_moves(sight.position)):
            return [*made, ups[0]]
        made.append(rules.as_listed(sight.position, move))
        sight = sight.play(move)
        if sight.shows_more_than(start):
            return made
        if rules.progress(sight.position) > most:
            most, kept = rules.progress(sight.position), len(made)
    return made[:kept]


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
