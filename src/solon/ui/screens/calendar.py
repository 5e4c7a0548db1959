"""The Daily deals screen: a month of one game's deals."""

from calendar import monthrange
from datetime import date, timedelta

from solon.engine.game import Game
from solon.engine.record import Record
from solon.play.app import App
from solon.play.dailies import DAILIES, HELPED, OF_THE_DAY, TRIED, WAITING, WON, daily_of
from solon.storage import pools
from solon.ui.kit.grid import ACTIVE, DIM, KEY, TEXT, Box, Grid, Span, labels, wrapped
from solon.ui.kit.lists import ROW, Choice
from solon.ui.kit.page import paint_page
from solon.ui.screens.dated import Dated

_FIRST = date(1992, 1, 1)
_DAYS = {"left": -1, "right": 1, "up": -7, "down": 7, "wheel-up": -7, "wheel-down": 7}
_MONTHS = "January February March April May June July August September October November December"
_KEYS = {"enter": "Play", "tab": "Game", "right": "Day", "page-up": "Month", "esc": "Menu"}
_MISSED = "missed"
_MARKS = {WON: "*", HELPED: "+", WAITING: "»", TRIED: "×", _MISSED: "·", "": " "}
_WIDTH, _CELL, _NARROW_CELL = 72, 7, 5
_WEEK = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class Calendar(Dated):
    def __init__(self, app: App, first: Game) -> None:
        super().__init__(app)
        self._today = self._day = date.fromisoformat(self.today)
        self._games = Choice(len(DAILIES), DAILIES.index(daily_of(first)))
        self.load()

    def take_stock(self) -> None:
        today = date.fromisoformat(self.today)
        self._today, self._day = today, today if self._day == self._today else min(self._day, today)
        self._results = [self.dailies.results(game) for game in DAILIES]
        self._first, self._streaks = self.dailies.first_day(), self.dailies.streaks()

    async def run(self) -> Record | None:
        """Returns a deal, if the player chooses one."""
        while (event := await self.read(labels(_KEYS))).key != "esc":
            key, day = event.key, self._day
            self._games.move({"tab": "down", "shift-tab": "up"}.get(key, ""))
            letters = {game.letter: at for at, game in enumerate(DAILIES)}
            self._games.at = letters.get(key, self._games.at)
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
                return self.dailies.to_go_on_with(DAILIES[self._games.at], self._day)
        return None

    def paint(self, grid: Grid) -> None:
        """The games are beside the month, or in a narrow window above it."""
        step, cell = 1 if grid.is_small else 2, _NARROW_CELL if grid.is_narrow else _CELL
        month_rows, games_rows = 3 + step * 6, -(-len(DAILIES) // (1 + grid.is_narrow))
        about = [[Span(self._about_deal())]]
        side_by_side = max(month_rows + 2, games_rows + 1)
        body = _WIDTH, games_rows + month_rows + 2 if grid.is_narrow else side_by_side
        left, top, width, height = paint_page(grid, "DAILY DEALS", body, about, self.message_line())
        for row in self._games.window(len(DAILIES)):
            mark = _MARKS[self._results[row].get(self._day.isoformat(), "")]
            x, y = left + row // games_rows * (width // 2), top + row % games_rows
            self._games.paint_row(grid, x, y, row, f"{DAILIES[row].title:16}{mark} ")
        x, y = left + width - len(_WEEK) * cell, top
        if grid.is_narrow:
            x, y = (grid.width - len(_WEEK) * cell) // 2, top + games_rows
        self._paint_month(grid, x, y, cell, step)
        x = x if grid.is_small else left
        legend = labels({mark: words for words, mark in _MARKS.items() if words}, (DIM, DIM))
        room = left + width - x
        foot = [*wrapped(legend, room), *wrapped(self._about_streak(), room)]
        y += month_rows - 1
        grid.paragraph(y, foot[: top + height - y], x)

    def _paint_month(self, grid: Grid, x: int, y: int, cell: int, step: int) -> None:
        month = self._day.replace(day=1)
        name = f"{_MONTHS.split()[month.month - 1]} {month.year}"
        grid.put(x, y, name.center(len(_WEEK) * cell), KEY)
        grid.put(x, y + step, "".join(f" {day:{cell - 1}}" for day in _WEEK), DIM)
        for number in range(1, monthrange(month.year, month.month)[1] + 1):
            week, weekday = divmod(month.weekday() + number - 1, len(_WEEK))
            room = Box(x + weekday * cell, y + 1 + step + step * week, cell, 1)
            self._paint_day(grid, room, month.replace(day=number))

    def _about_streak(self) -> list[Span]:
        streak, best = self._streaks
        words = f"Best: {best}" if best > streak else "Win today's unassisted."
        return [Span(f"Day streak: {streak}  ", KEY), Span(words, DIM)]

    def _about_deal(self) -> str:
        game, day = DAILIES[self._games.at], self._day.isoformat()
        result = self._results[self._games.at].get(day, "")
        if game == OF_THE_DAY:
            game = (rules := pools.game_of_the_day(self._day).rules).game
        else:
            rules = pools.daily_rules(game, self.app.settings.of(game))
        about = [rules.game.title, *map(str.lower, [] if result else game.in_words(rules.variant))]
        more = {WAITING: " Enter resumes it.", HELPED: " Another try would be assisted too."}
        about.append("today" if day == self.today else day)
        return f"{', '.join(about)}: {result or 'not played'}.{more.get(result, '')}"

    def _paint_day(self, grid: Grid, room: Box, day: date) -> None:
        x, y, width, _ = room
        missed = _MISSED if self._first <= day.isoformat() < self.today else ""
        result = self._results[self._games.at].get(day.isoformat(), missed)
        here, text = day == self._day, f"{day.day:2}{_MARKS[result]:>{1 + (width == _CELL)}}"
        style = ("black", "found") if result == WON else TEXT if day <= self._today else DIM
        style = KEY if result == HELPED else style
        span = Span(f"[{text}]", ACTIVE, focus=True) if here else Span(f" {text} ", style)
        grid.write(x, y, [span])
        if _FIRST <= day <= self._today:
            grid.clickable(x, y, width - 1, 1, ("day", day.day))
