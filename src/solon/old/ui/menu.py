"""The title screen and its menu."""

from __future__ import annotations

from solon.old.cards import deal_number
from solon.old.games import GAMES, Game
from solon.old.ui import cardart
from solon.old.ui.cardart import SIZES
from solon.old.ui.grid import ACTIVE, DIM, KEY, TEXT, Grid, Span, labels
from solon.old.ui.play import Dealer
from solon.old.ui.screen import App, Screen, stepped

_OTHERS = {
    "Options": "Quick moves, colours, winnable deals and more.",
    "Statistics": "Lifetime figures, and your finished games.",
    "Help": "How Solon works. In a game, F1 gives its rules.",
    "Exit": "Unfinished games are kept.",
}
_ITEMS = {**{game.TITLE: game.ABOUT for game in GAMES}, **_OTHERS}


class Menu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.dealers = {game: Dealer(app, game) for game in GAMES}
        self._at = 0
        self._deal = ""
        self._waiting: list[str] = []

    async def run(self) -> None:
        while (item := await self._choose()) != "Exit":
            if item == "Help":
                await self.help()
            elif item == "Options":
                from solon.old.ui.options import Options

                await Options(self.app).run()
            elif item == "Statistics":
                from solon.old.ui.statistics import Statistics

                if again := await Statistics(self.app).run():
                    await self.dealers[type(again)].run(again.deal, again.options)
            else:
                await self._play(GAMES[self._at])

    async def start(self, game: Game | None, deal: int | None, flags: dict[str, str]) -> None:
        """Given a game, go straight into it. The menu then appears only if the player asks."""
        if game:
            self._at = GAMES.index(game)
        if not game or await self.dealers[game].run(deal, flags):
            await self.run()

    async def _play(self, game: Game) -> None:
        typed, self._deal = self._deal, ""
        try:
            deal = deal_number(typed) if typed else None
        except ValueError as error:
            self.say(str(error).capitalize())
        else:
            await self.dealers[game].run(deal)

    async def _choose(self) -> str:
        self._waiting = [game.TITLE for game in GAMES if self.dealers[game].is_waiting()]
        items = list(_ITEMS)
        while True:
            key = (await self.read(labels({"enter": "Choose", "f1": "Help", "esc": "Exit"}))).key
            named = next((item for item in items if key in (item, item[0])), None)
            self._at = items.index(named) if named else stepped(self._at, key, len(items))
            if named or key == "enter":
                return items[self._at]
            if key == "esc":
                return "Exit"
            if key == "backspace":
                self._deal = self._deal[:-1]
            elif key in tuple("0123456789"):
                self._deal = (self._deal + key)[:9]

    def paint(self, grid: Grid) -> None:
        tall = grid.height >= 2 * len(_ITEMS) + 20
        size, step = (SIZES[0], 2) if tall else (SIZES[2], 1)
        height = size.height + step * len(_ITEMS) + 8
        y = max((grid.height - height) // 2, 0) + 1
        cardart.banner(grid, grid.width // 2, y, "SOLON", size)
        y += size.height
        grid.centre(y + tall, [Span("♠ ♥  S O L I T A I R E  ♦ ♣", KEY)])
        x, y = (grid.width - 76) // 2, y + 2 + tall
        for i, (item, about) in enumerate(_ITEMS.items()):
            chosen = i == self._at
            y += i == len(GAMES)
            spans = [
                Span(" ► " if chosen else "   ", ACTIVE if chosen else TEXT, item),
                Span(item[0], ACTIVE if chosen else KEY, item),
                Span(item[1:].ljust(14), ACTIVE if chosen else TEXT, item),
                Span(f" {about:51}", TEXT if chosen else DIM, item),
                Span("resume" * (item in self._waiting), KEY, item),
            ]
            grid.write(x, y, spans)
            y += step
        words = (
            " Now choose the game."
            if self._deal
            else " Type one, or leave it blank for a new deal."
        )
        deal = [Span("Deal number:   ["), Span(f"{self._deal:9}", KEY), Span("]"), Span(words, DIM)]
        grid.write(x + 3, y + 1, deal)
        grid.centre(min(y + 3, grid.height - 1), self.message_line())
