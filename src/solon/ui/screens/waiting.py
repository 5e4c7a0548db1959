"""The list of one game's waiting deals, to resume or to end."""

from solon.engine.game import Game
from solon.play.app import App
from solon.play.dealing import NOT_WAITING, REAL_CARDS, Request
from solon.play.waiting import WaitingGames, end
from solon.ui.kit.grid import DIM, Grid, Span, fitted, labels
from solon.ui.kit.lists import Choice
from solon.ui.kit.page import WIDTH, paint_page
from solon.ui.kit.screen import Screen
from solon.ui.table.runner import GameRunner

_KEYS = {"enter": "Resume", "N": "New game", "C": "Real cards", "E": "End this one", "esc": "Menu"}
_NONE_LEFT = {"N": "New game", "C": "Real cards", "esc": "Menu"}


class WaitingList(Screen):
    def __init__(self, app: App, game: Game, runner: GameRunner) -> None:
        super().__init__(app)
        self._game, self._runner = game, runner
        self._games = WaitingGames(app.folder, game, runner.active_games())
        self._choice = Choice(len(self._games.ids))

    async def run(self) -> Request | None:
        choice, ids = self._choice, self._games.ids
        while (event := await self.read(labels(_KEYS if ids else _NONE_LEFT))).key != "esc":
            key = event.key
            if event.clicked:
                choice.at, key = event.clicked[1], "enter" if event.clicked[1] == choice.at else ""
            if key in ("N", "ctrl-n") or (key == "enter" and not ids):
                return Request(is_new=True)
            if key == "C":
                return Request(flags=REAL_CARDS, is_new=True)
            if key == "enter":
                return Request(save=ids[choice.at])
            if ids:
                choice.move(key)
                if key in ("E", "delete") and await self.ask(self._games.question(choice.at)):
                    self._end()
        return None

    def _end(self) -> None:
        choice, ids = self._choice, self._games.ids
        if not (active := self._runner.take(Request(save=ids[choice.at]))):
            self.say(NOT_WAITING)
            return
        self.say(end(active))
        del ids[choice.at]
        choice.count, choice.at = len(ids), max(min(choice.at, len(ids) - 1), 0)

    def paint(self, grid: Grid) -> None:
        title, choice = f"{self._game.title.upper()}: {self._choice.count} WAITING", self._choice
        row = self._games.row(choice.at) if choice.count else None
        about = [[Span(", ".join(row.rules) if row else "", DIM)]] if grid.is_narrow else []
        body = WIDTH, choice.count + 1
        x, top, width, height = paint_page(grid, title, body, about, self.message_line())
        if choice.count:
            grid.put(x + 2, top, _columns(width, "Game", "", "Moves", "Last played"), DIM)
        for y, number in enumerate(choice.window(height - 1), top + 1):
            text = "This game's file cannot be read."
            if row := self._games.row(number):
                text = _columns(width, row.deal, ", ".join(row.rules), str(row.moves), row.age)
            choice.paint_row(grid, x, y, number, text.ljust(width - 2))


def _columns(width: int, deal: str, rules: str, moves: str, age: str) -> str:
    """The rules get the room that is left."""
    figures = f"{moves:>6} {age:14}"
    return fitted(f"{deal:18}{rules if width == WIDTH else ''}", width - 2 - len(figures)) + figures
