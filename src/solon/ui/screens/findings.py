"""The review's first page: the sums, the graph and the moments."""

from solon.coach.review import Review
from solon.engine.aspects import Wording
from solon.engine.text import sentence
from solon.play import report
from solon.ui.kit.chart import SCALE_WIDTH, chart
from solon.ui.kit.grid import ACTIVE, DIM, KEY, Box, Span, labels, wrapped
from solon.ui.kit.page import Rows

_CAPTION = "Chance of winning"
_TOPS = (0.1, 0.25, 0.5, 1)
"""The chances that the graph may reach up to."""
_OTHER_ROWS, _FEWEST_GRAPH_ROWS, _MOST_GRAPH_ROWS = 20, 3, 10


def shares(review: Review, width: int, top: float = 1) -> list[float | None]:
    """The chances that are known so far, for a chart that reaches up to `top`."""
    chances = review.findings.course.chances
    picks = (round(x * len(review.moves) / (width - 1)) for x in range(width))
    return [
        chances[i].value / top if i < len(chances) and chances[i].estimated else None for i in picks
    ]


def prompt(review: Review) -> list[Span]:
    keys = {"N": "See or try each moment"} if review.findings.moments else {}
    return labels(keys | {"right": "Step through the game", "esc": "Leave"})


def rows(review: Review, room: Box) -> Rows:
    found = [row for spans in _summary(review) for row in wrapped(spans, room.width)]
    caption = _CAPTION if review.has_chances else f"{_CAPTION}, where known"
    if review.has_chances or any(c.estimated and c.value for c in review.findings.course.chances):
        found += [[Span(caption.rjust(room.width), DIM)], *_graph(review, room)]
    else:
        found.append([])
    for number, moment in enumerate(review.findings.moments, 1):
        key, before = str(number), review.sights[moment.number - 1].position
        heading = report.cited(report.heading(moment), moment.principle)
        order = Wording.of(before).describe(moment.move)
        first = [Span(key, ACTIVE, key), Span(f" {sentence(heading)}", KEY, key)]
        found += wrapped([*first, Span(f"  Move {moment.number}: {order}", DIM, key)], room.width)
        found += [[Span("  "), *r] for r in wrapped([Span(moment.why, key=key)], room.width - 2)]
    if review.done and not review.findings.moments:
        found += wrapped([Span(report.no_moment(review))], room.width)
    for key, words in (("C", report.other_costs(review)), ("L", report.hindsight(review))):
        if words and review.done:
            found += wrapped([Span(key, ACTIVE, key), Span(f" {words}", key=key)], room.width)
    return found


def _graph(review: Review, room: Box) -> Rows:
    """With the moments' numbers on its axis."""
    tall = max(min(room.height - _OTHER_ROWS, _MOST_GRAPH_ROWS), _FEWEST_GRAPH_ROWS)
    width, end = room.width - SCALE_WIDTH, f"move {len(review.moves)}"
    most = max((each.value for each in review.findings.course.chances if each.estimated), default=1)
    top = next(top for top in _TOPS if most <= top)
    *bars, (axis,) = chart((room.width, tall), shares(review, width, top), (f"{top:.0%}", "0%"), "")
    cells, taken = [Span(char, DIM) for char in axis.text], -1
    for number, moment in enumerate(review.findings.moments, 1):
        taken = max(round((moment.number - 1) * (width - 1) / len(review.moves)), taken + 1)
        last = width - 1 - len(review.findings.moments) + number
        cells[SCALE_WIDTH + min(taken, last)] = Span(str(number), ACTIVE, str(number))
    return [*bars, cells, [Span(end.rjust(room.width), DIM)]]


def _summary(review: Review) -> list[list[Span]]:
    if not review.done:
        done = len(review.judgements) / (len(review.moves) + 1)
        return [[Span(f"Reviewing: {done:.0%}.", KEY), Span(" You need not wait.")]]
    texts = [Span(report.sums(review)), Span(report.accuracy(review), KEY)]
    texts += [Span(report.verdict(review)), Span(report.chance_left(review))]
    return [[span] for span in texts if span.text]
