"""The Progress screen of one game: accuracy as a chart, and the costliest habits."""

from contextlib import suppress

from solon.engine.text import BadFile, counted, wrap
from solon.play.app import App
from solon.play.practice import Practice
from solon.play.progress import Progress
from solon.ui.kit.chart import SCALE_WIDTH, chart
from solon.ui.kit.grid import DIM, KEY, Grid, Span, labels, wrapped
from solon.ui.kit.lists import Choice
from solon.ui.kit.page import paint_sheet
from solon.ui.kit.screen import Cancelled, Screen
from solon.ui.screens.practice import lesson, puzzles

_MOST_CHART_ROWS = 12
_WIDEST_BAR = 5
_KEYS = {"down": "Choose", "enter": "Your positions", "L": "Its step of the lesson"}


class ProgressScreen(Screen):
    def __init__(self, app: App, practice: Practice) -> None:
        super().__init__(app)
        self._practice, self._progress = practice, Progress(app.folder, practice.game)
        self._choice = Choice(1)

    async def run(self) -> None:
        progress, choice = self._progress, self._choice
        with suppress(Cancelled):
            await self.work(f"Reviewing {counted(progress.unreviewed, 'game')}", progress.work())
        habits = progress.habits
        choice.count, keys = max(len(habits), 1), (_KEYS if habits else {}) | {"esc": "Back"}
        while (event := await self.read(labels(keys))).key != "esc":
            key = choice.follow(event)
            if habits and key == "L":
                await self._teach(habits[choice.at].principle)
            elif habits and key == "enter":
                own = self._practice.own(habits[choice.at].principle)
                if not await puzzles(self.app, self._practice, own):
                    self.say("None of those positions is among your latest games")

    async def _teach(self, principle: str) -> None:
        try:
            await lesson(self.app, self._practice.game, principle)
        except BadFile as error:
            self.say(str(error))

    def paint(self, grid: Grid) -> None:
        progress, title = self._progress, self._progress.game.title.upper()
        accuracies, habits = progress.accuracies, progress.habits
        x, y, width, height = paint_sheet(grid, "PROGRESS", title, self.message_line())
        latest = f". The last: {accuracies[-1]}" if accuracies else ""
        heading = Span(f"Accuracy in each game that you played unassisted{latest}", DIM)
        above = wrapped([heading], width)
        texts = [Span(progress.trend(), KEY), Span(progress.sums())]
        if progress.unreviewed:
            texts.append(Span(f"Not reviewed yet: {counted(progress.unreviewed, 'game')}.", DIM))
        texts += [Span("The habits that have cost you most", DIM)] if habits else []
        below = [row for text in texts for row in wrapped([text], width)]
        lines = [wrap(progress.habit(habit), width - 3) for habit in habits]
        spare = height - len(above) - len(below) - sum(map(len, lines)) - 1
        if (tall := min(spare - (not grid.is_small), _MOST_CHART_ROWS)) > 1:
            shown = accuracies[SCALE_WIDTH - width :]
            wide = min((width - SCALE_WIDTH) // max(len(shown), 1), _WIDEST_BAR)
            bars = [bar for n in shown for bar in [*[n / 100] * max(wide - 1, 1), None][:wide]]
            above += chart((width, tall), bars, ("100", "0"), counted(len(shown), "game"))
            above += [] if grid.is_small else [[]]
        grid.paragraph(y, above + below, x)
        y += len(above + below)
        self._choice.window(len(lines))
        for row, (first, *rest) in enumerate(lines):
            self._choice.paint_row(grid, x, y, row, f"{first} ")
            grid.paragraph(y + 1, ([Span(line)] for line in rest), x + 2)
            y += 1 + len(rest)
