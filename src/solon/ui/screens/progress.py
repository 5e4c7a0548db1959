"""The Progress screen of one game: accuracy as a chart, and the costliest habits."""

from __future__ import annotations

from contextlib import suppress

from solon.engine.text import BadFile, counted
from solon.ui.app import App
from solon.ui.kit.chart import paint_chart
from solon.ui.kit.grid import BAR, BAR_KEY, DIM, KEY, Box, Grid, Span, clipped, labels
from solon.ui.kit.lists import Choice
from solon.ui.kit.screen import Cancelled, Screen
from solon.ui.learning.practice import Practice
from solon.ui.learning.progress import Progress
from solon.ui.screens.practice import lesson, puzzles

_WIDTH, _CHART_WIDTH = 78, 72
_OTHER_ROWS, _MOST_CHART_ROWS = 16, 12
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
            choice.move(event.key)
            if event.clicked:
                choice.at = event.clicked[1]
            if habits and event.key == "L":
                await self._teach(habits[choice.at].principle)
            elif habits and (event.key == "enter" or (event.clicked and event.double)):
                own = self._practice.own(habits[choice.at].principle)
                if not await puzzles(self.app, self._practice, own):
                    self.say("None of those positions is among your latest games")

    async def _teach(self, principle: str) -> None:
        try:
            await lesson(self.app, self._practice.game, principle)
        except BadFile as error:
            self.say(str(error))

    def paint(self, grid: Grid) -> None:
        progress, accuracies = self._progress, self._progress.accuracies
        x, tall = (grid.width - _WIDTH) // 2, min(grid.height - _OTHER_ROWS, _MOST_CHART_ROWS)
        grid.put(0, 0, " " * grid.width, BAR)
        grid.write(x, 0, [Span("PROGRESS  ", BAR_KEY), Span(progress.game.title.upper(), BAR)])
        y = 2 + (grid.height - _OTHER_ROWS - tall) // 3
        latest = f". The last: {accuracies[-1]}" if accuracies else ""
        grid.put(x, y, f"Accuracy in each game that you played unassisted{latest}", DIM)
        wide = min(_CHART_WIDTH // max(len(accuracies), 1), _WIDEST_BAR)
        bars = [bar for each in accuracies for bar in (*[each / 100] * (wide - 1), None)]
        games = counted(len(accuracies), "game")
        paint_chart(grid, Box(x, y + 1, _WIDTH, tall), bars, ("100", "0"), games)
        y += tall + 3
        grid.write(x, y, clipped([Span(progress.trend(), KEY)], _WIDTH))
        grid.write(x, y + 1, clipped([Span(progress.sums())], _WIDTH))
        if progress.unreviewed:
            waiting = f"Not reviewed yet: {counted(progress.unreviewed, 'game')}."
            grid.put(x, y + 2, waiting, DIM)
        if habits := progress.habits:
            grid.put(x, y + 4, "The habits that have cost you most", DIM)
        for row, habit in enumerate(habits):
            self._choice.paint_row(grid, x, y + 5 + row, row, f"{progress.habit(habit)} "[:76])
        grid.prompt(y + 9, self.message_line(), x)
