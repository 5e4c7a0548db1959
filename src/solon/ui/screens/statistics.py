"""Lifetime figures: a row for each game, and for each set of rules that has been played."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import suppress

from solon.engine.game import Game
from solon.engine.record import Record
from solon.games import FIRST_TEN
from solon.storage import history, saves
from solon.storage.figures import Figures
from solon.storage.history import History
from solon.storage.library import Library
from solon.ui.app import App
from solon.ui.kit.grid import DIM, KEY, TEXT, Grid, Span, clipped, labels
from solon.ui.kit.lists import Choice
from solon.ui.kit.screen import Cancelled, Screen
from solon.ui.screens.finished import FinishedGames
from solon.ui.sitting import clock
from solon.ui.words import rules_in_words, scores_in_words

_KEYS = {"enter": "Its games", "R": "Recent games", "X": "Reset", "esc": "Menu"}
_HEADINGS = (
    f"{'Time':>63}{'Moves':>13}",
    f"{'Wins':>23} Losses Quits  Rate Streak    best (avg)   best (avg)",
)


class Statistics(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        library = Library(app.folder)
        self._titles = library.titles
        self._histories = {game: History(app.folder, game) for game in library.played()}
        self._rows: list[tuple[Game, str, Figures]] = []
        self._choice = Choice(0)
        self._list_rows()

    def _list_rows(self) -> None:
        self._rows = [
            (game, variant, figures)
            for game, past in self._histories.items()
            for variant, figures in past.rows().items()
            if game in FIRST_TEN or figures.played()
        ]
        self._choice = Choice(len(self._rows))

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
            elif event.key in ("enter", "R") or (event.clicked and event.double):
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
        shown = self._choice.window(grid.height - 9)
        x, top = (grid.width - 78) // 2, (grid.height - len(shown) - 9) // 2
        grid.centre(top, [Span("STATISTICS", KEY)])
        for y, heading in enumerate(_HEADINGS, top + 1):
            grid.put(x + 2, y, heading, DIM)
        for y, row in enumerate(shown, top + 3):
            game, variant, figures = self._rows[row]
            name = f"  {rules_in_words(game, variant)}" if variant else self._titles[game]
            text = _row_text(clipped([Span(name)], 18)[0].text, game, figures)
            self._choice.paint_row(grid, x, y, row, text[:76], TEXT if figures.played() else DIM)
        y, chosen = top + len(shown) + 4, self._rows[self._choice.at]
        for row, line in enumerate(_details(self._titles[chosen[0]], *chosen)):
            grid.write(x + 2, y + row, clipped([Span(line, TEXT if row else KEY)], 76))
        grid.prompt(y + 4, self.message_line())


def _row_text(name: str, game: Game, figures: Figures) -> str:
    wins, losses, quits = figures.outcomes().values()
    counts = f"{wins:5}{losses:7}{quits if 'quit' in game.outcomes else '-':>6}"
    rate = f"{figures.win_rate():.0%}" if figures.played() else "-"
    time = (
        f"{clock(best)} ({clock(figures.average('time'))})"
        if (best := figures["best_time"])
        else "-"
    )
    moves = (
        f"{best} ({figures.average('moves') or '-'})" if (best := figures["fewest_moves"]) else "-"
    )
    return f"{name:18}{counts}{rate:>6}{figures['streak']:7}{time:>14}{moves:>13}"


def _details(title: str, game: Game, variant: str, figures: Figures) -> list[str]:
    shares = [
        f"{name}: {figures.outcomes(kind)['wins']} of {figures.played(kind)} won"
        for name, kind in (("On your own", ""), ("Assisted", "assisted_"))
    ]
    scores = [f"Best streak: {figures['best_streak']}", *scores_in_words(game, figures)]
    return [
        f"{title}  {variant and rules_in_words(game, variant)}",
        "   ".join(shares),
        "   ".join(scores),
    ]
