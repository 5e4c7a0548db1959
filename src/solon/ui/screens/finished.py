"""A list of finished games, newest first, to review, watch, play again or export."""

from collections.abc import Collection
from functools import cache

from solon.engine.record import Record
from solon.engine.session import Session
from solon.engine.text import BadFile, clock, printable
from solon.play.app import App
from solon.storage import history
from solon.storage.history import History
from solon.ui.kit.grid import DIM, Grid, Span, fitted, labels
from solon.ui.kit.lists import Choice
from solon.ui.kit.page import WIDTH, paint_page
from solon.ui.kit.screen import Screen
from solon.ui.screens.watch import Watch

RECENT = 30
_KEYS = {"V": "Review", "enter": "Watch", "P": "Play this deal", "E": "Export", "esc": "Back"}


class FinishedGames(Screen):
    def __init__(self, app: App, title: str, pasts: Collection[History]) -> None:
        """Of one game, all are listed and only those on show are read. Of several, the latest."""
        super().__init__(app)
        self._title, self._record = title.upper(), cache(History.record)
        self._games = [(past, name) for past in pasts for name in past.names()[::-1]]
        if len(pasts) > 1:
            self._games = list(history.latest(pasts, RECENT))
        self.count = len(self._games)
        self._choice = Choice(self.count)
        self._reviewed: set[int] = set()

    async def run(self) -> Record | None:
        """Returns a game, if the player wants to play one."""
        choice = self._choice
        while (event := await self.read(labels(_KEYS))).key != "esc":
            key = choice.follow(event)
            if not (record := self._record(*self._games[choice.at])):
                continue
            if key == "P":
                return record.restarted(assisted=choice.at in self._reviewed)
            try:
                if key == "E":
                    self.say(history.export(record))
                elif key in ("enter", "W"):
                    await Watch(self.app, Session(record)).run()
                elif key == "V" and (again := await self._review(Session(record))):
                    return again
            except BadFile as error:
                self.say(f"That record is damaged: {error}")
        return None

    async def _review(self, session: Session) -> Record | None:
        from solon.ui.screens.review import ReviewScreen

        if not session.steps:
            self.say("There is no move to review")
            return None
        self._reviewed.add(self._choice.at)
        return await ReviewScreen(self.app, session.record()).run()

    def paint(self, grid: Grid) -> None:
        title, is_narrow = f"{self._title}: {self.count} FINISHED", grid.is_narrow
        about = [[Span("* assisted", DIM)]]
        if is_narrow and (record := self._record(*self._games[self._choice.at])):
            about.insert(0, [Span(", ".join([*filter(None, _cells(record)[:2]), record.name]))])
        body = WIDTH, self.count + 1
        x, top, width, height = paint_page(grid, title, body, about, self.message_line())
        grid.put(x + 2, top, _row(width, "Ended", "Game", "Deal", "Result", "Moves", "Time"), DIM)
        for y, row in enumerate(self._choice.window(height - 1), top + 1):
            record = self._record(*self._games[row])
            text = _row(width, *_cells(record)) if record else "This record cannot be read."
            self._choice.paint_row(grid, x, y, row, text.ljust(width - 2))


def _cells(record: Record) -> list[str]:
    notes, rules = record.notes, record.rules
    kind = ["daily"] if notes.daily else rules.game.in_words(rules.variant)[:1]
    deal = record.name if record.cards or not record.numbered else str(record.deal)
    result = notes.result + ("*" if notes.assisted else "")
    time = clock(notes.time) if notes.time else "-"
    game = ", ".join([rules.game.title, *kind])
    return [printable(notes.ended)[:16], game, deal, result, str(len(record.lines)), time]


def _row(width: int, *cells: str) -> str:
    ended, game, deal, result, moves, time = cells
    if width < WIDTH:
        return f"{fitted(game, width - 23)} {result:6}{moves:>6}{time:>8}"
    return f"{ended:18}{fitted(game, 24)} {deal:>9}  {result:6}{moves:>8}{time:>8}"
