"""Lifetime figures: a row for each game, and for each set of rules that has been played."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import suppress
from itertools import chain

from solon.engine.record import Record
from solon.storage import history, saves
from solon.storage.history import History
from solon.storage.library import Library
from solon.ui import standings
from solon.ui.app import App
from solon.ui.kit.grid import DIM, KEY, Grid, Span, fitted, labels
from solon.ui.kit.lists import Choice
from solon.ui.kit.page import WIDTH, paint_page
from solon.ui.kit.screen import Cancelled, Screen
from solon.ui.screens.chooser import chosen
from solon.ui.screens.finished import FinishedGames
from solon.ui.standings import NONE_PLAYED, Row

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
        library = Library(app.folder)
        self._titles = library.titles
        self._histories = {game: History(app.folder, game) for game in library.played()}
        self._list_rows()

    def _list_rows(self) -> None:
        self._rows = standings.rows(self._histories, self._titles)
        self._choice = Choice(max(len(self._rows), 1))

    def _counting(self) -> Generator[float, None, None]:
        for game, past in self._histories.items():
            saves.settle(self.app.folder, game, thorough=False)
            yield from past.catch_up()
        self._list_rows()

    async def run(self) -> Record | None:
        """Returns a game, if the player wants to play one."""
        with suppress(Cancelled):
            await self.work("Counting finished games", self._counting())
        while (event := await self.read(labels(_KEYS))).key != "esc":
            self._choice.move(event.key)
            if event.clicked:
                self._choice.at = event.clicked[1]
            if event.key == "X":
                await self._reset()
            elif event.key == "/" and self._rows:
                played = [row.game for row in self._rows]
                if game := await chosen(self.app, "STATISTICS OF WHICH?", dict.fromkeys(played)):
                    self._choice.at = played.index(game)
            elif self._rows and (event.key in ("enter", "R") or (event.clicked and event.double)):
                game = self._rows[self._choice.at][0]
                pasts = self._histories.values() if event.key == "R" else [self._histories[game]]
                games = FinishedGames(self.app, "RECENT" if event.key == "R" else game.title, pasts)
                if not games.count:
                    self.say("You have not finished a game of this yet")
                elif record := await games.run():
                    return record
        return None

    async def _reset(self) -> None:
        if not await self.ask("Reset all statistics? Nothing is deleted."):
            return
        try:
            aside = history.reset(self.app.folder)
        except OSError as error:
            self.say(f"Cannot reset ({error.strerror}). Nothing has changed")
            return
        self._histories = {game: History(self.app.folder, game) for game in self._histories}
        self._list_rows()
        self.say(f"The finished games are now in {aside}")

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
