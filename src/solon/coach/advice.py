"""The coach: one piece of advice after another, each a step of a plan."""

from collections.abc import Sequence
from typing import NamedTuple

from solon.coach.analysis import Analysis
from solon.coach.chance import Chance
from solon.coach.known import Known
from solon.coach.memo import SearchMemo
from solon.coach.teacher import Reason
from solon.coach.ways import Way
from solon.engine.aspects import Guide
from solon.engine.move import Move
from solon.engine.rules import Position
from solon.engine.seen import Sight
from solon.engine.work import Work

LOOK_BACK = 32
"""Moves without progress that `Coach.catch_up` goes through, at the least and at half the most."""


class Advice(NamedTuple):
    moves: Sequence[Move]
    """The plan, up to the first move that shows a new card. Empty if there is nothing to offer."""
    reason: Reason
    chance: Chance
    """Of winning. It is 0 or 1 only if that holds for every order of the unseen cards."""


class Coach:
    """Keeps to its plan while the analysis does not fault it, so it never goes back on itself."""

    def __init__(self, effort: float = 1.0) -> None:
        self._effort = effort
        self._memo: SearchMemo | None = None
        self._analysis: Analysis | None = None
        self._steps: dict[Position, Way] = {}
        """What is left of the plan, in each position on its way."""

    def analysis(self, sight: Sight) -> Analysis:
        """It goes on from whatever has been worked out already."""
        if not (self._memo and self._memo.holds(sight)):
            self._memo, self._analysis = SearchMemo(sight, self._effort), None
        if not (self._analysis and self._analysis.known == Known.of(sight)):
            self._analysis = Analysis(sight, self._memo)
        return self._analysis

    def advise(self, sight: Sight) -> Work[Advice]:
        way, analysis = (yield from self.way(sight)), self.analysis(sight)
        odds = Chance(1) if way.is_won else (yield from analysis.weigh())
        return Advice(way.moves, analysis.teacher.reason(way), odds)

    def way(self, sight: Sight) -> Work[Way]:
        """The hint's, which then heads the rows of `analysis`."""
        analysis = self.analysis(sight)
        way = self._steps.get(analysis.sight.position)
        if not (way and (way.is_won or (yield from _still_serves(way, analysis)))):
            way = yield from analysis.lead()
            self._steps = way.steps(analysis.sight)
        analysis.hinted = way
        return way

    def catch_up(self, sights: Sequence[Sight]) -> Work[None]:
        """Take up the plan that it would have by now, had it been asked before each of these moves.

        That is exact while they were its own moves. Otherwise it goes back only to the last
        progress, which is enough to keep one hint from undoing another.
        """
        last = len(sights) - 1
        showings = (i for i in range(last, 0, -1) if sights[i].shows_more_than(sights[i - 1]))
        start = next(showings, 0)
        for i in range(start, last):
            moves = (yield from self.way(sights[i])).moves
            if not moves or sights[i].position.play(moves[0]) != sights[i + 1].position:
                break
        else:
            return
        progress = [Guide.of(sight.position).progress() for sight in sights[start:]]
        start = max(start + progress.index(max(progress)), last - last % LOOK_BACK - LOOK_BACK)
        self._steps = {}
        for sight in sights[start:last]:
            yield from self.way(sight)


def _still_serves(way: Way, analysis: Analysis) -> Work[bool]:
    if (best := (yield from analysis.lead())).is_won:
        return False
    if (move := way.moves[0]) in best.moves[:1]:
        return True
    is_final = move in analysis.sight.position.rules.FINAL
    return not (is_final or (yield from analysis.rate(move)).is_poor)


def advice_after(sights: Sequence[Sight]) -> Work[Advice]:
    """For the last of a game's sights, with no memory of earlier advice."""
    coach = Coach()
    yield from coach.catch_up(sights)
    return (yield from coach.advise(sights[-1]))


def analysis_after(sights: Sequence[Sight]) -> Work[Analysis]:
    """Of every move, headed by the one that `advice_after` gives."""
    coach = Coach()
    yield from coach.catch_up(sights)
    yield from coach.way(sights[-1])
    yield from (analysis := coach.analysis(sights[-1])).work()
    return analysis


def play_out(sights: Sequence[Sight], coach: Coach) -> Work[tuple[list[Move], Position]]:
    """Follow the hints to the end, from the last of a game's sights."""
    yield from coach.catch_up(sights)
    sight, played = sights[-1], list[Move]()
    while moves := (yield from coach.way(sight)).moves:
        sight = sight.play(moves[0])
        played.append(moves[0])
    return played, sight.position
