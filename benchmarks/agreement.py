"""Whether the hint, the list of moves, the tutor and the review say the same of one position.

Each is asked on its own, with no memory of the others, at nine choices in a game of the coach's
with slips. Name cases as for reviews.py, to run only those. Times are the processor's.
"""

from collections import Counter
from itertools import chain
from random import Random
from statistics import median
from time import process_time

from cases import run
from costs import EFFORTS
from reviews import coached

from solon.coach import tutor
from solon.coach.advice import advice_after, analysis_after
from solon.coach.analysis import Analysis
from solon.coach.grades import MISTAKE, mistake_cost
from solon.coach.review import Review
from solon.engine.record import Record
from solon.engine.work import finished
from solon.thinking import no_collections

POSITIONS, SLIPS, NEAR = 9, 0.15, 0.05
FAULTS = (
    "the hint is doubtful or a mistake",
    "the hint is not the first row",
    "the hint's chance or reason is not its row's",
    "the tutor differs from the list",
    "the review's grade or reason differs from the list's",
    "the review's chance is over 5 points from the list's",
    "a later search came out surely ahead of the hint",
    "  and by the cost of a mistake",
)


def timed(work):
    started = process_time()
    return finished(work), process_time() - started


def compared(review, at):
    sights, move, judgement = review.sights[: at + 1], review.moves[at], review.judgements[at]
    (hint, hint_time), (listed, list_time) = map(
        timed, (advice_after(sights), analysis_after(sights))
    )
    first, row = listed.rows[0], listed.row(move)
    hinted = listed.row(hint.moves[0]) if hint.moves else None
    fault = listed.reason(row).words if row.is_poor else ""
    lead = max(row.lead for row in listed.rows)
    found = (
        hinted and hinted.is_poor,
        hinted and hinted != first,
        hinted and (hint.chance, hint.reason) != (hinted.chance, listed.reason(hinted)),
        finished(tutor.fault(Analysis(sights[-1]), move))
        != (fault if row.grade == MISTAKE else ""),
        judgement.grade != row.grade or (fault and judgement.fault.words != fault),
        abs(review.findings.course.chances[at].value - first.chance.value) > NEAR,
        lead > 0,
        lead >= mistake_cost(listed.chance.value),
    )
    faults = [name for name, holds in zip(FAULTS, found, strict=True) if holds]
    return faults, hint_time, list_time


def game(rules, deal):
    with no_collections():
        moves = coached(rules.opening(deal), SLIPS)
        review = Review(Record(rules, deal).followed_by(moves))
        _, review_time = timed(review.work())
        choices = [at for at, s in enumerate(review.sights[:-1]) if s.position.moves()[1:]]
        places = Random(deal).sample(choices, min(POSITIONS, len(choices)))
        return [compared(review, at) for at in places], review_time


def report(name, games):
    faults, hints, lists = zip(*(found for own, _ in games for found in own), strict=True)
    reviews, counts = [seconds for _, seconds in games], Counter(chain(*faults))
    times = zip(("hint", "list", "review"), (hints, lists, reviews), strict=True)
    words = (f"{what} {median(own):.2f} s, worst {max(own):.1f} s" for what, own in times)
    print(f"{name}: {len(faults)} positions; {'; '.join(words)}")
    for fault in FAULTS if name == "all" else counts:
        print(f"  {counts[fault]:3} {fault}")
    print(end="", flush=True)


if __name__ == "__main__":
    run(game, report, dict.fromkeys(EFFORTS, range(1001, 1007)), __doc__)
