"""The Options screen. A change takes effect, and is remembered, at once."""

from __future__ import annotations

from solon.old.games import GAMES
from solon.old.storage.settings import LOOK, PLAY
from solon.old.ui import cardart
from solon.old.ui.cardart import Size
from solon.old.ui.grid import ACTIVE, BAR, DIM, KEY, TEXT, Grid, Span, labels
from solon.old.ui.screen import Screen, stepped

_GROUPS = {"Play": PLAY, **{game.TITLE: game.OPTIONS + game.WISHES for game in GAMES}, "Look": LOOK}
_ROWS = [(group, option) for group, options in _GROUPS.items() for option in options]
_TURNS = {"left": -1, "right": 1, "enter": 1, " ": 1}


class Options(Screen):
    _at = 0

    async def run(self) -> None:
        keys = labels({"up": "Up", "down": "Down", "enter": "Change", "f1": "Help", "esc": "Menu"})
        while (event := await self.read(keys)).key != "esc":
            self._at = stepped(self._at, event.key, len(_ROWS))
            if event.key == "click" and event.spot:
                name, place = event.spot
                self._at = [option.name for _, option in _ROWS].index(name)
                if place >= 0:
                    self.app.settings.remember(name, _ROWS[self._at][1].values[place])
            elif event.key in _TURNS:
                name, _, values, _ = _ROWS[self._at][1]
                place = values.index(self.app.settings[name]) + _TURNS[event.key]
                self.app.settings.remember(name, values[place % len(values)])

    def paint(self, grid: Grid) -> None:
        left, top = (grid.width - 72) // 2, (grid.height - 24) // 2
        grid.centre(top, [Span("OPTIONS", KEY)])
        y, last_group = top + 1, ""
        for i, (group, option) in enumerate(_ROWS):
            if group != last_group:
                y, last_group = y + 1, group
                grid.put(left, y, group, KEY)
            here = i == self._at
            grid.put(
                left + 10, y, f" {'►' if here else ' '} {option.label:21}", ACTIVE if here else TEXT
            )
            grid.clickable(left + 10, y, 24, 1, (option.name, -1))
            x = left + 36
            for place, value in enumerate(option.values):
                chosen = value == self.app.settings[option.name]
                text = f"[{value}]" if chosen else f" {value} "
                grid.put(x, y, text, BAR if chosen else DIM)
                grid.clickable(x, y, len(text), 1, (option.name, place))
                x += len(text) + 1
            y += 1
        size = Size(5, 3)
        for i, card in enumerate(("AC", "TD", "QH", "KS")):
            cardart.face(grid, left + 21 + 6 * i, y + 1, card, size, "face")
        cardart.back(grid, left + 45, y + 1, size)
        grid.centre(top + 21, [Span(_ROWS[self._at][1].about)])
        grid.centre(top + 23, self.message_line())
