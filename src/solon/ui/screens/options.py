"""The Options screen. A change takes effect, and is remembered, at once."""

from __future__ import annotations

from solon.engine.game import Game
from solon.engine.text import listed
from solon.games import FIRST_TEN
from solon.storage import settings
from solon.storage.library import Library
from solon.ui.app import App
from solon.ui.kit import cardart
from solon.ui.kit.cardart import Size
from solon.ui.kit.grid import BAR, DIM, KEY, Grid, Span, labels
from solon.ui.kit.lists import ROW, Choice
from solon.ui.kit.screen import Screen

_TURNS = {"left": -1, "right": 1, "enter": 1, " ": 1}
_GROUP_WIDTH = 15
_SAMPLE = Size(5, 3)


class Options(Screen):
    def __init__(self, app: App, game: Game | None = None) -> None:
        """With a game, its own options come first, and those of the others are left out.

        Without one, the later games are there if they have options that change their rules.
        """
        super().__init__(app)
        common = [("Play", o.name, o) for o in settings.PLAY] + [
            ("Look", o.name, o) for o in settings.LOOK
        ]
        titles = {game: game.title} if game else Library(app.folder).titles
        games = [
            g for g in titles if game or g in FIRST_TEN or (g.options and (g.file or not g.is_own))
        ]
        for each in games:
            app.settings.of(each)
        own = [(titles[g][:_GROUP_WIDTH], settings.key(g, o), o) for g in games for o in g.settings]
        self._rows = own + common if game else common + own
        self._choice = Choice(len(self._rows))

    async def run(self) -> None:
        keys = labels({"up": "Up", "down": "Down", "enter": "Change", "f1": "Help", "esc": "Back"})
        choice, stored = self._choice, self.app.settings
        if stored.unknown:
            self.say(f"Not known here, but kept in {settings.FILE}: {listed(stored.unknown)[:200]}")
        while (event := await self.read(keys)).key != "esc":
            choice.move(event.key)
            if spot := event.clicked:
                name, place = spot
                choice.at = place if name == ROW else [row[1] for row in self._rows].index(name)
                if name != ROW:
                    stored.remember(name, self._rows[choice.at][2].values[place])
            elif event.key in _TURNS:
                _, name, option = self._rows[choice.at]
                place = option.values.index(stored[name]) + _TURNS[event.key]
                stored.remember(name, option.values[place % len(option.values)])

    def paint(self, grid: Grid) -> None:
        shown = self._choice.window(grid.height - 9)
        left, top = (grid.width - 74) // 2, (grid.height - len(shown) - 9) // 2
        grid.centre(top, [Span("OPTIONS", KEY)])
        for y, row in enumerate(shown, top + 2):
            group, name, option = self._rows[row]
            if row == shown[0] or group != self._rows[row - 1][0]:
                grid.put(left, y, group, KEY)
            self._choice.paint_row(grid, left + 16, y, row, f"{option.label:21}")
            x = left + 41
            for place, value in enumerate(option.values):
                chosen = value == self.app.settings[name]
                text = f"[{value}]" if chosen else f" {value} "
                grid.put(x, y, text, BAR if chosen else DIM)
                grid.clickable(x, y, len(text), 1, (name, place))
                x += len(text) + 1
        y = top + len(shown) + 3
        for i, card in enumerate(("AC", "TD", "QH", "KS")):
            cardart.face(grid, left + 22 + 6 * i, y, card, _SAMPLE)
        cardart.back(grid, left + 46, y, _SAMPLE)
        grid.centre(y + 4, [Span(self._rows[self._choice.at][2].about)])
        grid.prompt(y + 5, self.message_line())
