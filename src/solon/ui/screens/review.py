"""The review on screen: a page of findings, and the game on the table a move at a time."""

from contextlib import suppress

from solon.coach.grades import MISTAKE
from solon.coach.moments import BAD_LUCK, Moment
from solon.coach.progress import slip_of
from solon.coach.review import Review
from solon.engine.aspects import Wording
from solon.engine.record import Notes, Record
from solon.engine.text import sentence
from solon.engine.work import finished
from solon.play import practice, report
from solon.play.app import App
from solon.thinking import no_collections
from solon.ui.kit import chart, keyboards
from solon.ui.kit.events import TICK, WHEEL
from solon.ui.kit.grid import ACTIVE, DIM, KEY, Grid, Span, labels
from solon.ui.kit.page import Scroll, paint_sheet
from solon.ui.kit.screen import work_a_slice
from solon.ui.screens import findings
from solon.ui.screens.practice import puzzles
from solon.ui.screens.watch import stepped
from solon.ui.table.overlay import Overlay, pointing_out
from solon.ui.table.view import BackToMenu, TableView

_KEYS = {"left": "Back", "right": "On", "N": "Next", "tab": "List", "P": "Play on"}
_KEYS |= {"esc": "Leave", "home": "First", "end": "Last"}
_SPARK_WIDTH = 24


class ReviewScreen(TableView):
    def __init__(self, app: App, record: Record) -> None:
        self._review = Review(record)
        super().__init__(app, record, self._review.sights[0].position)
        self._at, self._on_page = 0, True
        """The number of moves made, and whether the findings are on show in place of the table."""
        self._scroll = Scroll()
        self._better = False
        """Whether the table marks the better move, and not the one that was made."""
        self._tried: set[int] = set()
        """The mistakes, by the moves before them, that have been put to the player."""

    async def run(self) -> Record | None:
        """Returns a game to play on from, if the player asks for that."""
        review, work = self._review, practice.reviewing(self.app.folder, self._record, self._review)
        with suppress(BackToMenu):
            while True:
                self.show(review.sights[self._at].position)
                event = await self.overlaid(*self._overlay_now(), None if review.done else 0)
                if event.key == TICK:
                    with no_collections():
                        work_a_slice(work)
                    if review.done:
                        finished(work)
                elif event.key == "esc":
                    break
                elif event.key == "P" and not (self._on_page or self.position.won):
                    return self._record.up_to(self._at)._replace(notes=Notes(assisted=True))
                elif self._on_page and event.key in ("up", "down", *WHEEL):
                    self._scroll.move(event.key)
                elif event.key == "tab":
                    self._on_page = not self._on_page
                elif event.key == "B":
                    self._better = not self._better
                    self._tried.add(self._at)
                elif event.key == "T" and not self._on_page:
                    await self._try_again()
                elif self._go(keyboards.digit(event) or event.key):
                    await self._try_again(unless_tried=True)
        return None

    def _moment(self) -> Moment | None:
        return next((m for m in self._review.findings.moments if m.number == self._at + 1), None)

    async def _try_again(self, unless_tried: bool = False) -> None:
        moment = self._moment()
        if moment and moment.better and not (unless_tried and self._at in self._tried):
            self._tried.add(self._at)
            task = practice.second_try(self._record, slip_of(self._review, moment))
            own = practice.Practice(self.app.folder, self._record.rules.game)
            await puzzles(self.app, own, [task], many=False)

    def _go(self, key: str) -> bool:
        """True if that was a jump to a moment."""
        starts = [moment.number - 1 for moment in self._review.findings.moments]
        jumps = {str(number): start for number, start in enumerate(starts, 1)}
        if starts:
            later = (start for start in starts if start > self._at or self._on_page)
            jumps["N"] = next(later, starts[0])
        if costly := [number - 1 for number, _ in self._review.findings.other_costs]:
            jumps["C"] = next((at for at in costly if at > self._at or self._on_page), costly[0])
        if self._review.lost_at:
            jumps["L"] = self._review.lost_at - 1
        at = jumps.get(key, stepped(self._at, key, len(self._review.moves)))
        if key in jumps or key in ("left", "right", "home", "end") or at != self._at:
            self._at, self._on_page, self._better = at, False, False
        return key in jumps

    def paint(self, grid: Grid) -> None:
        if self._on_page:
            status = self.status(Overlay())
            room = paint_sheet(grid, "REVIEW", f"{status.title}  {status.deal}", status.line)
            self._scroll.paint(grid, room, findings.rows(self._review, room))
        else:
            super().paint(grid)

    def _overlay_now(self) -> tuple[list[Span], Overlay]:
        review, position, at = self._review, self.position, self._at
        if self._on_page:
            return findings.prompt(review), Overlay()
        if at == len(review.moves):
            ending = "The game is won." if position.won else "The game ended here."
            return [Span(ending)], Overlay(self._course(), keys=_KEYS)
        move, describe = review.moves[at], Wording.of(position).describe
        own = review.judgements[at] if at < len(review.judgements) else None
        moment = self._moment()
        note = self._course()
        line = f"Move {at + 1} of {len(review.moves)}: {describe(move)}"
        better, reason = (own.better, own.reason) if own and own.fault else (None, "")
        if moment:
            better, reason = moment.better, moment.reason
            note, line = self._heading(moment), moment.first_why or moment.why
        elif own and own.fault and own.grade == MISTAKE:
            note, line = [Span(f"{line}: a mistake", KEY)], own.fault.words
        keys = _KEYS | ({"B": "Yours" if self._better else "Better"} if better else {})
        if better and self._better:
            move, line = better, reason
            note = [Span(" Better ", ACTIVE), Span(f" {sentence(describe(better))}")]
        return [Span(line)], Overlay(note, pointing_out(position, move), keys=keys)

    def _heading(self, moment: Moment) -> list[Span]:
        title = Span(f" Move {moment.number}: {report.heading(moment)} ", ACTIVE)
        keys = labels({"T": "Try again", "B": "Show the better move"})
        return [title, Span("  "), *keys] if moment.better else [title]

    def _course(self) -> list[Span]:
        """The graph in small, and what this move did to it."""
        review, at = self._review, self._at
        chances, costs, lucks = review.findings.course
        (spark,) = chart.bars(findings.shares(review, _SPARK_WIDTH), 1)
        x = round(at * (_SPARK_WIDTH - 1) / len(review.moves))
        words = [f"Chance: {chances[at].figure}."] if at < len(chances) else []
        if at < len(costs):
            cost = f": {report.points(costs[at])}" if round(100 * costs[at]) else ""
            words.append(f"{sentence(review.judgements[at].grade)}{cost}.")
            if abs(lucks[at]) >= BAD_LUCK:
                words.append(f"Luck: {100 * lucks[at]:+.0f}.")
        marked = [Span(spark[:x], DIM), Span("▲", KEY), Span(spark[x + 1 :], DIM)]
        return [*marked, Span("  " + " ".join(words))]
