"""The Learn screen: each game's lesson, puzzles and progress."""

from solon.engine.game import Game
from solon.engine.record import Record
from solon.engine.text import BadFile, sentence
from solon.games import FIRST_TEN
from solon.play.app import App
from solon.play.practice import Practice
from solon.storage.library import Library
from solon.ui.kit import keyboards
from solon.ui.kit.grid import ACTIVE, DIM, KEY, TEXT, Grid, Span, fitted, labels
from solon.ui.kit.lists import Choice
from solon.ui.kit.page import paint_page
from solon.ui.kit.screen import Screen
from solon.ui.screens.chooser import chosen
from solon.ui.screens.practice import lesson, puzzles

_LESSON, _PUZZLES, _PROGRESS = "Lesson", "Puzzles", "Progress"
_COLUMNS = {_LESSON: 19, _PUZZLES: 35, _PROGRESS: 47}
_NARROW_COLUMNS = {_LESSON: 14, _PUZZLES: 21, _PROGRESS: 29}
"""With where each starts."""
_ABOUT = {
    _LESSON: "The aim, the keys and the main ideas, in two minutes on the real table.",
    _PUZZLES: "Your own mistakes come first, and a puzzle that you fail comes back.",
    _PROGRESS: "Your accuracy over your recent games, and the habits that cost you most.",
}
_WIDTH = 59
_KEYS = {"enter": "Open", "right": "Across", "down": "Down", "/": "Other games"}
_KEYS |= {"f1": "Help", "esc": "Menu"}


class Learn(Screen):
    def __init__(self, app: App, first: Game = FIRST_TEN[0]) -> None:
        super().__init__(app)
        self._library = Library(app.folder)
        played = (game for game in self._library.played("learned") if game not in FIRST_TEN)
        self._practices = [Practice(app.folder, game) for game in (*FIRST_TEN, *played)]
        self._games, self._column, self._number = Choice(len(self._practices)), _LESSON, ""
        self._go_to(first)

    def _go_to(self, game: Game) -> None:
        """It joins the list, if it has not been played."""
        if game not in (listed := [practice.game for practice in self._practices]):
            self._practices.append(Practice(self.app.folder, game))
        self._games.count, self._games.at = len(self._practices), [*listed, game].index(game)

    async def run(self) -> Record | None:
        """Returns a deal, if the player takes one up after a lesson."""
        columns = list(_COLUMNS)
        while (event := await self.read(labels(_KEYS))).key != "esc":
            key, games = event.key, self._games
            games.move(key)
            games.at = next((i for i, game in enumerate(FIRST_TEN) if game.letter == key), games.at)
            if event.clicked:
                (self._column, games.at), key = event.clicked, "enter"
            if key in ("left", "right", "tab"):
                step = -1 if key == "left" else 1
                self._column = columns[(columns.index(self._column) + step) % len(columns)]
            elif digit := keyboards.digit(event):
                self._column, self._number = _PUZZLES, (self._number + digit)[-3:]
            elif key == "/":
                if game := await chosen(self.app, "LEARN WHICH?", self._library.on_offer()):
                    self._go_to(game)
            elif key == "backspace":
                self._number = self._number[:-1]
            elif key == "enter":
                game = self._practices[games.at].game
                try:
                    if record := await self._open(game):
                        return record
                except (BadFile, ValueError) as error:
                    self.say(sentence(str(error)))
                self._practices[games.at] = Practice(self.app.folder, game)
        return None

    async def _open(self, game: Game) -> Record | None:
        practice, number, self._number = self._practices[self._games.at], self._number, ""
        if self._column == _LESSON:
            return await lesson(self.app, game)
        if self._column == _PUZZLES:
            await puzzles(self.app, practice, practice.puzzles(int(number or 0)))
        else:
            from solon.ui.screens.progress import ProgressScreen

            await ProgressScreen(self.app, practice).run()
        return None

    def paint(self, grid: Grid) -> None:
        step = 2 if grid.height >= 2 * len(self._practices) + 12 else 1
        practice = self._practices[self._games.at]
        about = [[Span(_ABOUT[self._column])], [Span(practice.game.aim, DIM)]]
        if self._column == _PUZZLES:
            box = [Span("Puzzle number: ["), Span(f"{self._number:3}", KEY), Span("]")]
            about[1] = [Span(f"{sentence(practice.score())}.  ", KEY)]
            about[1] += box if practice.game in FIRST_TEN else []
        body = _WIDTH, step * len(self._practices)
        x, top, width, height = paint_page(grid, "LEARN", body, about, self.message_line())
        for line, row in enumerate(self._games.window(height // step)):
            y, done = top + step * line, self._practices[row].had_lesson
            columns = _COLUMNS if width == _WIDTH else _NARROW_COLUMNS
            title = fitted(self._practices[row].game.title, columns[_LESSON])
            grid.put(x, y, title, KEY if row == self._games.at else TEXT)
            for column, across in columns.items():
                here = (row, column) == (self._games.at, self._column)
                text = ("►" if here else " ") + (f" {column} " if width == _WIDTH else column)
                style = ACTIVE if here else DIM if done and column == _LESSON else TEXT
                grid.write(x + across, y, [Span(text, style, focus=here)])
                grid.clickable(x + across, y, len(text), 1, (column, row))
            if done and width == _WIDTH:
                grid.put(x + _COLUMNS[_LESSON] + len(_LESSON) + 3, y, "done", DIM)
