"""The Options screen. A change takes effect, and is remembered, at once."""

from solon.engine.game import Game
from solon.engine.text import listed
from solon.games import FIRST_TEN
from solon.play.app import App
from solon.storage import settings
from solon.storage.library import Library
from solon.ui.kit import cardart
from solon.ui.kit.cardart import Size
from solon.ui.kit.grid import BAR, DIM, KEY, TALL, Grid, Span, fitted, labels
from solon.ui.kit.lists import ROW, Choice
from solon.ui.kit.page import WIDTH, paint_page
from solon.ui.kit.screen import Screen
from solon.ui.screens.chooser import chosen

_TURNS = {"left": -1, "right": 1, "enter": 1, " ": 1}
_GROUP_WIDTH, _LABEL_WIDTH, _LONGEST_VALUE = 15, 21, len("[unlimited]")
_SAMPLE = Size(5, 3)


class Options(Screen):
    def __init__(self, app: App, game: Game | None = None) -> None:
        """With a game, its own options come first, and those of the others are left out.

        Without one, those of the first ten follow, and any other game can be chosen.
        """
        super().__init__(app)
        self._game = game
        groups = {"Play": settings.PLAY, "Look": settings.LOOK}
        common = [(group, o.name, o) for group, options in groups.items() for o in options]
        games = [game] if game else FIRST_TEN
        for each in games:
            app.settings.of(each)
        own = [(g.title[:_GROUP_WIDTH], settings.key(g, o), o) for g in games for o in g.settings]
        self._rows = own + common if game else common + own
        self._choice = Choice(len(self._rows))

    async def run(self) -> None:
        others = {} if self._game else {"/": "Any game's"}
        keys = labels({"down": "Choose", "enter": "Change", **others, "f1": "Help", "esc": "Back"})
        choice, stored = self._choice, self.app.settings
        if stored.unknown:
            self.say(f"Not known here, but kept in {settings.FILE}: {listed(stored.unknown)[:200]}")
        while (event := await self.read(keys)).key != "esc":
            choice.move(event.key)
            if event.key in others:
                games = [game for game in Library(self.app.folder).on_offer() if game.settings]
                if game := await chosen(self.app, "WHICH GAME'S OPTIONS?", games):
                    await Options(self.app, game).run()
            elif spot := event.clicked:
                name, place = spot
                choice.at = place if name == ROW else [row[1] for row in self._rows].index(name)
                if name != ROW:
                    values = self._rows[choice.at][2].values
                    stored.remember(name, values[place % len(values)])
            elif event.key in _TURNS:
                _, name, option = self._rows[choice.at]
                place = option.values.index(stored[name]) + _TURNS[event.key]
                stored.remember(name, option.values[place % len(option.values)])

    def paint(self, grid: Grid) -> None:
        group, _, option = self._rows[self._choice.at]
        title = f"OPTIONS: {group.upper()}" if grid.is_narrow else "OPTIONS"
        sample = _SAMPLE.height + 1 if grid.height >= TALL else 0
        body, about = (WIDTH - 4, len(self._rows) + sample), [[Span(option.about)]]
        left, top, width, height = paint_page(grid, title, body, about, self.message_line())
        shown = self._choice.window(height - sample)
        indent = 0 if grid.is_narrow else _GROUP_WIDTH + 1
        for y, row in enumerate(shown, top):
            group, name, option = self._rows[row]
            is_first = row == shown[0] or group != self._rows[row - 1][0]
            if indent and is_first:
                grid.put(left, y, group, KEY)
            label = option.label if indent or "." not in name else f"{group}: {option.label}"
            room = _LABEL_WIDTH if indent else width - _LONGEST_VALUE - 3
            self._choice.paint_row(grid, left + indent, y, row, fitted(label, room))
            x = left + indent + room + (4 if indent else 3)
            for place, value in enumerate(option.values):
                is_set = value == self.app.settings[name]
                text = f"[{value}]" if is_set else f" {value} "
                if indent or is_set:  # Where only one shows, a click on it gives the next.
                    grid.put(x, y, text, BAR if is_set else DIM)
                    grid.clickable(x, y, len(text), 1, (name, place + (not indent)))
                    x += len(text) + 1
        x, y = grid.width // 2 - 15, top + len(shown) + 1
        for i, card in enumerate(("AC", "TD", "QH", "KS") if sample else ()):
            cardart.face(grid, x + 6 * i, y, card, _SAMPLE)
        if sample:
            cardart.back(grid, x + 24, y, _SAMPLE)
