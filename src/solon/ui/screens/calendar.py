"""The Daily deals screen: a month of one game's deals."""

from __future__ import annotations

from calendar import monthrange
from datetime import date, timedelta

from solon.engine.game import Game
from solon.engine.record import Record
from solon.games import FIRST_TEN
from solon.storage import pools
from solon.ui.app import App
from solon.ui.dailies import HELPED, TRIED, WAITING, WON
from solon.ui.kit.grid import ACTIVE, DIM, KEY, TEXT, Grid, Span, labels
from solon.ui.kit.lists import ROW, Choice
from solon.ui.screens.dated import Dated

_FIRST = date(1992, 1, 1)
_DAYS = {"left": -1, "right": 1, "up": -7, "down": 7, "wheel-up": -7, "wheel-down": 7}
_MONTHS = "January February March April May June July August September October November December"
_KEYS = {"enter": "Play", "tab": "Game", "right": "Day", "page-up": "Month", "esc": "Menu"}
_MISSED = "missed"
_MARKS = {WON: "*", HELPED: "+", WAITING: "»", TRIED: "×", _MISSED: "·", "": " "}
_CELL = 7
_WEEK = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class Calendar(Dated):
    def __init__(self, app: App, first: Game) -> None:
        super().__init__(app)
        self._today = self._day = date.fromisoformat(self.today)
        self._games = Choice(len(FIRST_TEN), FIRST_TEN.index(first))
        self.load()

    def take_stock(self) -> None:
        today = date.fromisoformat(self.today)
        self._today, self._day = today, today if self._day == self._today else min(self._day, today)
        self._results = [self.dailies.results(game) for game in FIRST_TEN]
        self._first, self._streaks = self.dailies.first_day(), self.dailies.streaks()

    async def run(self) -> Record | None:
        """Returns a deal, if the player chooses one."""
        while (event := await self.read(labels(_KEYS))).key != "esc":
            key, day = event.key, self._day
            self._games.move({"tab": "down", "shift-tab": "up"}.get(key, ""))
            self._games.at = next(
                (i for i, g in enumerate(FIRST_TEN) if g.letter == key), self._games.at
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
                return self.dailies.to_go_on_with(FIRST_TEN[self._games.at], self._day)
        return None

    def paint(self, grid: Grid) -> None:
        left, top = (grid.width - 72) // 2, (grid.height - 22) // 2
        grid.centre(top, [Span("DAILY DEALS", KEY)])
        for y, row in enumerate(self._games.window(16), top + 2):
            mark = _MARKS[self._results[row].get(self._day.isoformat(), "")]
            self._games.paint_row(grid, left, y, row, f"{FIRST_TEN[row].title:15}{mark} ")
        for y, words in enumerate(self._about_streak(), top + 3 + len(FIRST_TEN)):
            grid.put(left + 2, y, words, KEY if y == top + 3 + len(FIRST_TEN) else DIM)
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
        legend = "  ".join(f"{mark} {words}" for words, mark in _MARKS.items() if words)
        grid.put(x + 7 * _CELL - len(legend), top + 18, legend, DIM)
        grid.centre(top + 20, [Span(self._about_deal())])
        grid.prompt(top + 21, self.message_line())

    def _about_streak(self) -> list[str]:
        streak, best = self._streaks
        how = ["Win one unassisted,", "on its own day."]
        return [f"Day streak: {streak}", *[f"Best: {best}"] * (best > streak), *how]

    def _about_deal(self) -> str:
        game, day = FIRST_TEN[self._games.at], self._day.isoformat()
        result = self._results[self._games.at].get(day, "")
        rules = pools.daily_rules(game, self.app.settings.of(game))
        about = [game.title, *map(str.lower, game.in_words(rules.variant) * (not result))]
        more = {WAITING: " Enter resumes it.", HELPED: " Another try would be assisted too."}
        about.append("today" if day == self.today else day)
        return f"{', '.join(about)}: {result or 'not played'}.{more.get(result, '')}"

    def _paint_day(self, grid: Grid, x: int, y: int, day: date) -> None:
        missed = _MISSED if self._first <= day.isoformat() < self.today else ""
        result = self._results[self._games.at].get(day.isoformat(), missed)
        here, text = day == self._day, f"{day.day:2} {_MARKS[result]}"
        style = ("black", "found") if result == WON else TEXT if day <= self._today else DIM
        style = KEY if result == HELPED else style
        grid.write(
            x,
            y,
            [Span(f"[{text}]" if here else f" {text} ", ACTIVE if here else style, focus=here)],
        )
        if _FIRST <= day <= self._today:
            grid.clickable(x, y, _CELL - 1, 1, ("day", day.day))
