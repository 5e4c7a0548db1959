"""A review in words, for the table, plain mode and the command line. Imported on first use."""

from collections.abc import Iterator

from solon.coach.chance import WORDS
from solon.coach.grades import MISTAKE
from solon.coach.moments import Moment
from solon.coach.review import Review
from solon.coach.teacher import Principle
from solon.engine.aspects import Wording
from solon.engine.text import counted, listed
from solon.solver import LOST, UNKNOWN, WON

_MOST_NAMED = 6
VERDICTS = {
    WON: "This deal could be won.",
    LOST: "This deal could never have been won.",
    UNKNOWN: "Whether this deal could be won is not known.",
}


def no_moment(review: Review) -> str:
    if not review.is_valued:
        return "No move was proved to be a mistake, which does not show that none was."
    return "No move was shown to be a mistake, and no one card cost much."


def cited(words: str, principle: Principle | None) -> str:
    return f"{words} ({principle.name})" if principle else words


def points(chance: float) -> str:
    return counted(round(100 * chance), "point")


def sums(review: Review) -> str:
    if not review.has_chances:
        return "The chance in this game was mostly unknown, so play cannot be told from luck."
    _, costs, lucks = review.findings.course
    play = points(sum(costs)) if round(100 * sum(costs)) else "nothing"
    if play == "nothing" and review.findings.accuracy not in (None, 100):
        play = "under a point"
    luck = round(100 * sum(lucks))
    cards = f"gave you {luck}" if luck > 0 else f"took {-luck}" if luck else "changed nothing"
    play += "" if play == "nothing" else " of chance"
    return f"Your moves gave away {play}, and the cards {cards}."


def accuracy(review: Review) -> str:
    if not review.is_valued:
        return "No accuracy: most of the choices could not be valued."
    if (share := review.findings.accuracy) is None:
        return "No accuracy: there were too few real choices."
    return f"Accuracy: {share} of 100. That is how much of your chance your choices kept."


def verdict(review: Review) -> str:
    wasted = f" You wasted {counted(review.detours, 'move')}." if review.detours else ""
    if review.is_real:
        return f"A real table gets no verdict on its deal.{wasted}"
    first = review.findings.course.chances[0]
    unknowable = review.winnable == LOST and first.estimated and first.value > 0
    return VERDICTS[review.winnable] + (" You could not know that." if unknowable else "") + wasted


def chance_left(review: Review) -> str:
    """A sentence if the game was ended while it still had a fair chance, and else nothing."""
    last = review.findings.course.chances[-1]
    if review.won or not last.estimated or last.rounded <= WORDS["poor"]:
        return ""
    if last.value == 1:
        return "The game was ended while it could still be won."
    return f"The game was ended with a {last.word} chance left, of {last.figure}."


def other_costs(review: Review) -> str:
    """The costliest moves that are no moment, and the sum of the rest. Empty if all is little."""
    if not review.has_chances:
        numbers = [str(number) for number, _ in review.findings.other_costs]
        more = [f"{len(numbers) - _MOST_NAMED} more"] if numbers[_MOST_NAMED:] else []
        return f"Other poor moves: {listed(numbers[:_MOST_NAMED] + more)}." if numbers else ""
    costs = sorted(review.findings.other_costs, key=lambda move: -move[1])
    named = sorted(move for move in costs[:_MOST_NAMED] if round(100 * move[1]))
    parts = [f"{round(100 * cost)} at move {number}" for number, cost in named]
    if rest := round(100 * sum(cost for _, cost in costs[len(named) :])):
        parts.append(f"{rest} in {counted(len(costs) - len(named), 'other move')}")
    return f"Other points given away: {listed(parts)}." if parts else ""


def hindsight(review: Review) -> str:
    if not (number := review.lost_at):
        return ""
    order = Wording.of(review.sights[number - 1].position).describe(review.moves[number - 1])
    return f"In hindsight, with every card known, no win was left after move {number}: {order}."


def heading(moment: Moment) -> str:
    """As in "a mistake of 24 points"."""
    if moment.kind != MISTAKE:
        return f"bad luck of {points(moment.cost)}"
    what = "a habit" if moment.first_why else "a mistake"
    return f"{what} of {points(moment.cost)}" if round(100 * moment.cost) else what


def better(review: Review, moment: Moment) -> str:
    assert moment.better
    position = review.sights[moment.number - 1].position
    return f"Better: {Wording.of(position).describe(moment.better)}. {moment.reason}."


def lines(review: Review, answers: bool = True) -> Iterator[str]:
    """`answers` says whether the better moves are given."""
    chances, moves = review.findings.course.chances, len(review.moves)
    yield f"{sums(review)} {accuracy(review)}"
    yield f"{verdict(review)} {chance_left(review)}".strip()
    marks = sorted({round(i * moves / 4) for i in range(1, 5)} - {0})
    later = ", ".join(f"{chances[at].figure} after move {at}" for at in marks)
    if any(chance.estimated for chance in chances):
        yield f"Chance: {chances[0].figure} at the start, {later}."
    for moment in review.findings.moments:
        position = review.sights[moment.number - 1].position
        order = Wording.of(position).describe(moment.move)
        yield f"Move {moment.number}, {order}: {cited(heading(moment), moment.principle)}."
        yield f"  {moment.why}." + (f" The first: {moment.first_why}." if moment.first_why else "")
        if moment.better and answers:
            yield f"  {better(review, moment)}"
    if not review.findings.moments:
        yield no_moment(review)
    yield from filter(None, (other_costs(review), hindsight(review)))
