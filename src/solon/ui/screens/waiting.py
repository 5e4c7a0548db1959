"""The list of one game's waiting deals, to resume or to end."""

from __future__ import annotations

from solon.engine.game import Game
from solon.ui.app import App
from solon.ui.dealing import NOT_WAITING, REAL_CARDS, Request
from solon.ui.kit.grid import DIM, KEY, Grid, Span, clipped, labels
from solon.ui.kit.lists import Choice
from solon.ui.kit.screen import Screen
from solon.ui.table.host import Host
from solon.ui.waiting import WaitingGames

_KEYS = {"enter": "Resume", "N": "New game", "C": "Real cards", "E": "End this one", "esc": "Menu"}
_NONE_LEFT = {"N": "New game", "esc": "Menu"}
_RULES_WIDTH = 35


class WaitingList(Screen):
    def __init__(self, app: App, game: Game, host: Host) -> None:
        super().__init__(app)
        self._game, self._host = game, host
        self._games = WaitingGames(app.folder, game, host.sittings())
        self._choice = Choice(len(self._games.ids))

    async def run(self) -> Request | None:
        choice, ids = self._choice, self._games.ids
        while (event := await self.read(labels(_KEYS if ids else _NONE_LEFT))).key != "esc":
            key = event.key
            if event.clicked:
                choice.at, key = event.clicked[1], "enter" * (event.clicked[1] == choice.at)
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
        if not (sitting := self._host.take(Request(save=ids[choice.at]))):
            self.say(NOT_WAITING)
            return
        sitting.end()
        outcome = f"counted as a {sitting.session.position.outcome}"
        self.say(f"That game is {'over' if sitting.is_real else outcome}")
        del ids[choice.at]
        choice.count, choice.at = len(ids), max(min(choice.at, len(ids) - 1), 0)

    def paint(self, grid: Grid) -> None:
        shown = self._choice.window(grid.height - 7)
        x, top = (grid.width - 78) // 2, (grid.height - len(shown) - 7) // 2 + 1
        grid.centre(top, [Span(f"{self._game.title.upper()}: {self._choice.count} WAITING", KEY)])
        grid.put(x + 2, top + 2, _columns("Game", "", "Moves", "Last played") * bool(shown), DIM)
        for y, number in enumerate(shown, top + 3):
            text = "This game's file cannot be read."
            if row := self._games.row(number):
                text = _columns(row.deal, ", ".join(row.rules), str(row.moves), row.age)
            self._choice.paint_row(grid, x, y, number, text[:76].ljust(76))
        grid.prompt(top + len(shown) + 4, self.message_line())


def _columns(deal: str, rules: str, moves: str, age: str) -> str:
    rules = "".join(span.text for span in clipped([Span(rules)], _RULES_WIDTH))
    return f"{deal:18}{rules:{_RULES_WIDTH}}{moves:>6}   {age}"
