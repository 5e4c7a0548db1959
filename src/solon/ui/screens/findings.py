"""The review's first page: the sums, the graph and the moments."""

from __future__ import annotations

from solon.coach.review import Review
from solon.engine.text import sentence
from solon.engine.wording import Wording
from solon.ui import report
from solon.ui.kit.chart import SCALE_WIDTH, paint_chart
from solon.ui.kit.grid import ACTIVE, BAR, BAR_KEY, DIM, KEY, Box, Grid, Span, clipped, labels

_CAPTION = "Chance of winning"
_WIDTH = 78
_TOPS = (0.1, 0.25, 0.5, 1)
"""The chances that the graph may reach up to."""
_OTHER_ROWS, _MOST_GRAPH_ROWS = 19, 10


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


def paint(grid: Grid, review: Review, title: str, line: list[Span]) -> None:
    x, tall = (grid.width - _WIDTH) // 2, min(grid.height - _OTHER_ROWS, _MOST_GRAPH_ROWS)
    grid.put(0, 0, " " * grid.width, BAR)
    grid.write(x, 0, clipped([Span("REVIEW  ", BAR_KEY), Span(title, BAR)], _WIDTH))
    y = 2 + (grid.height - _OTHER_ROWS - tall) // 3
    for row, spans in enumerate(_summary(review)):
        grid.write(x, y + row, clipped(spans, _WIDTH))
    y += 4
    caption = _CAPTION if review.is_valued else f"{_CAPTION}, where proved"
    grid.put(x + _WIDTH - len(caption), y - 1, caption, DIM)
    width = _WIDTH - SCALE_WIDTH
    most = max((each.value for each in review.findings.course.chances if each.estimated), default=1)
    top = next(top for top in _TOPS if most <= top)
    room, end = Box(x, y, _WIDTH, tall), f"move {len(review.moves)}"
    paint_chart(grid, room, shares(review, width, top), (f"{top:.0%}", "0%"), end)
    y += tall
    taken = -1
    for number, moment in enumerate(review.findings.moments, 1):
        key, before = str(number), review.sights[moment.number - 1].position
        taken = max(round((moment.number - 1) * (width - 1) / len(review.moves)), taken + 1)
        grid.write(x + SCALE_WIDTH + min(taken, width - 1), y, [Span(key, ACTIVE, key)])
        heading = report.cited(report.heading(moment), moment.principle)
        order = Wording.of(before).describe(moment.move)
        first = [Span(key, ACTIVE, key), Span(f" {sentence(heading)}", KEY, key)]
        first.append(Span(f"  Move {moment.number}: {order}", DIM, key))
        grid.write(x, y + 2 * number - 1, clipped(first, _WIDTH))
        grid.write(x + 2, y + 2 * number, [Span(moment.why, key=key)])
    if review.done and not review.findings.moments:
        grid.put(x, y + 2, report.no_moment(review))
    grid.prompt(y + 12, line, x)


def _summary(review: Review) -> list[list[Span]]:
    if not review.done:
        done = len(review.judgements) / (len(review.moves) + 1)
        return [[Span(f"Reviewing: {done:.0%}.", KEY), Span(" You need not wait.")]]
    return [
        [Span(report.sums(review))],
        [Span(report.accuracy(review), KEY)],
        [Span(report.verdict(review))],
        [Span(report.chance_left(review))],
    ]
