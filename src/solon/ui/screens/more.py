"""More games: all of them by family, the player's own too."""

from __future__ import annotations

from solon.engine.game import Game
from solon.engine.rules import Rules
from solon.storage.helpfile import Help
from solon.storage.library import Library
from solon.ui.app import App
from solon.ui.kit.grid import DIM, KEY, TEXT, Grid, Span, clipped, labels
from solon.ui.kit.lists import Choice
from solon.ui.kit.screen import Screen
from solon.ui.table.host import Hosts

_WIDTH, _FAMILY_WIDTH, _TITLE_WIDTH = 76, 18, 44
_REFUSED = "Cannot be used"


class MoreGames(Screen):
    def __init__(self, app: App, hosts: Hosts, first: Game) -> None:
        super().__init__(app)
        library = Library(app.folder)
        self._titles, self._games = library.titles, library.on_offer()
        self._refusals = library.refusals
        """Their rows follow the games'."""
        self._waiting = {game for game in self._games if hosts[game].waiting()}
        at = self._games.index(first) if first in self._games and not first.letter else 0
        self._choice = Choice(len(self._games) + len(self._refusals), at)

    @property
    def _game(self) -> Game | None:
        return next(iter(self._games[self._choice.at :]), None)

    async def run(self) -> tuple[Game, str] | None:
        """Returns a game, and the key that chose it."""
        choice = self._choice
        while True:
            more = {"W": "Waiting or new"} if self._game in self._waiting else {}
            more |= {"C": "Real cards"} if self._game else {}
            event = await self.read(labels({"enter": "Play", **more, "f1": "Rules", "esc": "Menu"}))
            if (key := event.key) == "esc":
                return None
            choice.move(key)
            if event.clicked:
                choice.at, key = event.clicked[1], "enter"
            if key in ("enter", *more) and self._game:
                return self._game, key
            if key == "enter":
                self.say(self._refusals[choice.at - len(self._games)])

    def help_text(self) -> Help:
        from solon.ui.gamehelp import help_for

        game = self._game
        return help_for(Rules.of(game, self.app.settings.of(game))) if game else super().help_text()

    def paint(self, grid: Grid) -> None:
        shown, games = self._choice.window(grid.height - 7), self._games
        left, top = (grid.width - _WIDTH) // 2, (grid.height - len(shown) - 7) // 2 + 1
        families = [game.family for game in games] + [_REFUSED] * len(self._refusals)
        titles = [*map(self._titles.__getitem__, games), *self._refusals]
        grid.centre(top, [Span("MORE GAMES", KEY)])
        for y, row in enumerate(shown, top + 2):
            if row == shown[0] or families[row] != families[row - 1]:
                grid.write(left, y, clipped([Span(families[row], KEY)], _FAMILY_WIDTH))
            (title,) = clipped([Span(titles[row].ljust(_TITLE_WIDTH // 2))], _TITLE_WIDTH)
            x = left + _FAMILY_WIDTH + 2
            self._choice.paint_row(grid, x, y, row, title.text, TEXT if games[row:] else DIM)
            if games[row:] and games[row] in self._waiting:
                grid.put(x + len(title.text) + 3, y, "resume", KEY)
        about = self._game.about if self._game else "Enter says why this file cannot be used."
        grid.centre(top + len(shown) + 3, clipped([Span(about)], _WIDTH))
        grid.prompt(top + len(shown) + 4, self.message_line())
