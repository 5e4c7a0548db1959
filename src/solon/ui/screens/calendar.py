"""The Daily deals screen: a month of one game's deals."""

from __future__ import annotations

from calendar import monthrange
from datetime import date, timedelta

from solon.engine.record import Record
from solon.games import GAMES
from solon.storage import pools
from solon.ui import dailies
from solon.ui.app import App
from solon.ui.kit.grid import ACTIVE, DIM, KEY, TEXT, Grid, Span, labels
from solon.ui.kit.lists import ROW, Choice
from solon.ui.kit.screen import Screen

_FIRST = date(1992, 1, 1)
_DAYS = {"left": -1, "right": 1, "up": -7, "down": 7, "wheel-up": -7, "wheel-down": 7}
_MONTHS = "January February March April May June July August September October November December"
_KEYS = {"enter": "Play", "tab": "Game", "page-up": "Earlier", "page-down": "Later", "esc": "Menu"}
_WON, _TRIED, _MISSED = "*", "×", "·"
_CELL = 7
_WEEK = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class Calendar(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._today = self._day = pools.read_date("today")
        self._games = Choice(len(GAMES))
        self._marks = [self._marks_of(number) for number in range(len(GAMES))]

    def _marks_of(self, number: int) -> dict[str, str]:
        results = dailies.results(self.app.folder, GAMES[number])
        return {day: _WON if result == dailies.WON else _TRIED for day, result in results.items()}

    async def run(self) -> Record | None:
        """Returns a deal, if the player chooses one."""
        while (event := await self.read(labels(_KEYS))).key != "esc":
            key, day = event.key, self._day
            self._games.move({"tab": "down", "shift-tab": "up"}.get(key, ""))
            self._games.at = next(
                (i for i, g in enumerate(GAMES) if g.letter == key), self._games.at
            )
            if (spot := event.clicked) and spot[0] == ROW:
                self._games.at = spot[1]
            elif spot:
                day, key = day.replace(day=spot[1]), "enter"
            elif key in ("page-up", "page-down"):
                other = day.replace(day=15) + timedelta(30 if key == "page-down" else -30)
                day = other.replace(day=min(day.day, monthrange(other.year, other.month)[1]))
            day = self._today if key in ("home", "end") else day + timedelta(_DAYS.get(key, 0))
            self._day = max(min(day, self._today), _FIRST)
            if key == "enter":
                return pools.daily(GAMES[self._games.at], self._day)
        return None

    def paint(self, grid: Grid) -> None:
        left, top = (grid.width - 72) // 2, (grid.height - 22) // 2
        grid.centre(top, [Span("DAILY DEALS", KEY)])
        for y, row in enumerate(self._games.window(16), top + 2):
            mark = self._marks[row].get(self._day.isoformat(), " ")
            self._games.paint_row(grid, left, y, row, f"{GAMES[row].title:15}{mark} ")
        x, month = left + 23, self._day.replace(day=1)
        grid.put(
            x, top + 2, f"{_MONTHS.split()[month.month - 1]} {month.year}".center(7 * _CELL), KEY
        )
        grid.put(x, top + 4, "".join(f" {name:{_CELL - 1}}" for name in _WEEK), DIM)
        for number in range(1, monthrange(month.year, month.month)[1] + 1):
            week, weekday = divmod(month.weekday() + number - 1, 7)
            self._paint_day(
                grid, x + weekday * _CELL, top + 6 + 2 * week, month.replace(day=number)
            )
        grid.put(
            x, top + 18, f"{_WON} won    {_TRIED} tried    {_MISSED} missed".center(7 * _CELL), DIM
        )
        grid.prompt(top + 21, self.message_line())

    def _paint_day(self, grid: Grid, x: int, y: int, day: date) -> None:
        mark = self._marks[self._games.at].get(
            day.isoformat(), _MISSED if day < self._today else " "
        )
        here, text = day == self._day, f"{day.day:2} {mark}"
        style = ("black", "found") if mark == _WON else TEXT if day <= self._today else DIM
        grid.write(
            x,
            y,
            [Span(f"[{text}]" if here else f" {text} ", ACTIVE if here else style, focus=here)],
        )
        if _FIRST <= day <= self._today:
            grid.clickable(x, y, _CELL - 1, 1, ("day", day.day))
