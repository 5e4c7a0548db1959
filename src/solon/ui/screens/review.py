"""The review on the table: a page of findings, and the game a move at a time."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from time import monotonic

from solon.coach import chance
from solon.coach.review import MISTAKE, VERDICTS, Moment, Review
from solon.engine.record import Notes, Record
from solon.ui.app import App
from solon.ui.kit import keyboards
from solon.ui.kit.events import TICK
from solon.ui.kit.grid import ACTIVE, BAR, BAR_KEY, DIM, KEY, Box, Grid, Span, clipped
from solon.ui.kit.screen import SLICE
from solon.ui.screens.watch import stepped
from solon.ui.table.cue import Cue, pointing_out
from solon.ui.table.view import BackToMenu, TableView

_BLOCKS = " ▁▂▃▄▅▆▇█"
_PAGE_WIDTH, _GRAPH_WIDTH = 76, 60
_KEYS = {"left": "Back", "right": "On", "N": "Next moment", "tab": "Findings", "P": "Play on"}
_KEYS |= {"esc": "Leave", "home": "First", "end": "Last"}


def graph(chances: Sequence[float], positions: int, width: int, height: int) -> list[str]:
    """The chances that are known so far, of so many positions, as rows of blocks."""
    picks = (round(x * (positions - 1) / (width - 1)) for x in range(width))
    eighths = [max(round(chances[i] * 8 * height), 1) if i < len(chances) else 0 for i in picks]
    rows = range(height - 1, -1, -1)
    return ["".join(_BLOCKS[max(min(e - 8 * row, 8), 0)] for e in eighths) for row in rows]


class ReviewScreen(TableView):
    def __init__(self, app: App, record: Record) -> None:
        self._review = Review(record)
        super().__init__(app, record, self._review.sights[0].position)
        self._at, self._on_page = 0, True
        """The number of moves made, and whether the findings lie over the table."""

    async def run(self) -> Record | None:
        """Returns a game to play on from, if the player asks for that."""
        review, work = self._review, self._review.work()
        with suppress(BackToMenu):
            while True:
                self.show(review.sights[self._at].position)
                event = await self.cued(*self._cue_now(), None if review.done else 0)
                if event.key == TICK:
                    until = monotonic() + 2 * SLICE
                    next((True for _ in work if monotonic() > until), None)
                elif event.key == "esc":
                    break
                elif event.key == "P" and not self.position.won:
                    steps = [(move,) for move in review.moves[: self._at]]
                    return self._record._replace(steps=steps, notes=Notes(assisted=True))
                elif event.key == "tab":
                    self._on_page = not self._on_page
                elif event.key:
                    self._go(keyboards.digit(event) or event.key)
        return None

    def _go(self, key: str) -> None:
        starts = [moment.number - 1 for moment in self._review.moments]
        jumps = {str(number): start for number, start in enumerate(starts, 1)}
        if starts:
            later = (start for start in starts if start > self._at or self._on_page)
            jumps["N"] = next(later, starts[0])
        at = jumps.get(key, stepped(self._at, key, len(self._review.moves)))
        if key in jumps or key in ("left", "right", "home", "end") or at != self._at:
            self._at, self._on_page = at, False

    def _cue_now(self) -> tuple[list[Span], Cue]:
        review, position, at = self._review, self.position, self._at
        if self._on_page:
            done = len(review.chances) / (len(review.sights) + 1)
            words = "A number jumps to that moment, and the arrows step through the game."
            line = [Span(words if review.done else f"Reviewing: {done:.0%}. You need not wait.")]
            return line, Cue(keys=_KEYS, over=self._paint_page)
        (spark,) = graph(review.chances, len(review.sights), 30, 1)
        x = round(at * 29 / len(review.moves))
        note = [Span(spark[:x], DIM), Span("▲", KEY), Span(spark[x + 1 :] + "  ", DIM)]
        if at < len(review.chances):
            note.append(Span(f"Chance: {chance.word(review.chances[at])}"))
        if at == len(review.moves):
            return [Span("The game is won." if position.won else "The game ended here.")], Cue(
                note, keys=_KEYS
            )
        move, describe = review.moves[at], position.rules.describe
        line = [
            Span(f"Move {at + 1} of {len(review.moves)}: ", KEY),
            Span(describe(position, move)),
        ]
        if moment := next((m for m in review.moments if m.number == at + 1), None):
            move, line = moment.better or move, [Span(moment.reason)]
            what = (
                f"Better: {describe(position, move)}" if moment.better else describe(position, move)
            )
            note = [Span(f" {_heading(moment)} ", ACTIVE), Span(f" {what}")]
        return line, Cue(note, pointing_out(position, move), keys=_KEYS)

    def _paint_page(self, grid: Grid, stage: Box) -> None:
        review, moments = self._review, self._review.moments
        tall = min(stage.height - 9, 6)
        box = Box((grid.width - _PAGE_WIDTH) // 2, stage.y, _PAGE_WIDTH, tall + 9)
        grid.frame(box, BAR, "Review")
        grid.clickable(*box, None)
        x, y = box.x + 2, box.y + 1
        grid.put(x, y, VERDICTS.get(review.winnable, "Could this deal be won? Looking…"), BAR_KEY)
        for row, blocks in enumerate(graph(review.chances, len(review.sights), _GRAPH_WIDTH, tall)):
            scale = "certain" if not row else "hopeless" if row == tall - 1 else ""
            grid.write(x, y + 1 + row, [Span(f"{scale:>9} │", BAR), Span(blocks, BAR_KEY)])
        y += tall + 1
        grid.put(x, y, f"{'move':>9} └".ljust(11 + _GRAPH_WIDTH, "─"), BAR)
        for number, moment in enumerate(moments, 1):
            at = round((moment.number - 1) * (_GRAPH_WIDTH - 1) / len(review.moves))
            grid.put(x + 11 + at, y, str(number), ACTIVE)
            before = review.sights[moment.number - 1].position
            text = f" {_heading(moment)}: {before.rules.describe(before, moment.move)}"
            spans = [Span(str(number), BAR_KEY, str(number)), Span(text, BAR, str(number))]
            grid.write(x, y + number, clipped(spans, _PAGE_WIDTH - 4))
        if review.done and not moments:
            grid.put(x, y + 1, "No move stands out as a mistake or as bad luck.", BAR)


def _heading(moment: Moment) -> str:
    return f"Move {moment.number}, {'a mistake' if moment.kind == MISTAKE else 'bad luck'}"
