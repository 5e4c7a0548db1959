"""Lifetime figures: a row for each game, and for each set of rules that has been played."""

from contextlib import suppress
from itertools import chain

from solon.engine.record import Record
from solon.play.app import App
from solon.play.standings import NONE_PLAYED, Row, Standings, reset
from solon.ui.kit.grid import DIM, KEY, Grid, Span, fitted, labels
from solon.ui.kit.lists import Choice
from solon.ui.kit.page import WIDTH, paint_page
from solon.ui.kit.screen import Cancelled, Screen
from solon.ui.screens.chooser import chosen
from solon.ui.screens.finished import FinishedGames

_KEYS = {"enter": "Its games", "R": "Recent games", "/": "Search", "X": "Reset", "esc": "Menu"}
_HEADINGS = (
    f"{'Time':>45}{'Moves':>13}",
    " Wins Losses Quits  Rate Streak    best (avg)   best (avg)",
)
_COUNTS_WIDTH = len(" Wins Losses Quits  Rate")
"""As much of a row as a narrow window shows. The rest goes under the table."""


class Statistics(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._standings = Standings(app.folder)
        self._list_rows()

    def _list_rows(self) -> None:
        self._rows = self._standings.rows()
        self._choice = Choice(max(len(self._rows), 1))

    async def run(self) -> Record | None:
        """Returns a game, if the player wants to play one."""
        with suppress(Cancelled):
            await self.work("Counting finished games", self._standings.count(thorough=False))
        self._list_rows()
        while (event := await self.read(labels(_KEYS))).key != "esc":
            key = self._choice.follow(event)
            if event.key == "X" and await self.ask("Reset all statistics? Nothing is deleted."):
                self.say(reset(self.app.folder))
                self._standings = Standings(self.app.folder)
                self._list_rows()
            elif event.key == "/" and self._rows:
                played = [row.game for row in self._rows]
                if game := await chosen(self.app, "STATISTICS OF WHICH?", dict.fromkeys(played)):
                    self._choice.at = played.index(game)
            elif self._rows and key in ("enter", "R"):
                game, every = self._rows[self._choice.at].game, self._standings.pasts
                pasts = every.values() if event.key == "R" else [every[game]]
                games = FinishedGames(self.app, "RECENT" if event.key == "R" else game.title, pasts)
                if not games.count:
                    self.say("You have not finished a game of this yet")
                elif record := await games.run():
                    return record
        return None

    def paint(self, grid: Grid) -> None:
        if not self._rows:
            paint_page(grid, "STATISTICS", (0, 0), [[Span(NONE_PLAYED)]], self.message_line())
            return
        here = self._rows[self._choice.at]
        groups = here.shares, [f"Best streak: {here.figures['best_streak']}", *here.scores]
        details = chain(*groups) if grid.is_narrow else map("   ".join, groups)
        about = [[Span(f"{here.title}  {here.rules}", KEY)], *([Span(t)] for t in details)]
        if grid.is_narrow:
            time, moves = here.bests
            about.append([Span(f"Streak: {here.figures['streak']}  Time: {time}  Moves: {moves}")])
        body = WIDTH, len(self._rows) + len(_HEADINGS)
        x, top, width, height = paint_page(grid, "STATISTICS", body, about, self.message_line())
        across = _COUNTS_WIDTH if grid.is_narrow else len(_HEADINGS[-1])
        for y, heading in enumerate(_HEADINGS, top):
            grid.put(x + width - across, y, heading[:across], DIM)
        for y, at in enumerate(self._choice.window(height - len(_HEADINGS)), top + len(_HEADINGS)):
            row = self._rows[at]
            text = fitted(row.name, width - 2 - across) + _cells(row)[:across]
            self._choice.paint_row(grid, x, y, at, text)


def _cells(row: Row) -> str:
    figures, (time, moves) = row.figures, row.bests
    wins, losses, quits = figures.outcomes().values()
    counts = f"{wins:5}{losses:7}{quits if 'quit' in row.game.outcomes else '-':>6}"
    return f"{counts}{figures.win_rate():6.0%}{figures['streak']:7}{time:>14}{moves:>13}"
