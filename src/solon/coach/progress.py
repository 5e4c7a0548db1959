"""What is kept of a review, and what many of them say about a player."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

from solon.coach.grades import DOUBTFUL, MISTAKE
from solon.coach.moments import Moment
from solon.coach.review import Review
from solon.engine.move import Move

FOR_A_TREND = 10
"""Games."""
HABITS = 3


class Slip(NamedTuple):
    """A poor move, to be tried again."""

    number: int
    """Of the move, counted from 1."""
    grade: str
    cost: float
    principle: str
    better: Sequence[Move]
    why: str
    """What it gave up."""
    reason: str
    """For the better moves."""


class Habit(NamedTuple):
    principle: str
    times: int
    cost: float


class Summary(NamedTuple):
    accuracy: int | None
    play: float
    """The chance that the moves gave away."""
    luck: float
    habits: Sequence[Habit]
    slips: Sequence[Slip]
    """The review's mistakes, and the worst breach of each principle."""


def slip_of(review: Review, moment: Moment, grade: str = MISTAKE) -> Slip:
    assert moment.better
    line = review.judgements[moment.number - 1].line
    better = line if moment.better in line[:1] else [moment.better]
    principle = moment.principle.name if moment.principle else ""
    why = moment.first_why or moment.why
    return Slip(moment.number, grade, moment.cost, principle, better, why, moment.reason)


def summary_of(review: Review) -> Summary:
    (_, costs, lucks), moments, accuracy, _ = review.findings
    slips = {m.number: slip_of(review, m) for m in moments if m.kind == MISTAKE and m.better}
    breaches = dict(slips)
    for number, (own, cost) in enumerate(zip(review.judgements, costs, strict=True), 1):
        if own.fault and own.grade in (DOUBTFUL, MISTAKE):
            moment = Moment(number, own.move, MISTAKE, cost, *own.fault, own.better, own.reason)
            breaches[number] = slip_of(review, moment, own.grade)
    named = [slip for slip in breaches.values() if slip.principle]
    worst = {slip.principle: slip for slip in sorted(named, key=lambda slip: slip.cost)}
    slips = {slip.number: slip for slip in worst.values()} | slips
    habits = added_up(Habit(slip.principle, 1, costs[slip.number - 1]) for slip in named)
    return Summary(accuracy, sum(costs), sum(lucks), habits, sorted(slips.values()))


def added_up(habits: Iterable[Habit]) -> list[Habit]:
    """One for each principle, the costliest first."""
    sums: dict[str, Habit] = {}
    for principle, times, cost in habits:
        _, times_before, cost_before = sums.get(principle, ("", 0, 0.0))
        sums[principle] = Habit(principle, times_before + times, cost_before + cost)
    return sorted(sums.values(), key=lambda habit: (-habit.cost, -habit.times))


class Trend(NamedTuple):
    earlier: float
    later: float
    is_clear: bool
    """Whether the gap is over twice its error."""


def trend(accuracies: Sequence[int]) -> Trend | None:
    """The later half of the games against the earlier, if there are enough."""
    if len(accuracies) < FOR_A_TREND:
        return None
    halves = accuracies[: len(accuracies) // 2], accuracies[len(accuracies) // 2 :]
    (earlier, later), error = map(fmean, halves), sqrt(sum(variance(h) / len(h) for h in halves))
    return Trend(earlier, later, abs(later - earlier) > 2 * error)
