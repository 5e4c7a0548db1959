"""Lifetime figures, and the list of finished games."""

from __future__ import annotations

from functools import cache

from solon.old.games import GAMES, Game, Position
from solon.old.record import Record
from solon.old.session import Session
from solon.old.storage import files
from solon.old.storage.history import History, Score
from solon.old.text import BadFile, printable
from solon.old.ui.grid import ACTIVE, DIM, KEY, TEXT, Grid, Span, labels
from solon.old.ui.screen import App, Screen, stepped
from solon.old.ui.watch import watch


class Statistics(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._figures = [History(app.folder, game).figures() for game in GAMES]
        self._at = 0

    async def run(self) -> Position | None:
        """Returns an opening, if the player wants to play one again."""
        keys = labels({"up": "Up", "down": "Down", "enter": "Finished games", "esc": "Menu"})
        while (event := await self.read(keys)).key != "esc":
            self._at = stepped(self._at, event.key, len(GAMES))
            if event.key == "click" and event.spot:
                self._at = event.spot[1]
            elif event.key != "enter":
                continue
            if again := await _Finished(self.app, GAMES[self._at]).run():
                return again
        return None

    def paint(self, grid: Grid) -> None:
        x, top = (grid.width - 76) // 2, (grid.height - 24) // 2
        grid.centre(top, [Span("STATISTICS", KEY)])
        for i, (game, figures) in enumerate(zip(GAMES, self._figures, strict=True)):
            y, here = top + 2 + i * (20 // len(GAMES)), i == self._at
            grid.put(x, y, f" {'►' if here else ' '} {game.TITLE:15}", ACTIVE if here else KEY)
            grid.put(x + 19, y, "   Wins Losses  Quits  Win rate", DIM)
            grid.write(x + 3, y + 1, _score_row("On your own", figures.unassisted, game))
            grid.write(x + 3, y + 2, _score_row("Assisted", figures.assisted, game))
            streaks = f"Streak: {figures.streak}   Best streak: {figures.best_streak}"
            grid.put(x + 3, y + 3, f"{streaks}   Fewest moves: {figures.fewest_moves or '-'}", DIM)
            grid.clickable(x, y, 76, 4, ("game", i))
        grid.centre(top + 23, self.message_line())


def _score_row(name: str, score: Score, game: Game) -> list[Span]:
    quits = score.quits if "quit" in game.OUTCOMES else "-"
    filled = round(24 * score.win_rate)
    return [
        Span(f"{name:16}{score.wins:7}{score.losses:7}{quits:>7}  "),
        *(Span("█" * filled, KEY), Span("·" * (24 - filled), DIM)),
        Span(f"{score.win_rate:5.0%}" if score.played else ""),
    ]


class _Finished(Screen):
    """Newest first. Only the games on show are read."""

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        history = History(app.folder, game)
        self._game, self._numbers, self._record = (
            game,
            history.numbers()[::-1],
            cache(history.record),
        )
        self._at, self._rows = 0, 18

    async def run(self) -> Position | None:
        if not self._numbers:
            await self.tell("You have not finished a game of this yet")
            return None
        keys = labels({"enter": "Watch", "P": "Play this deal", "E": "Export", "esc": "Back"})
        while (event := await self.read(keys)).key != "esc":
            key, last = event.key, len(self._numbers) - 1
            page = {"page-up": -self._rows, "page-down": self._rows}.get(key, 0)
            self._at = max(min(stepped(self._at, key, last + 1) + page, last), 0)
            if key == "click" and event.spot:
                self._at, key = event.spot[1], "enter" * event.double
            if not (record := self._record(self._numbers[self._at])):
                continue
            if key == "P":
                return record.opening
            if key == "E":
                self._export(record)
            elif key in ("enter", "W"):
                try:
                    await watch(self.app, Session(record))
                except BadFile as error:
                    self.say(f"That record is damaged: {error}")
        return None

    def _export(self, record: Record) -> None:
        name = f"{self._game.game}-{record.opening.deal}.solon"
        try:
            name = files.create(name, record._replace(result="", ended="").text())
            self.say(f"Exported to {name} in the current directory")
        except OSError as error:
            self.say(f"Cannot export to the current directory: {error.strerror}")

    def paint(self, grid: Grid) -> None:
        x, self._rows = (grid.width - 76) // 2, grid.height - 6
        grid.centre(1, [Span(f"{self._game.TITLE.upper()}: {len(self._numbers)} FINISHED", KEY)])
        grid.put(x, 3, "   Ended                  Deal  Result  Moves", DIM)
        first = self._at - self._at % self._rows
        for i, number in enumerate(self._numbers[first : first + self._rows], first):
            text = "This record cannot be read."
            if record := self._record(number):
                opening, ended = record.opening, printable(record.ended)[:16]
                notes = " ".join([*opening.options.values(), "assisted" * record.assisted]).strip()
                text = (
                    f"{ended:16}{opening.deal:11}  {record.result:6}{record.move_count:7}  {notes}"
                )
            here, y = i == self._at, 4 + i - first
            grid.put(x, y, f" {'►' if here else ' '} {text:73}", ACTIVE if here else TEXT)
            grid.clickable(x, y, 76, 1, ("game", i))
        grid.centre(grid.height - 1, self.message_line())
